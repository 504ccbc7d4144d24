"""A screen whose keys change from one moment to the next, such as a battle."""

from string import digits
from typing import ClassVar

from textual import events

from game.ui.bindings import BACK, HELP, Bindings, bind
from game.ui.draw.canvas import Action
from game.ui.keymap import MOVABLE
from game.ui.keys import Key, key_named
from game.ui.screens.base import GameScreen, Result


class ModeScreen(GameScreen[Result]):
    """Subclasses give `keys`. Each key is bound once, to whatever `keys` says when it is pressed."""

    BINDINGS: ClassVar[Bindings] = [
        bind(name, f"press({name!r})") for name in (*sorted(MOVABLE), *digits, BACK.key, HELP.key)
    ]
    AUTO_FOCUS = ""

    def keys(self) -> list[Key]:
        raise NotImplementedError

    def back_key(self, does: str = "back") -> Key:
        return Key(BACK.key, does, self.close)

    def help_key(self) -> Key:
        return Key(HELP.key, HELP.description, self.action_help)

    def pressed(self, name: str) -> Action | None:
        key = key_named(self.keys(), name)
        return key.action if key else None

    def action_press(self, name: str) -> None:
        if action := self.pressed(name):
            action()

    def on_key(self, event: events.Key) -> None:
        """The rarer keys, which can't be swapped."""
        self.act(lambda: self.action_press(event.key))
