"""A match as someone asks for it, and filling in what they left open: places, facings and cards."""

from collections import Counter
from collections.abc import Iterator, Mapping
from enum import StrEnum
from typing import Any

from attrs import field, frozen

from game.bad_input import BadInput
from game.engine.luck import Luck
from game.engine.rulebook import Rulebook
from game.engine.setup import Placed, Setup, Side
from game.hexes.board import Board
from game.hexes.coords import Facing, Hex
from game.hexes.paths import walking_distances
from game.hexes.starts import starts_for


class Dealing(StrEnum):
    ROLLED = "rolled"
    DEALT = "dealt"
    # The screen lets each player change a rolled hand.
    PICKED = "picked"


@frozen
class Recruit:
    """A unit that is asked for. Whatever is missing is chosen by `muster`."""

    side: int
    at: Hex | None = None
    facing: Facing | None = None
    cards: Mapping[str, str] = field(factory=dict)
    name: str = ""
    hp: int | None = None


@frozen
class Scenario:
    """`mecha` is how many a side gets if `units` lists none for it."""

    board: Board
    sides: tuple[Side, ...] = (Side(), Side())
    rulebook: str = "bolly"
    rules: tuple[str, ...] = ()
    mecha: int = 1
    units: tuple[Recruit, ...] = ()
    dealing: Dealing = Dealing.ROLLED


def muster(scenario: Scenario, rulebook: Rulebook[Any], seed: int) -> Setup:
    """The same scenario and seed give the same setup."""
    bare = Setup(scenario.rulebook, scenario.board, scenario.sides, (), scenario.rules)
    recruits = list(scenario.units)
    for side in range(1, len(scenario.sides) + 1):
        if not any(recruit.side == side for recruit in recruits):
            recruits += [Recruit(side)] * scenario.mecha
    places = _places(bare, recruits)
    decks = {
        kind: _draws(cards, scenario.dealing, Luck(seed, "cards", kind))
        for kind, cards in rulebook.decks.items()
    }
    units = []
    for recruit, at in zip(recruits, places, strict=True):
        enemies = [
            there
            for other, there in zip(recruits, places, strict=True)
            if bare.enemies(recruit.side, other.side)
        ]
        facing = (
            at.facing_towards(min(enemies, key=at.distance)) if recruit.facing is None else recruit.facing
        )
        cards = {kind: recruit.cards.get(kind) or next(deck) for kind, deck in decks.items()}
        units.append(Placed(recruit.side, at, facing, cards, recruit.name, recruit.hp))
    return Setup(scenario.rulebook, scenario.board, scenario.sides, tuple(units), scenario.rules)


def scenario_of(setup: Setup) -> Scenario:
    """The same battle, with the cards left open."""
    units = tuple(Recruit(it.side, it.at, it.facing, {}, it.name, it.hp) for it in setup.units)
    return Scenario(setup.board, setup.sides, setup.rulebook, setup.rules, units=units)


def _draws(cards: tuple[str, ...], dealing: Dealing, luck: Luck) -> Iterator[str]:
    """A deck has one of each card, and is shuffled again when it runs out."""
    while True:
        yield from luck.shuffled(cards) if dealing is Dealing.DEALT else [luck.pick(cards)]


def _places(setup: Setup, recruits: list[Recruit]) -> list[Hex]:
    board = setup.board
    places = {number: recruit.at for number, recruit in enumerate(recruits) if recruit.at}
    if len(places) < len(recruits):
        starts = starts_for(board, len(setup.sides))
        # Every side places its first mecha before any places its second, so none is crowded out.
        listed: Counter[int] = Counter()
        turns = []
        for number, recruit in enumerate(recruits):
            listed[recruit.side] += 1
            turns.append((listed[recruit.side], number, recruit.side))
        spots = {side: _spots(setup, starts, side) for side in range(1, len(starts) + 1)}
        for _, number, side in sorted(turns):
            if number not in places:
                spot = next((at for at in spots.get(side, ()) if at not in places.values()), None)
                if spot is None:
                    raise BadInput(
                        f'The map "{board.name}" has no room for {len(recruits)} mecha. '
                        "Use fewer mecha, or a map with more open ground."
                    )
                places[number] = spot
    return [places[number] for number in range(len(recruits))]


def _spots(setup: Setup, starts: tuple[Hex, ...], side: int) -> Iterator[Hex]:
    """A side's start, then the nearest hexes by foot, abreast of it where there is a choice."""
    board, start = setup.board, starts[side - 1]
    yield start
    others = [at for number, at in enumerate(starts, 1) if setup.enemies(side, number)]
    enemy = min(others, key=start.distance, default=start)
    walk = walking_distances(board, [start])

    def order(at: Hex) -> tuple[int, ...]:
        ahead = enemy.distance(at) - enemy.distance(start)
        return walk[at], start.distance(at), abs(ahead), -ahead, at.row, abs(at.column - enemy.column)

    # The later, slower lists are needed only in a tight corner or on an island.
    yield from sorted(walk.reached(6), key=order)
    yield from sorted(filter(board.has_footing, board.hexes()), key=order)
