"""The best attacks that a unit can make in the rest of its turn, for each number of AP."""

from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise, permutations
from math import fsum
from typing import NamedTuple

from game.ai.thrash.damage import MOST_RESERVE, Defences, best_defences, defences, harm_of, hasty_defences
from game.ai.thrash.flying import lift
from game.ai.thrash.knapsack import Run, Weighed, best_runs
from game.ai.thrash.priorities import Priorities
from game.ai.thrash.threats import Threat, behind_cover
from game.ai.thrash.turn_order import turns_before
from game.ai.thrash.weights import Weights
from game.hexes.coords import Hex
from game.rules.thrash.attacks import after_attack, attack_cost, ways, weapon_cost
from game.rules.thrash.moves import Cost
from game.rules.thrash.odds import shock_to_fall
from game.rules.thrash.state import LAST_ROUND, Attack, State, Unit

# Each weapon is tried in pairs only with its best few attacks.
MOST_A_WEAPON = 3
# By the book, runs are made of this many of the hardest attacks, and as many of the hardest for their AP.
MOST_IN_RUNS = 2


class PlannedAttack(NamedTuple):
    """`early` if it is made before moving."""

    attack: Attack
    cost: Cost
    defences: Defences
    early: bool


class AttackSet(NamedTuple):
    strikes: tuple[PlannedAttack, ...] = ()
    ap: int = 0
    value: float = 0.0


class AttackPlanner:
    """`ep_price` is what one EP is worth."""

    def __init__(
        self, state: State, unit: Unit, priorities: Priorities, weights: Weights, ep_price: float
    ) -> None:
        self._weights = weights
        self._state, self._unit, self._priorities, self._ep_price = state, unit, priorities, ep_price
        self._moved = unit.in_turn(moved=True)
        self._ready = [n for n in range(len(unit.shots)) if isinstance(weapon_cost(unit, n), Cost)]
        # Attacks go by number, which is quicker to look up.
        self._strikes: list[PlannedAttack] = []
        self._on: dict[tuple[str, int, int, bool, bool], tuple[int, ...]] = {}
        self._attack_sets: dict[tuple[int, ...], AttackSet | None] = {}
        self._best: dict[tuple[int, ...], list[AttackSet]] = {}
        self._threats = {foe.letter: Threat(state, unit, foe) for foe in priorities.foes}
        self._lift = lift(state, unit)
        self._foes = [(foe, foe.height(state.board)) for foe in priorities.foes if self._ready]
        self._early = self._from(unit.at, unit.altitude, early=True)

    def every(self) -> list[AttackSet]:
        """From where it stands, the poor ones too."""
        if not self._unit.kit.book:
            return [AttackSet(), *self._sets_of(self._early)]
        rests = [(), *self._runs_of(self._early)]
        runs = ((first, *rest) for first in self._early for rest in rests)
        return [AttackSet(), *filter(None, map(self._attack_set, runs))]

    def _runs_of(self, numbers: Sequence[int]) -> list[Run]:
        def alone(number: int) -> float:
            return (self._attack_set((number,)) or AttackSet()).value - self._priorities.attack_bonus

        def longer(run: Run) -> Iterator[Run]:
            for number in kept:
                for more in ((*run, number), (number, *run)):
                    yield tuple(sorted(more, key=lambda it: not self._strikes[it].early))

        def weigh(run: Run) -> Weighed | None:
            found = self._attack_set(run)
            return found and Weighed(found.ap, found.value)

        # An attack that can be made before or after the move is made when it is better.
        once: dict[Attack, int] = {}
        for number in sorted(numbers, key=lambda it: -alone(it)):
            once.setdefault(self._strikes[number].attack, number)
        hardest = list(once.values())
        cheapest = sorted(hardest, key=lambda it: -alone(it) / max(1, self._strikes[it].cost.ap))
        kept = dict.fromkeys(hardest[:MOST_IN_RUNS] + cheapest[:MOST_IN_RUNS])
        return best_runs(longer, weigh)

    def _sets_of(self, numbers: Sequence[int]) -> Iterator[AttackSet]:
        """Alone and in pairs, either way round unless the move comes between."""
        pairs = (
            (first, second)
            for first, second in permutations(numbers, 2)
            if self._strikes[first].early >= self._strikes[second].early
        )
        return filter(None, map(self._attack_set, [*combinations(numbers, 1), *pairs]))

    def going_to(self, at: Hex, altitude: int) -> list[AttackSet]:
        """Cheapest first, with no attack at all; each does more than the one before."""
        numbers = self._early + self._from(at, altitude, early=False)
        if numbers not in self._best:
            if self._unit.kit.book:
                found: Iterator[AttackSet] = filter(None, map(self._attack_set, self._runs_of(numbers)))
            else:
                found = self._sets_of(self._likeliest(numbers))
            best = self._best[numbers] = [AttackSet()]
            for attack_set in sorted(found, key=lambda attack_set: (attack_set.ap, -attack_set.value)):
                if attack_set.value > best[-1].value:
                    best.append(attack_set)
        return self._best[numbers]

    def _likeliest(self, numbers: tuple[int, ...]) -> list[int]:
        by_weapon: dict[int, list[int]] = {}
        for number in sorted(numbers, key=lambda strike: -(self._attack_set((strike,)) or AttackSet()).value):
            by_weapon.setdefault(self._strikes[number].attack.weapon, []).append(number)
        return [number for each in by_weapon.values() for number in each[:MOST_A_WEAPON]]

    def _from(self, at: Hex, altitude: int, early: bool) -> tuple[int, ...]:
        state, found = self._state, tuple[int, ...]()
        height = state.board.level_at(at) + self._lift + altitude
        for foe, its_height in self._foes:
            covered = behind_cover(state, at, foe.at, max(height, its_height))
            if (key := (foe.letter, at.distance(foe.at), height, covered, early)) not in self._on:
                self._on[key] = self._against(
                    self._unit if early else self._moved._replace(at=at, altitude=altitude), foe, early
                )
            found += self._on[key]
        return found

    def _against(self, unit: Unit, foe: Unit, early: bool) -> tuple[int, ...]:
        found = []
        for attack in (attack for index in self._ready for attack in ways(unit, foe, index)):
            if isinstance(cost := attack_cost(self._state, unit, foe, attack), Cost):
                strike = PlannedAttack(attack, cost, defences(self._state, unit, foe, attack), early)
                if strike not in self._strikes:
                    self._strikes.append(strike)
                found.append(self._strikes.index(strike))
        return tuple(found)

    def _attack_set(self, numbers: tuple[int, ...]) -> AttackSet | None:
        if numbers not in self._attack_sets:
            self._attack_sets[numbers] = self._weighed(tuple(self._strikes[number] for number in numbers))
        return self._attack_sets[numbers]

    def _ap_for(self, strikes: tuple[PlannedAttack, ...]) -> int | None:
        """None if it can't make them all. One attack may change what the next costs."""
        unit, cost = self._unit, strikes[0].cost
        ap = cost.ap
        for last, strike in pairwise(strikes):
            unit = after_attack(unit, last.attack, cost)
            alone, then = (weapon_cost(it, strike.attack.weapon) for it in (self._unit, unit))
            if not (isinstance(alone, Cost) and isinstance(then, Cost)):
                return None
            cost = then._replace(ap=strike.cost.ap + then.ap - alone.ap)
            ap += cost.ap
        return ap if ap <= self._unit.ap else None

    def _weighed(self, strikes: tuple[PlannedAttack, ...]) -> AttackSet | None:
        if (ap := self._ap_for(strikes)) is None:
            return None
        values = [self._priorities.attack_bonus, *(-self._price(strike) for strike in strikes)]
        for letter in dict.fromkeys(strike.attack.target for strike in strikes):
            attacks = tuple(strike.defences for strike in strikes if strike.attack.target == letter)
            foe, hasty = self._state.unit(letter), self._weights.hasty
            reserve = min(foe.ap, MOST_RESERVE)
            values.append((1 - hasty) * self._gain(foe, best_defences(attacks, reserve)))
            values.append(hasty * self._gain(foe, hasty_defences(attacks, reserve)))
        return AttackSet(strikes, ap, fsum(values))

    def _price(self, strike: PlannedAttack) -> float:
        """Of its EP, and of a shot that could be kept for a target that can't react."""
        unit, price = self._unit, self._ep_price * strike.cost.ep
        # Beams share the EP, two a turn.
        shots = unit.shots[strike.attack.weapon] if strike.cost.shots else unit.ep // 2 * strike.cost.ep
        if shots and self._weights.thrift and shots <= LAST_ROUND - self._state.round:
            foe = self._state.unit(strike.attack.target)
            turns = foe.health / (1 + self._priorities.firepower[foe.letter])
            worth = self._priorities.worth[foe.letter] * strike.defences[-1].expected
            price += self._weights.thrift * min(1.0, turns / shots) * worth
        return price

    def _gain(self, foe: Unit, met: Defences) -> float:
        """The harm done, and the AP drawn from an enemy that may be attacked again before it gets more."""
        gain = self._priorities.gain(foe, harm_of(met, foe.health, shock_to_fall(foe)))
        if not (self._weights.drain and (spent := sum(defence.ap for defence in met))):
            return gain
        threat = self._threats[foe.letter]
        before, after = (threat.harm(0, pace=foe.pace, ap=ap).damage for ap in (foe.ap, foe.ap - spent))
        again = 1 - turns_before(self._state, foe, self._unit)[0]
        return gain + self._weights.drain * again * self._priorities.worth[foe.letter] * (after - before)
