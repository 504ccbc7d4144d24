"""Making a map bigger or smaller, with a picture of what will be left."""

from functools import partial

from attrs import evolve

from game.bad_input import BadInput
from game.hexes.board import Board
from game.storage.levels import Level
from game.ui.draw.canvas import Canvas
from game.ui.draw.colours import BAD, DIM, YELLOW, Colour
from game.ui.editor.changes import resized
from game.ui.editor.placing import with_board
from game.ui.keys import Key
from game.ui.screens.dialogs import ask_text
from game.ui.screens.form import Form
from game.ui.screens.map_browser import draw_map
from game.ui.widgets.fields import FormButton, FormField


class SizeForm(Form[Board]):
    def __init__(self, level: Level) -> None:
        super().__init__()
        self._level, self._before, self._board, self._problem = level, level.board, level.board, ""

    def caption(self) -> str:
        return "Map size"

    def button(self) -> FormButton:
        return super().button()._replace(action=partial(self.dismiss, self._board))

    def _set(self, way: str, count: int) -> None:
        size = {"columns": self._board.columns, "rows": self._board.rows, way: max(1, count)}
        try:
            self._board, self._problem = resized(self._before, **size), ""
        except BadInput as problem:
            self._problem = str(problem)

    def _typed(self, way: str, text: str) -> None:
        if text.isdecimal():
            self._set(way, int(text))
        else:
            self._problem = "Type a number, such as 15."

    def _field(self, way: str, now: int, about: str) -> FormField:
        ask = partial(ask_text, self.game, f"How many {way}?", str(now), 4, partial(self._typed, way))
        typing = Key("t", "type", ask)
        return FormField(way.capitalize(), str(now), about, lambda by: self._set(way, now + by), typing)

    def fields(self) -> list[FormField]:
        return [
            self._field("columns", self._board.columns, "How wide the map is. Press ← or →, then Enter."),
            self._field("rows", self._board.rows, "How tall the map is. Press ← or →, then Enter."),
        ]

    def footnote(self) -> tuple[str, Colour]:
        if self._problem:
            return self._problem, BAD
        if len(self._board.starts) < len(self._before.starts):
            return "This cuts off a start. You can place it again, or undo.", YELLOW
        if evolve(with_board(self._level, self._board), board=self._before) != self._level:
            return self.skin.say("This cuts off a mecha, a critter or a flag. You can undo it."), YELLOW
        return "The map grows and shrinks at the right and at the bottom.", DIM

    def draw_beside(self, canvas: Canvas) -> None:
        draw_map(canvas, self.skin, self._board)
