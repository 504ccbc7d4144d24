"""A report of an unexpected error, for whoever mends it."""

import platform
import sys
import tempfile
import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from game import __version__
from game.storage.folders import home, resolved
from game.storage.writing import write_atomically


def write_report(error: BaseException) -> Path | None:
    """In the game's folder, or failing that the system's temporary one."""
    about = f"hexmecha {__version__} {sys.argv[1:]}\nPython {sys.version} on {platform.platform()}\n\n"
    name = f"hexmecha-error-{datetime.now():%Y-%m-%d-%H%M%S}.txt"
    for at_home in (True, False):
        with suppress(OSError):
            path = (home() / "reports" if at_home else Path(tempfile.mkdtemp())) / name
            write_atomically(path, about + "".join(traceback.format_exception(error)))
            return resolved(path)
    return None
