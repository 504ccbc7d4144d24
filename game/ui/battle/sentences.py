"""Fills in a skin's sentence for an event, in any rulebook."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from game.bad_input import either
from game.engine.rulebook import Event
from game.engine.setup import Setup
from game.hexes.coords import letters
from game.ui.skin import Skin

# How to word some of a sentence's placeholders. Only those that the sentence has are called.
Wording = Mapping[str, Callable[[Any], object]]


class Sentence(NamedTuple):
    """`words` is empty for an event that needs no telling."""

    words: str
    # Whether it goes on the end of the one before. The skin starts such a sentence with `+`.
    carries_on: bool


def how_often(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count} times")


def joined(line: str, words: str) -> str:
    """Words that carry on a line. If they begin with `...`, they carry on its last sentence too."""
    if line and words.startswith("..."):
        return f"{line.rstrip('.!')} {words.removeprefix('...')}"
    return f"{line} {words}"


class _Placeholders:
    def __init__(self, skin: Skin, setup: Setup, event: Event, wording: Wording) -> None:
        self._skin, self._setup, self._event, self._wording = skin, setup, event, wording

    def __getitem__(self, key: str) -> object:
        if key in self._wording:
            return self._wording[key](self._event)
        skin, setup, fact = self._skin, self._setup, getattr(self._event, key)
        match key:
            case "unit" | "target" | "by" | "mecha" | "carrier" | "head" | "pod":
                return fact and skin.unit_name(setup, fact)
            case "targets" | "foes" | "parts" | "helpers":
                return fact and either([skin.unit_name(setup, letter) for letter in fact], "and")
            case "side":
                return skin.side_name(setup, fact)
            case "terrain":
                return skin.terrain[fact].name
        return fact


def event_sentence(
    skin: Skin, setup: Setup, event: Event, kind: str, wording: Wording, again: bool = False
) -> Sentence:
    """`kind` is the skin's name for it, and `again` is true if the last thing told was of the same kind.

    A placeholder is the event's field of that name, unless `wording` has a function of the event for it.
    """
    template = (again and skin.events.get(f"{kind}-again")) or skin.events.get(kind, "")
    words = template.removeprefix("+").format_map(_Placeholders(skin, setup, event, wording))
    return Sentence(words, template.startswith("+"))


def entrances(skin: Skin, setup: Setup) -> list[str]:
    """The lines of the bosses that are there from the start."""
    lines = (
        (letters(number), skin.events.get(f"arrived-{placed.critter}"))
        for number, placed in enumerate(setup.units, 1)
        if placed.arrives <= 1
    )
    return [line.format(unit=skin.unit_name(setup, letter)) for letter, line in lines if line]
