"""Physical attacks are rolled in the order declared, each its hit and then its damage. Then shots are."""

from attrs import evolve

from game.engine.rulebook import Dice, Roll
from game.rules.bolly import events
from game.rules.bolly.attacks import aim, attack_named, barred
from game.rules.bolly.cards import Attack, Effect
from game.rules.bolly.events import Log
from game.rules.bolly.odds import Odds
from game.rules.bolly.optional import rules_in_play
from game.rules.bolly.state import Cable, Declaration, Mine, State, Step
from game.rules.bolly.steps import RoundStep
from game.rules.bolly.steps.takeover import spin, steal

FUSE = 2


def _attack(state: State, declared: Declaration) -> Attack:
    return attack_named(state, state.unit(declared.unit), declared.card)


def odds_of(state: State, declared: Declaration) -> Odds | None:
    """The odds of a declared attack, or None if it is called off."""
    if declared.unit in state.changed_hands or declared.target in state.changed_hands:
        return None
    unit, attack, target = state.unit(declared.unit), _attack(state, declared), state.unit(declared.target)
    found = barred(state, unit, attack, target) or aim(state, attack, unit.stride, target.at)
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
        log.append(events.Missed(declared.unit, declared.card, declared.target, face, odds.needs))
        return state.next_one()

    def move_on(self, state: State, log: Log) -> State:
        if state.done < len(state.declared):
            in_this_step = _attack(state, state.declared[state.done]).physical == self.physical
            return _begin(state, log) if in_this_step else state.next_one()
        if not self.physical:
            return state.on_to(Step.MINES)
        # Physical attacks are simultaneous, so spins and thefts wait until all are rolled.
        hits = [
            (_attack(state, declaration).effect, declaration)
            for declaration in state.declared
            if declaration.hit
        ]
        state = spin(
            state, [declaration.target for effect, declaration in hits if effect is Effect.SPIN], log
        )
        state = steal(state, [declaration for effect, declaration in hits if effect is Effect.THEFT], log)
        for rule in rules_in_play(state):
            state = rule.after_physical(state, log)
        return state.on_to(Step.SHOOTING)


def _begin(state: State, log: Log) -> State:
    declared = state.declared[state.done]
    unit, attack, odds = state.unit(declared.unit), _attack(state, declared), odds_of(state, declared)
    if odds is None:
        log.append(events.CalledOff(declared.unit, declared.card, declared.target))
        return state.next_one()
    if attack.limited:
        state = state.with_unit(evolve(unit, uses=unit.uses - 1))
    if attack.reload:
        state = state.with_unit(evolve(unit, ready_in=state.round + attack.reload + 1))
    if declared.dodged:
        return state.next_one()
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
    who = (declared.unit, declared.card, declared.target)
    target, effect = state.unit(declared.target), _attack(state, declared).effect
    if amount:
        log.append(events.Wounded(*who, amount, face))
        state = state.with_unit(evolve(target, wounds=target.wounds + amount))
    if effect is Effect.MINE:
        log.append(events.MineStuck(*who, state.round + FUSE))
        state = evolve(state, mines=(*state.mines, Mine(target.letter, state.round + FUSE)))
    if effect is Effect.CABLE and not target.on_foot:
        log.append(events.CableTied(*who))
        others = (cable for cable in state.cables if cable.unit != declared.unit)
        state = evolve(state, cables=(*others, Cable(declared.unit, target.letter)))
    for rule in rules_in_play(state):
        state = rule.after_hit(state, declared, log)
    return state.next_one()
