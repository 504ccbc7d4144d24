"""Saving, loading and starting afresh, without losing work."""

import os
from contextlib import suppress
from functools import partial
from pathlib import Path

from game.bad_input import BadInput, safe_line
from game.engine.data import Data
from game.engine.setup import LONGEST_NAME
from game.storage.designs import design_recovery, read_design, write_design
from game.storage.folders import designs_folder
from game.storage.replacing import kept_as
from game.storage.tomlfile import has_comments
from game.storage.writing import file_stem
from game.ui.draw.canvas import Action
from game.ui.game_app import GameApp
from game.ui.menu import Item
from game.ui.screens.base import GameScreen
from game.ui.screens.dialogs import ask_menu, ask_text
from game.ui.workshop.picker import DesignPicker
from game.ui.workshop.state import DesignState


def _stay() -> None:
    """Closing the question is all that is wanted."""


class DesignFiles:
    """Where there is a `then`, it runs only once the design is saved or given up."""

    def __init__(self, screen: GameScreen, state: DesignState) -> None:
        self._screen, self._state, self._recovery = screen, state, design_recovery(state.rulebook)
        # What just happened, for the prompt.
        self.news = ""

    @property
    def _game(self) -> GameApp:
        return self._screen.game

    def recover(self) -> None:
        if design := self._recovery.take_over():
            self._state.take_up(design)
            self._state.saved = None
            self.news = "Here is the design that you were building. It is not saved yet."

    def keep_recovery_file(self) -> None:
        try:
            self._recovery.keep(self._state.design if self._state.unsaved else None)
        except BadInput:
            self.news = "No spare copy can be kept. Press S to see why."

    def forget(self) -> None:
        self._state.saved = self._state.design
        self.keep_recovery_file()

    def save(self, then: Action = _stay) -> None:
        state = self._state
        path = designs_folder() / f"{file_stem(state.name, 'design')}.toml"
        if not os.path.lexists(path) or self._is_ours(path):
            self._write(path, then)
            return
        items = [
            Item("Pick another name", partial(self._rename, then), "Keep both designs."),
            Item("Replace it", partial(self._write, path, then), "The other design gets a new name."),
        ]
        ask_menu(self._game, "Replace it?", items, f"{safe_line(path.name)} is one of your designs already.")

    def _is_ours(self, path: Path) -> bool:
        """Whether the file holds only what this workshop loaded, saved or has now."""
        with suppress(BadInput):
            rulebook, design = read_design(path)
            return rulebook == self._state.rulebook and design in (self._state.saved, self._state.design)
        return False

    def _rename(self, then: Action) -> None:
        def named(name: str) -> None:
            self._state.put(("name",), name or self._state.name)
            self.save(then)

        ask_text(self._game, "What is your design called?", self._state.name, LONGEST_NAME, named)

    def _write(self, path: Path, then: Action) -> None:
        try:
            was_read = self._is_ours(path) and not has_comments(path)
            kept = write_design(path, self._state.rulebook, self._state.design, was_read)
        except BadInput as problem:
            self._game.tell("Not saved", [str(problem)])
        else:
            self.forget()
            self.news = f"Saved as {safe_line(path.name)}, in your designs folder."
            if kept:
                ask_menu(self._game, "Saved", [Item("OK", then)], kept_as("The old file", kept))
            else:
                then()

    def before_losing(self, then: Action) -> None:
        def abandon() -> None:
            self.forget()
            then()

        if not self._state.unsaved:
            then()
            return
        items = [
            Item("Save it", partial(self.save, then), "Save the design, then go on."),
            Item("Keep building", _stay, "Go back to the workshop."),
            Item("Throw my changes away", abandon, "They will be gone for good."),
        ]
        ask_menu(self._game, "Save first?", items, f"{self._state.name} has changes that are not saved.")

    def _take_up(self, design: Data) -> None:
        self.before_losing(partial(self._state.take_up, design))

    def load(self) -> None:
        self._game.ask(
            DesignPicker(self._state.rulebook, self._state.rules, self._state.saved), self._take_up
        )

    def new(self) -> None:
        self._take_up(self._state.workshop.fresh)
