"""A value that a user gave, in a file or as an option, and the forgiving ways to read it."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path

from attrs import frozen

from game.bad_input import BadInput, either, safe_line, suggest
from game.engine.setup import LONGEST_NAME
from game.hexes.coords import Facing, Hex, parse_hex
from game.rules import DEFAULT_RULEBOOK

_FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_COMPASS = {"north": "n", "south": "s", "east": "e", "west": "w"}


@frozen(eq=False, repr=False)
class Given:
    """`place` is where the value came from: `duel.toml, unit 2, "at"`, or `--sides`."""

    value: object
    place: str = ""
    rulebook: str = DEFAULT_RULEBOOK
    # The files that led here, with None for a design that is written inside another.
    files: tuple[Path | None, ...] = ()
    # The keys of the table that holds this value, and what to call the first heading below them.
    outer: Collection[str] = ()
    heading: str = "[heading]"

    @property
    def is_option(self) -> bool:
        return self.place.startswith("--")

    @property
    def file(self) -> Path | None:
        return next(filter(None, reversed(self.files)), None)

    def part(self, value: object, place: str = "", outer: Collection[str] = ()) -> "Given":
        """A value within this one."""
        if isinstance(value, Given):
            return value
        return Given(value, self.place + place, self.rulebook, self.files, outer)

    def refused(self, why: str) -> BadInput:
        return BadInput(f"{self.place}: {why}" if self.place else why)

    def not_a(self, wanted: str) -> BadInput:
        return self.refused(f"{_shown(self.value)} won't do. Give {wanted}.")

    def text(self, wanted: str = "some words in quotes") -> str:
        if not isinstance(self.value, str):
            raise self.not_a(wanted)
        return self.value.strip()

    def sentence(self) -> str:
        return " ".join(self.text().split())

    def name(self) -> str:
        text = safe_line(self.text("a name in quotes"), 10 * LONGEST_NAME)
        if len(text) > LONGEST_NAME:
            raise self.refused(f"the name is too long. The most is {LONGEST_NAME} letters.")
        return text

    def number(self, least: int = 0, most: int = 10**6) -> int:
        number = whole_number(self.value)
        if number is None or not least <= number <= most:
            raise self.not_a(f"a whole number from {least} to {most}")
        return number

    def flag(self) -> bool:
        if word := meaning(str(self.value)[:20], _FLAGS):
            return _FLAGS[word]
        raise self.not_a("true or false")

    def hex(self) -> Hex:
        match self.value:
            case str(name) if found := parse_hex(name):
                return found
            case [across, down]:
                column, row = whole_number(across), whole_number(down)
                if column is not None and row is not None:
                    return Hex(column, row)
        raise self.not_a('a column and a row, such as [3, 4] or "C4"')

    def facing(self) -> Facing:
        cure = either(Facing.__members__)
        typed = re.sub("|".join(_COMPASS), lambda way: _COMPASS[way[0]], self.text(cure).lower())
        if name := meaning(typed, Facing.__members__):
            return Facing[name]
        raise self.not_a(cure)

    def word(self, known: Collection[str], kind: str) -> str:
        """The known word that was meant."""
        typed = self.text(f'a {kind} in quotes, such as "{next(iter(known), "")}"')
        if meant := meaning(typed, known):
            return meant
        cure = suggest(typed, known) if known else "There are none to choose from, so leave it out."
        raise self.refused(f'there is no {kind} "{safe_line(typed, 40)}". {cure}')

    def choice(self, known: Collection[str], kind: str = "choice") -> str:
        """As `word`, where a word may be a number, which needs no quotes."""
        number = whole_number(self.value)
        return (self if number is None else self.part(str(number))).word(known, kind)

    def listed(self, example: str) -> list["Given"]:
        """A list, or words with commas between them. In a list of tables, each is numbered."""
        if isinstance(self.value, str):
            return [self.part(word) for word in self.value.split(",") if word.strip()]
        if not isinstance(self.value, list):
            raise self.not_a(f"a list, such as {example}")
        numbered = any(isinstance(item, dict) for item in self.value)
        return [
            self.part(item, f" {count}" * numbered, self.outer) for count, item in enumerate(self.value, 1)
        ]

    def __iter__(self) -> Iterator["Given"]:
        """This and `items` are how the converter reads a tuple and a mapping."""
        return iter(self.listed('["one", "two"]'))

    def items(self, example: str = "key = value") -> list[tuple[str, "Given"]]:
        """A table whose keys may be any words."""
        if not isinstance(self.value, dict):
            raise self.not_a(f"lines such as {example}")
        return [(key, self.part(value, f', "{safe_line(key, 40)}"')) for key, value in self.value.items()]

    def key(self, key: str) -> "Given | None":
        """One key of a table, when it decides what the others may be."""
        typed = self.value.items() if isinstance(self.value, dict) else ()
        return next((self.part(value, f', "{key}"') for name, value in typed if meaning(name, [key])), None)

    def table(self, keys: Collection[str]) -> dict[str, "Given"]:
        if not isinstance(self.value, dict):
            raise self.not_a("lines of key = value")
        table = {}
        for typed, value in self.value.items():
            key = typed if typed in keys else meaning(typed, keys)
            # TOML puts whatever follows a heading under that heading. A plural is more likely a slip.
            if not key and meaning(typed, self.outer) and not meaning(typed.strip()[:-1], keys):
                cure = f"Move it above the first {self.heading}."
                raise self.refused(f'"{safe_line(typed)}" does not go here. {cure}')
            key = key or self.part(typed).word(keys, "key")
            if key in table:
                raise self.refused(f'"{key}" is given twice. Keep one.')
            table[key] = self.part(value, f', "{key}"', keys)
        return table

    def lacks(self, key: str, example: str) -> BadInput:
        return self.refused(f'it has no "{key}". Add a line such as {example}.')


def whole_number(value: object) -> int | None:
    """With or without quotes round it."""
    if isinstance(value, str) and re.fullmatch("-?[0-9]{1,9}", value.strip()):
        return int(value)
    return value if type(value) is int and abs(value) < 10**9 else None


def meaning(typed: str, known: Iterable[str]) -> str | None:
    """Letter case, hyphens, spaces and the American `-or` make no difference."""
    wanted = _folded(typed)
    return next((word for word in known if _folded(word) == wanted), None)


def _folded(word: str) -> str:
    return re.sub(r"[\s_\-‐‑–—]", "", unicodedata.normalize("NFKC", word).casefold()).replace("our", "or")


def _shown(value: object) -> str:
    match value:
        case str():
            return f'"{safe_line(value, 40)}"'
        case bool():
            return str(value).lower()
        case int() if abs(value) > 10**12:
            return "so big a number"
        case list():
            return "this list"
        case dict():
            return "a table"
    return str(value)
