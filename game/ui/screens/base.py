"""What every screen has: a line that says what to do, the keys that work now, and a size check."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from textual import events
from textual.app import ComposeResult
from textual.screen import Screen
from textual.widgets import Static

from game.storage.settings import Settings
from game.ui.draw.canvas import Action, Canvas, clip
from game.ui.draw.colours import NIGHT, YELLOW, Colour
from game.ui.keymap import job_of, spell, usual_keys
from game.ui.keys import Key, draw_keys, key_named
from game.ui.skin import Skin
from game.ui.terminal import suit
from game.ui.widgets.picture import Picture

if TYPE_CHECKING:
    from game.ui.app import Hexmecha

SMALLEST = (80, 24)


class GameScreen(Screen[None], inherit_bindings=False):
    """Subclasses give `draw` (or a whole `body`), `prompt` and `keys`. Every action redraws the screen."""

    @property
    def game(self) -> Hexmecha:
        return cast("Hexmecha", self.app)

    @property
    def skin(self) -> Skin:
        return self.game.skin

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def body(self) -> ComposeResult:
        yield Picture(self.draw, id="body")

    def prompt(self) -> tuple[str, Colour]:
        return "", YELLOW

    def keys(self) -> list[Key]:
        return []

    def back_key(self, does: str = "back") -> Key:
        return Key("escape", does, self.close)

    def help_key(self) -> Key:
        return Key("question_mark", "help", lambda: self.game.show_help(self.keys()))

    def close(self) -> None:
        if self.is_active:
            self.app.pop_screen()

    def change_settings(self, settings: Settings) -> None:
        self.game.change_settings(settings)
        suit(self.game)
        self.refresh()
        self.query(Picture).refresh()

    def compose(self) -> ComposeResult:
        suit(self.game)
        yield from self.body()
        yield Picture(self._draw_foot, id="foot")
        yield Static(id="too-small", markup=False)

    def _draw_foot(self, canvas: Canvas) -> None:
        text, colour = self.prompt()
        canvas.fill(0, 0, canvas.width, 1, colour)
        with usual_keys(self._typing):
            canvas.write(1, 0, clip(spell(text), canvas.width - 1), NIGHT, bold=True)
            draw_keys(canvas, 1, self.keys())

    @property
    def _typing(self) -> bool:
        return self.AUTO_FOCUS == "Input"

    def redraw(self) -> None:
        for picture in self.query(Picture):
            picture.redraw()

    @property
    def too_small(self) -> bool:
        return self.app.size.width < SMALLEST[0] or self.app.size.height < SMALLEST[1]

    def on_resize(self) -> None:
        width, height = self.app.size
        sizes = (
            f"\nIt is {width}x{height}.\nIt needs {SMALLEST[0]}x{SMALLEST[1]}."
            if height > 4 and width > 16
            else ""
        )
        for cover in self.query("#too-small").results(Static):
            cover.display = self.too_small
            cover.update(f"Make the window bigger.{sizes}")

    def on_screen_resume(self) -> None:
        self.redraw()

    def act(self, action: Action) -> None:
        # Keys pressed in a burst can arrive after the screen has been left.
        if self.is_active and not self.too_small:
            action()
            self.redraw()

    def pressed(self, name: str) -> Action | None:
        key = key_named(self.keys(), name)
        return key.action if key else None

    def on_key(self, event: events.Key) -> None:
        if action := self.pressed(event.key if self._typing else job_of(event.key)):
            event.stop()
            event.prevent_default()
            self.act(action)

    def on_picture_pressed(self, message: Picture.Pressed) -> None:
        self.act(message.action)

    def on_mouse_scroll_up(self) -> None:
        self.act(lambda: self.wheel(-1))

    def on_mouse_scroll_down(self) -> None:
        self.act(lambda: self.wheel(1))

    def wheel(self, by: int) -> None:
        """The mouse wheel turned."""


def heading(canvas: Canvas, text: str, aside: str = "") -> None:
    canvas.write(1, 0, text.upper(), YELLOW, bold=True)
    canvas.right(canvas.width - 1, 0, aside)


def page(canvas: Canvas, width: int = 80, height: int = 22) -> tuple[int, int]:
    """The top left corner of a page of this size in the middle of the canvas."""
    return max(0, (canvas.width - width) // 2), max(0, (canvas.height - height) // 2)
