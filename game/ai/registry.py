"""Each rulebook's computer players, loaded when they are first asked for."""

from collections.abc import Callable, Mapping
from typing import Any

from game.ai.advice import Adviser
from game.ai.players import Player, RulebookAi, random_player


def _bolly() -> RulebookAi[Any]:
    from game.ai.bolly import AI

    return AI


def _risus() -> RulebookAi[Any]:
    from game.ai.risus import AI

    return AI


def _thrash() -> RulebookAi[Any]:
    from game.ai.thrash import AI

    return AI


def _giants() -> RulebookAi[Any]:
    from game.ai.giants import AI

    return AI


AIS: Mapping[str, Callable[[], RulebookAi[Any]]] = {
    "bolly": _bolly,
    "risus": _risus,
    "thrash": _thrash,
    "giants": _giants,
}


def levels_of(rulebook: str) -> Mapping[str, Player]:
    """From `random` to `hard`."""
    return {"random": random_player, **AIS[rulebook]().players}


def players_of(rulebook: str) -> Mapping[str, Player]:
    """The levels, and then any rivals."""
    return {**levels_of(rulebook), **AIS[rulebook]().rivals}


def adviser_of(rulebook: str) -> Adviser:
    return AIS[rulebook]().adviser
