"""An attack that has been paid for: the reaction, the roll to hit, the damage and the soak."""

from attrs import evolve

from game.engine.phases import Phase
from game.engine.rulebook import Choice, Dice, Move, Roll
from game.rules.thrash import events
from game.rules.thrash.attacks import REACTION_COSTS, may_react, paid, reactions
from game.rules.thrash.events import Log
from game.rules.thrash.harm import Blow
from game.rules.thrash.hiding import can_look, found
from game.rules.thrash.losses import hit_cockpit, hurt
from game.rules.thrash.moves import D10, REACTIONS, Purpose
from game.rules.thrash.odds import blow_of, odds_now
from game.rules.thrash.state import Attack, Dropped, Hold, Reaction, State, Step, Unit
from game.rules.thrash.steps.acting import pick_up
from game.rules.thrash.steps.rounds import is_won

BARRIER_ROUNDS = 5


def _attack(state: State) -> Attack:
    assert state.attack
    return state.attack


def _target(state: State) -> Unit:
    return state.unit(_attack(state).target)


def _blow(state: State) -> Blow:
    return blow_of(state.actor, _target(state), _attack(state), state.reaction)


def _finish(state: State, log: Log) -> State:
    unit, attack, target = state.actor, _attack(state), _target(state)
    if attack.thrown and unit.machine.weapons[attack.weapon].thrown == 1:
        log.append(events.WeaponDropped(unit.letter, attack.weapon, target.at))
        unit = pick_up(unit._replace(dropped=(*unit.dropped, Dropped(attack.weapon, target.at))), log)
    looker = target.letter if unit.hidden_from(target.side) and can_look(target) else None
    step = Step.OVER if is_won(state) else Step.LOOK if looker else Step.ACTION
    return state.with_unit(
        unit, step=step, looker=looker, attack=None, reaction=Reaction.NONE, critical=False, rolled=0
    )


def _land(state: State, soak: int, log: Log) -> State:
    """A shield or barrier wears only now, so that the blow is the same all through the attack."""
    blow, target = _blow(state), _target(state)
    lost = blow.guarded(state.rolled).lost
    if state.reaction is Reaction.SHIELD:
        target = target._replace(shield=target.shield - lost)
    elif state.reaction is Reaction.BARRIER:
        due = state.round + BARRIER_ROUNDS if lost == target.barrier else None
        target = target._replace(barrier=target.barrier - lost, barrier_due=due)
    if not (loss := blow.loss(state.rolled, soak)):
        return _finish(state.with_unit(target), log)
    state = hurt(state, target, state.actor, loss, log)
    if state.critical and _target(state).active:
        state = hit_cockpit(state, _target(state), loss, log)
    target = _target(state)
    jams = [index for index, weapon in enumerate(target.machine.weapons) if weapon.can_jam]
    if state.critical and jams and target.active:
        log.append(events.Jammed(target.letter, jams[0]))
        state = state.with_unit(target._replace(jammed=jams[0]))
    return _finish(state, log)


class React(Phase[State]):
    def asks(self, state: State) -> Choice | None:
        target = _target(state)
        if not may_react(state, state.actor, target):
            return None
        options = tuple(REACTIONS[reaction] for reaction in reactions(target, state.attack))
        return Choice(target.side, target.letter, Step.REACT.value, options) if len(options) > 1 else None

    def chosen(self, state: State, move: Move, log: Log) -> State:
        target, reaction = _target(state), Reaction(move.word)
        if reaction is not Reaction.NONE:
            log.append(events.Reacted(target.letter, reaction))
        if reaction is Reaction.BARRIER and target.machine.book:
            target = target._replace(barrier_round=state.round)
        return state.with_unit(paid(target, REACTION_COSTS[reaction]), step=Step.HIT, reaction=reaction)

    def move_on(self, state: State, log: Log) -> State:
        still_up = state.barrier_is_up(_target(state))
        return evolve(state, step=Step.HIT, reaction=Reaction.BARRIER if still_up else Reaction.NONE)


class ToHit(Phase[State]):
    def asks(self, state: State) -> Roll:
        return Roll(state.actor.side, state.actor.letter, Purpose.HIT.value, 1, odds_now(state).needs, D10)

    def rolled(self, state: State, dice: Dice, log: Log) -> State:
        unit, target, face, needs = state.actor, _target(state), dice[0], odds_now(state).needs
        if face < needs:
            log.append(events.Missed(unit.letter, target.letter, face, needs))
            return _finish(state, log)
        log.append(events.Hit(unit.letter, target.letter, face, needs, face == D10))
        if unit.machine.weapons[index := _attack(state).weapon].entangle:
            log.append(events.Entangled(target.letter, unit.letter))
            target = target._replace(held=Hold(unit.letter, index))
            state = found(state, unit, target, log)
        return state.with_unit(target, step=Step.DAMAGE, critical=face == D10)


class Damage(Phase[State]):
    def asks(self, state: State) -> Roll:
        blow = _blow(state)
        return Roll(state.actor.side, state.actor.letter, Purpose.DAMAGE.value, blow.dice, sides=blow.die)

    def rolled(self, state: State, dice: Dice, log: Log) -> State:
        blow, target = _blow(state), _target(state).letter
        log.append(events.DamageRolled(state.actor.letter, target, dice, blow.damage(sum(dice))))
        lost, through = blow.guarded(sum(dice))
        if blow.reaction in (Reaction.SHIELD, Reaction.BARRIER):
            log.append(events.Shielded(target, blow.reaction, lost, blow.guard - lost, through or 0))
        state = evolve(state, step=Step.SOAK, rolled=sum(dice))
        return _land(state, 0, log) if state.critical or through is None else state


class Soak(Phase[State]):
    def asks(self, state: State) -> Roll:
        return Roll(_target(state).side, _target(state).letter, Purpose.SOAK.value, sides=D10)

    def rolled(self, state: State, dice: Dice, log: Log) -> State:
        soak = _blow(state).soak(dice[0])
        log.append(events.Soaked(_target(state).letter, dice[0], soak))
        return _land(state, soak, log)
