"""Finding maps: those that ship with the game, the user's own, and any file."""

import os
from pathlib import Path

from attrs import frozen

from game.bad_input import BadInput, plain, suggest
from game.bundled import bundled
from game.mapfiles.loaded import LoadedMap
from game.mapfiles.readers import READERS, read_map
from game.storage.folders import maps_folder

__all__ = ["DEFAULT_MAP", "LoadedMap", "MapEntry", "known_maps", "load_map"]

DEFAULT_MAP = "open"


@frozen
class MapEntry:
    """`name` is the word for `--map`."""

    name: str
    path: Path
    built_in: bool


def known_maps() -> list[MapEntry]:
    """`open`, the other built-in maps, then the user's. No file is read."""
    shipped = sorted(_files(bundled("maps")), key=lambda path: path.stem != DEFAULT_MAP)
    entries = [MapEntry(path.stem, path, True) for path in shipped if path.suffix == ".hexmap"]
    taken = {_folded(entry.name) for entry in entries}
    for path in _files(maps_folder()):
        # A map whose short name is taken goes by a longer one.
        name = next((name for name in (path.stem, path.name) if _folded(name) not in taken), str(path))
        taken.add(_folded(name))
        entries.append(MapEntry(name, path, False))
    return entries


def load_map(name_or_file: str, beside: Path | None = None) -> LoadedMap:
    """`beside` is the folder that a path starts from, or a file in it; by default, the current folder."""
    folder = Path() if beside is None else beside if os.path.isdir(beside) else beside.parent  # noqa: PTH112
    return read_map(_find(name_or_file, folder))


def _find(wanted: str, folder: Path) -> Path:
    entries = known_maps()
    named = [entry for entry in entries if _folded(entry.name) == _folded(wanted)]
    if named and named[0].built_in:
        return named[0].path
    # Unlike pathlib's, these functions don't raise on a name that no file could have.
    path = folder / os.path.expanduser(wanted)  # noqa: PTH111
    # A scenario written on Windows has backslashes, and may be loose about letter case.
    portable = folder / wanted.strip().replace("\\", "/")
    alike = [file for file in _files(portable.parent) if _is_called(file, portable.name)]
    own = [entry.path for entry in entries if not entry.built_in and _is_called(entry.path, wanted)]
    for file in (path, portable, *(entry.path for entry in named), *alike, *own):
        if os.path.isfile(file):  # noqa: PTH113
            return file
    if wanted.strip() and (os.path.exists(path) or len(Path(wanted).parts) > 1):  # noqa: PTH110
        # The reader says what is wrong with it.
        return path
    names = [entry.name for entry in entries[:30]]
    if Path(wanted).suffix:
        names += [file.name for file in _files(folder)[:10]]
    looked = f" or file {path}" if Path(wanted).suffix and folder.parts else ""
    cure = f"{suggest(wanted, names)} The path of a map file works too."
    raise BadInput(f'There is no map "{plain(wanted)}"{looked}. {cure}')


def _files(folder: Path) -> list[Path]:
    try:
        # Editors and spreadsheets leave hidden and lock files beside the real ones.
        found = [
            path
            for path in folder.iterdir()
            if path.suffix.lower() in READERS and not path.name.startswith((".", "~$")) and path.is_file()
        ]
    except (OSError, ValueError):
        return []
    return sorted(found, key=lambda path: (path.stem.casefold(), path.suffix != ".hexmap", path.name))


def _is_called(path: Path, name: str) -> bool:
    """With or without its ending: Notepad makes `ford.hexmap.txt` of `ford.hexmap`."""
    return _folded(name) in (_folded(path.name), _folded(path.stem))


def _folded(name: str) -> str:
    return "-".join(name.casefold().replace("_", " ").split())
