"""What the options of a choice would do, as the rulebook tells it."""

from typing import NamedTuple

from game.engine.rulebook import PASS, Move
from game.rules.bolly.attacks import attack_named, open_attacks
from game.rules.bolly.cards import Attack
from game.rules.bolly.movement import TURNS
from game.rules.bolly.odds import Odds
from game.rules.bolly.state import State, Stride, Unit
from game.rules.bolly.steps.fighting import odds_of


class Blow(NamedTuple):
    attack: Attack
    target: Unit
    odds: Odds


def react_strides(unit: Unit) -> dict[Move, Stride]:
    """Staying comes first, so that it wins a tie."""
    ways = {PASS: 0, **TURNS}
    return {move: unit.stride._replace(facing=unit.facing.turned(way)) for move, way in ways.items()}


def target_moves(state: State, unit: Unit) -> dict[Move, Blow]:
    blows = (Blow(*found) for found in open_attacks(state, unit))
    return {Move(blow.attack.name, blow.target.letter): blow for blow in blows}


def declared_attacks(state: State, target: Unit) -> dict[str, Blow]:
    """The attacks on a unit that have been declared and not dodged, by the attacker's letter."""
    return {
        declaration.unit: Blow(
            attack_named(state, state.unit(declaration.unit), declaration.card), target, odds
        )
        for declaration in state.declared
        if declaration.target == target.letter
        and not declaration.dodged
        and (odds := odds_of(state, declaration))
    }
