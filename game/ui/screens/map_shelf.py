"""Maps on the title screen: the browser, with New, Edit and Play."""

from functools import partial
from pathlib import Path
from typing import ClassVar

from textual.app import ComposeResult

from game.ui.bindings import Bindings, bind
from game.ui.editor.document import Document
from game.ui.editor.opening import edit_map, offer_unsaved
from game.ui.editor.trial import play_on
from game.ui.game_app import GameApp
from game.ui.menu import Item
from game.ui.screens.dialogs import ask_menu
from game.ui.screens.map_browser import MapBrowser
from game.ui.widgets.key_button import KeyButton

_BUTTONS = [bind(action[0], action, action, spare=True) for action in ("play", "edit", "new")]


def show_maps(game: GameApp) -> None:
    game.push_screen(MapShelf())
    offer_unsaved(game, game.screen)


class MapShelf(MapBrowser):
    BINDINGS: ClassVar[Bindings] = [*_BUTTONS]
    caption = "Maps"
    about_file = "Press P to play on this map, or E to edit it."

    def on_screen_resume(self) -> None:
        """The editor may have saved a map."""
        self.list_again()

    def first_items(self) -> list[Item]:
        return [
            Item("New map", self.action_new, "Press Enter to paint a map of your own."),
            *super().first_items(),
        ]

    def action_new(self) -> None:
        edit_map(self.game, Document.new())

    def _play(self, path: Path) -> None:
        if loaded := self.load_or_tell(path):
            play_on(self.game, loaded.board)

    def _edit(self, path: Path) -> None:
        if loaded := self.load_or_tell(path):
            edit_map(self.game, Document.of(path, loaded.board))

    def choose(self, path: Path) -> None:
        items = [
            Item("Play", partial(self._play, path), self.skin.say("Set up a game on this map.")),
            Item("Edit", partial(self._edit, path), "Paint on this map."),
        ]
        ask_menu(self.game, "This map", items)

    def action_play(self) -> None:
        if self.file:
            self._play(self.file)

    def action_edit(self) -> None:
        if self.file:
            self._edit(self.file)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action not in ("play", "edit") or self.file is not None

    def buttons(self) -> ComposeResult:
        return (KeyButton(binding, lambda: "go") for binding in _BUTTONS)

    def redraw(self) -> None:
        for button in self.query(KeyButton):
            button.display = self.check_action(button.binding.action, ())
        super().redraw()
