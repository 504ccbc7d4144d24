"""Where an action may leave a battle, with the rulebook's own odds."""

from functools import lru_cache

from attrs import evolve

from game.ai.risus.rush import resists, widest
from game.engine.rulebook import Move
from game.rules.risus import moves
from game.rules.risus.actions import ATTACKS, chase_of, stands_still
from game.rules.risus.estimates import estimate
from game.rules.risus.fates import Fate, Fates, Shot, fates
from game.rules.risus.moves import Use
from game.rules.risus.odds import chase_chance, shot_of, strays, work_for
from game.rules.risus.rulebook import STEPS
from game.rules.risus.state import Part, State, Step, Task, Unit
from game.rules.risus.work import Work

Futures = list[tuple[State, float]]
# A rarer result is lumped with the likeliest one that leaves the same armor.
RARE = 0.04


def _stepped(state: State, move: Move | None = None) -> State:
    work = Work(state, [], move)
    STEPS[state.step](work)
    return work.finished()


def next_action(state: State, actor: str) -> State:
    """From the end of a turn to the next action, or to the end of the game."""
    state = evolve(state, todo=(Task(Step.END, actor),), rolls=())
    while state.step not in (Step.ACTION, Step.OVER):
        state = _stepped(state)
    return state


def _estimated(shot: Shot, target: Unit, shots: int, work: int) -> Fates:
    """Only the armor is followed. Gear loses its dice first."""
    lost = estimate(shot, target, shots, work).lost
    gear = max(0, max(lost) - target.armor)
    return {
        Fate(target.changed(Part.ARMOR, min(0, gear - dice)), dice): chance
        for dice, chance in lost.items()
        if chance
    }


@lru_cache(maxsize=8192)
def _results(shot: Shot, target: Unit, shots: int, work: int) -> tuple[tuple[Unit, float], ...]:
    found: dict[Unit, float] = {}
    usual: dict[int, Unit] = {}
    ends = fates(shot, target, shots, work) or _estimated(shot, target, shots, work)
    for (unit, _), chance in sorted(ends.items(), key=lambda pair: -pair[1]):
        like = usual.setdefault(unit.armor, unit)
        kept = unit if chance >= RARE and unit.active else like
        found[kept] = found.get(kept, 0.0) + chance
    return tuple(found.items())


def _attacked(state: State, unit: Unit, move: Use) -> Futures:
    """Several targets' results are added one by one, not multiplied out, so a weight may be negative."""
    attack = widest(state, unit, move)
    shot = shot_of(state, attack)
    aimed = [(letter, shot, move.shots, 1.0) for letter in attack.targets]
    if state.locks:
        astray = strays(state, attack).items()
        aimed += [(letter, shot._replace(hit=()), 1, chance * move.shots) for letter, chance in astray]
    if attack.weapon is not None and (ammo := unit.weapons[attack.weapon].ammo):
        unit = unit.with_weapon(attack.weapon, ammo=ammo - move.shots)
    if (standing := stands_still(state.rules, move)) or unit.posed:
        unit = evolve(unit, posed=False, standing=standing)
    fired = state.with_unit(unit, last_fought=state.round)
    futures, unharmed = [], 1.0
    for letter, coming, shots, share in aimed:
        target = state.unit(letter)
        for hurt, chance in _results(coming, target, shots, work_for(state, unit.letter)):
            if hurt != target:
                after = fired.with_unit(hurt) if hurt.active else fired.with_fallen(hurt)
                futures.append((after, share * chance))
                unharmed -= share * chance
    return [*futures, (fired, unharmed)]


def chased(state: State, chase: Task, success: float) -> Futures:
    won = _stepped(evolve(state, todo=(evolve(chase, step=Step.CHASE, resisting=()),)))
    return [(other, chance) for other, chance in ((won, success), (state, 1 - success)) if chance > 0]


def futures(state: State, move: Move) -> Futures:
    """At the end of the turn of the unit that is about to act. Others resist as `rush` would."""
    unit = state.unit(state.task.unit)
    if isinstance(move, Use) and move.word in ATTACKS:
        return _attacked(state, unit, move)
    after = _stepped(state, move)
    if move.word != moves.CLOSE_IN and move != moves.DISENGAGE:
        return [(after, 1.0)]
    chase = chase_of(state, unit, move)
    foes = tuple(
        target for target in chase.targets if resists(state, state.unit(target), unit, bool(chase.quarry))
    )
    return chased(after, chase, chase_chance(state, unit, foes))
