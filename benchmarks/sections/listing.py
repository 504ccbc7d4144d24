"""Every section, by the name that `make bench ONLY=name` takes."""

from collections.abc import Callable

from benchmarks.bench import Bench
from benchmarks.figure import Rows
from benchmarks.sections import (
    bolly,
    building,
    decisions,
    fairness,
    giants,
    largest,
    maps,
    pace,
    rivals,
    runs,
    saves,
    stock,
    terminal,
    thrash,
    two_screens,
)

Measure = Callable[[Bench], Rows]

# With their headings. Together they must fit in 24 minutes on two cores.
_PLAYED: dict[str, tuple[str, Measure]] = {
    "bolly": ("Bolly's players", bolly.measure),
    "cards": ("Cards", fairness.measure),
    "rivals": ("Rivals", rivals.measure),
    "adventure": ("Adventure", runs.adventure),
    "campaigns": ("Other campaigns", runs.other_campaigns),
    "designs": ("Risus and Giants", stock.measure),
    "thrash": ("Thrash", thrash.measure),
    "giants": ("Giants' battles", giants.measure),
    "building": ("Building", building.measure),
    "pace": ("Pace", pace.measure),
}
_TIMED: dict[str, tuple[str, Measure]] = {
    "terminal": ("Terminal", terminal.measure),
    "decisions": ("Thinking time", decisions.measure),
    "largest": ("Largest battles", largest.measure),
    "saves": ("Saves", saves.measure),
    "two_screens": ("Two screens", two_screens.measure),
    "maps": ("Loading maps", maps.measure),
}
SECTIONS = _PLAYED | _TIMED
# Timings come before the pool has any processes, and before results fill the memory.
RUNNING_ORDER = (*_TIMED, *_PLAYED)
BY_NAME_ONLY: dict[str, Measure] = {
    "each_map": fairness.each_map,
    "climb": rivals.as_dealt,
    "long_adventure": runs.long_adventure,
    "critters": runs.hard_among_critters,
    "long_campaigns": runs.long_campaigns,
    "stock": stock.win_rates,
    "long_hard": stock.long_hard,
    "book": thrash.by_the_book,
    "search": building.searches,
}
MEASURES = {name: measure for name, (_, measure) in SECTIONS.items()} | BY_NAME_ONLY
