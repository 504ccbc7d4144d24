"""One mecha against one enemy: what each does to the other this round, and how the next round looks."""

from functools import cache, lru_cache
from typing import NamedTuple

from game.ai.bolly.blows import Threat, threats
from game.ai.bolly.weights import Weights
from game.hexes.coords import FACINGS, Facing, Hex
from game.rules.bolly.cards import SPECIALS
from game.rules.bolly.movement import TURNS, reach
from game.rules.bolly.state import State, Step, Unit
from game.rules.bolly.steps.moving import still_to_move

# Farther apart than this, two mecha are taken to have nothing to do with each other for two rounds.
HORIZON = 16
HALF_TURN = len(FACINGS) // 2


class Exchange(NamedTuple):
    given: float = 0.0
    taken: float = 0.0
    outlook: float = 0.0


class Bearing(NamedTuple):
    """How one hex lies from another. Sets of facings are bits, since they are compared in the inner loop."""

    distance: int
    # The facings that have it in their arc, and those that have the first hex in theirs when looking back.
    arcs: int
    arcs_back: int
    # The turns from each facing to face it.
    turns: tuple[int, ...]


@lru_cache(maxsize=8192)
def bearing(dq: int, dr: int) -> Bearing:
    here = Hex(1, 1)
    there = here.shifted(dq, dr)
    distance = here.distance(there)
    nearer = [way for way in FACINGS if here.ahead(way).distance(there) < distance]
    return Bearing(
        distance,
        sum(1 << way for way in FACINGS if here.in_arc(way, there)),
        sum(1 << way for way in FACINGS if there.in_arc(way, here)),
        tuple(min(map(way.turns_to, nearer), default=0) for way in FACINGS),
    )


@cache
def facings_from(facing: Facing, may_react: bool) -> int:
    """The facings that a mecha could attack in, as bits."""
    return sum(1 << facing.turned(way) for way in (0, *(TURNS.values() if may_react else ())))


def may_react(state: State, unit: Unit) -> bool:
    return state.step is not Step.REACT or unit.letter in state.order[state.done + 1 :]


def places_of(state: State, unit: Unit, mover: Unit) -> dict[Hex, int]:
    """Where a unit may end this round's move, with the facings that it could then attack in."""
    if unit not in still_to_move(state):
        return {unit.at: facings_from(unit.facing, may_react(state, unit))}
    places: dict[Hex, int] = {}
    # The mover may leave its hex, so that is put out of the way.
    for at, facing in reach(state.with_unit(mover.moved(at=Hex(0, 0))), unit):
        places[at] = places.get(at, 0) | facings_from(facing, True)
    return places


def _at(table: tuple[Threat, ...], distance: int) -> Threat:
    return table[distance] if distance < len(table) else Threat()


def _trade(mine: Threat, theirs: Threat) -> tuple[float, float]:
    """Given and taken when both attack. A spin calls off the shot that would have answered it."""
    return mine.worth * (1 - theirs.spins * mine.shot), theirs.worth * (1 - mine.spins * theirs.shot)


class Legs(NamedTuple):
    """Roughly how many hexes a mecha can gain or give in a move, and still attack."""

    forward: int
    back: int


def _legs(unit: Unit, turns: int) -> Legs:
    """`turns` is how far it is from facing its enemy. Backing off takes turning away, and partly back."""
    jump = SPECIALS[unit.special].jump
    return Legs(max(jump, unit.full_mp - turns), max(jump, unit.full_mp - (HALF_TURN - turns)))


@lru_cache(maxsize=20_000)
def _outlook(trades: tuple[tuple[float, float], ...], apart: int, me: Legs, foe: Legs, keen: float) -> float:
    """Next round as a game of ranges along a line, with either side as likely to move first."""

    def ranges(start: int, legs: Legs) -> range:
        return range(min(HORIZON, max(1, start - legs.forward)), min(HORIZON, start + legs.back) + 1)

    def keenest(start: int) -> int:
        return max(ranges(start, foe), key=lambda distance: trades[distance][1])

    net = [given - taken for given, taken in trades]
    first = max(
        keen * net[keenest(mine)] + (1 - keen) * min(net[theirs] for theirs in ranges(mine, foe))
        for mine in ranges(apart, me)
    )
    answers = {theirs: max(net[mine] for mine in ranges(theirs, me)) for theirs in ranges(apart, foe)}
    second = keen * answers[keenest(apart)] + (1 - keen) * min(answers.values())
    return (first + second) / 2


class Duel:
    def __init__(self, state: State, unit: Unit, enemy: Unit, weights: Weights) -> None:
        self.enemy = enemy
        self.places = places_of(state, enemy, unit)
        self._unit, self._weights = unit, weights
        self._reacts = state.step is not Step.REACT
        self._mine = threats(state, unit, enemy, weights, state.round)
        self._theirs = threats(state, enemy, unit, weights, state.round)
        mine_next = threats(state, unit, enemy, weights, state.round + 1)
        theirs_next = threats(state, enemy, unit, weights, state.round + 1)
        self._next = tuple(_trade(_at(mine_next, d), _at(theirs_next, d)) for d in range(HORIZON + 1))
        self._outlooks: dict[tuple[int, int], float] = {}
        self._replies: dict[Hex, list[tuple[Bearing, float, float, float]]] = {}

    def exchange(self, at: Hex, facing: Facing) -> Exchange:
        """What comes of ending in a stance, once the enemy has made any move that it has left."""
        facings, keen = facings_from(facing, self._reacts), self._weights.keen
        replies = [
            (given, answered, lie) if facings & lie.arcs else (0.0, unanswered, lie)
            for lie, given, answered, unanswered in self._replies_to(at)
        ]
        if not replies:
            return Exchange()
        keenest = max(replies, key=lambda reply: (reply[1], -reply[2].distance, -reply[0]))
        cleverest = max(replies, key=lambda reply: (reply[1] - reply[0], -reply[2].distance))
        one, other = (
            (given, taken, self._outlook(lie, facing)) for given, taken, lie in (keenest, cleverest)
        )
        return Exchange(*(keen * a + (1 - keen) * b for a, b in zip(one, other, strict=True)))

    def _replies_to(self, at: Hex) -> list[tuple[Bearing, float, float, float]]:
        """For each place of the enemy's: worth given, and worth taken with and without an attack of ours."""
        if at not in self._replies:
            self._replies[at] = found = []
            for there, facings in self.places.items():
                if there != at:
                    lie = bearing(*at.offset_to(there))
                    theirs = _at(self._theirs, lie.distance) if facings & lie.arcs_back else Threat()
                    found.append((lie, *_trade(_at(self._mine, lie.distance), theirs), theirs.worth))
        return self._replies[at]

    def _outlook(self, lie: Bearing, facing: Facing) -> float:
        key = apart, turns = lie.distance, max(0, lie.turns[facing] - self._reacts)
        if apart > HORIZON:
            return 0.0
        if key not in self._outlooks:
            legs = _legs(self._unit, turns), _legs(self.enemy, 0)
            self._outlooks[key] = _outlook(self._next, apart, *legs, self._weights.keen)
        return self._outlooks[key]
