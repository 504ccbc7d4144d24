"""The menu after a match. A front end adds its own ways out, and passes the words through its skin."""

from enum import StrEnum
from typing import NamedTuple

from game.engine.match import Match
from game.play.deal import seed_for


class AfterMatch(StrEnum):
    """Each value is the word that chooses it in plain mode."""

    REMATCH = "rematch"
    NEW_DICE = "same"
    REVIEW = "review"
    RETRY = "retry"
    REPLAY = "replay"


class MenuEntry(NamedTuple):
    action: AfterMatch
    label: str
    about: str


def rematch_menu(match: Match) -> list[MenuEntry]:
    held, dealt = ("cards", "cards") if match.rulebook.decks else ("designs", "surprises")
    review = MenuEntry(AfterMatch.REVIEW, "Ask the coach", "The coach shows the choices that mattered most.")
    entries = [
        MenuEntry(AfterMatch.REMATCH, "Rematch", f"The same battle, with new {dealt}."),
        MenuEntry(AfterMatch.NEW_DICE, f"Rematch, same {held}", "The same mecha, with new dice."),
        review if match.setup.humans else None,
        retry_entry(match),
        MenuEntry(AfterMatch.REPLAY, "Watch it again", "See the whole game, and take over anywhere."),
    ]
    return [entry for entry in entries if entry]


def retry_entry(match: Match) -> MenuEntry | None:
    """It suits a menu in the middle of a match too."""
    if (point := match.retry_point()) is None:
        return None
    round = match.rulebook.round(match.turns[point].before)
    label = "Try this round again" if round == match.round else "Try last round again"
    about = f"Go back to round {round}. The dice will come in the same order."
    return MenuEntry(AfterMatch.RETRY, label, about)


def with_new_dice(match: Match) -> Match:
    return Match(match.rulebook, match.setup, seed_for(match.setup.sides), match.real_dice)
