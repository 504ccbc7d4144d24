"""Maps on the title screen: the browser, with New, Edit and Play."""

from functools import partial
from pathlib import Path

from game.hexes.board import Board
from game.ui.draw.canvas import Canvas
from game.ui.draw.colours import GOOD, NIGHT
from game.ui.editor.document import Document
from game.ui.editor.opening import edit_map, offer_unsaved
from game.ui.editor.trial import play_on
from game.ui.game_app import GameApp
from game.ui.keys import Key
from game.ui.menu import Item
from game.ui.screens.dialogs import ask_menu
from game.ui.screens.map_browser import MapBrowser


def show_maps(game: GameApp) -> None:
    game.push_screen(MapShelf())
    offer_unsaved(game, game.screen)


class MapShelf(MapBrowser):
    caption = "Maps"
    about_file = "Press P to play on this map, or E to edit it."

    def __init__(self) -> None:
        super().__init__(self._set_up)

    def _set_up(self, board: Board) -> None:
        play_on(self.game, board)

    def on_screen_resume(self) -> None:
        """The editor may have saved a map."""
        self.list_again()

    def first_items(self) -> list[Item]:
        return [Item("New map", self._new, "Press Enter to paint a map of your own."), *super().first_items()]

    def _new(self) -> None:
        edit_map(self.game, Document.new())

    def _play(self, path: Path) -> None:
        if loaded := self.load_or_tell(path):
            self.then(loaded.board)

    def _edit(self, path: Path) -> None:
        if loaded := self.load_or_tell(path):
            edit_map(self.game, Document.of(path, loaded.board))

    def choose(self, path: Path) -> None:
        items = [
            Item("Play", partial(self._play, path), self.skin.say("Set up a game on this map.")),
            Item("Edit", partial(self._edit, path), "Paint on this map."),
        ]
        ask_menu(self.game, "This map", items)

    def _buttons(self) -> list[Key]:
        new = Key("n", "new", self._new)
        if (path := self.file) is None:
            return [new]
        return [Key("p", "play", partial(self._play, path)), Key("e", "edit", partial(self._edit, path)), new]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        x = canvas.width
        for key in reversed(self._buttons()):
            end, x = (
                x - 1,
                canvas.right(x - 1, 1, f" {key.label} {key.does.capitalize()} ", NIGHT, GOOD, True),
            )
            canvas.button(x, 1, end - x, 1, key.action)

    def keys(self) -> list[Key]:
        return [*super().keys(), *(key._replace(spare=True) for key in self._buttons())]
