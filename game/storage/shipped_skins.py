"""The skins that ship with the game. The default one is the pattern for a user's."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any

from game.bundled import bundled
from game.rules import RULEBOOKS
from game.storage.resolver import files_in

DEFAULT_SKIN = "mecha"
Data = dict[str, Any]


def skin_files_in(folder: Path) -> dict[str, Path]:
    files = files_in(folder, lambda path: path.suffix.lower() == ".toml" and path.stem.isprintable())
    return {path.stem: path for path in files}


def part_names() -> list[str]:
    """The files in a skin's folder: one for each rulebook, and those of pictures."""
    return list(skin_files_in(bundled("assets", "skins", DEFAULT_SKIN)))


def rulebooks() -> list[str]:
    """Those that have cards and sentences to change."""
    return [name for name in part_names() if name in RULEBOOKS]


@cache
def shipped(*parts: str) -> Data:
    """A skin, or its part for a rulebook. The tests check these, so the game needn't."""
    path = bundled("assets", "skins", *parts).with_suffix(".toml")
    return tomllib.loads(path.read_text(encoding="utf-8")) if path.is_file() else {}
