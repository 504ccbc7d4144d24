"""One mecha against one enemy: what each does to the other this round, and how the next round looks."""

from typing import NamedTuple

from game.ai.bolly.attack_worth import NO_THREAT, Threat, threats
from game.ai.bolly.bearings import ALL_ROUND, Bearing, bearing_of, facings_from, places_of
from game.ai.bolly.optional.charge import charges
from game.ai.bolly.optional.cover import hidden, screened
from game.ai.bolly.outlook import HORIZON, behind_cover, mobility_of, outlook
from game.ai.bolly.weights import Weights
from game.hexes.coords import HALF_TURN, Facing, Hex
from game.rules.bolly.state import State, Step, Unit
from game.rules.bolly.threats import may_react


class Exchange(NamedTuple):
    given: float = 0.0
    taken: float = 0.0
    outlook: float = 0.0

    def mixed(self, other: "Exchange", part: float) -> "Exchange":
        """`part` of this one, and the rest of the other."""
        rest = 1 - part
        return Exchange(
            part * self.given + rest * other.given,
            part * self.taken + rest * other.taken,
            part * self.outlook + rest * other.outlook,
        )


class Reply(NamedTuple):
    """The enemy on one of its places. If we face it we give and take; if not, its attack is unanswered."""

    unanswered: float
    given: float
    taken: float
    bearing: Bearing
    chance: float
    at: Hex

    def charged(self, facings: int, worth: float) -> "Reply":
        """With a charge in place of our attack, if it is lined up and better."""
        if self.bearing.ahead is None or not facings >> self.bearing.ahead & 1 or worth <= self.given:
            return self
        return self._replace(given=worth, taken=self.unanswered)


def _at(table: tuple[Threat, ...], distance: int) -> Threat:
    return table[distance] if distance < len(table) else NO_THREAT


def _or_charge(table: tuple[Threat, ...], charge: Threat | None) -> tuple[Threat, ...]:
    return (table[0], max(_at(table, 1), charge), *table[2:]) if charge else table


def _trade(mine: Threat, theirs: Threat) -> tuple[float, float]:
    """Given and taken when both attack."""
    return mine.worth * (1 - theirs.foils * mine.foilable), theirs.worth * (1 - mine.foils * theirs.foilable)


class Duel:
    def __init__(self, state: State, unit: Unit, enemy: Unit, weights: Weights) -> None:
        self.enemy = enemy
        self.places = places_of(state, enemy, unit)
        if not weights.foresees:
            self.places = [place for place in self.places if place.at == enemy.at]
        self._state, self._unit, self._weights = state, unit, weights
        self._reacts = state.step is not Step.REACT
        self._enemy_moved, self._enemy_reacts = enemy.letter in state.order, may_react(state, enemy)
        self._mine = threats(state, unit, enemy, weights, state.round)
        self._theirs = threats(state, enemy, unit, weights, state.round)
        mine_next = threats(state, unit, enemy, weights, state.round + 1)
        theirs_next = threats(state, enemy, unit, weights, state.round + 1)
        self._range = max(len(self._mine), len(self._theirs))
        self._my_charges = charges(state, unit, enemy, weights)
        self._their_charges = charges(state, enemy, unit, weights)
        mine_next = _or_charge(mine_next, self._my_charges.get(weights.run_up))
        theirs_next = _or_charge(theirs_next, self._their_charges.get(weights.run_up))
        self._next = tuple(_trade(_at(mine_next, d), _at(theirs_next, d)) for d in range(HORIZON + 1))
        self._outlooks: dict[tuple[int, int, int, float], float] = {}
        self._replies: dict[Hex, list[Reply]] = {}

    def exchange(self, at: Hex, facing: Facing, momentum: int) -> Exchange:
        """What comes of ending in a stance, once the enemy has made any move that it has left."""
        facings = ALL_ROUND if self._unit.on_foot else facings_from(facing, self._reacts)
        replies = self._replies_to(at)
        if not replies:
            return Exchange()
        if charge := self._my_charges.get(momentum):
            replies = [reply.charged(facings, charge.worth) for reply in replies]

        def played(reply: Reply) -> Exchange:
            traded = (reply.given, reply.taken) if facings & reply.bearing.arcs else (0.0, reply.unanswered)
            screen = screened(self._state, at, reply.at)
            return Exchange(*traded, self._outlook(reply.bearing, facing, screen))

        def loss(reply: Reply) -> float:
            return reply.given - reply.taken if facings & reply.bearing.arcs else -reply.unanswered

        def first_of(ranked: list[Reply]) -> Exchange:
            """If a terrain roll stops the enemy, it makes do with the best place that takes none."""
            best = ranked[0]
            if best.chance == 1:
                return played(best)
            return played(best).mixed(
                played(next((reply for reply in ranked if reply.chance == 1), best)), best.chance
            )

        if len(replies) == 1:
            return played(replies[0])
        return first_of(replies).mixed(first_of(sorted(replies, key=loss)), self._weights.keen)

    def unanswered(self, at: Hex) -> float:
        """The enemy's hardest blow on a hex, if nothing foils it."""
        return next((reply.unanswered for reply in self._replies_to(at)), 0.0)

    def _replies_to(self, at: Hex) -> list[Reply]:
        """The enemy's hardest blow first, and then the nearest."""
        if at not in self._replies:
            self._replies[at] = found = []
            for there, facings, chance, runs in self.places:
                if there != at:
                    bearing = bearing_of(*at.offset_to(there))
                    theirs = _at(self._theirs, bearing.distance) if facings & bearing.arcs_back else NO_THREAT
                    mine = _at(self._mine, bearing.distance)
                    if bearing.ahead is not None:
                        run = runs[bearing.ahead.turned(HALF_TURN)]
                        theirs = max(theirs, self._their_charges.get(run, NO_THREAT))
                    elif bearing.distance < self._range and hidden(self._state, at, there):
                        mine = theirs = NO_THREAT
                    found.append(Reply(theirs.worth, *_trade(mine, theirs), bearing, chance, there))
            found.sort(key=lambda reply: (-reply.unanswered, reply.bearing.distance))
        return self._replies[at]

    def _outlook(self, bearing: Bearing, facing: Facing, screen: float) -> float:
        if bearing.distance > HORIZON:
            return 0.0
        turns = max(0, bearing.turns[facing] - self._reacts)
        their_turns = (
            max(0, bearing.turns[self.enemy.facing.turned(HALF_TURN)] - self._enemy_reacts)
            * self._enemy_moved
        )
        if (key := (bearing.distance, turns, their_turns, screen)) not in self._outlooks:
            mobility = mobility_of(self._unit, turns), mobility_of(self.enemy, their_turns)
            trades = behind_cover(self._next, screen) if screen else self._next
            self._outlooks[key] = outlook(trades, bearing.distance, *mobility, self._weights.keen)
        return self._outlooks[key]
