"""Finding skin files, and laying each over the one that it is like."""

import tomllib
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from game.bad_input import BadInput, safe_line, suggest
from game.bundled import bundled
from game.storage.folders import home

DEFAULT_SKIN = "mecha"
Data = dict[str, Any]


class Layer(NamedTuple):
    """What one skin changes. `book` gives its cards and sentences for a rulebook."""

    look: Data
    book: Callable[[str], Data]


def skins_folder() -> Path:
    return home() / "skins"


def _files_in(folder: Path) -> dict[str, Path]:
    with suppress(OSError):
        files = sorted(path for path in folder.iterdir() if path.suffix.lower() == ".toml")
        return {
            path.stem: path for path in files if path.stem.isprintable() and not path.name.startswith(".")
        }
    return {}


def _shipped() -> dict[str, Path]:
    return _files_in(bundled("assets", "skins"))


def skin_names() -> list[str]:
    return list(_shipped() | _files_in(skins_folder()))


def rulebooks() -> list[str]:
    """Those that have cards and sentences to change."""
    return list(_files_in(bundled("assets", "skins", DEFAULT_SKIN)))


@cache
def shipped(*parts: str) -> Data:
    """A skin, or its part for a rulebook. The tests check these, so the game needn't."""
    path = bundled("assets", "skins", *parts).with_suffix(".toml")
    return tomllib.loads(path.read_text(encoding="utf-8")) if path.is_file() else {}


def layers(name: str, seen: tuple[Path, ...] = ()) -> list[Layer]:
    """From the default skin to this one. `seen` has the files that are like it."""
    path = _find(name, seen)
    if path in _shipped().values():
        below = [] if path.stem == DEFAULT_SKIN else layers(DEFAULT_SKIN)
        return [*below, Layer(shipped(path.stem), lambda rulebook: shipped(path.stem, rulebook))]
    from game.storage.skin_reading import read_book, read_look

    like, look, books = read_look(path)
    below = layers(like, (*seen, path))
    # Read now, so that a mistake in one can't stop a game later.
    for rulebook, file in _files_in(path.with_suffix("")).items():
        if rulebook in rulebooks():
            books[rulebook] = merged(books.get(rulebook, {}), read_book(file, rulebook))
    return [*below, Layer(look, lambda rulebook: books.get(rulebook, {}))]


def _find(name: str, seen: tuple[Path, ...]) -> Path:
    """A user's skin comes before a shipped one of the same name, which it can be like."""
    beside = _files_in(seen[-1].parent) if seen else {}
    found = [
        path
        for files in (beside, _files_in(skins_folder()), _shipped())
        for stem, path in files.items()
        if name.strip().casefold() in (stem.casefold(), path.name.casefold())
    ]
    if name == DEFAULT_SKIN:
        return _shipped()[name]
    if fresh := [path for path in found if path not in seen]:
        return fresh[0]
    if not seen and name.lower().endswith(".toml"):
        return Path(name)
    place = f'{seen[-1]}, "like": ' if seen else ""
    if found:
        raise BadInput(f'{place}these skins are like each other in a ring. Write like = "{DEFAULT_SKIN}".')
    raise BadInput(
        f'{place}{"t" if seen else "T"}here is no skin "{safe_line(name, 40)}". '
        f"{suggest(name, skin_names())} Your own skins go in {skins_folder()}."
    )


def merged(below: Mapping[str, Any], above: Mapping[str, Any]) -> Data:
    """Tables are merged key by key, and `[[sides]]` side by side."""
    both = dict(below)
    for key, value in above.items():
        under = both.get(key)
        if isinstance(value, dict) and isinstance(under, dict):
            value = merged(under, value)
        elif key == "sides" and isinstance(under, list):
            value = [*map(merged, under, value), *under[len(value) :]]
        both[key] = value
    return both
