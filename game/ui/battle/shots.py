"""An attack whose dice are rolled, as frames. Each weapon moves in its own way."""

from collections.abc import Callable, Collection, Iterator
from typing import NamedTuple

from game.hexes.board import Board
from game.hexes.coords import Hex
from game.ui.battle.motion import Frames, pushed, with_scene
from game.ui.battle.view import View
from game.ui.draw.colours import BAD
from game.ui.draw.scene import Brackets, Burst, Projectile

# Seconds: for a frame of a flight, for one of its landing, and for the result to stand before the next shot.
_FLYING, _LANDING, _RESULT = 0.05, 0.06, 0.3

# What is in the air when a flight between two hexes is part of the way through.
Flight = Callable[[Hex, Hex, float], Iterator[Projectile]]


def _flat(picture: str) -> Flight:
    return lambda start, end, part: iter([Projectile(picture, start, end, part)])


def _arc(part: float, height: float) -> float:
    return 4 * height * part * (1 - part)


def _missiles(start: Hex, end: Hex, part: float) -> Iterator[Projectile]:
    # Straight up or down the screen, an arc shows only if it bends sideways.
    steep = abs(end.column - start.column) < 2
    for picture, behind in (*(("smoke", 0.07 * puff) for puff in range(6, 1, -1)), ("missile", 0)):
        if (at := part - behind) > 0:
            bend = _arc(at, start.distance(end) / 4)
            yield Projectile(picture, start, end, at, bend * (not steep), bend * steep)


def _spray(start: Hex, end: Hex, part: float) -> Iterator[Projectile]:
    for pellet in range(-4, 5):
        yield Projectile("pellet", start, end, part * (1 - pellet % 3 / 8), aside=part * pellet / 7)


def _two_fists(start: Hex, end: Hex, part: float) -> Iterator[Projectile]:
    for side in (-1, 1):
        yield Projectile("rocket-fist", start, end, part, aside=side * (0.25 + _arc(part, 0.3)))


def _line(picture: str, start: Hex, end: Hex, part: float) -> Iterator[Projectile]:
    dots = min(40, 8 * start.distance(end))
    return (Projectile(picture, start, end, dot / dots) for dot in range(2, round(dots * part)))


def _harpoon(start: Hex, end: Hex, part: float) -> Iterator[Projectile]:
    yield from _line("rope", start, end, part)
    yield Projectile("harpoon", start, end, part)


def _beam(start: Hex, end: Hex, part: float) -> Iterator[Projectile]:
    return _line("beam", start, end, min(1, 2 * part))


def _swing(start: Hex, end: Hex, part: float) -> Iterator[Projectile]:
    """Held high for half the time, and then brought down."""
    down = max(0, 2 * part - 1)
    yield Projectile(
        "blade-down" if down > 0.4 else "blade-up", start, end, 0.2 + 0.7 * down, 0.7 * (1 - down)
    )


def _spinning_blade(start: Hex, end: Hex, part: float) -> Iterator[Projectile]:
    yield Projectile(("blade-up", "blade-down")[round(6 * part) % 2], start, end, part, _arc(part, 0.5))


def _lob(picture: str, height: float) -> Flight:
    return lambda start, end, part: iter([Projectile(picture, start, end, part, _arc(part, height))])


def _furrow(start: Hex, end: Hex, part: float) -> Iterator[Projectile]:
    return (Projectile("rubble", start, end, part * heap / 4, -0.2) for heap in range(1, 5))


def _prise(start: Hex, end: Hex, part: float) -> Iterator[Projectile]:
    """It reaches across, and wiggles."""
    yield Projectile("opener", start, end, min(0.8, 2 * part), 0.3 * (round(7 * part) % 2))


def _dust(start: Hex, end: Hex, part: float) -> Iterator[Projectile]:
    for side in (-1, 0, 1):
        yield Projectile("dust", start, end, -0.3 - part / 3, aside=side * part / 2)


def _wave(start: Hex, end: Hex, part: float) -> Iterator[Projectile]:
    for around in start.neighbours():
        yield Projectile("wave", start, around, part * start.distance(end))


class Style(NamedTuple):
    flight: Flight
    frames: int
    # How far the attacker throws itself after it, in hexes. A gun kicks back instead.
    lunge: float = 0.0
    # The skin's picture for a hit. A `blast` goes off even when it misses, and leaves a crater.
    burst: str = "burst"
    comes_back: bool = False
    # Whether it stays on what it hits.
    sticks: bool = False


STYLES = {
    "missiles": Style(_missiles, 8, burst="blast"),
    "cannon": Style(_flat("shell"), 5, -0.25),
    "blunderbuss": Style(_spray, 5, -0.4),
    "rocket-fists": Style(_two_fists, 5, comes_back=True),
    "harpoon": Style(_harpoon, 6, burst="", comes_back=True, sticks=True),
    "hatchet": Style(_swing, 6, 0.4),
    "punch": Style(_flat("fist"), 3, 0.35, "spark", comes_back=True),
    "stickymines": Style(_lob("mine", 0.9), 6, burst="", sticks=True),
    "can-opener": Style(_prise, 7, 0.25, "spark"),
    "charge": Style(_dust, 5, 0.8),
    "grab": Style(_dust, 4, 0.8, ""),
    "cockpit": Style(_prise, 7, burst="spark"),
    "beam": Style(_beam, 5),
    "thrown": Style(_spinning_blade, 6),
    "swap-beam": Style(_beam, 5, burst="spark"),
    "master-key": Style(_prise, 7, 0.25, "spark"),
    "bite": Style(_flat("jaws"), 5, 0.5),
    "bomb": Style(_lob("bomb", 1.4), 8),
    "spit": Style(_lob("glob", 0.5), 6),
    "burrow": Style(_furrow, 6),
    "shockwave": Style(_wave, 6, burst="blast"),
}


class Shot(NamedTuple):
    """`weapon` is one of `STYLES`. It `lands` on the `target` if it hits, and `word` says what came of it."""

    weapon: str
    start: Hex
    target: Hex
    lands: Hex
    word: str

    @property
    def craters(self) -> tuple[Hex, ...]:
        return (self.lands,) if STYLES[self.weapon].burst == "blast" else ()


def wide_of(board: Board, taken: Collection[Hex], start: Hex, target: Hex) -> Hex:
    """Where a miss comes down: beside the target, as far off the line as can be, and on nobody."""

    def off_the_line(at: Hex) -> int:
        across, down = target.column - start.column, target.half_row - start.half_row
        return abs(across * (at.half_row - start.half_row) - down * (at.column - start.column))

    return max(
        target.neighbours(),
        key=lambda at: (at not in taken, at in board, off_the_line(at), -at.distance(start)),
    )


def shot_frames(shot: Shot, flying: View, landed: View) -> Frames:
    """Over one view while it flies, and over the other once it has landed."""
    style, (_, start, target, lands, word) = STYLES[shot.weapon], shot
    if start == target:
        # One end of it is out of sight, so only the other shows anything.
        yield with_scene(landed, bursts=(Burst(target, "spark", word),) * bool(word)), _RESULT
        return
    focus, far = (start, target), max(1, start.distance(lands))
    flying = with_scene(flying, brackets=(Brackets(target, BAD),), focus=focus)
    for frame in range(1, style.frames + 1):
        part = frame / style.frames
        lunge = style.lunge * (part * part if style.lunge > 0 else 1 - part)
        view = pushed(flying, [start], lands, lunge / far)
        yield with_scene(view, projectiles=tuple(style.flight(start, lands, part))), _FLYING
    words = (Burst(target, word=word),)
    landed = with_scene(landed, bursts=words, focus=focus)
    for left in (0.75, 0.5, 0.25):
        view = pushed(landed, [start], lands, max(0, style.lunge) * left / far)
        if lands == target != start:
            view = pushed(view, [target], start, -0.3 * left / far)
        yield (
            with_scene(view, bursts=(*_blast(shot, left), *words), projectiles=_leftovers(shot, left)),
            _LANDING,
        )
    yield landed, _RESULT


def _blast(shot: Shot, left: float) -> tuple[Burst, ...]:
    """It dies down as `left` does. One that misses is too small to seem to touch the target."""
    picture, hit = STYLES[shot.weapon].burst, shot.lands == shot.target
    if not picture or not (hit or shot.craters):
        return ()
    return (Burst(shot.lands, picture if hit and left >= 0.5 else "spark"),)


def _leftovers(shot: Shot, left: float) -> tuple[Projectile, ...]:
    style, hit = STYLES[shot.weapon], shot.lands == shot.target
    if style.sticks and hit:
        return tuple(style.flight(shot.start, shot.lands, 1))
    if style.comes_back:
        return tuple(style.flight(shot.start, shot.lands, left))
    if hit:
        return ()
    return tuple(Projectile("dust", shot.start, shot.lands, 1, 0.5 - left / 2, side / 3) for side in (-1, 1))
