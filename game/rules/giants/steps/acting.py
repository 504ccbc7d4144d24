"""Moving, with its terrain rolls, and picking an action."""

from game.engine.phases import Phase
from game.engine.rulebook import PASS, Dice, Move, Roll
from game.hexes.board import Terrain
from game.hexes.coords import Hex
from game.hexes.ground import STICKY, STICKY_NEEDS, WATER_LOSES, WATER_NEEDS
from game.rules.giants import events
from game.rules.giants.actions import options
from game.rules.giants.events import Log
from game.rules.giants.movement import moved_to, steps, stride_to
from game.rules.giants.moves import HABITS, JUMP, LEADS, SUPPORTS, Purpose
from game.rules.giants.state import Action, Job, State, Step
from game.rules.giants.steps.choosing import Choosing
from game.rules.giants.steps.jobs import begin, finished, job_chosen


def _walking(state: State) -> Step:
    return Step.DASH if state.jobs else Step.ACTION


def _arrive(state: State, to: Hex, log: Log) -> State:
    unit, stride = state.actor, stride_to(state, to)
    log.append((events.Leapt if stride.leap else events.Walked)(unit.letter, to))
    state = moved_to(state, unit, to).in_turn(mp=state.turn.mp - stride.steps, moved=True)
    wet = state.board.terrain_at(to) is Terrain.WATER
    return state.on_to(Step.WATER if wet else _walking(state), leaving=None)


def _go(state: State, word: str, to: Hex, log: Log) -> State:
    if word == JUMP:
        log.append(events.Jumped(state.actor.letter, to))
        return moved_to(state, state.actor, to).in_turn(mp=0, moved=True)
    if state.board.terrain_at(state.actor.at) in STICKY:
        return state.on_to(Step.STICKY, leaving=to)
    return _arrive(state, to, log)


def _change_habit(state: State, move: Move, log: Log) -> State:
    if move in LEADS:
        state = state.with_unit(state.actor._replace(lead=LEADS[move])).in_turn(changed_lead=True)
    else:
        state = state.with_unit(state.actor._replace(support=SUPPORTS[move])).in_turn(changed_support=True)
    log.append(events.HabitChanged(state.actor.letter, state.actor.lead, state.actor.support))
    return state


class Act(Choosing):
    def options(self, state: State) -> tuple[Move, ...]:
        return options(state)

    def chosen(self, state: State, move: Move, log: Log) -> State:
        unit = state.actor
        if move.at:
            return _go(state, move.word, move.at, log)
        if move in HABITS:
            return _change_habit(state, move, log)
        if unit.combined:
            return job_chosen(state, move, log)
        if move == PASS:
            return state.on_to(Step.END)
        if move.word == Action.COMBINE:
            return state.on_to(Step.PULL)
        return begin(state.on_to(Step.TARGET, jobs=(Job(Action(move.word), unit.letter),)), move.target, log)


class Dash(Choosing):
    def options(self, state: State) -> list[Move]:
        return [*steps(state, state.actor, state.turn.mp), PASS]

    def chosen(self, state: State, move: Move, log: Log) -> State:
        return _go(state, move.word, move.at, log) if move.at else finished(state)


class Sticky(Phase[State]):
    def asks(self, state: State) -> Roll:
        terrain = state.board.terrain_at(state.actor.at)
        return Roll(state.actor.side, state.acting, Purpose(terrain.value).value, needs=STICKY_NEEDS)

    def rolled(self, state: State, dice: Dice, log: Log) -> State:
        assert state.leaving
        unit, terrain = state.actor, state.board.terrain_at(state.actor.at)
        if dice[0] >= STICKY_NEEDS:
            log.append(events.PulledFree(unit.letter, terrain, dice[0]))
            return _arrive(state, state.leaving, log)
        log.append(events.StuckFast(unit.letter, terrain, dice[0]))
        return state.in_turn(mp=0, moved=True, stuck=True).on_to(_walking(state), leaving=None)


class Water(Phase[State]):
    def asks(self, state: State) -> Roll:
        return Roll(state.actor.side, state.acting, Purpose.WATER.value, needs=WATER_NEEDS)

    def rolled(self, state: State, dice: Dice, log: Log) -> State:
        letter, mp = state.actor.letter, state.turn.mp
        if dice[0] >= WATER_NEEDS:
            log.append(events.Waded(letter, dice[0]))
        else:
            log.append(events.Floundered(letter, dice[0], min(mp, WATER_LOSES)))
            state = state.in_turn(mp=max(0, mp - WATER_LOSES))
        return state.on_to(_walking(state))
