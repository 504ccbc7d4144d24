"""Design files: those that ship with the game, the user's own, and any other."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path

import tomli_w

from game.bad_input import BadInput, either
from game.bundled import bundled
from game.engine.data import Data
from game.engine.form import Designs
from game.storage import sandbox
from game.storage.design_files import (
    EXAMPLES,
    designs_in,
    own_files,
    rulebook_of,
    rulebooks_with_designs,
    short_name,
)
from game.storage.design_files import workshop_of as workshop_of
from game.storage.design_reader import DesignReader
from game.storage.folders import profile_folder
from game.storage.recovery import RecoveryStore
from game.storage.replacing import os_errors, replace_file
from game.storage.tomlfile import read_toml
from game.storage.values import Given


def stock_designs(rulebook: str) -> dict[str, Data]:
    """By the word that `design =` takes. Designs in a folder below these can be named, but are not stock."""
    return dict(_stock(rulebook))


def example_designs(rulebook: str) -> dict[str, Data]:
    """They show what can be built. They can be picked, but are never dealt."""
    return dict(_stock(rulebook, EXAMPLES))


def sparring_partners(rulebook: str, design: Data, rules: Sequence[str] = ()) -> dict[str, Data]:
    """The stock that a design is tested against. One that can't meet the stock meets examples of its kind.

    If the rules let none of those in, it meets itself.
    """
    workshop = workshop_of(rulebook)
    league = workshop.league(design, rules)
    rivals = example_designs(rulebook) if league else stock_designs(rulebook)
    fit = {
        name: other
        for name, other in rivals.items()
        if workshop.league(other, rules) == league and not workshop.unfit(other, Data(), rules)
    }
    return fit or {"itself": design}


@cache
def _stock(*folders: str) -> dict[str, Data]:
    return {
        short_name(path): read_design(path)[1] for path in designs_in(bundled("assets", "designs", *folders))
    }


def own_designs(rulebook: str) -> dict[str, Data]:
    """By the file's name without its ending. Files that can't be read are left out."""
    found: dict[str, Data] = {}
    for path in own_files():
        with suppress(BadInput):
            found.setdefault(short_name(path), DesignReader().file(path, rulebook))
    return found


def read_design(path: Path) -> tuple[str, Data]:
    """The name of its rulebook, and the design, which may not be legal."""
    sandbox.check(path)
    table = Given(read_toml(path), str(path))
    if (rulebook := rulebook_of(table)) is None:
        cure = either(f'rulebook = "{name}"' for name in rulebooks_with_designs())
        raise table.refused(f'it has no "rulebook". Start a design with the line {cure}.')
    return rulebook, DesignReader().whole(Given(table.value, table.place, rulebook, (path,)))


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
    with os_errors(path, "the design can't be written", "Try another name or folder."):
        return replace_file(path, tomli_w.dumps(values), was_read=was_read)


def design_recovery(rulebook: str) -> RecoveryStore[Data]:
    folder = profile_folder() / "unsaved-designs" / rulebook
    return RecoveryStore(
        folder,
        ".toml",
        lambda path: read_design(path)[1],
        lambda path, design: write_design(path, rulebook, design),
    )
