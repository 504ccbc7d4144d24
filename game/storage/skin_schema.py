"""Checking a user's skin. The default skin is the schema: it shows every key, size and `{place}`."""

import re
import unicodedata
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from game.bad_input import either, safe_line
from game.storage.shipped_skins import DEFAULT_SKIN, Data, part_names, rulebooks, shipped
from game.storage.tomlfile import read_toml
from game.storage.values import Given

VERSION = 1
_PLACE = re.compile(r"\{[^{}]*\}")
_COLOUR = re.compile(r"#?([0-9a-f]{3}|[0-9a-f]{6})")
_LONGEST = {"title": 12, "tagline": 60, "name": 16, "names": 16, "pilot": 20, "glyph": 2, "mark": 1}
_LONGEST_SENTENCE = 160
_MOST_WORDS = 1000
# Pictures that are laid on others, and so may be of any size.
_ANY_SIZE = ("sprite", "icon", "marks", "fumes", "signs")


def read_look(path: Path) -> tuple[str, Data, dict[str, Data]]:
    """The skin that it is like, what it changes, and what it changes for each rulebook."""
    model, file = shipped(DEFAULT_SKIN), Given(read_toml(path), str(path))
    if (version := file.key("version")) and version.number(1, 999) > VERSION:
        raise file.refused("this skin is for a newer hexmecha. Update the game to use it.")
    if part := next(filter(file.key, ("cards", "events", "reasons")), None):
        raise file.refused(f'"{part}" belong to a rulebook. Write [{rulebooks()[0]}.{part}] for [{part}].')
    keys = file.table([*model, "like", *part_names()])
    like = keys.pop("like").text('a skin, such as "ponies"') if "like" in keys else DEFAULT_SKIN
    keys.pop("version", None)
    books = {
        rulebook: _checked(keys.pop(rulebook), shipped(DEFAULT_SKIN, rulebook))
        for rulebook in part_names()
        if rulebook in keys
    }
    return like, {key: _checked(given, model[key], key) for key, given in keys.items()}, books


def read_book(path: Path, rulebook: str) -> Any:
    return _checked(Given(read_toml(path), str(path)), shipped(DEFAULT_SKIN, rulebook))


def _checked(given: Given, model: Any, key: str = "", own_paints: Sequence[str] = ()) -> Any:
    """`own_paints` are the letters that a file of pictures adds to the skin's."""
    if key == "words":
        return _words(given)
    if key in ("paints", "colours"):
        return _paints(given, model)
    if isinstance(model, dict):
        paints = [*own_paints, *model.get("paints", ())]
        return {
            name: _checked(other, model[name], name, paints) for name, other in given.table(model).items()
        }
    if key == "sides":
        if not isinstance(given.value, list) or len(given.value) > len(model):
            raise given.refused(f"start each side with a [[sides]] line. There are {len(model)} at most.")
        return list(map(_checked, given, model))
    if key == "names":
        if names := [_text(name, "a name", key) for name in given.listed('["Ada", "Bo"]')]:
            return names
        raise given.refused('there are no names. Give some, such as ["Ada", "Bo"].')
    if key == "mount":
        return given.word(shipped(DEFAULT_SKIN, "portraits")["mounts"], "mount")
    if isinstance(model, int):
        return given.number(-100, 100)
    if isinstance(model, list):
        return _drawing(given, model, key, own_paints)
    return _colour(given) if key in ("colour", "ink") else _text(given, model, key)


def _text(given: Given, model: str, key: str = "") -> str:
    most = _LONGEST.get(key, _LONGEST_SENTENCE)
    text = unicodedata.normalize("NFC", safe_line(given.text(), 10 * _LONGEST_SENTENCE))
    if len(text) > most:
        raise given.refused(f"this is too long. The most is {most} {'letters' if most > 1 else 'letter'}.")
    if not text and model:
        raise given.refused("this is empty. Write something, or leave the line out.")
    if key in ("glyph", "mark") and any(
        unicodedata.east_asian_width(char) in "WF" or unicodedata.category(char)[0] in "MC" for char in text
    ):
        raise given.not_a('a narrow sign, such as "*"')
    places = sorted(set(_PLACE.findall(model)))
    if stray := re.search(
        r"\{[^{}]*\}?|\}", _PLACE.sub(lambda found: "" if found[0] in places else found[0], text)
    ):
        cure = f"Use {either(places)}." if places else "Leave out the curly brackets."
        raise given.refused(f"the game can't fill in {safe_line(stray[0], 30)} here. {cure}")
    # The space that joins a clause to the one before.
    return " " * model.startswith(" ") + text


def _words(given: Given) -> dict[str, str]:
    entries = given.items('mecha = "dragon"')
    if len(entries) > _MOST_WORDS:
        raise given.refused(f"there are too many. The most is {_MOST_WORDS}.")
    return {_text(other.part(key), "a word").lower(): _text(other, "a word") for key, other in entries}


def _paints(given: Given, model: Data) -> dict[str, str]:
    entries = given.items(f'{next(iter(model))} = "#ff8800"')
    for letter, other in entries:
        if letter not in model:
            raise other.refused(f"there is no such paint here. Use {either(model)}.")
    return {letter: _colour(given) for letter, given in entries}


def _colour(given: Given) -> str:
    wanted = 'a colour in quotes, such as "#ff8800"'
    if not (found := _COLOUR.fullmatch(given.text(wanted).lower())):
        raise given.not_a(wanted)
    return "#" + "".join(digit * (6 // len(found[1])) for digit in found[1])


def _drawing(given: Given, model: list[str], key: str, own_paints: Sequence[str]) -> list[str]:
    """A list of rows, or rows on lines of their own."""
    rows = (
        given.value.split()
        if isinstance(given.value, str)
        else [row.text("rows of letters in quotes") for row in given.listed('["..W..", ".WWW."]')]
    )
    if key in _ANY_SIZE:
        model = rows or [""]
    elif len(rows) != len(model):
        raise given.refused(f"this picture has {len(rows)} rows. Give it {len(model)}.")
    default, wide = shipped(DEFAULT_SKIN), len(model[0])
    paints = [".", *default["paints"], *default["sides"][0]["colours"], *own_paints]
    for number, row in enumerate(rows, 1):
        if len(row) not in (wide, 2 * wide if key == "giant" else wide):
            raise given.refused(f"row {number} has {len(row)} letters. Give it {wide}, with dots for gaps.")
        if stray := next((letter for letter in row if letter not in paints), None):
            raise given.refused(f'row {number} has "{stray}", which is not a paint. Use {either(paints)}.')
    return rows
