"""Each rulebook's current run: a folder with `run.json`, and an ordinary save for each battle."""

import os
import secrets
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Any

from game.bad_input import BadInput, plain
from game.campaign.guide import GUIDES
from game.campaign.run import Run, Stage
from game.engine.match import Match
from game.storage.folders import home, saved_games
from game.storage.run_file import FromTheFuture, check_playable, read_run, text_of
from game.storage.saves.reading import open_save, read_stored
from game.storage.saves.writing import Autosave
from game.storage.writing import write_atomically


def run_path(rulebook: str) -> Path:
    return home() / "runs" / rulebook / "run.json"


def _battle_path(run: Run) -> Path:
    return run_path(run.rulebook).with_name(f"battle-{len(run.story) + 1}.json")


def set_aside(path: Path) -> Path:
    """Gives a file or a folder a new name, beside the old one. Raises OSError."""
    name = f"{path.stem}-{datetime.now():%Y-%m-%d-%H%M}-{secrets.token_hex(3)}{path.suffix}"
    return path.rename(path.with_name(name))


def _on_disk(rulebook: str) -> Run | None:
    with suppress(BadInput):
        return read_run(run_path(rulebook), rulebook)
    return None


def _follows(run: Run, earlier: Run | None) -> bool:
    """Whether it is the same run, at the same step or a later one."""

    def lasting(it: Run) -> object:
        return it.seed, it.tier, it.gentle, plain(it.pilot), it.route

    return (
        earlier is not None
        and lasting(run) == lasting(earlier)
        and run.path[: len(earlier.path)] == earlier.path
        and len(run.story) >= len(earlier.story)
        and run.steps >= earlier.steps
    )


def save_run(run: Run, match: Match[Any] | None = None) -> str | None:
    """Never raises. Returns something to tell the player. Any other run that was there is set aside."""
    if match and run.stage is Stage.BATTLE:
        return RunAutosave(run, match).write()
    path = run_path(run.rulebook)
    try:
        if any(path.parent.glob("*.json")) and not _follows(run, _on_disk(run.rulebook)):
            set_aside(path.parent)
        write_atomically(path, text_of(run))
    except (OSError, ValueError) as fault:
        why = getattr(fault, "strerror", None) or fault
        return plain(f"The run can't be saved as {path} ({why}). You can still play on.", 600)
    return None


class RunAutosave(Autosave):
    """Keeps the run's battle after every answer."""

    def __init__(self, run: Run, match: Match[Any]) -> None:
        super().__init__(match, _battle_path(run), f"Campaign, battle {len(run.path)}")
        self.run = run
        self._run_bytes: bytes | None = None

    def _read(self) -> bytes | None:
        with suppress(OSError, ValueError):
            return run_path(self.run.rulebook).read_bytes()
        return None

    def write(self) -> str | None:
        found, news = self._run_bytes and self._read(), None
        if not found or found != self._run_bytes:
            if failure := save_run(self.run):
                self.safe, told, self._has_failed = False, self._has_failed, True
                return None if told else failure
            if found:
                news = "The campaign is open somewhere else too. That run is now set aside, beside this one."
            self._run_bytes, self.path = self._read(), _battle_path(self.run)
        return super().write() or news


def open_run(rulebook: str) -> tuple[Run, Match[Any] | None] | None:
    """The unfinished run, with its battle if it is in one. A damaged file is set aside, with `BadInput`."""
    path = run_path(rulebook)
    if not os.path.exists(path):  # noqa: PTH110 (never raises)
        return None
    try:
        run = read_run(path, rulebook)
        if run.over:
            return None
        check_playable(path, run)
    except FromTheFuture:
        raise
    except BadInput as fault:
        raise _put_away(path.parent, fault, "Mend it and give it its old name, or start a new run.") from None
    return run, _battle(run) if run.stage is Stage.BATTLE else None


def _battle(run: Run) -> Match[Any]:
    path, fresh = _battle_path(run), run.battle()
    if not os.path.exists(path):  # noqa: PTH110 (never raises)
        return fresh
    try:
        match = open_save(path).match
        if (match.seed, match.setup.rulebook) != (fresh.seed, run.rulebook):
            raise BadInput(f'{path}: "seed": this battle is not from this run.')
    except BadInput as fault:
        raise _put_away(path, fault, "The run is safe. Go on with it to start this battle again.") from None
    return match


def _put_away(path: Path, fault: BadInput, cure: str) -> BadInput:
    why = str(fault).partition(" The file has not been changed.")[0]
    try:
        return BadInput(f"{why} It is kept as {set_aside(path)}. {cure}")
    except OSError:
        return BadInput(f"{why} The file has not been changed. Mend it, or move it away.")


def _changed(path: Path) -> int:
    with suppress(OSError, ValueError):
        return path.stat().st_mtime_ns
    return 0


def played_last() -> str | None:
    """The rulebook whose run is newer than every other run and saved game that isn't over."""
    latest, when = None, 0
    for rulebook in GUIDES:
        path = run_path(rulebook)
        changed = _changed(path) and max(map(_changed, path.parent.glob("*.json")), default=0)
        if changed > when and not ((run := _on_disk(rulebook)) and run.over):
            latest, when = rulebook, changed
    for path in saved_games() if latest else ():
        with suppress(BadInput):
            if _changed(path) > when and not read_stored(path).finished:
                return None
    return latest
