"""Checking the values that a user gave, in a file or as options."""

import re
import unicodedata
from collections.abc import Collection, Iterable

from attrs import frozen

from game.bad_input import BadInput, safe_line, suggest
from game.engine.setup import LONGEST_NAME


@frozen
class Given:
    """A value, and where it came from: `duel.toml, unit 2, "at"`, or `--sides`."""

    value: object
    place: str

    @property
    def is_option(self) -> bool:
        return self.place.startswith("--")

    def refused(self, why: str) -> BadInput:
        return BadInput(f"{self.place}: {why}")

    def not_a(self, wanted: str) -> BadInput:
        return self.refused(f"{_shown(self.value)} won't do. Give {wanted}.")

    def text(self, wanted: str = "some words in quotes") -> str:
        if not isinstance(self.value, str):
            raise self.not_a(wanted)
        return self.value.strip()

    def number(self, least: int, most: int) -> int:
        number = whole_number(self.value)
        if number is None or not least <= number <= most:
            raise self.not_a(f"a whole number from {least} to {most}")
        return number

    def word(self, known: Collection[str], kind: str) -> str:
        """The known word that was meant."""
        typed = self.text(f'a {kind} in quotes, such as "{next(iter(known), "")}"')
        if meant := meaning(typed, known):
            return meant
        cure = suggest(typed, known) if known else "There are none to choose from, so leave it out."
        raise self.refused(f'there is no {kind} "{safe_line(typed, 40)}". {cure}')

    def choice(self, known: Collection[str], kind: str) -> str:
        """As `word`, where a word may be a number, which needs no quotes."""
        number = whole_number(self.value)
        return (self if number is None else Given(str(number), self.place)).word(known, kind)

    def items(self, example: str) -> list["Given"]:
        """A list, or words with commas between them."""
        if isinstance(self.value, str):
            return [Given(word, self.place) for word in self.value.split(",") if word.strip()]
        if not isinstance(self.value, list):
            raise self.not_a(f"a list, such as {example}")
        return [Given(item, self.place) for item in self.value]

    def key(self, key: str) -> "Given | None":
        """One key of a table, when it decides what the others may be."""
        typed = self.value.items() if isinstance(self.value, dict) else ()
        return next(
            (Given(value, f'{self.place}, "{key}"') for name, value in typed if meaning(name, [key])), None
        )

    def table(self, keys: Collection[str]) -> dict[str, "Given"]:
        if not isinstance(self.value, dict):
            raise self.not_a("lines of key = value")
        table = {}
        for typed, value in self.value.items():
            key = Given(typed, self.place).word(keys, "key")
            if key in table:
                raise self.refused(f'"{key}" is given twice. Keep one.')
            table[key] = Given(value, f'{self.place}, "{key}"')
        return table


def read_name(name: Given) -> str:
    text = safe_line(name.text("a name in quotes"), 10 * LONGEST_NAME)
    if len(text) > LONGEST_NAME:
        raise name.refused(f"the name is too long. The most is {LONGEST_NAME} letters.")
    return text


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
