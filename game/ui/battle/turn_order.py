"""When each unit moves in this round, in words for its card. The order itself is the rulebook's."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import islice
from typing import Protocol

from game.ui.battle.view import TurnSlot, UnitCard

# For each unit's letter, ways to say it, longest first.
Turns = Mapping[str, tuple[str, ...]]
NOW, MOVED, LATER = ("moves now", "now"), ("has moved", "moved"), ("moves later", "later")
_TURNS_FORETOLD = 12


class Waiting(Protocol):
    @property
    def letter(self) -> str: ...

    @property
    def side(self) -> int: ...


def _ordinal(number: int) -> str:
    ending = "th" if 10 < number % 100 < 14 else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{ending}"


def _at_one_of(places: Sequence[int]) -> tuple[str, ...]:
    if not places:
        return LATER
    first = _ordinal(places[0])
    if len(places) == 1:
        return f"moves {first}", first
    either = f"{first} or {_ordinal(places[1]) if len(places) == 2 else 'later'}"
    return f"moves {either}", either, LATER[-1]


def turns_in_order(order: Sequence[str], done: int) -> Turns:
    """Where the whole order is known."""
    return {
        letter: MOVED if index < done else NOW if index == done else _at_one_of([index + 1])
        for index, letter in enumerate(order)
    }


def slots_in_order(order: Sequence[str], done: int, cards: Iterable[UnitCard]) -> tuple[TurnSlot, ...]:
    """Of the units that are still in."""
    playing = {card.letter: card for card in cards if not card.out}
    return tuple(
        TurnSlot(letter, card.side, card.name, index < done, index == done)
        for index, letter in enumerate(order)
        if (card := playing.get(letter))
    )


def order_in_words(slots: Sequence[TurnSlot]) -> str:
    told = (slot.name + " (has gone)" * slot.gone + " (now)" * slot.now for slot in slots)
    return f"This round: {', then '.join(told)}." if slots else "The dice have yet to say who goes first."


def side_by_side_turns(
    begun: Collection[str],
    now: str,
    waiting: Sequence[Waiting],
    sides: Iterable[int],
    featured: Sequence[str],
) -> Turns:
    """Where `sides` take turns to pick one of the `waiting`. Until then, the first `featured` is the pick."""
    coming = list(enumerate(islice(sides, _TURNS_FORETOLD), len(begun) + 1))
    if waiting and not coming:
        return {}
    if coming and not now:
        choices = [unit.letter for unit in waiting if unit.side == coming[0][1]]
        picked = choices if len(choices) == 1 else [letter for letter in featured[:1] if letter in choices]
        if picked:
            now, coming = picked[0], coming[1:]
    later = {
        unit.letter: _at_one_of([place for place, side in coming if side == unit.side]) for unit in waiting
    }
    return {**dict.fromkeys(begun, MOVED), **later, now: NOW}


def with_turns(cards: Iterable[UnitCard], turns: Turns) -> tuple[UnitCard, ...]:
    return tuple(
        card if card.out or card.compact else card._replace(turn=turns.get(card.letter, ())) for card in cards
    )
