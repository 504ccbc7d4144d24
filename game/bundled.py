"""Where the maps and assets that ship with the game are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent


def checkout() -> Path | None:
    """The project's folder, when the game runs from one. Only a wheel has a `shipped` folder."""
    return None if (_PACKAGE / "shipped").is_dir() else _PACKAGE.parent


def bundled(*parts: str) -> Path:
    """A path under `maps` or `assets`, such as `bundled("maps", "open.hexmap")`."""
    return (checkout() or _PACKAGE / "shipped").joinpath(*parts)
