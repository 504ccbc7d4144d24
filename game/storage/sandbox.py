"""Keeping a visitor from a browser inside the game's own folders.

Code that takes a path from a person asks `check` or `may_read`, and so can give a clear message. Behind that,
`enable` has Python refuse whatever else reaches out, such as a tileset that a map names or a linked save.
"""

import errno
import os
import sys
import tempfile
from contextlib import suppress
from importlib.machinery import all_suffixes
from pathlib import Path
from typing import Any, NamedTuple

from game.bad_input import BadInput
from game.bundled import bundled
from game.storage.folders import home

_WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC | os.O_APPEND
# Python's audit events that change files, and how many of their arguments are paths.
_CHANGES = {
    "os.remove": 1, "os.rmdir": 1, "os.mkdir": 1, "os.utime": 1, "os.chmod": 1, "os.truncate": 1,
    "os.rename": 2, "os.link": 2, "os.symlink": 2,
}  # fmt: skip
_LISTS = ("os.listdir", "os.scandir")
_WATCHED = frozenset(("open", *_LISTS, *_CHANGES))


class _Sandbox(NamedTuple):
    home: Path
    shipped: tuple[Path, ...]
    # Where Python finds modules.
    code: tuple[Path, ...]


_sandbox: _Sandbox | None = None


def enable() -> None:
    """For the rest of this process's life. Relative paths start from the game's folder."""
    global _sandbox
    own = home().resolve()
    (own / ".scratch").mkdir(parents=True, exist_ok=True)
    os.environ["HEXMECHA_HOME"], tempfile.tempdir = str(own), str(own / ".scratch")
    code = (Path(__file__).parents[1], *(Path(folder).absolute() for folder in sys.path))
    os.chdir(own)
    _sandbox = _Sandbox(own, (bundled("maps").resolve(), bundled("assets").resolve()), code)
    sys.addaudithook(_watch)


def is_enabled() -> bool:
    return _sandbox is not None


def may_read(path: Path) -> bool:
    return _sandbox is None or _within(path, _sandbox.home, *_sandbox.shipped)


def may_write(path: Path) -> bool:
    return _sandbox is None or _within(path, _sandbox.home)


def check(path: Path, writing: bool = False) -> None:
    """The message is the same whether or not there is such a file."""
    if not (may_write if writing else may_read)(path):
        raise BadInput(
            f"{path}: in a browser, you can use only the game's own folders. "
            "Ask whoever started the game to copy the file there."
        )


def _within(path: Path, *folders: Path) -> bool:
    # On Windows, even looking at a path on another drive may call another computer.
    if path.drive and all(path.drive.lower() != folder.drive.lower() for folder in folders):
        return False
    with suppress(OSError, ValueError):
        real = Path(os.path.realpath(path))
        # After a loop of links, `realpath` leaves the rest of the path as it was.
        return real == Path(os.path.realpath(real)) and any(map(real.is_relative_to, folders))
    return False


def _is_code(path: Path, listing: bool) -> bool:
    """What `import` and `importlib.metadata` look at."""
    if _sandbox is None or ".." in path.parts or path.is_relative_to(_sandbox.home):
        return False
    kind = listing or path.name.endswith(tuple(all_suffixes())) or path.parent.suffix == ".dist-info"
    return kind and any(map(path.is_relative_to, _sandbox.code))


def _watch(event: str, args: tuple[Any, ...]) -> None:
    if event not in _WATCHED:
        return
    writing = event in _CHANGES or (event == "open" and bool(args[2] & _WRITING))
    for name in args[: _CHANGES.get(event, 1)]:
        if isinstance(name, int) or name == os.devnull:
            continue
        path = Path(os.fsdecode(name or "."))
        if not (may_write(path) if writing else _is_code(path, event in _LISTS) or may_read(path)):
            raise PermissionError(errno.EACCES, "it is outside the game's own folders", str(path))
