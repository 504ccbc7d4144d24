"""Initiative, whose turn it is, and the end of a turn, a round and the battle."""

from collections.abc import Iterator

from attrs import evolve

from game.engine.initiative import by_side, faces_of, highest_first, still_to_roll, with_roll
from game.engine.phases import Phase
from game.engine.rulebook import Choice, Dice, Move, Over, Roll
from game.rules.giants import events
from game.rules.giants.action_table import UPKEEP_EP
from game.rules.giants.events import Log
from game.rules.giants.moves import GO, Purpose
from game.rules.giants.roster import is_won, last_round, outcome
from game.rules.giants.state import State, Step, Turn, Unit, owners
from game.rules.giants.steps.choosing import Choosing
from game.rules.giants.steps.winding import winds_up


def _faces(state: State) -> dict[int, tuple[int, ...]]:
    return by_side(state.initiative, sorted({unit.side for unit in state.fighters()}))


class Initiative(Phase[State]):
    def asks(self, state: State) -> Roll | None:
        waiting = still_to_roll(_faces(state))
        return Roll(waiting[0], None, Purpose.INITIATIVE.value) if waiting else None

    def rolled(self, state: State, dice: Dice, log: Log) -> State:
        side = still_to_roll(_faces(state))[0]
        log.append(events.InitiativeRolled(side, dice[0], bool(faces_of(state.initiative, side))))
        return evolve(state, initiative=with_roll(state.initiative, len(state.setup.sides), side, dice))

    def move_on(self, state: State, log: Log) -> State:
        order = highest_first(_faces(state))
        log.append(events.InitiativeWon(order))
        # A side with no fighter of its own may yet have a part that becomes one.
        rest = (side for side in range(1, len(state.setup.sides) + 1) if side not in order)
        return state.on_to(Step.PICK, order=(*order, *rest))


def next_up(state: State) -> list[Unit]:
    """The robots that the next side can pick from. A boss that has wound up lets all the rest go first."""
    waiting = [unit for unit in state.fighters() if not unit.done]
    waiting = [unit for unit in waiting if not unit.blow] or waiting
    return next(filter(None, ([unit for unit in waiting if unit.side == side] for side in state.order)), [])


def sides_to_act(state: State) -> Iterator[int]:
    """The side that has each turn still to begin in this round."""
    while units := next_up(state):
        yield units[0].side
        state = Pick().chosen(state, Move(GO, units[0].letter), [])


class Pick(Choosing):
    def options(self, state: State) -> list[Move]:
        return [Move(GO, unit.letter) for unit in next_up(state)]

    def choice(self, state: State, options: tuple[Move, ...]) -> Choice:
        return Choice(next_up(state)[0].side, None, state.step.value, options)

    def chosen(self, state: State, move: Move, log: Log) -> State:
        unit = state.unit(move.target or "")
        log.append(events.TurnBegan(unit.letter))
        after = state.order.index(unit.side) + 1
        payers = (part for part in state.parts_of(unit) if part.combined and part.ep >= UPKEEP_EP)
        return state.with_unit(
            *(part._replace(done=True) for part in state.parts_of(unit)),
            step=Step.HOLD if unit.combined else Step.FALL if unit.blow else Step.ACTION,
            order=state.order[after:] + state.order[:after],
            acting=unit.letter,
            turn=Turn(state.speed_of(unit), asking=owners(payers) if state.team_play else ()),
        )


class EndOfTurn(Phase[State]):
    def move_on(self, state: State, log: Log) -> State:
        if winds_up(state):
            return state.on_to(Step.WIND_UP)
        log.append(events.TurnEnded(state.actor.letter))
        state = State(state.setup, state.units, state.round, Step.PICK, state.initiative, state.order)
        if is_won(state):
            return state.on_to(Step.OVER)
        if next_up(state):
            return state
        if state.round == last_round(state):
            return state.on_to(Step.OVER)
        log.append(events.RoundBegan(state.round + 1))
        units = tuple(unit._replace(done=False, assisting=None) for unit in state.units)
        return State(state.setup, units, state.round + 1)


class TheEnd(Phase[State]):
    def asks(self, state: State) -> Over:
        return outcome(state)
