"""Initiative, the end of a turn and of a round, and who has won."""

from attrs import evolve

from game.engine.initiative import faces_of, highest_first, still_to_roll, with_roll
from game.engine.phases import Phase
from game.engine.rulebook import Dice, Over, Roll
from game.engine.teams import ending
from game.hexes.coords import number_of
from game.rules.thrash import events
from game.rules.thrash.events import Log
from game.rules.thrash.heights import come_down
from game.rules.thrash.hiding import vanish
from game.rules.thrash.movement import pace_at
from game.rules.thrash.moves import D10, Purpose
from game.rules.thrash.roster import share_left
from game.rules.thrash.state import LAST_ROUND, State, Step, Turn, Unit
from game.rules.thrash.upkeep import stalls

# More than any Response, so that it only breaks ties.
_TIE_BREAK = 1000


def _scores(state: State) -> dict[str, tuple[int, ...]]:
    found = {}
    for number, unit in enumerate(state.units, 1):
        if unit.active:
            response, faces = unit.machine.stats.response, faces_of(state.initiative, number)
            found[unit.letter] = tuple((face + response) * _TIE_BREAK + response for face in faces)
    return found


class Initiative(Phase[State]):
    def asks(self, state: State) -> Roll | None:
        if not (waiting := still_to_roll(_scores(state))):
            return None
        return Roll(state.unit(waiting[0]).side, waiting[0], Purpose.INITIATIVE.value, sides=D10)

    def rolled(self, state: State, dice: Dice, log: Log) -> State:
        unit = state.unit(still_to_roll(_scores(state))[0])
        number, total = number_of(unit.letter), dice[0] + unit.machine.stats.response
        again = bool(faces_of(state.initiative, number))
        log.append(events.InitiativeRolled(unit.letter, dice[0], total, again))
        return evolve(state, initiative=with_roll(state.initiative, len(state.units), number, dice))

    def move_on(self, state: State, log: Log) -> State:
        order = highest_first(_scores(state))
        log.append(events.InitiativeWon(order))
        return evolve(state, order=order, step=Step.BEGIN)


def is_won(state: State) -> bool:
    first = next(state.active(), None)
    return first is None or not state.enemies_of(first)


def _rested(state: State, unit: Unit, log: Log) -> Unit:
    if stalls(unit):
        unit = come_down(unit, log)
    if unit.cloaked and unit.machine.book and not unit.turn.used:
        unit = vanish(state, unit, log)
    if unit.hot and not unit.turn.acted:
        log.append(events.Cooled(unit.letter))
        unit = unit._replace(hot=False)
    if unit.jammed is not None:
        log.append(events.Unjammed(unit.letter, unit.jammed))
    pace = pace_at(unit, unit.at)
    log.append(events.TurnEnded(unit.letter, pace))
    return unit._replace(pace=pace, jammed=None, shut_down=max(0, unit.shut_down - 1), turn=Turn())


class EndOfTurn(Phase[State]):
    def move_on(self, state: State, log: Log) -> State:
        if is_won(state):
            return state.on_to(Step.OVER)
        if state.actor.active:
            state = state.with_unit(_rested(state, state.actor, log))
        for done in range(state.done + 1, len(state.order)):
            if state.unit(state.order[done]).active:
                return evolve(state, done=done, step=Step.BEGIN)
        # An aim's own last round ends the battle instead.
        if state.round >= LAST_ROUND and not state.setup.timed:
            return state.on_to(Step.OVER)
        log.append(events.RoundBegan(state.round + 1))
        return State(state.setup, state.units, state.round + 1)


class TheEnd(Phase[State]):
    def asks(self, state: State) -> Over:
        standing = (unit.side for unit in state.active())
        return ending(state.setup.sides, standing, lambda camp: share_left(state, camp))
