"""Ways into the editor, and offering unsaved work from last time."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from textual.screen import Screen

from game.storage.drafts import Draft, forget_draft, waiting_drafts
from game.ui.editor.document import Document
from game.ui.editor.screen import EditorScreen
from game.ui.game_app import GameApp
from game.ui.menu import Item
from game.ui.screens.dialogs import ask_menu


def edit_map(game: GameApp, document: Document) -> None:
    game.push_screen(EditorScreen(document, game.skin))
    game.tell("About this level", document.news)


def open_editor(game: GameApp, document: Document, warnings: Sequence[str] = ()) -> None:
    """From the command line, straight over the title screen."""
    title = game.screen
    edit_map(game, document)
    game.tell("About this map", warnings)
    offer_unsaved(game, title)


def offer_unsaved(game: GameApp, under: Screen[Any], drafts: Iterator[Draft] | None = None) -> None:
    """One draft at a time, until one is taken up. It opens over `under`."""
    drafts = drafts or waiting_drafts()
    if (draft := next(drafts, None)) is None:
        return
    later = partial(offer_unsaved, game, under, drafts)

    def go_on() -> None:
        game.back_to(under)
        edit_map(game, Document.recovered(draft))

    def throw_away() -> None:
        forget_draft(draft.path)
        later()

    items = [
        Item("Go on with it", go_on, "Open it just as you left it."),
        Item("Not now", later, "It is kept for next time."),
        Item("Throw it away", throw_away, "Those changes will be gone for good."),
    ]
    text = f"You were painting {draft.level.board.name}, and it is not saved yet."
    ask_menu(game, "Unsaved map", items, text)
