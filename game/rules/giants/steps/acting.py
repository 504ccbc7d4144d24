"""Moving, with its terrain rolls, and picking an action."""

from game.engine.ground_rules import GroundRules, ground_roll
from game.engine.phases import Phase
from game.engine.rulebook import PASS, Dice, Move, Roll
from game.hexes.coords import Hex
from game.rules.giants import events
from game.rules.giants.actions import options
from game.rules.giants.events import Log
from game.rules.giants.movement import moved_to, sprints_now, steps, stride_to
from game.rules.giants.moves import GET_IN, GET_OUT, HABITS, JUMP, LEADS, SPRINT, SUPPORTS
from game.rules.giants.on_foot import got_in, got_out
from game.rules.giants.state import Action, Job, State, Step
from game.rules.giants.steps.choosing import Choosing
from game.rules.giants.steps.jobs import OfAJob, begin, finished, job_chosen

_GROUND = GroundRules(events.StuckFast, events.Floundered)


def _walking(state: State) -> Step:
    return Step.DASH if state.jobs else Step.ACTION


def _arrive(state: State, to: Hex, log: Log) -> State:
    unit, stride = state.actor, stride_to(state, to)
    log.append((events.Leapt if stride.leap else events.Walked)(unit.letter, to))
    state = moved_to(state, unit, to).in_turn(mp=state.turn.mp - stride.steps, moved=True)
    return state.on_to(Step.WATER if state.board.ground_at(to).enter_needs else _walking(state), leaving=None)


def _go(state: State, word: str, to: Hex, log: Log) -> State:
    if word in (JUMP, SPRINT):
        log.append((events.Jumped if word == JUMP else events.Sprinted)(state.actor.letter, to))
        return moved_to(state, state.actor, to).in_turn(mp=0, moved=True)
    if state.board.ground_at(state.actor.at).leave_needs:
        return state.on_to(Step.STICKY, leaving=to)
    return _arrive(state, to, log)


def _change_habit(state: State, move: Move, log: Log) -> State:
    if move in LEADS:
        state = state.with_unit(state.actor._replace(lead=LEADS[move])).in_turn(changed_lead=True)
    else:
        state = state.with_unit(state.actor._replace(support=SUPPORTS[move])).in_turn(changed_support=True)
    log.append(events.HabitChanged(state.actor.letter, state.actor.lead, state.actor.support))
    return state


def _climb(state: State, move: Move, log: Log) -> State:
    """The pilot may walk on with what steps are left, but a robot that it gets back into may not."""
    out = move == GET_OUT
    log.append((events.GotOut if out else events.GotIn)(state.actor.letter))
    unit = got_out(state.actor) if out else got_in(state.actor)
    mp = min(state.turn.mp, unit.robot.stats.speed) * out
    return state.with_unit(unit).in_turn(mp=mp, moved=True, climbed=True)


class Act(Choosing):
    def options(self, state: State) -> tuple[Move, ...]:
        return options(state)

    def chosen(self, state: State, move: Move, log: Log) -> State:
        unit = state.actor
        if move.at:
            return _go(state, move.word, move.at, log)
        if move in HABITS:
            return _change_habit(state, move, log)
        if move in (GET_OUT, GET_IN):
            return _climb(state, move, log)
        if unit.combined:
            return job_chosen(state, move, log)
        if move == PASS:
            return state.on_to(Step.END)
        if move.word == Action.COMBINE:
            return state.on_to(Step.PULL)
        return begin(state.on_to(Step.TARGET, jobs=(Job(Action(move.word), unit.letter),)), move.target, log)


class Dash(OfAJob):
    def options(self, state: State) -> list[Move]:
        return [*steps(state, state.actor, state.turn.mp), *sprints_now(state, state.actor), PASS]

    def chosen(self, state: State, move: Move, log: Log) -> State:
        return _go(state, move.word, move.at, log) if move.at else finished(state)


class LeaveRoll(Phase[State]):
    def asks(self, state: State) -> Roll:
        return ground_roll(state.board, state.actor, leaving=True)

    def rolled(self, state: State, dice: Dice, log: Log) -> State:
        assert state.leaving
        if _GROUND.gets_out(state.board, state.actor, dice[0], log):
            return _arrive(state, state.leaving, log)
        return state.in_turn(mp=0, moved=True, stuck=True).on_to(_walking(state), leaving=None)


class EnterRoll(Phase[State]):
    def asks(self, state: State) -> Roll:
        return ground_roll(state.board, state.actor, leaving=False)

    def rolled(self, state: State, dice: Dice, log: Log) -> State:
        lost = _GROUND.points_lost(state.board, state.actor, state.turn.mp, dice[0], log)
        return state.in_turn(mp=state.turn.mp - lost).on_to(_walking(state))
