"""What the editor asks: about saving, leaving, naming and mirroring."""

from functools import partial
from pathlib import Path

from attrs import evolve

from game.bad_input import BadInput, safe_line
from game.storage.levels import is_level
from game.storage.replacing import kept_as
from game.ui.draw.canvas import Action
from game.ui.editor.changes import Symmetry, mirrored
from game.ui.editor.checks import lacks
from game.ui.editor.document import LONGEST_NAME, Document, file_for, is_taken
from game.ui.game_app import GameApp
from game.ui.menu import Item
from game.ui.screens.dialogs import ask_menu, ask_text

SAVED = "Saved as"
_COPIES = {
    Symmetry.MIRROR: ("Mirror the left half", "The right half becomes its mirror image."),
    Symmetry.HALF_TURN: ("Spin the left half", "The right half becomes an upside-down copy."),
}


def _stay() -> None:
    """Closing the question is all that is wanted."""


class Questions:
    """Where there is a `then`, it runs only once the map is saved or given up."""

    def __init__(self, game: GameApp, document: Document) -> None:
        self._game, self._document, self._editor = game, document, document.editor
        self._quit = game.exit

    def menu(self, show_warnings: Action | None, play: Action, close: Action) -> None:
        playing = "Play on this map" if self._editor.level.only_map else "Play this level"
        items = [
            Item("Back to the map", _stay),
            Item(playing, partial(self._saved_first, play), "Save it, then play a real game on it."),
            Item("Save", self.save, "Keep your map."),
            Item("Save a copy", self.save_copy, "Keep it in a new file."),
            Item("Read the warnings", show_warnings),
            Item("Leave the editor", partial(self.leave, close), "You are asked to save first."),
            Item("Quit", partial(self.leave, self._quit), "Close the game."),
        ]
        ask_menu(self._game, "Menu", items)

    @property
    def _kind(self) -> str:
        return "map" if self._editor.level.only_map else "level"

    def _missing(self) -> str:
        return self._game.skin.say(" ".join(lacks(self._editor.level)))

    def _refuse_unready(self) -> bool:
        """Nobody could play it, so it stays a draft."""
        if missing := self._missing():
            kept = self._document.keep() or "Until then your work is kept, even if you leave."
            self._game.tell("Not ready to save", [missing, kept])
        return bool(missing)

    def _file(self, free: bool = False) -> Path:
        return file_for(self._editor.board.name, free, level=not self._editor.level.only_map)

    def _saved_first(self, then: Action) -> None:
        if self._document.unsaved:
            self.save(then)
        else:
            then()

    def name(self, then: Action = _stay) -> None:
        def named(name: str) -> None:
            self._editor.change(evolve(self._editor.board, name=name or self._editor.board.name))
            then()

        now = self._editor.board.name
        ask_text(self._game, f"What is your {self._kind} called?", now, max(LONGEST_NAME, len(now)), named)

    def save(self, then: Action = _stay) -> None:
        if self._refuse_unready():
            return
        if (path := self._document.own_file) is None:
            self.save_copy(then)
        elif self._document.changed_elsewhere:
            self._replace(path, "has been changed since you opened it", then)
        else:
            self._write(path, then)

    def save_copy(self, then: Action = _stay) -> None:
        def named() -> None:
            path = self._file()
            if is_taken(path):
                self._replace(path, f"is one of your {self._kind}s already", then)
            else:
                self._write(path, then)

        if not self._refuse_unready():
            self.name(named)

    def _replace(self, path: Path, why: str, then: Action) -> None:
        def keep_both() -> None:
            free, board = self._file(free=True), self._editor.board
            if not self._editor.level.only_map and free != self._file():
                # The list of scenarios shows only their titles.
                self._editor.change(evolve(board, name=f"{board.name} {free.stem.rpartition('-')[2]}"))
            self._write(free, then)

        items = [
            Item("Keep both", keep_both, "Save this map in a new file."),
            Item("Pick another name", partial(self.save_copy, then), "Save this map under a new name."),
            Item("Replace it", partial(self._write, path, then), "The other map gets a new name."),
        ]
        if is_level(path):
            # The other level finds its map by name, so neither file can give its name up.
            ask_menu(self._game, "Keep both?", items[:2], f"{safe_line(path.stem)} {why}.")
        else:
            ask_menu(self._game, "Replace it?", items, f"{safe_line(path.name)} {why}.")

    def _write(self, path: Path, then: Action) -> None:
        try:
            kept = self._document.save(path)
        except BadInput as problem:
            self._game.tell("Not saved", [str(problem)])
        else:
            self._editor.hint = (
                f"{SAVED} {safe_line(path.stem)}. Anyone can play it now, from Maps."
                if is_level(path)
                else f"{SAVED} {safe_line(path.name)}. To play on it, press Esc."
            )
            if kept:
                ask_menu(self._game, "Saved", [Item("OK", then)], kept_as(f"The other {self._kind}", kept))
            else:
                then()

    def leave(self, then: Action) -> None:
        def abandon() -> None:
            self._document.abandon()
            then()

        if not self._document.unsaved:
            then()
            return

        def keep_draft() -> None:
            if trouble := self._document.keep():
                self._game.tell("Not kept", [trouble])
            else:
                then()

        items = [
            Item("Keep it for later", keep_draft, "It is not finished. Maps will offer it to you again.")
            if self._missing()
            else Item("Save it", partial(self.save, then), f"Save the {self._kind}, then leave."),
            Item("Keep painting", _stay, "Go back to the map."),
            Item("Throw my changes away", abandon, "They will be gone for good."),
        ]
        ask_menu(
            self._game, "Save first?", items, f"{self._editor.board.name} has changes that are not saved."
        )

    def mirror(self) -> None:
        editor, fits = self._editor, Symmetry.of(self._editor.board)

        def copy(symmetry: Symmetry) -> None:
            with self._game.refusals_told("That won't fit"):
                editor.change(mirrored(editor.board, symmetry))

        def switch() -> None:
            editor.mirroring = not editor.mirroring

        items = [
            Item(label, partial(copy, way), about if way is fits else f"{about} Adds one column.")
            for way, (label, about) in sorted(_COPIES.items(), key=lambda pair: pair[0] is not fits)
        ]
        label = "Paint one half at a time" if editor.mirroring else "Paint both halves at once"
        items.append(Item(label, switch, "Switch copying as you paint on or off."))
        ask_menu(self._game, "Make it fair", items, "A map is fair when both halves are the same.")
