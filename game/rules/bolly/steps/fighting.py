"""Physical attacks are rolled in the order declared, each its hit and then its damage. Then shots are."""

from attrs import evolve

from game.engine.rulebook import Dice, Roll
from game.hexes.features import Feature
from game.rules.bolly import events
from game.rules.bolly.attacks import aim, attack_named, barred
from game.rules.bolly.cards import Attack, Lasting
from game.rules.bolly.effects.instant import INSTANT_RULES
from game.rules.bolly.effects.lasting import LASTING_RULES
from game.rules.bolly.events import Log
from game.rules.bolly.odds import Odds
from game.rules.bolly.optional import rules_in_play
from game.rules.bolly.state import Declaration, State
from game.rules.bolly.steps import RoundStep
from game.rules.bolly.wild.harm import is_barrel, use_once
from game.rules.bolly.wild.hits import after_hits, announce
from game.rules.bolly.wild.parts import BUBBLE, LUCKY_DIE, SHORT_FUSE


def _attack(state: State, declared: Declaration) -> Attack:
    return attack_named(state, state.unit(declared.unit), declared.card)


def odds_of(state: State, declared: Declaration) -> Odds | None:
    """The odds of a declared attack, or None if it is called off."""
    if declared.unit in state.changed_hands or declared.target in (*state.changed_hands, *state.fallen):
        return None
    unit, attack, target = state.unit(declared.unit), _attack(state, declared), state.unit(declared.target)
    if is_barrel(target) and state.board.feature_at(target.at) is not Feature.BARREL:
        return None
    found = barred(state, unit, attack, target) or aim(
        state, attack, unit.stride, target.at, unit.working_parts
    )
    return found if isinstance(found, Odds) else None


class Fight(RoundStep):
    def __init__(self, physical: bool) -> None:
        self.physical = physical

    def asks(self, state: State) -> Roll | None:
        if state.done == len(state.declared) or not (declared := state.declared[state.done]).begun:
            return None
        attack = _attack(state, declared)
        if attack.physical != self.physical:
            return None
        unit, odds = state.unit(declared.unit), odds_of(state, declared)
        assert odds
        if declared.hit:
            return Roll(unit.side, unit.letter, "damage")
        return Roll(unit.side, unit.letter, attack.name if attack.needs else "hit", needs=odds.needs)

    def rolled(self, state: State, dice: Dice, log: Log) -> State:
        declared, face = state.declared[state.done], dice[0]
        odds = odds_of(state, declared)
        assert odds
        if declared.hit:
            return _land(state, odds.damage[face - 1], face, log)
        if face >= odds.needs:
            return _hit(state, odds, face, log)
        if lucky := use_once(state, state.unit(declared.unit), LUCKY_DIE, log):
            return _hit(lucky, odds, face, log)
        log.append(events.Missed(declared.unit, declared.card, declared.target, face, odds.needs))
        return state.next_one()

    def move_on(self, state: State, log: Log) -> State:
        if state.done < len(state.declared):
            in_this_step = _attack(state, state.declared[state.done]).physical == self.physical
            return _begin(state, log) if in_this_step else state.next_one()
        state = self._instant_effects(state, log)
        for rule in rules_in_play(state) if self.physical else ():
            state = rule.after_physical(state, log)
        return state.next_step()

    def _instant_effects(self, state: State, log: Log) -> State:
        """A step's attacks are simultaneous, so these wait until all are rolled."""
        hits = [(_attack(state, declared), declared) for declared in state.declared if declared.hit]
        hits = [(attack, hit) for attack, hit in hits if attack.physical == self.physical]
        for effect, rule in INSTANT_RULES.items():
            if own := [
                hit
                for attack, hit in hits
                if attack.effect is effect and not is_barrel(state.unit(hit.target))
            ]:
                state = rule(state, own, log)
        return after_hits(state, hits, log) if state.setup.wild else state


def _begin(state: State, log: Log) -> State:
    declared = state.declared[state.done]
    unit, attack, odds = state.unit(declared.unit), _attack(state, declared), odds_of(state, declared)
    if odds is None:
        log.append(events.CalledOff(declared.unit, declared.card, declared.target))
        return state.next_one()
    if attack.limited and SHORT_FUSE not in unit.parts:
        state = state.with_unit(evolve(unit, uses=unit.uses - 1))
    if attack.reload:
        state = state.with_unit(evolve(unit, ready_in=state.round + attack.reload + 1))
    if declared.dodged:
        return state.next_one()
    if unit.parts:
        announce(state, unit, attack, state.unit(declared.target), log)
    log.append(events.Attacked(declared.unit, declared.card, declared.target, odds.needs, odds.expected))
    state = state.with_declaration(state.done, begun=True)
    return state if odds.needs > 1 else _hit(state, odds, None, log)


def _hit(state: State, odds: Odds, face: int | None, log: Log) -> State:
    declared = state.declared[state.done]
    log.append(events.Hit(declared.unit, declared.card, declared.target, face))
    state = state.with_declaration(state.done, hit=True)
    return state if len(set(odds.damage)) > 1 else _land(state, odds.damage[0], None, log)


def _land(state: State, amount: int, face: int | None, log: Log) -> State:
    declared = state.declared[state.done]
    target, effect = state.unit(declared.target), _attack(state, declared).effect
    if is_barrel(target):
        amount, effect = 0, None
    if amount and (shielded := use_once(state, target, BUBBLE, log)):
        state = shielded
    elif amount:
        log.append(events.Wounded(declared.unit, declared.card, declared.target, amount, face))
        state = state.with_unit(evolve(target, wounds=target.wounds + amount, hurt_by=declared.unit))
    if isinstance(effect, Lasting):
        state = LASTING_RULES[effect].attach(state, declared, log)
    for rule in rules_in_play(state):
        state = rule.after_hit(state, declared, log)
    return state.next_one()
