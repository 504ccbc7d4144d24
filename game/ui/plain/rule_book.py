"""The rule book, read out. Its advice about the full screen is left out."""

import re

from game.rules import rulebook_named
from game.ui.page import Entry
from game.ui.plain.console import Console, Option
from game.ui.registry import presenter_for
from game.ui.skin import Skin

_THE_MAP = (
    "The map",
    "It is made of six-sided spaces called hexes. C4 is the hex in column C, row 4. The six ways "
    "out of a hex are north, north-east, south-east, south, south-west and north-west.",
)


def chapters(rulebook: str, skin: Skin) -> dict[str, list[Entry]]:
    found = {page.title: list(page.entries) for page in presenter_for(rulebook, skin).help()}
    if rulebook_named(rulebook).needs_map:
        next(iter(found.values())).insert(1, _THE_MAP)
    return found


def read_rules(console: Console, rulebook: str) -> None:
    options = [Option(title, entries) for title, entries in chapters(rulebook, console.skin).items()]
    for word, text in console.choose("Which rules?", [*options, Option("Back", [])]):
        # The sign that stands for a thing on the full screen means nothing here.
        name = re.sub(r"^\W+", "", word)
        if text:
            console.tell(f"{name}: {text}" if name else text)
