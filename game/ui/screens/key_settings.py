"""Choosing which key does what."""

from functools import partial

from attrs import evolve
from textual import events

from game.ui.draw.canvas import Canvas
from game.ui.draw.colours import CYAN, DIM, YELLOW, Colour
from game.ui.keymap import Swaps, job_of, label_of, movable, moved, same_key
from game.ui.keys import Key
from game.ui.menu import Item, Menu
from game.ui.screens.base import GameScreen, heading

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


class KeysScreen(GameScreen):
    def __init__(self) -> None:
        super().__init__()
        self.menu = Menu([])
        # The job that is waiting for its new key.
        self._waiting: str | None = None
        self._news = ""

    def _job(self, name: str) -> str:
        return self.skin.say(_JOBS[name])

    def on_mount(self) -> None:
        self._list()

    def _list(self) -> None:
        jobs = [Item(f"{self._job(job):20}{label_of(job)}", partial(self._wait_for, job)) for job in _JOBS]
        self.menu.items = [*jobs, Item("Put them all back", partial(self._use, {}, "The keys are as usual."))]

    def _wait_for(self, job: str | None) -> None:
        self._waiting, self._news = job, ""

    def _use(self, swaps: Swaps, news: str = "") -> None:
        self.change_settings(evolve(self.game.settings, keys=dict(swaps)))
        self._waiting, self._news = None, news
        self._list()

    def _give(self, job: str, key: str) -> None:
        if not movable(key):
            self._news = "That key can't be used. Try a letter."
            return
        other = job_of(key)
        self._use(moved(job, key))
        self._news = " ".join(
            f'Use {label_of(fromkey)} for "{self._job(fromkey)}".'
            for fromkey in dict.fromkeys((job, other))
            if fromkey in _JOBS
        )

    def on_key(self, event: events.Key) -> None:
        if self._waiting and event.key != "escape":
            event.stop()
            event.prevent_default()
            self.act(partial(self._give, self._waiting, same_key(event.key)))

    def wheel(self, by: int) -> None:
        if not self._waiting:
            self.menu.move(by)

    def draw(self, canvas: Canvas) -> None:
        heading(canvas, "Keys")
        self.menu.draw(canvas, 1, 2, 36, canvas.height - 2)
        y = 2
        for words in _ABOUT:
            y = canvas.paragraph(41, y, 37, words, DIM) + 1
        canvas.paragraph(41, y, 37, self._news, CYAN)

    def prompt(self) -> tuple[str, Colour]:
        if self._waiting:
            return f'Press the new key for "{self._job(self._waiting)}".', CYAN
        return "Choose one, then press Enter.", YELLOW

    def keys(self) -> list[Key]:
        if self._waiting:
            return [Key("escape", "keep the old key", partial(self._wait_for, None))]
        return [*self.menu.keys("change"), self.back_key()]
