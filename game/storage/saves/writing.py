"""Keeping a match in its file after every answer."""

import json
import secrets
from datetime import datetime
from pathlib import Path
from typing import Any

from game.bad_input import plain
from game.engine.match import Match
from game.engine.rulebook import Over, spell
from game.storage.folders import games_folder
from game.storage.saves.layout import FORMAT, VERSION, stored_setup
from game.storage.saves.plain_data import to_plain
from game.storage.writing import write_atomically


def _readable(value: object, depth: int = 1) -> str:
    """JSON with a line for each key, unit and row of the map."""
    pad = " " * depth
    if isinstance(value, dict) and value and (depth < 3 or "terrain" in value):
        lines = (f"{pad}{json.dumps(key)}: {_readable(item, depth + 1)}" for key, item in value.items())
        return "{\n" + ",\n".join(lines) + f"\n{pad[1:]}}}"
    if isinstance(value, list) and value and (isinstance(value[0], dict) or depth > 3):
        return (
            "[\n" + ",\n".join(pad + json.dumps(item, ensure_ascii=False) for item in value) + f"\n{pad[1:]}]"
        )
    return json.dumps(value, ensure_ascii=False)


def json_of(data: dict[str, Any], **made: str) -> str:
    """`made` has the values that are JSON already."""
    lines = (f' "{key}": {made.get(key) or _readable(value, 2)}' for key, value in data.items())
    return "{\n" + ",\n".join(lines) + "\n}\n"


def _mark(path: Path) -> tuple[int, int, int] | None:
    """Changes whenever the file is replaced."""
    try:
        found = path.stat()
    except (OSError, ValueError):
        return None
    return found.st_ino, found.st_size, found.st_mtime_ns


def _new_name(stem: str) -> str:
    return f"{stem}-{secrets.token_hex(3)}.json"


class Autosave:
    """With no `path`, the game gets a file of its own in the games folder."""

    def __init__(self, match: Match[Any], path: Path | None = None, title: str = "") -> None:
        self.match, self.title = match, title
        self.path = path or games_folder() / _new_name(f"{datetime.now():%Y-%m-%d-%H%M}")
        self._mark = _mark(self.path)
        # Whether the file holds the game as it was after the last answer.
        self.safe = self._mark is not None
        self._has_failed = False
        # Neither a big map nor a long game is spelt out again for each answer.
        self._setup = _readable(to_plain(stored_setup(match.setup)), 2)
        self._turns: list[object] = []
        self._answers: list[str] = []

    def write(self) -> str | None:
        """Never raises. Returns something to tell the player, the first time that it happens."""
        news = None
        if _mark(self.path) not in (self._mark, None):
            self.path = self.path.with_name(_new_name(self.path.stem[:60]))
            news = (
                f"This game is open somewhere else too, so this copy is now saved as {plain(self.path.name)}."
            )
        try:
            write_atomically(self.path, self._text())
        except (OSError, ValueError) as fault:
            self.safe = False
            why = getattr(fault, "strerror", None) or fault
            news = plain(f"The game can't be saved as {self.path} ({why}). You can still play on.", 600)
            news, self._has_failed = None if self._has_failed else news, True
        else:
            self.safe, self._mark = True, _mark(self.path)
        return news

    def _spelt(self) -> list[str]:
        turns, same = self.match.turns, min(len(self._turns), len(self.match.turns))
        while same and self._turns[same - 1] is not turns[same - 1]:
            same -= 1
        self._turns[same:] = turns[same:]
        self._answers[same:] = [json.dumps(spell(turn.answer)) for turn in turns[same:]]
        return self._answers

    def _text(self) -> str:
        match = self.match
        data = {
            "format": FORMAT,
            "version": VERSION,
            "title": self.title,
            "saved": datetime.now().astimezone().isoformat(timespec="seconds"),
            "seed": str(match.seed),
            "real_dice": match.real_dice,
            "retries": match.retries,
            "round": match.round,
            "finished": isinstance(match.ask, Over),
            "setup": None,
            "answers": None,
            "rolls": match.rolls,
            "state": to_plain(match.state),
        }
        if midway := match.midway:
            data["midway"] = {
                "answers": midway.answers,
                "rolls": midway.rolls,
                "state": to_plain(midway.state),
            }
        return json_of(data, setup=self._setup, answers=f"[{', '.join(self._spelt())}]")
