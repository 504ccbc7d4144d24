"""Choosing which key does what."""

from collections.abc import Mapping
from functools import partial

from attrs import evolve
from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from game.ui.draw.colours import CYAN, YELLOW, Colour
from game.ui.keymap import Swaps, job_of, label_of, movable, moved
from game.ui.menu import Item
from game.ui.screens.base import GameScreen
from game.ui.screens.dialogs import Dialog
from game.ui.widgets.lists import MenuList
from game.ui.widgets.live import Heading, Words, styled

_JOBS = {
    "up": "Forward, or up", "down": "Back, or down", "left": "Left", "right": "Right", "enter": "Go",
    "tab": "Next mecha", "space": "Skip ahead", "u": "Undo", "h": "Hint", "d": "Danger", "w": "Why",
    "l": "Look", "c": "Cards", "j": "Jump", "o": "Get out", "plus": "Zoom in", "minus": "Zoom out",
}  # fmt: skip
_ABOUT = (
    "Pick a job, then press the key that you want for it.",
    "If that key has a job already, the two keys swap.",
    "The bottom line always shows the keys that work. Esc, ? and the numbers never change.",
)


class NewKeyDialog(Dialog[str]):
    def __init__(self, job: str) -> None:
        super().__init__()
        self._asking = f'Press the new key for "{job}".'

    def body(self) -> ComposeResult:
        yield from ()

    def on_key(self, event: events.Key) -> None:
        if not movable(event.key):
            self._asking = "That key can't be used. Try a letter."
            self.redraw()
        elif self.is_active:
            self.dismiss(event.key)

    def prompt(self) -> tuple[str, Colour]:
        return self._asking, CYAN

    def key_words(self) -> Mapping[str, str]:
        return {"escape": "keep the old key"}


class KeysScreen(GameScreen):
    def __init__(self) -> None:
        super().__init__()
        self._news = ""

    def _job(self, name: str) -> str:
        return self.skin.say(_JOBS[name])

    def _items(self) -> list[Item]:
        jobs = [Item(f"{self._job(job):20}{label_of(job)}", partial(self._ask, job)) for job in _JOBS]
        return [*jobs, Item("Put them all back", partial(self._use, {}, "The keys are as usual."))]

    def _ask(self, job: str) -> None:
        self.game.ask(NewKeyDialog(self._job(job)), partial(self._give, job))

    def _use(self, swaps: Swaps, news: str = "") -> None:
        self.game.change_settings(evolve(self.game.settings, keys=dict(swaps)))
        self._news = news

    def _give(self, job: str, key: str) -> None:
        changed = [name for name in dict.fromkeys((job, job_of(key))) if name in _JOBS]
        self._use(moved(job, key))
        self._news = " ".join(f'Use {label_of(name)} for "{self._job(name)}".' for name in changed)

    def body(self) -> ComposeResult:
        with Horizontal():
            yield Vertical(Heading("Keys"), MenuList(self._items), classes="left")
            with Vertical(classes="beside"):
                yield Words("\n\n".join(_ABOUT), classes="dim")
                yield Words(lambda: styled(self._news, CYAN))

    def prompt(self) -> tuple[str, Colour]:
        return "Choose one, then press Enter.", YELLOW

    def key_words(self) -> Mapping[str, str]:
        return {"enter": "change"}
