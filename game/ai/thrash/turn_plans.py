"""The ways to spend the rest of a turn: attacks, a move, attacks, and perhaps a move on."""

from collections.abc import Iterator
from math import prod, sqrt
from typing import NamedTuple

from game.ai.thrash.attack_sets import AttackPlanner, AttackSet
from game.ai.thrash.flying import altitude_after, with_heights
from game.ai.thrash.hex_scores import HexScorer
from game.ai.thrash.hunting import guesses, search_chance
from game.ai.thrash.priorities import Priorities, ep_price
from game.ai.thrash.stealth import Stealth
from game.ai.thrash.threats import firepower
from game.ai.thrash.weights import Weights
from game.engine.rulebook import FACES, PASS, Move, Plan
from game.hexes.coords import Hex
from game.rules.thrash.actions import action_cost
from game.rules.thrash.movement import Route, after_route, route_of, routes, teleports
from game.rules.thrash.moves import RECHARGE, SEARCH, STEADY, Cost, move_of
from game.rules.thrash.odds import shock_to_fall
from game.rules.thrash.state import Attack, State, Unit
from game.rules.thrash.upkeep import stalls

# For each terrain roll, so that it takes the dry way if all else is equal.
A_ROLL = 0.2
# About the health that a hot pilot is saved by cooling down now.
BURNS = 5
# A hit and run is tried from this many hexes for each set of attacks.
HIT_AND_RUNS_ALIKE = 2
# And from fewer hexes, if the ways on from them would be more than about this many in all.
MOST_ENDS = 800


class TurnPlan(NamedTuple):
    """It ends the turn `at` a hex with `ap` left, after the `last` move."""

    score: float
    route: Route
    attack_set: AttackSet
    at: Hex
    ap: int
    last: Move


class TurnPlanner:
    def __init__(self, state: State, unit: Unit, weights: Weights) -> None:
        self._state, self._unit, self._weights = state, unit, weights
        priorities = Priorities(state, unit, weights)
        self.ep_price = ep_price(state, unit, weights)
        self._attack_sets = AttackPlanner(state, unit, priorities, weights, self.ep_price)
        self._foes, self._guesses = priorities.foes, guesses(state, unit)
        self._hex_scorer = HexScorer(state, unit, priorities, weights, self._guesses)
        self._stealth = Stealth(state, unit, self._foes) if unit.kit.book and unit.cloaked else None
        self._unseen = weights.unseen * priorities.caution * max(priorities.firepower.values(), default=0.0)
        self._search = action_cost(state, unit, SEARCH) if self._guesses else None
        self._on_finding = [firepower(state, unit, guess.hider) for guess in self._guesses]
        self._chances: dict[Hex, list[float]] = {}
        self._moves: dict[Attack, Move] = {}
        self._rests = list(self._ways_to_rest())

    def _ways_to_rest(self) -> Iterator[tuple[Move, int, float]]:
        """What it can do with spare AP: the move, its AP and its worth."""
        unit, machine = self._unit, self._unit.machine
        # A little shock can wait, as steadying later clears it too.
        shaken = unit.shock / machine.stability
        worths = {
            STEADY: self._weights.steady * shaken * sqrt(shaken) * (unit.health > shock_to_fall(unit)),
            RECHARGE: self.ep_price * min(machine.stats.power, machine.ep - unit.ep),
        }
        for move, worth in worths.items():
            if worth and isinstance(cost := action_cost(self._state, unit, move), Cost):
                yield move, cost.ap, worth

    def _rests_at(self, at: Hex, ap: int) -> list[tuple[Move, int, float]]:
        """A search too, which is worth more with AP left to attack what it finds."""
        if not isinstance(self._search, Cost):
            return self._rests
        if at not in self._chances:
            self._chances[at] = [search_chance(self._state, self._unit, it, at) for it in self._guesses]
        spare = (ap - self._search.ap) / max(1, self._unit.machine.ap)
        each = zip(self._chances[at], self._on_finding, strict=True)
        worth = max(chance * (self._weights.find + spare * damage) for chance, damage in each)
        return [*self._rests, (SEARCH, self._search.ap, worth)]

    def staying(self) -> list[TurnPlan]:
        """Every plan that does not move."""
        stay = Route(self._unit.at)
        return [self._ended(stay, attack_set, attack_set.ap) for attack_set in self._attack_sets.every()]

    def resting(self, move: Move, ap: int) -> float:
        """The score of spending some AP on a move that is no attack, and then ending the turn."""
        unit = self._unit
        place, seen = self._hex_scorer.place(unit.at, unit.altitude), self._exposure(AttackSet(), unit.at)
        worth = next((worth for rest, _, worth in self._rests_at(unit.at, unit.ap) if rest == move), 0.0)
        danger = self._hex_scorer.danger(place, unit.ap - ap)
        return worth + place.total + seen * danger + (1 - seen) * self._unseen

    def _exposure(self, attack_set: AttackSet, at: Hex) -> float:
        return self._stealth.exposure(attack_set, at) if self._stealth else 1.0

    def _with_heights(self, unit: Unit, ways: list[Route]) -> list[Route]:
        if not (unit.flying and unit.kit.book):
            return ways
        return [*ways, *with_heights(self._state, unit, ways, self._foes)]

    def all(self) -> list[TurnPlan]:
        """Best first. Of equal ones, staying put and then the shortest move."""
        state, unit = self._state, self._unit
        ways = self._with_heights(unit, [route for each in routes(state, unit).values() for route in each])
        ways = [route for route in ways if route.moves]
        ways += [route_of(state, unit, move) for move in teleports(state, unit)]
        found = self.staying()
        for route in ways:
            for attack_set in self._attack_sets.going_to(route.end, altitude_after(unit, route)):
                if (spent := route.cost.ap + attack_set.ap) <= unit.ap and self._has_ep(route, attack_set):
                    found.append(self._ended(route, attack_set, spent))
        found += self._hit_and_runs(found)
        return sorted(found, key=lambda turn_plan: (-turn_plan.score, turn_plan.route.steps))

    def _has_ep(self, route: Route, attack_set: AttackSet) -> bool:
        return not route.cost.ep or self._unit.can_spend(
            route.cost.ep + sum(strike.cost.ep for strike in attack_set.strikes)
        )

    def _hit_and_runs(self, found: list[TurnPlan]) -> Iterator[TurnPlan]:
        """Moving, attacking and moving again, from the hexes that leave most AP for it."""
        late = [
            other
            for other in found
            if other.ap and other.attack_set.strikes and not other.attack_set.strikes[-1].early
        ]
        late.sort(key=lambda other: (other.route.cost.ap, -other.score))
        most = min(self._weights.hit_and_runs, MOST_ENDS // len({other.at for other in found}))
        tried: dict[float, int] = {}
        chosen = []
        for turn_plan in late:
            tried[turn_plan.attack_set.value] = tried.get(turn_plan.attack_set.value, 0) + 1
            if tried[turn_plan.attack_set.value] <= HIT_AND_RUNS_ALIKE:
                chosen.append(turn_plan)
        for turn_plan in sorted(chosen, key=lambda other: -other.score)[:most]:
            there = after_route(self._unit, turn_plan.route)
            there = there._replace(ap=there.ap - turn_plan.attack_set.ap)
            spent = self._unit.ap - there.ap
            onward = [ways[0] for ways in routes(self._state, there).values() if not ways[0].risks]
            ends = [
                self._ended(turn_plan.route, turn_plan.attack_set, spent + on.cost.ap, on)
                for on in self._with_heights(there, onward)
            ]
            yield max(ends, key=lambda other: other.score)

    def _ended(self, route: Route, attack_set: AttackSet, spent: int, on: Route | None = None) -> TurnPlan:
        """`on` is a second move, after the attacks."""
        hex_scorer, ap, at = self._hex_scorer, self._unit.ap - spent, (on or route).end
        altitude = altitude_after(self._unit, on if on and on.moves else route)
        place, seen = hex_scorer.place(at, altitude), self._exposure(attack_set, at)
        best, last, left = seen * hex_scorer.danger(place, ap), PASS, ap
        for move, cost, worth in self._rests_at(at, ap):
            if cost <= ap and (value := worth + seen * hex_scorer.danger(place, ap - cost)) > best:
                best, last, left = value, move, ap - cost
        score = attack_set.value + place.total + best + self._on_the_way(route, attack_set)
        score += (1 - seen) * self._unseen
        if altitude and at == route.end == self._unit.at and stalls(self._unit):
            score -= self._unit._replace(altitude=altitude).fall_damage
        if self._unit.hot and not (route.moves or attack_set.strikes or last != PASS):
            score += self._cooling()
        return TurnPlan(round(score, 6), route, attack_set, at, left, last)

    def _on_the_way(self, route: Route, attack_set: AttackSet) -> float:
        """The EP of a teleport, and what bad terrain rolls would lose."""
        lost = self.ep_price * route.cost.ep
        if route.risks:
            # Failing to leave its own hex costs nothing.
            chance = prod(
                1 - (risk.needs - 1) / len(FACES) for risk in route.risks if risk.at != self._unit.at
            )
            late = sum(not strike.early for strike in attack_set.strikes) / max(1, len(attack_set.strikes))
            lost += A_ROLL * len(route.risks) + (1 - chance) * late * attack_set.value / 2
        return -lost

    def _cooling(self) -> float:
        unit = self._unit
        return unit.health * BURNS / unit.pilot if unit.pilot and not unit.turn.acted else 0.0

    def plan(self, turn_plan: TurnPlan) -> Plan:
        """Up to its first attack, as the dice may change the rest."""
        if not turn_plan.attack_set.strikes:
            return (*turn_plan.route.moves, turn_plan.last)
        first = turn_plan.attack_set.strikes[0]
        if first.attack not in self._moves:
            self._moves[first.attack] = move_of(self._unit.machine, first.attack)
        return (*(() if first.early else turn_plan.route.moves), self._moves[first.attack])
