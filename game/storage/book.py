"""The player's book: the medals won and the things met, in any run. It is kept with their progress."""

from attrs import evolve

from game.campaign.rules import Start
from game.campaign.run import Run
from game.storage.progress import recall, remember_all


def medals() -> frozenset[str]:
    return frozenset(recall("medals"))


def met() -> frozenset[str]:
    return frozenset(recall("met"))


def with_book(start: Start, seed_is_chosen: bool) -> Start:
    """A chosen seed gives everyone one route. Otherwise the first land teaches, until a medal is won."""
    won = medals()
    return evolve(start, medals=won, met=met(), teaching=not (won or seed_is_chosen))


def enter(run: Run) -> str | None:
    """Adds what the run has found. Never raises. Returns something to tell the player."""
    finds = run.campaign.finds(run.party)
    if set(finds.medals) <= medals() and set(finds.met) <= met():
        return None
    return remember_all({"medals": set(finds.medals), "met": set(finds.met)})
