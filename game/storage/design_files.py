"""Where design files are, and which rulebook each is for."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain
from pathlib import Path

from game.bad_input import BadInput, either
from game.bundled import bundled
from game.engine.design import Workshop
from game.rules import RULEBOOKS, rulebook_named
from game.storage.folders import designs_folder
from game.storage.resolver import Resolver, files_in
from game.storage.tomlfile import read_toml
from game.storage.values import Given, meaning

# Notepad makes `flea.toml.txt` of `flea.toml`.
_ENDING = re.compile(r"\.toml(\.txt)?$", re.I)
EXAMPLES = "examples"


def short_name(path: Path) -> str:
    return _ENDING.sub("", path.name)


def designs_in(folder: Path) -> list[Path]:
    files = files_in(folder, lambda path: _ENDING.search(path.name))
    return sorted(files, key=lambda path: (short_name(path).casefold(), path.name))


def own_files() -> list[Path]:
    return designs_in(designs_folder())


def design_file(wanted: str, rulebook: str | None, beside: Path | None = None) -> Path:
    """A file; or else, by name, a shipped design, one in the same folder, or one of the user's."""
    resolver = Resolver("design", wanted, beside)
    if found := resolver.find():
        return found
    folder, name = resolver.portable.parent, short_name(resolver.portable)
    bare = folder == resolver.folder
    shipped = sorted(bundled("assets", "designs", rulebook or "").rglob("*.toml")) if bare else []
    own = own_files() if bare else []
    # An example never hides a file of the user's.
    stock = [file for file in shipped if name == resolver.portable.name and file.parent.name != EXAMPLES]
    named = chain(
        (file for file in (*stock, *designs_in(folder), *own, *shipped) if meaning(name, [short_name(file)])),
        (file for file, called in _names_inside(own, rulebook) if meaning(wanted, [called])),
    )
    return resolver.find(after=named) or resolver.missing(
        [*map(short_name, shipped), *(short_name(file) for file, _ in _names_inside(own[:20], rulebook))]
    )


def _names_inside(files: list[Path], rulebook: str | None) -> Iterator[tuple[Path, str]]:
    for file in files:
        with suppress(BadInput):
            keys = read_toml(file)
            if rulebook in (None, rulebook_of(Given(keys))):
                yield file, str(keys.get("name", ""))


def rulebook_of(table: Given) -> str | None:
    if given := table.key("rulebook"):
        workshop_of(name := given.word(RULEBOOKS, "rulebook"), given.place)
        return name
    return None


def rulebooks_with_designs() -> list[str]:
    return [name for name in RULEBOOKS if rulebook_named(name).workshop]


def workshop_of(rulebook: str, place: str = "--rulebook") -> Workshop:
    workshop = rulebook_named(rulebook).workshop
    if workshop is None:
        raise BadInput(
            f"{place}: {rulebook} has no designs. Use the rulebook {either(rulebooks_with_designs())}."
        )
    return workshop
