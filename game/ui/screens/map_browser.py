"""Finding a map: the ones that ship, the user's own, or one in any folder."""

import asyncio
import os
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from game.bad_input import BadInput, safe_line
from game.hexes.board import Board
from game.storage import sandbox
from game.storage.maps import LoadedMap, find_map, known_maps, load_map
from game.ui.draw.canvas import Canvas, clip
from game.ui.draw.colours import BAD, DIM, YELLOW, Colour
from game.ui.draw.minimap import draw_minimap
from game.ui.keys import Key
from game.ui.menu import Item, Menu
from game.ui.screens.canvas_screen import CanvasScreen, heading
from game.ui.screens.dialogs import ask_text
from game.ui.skin import Skin

_LIST_WIDE = 30
# A bigger file is read in the background, so that the list never waits for it.
_QUICK_BYTES = 20_000


def draw_map(canvas: Canvas, box: tuple[int, int, int, int], skin: Skin, board: Board) -> None:
    """With the starts that it states."""
    spots = [(at, side) for side, at in enumerate(board.starts[: len(skin.sides)], 1)]
    draw_minimap(canvas, box, skin, board, spots)


def _load(path: Path) -> LoadedMap | BadInput:
    try:
        return load_map(str(path.absolute()))
    except BadInput as problem:
        return problem


class MapBrowser(CanvasScreen):
    caption = "Find a map"
    about_file = "Press Enter to use this map."

    def __init__(self, then: Callable[[Board], object]) -> None:
        super().__init__()
        self.then = then
        self._folder: Path | None = None
        # The file behind each line of the menu, if it is one.
        self._files: list[Path | None] = []
        self._shown: tuple[Path, LoadedMap | BadInput] | None = None
        self._reading = False
        self.menu = Menu([])
        self._list_known()

    @property
    def file(self) -> Path | None:
        return self._files[self.menu.index]

    def _list(self, folder: Path | None, items: list[Item], files: list[tuple[str, Path]]) -> None:
        self._folder, self._files = folder, [None] * len(items) + [path for _, path in files]
        items += [Item(safe_line(name), partial(self.choose, path), self.about_file) for name, path in files]
        self.menu, self._shown = Menu(items, look_first=True), None

    def first_items(self) -> list[Item]:
        where = "in the game's own folder" if sandbox.is_up() else "anywhere on this computer"
        about = f"Look for a map file {where}."
        return [Item("Other folders…", partial(self._open, Path()), about)]

    def _list_known(self) -> None:
        entries = [
            (entry.name if entry.built_in else f"{entry.name} (yours)", entry.path) for entry in known_maps()
        ]
        self._list(None, self.first_items(), entries)

    def list_again(self) -> None:
        """The highlight goes to a file that is new, or else stays on its own."""
        file, self._shown = self.file, None
        if self._folder is None:
            index, before = self.menu.index, self._files
            self._list_known()
            file = next((path for path in self._files if path not in before), file)
            self.menu.index = (
                self._files.index(file) if file and file in self._files else 0 if file else index
            )

    def _open(self, folder: Path) -> None:
        try:
            sandbox.check(folder)
            folder = folder.resolve()
            inside = sorted(
                (path for path in folder.iterdir() if path.name[0] != "." and sandbox.may_read(path)),
                key=lambda path: path.name.lower(),
            )
        except BadInput as problem:
            self.game.tell("Can't look there", [str(problem)])
            return
        except OSError as error:
            self.game.tell("Can't look there", [f"{safe_line(str(folder))}: {error.strerror}."])
            return
        up = partial(self._open, folder.parent) if sandbox.may_read(folder.parent) else self._list_known
        items = [Item("Up one folder", up, "Press Enter to go up.")]
        # Unlike pathlib's, these tests don't raise for one entry that may not be looked at.
        items += [
            Item(f"{safe_line(path.name)}/", partial(self._open, path), "Press Enter to look in.")
            for path in filter(os.path.isdir, inside)
        ]
        self._list(folder, items, [(path.name, path) for path in filter(os.path.isfile, inside)])

    def _preview(self, path: Path) -> LoadedMap | BadInput | None:
        """None while it is being read."""
        if self._shown and self._shown[0] == path:
            return self._shown[1]
        with suppress(OSError):
            if path.stat().st_size > _QUICK_BYTES:
                if not self._reading:
                    self._reading = True
                    self.run_worker(self._read(path))
                return None
        self._shown = path, _load(path)
        return self._shown[1]

    async def _read(self, path: Path) -> None:
        self._shown, self._reading = (path, await asyncio.to_thread(_load, path)), False
        self.redraw()

    def load_or_tell(self, path: Path) -> LoadedMap | None:
        loaded = _load(path)
        if isinstance(loaded, BadInput):
            self.game.tell("That map won't load", [str(loaded)])
            return None
        return loaded

    def choose(self, path: Path) -> None:
        if loaded := self.load_or_tell(path):
            self.close()
            self.then(loaded.board)

    def _typed(self, text: str) -> None:
        path = (self._folder or Path()) / os.path.expanduser(text.strip("'\""))  # noqa: PTH111 (never raises)
        if sandbox.may_read(path) and os.path.isdir(path):  # noqa: PTH112 (never raises)
            self._open(path)
            return
        try:
            self.choose(find_map(str(path)))
        except BadInput as problem:
            self.game.tell("That map won't load", [str(problem)])

    def wheel(self, by: int) -> None:
        self.menu.move(by)

    def draw(self, canvas: Canvas) -> None:
        heading(canvas, self.caption, safe_line(str(self._folder or ""))[-60:])
        self.menu.draw(canvas, 1, 2, _LIST_WIDE, canvas.height - 2)
        path, left = self.file, _LIST_WIDE + 3
        wide = canvas.width - left - 1
        if path is None:
            return
        loaded = self._preview(path)
        if loaded is None:
            canvas.write(left, 2, "Reading…", DIM)
            return
        if isinstance(loaded, BadInput):
            canvas.paragraph(left, 2, wide, str(loaded), BAD)
            return
        board = loaded.board
        canvas.write(left, 2, clip(f"{board.name}, {board.columns}x{board.rows}", wide), bold=True)
        draw_map(canvas, (left, 3, wide, canvas.height - 6), self.skin, board)
        words = " ".join(loaded.warnings) or board.notes
        canvas.paragraph(left, canvas.height - 3, wide, words, YELLOW if loaded.warnings else DIM, 3)

    def prompt(self) -> tuple[str, Colour]:
        if self.file and isinstance(self._preview(self.file), BadInput):
            return "This file won't load as a map. Mend it, or choose another.", YELLOW
        return self.menu.item.about, YELLOW

    def keys(self) -> list[Key]:
        ask = partial(ask_text, self.game, "Which map file or folder?", "", 1000, self._typed)
        return [
            *self.menu.keys("open"),
            Key("t", "type a file's name", ask),
            Key("escape", "back", self._list_known if self._folder else self.close),
            self.help_key(),
        ]
