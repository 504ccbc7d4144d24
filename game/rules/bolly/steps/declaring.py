"""In the order that they moved, each mecha names at most one attack. Then targets may dodge."""

from attrs import evolve

from game.engine.rulebook import PASS, Choice, Move
from game.rules.bolly.attacks import barrel_attacks, open_attacks
from game.rules.bolly.events import Declared, Dodged, Log
from game.rules.bolly.optional import rules_in_play
from game.rules.bolly.state import Declaration, State, Step, Unit
from game.rules.bolly.steps import RoundStep

DODGE = "dodge"


def can_dodge(unit: Unit) -> bool:
    return bool(unit.uses and unit.kit.dodges)


class Declare(RoundStep):
    def asks(self, state: State) -> Choice | None:
        unit = state.whose_turn()
        if (
            unit is None
            or not unit.active
            or not (found := open_attacks(state, unit) + barrel_attacks(state, unit))
        ):
            return None
        moves = (Move(attack.name, target.letter) for attack, target, _ in found)
        return Choice(unit.side, unit.letter, Step.DECLARE, (*moves, PASS))

    def chosen(self, state: State, move: Move, log: Log) -> State:
        if move.target is None:
            return state.next_one()
        letter = state.order[state.done]
        log.append(Declared(letter, move.word, move.target))
        declared = (*state.declared, Declaration(letter, move.word, move.target))
        return evolve(state, declared=declared, done=state.done + 1)

    def move_on(self, state: State, log: Log) -> State:
        return state.next_one() if state.whose_turn() else state.on_to(Step.DODGE)


class Dodge(RoundStep):
    def asks(self, state: State) -> Choice | None:
        unit = state.whose_turn()
        if unit is None or not can_dodge(unit):
            return None
        moves = [
            Move(DODGE, declaration.unit)
            for declaration in state.declared
            if declaration.target == unit.letter and not declaration.dodged
        ]
        return Choice(unit.side, unit.letter, Step.DODGE, (*moves, PASS)) if moves else None

    def chosen(self, state: State, move: Move, log: Log) -> State:
        if move.target is None:
            return state.next_one()
        unit = state.unit(state.order[state.done])
        index = [declaration.unit for declaration in state.declared].index(move.target)
        log.append(Dodged(move.target, state.declared[index].card, unit.letter))
        return state.with_declaration(index, dodged=True).with_unit(evolve(unit, uses=unit.uses - 1))

    def move_on(self, state: State, log: Log) -> State:
        if state.whose_turn():
            return state.next_one()
        for rule in rules_in_play(state):
            state = rule.before_physical(state)
        return state.on_to(Step.PHYSICAL)
