"""Which reader a map file gets. A new format is one module with a `read`, an entry here, and its looks."""

import re
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import assert_never

from game.bad_input import BadInput
from game.mapfiles import hexmap
from game.mapfiles.detection import Format, formats_like
from game.mapfiles.hexmap.comments import Comments
from game.mapfiles.loaded import LoadedMap
from game.mapfiles.textfile import read_text

# The format for each ending.
READERS: dict[str, Format] = {
    ".hexmap": "hexmap",
    ".txt": "hexmap",
    ".csv": "hexmap",
    ".tsv": "hexmap",
    ".board": "megamek",
    ".map": "wesnoth",
    ".tmx": "tiled",
    ".tmj": "tiled",
    ".json": "tiled",
}
_LAYERS = re.compile(r'"layers"\s*+:|<map\s')


def read_map(path: Path) -> LoadedMap:
    return _reader(format_of(path))(path)


def _reader(kind: Format) -> Callable[[Path], LoadedMap]:
    """Imported when a file needs it."""
    match kind:
        case "hexmap":
            from game.mapfiles.hexmap import read
        case "megamek":
            from game.mapfiles.megamek import read
        case "textmapper":
            from game.mapfiles.textmapper import read
        case "tiled":
            from game.mapfiles.tiled import read
        case "wesnoth":
            from game.mapfiles.wesnoth import read
        case _:
            assert_never(kind)
    return read


def read_comments(path: Path) -> Comments:
    """Only a typed map has any."""
    return hexmap.read_comments(path) if format_of(path) == "hexmap" else ()


def format_of(path: Path) -> Format:
    """The ending decides, unless the text is plainly something else. With no clue, it was typed by hand."""
    stated, likely = READERS.get(path.suffix.lower(), "hexmap"), formats_like(read_text(path))
    return likely[0] if likely and stated not in likely else stated


def is_map(path: Path) -> bool:
    """Whether a file belongs in a list of maps. Only one that ends in `.json`, or in nothing, is read."""
    suffix = path.suffix.lower()
    # Editors and spreadsheets leave hidden and lock files beside the real ones.
    if (suffix and suffix not in READERS) or path.name.startswith((".", "~$")):
        return False
    try:
        if not path.is_file():
            return False
        found = path.stat()
    except OSError:
        return False
    return suffix not in ("", ".json") or _holds_map(path.absolute(), found.st_mtime_ns, found.st_size)


@lru_cache(maxsize=4096)
def _holds_map(path: Path, *_version: int) -> bool:
    try:
        text = read_text(path)
    except BadInput:
        return False
    likely = formats_like(text)
    # Saved games and tilesets have no layers.
    return bool(_LAYERS.search(text)) if likely == ["tiled"] else bool(likely)
