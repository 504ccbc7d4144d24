"""A playing card, and a row of small pictures to pick from."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content

from game.ui.battle.presenter import CardFace
from game.ui.draw.canvas import Action, Canvas, Sprite
from game.ui.draw.colours import DIM, PANEL, RAISED, TEXT, Colour
from game.ui.widgets.live import Acted, Live, Words, styled
from game.ui.widgets.picture import Picture

# With its margin.
_TILE_WIDE = 13


class CardShown(NamedTuple):
    face: CardFace
    picture: Sprite
    lit: bool


class Tile(NamedTuple):
    name: str
    draw: Callable[[Canvas], None]


class _Clickable(Vertical):
    def __init__(self, action: Action) -> None:
        super().__init__()
        self._action = action

    def on_click(self) -> None:
        self.post_message(Acted(self._action))


class Card(_Clickable, Live):
    def __init__(self, title: str, colour: Colour, shown: Callable[[], CardShown], action: Action) -> None:
        super().__init__(action)
        self._colour, self._shown = colour, shown
        self.border_title, self.styles.border_title_background = Content(title), colour

    def compose(self) -> ComposeResult:
        yield Picture(self._draw)
        yield Words(lambda: styled(self._shown().face.name.upper(), self._colour, bold=True), classes="name")
        yield Words(self._rules)

    def _draw(self, canvas: Canvas) -> None:
        sprite = self._shown().picture
        canvas.fill(0, 0, canvas.width, canvas.height, RAISED)
        canvas.paint(canvas.width // 2 - len(sprite[0]) // 2, (canvas.height - len(sprite) // 2) // 2, sprite)

    def _rules(self) -> Content:
        face = self._shown().face
        return Content("\n").join([*face.figures, styled(face.text, DIM if face.figures else TEXT)])

    def redraw(self) -> None:
        self.set_class(self._shown().lit, "lit")


class TileView(_Clickable):
    def __init__(self, action: Action) -> None:
        super().__init__(action)
        self.tile = Tile("", lambda canvas: None)

    def compose(self) -> ComposeResult:
        yield Picture(self._draw)
        yield Words(lambda: self.tile.name)

    def _draw(self, canvas: Canvas) -> None:
        canvas.fill(0, 0, canvas.width, canvas.height, RAISED if self.has_class("lit") else PANEL)
        self.tile.draw(canvas)


class TileRow(Horizontal, Live):
    """Up to `most` tiles, a page at a time. A click or the wheel calls `pick` with a tile's index."""

    def __init__(
        self,
        most: int,
        tiles: Callable[[], Sequence[Tile]],
        lit: Callable[[], int],
        pick: Callable[[int], object],
    ) -> None:
        self._views = [TileView(partial(pick, index)) for index in range(most)]
        super().__init__(*self._views)
        self._tiles, self._lit, self._pick = tiles, lit, pick

    def on_resize(self) -> None:
        self.redraw()

    def redraw(self) -> None:
        tiles, lit, page = self._tiles(), self._lit(), max(1, self.size.width // _TILE_WIDE)
        for view, tile in zip(self._views, tiles, strict=False):
            view.tile = tile
        for index, view in enumerate(self._views):
            view.display = index < len(tiles) and index // page == lit // page
            view.set_class(index == lit, "lit")

    def _step(self, by: int) -> None:
        self.post_message(Acted(lambda: self._pick((self._lit() + by) % len(self._tiles()))))

    def on_mouse_scroll_up(self) -> None:
        self._step(-1)

    def on_mouse_scroll_down(self) -> None:
        self._step(1)
