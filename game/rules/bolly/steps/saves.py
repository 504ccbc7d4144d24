"""A 6 shakes off a mine or breaks a cable. Mines first, then cables, each oldest first."""

from attrs import evolve

from game.engine.rulebook import Dice, Roll
from game.hexes.coords import Hex
from game.rules.bolly.events import CableBroke, CableHeld, Dragged, Log, MineHeld, MineShakenOff
from game.rules.bolly.state import Cable, State, Step
from game.rules.bolly.steps import RoundStep

SAVE_NEEDS = 6


class Mines(RoundStep):
    def asks(self, state: State) -> Roll | None:
        if state.done == len(state.mines):
            return None
        unit = state.unit(state.mines[state.done].target)
        return Roll(unit.side, unit.letter, "mine", needs=SAVE_NEEDS) if unit.active else None

    def rolled(self, state: State, dice: Dice, log: Log) -> State:
        target = state.mines[state.done].target
        if dice[0] < SAVE_NEEDS:
            log.append(MineHeld(target, dice[0]))
            return state.next_one()
        log.append(MineShakenOff(target, dice[0]))
        return evolve(state, mines=state.mines[: state.done] + state.mines[state.done + 1 :])

    def move_on(self, state: State, log: Log) -> State:
        return state.next_one() if state.done < len(state.mines) else state.on_to(Step.CABLES)


def dragged_to(state: State, cable: Cable) -> Hex | None:
    at, winch, taken = state.unit(cable.target).at, state.unit(cable.unit).at, state.taken()
    for to in at.neighbours():
        if (
            to.distance(winch) < at.distance(winch)
            and to not in taken
            and state.board.climb(at, to) is not None
        ):
            return to
    return None


class Cables(RoundStep):
    def asks(self, state: State) -> Roll | None:
        if state.done == len(state.cables):
            return None
        unit = state.unit(state.cables[state.done].target)
        return Roll(unit.side, unit.letter, "cable", needs=SAVE_NEEDS)

    def rolled(self, state: State, dice: Dice, log: Log) -> State:
        cable, face = state.cables[state.done], dice[0]
        if face >= SAVE_NEEDS:
            log.append(CableBroke(cable.target, cable.unit, face))
            return evolve(state, cables=state.cables[: state.done] + state.cables[state.done + 1 :])
        unit, to = state.unit(cable.target), dragged_to(state, cable)
        if to is None:
            log.append(CableHeld(cable.target, cable.unit, face))
            return state.next_one()
        log.append(Dragged(cable.target, to, unit.facing, cable.unit, face))
        return state.with_unit(unit.moved(at=to)).next_one()

    def move_on(self, state: State, log: Log) -> State:
        return state.on_to(Step.DAMAGE)
