"""Finding maps (those that ship with the game, the user's own, and any file), and writing them."""

import os
import unicodedata
from pathlib import Path

from attrs import evolve, frozen

from game.bad_input import BadInput, safe_line, suggest
from game.bundled import bundled
from game.hexes.board import Board
from game.mapfiles.checks import remarks
from game.mapfiles.hexmap.comments import Comments
from game.mapfiles.loaded import LoadedMap
from game.mapfiles.readers import is_map, read_map
from game.mapfiles.textfile import as_stored
from game.mapfiles.writer import text_of
from game.storage import sandbox
from game.storage.folders import maps_folder
from game.storage.writing import write_atomically

__all__ = [
    "DEFAULT_MAP",
    "LoadedMap",
    "MapEntry",
    "find_map",
    "known_maps",
    "load_map",
    "workbooks",
    "write_map",
]

DEFAULT_MAP = "open"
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
    entries = [MapEntry(path.stem, path, True) for path in shipped if path.suffix == ".hexmap"]
    taken = {_folded(entry.name) for entry in entries}
    for path in _files(maps_folder()):
        # A map whose short name is taken goes by a longer one.
        name = next((name for name in (path.stem, path.name) if _folded(name) not in taken), str(path))
        taken.add(_folded(name))
        entries.append(MapEntry(name, path, False))
    return entries


def workbooks() -> list[Path]:
    """Spreadsheets in the maps folder that can't be read, and have no map of the same name beside them."""
    folder = maps_folder()
    try:
        found = sorted(path for path in folder.iterdir() if path.suffix.lower() in _WORKBOOKS)
    except OSError:
        return []
    return [path for path in found if not path.name.startswith((".", "~$")) and not _files(folder, path.stem)]


def load_map(name_or_file: str, beside: Path | None = None) -> LoadedMap:
    """The map, with the reader's warnings and then any remarks on how it will play."""
    path = find_map(name_or_file, beside)
    loaded = read_map(path)
    said = [safe_line(f"{path}: {remark}", 2000) for remark in remarks(loaded.board)]
    return evolve(loaded, warnings=(*loaded.warnings, *said))


def write_map(board: Board, path: Path, force: bool = False, comments: Comments = ()) -> None:
    """Only `force` replaces a file."""
    sandbox.check(path, writing=True)
    try:
        text = text_of(board, path.suffix, comments)
    except BadInput as fault:
        raise BadInput(f"{path}: {fault}") from None
    try:
        # `new/../old.csv` is only there once its folders are made.
        real = Path(os.path.realpath(path))
        if real.exists() and not real.is_file():
            raise BadInput(f"{path}: this is a folder or a device. Give the name of a file.")
        if real.exists() and not force:
            raise BadInput(
                f"{path}: this file is there already. Pick another name, or add --force to replace it."
            )
        write_atomically(real, text)
    except OSError as fault:
        raise BadInput(
            f"{path}: the map can't be written ({fault.strerror}). Try another name or folder."
        ) from None


def find_map(name_or_file: str, beside: Path | None = None) -> Path:
    """`beside` is the folder that a path starts from, or a file in it; by default, the current folder."""
    folder = Path() if beside is None else beside if os.path.isdir(beside) else beside.parent  # noqa: PTH112
    return _find(name_or_file, folder)


def _find(wanted: str, folder: Path) -> Path:
    entries = known_maps()
    named = [entry for entry in entries if _folded(entry.name) == _folded(wanted)]
    if named and named[0].built_in:
        return named[0].path
    # Unlike pathlib's, these functions don't raise on a name that no file could have.
    path = folder / os.path.expanduser(wanted)  # noqa: PTH111
    # A scenario written on Windows has backslashes, and may be loose about letter case.
    portable = as_stored(folder / wanted.strip().replace("\\", "/"))
    alike = _files(as_stored(portable.parent), portable.name)
    own = [entry.path for entry in entries if not entry.built_in and _is_called(entry.path, wanted)]
    if Path(wanted).name == wanted:
        own.append(maps_folder() / wanted)
    for file in (as_stored(path), portable, *(entry.path for entry in named), *alike, *own):
        if sandbox.may_read(file) and os.path.isfile(file):  # noqa: PTH113
            return file
    sandbox.check(path)
    if wanted.strip() and (os.path.exists(path) or len(Path(wanted).parts) > 1):  # noqa: PTH110
        # The reader says what is wrong with it.
        return path
    names = [entry.name for entry in entries[:30]]
    if Path(wanted).suffix:
        names += [file.name for file in _files(folder)[:10]]
    looked = f" or file {path}" if Path(wanted).suffix and folder.parts else ""
    cure = f"{suggest(wanted, names)} The path of a map file works too."
    raise BadInput(f'There is no map "{safe_line(wanted)}"{looked}. {cure}')


def _files(folder: Path, called: str | None = None) -> list[Path]:
    if not sandbox.may_read(folder):
        return []
    try:
        inside = filter(sandbox.may_read, folder.iterdir())
        found = [path for path in inside if (called is None or _is_called(path, called)) and is_map(path)]
    except (OSError, ValueError):
        return []
    return sorted(found, key=lambda path: (path.stem.casefold(), path.suffix != ".hexmap", path.name))


def _is_called(path: Path, name: str) -> bool:
    """With or without its ending: Notepad makes `ford.hexmap.txt` of `ford.hexmap`."""
    return _folded(name) in (_folded(path.name), _folded(path.stem))


def _folded(name: str) -> str:
    return "-".join(unicodedata.normalize("NFD", name).casefold().replace("_", " ").split())
