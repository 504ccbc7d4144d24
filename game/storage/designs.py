"""Design files: those that ship with the game, the user's own, and any other."""

import os
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import tomli_w

from game.bad_input import BadInput, either, safe_line, suggest
from game.bundled import bundled
from game.engine.data import Data
from game.engine.design import Workshop
from game.engine.form import Designs
from game.rules import RULEBOOKS, rulebook_named
from game.storage import sandbox
from game.storage.folders import designs_folder
from game.storage.forms import FormReader, keys_of
from game.storage.keeping import replace_file
from game.storage.tomlfile import read_toml
from game.storage.values import Given, meaning

# Notepad makes `flea.toml.txt` of `flea.toml`.
_ENDING = re.compile(r"\.toml(\.txt)?$", re.I)
_EXAMPLES = "examples"
_DEEPEST = 8
_MOST_INSIDE = 100


def stock_designs(rulebook: str) -> dict[str, Data]:
    """By the word that `design =` takes. Designs in a folder below these can be named, but are not stock."""
    return dict(_stock(rulebook))


def example_designs(rulebook: str) -> dict[str, Data]:
    """They show what can be built. They can be picked, but are never dealt."""
    return dict(_stock(rulebook, _EXAMPLES))


def sparring_partners(rulebook: str, design: Data, rules: Sequence[str] = ()) -> dict[str, Data]:
    """The stock that a design is tested against. One that can't meet the stock meets examples of its kind."""
    workshop = workshop_of(rulebook)
    league = workshop.league(design)
    rivals = example_designs(rulebook) if league else stock_designs(rulebook)
    return {
        name: other
        for name, other in rivals.items()
        if workshop.league(other) == league and not workshop.unfit(other, Data(), rules)
    }


@cache
def _stock(*folders: str) -> dict[str, Data]:
    return {short_name(path): read_design(path)[1] for path in _files(bundled("assets", "designs", *folders))}


def own_designs(rulebook: str) -> dict[str, Data]:
    """By the file's name without its ending. Files that can't be read are left out."""
    found: dict[str, Data] = {}
    for path in own_files():
        with suppress(BadInput):
            found.setdefault(short_name(path), _Reading(rulebook).file(path))
    return found


def own_files() -> list[Path]:
    return _files(designs_folder())


def short_name(path: Path) -> str:
    return _ENDING.sub("", path.name)


def read_design(path: Path) -> tuple[str, Data]:
    """The name of its rulebook, and the design, which may not be legal."""
    sandbox.check(path)
    table = Given(read_toml(path), str(path))
    if (rulebook := _rulebook_of(table)) is None:
        cure = either(f'rulebook = "{name}"' for name in rulebooks_with_designs())
        raise table.refused(f'it has no "rulebook". Start a design with the line {cure}.')
    return rulebook, _Reading(rulebook).table(table, (path,))


def find_design(name_or_file: str, rulebook: str, beside: Path | None = None) -> Data:
    """`beside` is the folder that a path starts from, or a file in it; by default, the current folder."""
    return _Reading(rulebook).file(design_file(name_or_file, rulebook, beside))


def given_design(given: Given, rulebook: str, file: Path | None) -> Data:
    """A design that a file or an option names, or spells out as a table."""
    return _Reading(rulebook).inner(given, (file,) if file else ())


def stored_reader(rulebook: str) -> FormReader:
    """For designs that are held whole, as in a save. It opens no file."""
    return _Reading(rulebook, stored=True).reader(())


def write_design(path: Path, rulebook: str, design: Data, was_read: bool = True) -> Path | None:
    """As `replace_file`. A design within it is named if it is stock, and else written out whole."""
    sandbox.check(path, writing=True)
    values = {"rulebook": rulebook, **design.thawed()}
    names = {other: name for name, other in _stock(rulebook).items()}
    for field in workshop_of(rulebook).form:
        if isinstance(field, Designs) and field.key in design:
            inner = design[field.key] if field.many else [design[field.key]]
            written = [names.get(part) or part.thawed() for part in inner]
            values[field.key] = written if field.many else written[0]
    try:
        return replace_file(path, tomli_w.dumps(values), was_read=was_read)
    except (OSError, ValueError) as fault:
        why = getattr(fault, "strerror", None) or fault
        raise BadInput(f"{path}: the design can't be written ({why}). Try another name or folder.") from None


def rulebooks_with_designs() -> list[str]:
    return [name for name in RULEBOOKS if rulebook_named(name).workshop]


def workshop_of(rulebook: str, place: str = "--rulebook") -> Workshop:
    workshop = rulebook_named(rulebook).workshop
    if workshop is None:
        raise BadInput(
            f"{place}: {rulebook} has no designs. Use the rulebook {either(rulebooks_with_designs())}."
        )
    return workshop


def design_file(wanted: str, rulebook: str | None, beside: Path | None = None) -> Path:
    """A file; or else, by name, a shipped design, one in the same folder, or one of the user's."""
    # Unlike pathlib's, these functions don't raise on a name that no file could have.
    folder = Path() if beside is None else beside if os.path.isdir(beside) else beside.parent  # noqa: PTH112
    path = folder / os.path.expanduser(wanted)  # noqa: PTH111
    # A file written on Windows has backslashes, and may be loose about letter case.
    portable = folder / wanted.strip().replace("\\", "/")
    for file in (path, portable):
        if sandbox.may_read(file) and os.path.isfile(file):  # noqa: PTH113
            return file
    bare = portable.parent == folder
    shipped = sorted(bundled("assets", "designs", rulebook or "").rglob("*.toml")) if bare else []
    near, own = _files(portable.parent), own_files() if bare else []
    name = short_name(portable)
    # An example never hides a file of the user's.
    first = [file for file in shipped if name == portable.name and file.parent.name != _EXAMPLES]
    for file in (*first, *near, *own, *shipped):
        if meaning(name, [short_name(file)]):
            return file
    for file, called in _names_inside(own, rulebook):
        if meaning(wanted, [called]):
            return file
    sandbox.check(path)
    if wanted.strip() and (os.path.exists(path) or path.suffix or not bare):  # noqa: PTH110
        # The reader says what is wrong with it.
        return path
    names = [*map(short_name, shipped), *(short_name(file) for file, _ in _names_inside(own[:20], rulebook))]
    cure = (
        f"{suggest(wanted, names)} The path of a design file works too." if names else "Give a design file."
    )
    raise BadInput(f'There is no design "{safe_line(wanted, 40)}". {cure}')


def _names_inside(files: list[Path], rulebook: str | None) -> Iterator[tuple[Path, str]]:
    for file in files:
        with suppress(BadInput):
            keys = read_toml(file)
            if rulebook in (None, _rulebook_of(Given(keys, ""))):
                yield file, str(keys.get("name", ""))


def _files(folder: Path) -> list[Path]:
    with suppress(OSError, ValueError):
        inside = filter(sandbox.may_read, folder.iterdir()) if sandbox.may_read(folder) else ()
        found = (path for path in inside if _ENDING.search(path.name) and not path.name.startswith("."))
        return sorted(found, key=lambda path: (short_name(path).casefold(), path.name))
    return []


def _rulebook_of(table: Given) -> str | None:
    given = table.key("rulebook")
    if given is None:
        return None
    workshop_of(name := given.word(RULEBOOKS, "rulebook"), given.place)
    return name


class _Reading:
    """One design and all those within it. A `chain` is the files that led here, with None for a table."""

    def __init__(self, rulebook: str, stored: bool = False) -> None:
        self._rulebook, self._stored = rulebook, stored
        self._form = workshop_of(rulebook).form
        self._read = 0

    def reader(self, chain: tuple[Path | None, ...]) -> FormReader:
        return FormReader(lambda given: self.inner(given, chain), self._stored)

    def file(self, path: Path, chain: tuple[Path | None, ...] = ()) -> Data:
        sandbox.check(path)
        keys: dict[str, Any] = read_toml(path)
        if any(file and os.path.realpath(file) == os.path.realpath(path) for file in chain):
            raise BadInput(f"{path} would be a part of itself. Name another design.")
        return self.table(Given(keys, str(path)), (*chain, path))

    def table(self, table: Given, chain: tuple[Path | None, ...]) -> Data:
        if (other := _rulebook_of(table)) not in (None, self._rulebook):
            raise table.refused(f"this design is for {other}. Use one for {self._rulebook}.")
        return self.reader(chain).fields(table, table.table(["rulebook", *keys_of(self._form)]), self._form)

    def inner(self, given: Given, chain: tuple[Path | None, ...]) -> Data:
        self._read += 1
        if len(chain) > _DEEPEST or (self._read > _MOST_INSIDE and not self._stored):
            raise given.refused(
                f"there are too many designs inside each other. The most is {_MOST_INSIDE}, {_DEEPEST} deep."
            )
        if isinstance(given.value, dict) or self._stored:
            return self.table(given, (*chain, None))
        name = given.text("the name of a design, or its file, in quotes")
        try:
            beside = next(filter(None, reversed(chain)), None)
            return self.file(design_file(name, self._rulebook, beside), chain)
        except BadInput as fault:
            raise given.refused(str(fault)) from None
