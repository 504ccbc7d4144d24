"""Finding a map: the ones that ship, the user's own, or one in any folder."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.bad_input import BadInput, plain
from game.hexes.board import Board
from game.storage.maps import LoadedMap, known_maps, load_map
from game.ui.draw.canvas import Canvas, clip
from game.ui.draw.colours import BAD, DIM, YELLOW, Colour
from game.ui.draw.minimap import draw_minimap
from game.ui.keys import Key
from game.ui.menu import Item, Menu
from game.ui.screens.base import GameScreen, heading
from game.ui.screens.dialogs import AskText, notice

_LIST_WIDE = 30


class MapBrowser(GameScreen):
    def __init__(self, then: Callable[[Board], object]) -> None:
        super().__init__()
        self._then = then
        self._folder: Path | None = None
        # The file behind each line of the menu, if it is one.
        self._files: list[Path | None] = []
        self._loaded: dict[Path, LoadedMap | BadInput] = {}
        self.menu = Menu([])
        self._list_known()

    def _list(self, folder: Path | None, items: list[Item], files: list[tuple[str, Path]]) -> None:
        self._folder, self._files = folder, [None] * len(items) + [path for _, path in files]
        items += [
            Item(plain(name), partial(self._choose, path), "Press Enter to use this map.")
            for name, path in files
        ]
        self.menu = Menu(items, look_first=True)

    def _list_known(self) -> None:
        other = Item(
            "Other folders…", partial(self._open, Path()), "Look for a map file anywhere on this computer."
        )
        self._list(None, [other], [(entry.name, entry.path) for entry in known_maps()])

    def _open(self, folder: Path) -> None:
        try:
            folder = folder.resolve()
            inside = sorted(
                (path for path in folder.iterdir() if path.name[0] != "."), key=lambda it: it.name.lower()
            )
            folders = [path for path in inside if path.is_dir()]
            files = [(path.name, path) for path in inside if path.is_file()]
        except OSError as error:
            self.app.push_screen(notice("Can't look there", f"{plain(str(folder))}: {error.strerror}."))
            return
        items = [Item("Up one folder", partial(self._open, folder.parent), "Press Enter to go up.")]
        items += [
            Item(f"{plain(path.name)}/", partial(self._open, path), "Press Enter to look in.")
            for path in folders
        ]
        self._list(folder, items, files)

    def _load(self, path: Path) -> LoadedMap | BadInput:
        if path not in self._loaded:
            try:
                self._loaded[path] = load_map(str(path))
            except BadInput as problem:
                self._loaded[path] = problem
        return self._loaded[path]

    def _choose(self, path: Path) -> None:
        self._loaded.pop(path, None)
        loaded = self._load(path)
        if isinstance(loaded, BadInput):
            self.app.push_screen(notice("That map won't load", str(loaded)))
        else:
            self.close()
            self._then(loaded.board)

    def _typed(self, text: str) -> None:
        path = (self._folder or Path()) / os.path.expanduser(text.strip("'\""))  # noqa: PTH111 (never raises)
        (self._open if os.path.isdir(path) else self._choose)(path)  # noqa: PTH112 (never raises)

    def wheel(self, by: int) -> None:
        self.menu.move(by)

    def draw(self, canvas: Canvas) -> None:
        heading(canvas, "Find a map", plain(str(self._folder or ""))[-60:])
        self.menu.draw(canvas, 1, 2, _LIST_WIDE, canvas.height - 2)
        path, left = self._files[self.menu.index], _LIST_WIDE + 3
        wide = canvas.width - left - 1
        if path is None:
            return
        loaded = self._load(path)
        if isinstance(loaded, BadInput):
            canvas.paragraph(left, 2, wide, str(loaded), BAD)
            return
        board = loaded.board
        canvas.write(left, 2, clip(f"{board.name}, {board.columns}x{board.rows}", wide), bold=True)
        spots = [(at, side) for side, at in enumerate(board.starts[: len(self.skin.sides)], 1)]
        draw_minimap(canvas, (left, 3, wide, canvas.height - 6), self.skin, board, spots)
        words = " ".join(loaded.warnings) or board.notes
        canvas.paragraph(left, canvas.height - 3, wide, words, YELLOW if loaded.warnings else DIM, 3)

    def prompt(self) -> tuple[str, Colour]:
        return self.menu.item.about, YELLOW

    def keys(self) -> list[Key]:
        ask = partial(AskText, "Which map file or folder?", "", 1000, self._typed)
        return [
            *self.menu.keys("open"),
            Key("t", "type a file's name", lambda: self.app.push_screen(ask())),
            Key("escape", "back", self._list_known if self._folder else self.close),
            self.help_key(),
        ]
