"""The run's pictures, from the skin's `run.toml`, and the crew's."""

from collections.abc import Iterable

from attrs import frozen

from game.campaign.rules import CampOffer, Member
from game.ui.draw.canvas import Canvas, Sprite
from game.ui.draw.colours import LINE, NIGHT, Colour, mix
from game.ui.draw.portrait import portrait, thumbnail
from game.ui.registry import build_for
from game.ui.skin import Drawing, Skin

# The icon for an offer's `card`, where that is a kind of gear, or else for its `word`.
_ICONS = {
    "defensive": "shield", "healing": "heart", "offensive": "bolt", "ammunition": "bolt", "wealth": "coin",
    "repair": "heart",
}  # fmt: skip


@frozen
class LandLook:
    """For the route's picture. The `skyline` stands on the ground, and repeats from left to right."""

    sky: Colour
    ground: Colour
    skyline: Sprite
    scenery: tuple[Sprite, ...]


def _painted(skin: Skin, drawing: Drawing) -> Sprite:
    paints = {**skin.paints, **skin.side(1).colours, **skin.art("run")["paints"]}
    return [[paints.get(letter) for letter in row] for row in drawing]


def _picture(skin: Skin, table: str, name: str, otherwise: str) -> Sprite:
    drawings = skin.art("run")[table]
    return _painted(skin, drawings.get(name) or drawings[otherwise])


def scene_picture(skin: Skin, name: str) -> Sprite:
    """32 by 18: an event, `camp` or `shop`."""
    return _picture(skin, "scenes", name, "camp")


def icon(skin: Skin, name: str) -> Sprite:
    """12 by 8, like a card's picture."""
    return _picture(skin, "icons", name, "star")


def stop_sign(skin: Skin, name: str) -> Sprite:
    """7 by 4, for a kind of stop or a battle's aim."""
    return _picture(skin, "stops", name, "duel")


def part_picture(skin: Skin, part: str) -> Sprite:
    """12 by 8, like a card's picture."""
    return _painted(skin, skin.art("run")["parts"][part])


def land_look(skin: Skin, land: str) -> LandLook:
    lands = skin.art("run")["lands"]
    look = lands.get(land) or lands["plain"]
    scenery = tuple(_painted(skin, drawing) for drawing in look["scenery"].values())
    return LandLook(look["sky"]["colour"], look["ground"]["colour"], _painted(skin, look["skyline"]), scenery)


def picture_of(offer: CampOffer, skin: Skin) -> Sprite:
    art = skin.art("run")
    if "mate" in (offer.word, offer.card):
        return skin.figure(1, "large")
    if offer.card in art["parts"]:
        return part_picture(skin, offer.card)
    if offer.card in skin.cards and skin.cards[offer.card].picture:
        return skin.sprite(skin.cards[offer.card].picture)
    if offer.card in art["icons"]:
        return icon(skin, offer.card)
    return icon(skin, _ICONS.get(offer.card) or _ICONS.get(offer.word, "star"))


def doubled(sprite: Sprite) -> Sprite:
    return [[pixel for pixel in row for _ in range(2)] for row in sprite for _ in range(2)]


def tinted(sprite: Sprite, colour: Colour, amount: float) -> Sprite:
    return [[pixel and mix(pixel, colour, amount) for pixel in row] for row in sprite]


def silhouette(sprite: Sprite) -> Sprite:
    return [[pixel and LINE for pixel in row] for row in sprite]


def draw_centred(canvas: Canvas, sprites: Iterable[Sprite], paper: Colour = NIGHT) -> None:
    """The first of them that fits, if any does."""
    canvas.fill(0, 0, canvas.width, canvas.height, paper)
    for sprite in sprites:
        across, down = canvas.width - len(sprite[0]), canvas.height - (len(sprite) + 1) // 2
        if across >= 0 and down >= 0:
            canvas.paint(across // 2, down // 2, sprite)
            return


def member_thumbnail(skin: Skin, rulebook: str, member: Member) -> Sprite:
    return thumbnail(skin, member.recruit.side, build_for(rulebook, member.recruit))


def member_portrait(skin: Skin, rulebook: str, member: Member, damage: float = 0.0) -> Sprite:
    return portrait(skin, member.recruit.side, build_for(rulebook, member.recruit), damage)
