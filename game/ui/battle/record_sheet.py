"""All that is known of one unit, as plain data. A rulebook's presenter fills it in, in its skin's words."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.ui.battle.view import UnitCard


class Section(NamedTuple):
    """Each entry is a name, and its figure or a sentence about it."""

    title: str
    entries: Sequence[tuple[str, str]]


class Listing(NamedTuple):
    """A row begins with a name. It may end with a remark, which has no heading."""

    headings: Sequence[str]
    rows: Sequence[Sequence[str]]


class RecordSheet(NamedTuple):
    card: UnitCard
    # What kind of thing it is.
    about: str
    # What ails it or helps it just now.
    conditions: Section
    # These stand side by side.
    figures: Sequence[Section]
    listings: Sequence[Listing] = ()
    notes: Sequence[Section] = ()


def _sentences(section: Section) -> Iterator[str]:
    return (f"{name}: {text}" if name else text for name, text in section.entries)


def sheet_in_words(sheet: RecordSheet) -> Iterator[str]:
    yield f"{sheet.card.name} ({sheet.card.letter}). {sheet.about}"
    yield from _sentences(sheet.conditions)
    for title, entries in sheet.figures:
        yield f"{title}: {', '.join(f'{name} {figure}'.replace('/', ' of ') for name, figure in entries)}."
    for headings, rows in sheet.listings:
        for name, *cells in rows:
            facts = (
                f"{heading} {cell}".strip()
                for heading, cell in zip((*headings[1:], ""), cells, strict=False)
                if cell
            )
            yield f"{name}: {', '.join(fact.replace('/', ' of ') for fact in facts)}."
    for section in sheet.notes:
        yield from _sentences(section)
