"""What a computer player is, and what a rulebook's set of them holds."""

from collections.abc import Callable, Mapping
from typing import Generic

from attrs import field, frozen

from game.ai.advice import Adviser
from game.engine.rng import Rng
from game.engine.rulebook import Choice, Plan, State

# A player sees the position and the choice, and has a random stream of its own: never the match or its seed.
Player = Callable[[State, Choice, Rng], Plan]


@frozen
class RulebookAi(Generic[State]):
    # Weakest first, with `normal` and `hard` among them.
    players: Mapping[str, Player[State]]
    adviser: Adviser[State]
    # Players with a name and a style.
    rivals: Mapping[str, Player[State]] = field(factory=dict)


def random_player(state: object, choice: Choice, rng: Rng) -> Plan:
    return (rng.pick(choice.options),)
