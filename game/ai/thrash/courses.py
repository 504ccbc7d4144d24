"""The ways to spend the rest of a turn: attacks, a move, attacks, and perhaps a move on."""

from collections.abc import Iterator
from math import prod
from typing import NamedTuple

from game.ai.thrash.stakes import Stakes
from game.ai.thrash.standing import Standing
from game.ai.thrash.volleys import Volley, Volleys
from game.ai.thrash.weights import Weights
from game.engine.rulebook import FACES, PASS, Move, Plan
from game.hexes.coords import Hex
from game.rules.thrash.actions import deed_cost
from game.rules.thrash.movement import Route, after_route, route_of, routes, teleports
from game.rules.thrash.moves import RECHARGE, STEADY, Cost, move_of
from game.rules.thrash.state import Attack, State, Unit

# For each terrain roll, so that it takes the dry way if all else is equal.
A_ROLL = 0.2
# About the health that a hot pilot is saved by cooling down now.
BURNS = 5
# A raid is tried from this many hexes for each volley.
RAIDS_ALIKE = 2


class Course(NamedTuple):
    """It ends the turn `at` a hex with `ap` left, after the `last` move."""

    score: float
    route: Route
    volley: Volley
    at: Hex
    ap: int
    last: Move


class Courses:
    def __init__(self, state: State, unit: Unit, weights: Weights) -> None:
        self._state, self._unit, self._weights = state, unit, weights
        stakes = Stakes(state, unit, weights)
        self.ep_price = weights.energy / max(1, unit.ep)
        self._volleys = Volleys(state, unit, stakes, self.ep_price)
        self._standing = Standing(state, unit, stakes, weights)
        self._moves: dict[Attack, Move] = {}
        self._rests = list(self._ways_to_rest())

    def _ways_to_rest(self) -> Iterator[tuple[Move, int, float]]:
        """What it can do with spare AP: the move, its AP and its worth."""
        unit, machine = self._unit, self._unit.machine
        worths = {
            STEADY: self._weights.steady
            * unit.shock
            / machine.stability
            * (unit.health > machine.stability - unit.shock),
            RECHARGE: self.ep_price * min(machine.stats.power, machine.ep - unit.ep),
        }
        for move, worth in worths.items():
            if worth and isinstance(cost := deed_cost(self._state, unit, move), Cost):
                yield move, cost.ap, worth

    def staying(self) -> list[Course]:
        """Every course that does not move."""
        return [
            self._ended(Route(self._unit.at), volley, self._unit.at, volley.ap)
            for volley in self._volleys.every()
        ]

    def resting(self, move: Move, ap: int) -> float:
        """The score of spending some AP on a move that is no attack, and then ending the turn."""
        place = self._standing.place(self._unit.at)
        worth = next((worth for rest, _, worth in self._rests if rest == move), 0.0)
        return worth + place.total + self._standing.danger(place, self._unit.ap - ap)

    def all(self) -> list[Course]:
        """Best first. Of equal ones, staying put and then the shortest move."""
        state, unit = self._state, self._unit
        ways = [route for each in routes(state, unit).values() for route in each if route.moves]
        ways += [route_of(state, unit, move) for move in teleports(state, unit)]
        found = self.staying()
        for route in ways:
            for volley in self._volleys.going_to(route.end):
                if (spent := route.cost.ap + volley.ap) <= unit.ap and self._has_ep(route, volley):
                    found.append(self._ended(route, volley, route.end, spent))
        found += self._raids(found)
        return sorted(found, key=lambda course: (-course.score, course.route.steps))

    def _has_ep(self, route: Route, volley: Volley) -> bool:
        return not route.cost.ep or self._unit.can_spend(
            route.cost.ep + sum(strike.cost.ep for strike in volley.strikes)
        )

    def _raids(self, found: list[Course]) -> Iterator[Course]:
        """Moving, attacking and moving again, from the hexes that leave most AP for it."""
        late = [
            other
            for other in found
            if other.ap and other.volley.strikes and not other.volley.strikes[-1].early
        ]
        late.sort(key=lambda other: (other.route.cost.ap, -other.score))
        tried: dict[float, int] = {}
        chosen = []
        for course in late:
            tried[course.volley.value] = tried.get(course.volley.value, 0) + 1
            if tried[course.volley.value] <= RAIDS_ALIKE:
                chosen.append(course)
        for course in sorted(chosen, key=lambda other: -other.score)[: self._weights.raids]:
            there = after_route(self._unit, course.route)
            there = there._replace(ap=there.ap - course.volley.ap)
            spent = self._unit.ap - there.ap
            onward = [ways[0] for ways in routes(self._state, there).values() if not ways[0].risks]
            ends = [self._ended(course.route, course.volley, on.end, spent + on.cost.ap) for on in onward]
            yield max(ends, key=lambda other: other.score)

    def _ended(self, route: Route, volley: Volley, at: Hex, spent: int) -> Course:
        standing, ap = self._standing, self._unit.ap - spent
        place = standing.place(at)
        best, last, left = standing.danger(place, ap), PASS, ap
        for move, cost, worth in self._rests:
            if cost <= ap and (value := worth + standing.danger(place, ap - cost)) > best:
                best, last, left = value, move, ap - cost
        score = volley.value + place.total + best + self._on_the_way(route, volley)
        if self._unit.hot and not (route.moves or volley.strikes or last != PASS):
            score += self._cooling()
        return Course(round(score, 6), route, volley, at, left, last)

    def _on_the_way(self, route: Route, volley: Volley) -> float:
        """The EP of a teleport, and what bad terrain rolls would lose."""
        lost = self.ep_price * route.cost.ep
        if route.risks:
            # Failing to leave its own hex costs nothing.
            chance = prod(
                1 - (risk.needs - 1) / len(FACES) for risk in route.risks if risk.at != self._unit.at
            )
            late = sum(not strike.early for strike in volley.strikes) / max(1, len(volley.strikes))
            lost += A_ROLL * len(route.risks) + (1 - chance) * late * volley.value / 2
        return -lost

    def _cooling(self) -> float:
        unit = self._unit
        return unit.health * BURNS / unit.pilot if unit.pilot and not unit.turn.acted else 0.0

    def plan(self, course: Course) -> Plan:
        """Up to its first attack, as the dice may change the rest."""
        if not course.volley.strikes:
            return (*course.route.moves, course.last)
        first = course.volley.strikes[0]
        if first.attack not in self._moves:
            self._moves[first.attack] = move_of(self._unit.machine, first.attack)
        return (*(() if first.early else course.route.moves), self._moves[first.attack])
