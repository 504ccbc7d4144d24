"""The panel of tools beside the map."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.engine.setup import MOST_SIDES
from game.hexes.board import Terrain
from game.mapfiles.hexmap.cells import start_name
from game.ui.draw.canvas import Canvas
from game.ui.draw.colours import DIM, NIGHT, PANEL, RAISED, TEXT, YELLOW
from game.ui.draw.ground import ground_colour
from game.ui.draw.outline import glyph_of
from game.ui.editor.state import Brush, EditorState, Tool
from game.ui.keys import Key
from game.ui.skin import Skin

BRUSHES: dict[str, Brush] = dict(zip("1234567890", (*Terrain, *Tool), strict=True))
_SIGNS = {Tool.RAISE: "▲+1", Tool.LOWER: "▼-1", Tool.START: " ● ", Tool.SCROLL: "◄ ►"}
_HEIGHTS = {Tool.RAISE: 2, Tool.LOWER: -2}


class Button(NamedTuple):
    key: Key
    lit: bool = False
    works: bool = True


def brush_name(skin: Skin, brush: Brush) -> str:
    return brush.value if isinstance(brush, Tool) else skin.terrain[brush].name


def draw_palette(
    canvas: Canvas,
    skin: Skin,
    editor: EditorState,
    pick: Callable[..., object],
    rows: Sequence[Sequence[Button]],
) -> None:
    canvas.fill(1, 0, canvas.width, canvas.height, PANEL)
    step = 2 if canvas.height > len(BRUSHES) + 2 * len(rows) else 1
    y = 0
    for digit, brush in BRUSHES.items():
        held = brush is editor.brush
        canvas.fill(1, y, canvas.width, 1, YELLOW if held else PANEL)
        canvas.write(1, y, f"{'►' if held else ' '}{digit}", NIGHT if held else YELLOW, bold=True)
        _draw_swatch(canvas, y, skin, brush)
        canvas.write(10, y, brush_name(skin, brush).capitalize(), NIGHT if held else TEXT, bold=held)
        canvas.button(1, y, canvas.width, 1, partial(pick, brush))
        if brush is Tool.START:
            y += 1
            _draw_sides(canvas, y, skin, editor, pick)
        y += 1
    y += 1
    for row in rows:
        wide = (canvas.width - 2) // len(row)
        for place, (key, lit, works) in enumerate(row):
            x = 2 + place * wide
            canvas.fill(x, y, wide - 1, 1, YELLOW if lit else RAISED)
            canvas.write(x + 1, y, key.label, NIGHT if lit else YELLOW if works else DIM, bold=True)
            canvas.write(x + 3, y, key.does.capitalize(), NIGHT if lit else TEXT if works else DIM)
            canvas.button(x, y, wide - 1, 1, key.action)
        y += step


def _draw_swatch(canvas: Canvas, y: int, skin: Skin, brush: Brush) -> None:
    if isinstance(brush, Terrain):
        look = skin.terrain[brush]
        canvas.write(4, y, f" {(glyph_of(skin, brush) * 3)[:3]} ", look.ink, look.colour)
    elif brush in _HEIGHTS:
        canvas.write(4, y, f" {_SIGNS[brush]} ", TEXT, ground_colour(skin, Terrain.OPEN, _HEIGHTS[brush]))
    else:
        canvas.write(4, y, f" {_SIGNS[brush]} ", TEXT, RAISED)


def _draw_sides(canvas: Canvas, y: int, skin: Skin, editor: EditorState, pick: Callable[..., object]) -> None:
    """Only the starts that are on the map, and the next."""
    for side in range(1, min(len(editor.board.starts) + 1, MOST_SIDES) + 1):
        name, held = start_name(side - 1), editor.brush is Tool.START and editor.side == side
        canvas.write(1 + 3 * side, y, f"[{name}]" if held else f" {name} ", NIGHT, skin.side(side).main, True)
        canvas.button(1 + 3 * side, y, 3, 1, partial(pick, Tool.START, side))
