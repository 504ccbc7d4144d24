"""Why a plan is good in a wild match: what the rulebook says will come of it, against doing nothing."""

from collections.abc import Iterator

from attrs import evolve

from game.ai.advice import MOST_CLAUSES, Clause, Reason
from game.ai.bolly.approach import Approach
from game.ai.bolly.bearings import OFF_THE_BOARD
from game.ai.bolly.effects import EFFECT_WORTH
from game.ai.bolly.options import react_strides
from game.ai.bolly.wild.forecast import HITS, Forecast, Shot, distinct_shots, forecast_for, shots_of, turned
from game.ai.bolly.wild.roles import role_of
from game.ai.bolly.wild.worth import house_worth
from game.engine.rulebook import FACES, PASS, Plan
from game.hexes.features import Feature
from game.rules.bolly.effects.spin import Spun
from game.rules.bolly.movement import route_of
from game.rules.bolly.optional.on_foot import BOARD
from game.rules.bolly.state import State, Step, Unit
from game.rules.bolly.steps.declaring import can_dodge
from game.rules.bolly.wild.events import (
    Bumped,
    Cause,
    CrateOpened,
    Exploded,
    FellIn,
    Harmed,
    HouseWrecked,
    Pushed,
    Swapped,
)
from game.rules.bolly.wild.harm import is_barrel
from game.rules.bolly.wild.marks import arriving, marks
from game.rules.bolly.wild.preview import Preview, after_route


def _harmed(preview: Preview, cause: Cause) -> list[Harmed]:
    return [event for event in preview.events if isinstance(event, Harmed) and event.cause is cause]


def _feats(shot: Shot, idle: Preview, hit: Preview) -> Iterator[tuple[str, str]]:
    """What the hit does that doing nothing would not, the best first. Each has the unit that it is about."""
    state, target = shot.state, shot.blow.target.letter
    foes = {enemy.letter for enemy in state.enemies_of(shot.unit)}
    new = [event for event in hit.events if event not in idle.events]
    done = {type(event) for event in new if getattr(event, "unit", None) == target}
    yield from (("into-the-gorge", e.unit) for e in new if isinstance(e, FellIn) and e.unit in foes)
    for harm in _harmed(hit, Cause.TRICK):
        if harm in new and harm.unit in foes:
            yield "boss-trick", harm.unit
    if is_barrel(shot.blow.target) and any(isinstance(event, Exploded) for event in new):
        yield from (("sets-off-a-barrel", e.unit) for e in _harmed(hit, Cause.BLAST) if e.unit in foes)
    beaten = target in foes and not hit.state.unit(target).on_board and idle.state.unit(target).on_board
    spared = [e for e in idle.events if isinstance(e, HouseWrecked) and hit.state.board.feature_at(e.at)]
    if house_worth(state, shot.unit.side) > 0 and any(event.by == target for event in spared):
        if beaten:
            yield "stops-it-in-time", target
        elif done & {Pushed, Spun, Swapped}:
            yield "spins-off-a-house" if Spun in done else "pushes-off-a-house", target
    struck = {(harm.unit, harm.by) for harm in _harmed(idle, Cause.MARK)}
    for harm in _harmed(hit, Cause.MARK):
        if harm.unit in foes and (harm.unit, harm.by) not in struck:
            yield "into-a-mark", harm.unit
    if Bumped in done and any(harm.by == shot.unit.letter for harm in _harmed(hit, Cause.BUMP)):
        yield "bumps", target
    if beaten:
        yield "beats", target


def about_shot(shot: Shot, after_a_turn: bool = False) -> Clause:
    """The best that is sure to come of a hit, or else that comes of the best damage."""
    state, unit, (attack, target, odds) = shot
    # What is said must not hang on a guess at a friend's attack.
    forecast = Forecast(unit.side)
    idle = forecast.preview(state)
    facts: dict[str, str | int] = {"unit": unit.letter, "card": attack.name, "needs": odds.needs}
    facts |= {"when": "after-a-turn" if after_a_turn else "from-here", "most": max(odds.damage)}
    least, most = (
        list(_feats(shot, idle, forecast.preview(state, shot.declaration, HITS, face)))
        for face in (FACES[0], FACES[-1])
    )
    for feat in least or most:
        sure = odds.needs == 1 and bool(least) and not can_dodge(target)
        return Clause(feat[0], facts | {"target": feat[1], "unless": "" if sure else "with-luck"})
    if is_barrel(target):
        return Clause("clears-a-barrel", facts)
    facts |= {"target": target.letter, "unless": ""}
    if not any(odds.damage) and EFFECT_WORTH[attack.effect].flat_worth and state.step is Step.DECLARE:
        return Clause("tries-a-trick" if target.critter else f"tries-{attack.effect}", facts)
    sure_hit = odds.needs == 1 and any(odds.damage) and not can_dodge(target)
    return Clause("hits" if odds.needs > 1 else "cannot-miss" if sure_hit else "in-reach", facts)


def _best_shot(state: State, unit: Unit, facings: list[Unit]) -> Iterator[Clause]:
    forecast = forecast_for(state, unit)
    idle = forecast.worth(state)
    gains = [(forecast.gain(shot, idle), shot) for shot in distinct_shots(state, facings)]
    gain, best = max(gains, key=lambda pair: pair[0], default=(0.0, None))
    if best and gain > 0:
        yield about_shot(best, best.unit.facing != unit.facing)


def _about_place(state: State, unit: Unit, moved: Preview) -> Iterator[Clause]:
    def _say(kind: str, target: str = unit.letter) -> Clause:
        return Clause(kind, {"unit": unit.letter, "target": target})

    forecast, at = Forecast(unit.side), moved.state.unit(unit.letter).at
    staying, going = forecast.preview(state), forecast.preview(moved.state)
    foes = {enemy.letter for enemy in state.enemies_of(unit)}
    yield from (_say("lands-and-pushes", e.unit) for e in moved.events if isinstance(e, Pushed | FellIn))
    blockers = [mark.by for mark in marks(moved.state) if mark.at == at]
    away = forecast.preview(moved.state.with_unit(unit.moved(at=OFF_THE_BOARD))) if blockers else going
    if house_worth(state, unit.side) > 0 and going.state.board.houses > away.state.board.houses:
        yield _say("shields-a-house", blockers[0])
    for harm in _harmed(going, Cause.TRICK):
        if harm.unit in foes and harm not in staying.events:
            yield _say("lets-it-crash", harm.unit)
    if any(other.at == at and state.setup.enemies(unit.side, other.side) for other in arriving(state)):
        yield _say("blocks-an-arrival")
    if any(isinstance(event, CrateOpened) for event in moved.events) and unit.hp < unit.full_hp:
        yield _say("opens-a-crate")
    if not blockers:
        yield from [_say("off-the-mark", mark.by) for mark in marks(state) if mark.at == unit.at][:1]
    burnt = any(harm.unit == unit.letter for harm in _harmed(staying, Cause.LAVA))
    if burnt and state.board.feature_at(at) is not Feature.LAVA:
        yield _say("off-the-lava")


def _about_move(state: State, unit: Unit, plan: Plan) -> Iterator[Clause]:
    aim, facts = state.setup.aim, {"unit": unit.letter}
    if plan[0].word == BOARD:
        yield Clause("boards", facts | {"target": plan[0].target or ""})
        return
    if unit.on_foot:
        moved = Preview(state.with_unit(evolve(unit.moved(at=plan[0].at or unit.at), riding=None)), ())
    else:
        moved = after_route(state, unit.letter, route_of(state, unit, plan))
    end = moved.state.unit(unit.letter)
    duty = role_of(state, unit).reason(end.at)
    for_the_aim = [Clause(duty, facts | ({"target": aim.unit} if aim.unit else {}))] if aim and duty else []
    yield from for_the_aim if aim and aim.flagged else ()
    yield from list(_about_place(state, unit, moved))[:1]
    yield from _best_shot(moved.state, end, turned(moved.state, end))
    yield from for_the_aim if aim and not aim.flagged else ()


def wild_reason(state: State, unit: Unit, plan: Plan) -> Reason:
    """For a move, a react or an attack."""
    facts = {"unit": unit.letter}
    if state.step is Step.DECLARE:
        wanted = plan[0].word, plan[0].target
        shots = (s for s in shots_of(state, unit) if (s.blow.attack.name, s.blow.target.letter) == wanted)
        return tuple(map(about_shot, shots)) or (Clause("holds-fire", facts),)
    if state.step is Step.REACT:
        end = evolve(unit, stride=react_strides(unit)[plan[0]])
        clauses = [
            Clause(kind, {**shot, "when": "from-here" if plan[0] == PASS else "after-a-turn"})
            for kind, shot in _best_shot(state.with_unit(end), end, [end])
        ]
    else:
        clauses = list(_about_move(state, unit, plan))
        end = evolve(unit, stride=route_of(state, unit, plan).end)
    if clauses:
        return tuple(clauses[:MOST_CLAUSES])
    if state.enemies_of(unit):
        way_to_go = Approach(state, unit).way_to_go
        if way_to_go(end.at, end.facing) < way_to_go(unit.at, unit.facing):
            return (Clause("closer" if end.at != unit.at else "faces-the-way", facts),)
    return (Clause("no-need-to-turn" if state.step is Step.REACT and plan == (PASS,) else "as-good", facts),)
