"""Pieces of SVG. Lengths on paper are in millimetres."""

import html
import math
from itertools import groupby

from game.bad_input import safe_line
from game.ui.draw.canvas import Sprite

# A hex is drawn 20 from its middle to a corner.
RADIUS = 20
HIGH = RADIUS * math.sqrt(3)
ACROSS = 1.5 * RADIUS


def safe(text: str) -> str:
    """Anyone's words, as text and never markup."""
    return html.escape(safe_line(text, 2000))


def hexagon(size: float = 1) -> str:
    """The corners of a flat-topped hex round the origin."""
    angles = (math.radians(60 * corner) for corner in range(6))
    return " ".join(
        f"{size * RADIUS * math.cos(angle):.2f},{size * RADIUS * math.sin(angle):.2f}" for angle in angles
    )


def svg(box: tuple[float, float, float, float], scale: float, inside: str) -> str:
    """The part of a drawing in `box`, at `scale` millimetres to its unit."""
    size = f'width="{box[2] * scale:.2f}mm" height="{box[3] * scale:.2f}mm"'
    return f'<svg {size} viewBox="{" ".join(f"{edge:.2f}" for edge in box)}">{inside}</svg>'


def pixels(sprite: Sprite, box: tuple[float, float, float, float]) -> str:
    """As big as fits in `box`, and outlined so that white shows on paper."""
    runs: dict[str, str] = {}
    for y, row in enumerate(sprite):
        x = 0
        for colour, run in groupby(row):
            wide = len(list(run))
            if colour:
                runs[colour] = f"{runs.get(colour, '')}M{x} {y}h{wide}v1h-{wide}z"
            x += wide
    outline = f'<path d="{"".join(runs.values())}" stroke="#000" stroke-width=".5"/>'
    paths = "".join(f'<path d="{path}" fill="{safe(colour)}"/>' for colour, path in runs.items())
    place = 'x="{}" y="{}" width="{}" height="{}"'.format(*box)
    view = f"-.5 -.5 {max(map(len, sprite), default=0) + 1} {len(sprite) + 1}"
    return f'<svg {place} viewBox="{view}" shape-rendering="crispEdges">{outline}{paths}</svg>'
