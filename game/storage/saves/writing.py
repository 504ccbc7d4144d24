"""Keeping a match in its file after every answer."""

import json
import secrets
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from game.bad_input import safe_line
from game.engine.match import Match
from game.engine.rulebook import Over, spell
from game.storage.converter import to_json
from game.storage.folders import games_folder, resolved
from game.storage.locks import FileClaim, OpenElsewhere
from game.storage.replacing import TrackedPath, kept_as, name_beside, not_saved, replace_file
from game.storage.saves.schema import SAVE, Stored, stored_setup
from game.storage.stored_json import readable
from game.storage.writing import write_atomically

PLAY_EACH_OTHER = 'To play each other, choose "Two screens" under "With a friend".'


def _new_path() -> Path:
    return games_folder() / f"{datetime.now():%Y-%m-%d-%H%M}-{secrets.token_hex(3)}.json"


def copy_title(title: str, match: Match) -> str:
    """So that the list of games doesn't show two lines alike."""
    title = title or (match.setup.board.name if match.rulebook.needs_map else "") or "a game"
    return title if title.startswith("Copy of ") else f"Copy of {title}"


class Autosave:
    """With no `file`, the game gets one of its own in the games folder."""

    def __init__(self, match: Match, file: TrackedPath | Path | None = None, title: str = "") -> None:
        self.match, self.title = match, title
        self.file = file if isinstance(file, TrackedPath) else TrackedPath(file or _new_path())
        # Whether the file holds the game as it was after the last answer.
        self.safe = self.file.seen is not None
        self._has_failed = False
        # Neither a big map nor a long game is spelt out again for each answer.
        self._setup = readable(to_json(stored_setup(match.setup)))
        self._turns: list[object] = []
        self._answers: list[str] = []
        self._claim: FileClaim | None = None

    @property
    def path(self) -> Path:
        return resolved(self.file.path)

    def hold(self) -> str | None:
        """Until `release`, other windows know that the game is open here.

        If one of them is playing it already, this goes on in a copy, and returns what to tell the player.
        """
        FileClaim.clear_abandoned()
        self._claim = self._claim or FileClaim()
        try:
            self._claim.take(self.path)
        except OpenElsewhere:
            if not isinstance(self.match.ask, Over):
                return self.go_on_in_a_copy()
        return None

    def release(self) -> None:
        if self._claim:
            self._claim.release()
        self._claim = None

    def go_on_in_a_copy(self) -> str | None:
        self.file = TrackedPath(name_beside(self.file.path))
        self._mark_as_copy()
        news = f"This game is open in another window, so you play on in a copy. {PLAY_EACH_OTHER}"
        return self.write() or news

    def _mark_as_copy(self) -> None:
        """It has just moved to a file of its own."""
        self.title = copy_title(self.title, self.match)
        if self._claim:
            with suppress(OpenElsewhere):
                self._claim.take(self.path)

    def write(self) -> str | None:
        """Never raises. Returns something to tell the player, the first time that it happens."""
        news, file = None, self.file
        if file.give_way():
            if self._claim:
                self._mark_as_copy()
            name = safe_line(file.path.name)
            news = f"This game is open somewhere else too, so this copy is now saved as {name}."
        try:
            write_atomically(file.path, self._text())
        except (OSError, ValueError) as fault:
            news = None if self._has_failed else not_saved("The game", file.path, fault)
            self.safe, self._has_failed = False, True
        else:
            self.safe = True
            file.mark_seen()
        return news

    def write_over(self, old: Stored) -> str | None:
        """The first write, where the file holds `old`. That is kept, unless this game goes on from it."""
        match, answers = self.match, tuple(spell(turn.answer) for turn in self.match.turns)
        dealt = (str(match.seed), match.real_dice, stored_setup(match.setup))
        same_start = (old.seed, old.real_dice, old.setup) == dealt and not (old.midway or match.midway)
        goes_on = (
            same_start and old.gave_up in (None, match.gave_up) and answers[: len(old.answers)] == old.answers
        )
        try:
            kept = replace_file(self.file.path, self._text(), was_read=goes_on and not self.file.changed)
        except (OSError, ValueError) as fault:
            # The old game is still there, so the next write must give way to it.
            self.safe, self._has_failed, self.file.seen = False, True, None
            return not_saved("The game", self.file.path, fault)
        self.file.mark_seen()
        return kept_as(f"{self.path} held another game. That one", kept) if kept else None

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
            "state": to_json(match.state),
        }
        if match.gave_up:
            data["gave_up"] = match.gave_up
        if match.stand_ins:
            data["stand_ins"] = [to_json(stand_in) for stand_in in match.stand_ins]
        if match.taken_over:
            data["taken_over"] = True
        if midway := match.midway:
            data["midway"] = {
                "answers": midway.answers,
                "rolls": midway.rolls,
                "state": to_json(midway.state),
            }
        return SAVE.text(data, setup=self._setup, answers=f"[{', '.join(self._spelt())}]")
