"""A unit's actions, and the rolls that moving and struggling ask for."""

from attrs import evolve

from game.engine.ground_rules import GroundRules, ground_roll
from game.engine.phases import Phase
from game.engine.rulebook import PASS, Choice, Dice, Move, Roll
from game.rules.thrash import events
from game.rules.thrash.actions import TRANSFORM, cost_of, options
from game.rules.thrash.attacks import after_attack, paid
from game.rules.thrash.combining import merge, split
from game.rules.thrash.events import Log
from game.rules.thrash.heights import come_down
from game.rules.thrash.hiding import found, hiders
from game.rules.thrash.losses import eject, let_go, lose_pilot
from game.rules.thrash.movement import Route, after_height, after_route, move_to, route_of
from game.rules.thrash.moves import (
    CLIMB,
    D10,
    DIVE,
    EJECT,
    FLY,
    FORMS,
    LEAP,
    MERGE,
    RECHARGE,
    SEARCH,
    SPLIT,
    STEADY,
    STRUGGLE,
    TELEPORT,
    WALK,
    Cost,
    Purpose,
    attack_of,
)
from game.rules.thrash.odds import grip, pull, struggle_needs
from game.rules.thrash.state import State, Step, Unit

_MOVED = {WALK: events.Walked, LEAP: events.Leapt, FLY: events.Flew, TELEPORT: events.Teleported}
_GROUND = GroundRules(events.StuckFast, events.Floundered)


def pick_up(unit: Unit, log: Log) -> Unit:
    """Any weapon that it threw, if that lies on or next to its hex."""
    near = [dropped for dropped in unit.dropped if dropped.at.distance(unit.at) <= 1]
    log += [events.PickedUp(unit.letter, dropped.weapon) for dropped in near]
    return (
        unit._replace(dropped=tuple(dropped for dropped in unit.dropped if dropped not in near))
        if near
        else unit
    )


def _arrive(state: State, route: Route, log: Log) -> State:
    log.append(_MOVED[route.moves[0].word](state.actor.letter, route.end, route.cost.ap))
    wading = any(not risk.leaving for risk in route.risks)
    unit = pick_up(after_route(state.actor, route), log)
    return state.with_unit(unit, step=Step.WATER if wading else Step.ACTION, leaving=None)


def _transform(state: State, unit: Unit, form: int, log: Log) -> State:
    log.append(events.Transformed(unit.letter, form))
    unit = come_down(unit, log)._replace(form=form).in_turn(done=(*unit.turn.done, TRANSFORM))
    for index, weapon in enumerate(unit.machine.weapons):
        if weapon.stowed:
            state = let_go(state, unit.letter, log, index)
    return state.with_unit(unit)


def _special_action(state: State, unit: Unit, move: Move, log: Log) -> State:
    """`unit` has paid."""
    if move == STEADY:
        log.append(events.Steadied(unit.letter))
        return state.with_unit(unit._replace(shock=0))
    if move == RECHARGE:
        ep = min(unit.machine.ep, unit.ep + unit.machine.stats.power)
        log.append(events.Recharged(unit.letter, ep - unit.ep))
        return state.with_unit(unit._replace(ep=ep).in_turn(done=(*unit.turn.done, move.word)))
    if move == SEARCH:
        unit = unit.in_turn(done=(*unit.turn.done, move.word))
        return state.with_unit(unit, step=Step.LOOK, looker=unit.letter)
    if move == EJECT:
        state = lose_pilot(state, eject(unit, log), log)
        return state if state.actor.active else state.on_to(Step.END)
    if move == STRUGGLE:
        return state.with_unit(unit, step=Step.HOLD)
    if move in (MERGE, SPLIT):
        return (merge if move == MERGE else split)(state, unit, log).on_to(Step.END)
    return _transform(state, unit, FORMS.index(move), log)


class Action(Phase[State]):
    def asks(self, state: State) -> Choice | None:
        unit = state.actor
        moves = options(state, unit)
        return Choice(unit.side, unit.letter, Step.ACTION.value, moves) if len(moves) > 1 else None

    def chosen(self, state: State, move: Move, log: Log) -> State:
        unit = state.actor
        if move == PASS:
            return self.move_on(state, log)
        if move in (CLIMB, DIVE):
            unit = after_height(unit, move)
            log.append((events.Climbed if move == CLIMB else events.Dived)(unit.letter, unit.altitude))
            return state.with_unit(unit)
        if move.at:
            if hider := next((other for other in hiders(state, unit) if other.at == move.at), None):
                log.append(events.Bumped(unit.letter, hider.letter))
                return found(state, hider, unit, log)
            route = route_of(state, unit, move)
            if any(risk.leaving for risk in route.risks):
                return evolve(state, step=Step.STICKY, leaving=move.at)
            return _arrive(state, route, log)
        cost = cost_of(state, unit, move)
        assert isinstance(cost, Cost)
        if not (attack := attack_of(unit.machine, move)):
            return _special_action(state, paid(unit, cost).in_turn(acted=True), move, log)
        event = events.AttackedWide if attack.wide else events.Attacked
        log.append(
            event(unit.letter, attack.target, attack.weapon, attack.aimed, attack.thrown, cost.ap, cost.ep)
        )
        state = let_go(state, unit.letter, log, attack.weapon)
        return state.with_unit(after_attack(unit, attack, cost), step=Step.REACT, attack=attack)

    def move_on(self, state: State, log: Log) -> State:
        return state.on_to(Step.END)


class LeaveRoll(Phase[State]):
    def asks(self, state: State) -> Roll:
        return ground_roll(state.board, state.actor, leaving=True)

    def rolled(self, state: State, dice: Dice, log: Log) -> State:
        unit, to = state.actor, state.leaving
        assert to
        if not _GROUND.gets_out(state.board, unit, dice[0], log):
            return state.with_unit(unit.in_turn(stuck=True, acted=True), step=Step.ACTION, leaving=None)
        move = move_to(WALK if unit.at.distance(to) == 1 else LEAP, to)
        return _arrive(state, route_of(state, unit, move), log)


class EnterRoll(Phase[State]):
    def asks(self, state: State) -> Roll:
        return ground_roll(state.board, state.actor, leaving=False)

    def rolled(self, state: State, dice: Dice, log: Log) -> State:
        unit = state.actor
        lost = _GROUND.points_lost(state.board, unit, unit.ap, dice[0], log)
        return state.with_unit(paid(unit, Cost(lost)), step=Step.ACTION)


class Holding(Phase[State]):
    def asks(self, state: State) -> Roll:
        assert state.actor.held
        wielder = state.unit(state.actor.held.by)
        return Roll(wielder.side, wielder.letter, Purpose.HOLD.value, sides=D10)

    def rolled(self, state: State, dice: Dice, log: Log) -> State:
        assert state.actor.held
        log.append(events.Gripped(state.actor.held.by, dice[0], dice[0] + grip(state, state.actor)))
        return evolve(state, step=Step.STRUGGLE, rolled=dice[0])


class Struggle(Phase[State]):
    def asks(self, state: State) -> Roll:
        unit = state.actor
        needs = struggle_needs(state, unit, state.rolled)
        return Roll(unit.side, unit.letter, Purpose.STRUGGLE.value, 1, needs if needs <= D10 else None, D10)

    def rolled(self, state: State, dice: Dice, log: Log) -> State:
        unit = state.actor
        freed = dice[0] >= struggle_needs(state, unit, state.rolled)
        log.append(events.Struggled(unit.letter, dice[0], dice[0] + pull(unit.machine), freed))
        return state.with_unit(unit._replace(held=None) if freed else unit, step=Step.ACTION, rolled=0)
