"""Runs on disk. Each is a folder with `run.json`, and an ordinary save for each battle.

A rulebook's current run is in the folder named after it. Those beside that have been set aside.
"""

import os
import re
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from game.bad_input import BadInput
from game.campaign.registry import CAMPAIGNS
from game.campaign.run import Run, RunPhase
from game.engine.match import Match
from game.storage.folders import profile_folder, resolved
from game.storage.replacing import TrackedPath, changed_at, kept_as, not_saved, os_errors, set_aside, stamp
from game.storage.run_file import check_playable, read_run, text_of
from game.storage.saves.listing import unfinished_games
from game.storage.saves.reading import open_save, read_stored
from game.storage.saves.writing import Autosave
from game.storage.stored_json import UNCHANGED, NewerVersion
from game.storage.writing import write_atomically

OTHER_RUNS = "Other runs"
WAY_BACK = f'"{OTHER_RUNS}", in the Adventure menu, brings it back.'
_RUN_FILE = "run.json"

OpenRun = tuple[Run, Match | None]


def run_path(rulebook: str) -> Path:
    return profile_folder() / "runs" / rulebook / _RUN_FILE


def _folders(rulebook: str) -> list[Path]:
    with suppress(OSError, ValueError):
        return list((profile_folder() / "runs").glob(f"{rulebook}*"))
    return []


def _readable(folder: Path, rulebook: str) -> Run | None:
    with suppress(BadInput):
        return read_run(folder / _RUN_FILE, rulebook)
    return None


def last_run(rulebook: str) -> Run | None:
    """The current one, even if it is over."""
    return _readable(run_path(rulebook).parent, rulebook)


class RunFolder:
    """One window's run. If another window has written to the folder, this goes on in one beside it."""

    def __init__(self, rulebook: str, path: Path | None = None) -> None:
        self.rulebook, self.tracked = rulebook, TrackedPath(path or run_path(rulebook).parent)
        # What `run.json` holds, as far as this window knows.
        self._stored: Run | None = None

    @property
    def path(self) -> Path:
        return self.tracked.path

    @property
    def is_current(self) -> bool:
        return resolved(self.path) == resolved(run_path(self.rulebook).parent)

    def holds(self, run: Run) -> bool:
        return self._stored == run

    def battle_path(self, run: Run) -> Path:
        return self.path / f"battle-{len(run.story) + 1}.json"

    def open(self) -> OpenRun | None:
        """The unfinished run, with its battle if it is in one. Damage is set aside, with `BadInput`."""
        self.tracked.mark_seen()
        path = self.path / _RUN_FILE
        if not os.path.exists(path):  # noqa: PTH110 (never raises)
            return None
        try:
            run = self._stored = read_run(path, self.rulebook)
            if run.over:
                return None
            check_playable(path, run)
        except BadInput as fault:
            if isinstance(fault, NewerVersion) or not self.is_current:
                raise
            raise _put_away(self.path, fault, f"Start a new run, or mend it: then {WAY_BACK}") from None
        return run, self._battle(run) if run.stage is RunPhase.BATTLE else None

    def _battle(self, run: Run) -> Match:
        path, fresh = self.battle_path(run), run.battle()
        if not os.path.exists(path):  # noqa: PTH110 (never raises)
            return fresh
        try:
            match = open_save(path).match
            if (match.seed, match.setup.rulebook) != (fresh.seed, run.rulebook):
                raise BadInput(f'{path}: "seed": this battle is not from this run.')
        except BadInput as fault:
            cure = "The run is safe. Go on with it to start this battle again."
            raise _put_away(path, fault, cure) from None
        return match

    def start(self, run: Run) -> str | None:
        """Sets aside what was there, with a word unless `open` has shown it. Otherwise like `save`."""
        shown = self._stored is not None and not self.tracked.changed
        self._stored = self.tracked.seen = None
        try:
            kept = set_aside(self.path) if stamp(self.path) else None
        except OSError as fault:
            return not_saved("The run", self.path / _RUN_FILE, fault)
        news = f"{kept_as('Another run was here. It', kept)} {WAY_BACK}" if kept and not shown else None
        return _joined(news, self.save(run))

    def save(self, run: Run) -> str | None:
        """Never raises. Returns something to tell the player."""
        news, path = self._give_way(), self.path / _RUN_FILE
        if self.holds(run):
            return news
        try:
            # A battle that is only now beginning can't be the one in a file that is there already.
            if run.stage is RunPhase.BATTLE and stamp(battle := self.battle_path(run)):
                news = _joined(news, kept_as("Another battle was here. It", set_aside(battle)))
            write_atomically(path, text_of(run))
            self._stored = run
        except (OSError, ValueError) as fault:
            news = _joined(news, not_saved("The run", path, fault))
        self.tracked.mark_seen()
        return news

    def _give_way(self) -> str | None:
        tracked = self.tracked
        if not tracked.changed:
            return None
        # Setting a run aside, or bringing it back, only renames its folder.
        for folder in _folders(self.rulebook) if tracked.seen else ():
            if stamp(folder) == tracked.seen:
                tracked.path = folder
                why = "Another window has set this run aside. It is still saved as you play."
                return None if self.is_current else f"{why} {WAY_BACK}"
        self._stored = None
        if not tracked.give_way():
            return None
        return (
            "The campaign has been played somewhere else since, and that run is safe. "
            f"What you play here is saved as a run of its own. {WAY_BACK}"
        )


class RunAutosave(Autosave):
    """Keeps the run's battle after every answer."""

    def __init__(self, folder: RunFolder, run: Run, match: Match) -> None:
        super().__init__(match, folder.battle_path(run), f"Run, stop {len(run.path)}")
        self._folder, self._run = folder, run
        # A battle that has not begun is dealt again from the run.
        self.safe = folder.holds(run)

    def go_on_in_a_copy(self) -> str | None:
        """Only a warning: a run splits by itself once both windows have moved."""
        return (
            "This run is open in another window. If both play on, it becomes two runs. "
            "To have a run each, add a player on the title screen."
        )

    def write(self) -> str | None:
        folder = self._folder
        news = folder.save(self._run)
        if not folder.holds(self._run):
            self.safe, told, self._has_failed = False, self._has_failed, True
            return None if told else news
        self.file = TrackedPath(folder.battle_path(self._run))
        news = _joined(news, super().write())
        folder.tracked.mark_seen()
        return news


def _joined(*news: str | None) -> str | None:
    return " ".join(filter(None, news)) or None


def _put_away(path: Path, fault: BadInput, cure: str) -> BadInput:
    why = str(fault).partition(f" {UNCHANGED}")[0]
    try:
        return BadInput(f"{why} {kept_as('It', set_aside(path))} {cure}")
    except OSError:
        return BadInput(f"{why} {UNCHANGED} Mend it, or move it away.")


def run_of_battle(save: Path, rulebook: str) -> RunFolder | None:
    """The run that this save is a battle of, if it is one."""
    save = resolved(save)
    in_a_run = re.fullmatch(r"battle-\d.*\.json", save.name) and stamp(save.with_name(_RUN_FILE))
    return RunFolder(rulebook, save.parent) if in_a_run and rulebook in CAMPAIGNS else None


class OtherRun(NamedTuple):
    folder: Path
    run: Run
    played: datetime

    @property
    def label(self) -> str:
        run = self.run
        return f"Stop {run.depth} of {len(run.route)}, score {run.score}, tier {run.tier}"

    @property
    def detail(self) -> str:
        return f"{self.run.pilot or 'No name'}, {self.played.day} {self.played:%b %Y, %H:%M}"


def other_runs(rulebook: str) -> list[OtherRun]:
    """The unfinished runs that have been set aside, the last played first."""
    found = [
        OtherRun(folder, run, datetime.fromtimestamp(_played(folder) / 1e9))
        for folder in _folders(rulebook)
        if folder.name != rulebook and (run := _readable(folder, rulebook)) and not run.over
    ]
    return sorted(found, key=lambda other: other.played, reverse=True)


def bring_back(other: OtherRun) -> None:
    """It becomes the current run, and the one that was is set aside. Raises `BadInput`."""
    path, rulebook = other.folder / _RUN_FILE, other.run.rulebook
    check_playable(path, read_run(path, rulebook))
    current = run_path(rulebook).parent
    with os_errors(other.folder, "it can't be brought back"):
        if os.path.lexists(current):
            set_aside(current)
        other.folder.rename(current)


def _played(folder: Path) -> int:
    return changed_at(folder / _RUN_FILE) and max(map(changed_at, folder.glob("*.json")), default=0)


def played_last() -> str | None:
    """The rulebook whose run is newer than every other run and saved game that isn't over."""
    latest, when = None, 0
    for rulebook in CAMPAIGNS:
        changed = _played(folder := run_path(rulebook).parent)
        if changed > when and not ((run := _readable(folder, rulebook)) and run.over):
            latest, when = rulebook, changed
    for path in unfinished_games() if latest else ():
        if changed_at(path) <= when:
            break
        with suppress(BadInput):
            if not read_stored(path).finished:
                return None
    return latest
