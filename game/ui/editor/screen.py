"""The editor's screen: keys and the mouse go to the easel."""

import asyncio
from contextlib import suppress
from functools import partial

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.geometry import clamp

from game.hexes.board import Board
from game.hexes.coords import Hex
from game.mapfiles.checks import remarks
from game.ui.draw.canvas import Action, Canvas
from game.ui.draw.colours import CYAN, GOOD, YELLOW, Colour
from game.ui.editor.document import Document
from game.ui.editor.painting_view import PaintingView, scene_of
from game.ui.editor.palette import BRUSHES, Button, draw_palette
from game.ui.editor.questions import Questions
from game.ui.editor.size_form import SizeForm
from game.ui.editor.state import Brush, Tool
from game.ui.editor.trial import play_on, try_map
from game.ui.editor.words import draw_heading, help_pages, what_to_do
from game.ui.keys import Key
from game.ui.screens.canvas_screen import CanvasScreen
from game.ui.screens.reading import ReadingScreen
from game.ui.skin import Skin
from game.ui.widgets.picture import Picture

_ARROWS = {"left": (-1, 0), "up": (0, -1), "down": (0, 1), "right": (1, 0)}


class EditorScreen(CanvasScreen):
    def __init__(self, document: Document, skin: Skin) -> None:
        super().__init__()
        self.document, self.editor = document, document.editor
        self.board = PaintingView(skin, self.editor.board)
        # The middle of a new map, and in sight on a huge one.
        self.cursor = Hex(min(6, self.editor.board.columns), min(5, self.editor.board.rows))
        self._pen_down = False
        self._changed = asyncio.Event()
        # The board that the warnings are about.
        self.checked: Board | None = None
        self._warnings: list[str] = []

    def body(self) -> ComposeResult:
        yield Picture(self._draw_strip, id="strip")
        with Horizontal():
            yield self.board
            with Vertical(id="side"):
                yield Picture(self._draw_strip, id="side-strip")
                yield Picture(self._draw_palette)
                yield Picture(self._draw_warnings, id="side-warnings")
        yield Picture(self._draw_warnings, id="warnings")

    def on_resize(self) -> None:
        """A big window gives the map its whole height."""
        width, height = self.app.size
        self.set_class(width >= 110 and height >= 36, "wide")

    def on_mount(self) -> None:
        self.run_worker(self._look_after())

    def on_unmount(self) -> None:
        self.document.keep()

    async def _look_after(self) -> None:
        """The draft and the warnings follow in the background, so that a huge map doesn't stall the brush."""
        found: list[str] = []
        while True:
            self._changed.clear()
            board = self.editor.board
            trouble = await asyncio.to_thread(self.document.keep)
            if board is not self.checked:
                found = await asyncio.to_thread(remarks, board)
            self.checked, self._warnings = board, [trouble, *found] if trouble else found
            self.redraw()
            with suppress(TimeoutError):
                await asyncio.wait_for(self._changed.wait(), 2)

    def redraw(self) -> None:
        board = self.editor.board
        self.cursor = Hex(clamp(self.cursor.column, 1, board.columns), clamp(self.cursor.row, 1, board.rows))
        if board is not self.board.board:
            self.board.set_board(board)
            self._changed.set()
        self.board.paints = self.editor.brush is not Tool.SCROLL
        self.board.show(scene_of(self.skin, board, self.cursor, self._pen_down))
        super().redraw()

    def act(self, action: Action) -> None:
        self.editor.hint = ""
        super().act(action)

    def _draw_strip(self, canvas: Canvas) -> None:
        draw_heading(canvas, self.skin, self.document, self.cursor)

    def _draw_palette(self, canvas: Canvas) -> None:
        draw_palette(canvas, self.skin, self.editor, self._pick, self._buttons())

    def _draw_warnings(self, canvas: Canvas) -> None:
        if self._warnings:
            canvas.paragraph(1, 0, canvas.width - 2, " ".join(self._warnings), YELLOW, canvas.height)
            canvas.button(0, 0, canvas.width, canvas.height, self._show_warnings)
        elif self.checked:
            canvas.write(1, 0, "This map is ready to play.", GOOD)

    def _show_warnings(self) -> None:
        self.game.tell("About this map", self._warnings)

    def _pick(self, brush: Brush, side: int = 0) -> None:
        self._pen_down = False
        self.editor.pick(brush, side)

    def _dab(self) -> None:
        if not self._pen_down:
            self.editor.lift()
        self.editor.touch([self.cursor])
        self.board.bring_into_view(self.cursor)

    def _move(self, across: int, down: int) -> None:
        if (at := Hex(self.cursor.column + across, self.cursor.row + down)) in self.editor.board:
            self.cursor = at
        self.board.bring_into_view(self.cursor)
        if self._pen_down:
            self._dab()

    def _switch_pen(self) -> None:
        if not self._pen_down:
            self._dab()
        self._pen_down = (
            not self._pen_down and self.editor.brush is not Tool.START and not self.editor.filling
        )

    def _switch_fill(self) -> None:
        self.editor.filling, self._pen_down = not self.editor.filling, False

    def on_painting_view_stroked(self, message: PaintingView.Stroked) -> None:
        if self.is_active:
            if message.first:
                self._pen_down, self.editor.hint = False, ""
                self.editor.lift()
            hexes = [at for at in message.hexes if at in self.editor.board]
            self.cursor = hexes[-1] if hexes else self.cursor
            self.editor.touch(hexes)
            self.redraw()

    def prompt(self) -> tuple[str, Colour]:
        hint = self.editor.hint
        return (hint, CYAN) if hint else (what_to_do(self.skin, self.editor, self._pen_down), YELLOW)

    def _buttons(self) -> list[list[Button]]:
        editor, ask, zoom = self.editor, Questions(self.game, self.document), self.board.change_zoom
        return [
            [
                Button(Key("f", "fill", self._switch_fill), editor.filling),
                Button(Key("m", "mirror", ask.mirror), editor.mirroring),
            ],
            [
                Button(Key("u", "undo", editor.undo), works=bool(editor.done)),
                Button(Key("y", "redo", editor.redo), works=bool(editor.undone)),
            ],
            [
                Button(Key("plus", "closer", partial(zoom, 1))),
                Button(Key("minus", "further", partial(zoom, -1))),
            ],
            [
                Button(Key("z", "size", lambda: self.app.push_screen(SizeForm(editor)))),
                Button(Key("n", "name", ask.name)),
            ],
            [
                Button(Key("t", "try it", lambda: try_map(self.game, editor.board))),
                Button(Key("s", "save", ask.save)),
            ],
        ]

    def keys(self) -> list[Key]:
        return [
            *(Key(name, "move", partial(self._move, *way)) for name, way in _ARROWS.items()),
            Key("space", "paint", self._dab),
            Key("d", "pen up" if self._pen_down else "pen down", self._switch_pen),
            Key("escape", "menu", self._show_menu),
            Key("question_mark", "help", lambda: self.app.push_screen(ReadingScreen(help_pages(self.skin)))),
            Key("enter", "", self._dab),
            Key("q", "", self._show_menu),
            *(
                Key(f"shift+{name}", "", partial(self.board.pan, 3 * x, 3 * y))
                for name, (x, y) in _ARROWS.items()
            ),
            *(Key(digit, "", partial(self._pick, brush)) for digit, brush in BRUSHES.items()),
            *(button.key._replace(does="") for row in self._buttons() for button in row),
        ]

    def _show_menu(self) -> None:
        warnings = self._show_warnings if self._warnings else None
        Questions(self.game, self.document).menu(warnings, self._play, self.close)

    def _play(self) -> None:
        play_on(self.game, self.editor.board)
