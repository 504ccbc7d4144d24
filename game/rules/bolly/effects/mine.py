"""mine: it sticks to a mecha, and destroys it two rounds later unless a 6 shakes it off."""

from collections.abc import Iterator

from attrs import evolve, frozen

from game.engine.rulebook import Dice, Roll
from game.rules.bolly.cards import SAVE_NEEDS, Lasting
from game.rules.bolly.effects.base import LastingRule
from game.rules.bolly.events import AttackEvent, Log, UnitEvent
from game.rules.bolly.state import Declaration, Mine, State, Status, Step, Unit
from game.rules.bolly.wild.harm import acts, kind_of, open_up
from game.rules.bolly.wild.parts import SHORT_FUSE

FUSE = 2


@frozen
class MineStuck(AttackEvent):
    due: int


@frozen
class MineHeld(UnitEvent):
    face: int


@frozen
class MineShakenOff(UnitEvent):
    face: int


@frozen
class MineExploded(UnitEvent):
    pass


def fuses(state: State, unit: Unit) -> list[int]:
    """For each mine on a unit, the rounds before it goes off, this one included."""
    return [mine.due - state.round + 1 for mine in state.mines if mine.target == unit.letter]


def shortest_fuse(state: State, unit: Unit) -> int:
    """0 if the unit has no mine on it."""
    return min(fuses(state, unit), default=0)


class MineRule(LastingRule):
    step = Step.MINES

    def attach(self, state: State, hit: Declaration, log: Log) -> State:
        short = acts(state.unit(hit.unit), SHORT_FUSE, log)
        if short and state.unit(hit.target).critter:
            log.append(MineExploded(hit.target))
            return open_up(state, hit.target, hit.unit, log)
        due = state.round + FUSE - bool(short)
        log.append(MineStuck(hit.unit, hit.card, hit.target, due))
        return evolve(state, mines=(*state.mines, Mine(hit.target, due)))

    def is_on(self, state: State, unit: Unit) -> bool:
        return bool(fuses(state, unit))

    def asks(self, state: State) -> Roll | None:
        if state.done == len(state.mines):
            return None
        unit = state.unit(state.mines[state.done].target)
        return (
            Roll(unit.side, unit.letter, Lasting.MINE.value, needs=SAVE_NEEDS)
            if unit.active and not unit.critter
            else None
        )

    def rolled(self, state: State, dice: Dice, log: Log) -> State:
        target = state.mines[state.done].target
        if dice[0] < SAVE_NEEDS:
            log.append(MineHeld(target, dice[0]))
            return state.next_one()
        log.append(MineShakenOff(target, dice[0]))
        return evolve(state, mines=state.mines[: state.done] + state.mines[state.done + 1 :])

    def move_on(self, state: State, log: Log) -> State:
        if state.done < len(state.mines):
            return state.next_one()
        for mine in state.mines:
            if mine.due == state.round and kind_of(state.unit(mine.target)).boss:
                log.append(MineExploded(mine.target))
                state = evolve(state, mines=tuple(other for other in state.mines if other is not mine))
                state = open_up(state, mine.target, None, log)
        return state.next_step()

    def destroys(self, state: State, unit: Unit, log: Log) -> bool:
        if due := shortest_fuse(state, unit) == 1:
            log.append(MineExploded(unit.letter))
        return due

    def release(self, state: State, letter: str, log: Log) -> State:
        if state.unit(letter).status is not Status.DESTROYED:
            return state
        return evolve(state, mines=tuple(mine for mine in state.mines if mine.target != letter))

    def faults(self, state: State) -> Iterator[str]:
        mecha = {unit.letter for unit in state.units if unit.on_board and not unit.on_foot}
        if any(mine.target not in mecha or not 0 <= mine.due - state.round <= FUSE for mine in state.mines):
            yield "a mine must be on a mecha, and due soon"

    def describe(self, state: State, unit: Unit) -> dict[str, object]:
        return {"mines": [mine.due for mine in state.mines if mine.target == unit.letter]}
