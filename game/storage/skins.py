"""Finding skin files, and laying each over the one that it is like."""

from collections.abc import Callable, Mapping
from contextlib import nullcontext
from pathlib import Path
from typing import Any, NamedTuple

from game.bad_input import BadInput, errors_in
from game.bundled import bundled
from game.storage import sandbox
from game.storage.folders import home, resolved
from game.storage.resolver import Resolver
from game.storage.shipped_skins import DEFAULT_SKIN, Data, part_names, shipped, skin_files_in


class Layer(NamedTuple):
    """What one skin changes. `book` gives its cards and sentences for a rulebook."""

    look: Data
    book: Callable[[str], Data]


def skins_folder() -> Path:
    return home() / "skins"


def _shipped() -> dict[str, Path]:
    return skin_files_in(bundled("assets", "skins"))


def skin_names() -> list[str]:
    return list(_shipped() | skin_files_in(skins_folder()))


def layers(name: str, seen: tuple[Path, ...] = ()) -> list[Layer]:
    """From the default skin to this one. `seen` has the files that are like it."""
    with errors_in(f'{seen[-1]}, "like"') if seen else nullcontext():
        path = _find(name, seen)
    if path in _shipped().values():
        below = [] if path.stem == DEFAULT_SKIN else layers(DEFAULT_SKIN)
        return [*below, Layer(shipped(path.stem), lambda rulebook: shipped(path.stem, rulebook))]
    from game.storage.skin_schema import read_book, read_look

    like, look, books = read_look(path)
    below = layers(like, (*seen, path))
    # Read now, so that a mistake in one can't stop a game later.
    for rulebook, file in skin_files_in(path.with_suffix("")).items():
        if rulebook in part_names():
            books[rulebook] = merged(books.get(rulebook, {}), read_book(file, rulebook))
    return [*below, Layer(look, lambda rulebook: books.get(rulebook, {}))]


def _find(name: str, seen: tuple[Path, ...]) -> Path:
    """A user's skin comes before a shipped one of the same name, which it can be like."""
    if name == DEFAULT_SKIN:
        return _shipped()[name]
    named = [
        path
        for files in (
            skin_files_in(seen[-1].parent) if seen else {},
            skin_files_in(skins_folder()),
            _shipped(),
        )
        for stem, path in files.items()
        if name.strip().casefold() in (stem.casefold(), path.name.casefold())
    ]
    resolver = Resolver("skin", name, seen[-1] if seen else None)
    found = resolver.find(before=[path for path in named if path not in seen], after=named)
    if found and resolved(found) in map(resolved, seen):
        raise BadInput(f'these skins are like each other in a ring. Write like = "{DEFAULT_SKIN}".')
    if found:
        return found
    # In a browser, a link that leads out of the game's folders is not listed.
    sandbox.check(skins_folder() / f"{name}.toml")
    cure = f"Your own skins go in {skins_folder()}."
    return resolver.missing(skin_names(), cure, dotted_names=not name.lower().endswith(".toml"))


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
