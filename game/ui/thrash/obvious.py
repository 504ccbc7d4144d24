"""Thrash's choices that are not worth stopping a person for, and their answers."""

from game.engine.rulebook import Choice, Move
from game.rules.thrash.attacks import reactions
from game.rules.thrash.moves import REACTIONS
from game.rules.thrash.odds import odds_now
from game.rules.thrash.state import Reaction, State, Step

# The least that a reaction must save to be worth its cost: health on average, or chance of a knock-out.
_HEALTH, _KNOCK_OUT = 0.5, 0.005


def obvious(state: State, choice: Choice) -> Move | None:
    if choice.step != Step.REACT or not state.attack:
        return None
    unit, taken = state.unit(state.attack.target), odds_now(state, Reaction.NONE)
    entangles = state.actor.machine.weapons[state.attack.weapon].entangle
    worth_asking = any(
        taken.expected - odds.expected >= _HEALTH
        or taken.at_least(unit.health) - odds.at_least(unit.health) >= _KNOCK_OUT
        or (entangles and odds.chance < taken.chance)
        for odds in (odds_now(state, reaction) for reaction in reactions(unit, state.attack))
    )
    return None if worth_asking else REACTIONS[Reaction.NONE]
