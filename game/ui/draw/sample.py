"""A corner of a battle, to show how the settings will make one look."""

from game.hexes.coords import Facing, Hex
from game.hexes.terrain import Terrain
from game.ui.draw.art import cells_of
from game.ui.draw.canvas import Canvas
from game.ui.draw.ground import ground_art
from game.ui.draw.look import look_now
from game.ui.draw.outline import lid
from game.ui.draw.scene import Build, Health, Mark, Piece, Scene, Token
from game.ui.draw.stamps import stamps_for
from game.ui.draw.zoom import MEDIUM, zoom_named
from game.ui.skin import Skin

_GROUND = {Hex(2, 1): Terrain.WATER, Hex(3, 1): Terrain.WALL, Hex(2, 3): Terrain.SAND, Hex(3, 3): Terrain.MUD}
_SCENE = Scene(
    (
        Piece(Token(1, "A", Facing.NE, build=Build(weapons=("cannon",)), health=Health(6, 6)), Hex(1, 3)),
        Piece(Token(2, "B", Facing.SW, build=Build(weapons=("hatchet",)), health=Health(4, 6)), Hex(3, 2)),
    )
)


def draw_sample(canvas: Canvas, box: tuple[int, int, int, int], skin: Skin, zoom_name: str) -> None:
    left, top, width, height = box
    zoom = zoom_named(zoom_name) or MEDIUM
    stamps = [
        (ground_art(skin, zoom, at, _GROUND.get(at, Terrain.OPEN), 0, 0, Mark()), *zoom.origin(at))
        for at in (Hex(column, row) for column in (1, 2, 3) for row in (1, 2, 3))
    ] + stamps_for(skin, zoom, _SCENE)
    if look_now().outlined:
        stamps += [(lid(zoom), x, y - 2) for x, y in (zoom.origin(Hex(column, 1)) for column in (1, 2, 3))]
    wide = min(width, 3 * zoom.across + 2)
    for line in range(-1, min(height, (7 * zoom.down + 1) // 2)):
        cells = cells_of(wide, tuple((art, x, y - 2 * line) for art, x, y in stamps))
        for column, (char, ink, paper, bold) in enumerate(cells, left + (width - wide) // 2):
            canvas.write(column, top + line, char, ink, paper, bold)
