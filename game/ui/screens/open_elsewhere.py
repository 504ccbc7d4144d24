"""Keeping two windows from playing one saved game without knowing it."""

from pathlib import Path

from textual.widget import Widget

from game.storage.locks import is_open_elsewhere
from game.storage.saves.writing import PLAY_EACH_OTHER, Autosave
from game.ui.draw.canvas import Action
from game.ui.game_app import GameApp
from game.ui.menu import Item
from game.ui.screens.battle import BattleScreen
from game.ui.screens.dialogs import ask_menu


class _SaveHolder(Widget):
    """It shows nothing, and comes and goes with its battle."""

    def __init__(self, game: GameApp, autosave: Autosave) -> None:
        super().__init__()
        self._game, self._autosave, self.display = game, autosave, False

    def on_mount(self) -> None:
        self.screen.call_after_refresh(self._hold)

    def _hold(self) -> None:
        if self.is_attached and (news := self._autosave.hold()):
            self._game.tell("About this game", [news])

    def on_unmount(self) -> None:
        self._autosave.release()


def holding_its_save(battle: BattleScreen) -> BattleScreen:
    """Before it is shown. Other windows then know that the game is open, until the battle is left."""
    if battle.autosave:
        battle.compose_add_child(_SaveHolder(battle.game, battle.autosave))
    return battle


def ask_if_open_elsewhere(game: GameApp, save: Path, go_on: Action, in_a_copy: Action) -> None:
    """Goes on at once, unless another window is playing that save."""
    # A battle that this window has only just left may still be closing.
    if game.autosave:
        game.autosave.release()
    if not is_open_elsewhere(save):
        go_on()
        return
    items = [
        Item("Go back", lambda: None, "Leave the game to the other window."),
        Item("Play on in a copy", in_a_copy, "The other window won't see your moves."),
    ]
    text = f"Moves made here would not show there. {PLAY_EACH_OTHER}"
    ask_menu(game, "This game is open in another window", items, text)
