"""Writing a file so that a kill, a power cut or a full disk leaves the old one whole."""

import os
import re
import time
from contextlib import suppress
from pathlib import Path

# Windows keeps these names for devices.
_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)\d")


def file_stem(name: str, kind: str) -> str:
    """A file's name, less its ending, that is safe whatever was typed. `kind` is a word such as "map"."""
    stem = "-".join(re.findall(r"[^\W_]+", name.casefold()))[:40] or kind
    return f"{stem}-{kind}" if _DEVICES.fullmatch(stem) else stem


def _replace(draft: Path, path: Path) -> None:
    """Windows refuses while another program, such as a virus checker, is looking at either file."""
    for wait in (0.01, 0.03, 0.1):
        with suppress(PermissionError):
            draft.replace(path)
            return
        time.sleep(wait)
    draft.replace(path)


def write_atomically(path: Path, text: str) -> None:
    """Raises OSError. The new text is on disk under another name before it replaces the old."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name[:100]}.{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(text.encode(errors="replace"))
            file.flush()
            os.fsync(file.fileno())
        _replace(draft, path)
    except BaseException:
        with suppress(OSError):
            draft.unlink()
        raise
