"""The hall of fame, and the tiers that wins have unlocked."""

import os
from contextlib import suppress
from datetime import date
from hashlib import sha256
from pathlib import Path

from attrs import frozen

from game.bad_input import BadInput
from game.campaign.run import TIERS, Run, RunPhase
from game.storage.folders import home
from game.storage.keeping import kept_as, not_saved, replace_file
from game.storage.run_file import FromTheFuture, read_versioned
from game.storage.saves.json_data import from_json, to_json
from game.storage.saves.writing import json_of

FORMAT = "hexmecha-fame"
VERSION = 1
PLACES = 10


@frozen
class Entry:
    """`wins` counts battles, and `won` is for the whole run. `day` is like 2026-03-01."""

    rulebook: str
    pilot: str
    score: int
    wins: int
    won: bool
    tier: int
    gentle: bool
    seed: str
    day: str
    # Tells one run from another, so that none is entered twice.
    mark: str


def _path() -> Path:
    return home() / "fame.json"


def _read() -> tuple[list[Entry], bool]:
    """Every entry that can be read, and whether that is all of them. Raises `FromTheFuture`."""
    if not os.path.exists(_path()):  # noqa: PTH110 (never raises)
        return [], True
    try:
        listed = read_versioned(_path(), FORMAT, VERSION).get("runs")
    except FromTheFuture:
        raise
    except BadInput:
        return [], False
    entries = []
    for data in listed if isinstance(listed, list) else ():
        with suppress(BadInput):
            entries.append(from_json(data, Entry))
    return entries, isinstance(listed, list) and len(entries) == len(listed)


def _entries(rulebook: str) -> list[Entry]:
    with suppress(FromTheFuture):
        return [entry for entry in _read()[0] if entry.rulebook == rulebook]
    return []


def mark_of(run: Run) -> str:
    battles = [
        (chapter.lane, chapter.won, chapter.rounds, [line.text for line in chapter.lines])
        for chapter in run.story
    ]
    facts = (run.rulebook, run.seed, run.tier, run.gentle, run.pilot, battles)
    return sha256(ascii(facts).encode()).hexdigest()[:12]


def record(run: Run, day: date) -> str | None:
    """Enters a finished run, once. Never raises. Returns something to tell the player."""
    try:
        entries, whole = _read()
        if not run.over or mark_of(run) in (entry.mark for entry in entries):
            return None
        facts = (run.score, run.wins, run.stage is RunPhase.WON, run.tier, run.gentle, str(run.seed))
        entries.append(Entry(run.rulebook, run.pilot, *facts, day.isoformat(), mark_of(run)))
        runs = list(map(to_json, entries))
        text = json_of({"format": FORMAT, "version": VERSION, "runs": runs})
        kept = replace_file(_path(), text, was_read=whole)
    except FromTheFuture as fault:
        return str(fault)
    except (OSError, ValueError) as fault:
        return not_saved("The hall of fame", _path(), fault)
    return kept_as("The hall of fame was damaged. The old one", kept) if kept else None


def hall(rulebook: str) -> list[Entry]:
    """The best runs, best first. Of two with one score, the earlier is first."""
    return sorted(_entries(rulebook), key=lambda entry: -entry.score)[:PLACES]


def unlocked(rulebook: str) -> int:
    """The hardest tier that may be played. A gentle win counts too."""
    return min(TIERS, max([1, *(entry.tier + 1 for entry in _entries(rulebook) if entry.won)]))
