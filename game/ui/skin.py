"""A skin: the game's colours, pictures, names and sentences. It holds no rule."""

import re
from collections.abc import Mapping, Sequence
from functools import cache, cached_property, lru_cache, reduce

from attrs import evolve, frozen

from game.engine.setup import Setup, Side, colours_of
from game.hexes.coords import number_of
from game.hexes.terrain import Terrain
from game.rules import DEFAULT_RULEBOOK
from game.storage.shipped_skins import DEFAULT_SKIN, Data
from game.storage.skins import Layer, layers, merged, skin_names
from game.ui.draw.canvas import Sprite
from game.ui.draw.colours import Colour
from game.ui.draw.scene import Body

__all__ = ["CardLook", "Drawing", "SideLook", "Skin", "TerrainLook", "load_skin", "skin_names"]

Drawing = Sequence[str]
# A row of a giant that is half as wide as this is mirrored.
GIANT_WIDE = 22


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
    # What a part does once it is improved.
    improved: str = ""

    def title(self, improved: bool) -> str:
        return f"{self.name}+" if improved else self.name


@frozen
class Book:
    """A skin's part for one rulebook."""

    cards: Mapping[str, CardLook]
    events: Mapping[str, str]
    reasons: Mapping[str, str]


@frozen(eq=False, slots=False)
class Skin:
    title: str
    tagline: str
    pilot: str
    names: Sequence[str]
    paints: Mapping[str, Colour]
    # Its own terrain, which a land of the run may recolour.
    own_terrain: Mapping[Terrain, TerrainLook]
    # The looks that a side can pick from, and which of them each side has, numbered from 1.
    looks: tuple[SideLook, ...]
    bodies: Mapping[str, Drawing]
    pictures: Mapping[str, Drawing]
    # What it calls the things that the game's own sentences speak of.
    words: Mapping[str, str]
    layers: tuple[Layer, ...]
    worn: tuple[int, ...] = colours_of(())
    rulebook: str = DEFAULT_RULEBOOK
    land: str = ""

    def dressed(self, sides: Sequence[Side]) -> "Skin":
        """With each side in the colour that it picked."""
        return _changed(self, colours_of(sides), self.rulebook, self.land)

    def playing(self, rulebook: str) -> "Skin":
        """With the `cards`, `events` and `reasons` of that rulebook, which are read when first wanted."""
        return _changed(self, self.worn, rulebook, self.land)

    def in_land(self, land: str) -> "Skin":
        """With the `terrain` in the colours of that land of the run, if there is one."""
        return _changed(self, self.worn, self.rulebook, land) if land in self.art("run")["terrain"] else self

    def placed(self, setup: Setup) -> "Skin":
        """In the land that a battle's `place=` names, such as the sea."""
        places = [rule.removeprefix("place=") for rule in setup.rules if rule.startswith("place=")]
        return self.in_land(places[0]) if places else self

    @cached_property
    def terrain(self) -> Mapping[Terrain, TerrainLook]:
        changes = self.art("run")["terrain"][self.land] if self.land else {}
        return {kind: evolve(look, **changes.get(kind.value, {})) for kind, look in self.own_terrain.items()}

    @cached_property
    def sides(self) -> tuple[SideLook, ...]:
        return tuple(self.looks[number - 1] for number in self.worn)

    @cached_property
    def _book(self) -> Book:
        default, *changes = (layer.book(self.rulebook) for layer in self.layers)
        book = reduce(merged, changes, self._said(default))
        cards = {name: CardLook(**card) for name, card in book.get("cards", {}).items()}
        return Book(cards, book.get("events", {}), book.get("reasons", {}))

    def art(self, name: str) -> Data:
        """A file of pictures beside the rulebooks' own, which is read when first wanted."""
        return _art(self, name)

    def _said(self, table: Data) -> Data:
        return {
            key: self._said(value)
            if isinstance(value, dict)
            else self.say(value)
            if isinstance(value, str)
            else value
            for key, value in table.items()
        }

    @property
    def cards(self) -> Mapping[str, CardLook]:
        return self._book.cards

    @property
    def events(self) -> Mapping[str, str]:
        return self._book.events

    @property
    def reasons(self) -> Mapping[str, str]:
        return self._book.reasons

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        phrases = "|".join(map(re.escape, sorted(self.words, key=len, reverse=True)))
        return re.compile(rf"\{{[^}}]*\}}|(?<!\w)(an? )??({phrases})(?!\w)", re.I)

    def say(self, sentence: str, /, **facts: object) -> str:
        """One of the game's own sentences in this skin's words. `facts` fill its `{places}` untouched."""
        said = _swapped(self, sentence) if self.words else sentence
        return said.format_map(facts) if facts else said

    def side(self, number: int) -> SideLook:
        return self.sides[number - 1]

    def side_name(self, setup: Setup, number: int) -> str:
        # Not at the top, since the title screen has no use for it.
        from game.campaign.rivals import rivals_fielded, side_called

        called = side_called(setup.sides, number) if number in rivals_fielded(setup) else ""
        return called or setup.side(number).name or self.dressed(setup.sides).side(number).name

    def unit_name(self, setup: Setup, letter: str) -> str:
        """Unless it was given one, a unit's name begins with its letter."""
        if letter[-1].isdigit():
            return f"{self.playing(setup.rulebook).cards['barrel'].name} {letter}"
        index = number_of(letter) - 1
        if setup.wild and not (index < len(setup.units) and setup.units[index].name):
            from game.rules.bolly.wild.critters import CRITTERS, critter_lettered

            if critter := critter_lettered(setup, letter):
                called = self.playing(setup.rulebook).cards[critter].name
                return called if CRITTERS[critter].boss else f"{called} {letter}"
        lap, place = divmod(index, len(self.names))
        name = f"{self.names[place]} {lap + 1}" if lap else self.names[place]
        if index < len(setup.units):
            return setup.units[index].name or self._design_name(setup, letter) or name
        # One that joins during the battle is a pilot, unless the rulebook's sentences name it.
        joined = self.playing(setup.rulebook).events.get("joined-unit", self.pilot)
        return joined.format(letter=letter, name=name)

    def _design_name(self, setup: Setup, letter: str) -> str:
        """Where the rulebook's sentences call units after their designs. Twins are told apart by letter."""
        design = setup.units[number_of(letter) - 1].design
        if not design or not (called := self.playing(setup.rulebook).events.get("designed-unit")):
            return ""
        twins = (
            sum(bool(placed.design and placed.design["name"] == design["name"]) for placed in setup.units) > 1
        )
        return called.format(design=design["name"]) + f" {letter}" * twins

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
        drawing = [*head, *self.bodies[size]]
        if size == "giant":
            drawing = [row if len(row) == GIANT_WIDE else row + row[::-1] for row in drawing]
        return self.sprite(drawing, side)


@lru_cache(maxsize=2048)
def _swapped(skin: Skin, sentence: str) -> str:
    def swap(found: re.Match[str]) -> str:
        article, old = found.groups()
        new = skin.words.get((old or "").lower())
        if new is None:
            return found[0]
        # "HP" is in capitals without being shouted.
        shouted = old.isupper() and (len(old) > 2 or sentence.isupper())
        new = new.upper() if shouted else new[0].upper() + new[1:] if old[0].isupper() else new
        return f"{article[0]}{'n' * (new[0].lower() in 'aeiou')} {new}" if article else new

    return skin._pattern.sub(swap, sentence)


@lru_cache(maxsize=64)
def _art(skin: Skin, name: str) -> Data:
    return reduce(merged, (layer.book(name) for layer in skin.layers), {})


@lru_cache(maxsize=64)
def _changed(skin: Skin, worn: tuple[int, ...], rulebook: str, land: str) -> Skin:
    """Kept, since drawings are cached by their skin."""
    same = (worn, rulebook, land) == (skin.worn, skin.rulebook, skin.land)
    return skin if same else evolve(skin, worn=worn, rulebook=rulebook, land=land)


def load_skin(name: str = DEFAULT_SKIN) -> Skin:
    """By its name or its file. Raises `BadInput`."""
    return _default() if name == DEFAULT_SKIN else _skin(layers(name))


@cache
def _default() -> Skin:
    return _skin(layers(DEFAULT_SKIN))


def _skin(found: Sequence[Layer]) -> Skin:
    look: Data = reduce(merged, (layer.look for layer in found), {})
    del look["version"]
    terrain = {Terrain(kind): TerrainLook(**keys) for kind, keys in look.pop("terrain").items()}
    looks = tuple(SideLook(**keys) for keys in look.pop("sides"))
    return Skin(**look, own_terrain=terrain, looks=looks, layers=tuple(found))
