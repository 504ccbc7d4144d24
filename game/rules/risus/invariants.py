"""Which positions are possible. Saves are checked against this, and so are the random playouts."""

from collections.abc import Iterator

from attrs import evolve

from game.engine.rulebook import FACES
from game.rules.risus.state import Part, Stance, State, Step, Task, Unit

_ATTACKING = (Step.SPREAD, Step.AID, Step.HIT, Step.BOOST, Step.DAMAGE, Step.SOAK)
_AT_SOMEONE = (*_ATTACKING, Step.RESIST, Step.STRUCTURE, Step.STUN, Step.LOSE, Step.GUARD, Step.EJECT)
_CHANGING = (*Part, "weapons", "gear", "stance", "posed", "stunned", "standing", "closing", "ejected")
_LAST = (Step.INITIATIVE, Step.END, Step.OVER)


def faults(state: State, start: State) -> Iterator[str]:
    """`start` is how its setup begins. Stop at the first fault: later checks rely on the earlier ones."""
    letters = [unit.letter for unit in start.units]
    if [unit.letter for unit in state.units] != letters:
        yield "the units are not those of the setup"
    for unit, fresh in zip(state.units, start.units, strict=True):
        yield from (f"unit {unit.letter} has {fault}" for fault in _unit_faults(unit, fresh))
    fighting = {unit.letter for unit in state.active()}
    pending = [(unit.letter, unit.closing) for unit in state.units if unit.closing is not None]
    for pair in (*state.locks, *pending):
        if not fighting.issuperset(pair) or not state.are_enemies(*pair):
            yield "a lock is not between two enemies that are still fighting"
    if len(set(map(frozenset, state.locks))) < len(state.locks):
        yield "a lock is there twice"
    if not fighting or not 0 <= state.last_fought <= state.round or state.round < 1:
        yield "the battle can't have got to this round"
    if [place for place, task in enumerate(state.todo, 1) if task.step in _LAST] != [len(state.todo)]:
        yield "the turn has no proper end"
    if state.step is not Step.INITIATIVE and sorted(state.order) != sorted(letters):
        yield "the order of turns does not have every unit once"
    if not all(_task_is_valid(state, task, letters) for task in state.todo):
        yield "the turn names a unit, weapon or item that isn't there"
    if not all(
        dice and all(1 <= face <= max(len(FACES), len(letters)) for face in dice) for dice in state.rolls
    ):
        yield "a roll has impossible dice"


def _unit_faults(unit: Unit, fresh: Unit) -> Iterator[str]:
    if evolve(unit, **{key: getattr(fresh, key) for key in _CHANGING}) != fresh:
        yield "a design that is not the setup's"
    for part in Part:
        if not (part is Part.PILOTING) <= unit.rank(part) <= unit.full_rank(part):
            yield f"impossible {part}"
    if len(unit.weapons) != len(fresh.weapons) or not all(
        evolve(weapon, dice=whole.dice, ammo=whole.ammo) == whole
        and 1 <= weapon.dice <= whole.dice
        and (weapon.ammo is None) == (whole.ammo is None)
        and 0 <= (weapon.ammo or 0) <= (whole.ammo or 0)
        for weapon, whole in zip(unit.weapons, unit.full.weapons, strict=True)
    ):
        yield "impossible weapons"
    if len(unit.gear) != len(fresh.gear) or not all(
        evolve(item, dice=was.dice, in_use=False) == was and 0 <= item.dice <= was.dice
        for item, was in zip(unit.gear, fresh.gear, strict=True)
    ):
        yield "impossible gear"
    if unit.stance is Stance.DEFENSIVE and not unit.shield:
        yield "a defensive stance with no shield"


def _task_is_valid(state: State, task: Task, letters: list[str]) -> bool:
    if task.step in (Step.INITIATIVE, Step.OVER):
        return True
    if not set(letters).issuperset((task.unit, *task.targets, *task.resisting, task.quarry or task.unit)):
        return False
    unit = state.unit(task.unit)
    places = (
        (task.weapon, unit.weapons),
        *((item, unit.gear) for item in (task.drone, task.aid, task.boost)),
    )
    return (
        unit.active
        and all(index is None or 0 <= index < len(things) for index, things in places)
        and (task.step not in _ATTACKING or (task.weapon is None) != (task.drone is None))
        and (task.step not in _AT_SOMEONE or bool(task.targets))
        and (task.step not in (Step.LOSE, Step.GUARD) or task.part is not None)
    )
