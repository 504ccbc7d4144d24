"""The hall of fame, and the tiers that wins have unlocked."""

from contextlib import suppress
from datetime import date
from hashlib import sha256
from pathlib import Path

from attrs import evolve, frozen

from game.campaign.run import TIERS, Run, RunPhase
from game.storage.converter import to_json
from game.storage.folders import FIRST_PROFILE, home, profile_id
from game.storage.profiles import stored_profiles
from game.storage.replacing import store
from game.storage.stored_json import Format, NewerVersion
from game.storage.stored_lists import read_lists

# Version 2 only adds `Entry.profile`.
FAME = Format("hexmecha-fame", 2, "hall of fame", migrations=(dict,))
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
    # Whose run it was. Version 1 had only one player.
    profile: str = FIRST_PROFILE


def _path() -> Path:
    return home() / "fame.json"


def _read() -> tuple[list[Entry], bool]:
    """Every entry that can be read, and whether that is all of them. Raises `NewerVersion`."""
    lists, whole = read_lists(_path(), FAME, runs=Entry)
    return lists["runs"], whole


def _entries(rulebook: str) -> list[Entry]:
    with suppress(NewerVersion):
        return [entry for entry in _read()[0] if entry.rulebook == rulebook]
    return []


def mark_of(run: Run) -> str:
    battles = [
        (chapter.lane, chapter.won, chapter.rounds, [line.text for line in chapter.lines])
        for chapter in run.story
    ]
    facts = (run.rulebook, run.seed, run.tier, run.gentle, run.pilot, battles)
    # The first player's marks are as they were in version 1.
    whose = "" if profile_id() == FIRST_PROFILE else profile_id()
    return sha256((ascii(facts) + whose).encode()).hexdigest()[:12]


def record(run: Run, day: date) -> str | None:
    """Enters a finished run, once. Never raises. Returns something to tell the player."""
    try:
        entries, whole = _read()
    except NewerVersion as fault:
        return str(fault)
    if not run.over or mark_of(run) in (entry.mark for entry in entries):
        return None
    facts = (run.score, run.wins, run.stage is RunPhase.WON, run.tier, run.gentle, str(run.seed))
    entries.append(Entry(run.rulebook, run.pilot, *facts, day.isoformat(), mark_of(run), profile_id()))
    text, old = FAME.text({"runs": to_json(entries)}), "The hall of fame was damaged. The old one"
    return store("The hall of fame", _path(), text, was_read=whole, old=old)


def hall(rulebook: str) -> list[Entry]:
    """Everybody's best runs, best first. Of two with one score, the earlier is first.

    A run with no pilot's name gets its player's, unless that is the current player and they have none.
    """
    names = {one.id: one.name if one.id == profile_id() else one.label for one in stored_profiles()}
    best = sorted(_entries(rulebook), key=lambda entry: -entry.score)[:PLACES]
    return [evolve(entry, pilot=entry.pilot or names.get(entry.profile, "Somebody")) for entry in best]


def unlocked(rulebook: str) -> int:
    """The hardest tier that the current player may play. A gentle win counts too."""
    wins = (entry for entry in _entries(rulebook) if entry.won and entry.profile == profile_id())
    return min(TIERS, max([1, *(entry.tier + 1 for entry in wins)]))
