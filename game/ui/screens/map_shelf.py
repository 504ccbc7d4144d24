"""Maps and levels on the title screen: the browser, with New, Edit and Play."""

from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import ClassVar

from textual.app import ComposeResult

from game.bad_input import BadInput
from game.storage.levels import Level, is_level, level_maps, read_level
from game.storage.scenarios import Overrides, load_scenario
from game.ui.battle_flow import deal
from game.ui.bindings import Bindings, bind
from game.ui.draw.canvas import Canvas
from game.ui.editor.document import Document
from game.ui.editor.level_scene import draw_level
from game.ui.editor.opening import edit_map, offer_unsaved
from game.ui.editor.trial import play_on
from game.ui.game_app import GameApp
from game.ui.menu import Item
from game.ui.screens.dialogs import ask_menu
from game.ui.screens.map_browser import MapBrowser
from game.ui.widgets.key_button import KeyButton

_WONT_LOAD = "That level won't load"
_BUTTONS = [bind(action[0], action, action, spare=True) for action in ("play", "edit", "new")]


def show_maps(game: GameApp) -> None:
    game.push_screen(MapShelf())
    offer_unsaved(game, game.screen)


class MapShelf(MapBrowser):
    BINDINGS: ClassVar[Bindings] = [*_BUTTONS]
    caption = "Maps"
    about_file = "Press P to play on this map, or E to edit it."

    def __init__(self) -> None:
        super().__init__()
        self._levels: dict[Path, Level] = {}

    def known_files(self) -> list[tuple[str, Path]]:
        return [*super().known_files(), *((f"{path.stem} (your level)", path) for path in level_maps())]

    def _draw_preview(self, canvas: Canvas) -> None:
        if self.file and self.file not in self._levels and is_level(self.file):
            # Playing or editing it says what is wrong.
            with suppress(BadInput):
                self._levels[self.file] = read_level(self.file.with_suffix(".toml"))
        if self.file in self._levels:
            draw_level(canvas, self.skin, self._levels[self.file])
        else:
            super()._draw_preview(canvas)

    def on_screen_resume(self) -> None:
        """The editor may have saved a map."""
        self._levels.clear()
        self.list_again()

    def first_items(self) -> list[Item]:
        return [
            Item("New map", self.action_new, "Press Enter to make a map or a level of your own."),
            *super().first_items(),
        ]

    def action_new(self) -> None:
        edit_map(self.game, Document.new())

    def _play(self, path: Path) -> None:
        if is_level(path):
            with self.game.refusals_told(_WONT_LOAD):
                deal(self.game, load_scenario(path.with_suffix(".toml"), Overrides()).scenario, False)
        elif loaded := self.load_or_tell(path):
            play_on(self.game, loaded.board)

    def _edit(self, path: Path) -> None:
        if loaded := self.load_or_tell(path):
            with self.game.refusals_told(_WONT_LOAD):
                edit_map(self.game, Document.of(path, loaded.board))

    def choose(self, path: Path) -> None:
        kind, playing = ("level", "Play it now.") if is_level(path) else ("map", "Set up a game on this map.")
        items = [
            Item("Play", partial(self._play, path), self.skin.say(playing)),
            Item("Edit", partial(self._edit, path), f"Paint on this {kind}."),
        ]
        ask_menu(self.game, f"This {kind}", items)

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
