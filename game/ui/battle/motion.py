"""Things that move on the board, as frames."""

from collections.abc import Iterator, Sequence
from typing import Any

from attrs import evolve

from game.hexes.coords import Hex
from game.ui.battle.view import View
from game.ui.draw.colours import BAD, WHITE, YELLOW
from game.ui.draw.scene import Brackets, Burst, Trail

Frames = Iterator[tuple[View, float]]
GLANCE, READ = 0.35, 0.9


def with_scene(view: View, **changes: Any) -> View:
    return evolve(view, scene=evolve(view.scene, **changes))


def slide(view: View, starts: Sequence[Hex], to: Hex) -> Frames:
    parts = min(8, 2 * max(map(to.distance, starts), default=0))
    for part in range(1, parts + 1):
        pieces = (
            piece._replace(towards=to, part=part / parts) if piece.at in starts else piece
            for piece in view.scene.pieces
        )
        yield with_scene(view, pieces=tuple(pieces)), 0.07


def shot(view: View, start: Hex, to: Hex) -> Frames:
    for part in range(2, 7):
        trail = Trail(start, to, (WHITE, YELLOW), part / 6 - 0.3, part / 6)
        yield with_scene(view, trails=(*view.scene.trails, trail)), 0.06
    yield with_scene(view, brackets=(Brackets(to, BAD),)), GLANCE


def blown_up(before: View, after: View, at: Hex) -> Frames:
    for picture in ("spark", "burst", "blast", "burst", "blast"):
        yield with_scene(before, bursts=(Burst(at, picture),)), 0.1
    yield with_scene(after, bursts=(Burst(at, "spark"),)), READ
