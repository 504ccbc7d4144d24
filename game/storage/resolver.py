"""Finding the file that a name or a path means, for maps, scenarios, designs and skins."""

# Unlike pathlib's, the functions of os.path don't raise on a name that no file could have.
# ruff: noqa: PTH110, PTH111, PTH112, PTH113

import os
from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from itertools import chain
from pathlib import Path

from game.bad_input import BadInput, safe_line, suggest
from game.mapfiles.textfile import as_stored
from game.storage import sandbox


def files_in(folder: Path, accepts: Callable[[Path], object]) -> list[Path]:
    """In order, without hidden files. A folder that can't be read has none."""
    with suppress(OSError, ValueError):
        inside = filter(sandbox.may_read, folder.iterdir()) if sandbox.may_read(folder) else ()
        return sorted(path for path in inside if not path.name.startswith(".") and accepts(path))
    return []


class Resolver:
    """`beside` is the folder that a path starts from, or a file in it; by default, the current folder."""

    def __init__(self, kind: str, wanted: str, beside: Path | None = None) -> None:
        self._kind, self._wanted = kind, wanted
        self.folder = Path() if beside is None else beside if os.path.isdir(beside) else beside.parent
        self._path = self.folder / os.path.expanduser(wanted)
        # A file written on Windows has backslashes.
        self.portable = as_stored(self.folder / wanted.strip().replace("\\", "/"))

    def find(self, before: Iterable[Path] = (), after: Iterable[Path] = ()) -> Path | None:
        """The files that have this name come `before` or `after` the one that it is the path of."""
        files = chain(before, (self._path, as_stored(self._path), self.portable), after)
        return next((file for file in files if sandbox.may_read(file) and os.path.isfile(file)), None)

    def missing(self, names: Collection[str], cure: str = "", dotted_names: bool = False) -> Path:
        """Refuses a name. A path is returned, for its reader to say what is wrong with it.

        A word with a dot in it is a path, unless there are `dotted_names`.
        """
        sandbox.check(self._path)
        kind, typed = self._kind, Path(self._wanted.replace("\\", "/"))
        is_path = os.path.exists(self._path) or len(typed.parts) > 1 or (typed.suffix and not dotted_names)
        if self._wanted.strip() and is_path:
            return self._path
        looked = f" or file {self._path}" if typed.suffix and self.folder.parts else ""
        cure = cure or f"The path of a {kind} file works too."
        cure = f"{suggest(self._wanted, names)} {cure}" if names else f"Give a {kind} file."
        raise BadInput(f'There is no {kind} "{safe_line(self._wanted, 80)}"{looked}. {cure}')
