"""Which reader a map file gets. A new format is one module with a `read`, and one entry here."""

from collections.abc import Callable
from pathlib import Path

from game.mapfiles import hexmap
from game.mapfiles.loaded import LoadedMap

READERS: dict[str, Callable[[Path], LoadedMap]] = {
    ".hexmap": hexmap.read,
    ".txt": hexmap.read,
    ".csv": hexmap.read,
    ".tsv": hexmap.read,
}


def read_map(path: Path) -> LoadedMap:
    """A file with any other ending, or none, is taken to be typed by hand."""
    return READERS.get(path.suffix.lower(), hexmap.read)(path)
