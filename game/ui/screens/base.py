"""What every screen has: a line that says what to do, the keys that work now, and a size check."""

from collections.abc import Mapping
from functools import partial
from typing import ClassVar, cast

from rich.cells import set_cell_size
from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content
from textual.screen import Screen
from textual.widget import Widget
from typing_extensions import TypeVar

from game.ui.bindings import BACK, HELP, Bindings
from game.ui.draw.canvas import Action, Canvas, clip
from game.ui.draw.colours import NIGHT, YELLOW, Colour
from game.ui.game_app import SMALLEST, GameApp
from game.ui.keymap import spell, usual_keys
from game.ui.keys import Key
from game.ui.menu import Item
from game.ui.skin import Skin
from game.ui.widgets.key_bar import KeyBar
from game.ui.widgets.live import Acted, Live, Words, styled

_BAR_ORDER = {"up": -4, "down": -3, "left": -2, "right": -1, BACK.key: 1, HELP.key: 2}
Result = TypeVar("Result", default=None)


class GameScreen(Screen[Result], Live, inherit_bindings=False):
    """Subclasses give `body`, `prompt` and more `BINDINGS`. Each key and click redraws `Live` widgets."""

    BINDINGS: ClassVar[Bindings] = [BACK, HELP]
    # Whose rules the help shows. With none, it is those of the screen below.
    rulebook: str = ""
    # A screen that battles start from and end at has the last line of their end screen's menu.
    way_back: Item | None = None

    def __init__(self, classes: str = "") -> None:
        super().__init__(classes=classes)
        if len(self.app.screen_stack) > 1:
            self.game.load_styles()

    @property
    def game(self) -> GameApp:
        return cast(GameApp, self.app)

    @property
    def skin(self) -> Skin:
        return self.game.skin

    def body(self) -> ComposeResult:
        raise NotImplementedError

    def prompt(self) -> tuple[str, Colour]:
        return "", YELLOW

    def bookmark(self) -> Mapping[str, str]:
        """What a browser tab keeps, to come back here in a new process: see game/ui/web/memory.py."""
        return {}

    def key_words(self) -> Mapping[str, str]:
        """What keys do just now, by their usual names, where their bindings can't say."""
        return {}

    def keys(self) -> list[Key]:
        words = self.key_words()
        keys = [
            Key(
                binding.id,
                words.get(binding.id, binding.description),
                partial(self.app.run_action, binding.action, node),
                spare=bool(binding.description) and not binding.show,
            )
            for node, binding, *_ in self.active_bindings.values()
            if binding.id
        ]
        return sorted(keys, key=lambda key: _BAR_ORDER.get(key.name, 0))

    def close(self) -> None:
        if self.is_active:
            self.dismiss()

    def action_close(self) -> None:
        self.close()

    def action_help(self) -> None:
        self.game.show_help(self.keys())

    def compose(self) -> ComposeResult:
        yield from self.body()
        with Vertical(id="foot"):
            yield Words(self._prompt_line, id="prompt")
            yield KeyBar(self.keys)
        yield Words(self._size_warning, id="too-small")

    def _prompt_line(self) -> Content:
        (text, colour), width = self.prompt(), self.app.size.width
        with usual_keys(self.AUTO_FOCUS == "Input"):
            return styled(set_cell_size(clip(f" {spell(text)}", width), width), NIGHT, colour, bold=True)

    def _size_warning(self) -> str:
        width, height = self.app.size
        sizes = f"\nIt is {width}x{height}.\nIt needs {SMALLEST[0]}x{SMALLEST[1]}."
        return "Make the window bigger." + sizes * (height > 4 and width > 16)

    def redraw(self) -> None:
        if self.is_mounted:
            for widget in self.walk_children(Widget):
                if widget.is_mounted and isinstance(widget, Live):
                    widget.redraw()
            self.game.after_redraw()

    def on_mount(self) -> None:
        # Textual would wait until the screen is shown, and a quick key would find nothing focused.
        if self.AUTO_FOCUS != "":
            self.set_focus(next(iter(self.focus_chain), None))

    def on_resize(self) -> None:
        for cover in self.query("#too-small"):
            cover.display = self.game.too_small
        self.redraw()

    def on_screen_resume(self) -> None:
        self.redraw()

    def act(self, action: Action) -> None:
        self.game.act(self, action)

    def on_acted(self, message: Acted) -> None:
        self.act(message.action)


def page(canvas: Canvas, width: int = 80, height: int = 22) -> tuple[int, int]:
    """The top left corner of a picture of this size in the middle of the canvas."""
    return max(0, (canvas.width - width) // 2), max(0, (canvas.height - height) // 2)
