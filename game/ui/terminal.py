"""What this terminal can show."""

from textual.filter import LineFilter

from game.storage.settings import Settings


def filters(settings: Settings) -> list[LineFilter]:
    return []
