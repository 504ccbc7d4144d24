"""Finding maps (those that ship with the game, the user's own, and any file), and writing them."""

import os
import unicodedata
from pathlib import Path

from attrs import evolve, frozen

from game.bad_input import BadInput, errors_in, safe_line
from game.bundled import bundled
from game.hexes.board import Board
from game.mapfiles.checks import remarks
from game.mapfiles.hexmap.comments import Comments
from game.mapfiles.loaded import LoadedMap as LoadedMap
from game.mapfiles.readers import is_map, read_map
from game.mapfiles.textfile import as_stored
from game.mapfiles.writer import text_of
from game.storage import sandbox
from game.storage.folders import maps_folder
from game.storage.replacing import os_errors
from game.storage.resolver import Resolver, files_in
from game.storage.writing import write_atomically

DEFAULT_MAP = "open"
# These came after people had maps of their own, so a map of theirs with such a name keeps it.
_LATER_MAPS = ("village", "glacier", "foundry")
_WORKBOOKS = (".xlsx", ".xls", ".ods", ".numbers")


@frozen
class MapEntry:
    """`name` is the word for `--map`."""

    name: str
    path: Path
    built_in: bool


def known_maps() -> list[MapEntry]:
    """`open`, the other built-in maps, then the user's."""
    shipped = sorted(_files(bundled("maps")), key=lambda path: path.stem != DEFAULT_MAP)
    own = _files(maps_folder())
    hidden = {_folded(path.stem) for path in own}.intersection(_LATER_MAPS)
    shipped = [path for path in shipped if path.suffix == ".hexmap" and path.stem not in hidden]
    entries = [MapEntry(path.stem, path, True) for path in shipped]
    taken = {_folded(entry.name) for entry in entries}
    for path in own:
        # A map whose short name is taken goes by a longer one.
        name = next((name for name in (path.stem, path.name) if _folded(name) not in taken), str(path))
        taken.add(_folded(name))
        entries.append(MapEntry(name, path, False))
    return entries


def workbooks() -> list[Path]:
    """Spreadsheets in the maps folder that can't be read, and have no map of the same name beside them."""
    folder = maps_folder()
    found = files_in(
        folder, lambda path: path.suffix.lower() in _WORKBOOKS and not path.name.startswith("~$")
    )
    return [path for path in found if not _files(folder, path.stem)]


def load_map(name_or_file: str, beside: Path | None = None) -> LoadedMap:
    """The map, with the reader's warnings and then any remarks on how it will play."""
    path = find_map(name_or_file, beside)
    loaded = read_map(path)
    said = [safe_line(f"{path}: {remark}", 2000) for remark in remarks(loaded.board)]
    return evolve(loaded, warnings=(*loaded.warnings, *said))


def write_map(board: Board, path: Path, force: bool = False, comments: Comments = ()) -> None:
    """Only `force` replaces a file."""
    sandbox.check(path, writing=True)
    with errors_in(path):
        text = text_of(board, path.suffix, comments)
    with os_errors(path, "the map can't be written", "Try another name or folder."):
        # `new/../old.csv` is only there once its folders are made.
        real = Path(os.path.realpath(path))
        if real.exists() and not real.is_file():
            raise BadInput(f"{path}: this is a folder or a device. Give the name of a file.")
        if real.exists() and not force:
            raise BadInput(
                f"{path}: this file is there already. Pick another name, or add --force to replace it."
            )
        write_atomically(real, text)


def find_map(wanted: str, beside: Path | None = None) -> Path:
    """A built-in map; or else a file, one in the same folder, or one of the user's."""
    resolver, entries = Resolver("map", wanted, beside), known_maps()
    named = [entry for entry in entries if _folded(entry.name) == _folded(wanted)]
    shipped = [entry.path for entry in named if entry.built_in]
    if shipped and shipped[0].stem not in _LATER_MAPS:
        return shipped[0]
    near = _files(as_stored(resolver.portable.parent), resolver.portable.name)
    own = [entry.path for entry in entries if not entry.built_in and _is_called(entry.path, wanted)]
    own += [maps_folder() / wanted] * (Path(wanted).name == wanted)
    if found := resolver.find(after=[*(entry.path for entry in named if not entry.built_in), *near, *own]):
        return found
    if shipped:
        return shipped[0]
    files = _files(resolver.folder)[:10] if Path(wanted).suffix else []
    return resolver.missing(
        [*(entry.name for entry in entries[:30]), *(file.name for file in files)], dotted_names=True
    )


def _files(folder: Path, called: str | None = None) -> list[Path]:
    found = files_in(folder, lambda path: (called is None or _is_called(path, called)) and is_map(path))
    return sorted(found, key=lambda path: (path.stem.casefold(), path.suffix != ".hexmap", path.name))


def _is_called(path: Path, name: str) -> bool:
    """With or without its ending: Notepad makes `ford.hexmap.txt` of `ford.hexmap`."""
    return _folded(name) in (_folded(path.name), _folded(path.stem))


def _folded(name: str) -> str:
    return "-".join(unicodedata.normalize("NFD", name).casefold().replace("_", " ").split())
