"""What this terminal can show, and making the game suit it."""

import os
import sys
from collections.abc import Mapping
from functools import cache

from textual.app import App
from textual.filter import LineFilter

from game.storage.settings import CHOICES, Settings
from game.ui.draw.look import Look

_NO_COLOURS = ("vt52", "vt100", "vt102", "vt220", "vt320")
_ALL_COLOURS = ("direct", "truecolor", "kitty", "alacritty", "wezterm", "ghostty", "foot")
# The old Windows console sets none of these. Rich's `legacy_windows` asks about escape codes, which it has.
_NOT_CONHOST = ("WT_SESSION", "TERM_PROGRAM", "TERM")


def detect(environ: Mapping[str, str], platform: str = sys.platform, encoding: str = "utf-8") -> Look:
    """`encoding` is that of standard output."""
    term = environ.get("TERM", "").lower()
    if "web" in environ.get("TEXTUAL_DRIVER", ""):
        return Look()
    if environ.get("NO_COLOR") or term in _NO_COLOURS:
        colours = "none"
    elif environ.get("COLORTERM", "").lower() in ("truecolor", "24bit") or any(
        name in term for name in _ALL_COLOURS
    ):
        colours = "full"
    else:
        colours = "full" if platform == "win32" else "256" if "256" in term else "16"
    # Python writes UTF-8 even in the C locale, so the encoding alone doesn't tell.
    locale = environ.get("LC_ALL") or environ.get("LANG") if _coerced(environ) else None
    locale = locale or environ.get("LC_ALL") or environ.get("LC_CTYPE") or environ.get("LANG")
    unicode = encoding.lower().startswith("utf") and locale not in ("C", "POSIX") and term not in _NO_COLOURS
    return Look(colours, unicode, unicode and platform == "win32" and not any(map(environ.get, _NOT_CONHOST)))


def _coerced(environ: Mapping[str, str]) -> bool:
    """Python itself sets LC_CTYPE to one of these when it starts in the C locale."""
    return environ.get("LC_CTYPE") in ("C.UTF-8", "C.utf8", "UTF-8")


def found_by(app: App[None]) -> Look:
    if app.is_headless:
        return Look()
    return detect(os.environ, encoding=getattr(sys.__stdout__, "encoding", None) or "utf-8")


def chosen(settings: Settings, found: Look) -> Look:
    """What is set to `auto` is as it was found."""
    colours = settings.look if settings.look in CHOICES["look"][1:] else found.colours
    letters = found.letters if settings.letters == "auto" else settings.letters
    return Look(colours, letters != "ascii", letters == "basic")


@cache
def filters(look: Look) -> list[LineFilter]:
    if look == Look():
        return []
    from game.ui.draw.fewer_colours import LookFilter

    return [LookFilter(look)]
