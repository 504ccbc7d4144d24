"""A defence, every roll of a pool, and what comes of it."""

from attrs import evolve

from game.engine.phases import Phase
from game.engine.rulebook import PASS, Choice, Dice, Move, Roll
from game.rules.giants import events
from game.rules.giants.action_table import DODGE_EP, NEEDS
from game.rules.giants.actions import defenders, own_defences
from game.rules.giants.events import Log
from game.rules.giants.harm import braced, damage_scale
from game.rules.giants.moves import DODGE, Purpose
from game.rules.giants.pools import SUCCESS, Pool, assistants, pool_now, successes
from game.rules.giants.robot import Kind
from game.rules.giants.state import Action, State, Status, Step
from game.rules.giants.steps.choosing import Choosing
from game.rules.giants.steps.jobs import attack, finished
from game.rules.giants.steps.losses import put_out


class Defend(Choosing):
    def options(self, state: State) -> tuple[Move, ...]:
        return own_defences(state)

    def choice(self, state: State, options: tuple[Move, ...]) -> Choice:
        side = defenders(state)[0]
        unit = next(part for part in state.parts_of(state.unit(state.targets[0])) if part.side == side)
        return Choice(side, unit.letter, state.step.value, options)

    def chosen(self, state: State, move: Move, log: Log) -> State:
        if move == PASS:
            log.append(events.PassedOn(side := defenders(state)[0]))
            return state.in_turn(passed_on=(*state.turn.passed_on, side))
        state = state.in_turn(passed_on=())
        unit, dodging = state.unit(move.target or ""), move.word == DODGE
        log.append(events.Defended(unit.letter, dodging))
        unit = unit._replace(ep=unit.ep - DODGE_EP * dodging)
        return state.with_unit(unit, step=Step.DODGE if dodging else Step.ATTACK, defender=unit.letter)


class Rolling(Phase[State]):
    """Supporters that roll go first."""

    def purpose(self, state: State) -> Purpose:
        return Purpose(state.step.value)

    def scored(self, state: State, hits: int, sixes: int, log: Log) -> State:
        raise NotImplementedError

    def _pool(self, state: State) -> Pool:
        pool = pool_now(state)
        assert pool
        return pool

    def asks(self, state: State) -> Roll:
        pool = self._pool(state)
        unit = state.head_of(state.unit(pool.sources[0].unit))
        purpose = Purpose.SUPPORT if pool.to_roll else self.purpose(state)
        return Roll(unit.side, unit.letter, purpose.value, pool.to_roll or pool.dice, SUCCESS)

    def rolled(self, state: State, dice: Dice, log: Log) -> State:
        pool = self._pool(state)
        lead = pool.sources[0].unit
        if pool.to_roll:
            log.append(events.SupportRolled(lead, pool.supported(dice), dice))
            return evolve(state, support=dice)
        hits, sixes = successes(dice), dice.count(6)
        log.append(events.Rolled(lead, self.purpose(state), pool, hits, sixes))
        return self.scored(evolve(state, support=()), hits, sixes, log)


class Dodge(Rolling):
    def scored(self, state: State, hits: int, sixes: int, log: Log) -> State:
        return state.on_to(Step.CHASE, dodge=hits)


class Chase(Rolling):
    def scored(self, state: State, hits: int, sixes: int, log: Log) -> State:
        escaped = (state.dodge or 0) > hits
        log.append((events.Dodged if escaped else events.Caught)(state.targets[0]))
        return _next_target(state, log) if escaped else state.on_to(Step.ATTACK)


class Attack(Rolling):
    def scored(self, state: State, hits: int, sixes: int, log: Log) -> State:
        # A brace can change nothing if every success is a six.
        if state.dodge is None and hits > sixes:
            return state.on_to(Step.BRACE, hits=hits, sixes=sixes)
        return _next_target(_hurt(state, hits, False, log), log)


class Brace(Rolling):
    def scored(self, state: State, hits: int, sixes: int, log: Log) -> State:
        damage = braced(state.hits, state.sixes, hits)
        return _next_target(_hurt(state, damage, damage > state.hits - hits, log), log)


def _hurt(state: State, damage: int, by_sixes: bool, log: Log) -> State:
    unit, by = state.unit(state.defender or ""), state.actor
    if not damage:
        log.append(events.Unharmed(unit.letter, by.letter))
        return state
    scale = damage_scale(state, by, unit)
    lost, uncapped = scale.sp(damage), (scale.dents + damage) // scale.per
    if by.kind is Kind.PERSON and unit.kind is Kind.ROBOT:
        unit = unit._replace(dents=(unit.dents + damage) % scale.per)
        log.append(events.Dented(unit.letter, by.letter, damage, unit.dents, scale.per))
    unit = unit._replace(sp=unit.sp - lost)
    if lost:
        log.append(
            events.Hurt(unit.letter, by.letter, lost, unit.sp, uncapped > lost and unit.sp > 0, by_sixes)
        )
    return state.with_unit(unit) if unit.sp else put_out(state, unit, log)


def _next_target(state: State, log: Log) -> State:
    spent = (unit._replace(assisting=None) for unit in assistants(state, state.actor))
    state = state.with_unit(*spent, defender=None, dodge=None, hits=0, sixes=0)
    return attack(state, state.targets[1:], 0, log) if state.targets[1:] else finished(state)


class Work(Rolling):
    """A repair, or a task at a pod."""

    def purpose(self, state: State) -> Purpose:
        return Purpose(state.jobs[0].action.value)

    def scored(self, state: State, hits: int, sixes: int, log: Log) -> State:
        action, lead, target = state.jobs[0].action, state.jobs[0].lead, state.unit(state.targets[0])
        if action is Action.REPAIR:
            gained = min(hits, target.full_sp - target.sp)
            log.append(events.Repaired(target.letter, lead, gained))
            return finished(state.with_unit(target._replace(sp=target.sp + gained)))
        worked = hits >= NEEDS[action]
        log.append(events.PodTried(state.actor.letter, target.letter, action, worked))
        if worked:
            state = state.with_unit(
                target._replace(status=Status.DUG if action is Action.DIG else Status.OPENED)
            )
        return finished(state)
