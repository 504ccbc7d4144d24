"""Which positions are possible. Saves are checked against this, and so are the random playouts."""

from collections.abc import Iterator

from game.rules.thrash.attacks import MOST_ATTACKS
from game.rules.thrash.heights import CEILING
from game.rules.thrash.machine import Driver
from game.rules.thrash.movement import MOST_PACE, steps
from game.rules.thrash.moves import D10
from game.rules.thrash.state import LAST_ROUND, Boost, Reaction, State, Status, Step, Unit
from game.rules.thrash.steps.rounds import is_won
from game.rules.thrash.steps.starting import D4

_ATTACKING = (Step.REACT, Step.HIT, Step.DAMAGE, Step.SOAK)


def faults(state: State, start: State) -> Iterator[str]:
    """`start` is how its setup begins. Stop at the first fault: later checks rely on the earlier ones."""
    if list(map(_fixed, state.units)) != list(map(_fixed, start.units)):
        yield "the units are not those of the setup"
    for unit in state.units:
        if not 0 <= unit.form < len(unit.kit.forms):
            yield f"unit {unit.letter} has no such form"
    for unit in state.units:
        yield from (f"unit {unit.letter} has impossible {what}" for what in _wrong_with(state, unit))
    if len(state.taken()) != len(list(state.active())):
        yield "two units are on one hex"
    if state.round < 1 or (state.round > LAST_ROUND and not state.setup.timed):
        yield "the battle can't have got to this round"
    if (state.step is Step.OVER) != is_won(state) and (is_won(state) or state.round < LAST_ROUND):
        yield "the battle is over too soon or too late"
    if len(state.initiative) not in (0, len(state.units)) or not all(
        1 <= face <= D10 for faces in state.initiative for face in faces
    ):
        yield "the initiative rolls are impossible"
    letters = {unit.letter for unit in state.units}
    if len(letters.intersection(state.order)) < len(state.order):
        yield "the order of turns names a unit twice, or one that isn't there"
    if state.step is Step.INITIATIVE and (state.order or state.done):
        yield "turns have begun before the initiative is settled"
    if state.step not in (Step.INITIATIVE, Step.OVER):
        if not 0 <= state.done < len(state.order) or not state.actor.active:
            yield "it is nobody's turn"
        if not _action_is_valid(state, state.actor):
            yield "the action under way is impossible"


def _fixed(unit: Unit) -> tuple[object, ...]:
    return unit.letter, unit.side, unit.kit, unit.full_health, unit.part_of, unit.pod_of


def _within(value: int | None, most: int | None) -> bool:
    return value is most if value is None or most is None else 0 <= value <= most


def _wrong_with(state: State, unit: Unit) -> Iterator[str]:
    machine, turn = unit.machine, unit.turn
    weapons = range(len(machine.weapons))
    boosts = {Boost.OFF: True, Boost.FLY: machine.flies, Boost.SKIM: machine.skims, Boost.SWIM: machine.swims}
    sound = {
        "footing": state.board.has_footing(unit.at),
        "health": _within(unit.health, unit.full_health) and unit.out == (unit.health == 0),
        "EP": _within(unit.ep, machine.ep),
        "AP": _within(unit.ap, machine.ap),
        "shots": len(unit.shots) == len(weapons)
        and all(
            _within(left, weapon.shots) for left, weapon in zip(unit.shots, machine.weapons, strict=True)
        ),
        "shield health": _within(unit.shield, machine.shield_health),
        "barrier health": _within(unit.barrier, machine.barrier_health),
        "pilot health": _within(unit.pilot, machine.pilot.health) and (unit.out or unit.pilot != 0),
        "shock": unit.out or _within(unit.shock, max(form.stability for form in unit.kit.forms)),
        "pace": _within(unit.pace, MOST_PACE),
        "booster settings": boosts[unit.boost]
        and unit.run >= 0
        and bool(unit.run) != (unit.boost is Boost.OFF),
        "turns of shutdown": _within(unit.shut_down, D4),
        "weapons": all(
            index in weapons
            for index in (unit.jammed or 0, *turn.used, *(dropped.weapon for dropped in unit.dropped))
        ),
        "actions": turn.steps >= 0 and (machine.book or len(turn.used) <= MOST_ATTACKS),
        "altitude": _within(unit.altitude, CEILING * (unit.flying and machine.book)),
        "hiding": unit.status is not Status.UNSEEN
        and all(
            unit.cloaked
            and unit.active
            and 1 <= trace.side <= len(state.setup.sides)
            and trace.at in state.board
            for trace in unit.traces
        ),
        "controls": machine.book or unit.driver is Driver.PILOT,
        "bonds": unit.held is None
        or any(
            other.letter == unit.held.by and 0 <= unit.held.weapon < len(other.shots)
            for other in state.active()
        ),
        "parts": _kin_are_valid(state, unit),
    }
    return (what for what, fine in sound.items() if not fine)


def _kin_are_valid(state: State, unit: Unit) -> bool:
    waiting = unit.status is Status.WAITING
    if unit.pod_of:
        return waiting or state.unit(unit.pod_of).out
    if unit.part_of:
        whole = state.unit(unit.part_of)
        return waiting == whole.active and (unit.out or not whole.out)
    return not waiting or bool(state.parts_of(unit))


def _action_is_valid(state: State, unit: Unit) -> bool:
    attack = state.attack
    if (attack is not None) != (state.step in _ATTACKING) or bool(state.leaving) != (
        state.step is Step.STICKY
    ):
        return False
    if (state.step is Step.LOOK) != any(other.letter == state.looker for other in state.active()):
        return False
    if state.step is Step.STICKY:
        sticky = bool(state.board.ground_at(unit.at).leave_needs) and not unit.flying
        return sticky and any(move.at == state.leaving for move in steps(state, unit))
    if state.step is Step.WATER and not state.board.ground_at(unit.at).enter_needs:
        return False
    if state.step in (Step.HOLD, Step.STRUGGLE):
        return unit.held is not None and _within(state.rolled, D10)
    if attack is None:
        return state.reaction is Reaction.NONE
    if attack.weapon not in unit.turn.used or all(
        enemy.letter != attack.target for enemy in state.enemies_of(unit)
    ):
        return False
    weapon = unit.machine.weapons[attack.weapon]
    return _within(state.rolled, weapon.dice * weapon.die)
