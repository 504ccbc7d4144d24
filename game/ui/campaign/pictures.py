"""Pictures for the offers that are not cards, and for the hall of fame, in the skin's paints."""

from collections.abc import Iterable

from rich.text import Text

from game.campaign.rules import CampOffer, Member
from game.ui.draw.canvas import Canvas, Sprite, segments
from game.ui.draw.colours import NIGHT, Colour
from game.ui.draw.portrait import portrait, thumbnail
from game.ui.registry import build_for
from game.ui.skin import Skin

CUP = (
    "..YYYYYYYY..", "YYYWYYYYYOYY", "Y.YWYYYYYO.Y", ".YYYYYYYYOY.",
    "...YYYYYO...", ".....YO.....", ".....YO.....", "...NNNNNN...",
)  # fmt: skip
_HEART = (
    "..RRR..RRR..", ".RRRRRRRRRR.", ".RRRRWWRRRR.", ".RRWWWWWWRR.",
    "..RRRWWRRR..", "...RRRRRR...", "....RRRR....", ".....RR.....",
)  # fmt: skip
_STAR = (
    ".....YY.....", "....YYYY....", "YYYYYWWYYYYY", ".YYYYWWYYYY.",
    "..YYYYYYYY..", "..YYYYYYYY..", ".YYYO..OYYY.", ".YO......OY.",
)  # fmt: skip
_COIN = (
    "...YYYYYY...", "..YWWYYYYO..", ".YWYYOOYYYO.", ".YYYOYYYYYO.",
    ".YYYOYYYYYO.", ".YYYYOOYYYO.", "..YYYYYYOO..", "...OOOOOO...",
)  # fmt: skip
_SHIELD = (
    ".WWWWWWWWWW.", ".WLLLLLLLLW.", ".WLLLWWLLLW.", ".WLLWWWWLLW.",
    ".WLLLWWLLLW.", "..WLLLLLLW..", "...WLLLLW...", ".....WW.....",
)  # fmt: skip
_BOLT = (
    "......YYYY..", ".....YYYO...", "....YYYO....", "...YYWWYYY..",
    ".....YYYO...", "....YYYO....", "...YYO......", "..YO........",
)  # fmt: skip
_BAG = (
    "....OOOO....", "...O....O...", ".NNNNNNNNNN.", ".NNNNNNNNNN.",
    ".OOOOYYOOOO.", ".NNNNYYNNNN.", ".NNNNNNNNNN.", ".NNNNNNNNNN.",
)  # fmt: skip
_GEAR = {
    "defensive": _SHIELD, "healing": _HEART, "offensive": _BOLT, "ammunition": _BOLT, "wealth": _COIN,
    "tools": _BAG,
}  # fmt: skip


def picture_of(offer: CampOffer, skin: Skin) -> Sprite:
    if "mate" in (offer.word, offer.card):
        return skin.figure(1, "large")
    if offer.card in skin.cards and skin.cards[offer.card].picture:
        return skin.sprite(skin.cards[offer.card].picture)
    return skin.sprite(_HEART if offer.word == "repair" else _GEAR.get(offer.card, _STAR))


def doubled(sprite: Sprite) -> Sprite:
    return [[pixel for pixel in row for _ in range(2)] for row in sprite for _ in range(2)]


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


def as_text(sprite: Sprite) -> Text:
    """For a picture in a table."""
    canvas = Canvas(len(sprite[0]), (len(sprite) + 1) // 2)
    canvas.paint(0, 0, sprite)
    rows = (Text.assemble(*((text, style or "") for text, style, _ in segments(row))) for row in canvas.rows)
    return Text("\n", no_wrap=True).join(rows)
