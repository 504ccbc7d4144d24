"""In initiative order each side moves one mecha, then each its second; then every mecha may turn once."""

from collections.abc import Iterator

from attrs import evolve

from game.engine.ground_rules import GroundRules, ground_roll
from game.engine.rulebook import PASS, Choice, Dice, Move, Roll
from game.rules.bolly import events
from game.rules.bolly.events import Log
from game.rules.bolly.movement import (
    BACK,
    FORWARD,
    HOP,
    JUMP,
    LEAP,
    LEFT,
    RIGHT,
    TURNS,
    risks_of,
    steps_for,
)
from game.rules.bolly.optional import rules_in_play
from game.rules.bolly.state import State, Step, Unit
from game.rules.bolly.steps import RoundStep
from game.rules.bolly.wild.moves import announce_step, end_move, step_to
from game.rules.bolly.wild.pushes import away, slide

_EVENTS = {
    FORWARD.word: events.Walked,
    LEAP.word: events.Leapt,
    JUMP: events.Jumped,
    BACK.word: events.Walked,
    HOP.word: events.Leapt,
}
_GROUND = GroundRules(events.Stuck, events.SlowedByWater)


def still_to_move(state: State) -> list[Unit]:
    return [unit for unit in state.active() if unit.letter not in state.order and not unit.critter]


def _next_side(state: State) -> list[Unit]:
    """The unmoved units of the side whose turn it is."""
    waiting = still_to_move(state)
    after = state.side_order.index(state.unit(state.order[-1]).side) + 1 if state.order else 0
    sides = (*state.side_order[after:], *state.side_order[:after])
    side = next((side for side in sides if any(unit.side == side for unit in waiting)), None)
    return [unit for unit in waiting if unit.side == side]


def sides_to_move(state: State) -> Iterator[int]:
    """The side that has each move still to begin in this round."""
    while units := _next_side(state):
        yield units[0].side
        state = evolve(state, order=(*state.order, units[0].letter))


class Pick(RoundStep):
    def asks(self, state: State) -> Choice | None:
        units = _next_side(state)
        if len(units) < 2:
            return None
        return Choice(units[0].side, None, Step.PICK, tuple(Move(unit.letter) for unit in units))

    def chosen(self, state: State, move: Move, log: Log) -> State:
        return evolve(state, order=(*state.order, move.word), step=Step.MOVE)

    def move_on(self, state: State, log: Log) -> State:
        units = _next_side(state)
        return self.chosen(state, Move(units[0].letter), log) if units else state.on_to(Step.REACT)


class Moving(RoundStep):
    def asks(self, state: State) -> Choice | Roll | None:
        unit = state.unit(state.order[-1])
        if state.leaving or state.wading:
            return ground_roll(state.board, unit, leaving=bool(state.leaving))
        moves = [move for move, _ in steps_for(state, unit)]
        moves += (move for rule in rules_in_play(state) for move in rule.moves(state, unit))
        return Choice(unit.side, unit.letter, Step.MOVE, (*moves, PASS)) if moves else None

    def chosen(self, state: State, move: Move, log: Log) -> State:
        for rule in rules_in_play(state):
            if move in rule.moves(state, unit := state.unit(state.order[-1])):
                state = rule.make_move(state, unit, move, log)
                if move.at and (walker := state.unit_at(move.at)):
                    state = slide(state, walker.letter, away(unit.at, move.at), log)
                return evolve(state, step=Step.PICK)
        return self.move_on(state, log) if move == PASS else _take_step(state, move, log)

    def rolled(self, state: State, dice: Dice, log: Log) -> State:
        unit, face = state.unit(state.order[-1]), dice[0]
        if state.leaving:
            if _GROUND.gets_out(state.board, unit, face, log):
                return _take_step(state, state.leaving, log)
            return state.with_unit(unit.moved(stuck=True, begun=True), leaving=None)
        lost = _GROUND.points_lost(state.board, unit, unit.stride.mp, face, log)
        return state.with_unit(unit.moved(mp=unit.stride.mp - lost), wading=False)

    def move_on(self, state: State, log: Log) -> State:
        state = end_move(state, state.order[-1], log) if state.setup.wild else state
        unit = state.unit(state.order[-1])
        log.append(events.MoveEnded(unit.letter, unit.at, unit.stride.travelled))
        state = state.with_unit(unit.moved(mp=0, free_turn=False, skid=None), step=Step.PICK)
        # A landing may have pushed the last enemy into a gorge.
        return state.on_to(Step.STRIKE) if state.fallen and not state.enemies_of(unit) else state


def _take_step(state: State, move: Move, log: Log) -> State:
    unit = state.unit(state.order[-1])
    after = next(stride for option, stride in steps_for(state, unit) if option == move)
    leaving = [risk.leaving for risk in risks_of(state.board_for(unit), move, unit.stride, after)]
    if any(leaving) and not state.leaving:
        return evolve(state, leaving=move)
    if unit.parts:
        announce_step(state, unit, move, after, log)
    log.append(_EVENTS.get(move.word, events.Turned)(unit.letter, after.at, after.facing))
    return step_to(evolve(state, leaving=None, wading=not all(leaving)), unit, after, move.word == JUMP, log)


class React(RoundStep):
    def asks(self, state: State) -> Choice | None:
        unit = state.whose_turn()
        if unit is None or unit.on_foot or not unit.active:
            return None
        return Choice(unit.side, unit.letter, Step.REACT, (LEFT, RIGHT, PASS))

    def chosen(self, state: State, move: Move, log: Log) -> State:
        unit = state.unit(state.order[state.done])
        if move in TURNS:
            unit = unit.moved(facing=unit.facing.turned(TURNS[move]))
            log.append(events.Reacted(unit.letter, unit.at, unit.facing))
        return state.with_unit(unit, done=state.done + 1)

    def move_on(self, state: State, log: Log) -> State:
        return state.next_one() if state.whose_turn() else state.on_to(Step.DECLARE)
