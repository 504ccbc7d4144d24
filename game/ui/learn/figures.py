"""Pictures for a rule book, drawn as a battle draws them."""

from game.hexes.board import Board
from game.ui.battle.view import Backdrop
from game.ui.draw.art import band
from game.ui.draw.canvas import Canvas, Sprite
from game.ui.draw.colours import GROUT, TEXT
from game.ui.draw.ground import ground_at
from game.ui.draw.scene import Scene
from game.ui.draw.stamps import stamps_for
from game.ui.draw.zoom import SMALL, Zoom
from game.ui.page import Figure
from game.ui.skin import Skin


def sprite_figure(sprite: Sprite) -> Figure:
    return Figure(len(sprite[0]), (len(sprite) + 1) // 2, lambda canvas, x, y: canvas.paint(x, y, sprite))


def board_figure(skin: Skin, board: Board, scene: Scene, zoom: Zoom = SMALL) -> Figure:
    width, height = zoom.cells(board)
    if board.columns == 1:
        height = board.rows * zoom.down

    def draw(canvas: Canvas, left: int, top: int) -> None:
        ground = [
            (ground_at(skin, zoom, board, at, scene.marks.get(at)), *zoom.origin(at)) for at in board.hexes()
        ]
        stamps = [*ground, *stamps_for(skin, zoom, scene, board)]
        for line in range(height):
            x = left
            for text, look, _ in band(width, tuple((art, at_x, y - 2 * line) for art, at_x, y in stamps)):
                ink = look.color.get_truecolor().hex if look and look.color else TEXT
                paper = look.bgcolor.get_truecolor().hex if look and look.bgcolor else GROUT
                x = canvas.write(x, top + line, text, ink, paper, bool(look and look.bold))

    return Figure(width, height, draw)


def stage_figure(stage: Backdrop, width: int, height: int) -> Figure:
    def draw(canvas: Canvas, x: int, y: int) -> None:
        drawn = Canvas(width, height)
        stage.draw(drawn, height)
        for row, cells in zip(canvas.rows[y:], drawn.rows, strict=False):
            row[x : x + width] = cells

    return Figure(width, height, draw)
