"""Keeping two windows from playing one saved game without knowing it."""

from pathlib import Path

from game.storage.locks import is_open_elsewhere
from game.storage.saves.writing import PLAY_EACH_OTHER
from game.ui.draw.canvas import Action
from game.ui.game_app import GameApp
from game.ui.menu import Item
from game.ui.screens.dialogs import ask_menu


def ask_if_open_elsewhere(game: GameApp, save: Path, go_on: Action, in_a_copy: Action) -> None:
    """Goes on at once, unless another window is playing that save."""
    game.release_save()
    if not is_open_elsewhere(save):
        go_on()
        return
    items = [
        Item("Go back", lambda: None, "Leave the game to the other window."),
        Item("Play on in a copy", in_a_copy, "The other window won't see your moves."),
    ]
    text = f"Moves made here would not show there. {PLAY_EACH_OTHER}"
    ask_menu(game, "This game is open in another window", items, text)
