"""A skin: the colours, pictures, names and sentences in one of the files under `assets/skins`."""

import re
import tomllib
from collections.abc import Mapping
from functools import cache

import cattrs
from attrs import field, frozen

from game.bundled import bundled
from game.engine.setup import Setup
from game.hexes.board import Terrain
from game.hexes.coords import number_of
from game.ui.draw.canvas import Sprite
from game.ui.draw.colours import Colour
from game.ui.draw.scene import Body

Drawing = tuple[str, ...]


@frozen
class TerrainLook:
    name: str
    colour: Colour
    ink: Colour
    glyph: str


@frozen
class SideLook:
    name: str
    colours: Mapping[str, Colour]
    mark: str
    medium: Drawing
    large: Drawing
    giant: Drawing

    @property
    def main(self) -> Colour:
        return self.colours["M"]


@frozen
class CardLook:
    name: str
    text: str
    use: str = ""
    picture: Drawing = ()


@frozen(eq=False)
class Skin:
    title: str
    tagline: str
    pilot: str
    names: tuple[str, ...]
    paints: Mapping[str, Colour]
    terrain: Mapping[Terrain, TerrainLook]
    sides: tuple[SideLook, ...]
    bodies: Mapping[str, Drawing]
    pictures: Mapping[str, Drawing]
    cards: Mapping[str, CardLook]
    events: Mapping[str, str]
    reasons: Mapping[str, str]
    # What it calls the things that the game's own sentences speak of.
    words: Mapping[str, str] = field(factory=dict)

    def say(self, sentence: str) -> str:
        """One of the game's own sentences in this skin's words. `{places}` are left for users' text."""

        def swap(found: re.Match[str]) -> str:
            word = self.words.get(found[0].lower(), found[0])
            return word[:1].upper() + word[1:] if found[0][0].isupper() else word

        return re.sub(r"\{[^}]*\}|[A-Za-z]+(?:-[A-Za-z]+)*", swap, sentence) if self.words else sentence

    def side(self, number: int) -> SideLook:
        return self.sides[number - 1]

    def side_name(self, setup: Setup, number: int) -> str:
        return setup.side(number).name or self.side(number).name

    def unit_name(self, setup: Setup, letter: str) -> str:
        """Unless it was given one, a unit's name begins with its letter."""
        index = number_of(letter) - 1
        if index >= len(setup.units):
            return self.pilot.format(letter=letter)
        if setup.units[index].name:
            return setup.units[index].name
        lap, place = divmod(index, len(self.names))
        return f"{self.names[place]} {lap + 1}" if lap else self.names[place]

    def sprite(self, drawing: Drawing, side: int = 1) -> Sprite:
        paints = {**self.paints, **self.side(side).colours}
        return [[paints.get(letter) for letter in row] for row in drawing]

    def picture(self, name: str) -> Sprite:
        return self.sprite(self.pictures[name])

    def figure(self, side: int, size: str, body: Body = Body.MECHA) -> Sprite:
        """A side's unit: `medium`, `large` or, for a mecha, `giant`."""
        if body in (Body.PILOT, Body.RIDER):
            return self.sprite(self.pictures[f"pilot-{size}"], side)
        head = self.pictures[f"aerial-{size}"] if body is Body.REMOTE else getattr(self.side(side), size)
        drawing = head + self.bodies[size]
        return self.sprite(tuple(row + row[::-1] for row in drawing) if size == "giant" else drawing, side)


@cache
def load_skin(name: str = "mecha") -> Skin:
    text = bundled("assets", "skins", f"{name}.toml").read_text(encoding="utf-8")
    return cattrs.structure(tomllib.loads(text), Skin)


def skin_names() -> list[str]:
    return sorted(path.stem for path in bundled("assets", "skins").glob("*.toml"))
