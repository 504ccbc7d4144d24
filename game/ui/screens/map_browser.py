"""Finding a map: the ones that ship, the user's own, or one in any folder."""

import asyncio
import os
from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import ClassVar

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content

from game.bad_input import BadInput, safe_line
from game.hexes.board import Board
from game.mapfiles.hexmap.cells import KEY_IN_WORDS
from game.storage import sandbox
from game.storage.maps import LoadedMap, find_map, known_maps, load_map
from game.ui.bindings import Bindings, bind
from game.ui.draw.canvas import Canvas
from game.ui.draw.colours import BAD, DIM, YELLOW, Colour
from game.ui.draw.minimap import draw_minimap
from game.ui.menu import Item
from game.ui.screens.base import GameScreen
from game.ui.screens.dialogs import ask_text
from game.ui.skin import Skin
from game.ui.widgets.lists import MenuList
from game.ui.widgets.live import Heading, Words, styled
from game.ui.widgets.picture import Picture
from game.ui.widgets.scrolling import Scroller

# A bigger file is read in the background, so that the list never waits for it.
_QUICK_BYTES = 20_000
_EXAMPLE = "  . . & ~ . 1 .\n  A . . ~ . . B\n  . # . . . & ."


def draw_map(canvas: Canvas, skin: Skin, board: Board) -> None:
    """With the starts that it states."""
    spots = [(at, side) for side, at in enumerate(board.starts[: len(skin.sides)], 1)]
    draw_minimap(canvas, (0, 0, canvas.width, canvas.height), skin, board, spots)


def _how_to_type() -> Content:
    if sandbox.is_enabled():
        return styled("Go down the list to see each map.", DIM)
    return Content("\n\n").join(
        [
            styled("You can type a map in a text file, too:", bold=True),
            styled(_EXAMPLE, YELLOW),
            styled(f"A and B are starts. A number is a hill. The signs are {KEY_IN_WORDS}.", DIM),
            styled("Save it as garden.txt, say. Then find it under Other folders."),
        ]
    )


def _load(path: Path) -> LoadedMap | BadInput:
    try:
        return load_map(str(path.absolute()))
    except BadInput as problem:
        return problem


class MapBrowser(GameScreen[LoadedMap]):
    BINDINGS: ClassVar[Bindings] = [bind("t", "type_name", "type a file's name")]
    caption = "Find a map"
    about_file = "Press Enter to use this map."

    def __init__(self) -> None:
        super().__init__()
        self._folder: Path | None = None
        # The file behind each line of the menu, if it is one.
        self._files: list[Path | None] = []
        self._shown: tuple[Path, LoadedMap | BadInput] | None = None
        self._reading = False
        self._items: list[Item] = []
        self.menu = MenuList(lambda: self._items, look_first=True)
        self._list_known()

    @property
    def file(self) -> Path | None:
        return self._files[self.menu.highlighted or 0]

    def _list(self, folder: Path | None, items: list[Item], files: list[tuple[str, Path]]) -> None:
        self._folder, self._files = folder, [None] * len(items) + [path for _, path in files]
        items += [Item(safe_line(name), partial(self.choose, path), self.about_file) for name, path in files]
        self._items, self._shown = items, None
        if self.is_mounted:
            self.menu.redraw()
            self.menu.highlighted = 0

    def first_items(self) -> list[Item]:
        where = "in the game's own folder" if sandbox.is_enabled() else "anywhere on this computer"
        about = f"Look for a map file {where}."
        return [Item("Other folders…", partial(self._open, Path()), about)]

    def known_files(self) -> list[tuple[str, Path]]:
        return [
            (entry.name if entry.built_in else f"{entry.name} (yours)", entry.path) for entry in known_maps()
        ]

    def _list_known(self) -> None:
        self._list(None, self.first_items(), self.known_files())

    def list_again(self) -> None:
        """The highlight goes to a file that is new, or else stays on its own."""
        file, self._shown = self.file, None
        if self._folder is None:
            index, before = self.menu.highlighted, self._files
            self._list_known()
            file = next((path for path in self._files if path not in before), file)
            self.menu.highlighted = (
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

    def _preview(self) -> LoadedMap | BadInput | None:
        """None if no file is lit, and while it is being read."""
        if (path := self.file) is None:
            return None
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
            self.dismiss(loaded)

    def _typed(self, text: str) -> None:
        path = (self._folder or Path()) / os.path.expanduser(text.strip("'\""))  # noqa: PTH111 (never raises)
        if sandbox.may_read(path) and os.path.isdir(path):  # noqa: PTH112 (never raises)
            self._open(path)
            return
        with self.game.refusals_told("That map won't load"):
            self.choose(find_map(str(path)))

    def action_type_name(self) -> None:
        ask_text(self.game, "Which map file or folder?", "", 1000, self._typed)

    def action_close(self) -> None:
        if self._folder:
            self._list_known()
        else:
            self.close()

    def buttons(self) -> ComposeResult:
        yield from ()

    def body(self) -> ComposeResult:
        with Horizontal():
            yield Vertical(Heading(self.caption), self.menu, classes="left")
            with Vertical(classes="beside"):
                yield Words(self._folder_name, id="folder")
                yield Horizontal(*self.buttons(), id="buttons")
                yield Words(self._map_name)
                yield Picture(self._draw_preview)
                yield Scroller(Words(self._notes), can_focus=False)

    def _folder_name(self) -> str:
        """Its end, if it is too long."""
        return safe_line(str(self._folder or ""))[-self.query_one("#folder").size.width :]

    def _map_name(self) -> Content:
        if isinstance(loaded := self._preview(), LoadedMap):
            return styled(f"{loaded.board.name}, {loaded.board.columns}x{loaded.board.rows}", bold=True)
        if loaded:
            return styled(str(loaded), BAD)
        return styled("Reading…", DIM) if self.file else Content() if self._folder else _how_to_type()

    def _draw_preview(self, canvas: Canvas) -> None:
        if isinstance(loaded := self._preview(), LoadedMap):
            draw_map(canvas, self.skin, loaded.board)

    def _notes(self) -> Content:
        if not isinstance(loaded := self._preview(), LoadedMap):
            return Content()
        return styled(" ".join(loaded.warnings) or loaded.board.notes, YELLOW if loaded.warnings else DIM)

    def prompt(self) -> tuple[str, Colour]:
        if isinstance(self._preview(), BadInput):
            return "This file won't load as a map. Mend it, or choose another.", YELLOW
        return self.menu.about, YELLOW

    def key_words(self) -> Mapping[str, str]:
        return {"enter": "open"}
