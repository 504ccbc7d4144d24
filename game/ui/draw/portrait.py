"""A unit's bigger pictures, put together from its build and the skin's `portraits.toml`."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from game.storage.shipped_skins import Data
from game.ui.draw.canvas import Sprite
from game.ui.draw.colours import NIGHT, Colour, mix
from game.ui.draw.figures import doubled_smoothly
from game.ui.draw.scene import Body, Build
from game.ui.skin import GIANT_WIDE, Skin

PORTRAIT_WIDE, PORTRAIT_HIGH = 30, 22
# The columns behind the body. Those in front of it are for the weapon.
BODY_LEFT = 3
THUMBNAIL_WIDE, THUMBNAIL_HIGH = 9, 6
# In a boss's gear, once it is.
ANGRY = "angry"

_COLUMNS = range(-BODY_LEFT, PORTRAIT_WIDE - BODY_LEFT)
# Each stage, and the damage at which it begins.
_STAGES = (("wrecked", 1.0), ("burning", 0.65), ("dented", 0.4), ("scratched", 0.1))
_LIVING_FRAMES = ("monster", "person")
_HELD = ("weapon", "fists")
_ASH = "#596070"
# How much higher each further pair of pieces on one mount goes.
_STACK_STEP = 4
# The rows of a large figure that still make a whole one.
_THUMBNAIL_ROWS = (0, 1, 2, 4, 5, 6)

_Pixels = dict[tuple[int, int], Colour]


class _Mounted(NamedTuple):
    pixels: _Pixels
    mount: str
    cut: int


def portrait(skin: Skin, side: int, build: Build, damage: float = 0.0) -> Sprite:
    """The big picture, facing right. `damage` goes from 0 to 1, a wreck.

    It is always `PORTRAIT_WIDE` by `PORTRAIT_HIGH` (30 by 22) pixels. The body stands on the last row, in the
    22 columns from `BODY_LEFT` (3 to 24), and its weapon may reach the last column.
    """
    return _portrait(skin, side, build, next((stage for stage, least in _STAGES if damage >= least), ""))


@lru_cache(maxsize=64)
def held_weapons(skin: Skin, side: int, weapons: tuple[str, ...]) -> Sprite:
    """A mecha's portrait with nothing in it but its weapons."""
    pieces = list(_mounted(skin, side, Build("mecha", weapons), skin.art("portraits")["mounts"]))
    pixels = {spot: colour for piece in reversed(pieces) for spot, colour in piece.pixels.items()}
    return _sprite(pixels, _COLUMNS, PORTRAIT_HIGH)


def part_picture(skin: Skin, side: int, part: str) -> Sprite:
    """Four pixels high."""
    return skin.sprite(skin.art("portraits")["parts"][part]["sprite"], side)


def damage_of(left: int, full: int) -> float:
    return 1 - max(0, left) / max(1, full)


@lru_cache(maxsize=256)
def thumbnail(skin: Skin, side: int, build: Build, body: Body = Body.MECHA) -> Sprite:
    """For a card: always `THUMBNAIL_WIDE` by `THUMBNAIL_HIGH` (9 by 6) pixels, with its main weapon."""
    art = skin.art("portraits")
    if critter := _critter(skin, build):
        pixels = _pixels(skin.sprite(critter["icon"], side))
    elif body in (Body.PILOT, Body.RIDER) or build.frame == "person":
        pilot = skin.figure(side, "large", Body.PILOT)
        pixels = _pixels(pilot, (THUMBNAIL_WIDE - len(pilot[0])) // 2)
    else:
        frame, figure = art["frames"].get(build.frame), skin.figure(side, "large", body)
        pixels = _pixels(skin.sprite(frame["icon"], side) if frame else [figure[y] for y in _THUMBNAIL_ROWS])
        if build.weapons and (not frame or "weapon" in frame.get("mounts", ())):
            pixels |= _pixels(skin.sprite(art["pieces"].get(build.weapons[0], {}).get("icon", ()), side))
    return _sprite(pixels, range(THUMBNAIL_WIDE), THUMBNAIL_HIGH)


@lru_cache(maxsize=256)
def _portrait(skin: Skin, side: int, build: Build, stage: str) -> Sprite:
    art = skin.art("portraits")
    if critter := _critter(skin, build):
        return _critter_portrait(skin, side, critter, art["damage"].get(stage, {}))
    frame = art["frames"].get(build.frame)
    pieces = list(_mounted(skin, side, build, frame.get("mounts", {}) if frame else art["mounts"]))
    body = _body(skin, side, frame, max((piece.cut for piece in pieces), default=0))
    harm, living = art["damage"].get(stage, {}), build.frame in _LIVING_FRAMES

    if build.frame != "person":
        marks = _pixels(skin.sprite(harm.get("marks", ()), side))
        body |= {spot: colour for spot, colour in marks.items() if spot in body}
    held = (spot for piece in pieces if piece.mount in _HELD for spot in piece.pixels)
    pixels = _shaded(body, held, art["shadow"])
    # The first to be mounted goes on last, so that nothing hides the main weapon.
    for piece in reversed(pieces):
        pixels = piece.pixels | pixels if piece.mount == "back" else pixels | piece.pixels
    parts = _socketed(skin, side, build.gear, [piece.mount for piece in pieces])
    pixels = _shaded(pixels, parts, art["shadow"]) | parts
    top = frame["y"] if frame and frame["cut"] >= PORTRAIT_HIGH else 0
    over = _pixels(skin.sprite(harm.get("signs" if living else "fumes", ()), side), 0, top)
    pixels = _slumped(pixels, harm) | over
    return _sprite(pixels, _COLUMNS, PORTRAIT_HIGH)


def _critter(skin: Skin, build: Build) -> Data | None:
    critter: Data | None = skin.art("portraits")["critters"].get(build.frame)
    return critter | critter.get("angry", {}) if critter and ANGRY in build.gear else critter


def _critter_portrait(skin: Skin, side: int, critter: Data, harm: Data) -> Sprite:
    sprite = skin.sprite(critter["sprite"] or ["."], side)
    if 2 * len(sprite) <= PORTRAIT_HIGH and 2 * len(sprite[0]) <= PORTRAIT_WIDE:
        sprite = doubled_smoothly(sprite)
    top = PORTRAIT_HIGH - len(sprite)
    pixels = _pixels(sprite, (PORTRAIT_WIDE - len(sprite[0])) // 2 - BODY_LEFT, top)
    # It has no scratches, which would spoil so small a face.
    signs = _pixels(skin.sprite(harm.get("signs", ()), side), 0, max(0, top - 2))
    return _sprite(_slumped(pixels, harm) | signs, _COLUMNS, PORTRAIT_HIGH)


def _shaded(body: _Pixels, over: Iterable[tuple[int, int]], shadow: int) -> _Pixels:
    """Darker at the edge of what will lie on it."""
    edge = {(x + across, y + down) for x, y in over for across, down in ((1, 0), (-1, 0), (0, 1), (0, -1))}
    return body | {spot: mix(body[spot], NIGHT, max(0, shadow) / 100) for spot in edge & body.keys()}


def _socketed(skin: Skin, side: int, gear: Sequence[str], busy: Sequence[str]) -> _Pixels:
    """Each part gets a socket to itself: its own, or else the first that is free, with `busy` mounts last."""
    art, pixels = skin.art("portraits"), _Pixels()
    parts = [name for name in gear if name in art["parts"] and name not in art["pieces"]]
    free = sorted(art["sockets"], key=lambda socket: socket in busy)
    sockets: dict[str, str] = {}
    for name in parts:
        if (own := art["parts"][name]["socket"]) in free and own not in busy:
            sockets[name] = free.pop(free.index(own))
    sockets |= zip([name for name in parts if name not in sockets], free, strict=False)
    for name, socket in sockets.items():
        sprite, at = part_picture(skin, side, name), art["sockets"][socket]
        for x in (at["x"], at.get("x2", at["x"])):
            pixels |= _pixels(sprite, x, at["y"])
    return pixels


def _body(skin: Skin, side: int, frame: Data | None, cut: int) -> _Pixels:
    """Without its last `cut` rows, where other legs go."""
    figure = skin.figure(side, "giant")
    body = _pixels(figure[: max(0, PORTRAIT_HIGH - frame["cut"])] if frame else figure)
    if frame:
        body |= _pixels(skin.sprite(frame["sprite"], side), frame["x"], frame["y"])
    return {(x, y): colour for (x, y), colour in body.items() if y < PORTRAIT_HIGH - cut}


def _mounted(skin: Skin, side: int, build: Build, mounts: Mapping[str, Data]) -> Iterator[_Mounted]:
    pieces, taken = skin.art("portraits")["pieces"], Counter[str]()
    # One weapon for each hand. More would hide the body.
    for name in (*build.weapons[:1], *build.gear, *build.weapons[1:2]):
        piece = pieces.get(name)
        if not piece or piece["mount"] not in mounts:
            continue
        mount = mounts[piece["mount"]]
        pair, second = divmod(taken[piece["mount"]], 2)
        taken[piece["mount"]] += 1
        pixels = _pixels(skin.sprite(piece["sprite"], side), piece["x"], piece["y"] - pair * _STACK_STEP)
        placed = {
            (mount["x2"] - 1 - x, mount["y2"] + y) if second else (mount["x"] + x, mount["y"] + y): colour
            for (x, y), colour in pixels.items()
        }
        yield _Mounted(placed, piece["mount"], piece.get("cut", 0))


def _slumped(pixels: _Pixels, harm: Data) -> _Pixels:
    tall = PORTRAIT_HIGH - min((y for _, y in pixels), default=0)
    sink, lean, fade = tall * harm.get("sink", 0) // 100, harm.get("lean", 0), harm.get("fade", 0)
    return {
        (x, y + sink + lean * x // GIANT_WIDE): colour
        if colour == NIGHT
        else mix(colour, _ASH, max(0, fade) / 100)
        for (x, y), colour in pixels.items()
    }


def _pixels(sprite: Sprite, left: int = 0, top: int = 0) -> _Pixels:
    return {
        (x, y): colour for y, row in enumerate(sprite, top) for x, colour in enumerate(row, left) if colour
    }


def _sprite(pixels: _Pixels, columns: range, high: int) -> Sprite:
    return tuple(tuple(pixels.get((x, y)) for x in columns) for y in range(high))
