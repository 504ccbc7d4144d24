"""Things that move on the board, as frames, and how long to hold them."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any

from attrs import evolve

from game.hexes.coords import Hex
from game.ui.battle.dice import tumble
from game.ui.battle.view import Die, View
from game.ui.draw.scene import Burst

Frames = Iterator[tuple[View, float]]
# Seconds: for one frame of a movement, to notice a change, and to read a word or a die.
FRAME, GLANCE, READ = 0.04, 0.15, 0.4
_FRAMES_A_HEX, _LONGEST_SLIDE = 3, 8


def with_scene(view: View, **changes: Any) -> View:
    return evolve(view, scene=evolve(view.scene, **changes))


def pushed(view: View, starts: Sequence[Hex], to: Hex, part: float) -> View:
    """With whatever stands on `starts` part of the way to another hex. A negative `part` leads away."""
    pieces = (
        piece._replace(towards=to, part=part) if piece.at in starts else piece for piece in view.scene.pieces
    )
    return with_scene(view, pieces=tuple(pieces))


def slide(view: View, starts: Sequence[Hex], to: Hex) -> Frames:
    """All but the last frame. With that held for a `FRAME`, steps run on into one glide."""
    parts = min(_LONGEST_SLIDE, _FRAMES_A_HEX * max(map(to.distance, starts), default=0))
    for part in range(1, parts):
        yield pushed(view, starts, to, part / parts), FRAME


def falling(view: View, die: Die) -> Frames:
    """The briefest tumble."""
    return ((frame, FRAME) for frame, _ in islice(tumble(view, die), 2))


def blown_up(before: View, after: View, at: Hex) -> Frames:
    for view, picture in ((before, "burst"), (before, "blast"), (after, "blast"), (after, "spark")):
        yield with_scene(view, bursts=(Burst(at, picture),)), 2 * FRAME
    yield after, GLANCE
