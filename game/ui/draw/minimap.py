"""A whole map, as large as fits in a box."""

from collections.abc import Iterable
from itertools import product

from game.hexes.board import Board
from game.hexes.coords import Hex
from game.hexes.terrain import Terrain
from game.ui.draw.canvas import Canvas
from game.ui.draw.colours import NIGHT, WHITE, Colour, brightness, mix
from game.ui.draw.features import feature_colour
from game.ui.draw.ground import ground_colour, usual_level
from game.ui.draw.look import look_now
from game.ui.draw.outline import texture_of
from game.ui.skin import Skin

# The width and height of a hex in square pixels, two to a cell.
_SIZES = ((5, 6), (4, 4), (3, 4), (2, 2))


def draw_minimap(
    canvas: Canvas,
    box: tuple[int, int, int, int],
    skin: Skin,
    board: Board,
    spots: Iterable[tuple[Hex, int]] = (),
) -> None:
    """`spots` are hexes to show in a side's colour, with its number."""
    left, top, width, height = box
    if min(width, height) < 1:
        return
    fit = min(width / board.columns, 2 * height / (board.rows + 0.5))
    fitting = (
        size
        for size in _SIZES
        if size[0] * board.columns <= width and size[1] * (board.rows + 0.5) <= 2 * height
    )
    across, down = next(fitting, (min(fit, 1), min(fit, 1)))
    wide, high = max(1, int(across * board.columns)), max(1, int(down * (board.rows + 0.5)))
    left, top = left + (width - wide) // 2, top + (height - (high + 1) // 2) // 2
    usual = usual_level(board)

    def hex_at(x: int, y: int) -> Hex:
        column = int(x / across) + 1
        return Hex(column, int(y / down + (1 if column % 2 or down < 2 else 0.5)))

    def colour(x: int, y: int) -> Colour | None:
        if (at := hex_at(x, y)) not in board:
            return None
        ground = ground_colour(skin, board.terrain_at(at), board.level_at(at) - usual)
        if feature := board.feature_at(at):
            ground = feature_colour(skin, feature)
        # Three shades, no two alike side by side, show where the hexes are.
        shade = (at.row + at.column % 2) % 3 if across >= 2 else 0
        return mix(ground, NIGHT, 0.08 * shade)

    def cell(at: Hex) -> tuple[int, int]:
        return left + int((at.column - 0.5) * across), top + int((at.half_row / 2 - 0.75) * down / 2)

    outlined = look_now().outlined
    if outlined:
        # A house has the sign that high ground has elsewhere.
        hill = "n" if board.features else "^"
        for y, x in product(range(0, high, 2), range(wide)):
            if (at := hex_at(x, y)) in board:
                char, ink = texture_of(board.terrain_at(at))
                if feature := board.feature_at(at):
                    char, ink = feature.sign, feature_colour(skin, feature)
                canvas.write(
                    left + x, top + y // 2, char.strip() or (hill if board.level_at(at) > usual else "."), ink
                )
    else:
        canvas.paint(left, top, [[colour(x, y) for x in range(wide)] for y in range(high)])
    if down >= 4 and not outlined:
        for at in board.hexes():
            terrain, level = board.terrain_at(at), board.level_at(at)
            if feature := board.feature_at(at):
                light = brightness(feature_colour(skin, feature)) > 0.5
                canvas.write(*cell(at), feature.sign, NIGHT if light else WHITE, bold=True)
            elif terrain is not Terrain.OPEN:
                canvas.write(*cell(at), skin.terrain[terrain].glyph[0], skin.terrain[terrain].ink)
            elif level:
                canvas.centre(*cell(at), str(level), NIGHT)
    for at, side in spots:
        canvas.centre(*cell(at), f" {side} " if across >= 3 else str(side), NIGHT, skin.side(side).main, True)
