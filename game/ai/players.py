"""What a computer player is, and which ones there are."""

from collections.abc import Callable, Mapping
from importlib import import_module
from types import ModuleType
from typing import Any

from game.engine.rng import Rng
from game.engine.rulebook import Choice, Plan

# A player sees the position and the choice, and has a random stream of its own: never the match or its seed.
Player = Callable[[Any, Choice, Rng], Plan]


def random_player(state: object, choice: Choice, rng: Rng) -> Plan:
    return (rng.pick(choice.options),)


def module_of(rulebook: str) -> ModuleType:
    """It has `PLAYERS`, weakest first, and an `ADVISER`."""
    return import_module(f"game.ai.{rulebook}")


def players_of(rulebook: str) -> Mapping[str, Player]:
    return {"random": random_player, **module_of(rulebook).PLAYERS}
