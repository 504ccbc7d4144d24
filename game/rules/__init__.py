"""The rulebooks. Each is loaded when it is first played."""

from importlib import import_module
from typing import TYPE_CHECKING, Any, cast

if TYPE_CHECKING:
    # The title screen needs only the names, and the engine is slow to import.
    from game.engine.rulebook import Rulebook

# The only list of them. Each name is a folder here and under `ai` and `ui`, and may be one under `campaign`.
RULEBOOKS = ("bolly", "risus", "thrash", "giants")
DEFAULT_RULEBOOK = RULEBOOKS[0]


def rulebook_named(name: str) -> "Rulebook[Any]":
    """`name` is one of `RULEBOOKS`."""
    return cast("Rulebook[Any]", import_module(f"game.rules.{name}.rulebook").RULEBOOK)
