"""Small boxes over another screen: a menu, and a question with a typed answer."""

from collections.abc import Callable, Sequence
from functools import partial

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content
from textual.screen import ModalScreen
from textual.widgets import Input

from game.bad_input import safe_line
from game.ui.draw.colours import YELLOW, Colour
from game.ui.game_app import GameApp
from game.ui.keys import Key
from game.ui.menu import Item
from game.ui.screens.base import GameScreen, Result
from game.ui.widgets.lists import MenuList
from game.ui.widgets.live import Words
from game.ui.widgets.scrolling import Scroller


class Dialog(GameScreen[Result], ModalScreen[Result]):
    """The screen below shows through, dimmed."""

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "help"


class AskMenu(Dialog[Item]):
    def __init__(self, title: str, items: Sequence[Item], text: str = "", first: int | None = None) -> None:
        super().__init__(classes="with-text" if text else "")
        self._title, self._text = title, text
        self.menu = MenuList(
            [item._replace(action=item.action and partial(self.dismiss, item)) for item in items], first
        )

    def body(self) -> ComposeResult:
        with Vertical(id="box") as box:
            box.border_title = Content(self._title)
            if self._text:
                yield Scroller(Words(self._text), can_focus=False)
            yield self.menu

    def prompt(self) -> tuple[str, Colour]:
        return self.menu.about or "Choose one, then press Enter.", YELLOW


class AskText(Dialog[str]):
    AUTO_FOCUS = "Input"

    def __init__(self, question: str, text: str, longest: int) -> None:
        super().__init__()
        self._question, self._longest = question, longest
        self._input = Input(text, max_length=longest, compact=True)

    def body(self) -> ComposeResult:
        with Vertical(id="box"):
            yield Words(self._question)
            yield self._input

    def prompt(self) -> tuple[str, Colour]:
        return "Type it, then press Enter.", YELLOW

    def keys(self) -> list[Key]:
        return [Key("enter", "done", self.on_input_submitted), *super().keys()]

    def on_input_submitted(self) -> None:
        if self.is_active:
            self.dismiss(safe_line(self._input.value, self._longest))


def ask_menu(
    game: GameApp, title: str, items: Sequence[Item], text: str = "", first: int | None = None
) -> None:
    """The box closes before the chosen item's action runs. The item at `first` starts lit."""
    game.ask(AskMenu(title, items, text, first), lambda item: item.action and item.action())


def ask_text(game: GameApp, question: str, text: str, longest: int, then: Callable[[str], object]) -> None:
    game.ask(AskText(question, text, longest), then)
