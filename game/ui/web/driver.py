"""The game's end of its line to a browser tab: Textual's web driver, and the messages of our own page."""

import os
from typing import cast

from textual import events
from textual.drivers.web_driver import WebDriver
from textual.geometry import Offset
from textual.messages import ExitApp
from textual.widgets import Input

from game.ui.game_app import GameApp
from game.ui.keymap import key_for, usual_keys
from game.ui.keys import Key, key_named
from game.ui.screens.base import GameScreen
from game.ui.web.memory import memory_of
from game.ui.widgets.touch import TOUCH, Swipe, follow

# The page always has buttons for these.
_ALWAYS = ("escape", "left", "up", "down", "right", "enter")


class TabDriver(WebDriver):
    _told: dict[str, object] | None = None
    _will_tell = False

    @property
    def game(self) -> GameApp:
        return cast(GameApp, self._app)

    def start_application_mode(self) -> None:
        if os.environ.get("HEXMECHA_VISIT_TOUCH"):
            self.game.add_class(TOUCH)
        self.game.after_redraw = self._tell_soon
        super().start_application_mode()
        # Textual starts blurred. Our page never says that it is, since a tap on its buttons would count.
        self.game.call_later(self.game.post_message, events.AppFocus())

    def run_input_thread(self) -> None:
        super().run_input_thread()
        # The server is gone, and nobody else would end this process.
        self.game.post_message(ExitApp())

    def on_meta(self, packet_type: str, payload: dict[str, object]) -> None:
        """Called in the thread that reads the input."""
        match packet_type, payload:
            case "attach", _:
                self.game.call_later(self._start_afresh)
            case "key", {"name": str(name)}:
                self.game.call_later(self._press, name)
            case "swipe", {"cells": [int(x), int(y), int(was_x), int(was_y), int(now_x), int(now_y)]}:
                swipe = Swipe(
                    Offset(x, y), Offset(was_x, was_y), Offset(now_x, now_y), bool(payload["first"])
                )
                self.game.call_later(lambda: follow(self.game.screen, swipe))
            case _:
                super().on_meta(packet_type, payload)

    def _start_afresh(self) -> None:
        """A page that has just connected knows nothing."""
        self.write("\x1b[?1049h\x1b[?25l")
        self._enable_mouse_support()
        self._enable_bracketed_paste()
        self.game.screen.refresh(layout=True)
        self._told = None
        self._tell_soon()

    def _keys(self) -> list[Key]:
        screen = self.game.screen
        return screen.keys() if isinstance(screen, GameScreen) and screen.is_mounted else []

    @property
    def _typing(self) -> bool:
        return isinstance(self.game.focused, Input)

    def _press(self, name: str) -> None:
        if name in _ALWAYS or key_named(self._keys(), name):
            with usual_keys(self._typing):
                self.game.post_message(events.Key(key_for(name), None))

    def _tell_soon(self) -> None:
        if not self._will_tell:
            self._will_tell = self.game.call_later(self._tell)

    def _tell(self) -> None:
        self._will_tell = False
        if self.exit_event.is_set() or self.game.return_code is not None:
            return
        state: dict[str, object] = {
            "type": "state",
            "memory": memory_of(self.game),
            "typing": self._typing,
            "keys": [[key.name, key.label, key.does] for key in self._keys() if key.does],
        }
        if state != self._told:
            self._told = state
            self.write_meta(state)
