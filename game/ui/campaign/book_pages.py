"""The player's book in the skin's words, for the screen and for plain mode."""

from enum import StrEnum
from typing import NamedTuple

from game.campaign.registry import campaign_rules
from game.storage.book import medals, met
from game.ui.campaign.plan import how_to_win
from game.ui.campaign.words import told
from game.ui.skin import Skin


class Topic(StrEnum):
    PARTS = "Parts"
    CRITTERS = "Critters"
    RIVALS = "Rivals"
    MEDALS = "Medals"


class BookEntry(NamedTuple):
    """Only a medal has its `name` before it is found."""

    word: str
    found: bool
    name: str
    about: str
    opens: str = ""


class BookPage(NamedTuple):
    topic: Topic
    entries: list[BookEntry]

    @property
    def tally(self) -> str:
        return f"{sum(entry.found for entry in self.entries)} of {len(self.entries)}"


def book_pages(skin: Skin, rulebook: str) -> list[BookPage]:
    book, cards, seen, won = campaign_rules(rulebook).book, skin.playing(rulebook).cards, met(), medals()
    locks = {
        medal.opens.facts.get("card"): medal for medal in book.medals if medal.opens and medal.word not in won
    }

    def entry(word: str, name: str, about: str) -> BookEntry:
        if word in seen:
            return BookEntry(word, True, name, about)
        if word in locks:
            return BookEntry(word, False, "", f"It is locked. {how_to_win(locks[word], skin, rulebook)}")
        return BookEntry(word, False, "", "You haven't found this one yet. Look out for it on an adventure!")

    rivals = [entry(word, *(told(line, skin, rulebook) for line in rival)) for word, rival in book.rivals]
    awards = [
        BookEntry(
            medal.word,
            medal.word in won,
            told(medal.name, skin, rulebook),
            told(medal.about, skin, rulebook),
            f"It opens {told(medal.opens, skin, rulebook)}." if medal.opens else "",
        )
        for medal in book.medals
    ]
    return [
        BookPage(Topic.PARTS, [entry(word, cards[word].name, cards[word].text) for word in book.parts]),
        BookPage(Topic.CRITTERS, [entry(word, cards[word].name, cards[word].text) for word in book.critters]),
        BookPage(Topic.RIVALS, rivals),
        BookPage(Topic.MEDALS, awards),
    ]
