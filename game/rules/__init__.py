"""The rulebooks. Each is loaded when it is first played."""

from importlib import import_module
from typing import Any, cast

from game.engine.rulebook import Rulebook

RULEBOOKS = {
    "bolly": "game.rules.bolly.rulebook",
    "risus": "game.rules.risus.rulebook",
    "thrash": "game.rules.thrash.rulebook",
    "giants": "game.rules.giants.rulebook",
}
DEFAULT_RULEBOOK = "bolly"


def rulebook_named(name: str) -> Rulebook[Any]:
    return cast(Rulebook[Any], import_module(RULEBOOKS[name]).RULEBOOK)
