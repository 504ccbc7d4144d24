"""The rulebooks. Each is loaded when it is first played."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    # The title screen needs only the names, and the engine is slow to import.
    from game.engine.rulebook import Rulebook


def _bolly() -> "Rulebook[Any]":
    from game.rules.bolly.rulebook import RULEBOOK

    return RULEBOOK


def _risus() -> "Rulebook[Any]":
    from game.rules.risus.rulebook import RULEBOOK

    return RULEBOOK


def _thrash() -> "Rulebook[Any]":
    from game.rules.thrash.rulebook import RULEBOOK

    return RULEBOOK


def _giants() -> "Rulebook[Any]":
    from game.rules.giants.rulebook import RULEBOOK

    return RULEBOOK


RULEBOOKS: Mapping[str, Callable[[], "Rulebook[Any]"]] = {
    "bolly": _bolly,
    "risus": _risus,
    "thrash": _thrash,
    "giants": _giants,
}
DEFAULT_RULEBOOK = "bolly"


def rulebook_named(name: str) -> "Rulebook":
    return RULEBOOKS[name]()
