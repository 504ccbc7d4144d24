"""The best attacks that a unit can make in the rest of its turn, for each number of AP."""

from itertools import combinations
from math import fsum
from typing import NamedTuple

from game.ai.thrash.damage import Defences, defences, harm
from game.ai.thrash.priorities import Priorities
from game.ai.thrash.threats import hidden
from game.hexes.coords import Hex
from game.rules.thrash.attacks import after_attack, attack_cost, ways, weapon_cost
from game.rules.thrash.moves import Cost
from game.rules.thrash.odds import shock_to_fall
from game.rules.thrash.state import Attack, State, Unit

# Each weapon is tried in pairs only with its best few attacks.
MOST_A_WEAPON = 3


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

    def __init__(self, state: State, unit: Unit, priorities: Priorities, ep_price: float) -> None:
        self._state, self._unit, self._priorities, self._ep_price = state, unit, priorities, ep_price
        self._moved = unit.in_turn(moved=True)
        self._ready = [n for n in range(len(unit.shots)) if isinstance(weapon_cost(unit, n), Cost)]
        # Attacks go by number, which is quicker to look up.
        self._strikes: list[PlannedAttack] = []
        self._on: dict[tuple[str, int, int, bool, bool], tuple[int, ...]] = {}
        self._attack_sets: dict[tuple[int, ...], AttackSet | None] = {}
        self._best: dict[tuple[int, ...], list[AttackSet]] = {}
        self._early = self._from(unit.at, early=True)

    def every(self) -> list[AttackSet]:
        """From where it stands, the poor ones too."""
        pairs = (order for pair in combinations(self._early, 2) for order in (pair, pair[::-1]))
        return [AttackSet(), *filter(None, map(self._volley, [*combinations(self._early, 1), *pairs]))]

    def going_to(self, at: Hex) -> list[AttackSet]:
        """Cheapest first, with no attack at all; each does more than the one before."""
        numbers = self._early + self._from(at, early=False)
        if numbers not in self._best:
            kept = self._likeliest(numbers)
            found = filter(None, map(self._volley, [*combinations(kept, 1), *combinations(kept, 2)]))
            best = self._best[numbers] = [AttackSet()]
            for attack_set in sorted(found, key=lambda attack_set: (attack_set.ap, -attack_set.value)):
                if attack_set.value > best[-1].value:
                    best.append(attack_set)
        return self._best[numbers]

    def _likeliest(self, numbers: tuple[int, ...]) -> list[int]:
        by_weapon: dict[int, list[int]] = {}
        for number in sorted(numbers, key=lambda strike: -(self._volley((strike,)) or AttackSet()).value):
            by_weapon.setdefault(self._strikes[number].attack.weapon, []).append(number)
        kept = [number for each in by_weapon.values() for number in each[:MOST_A_WEAPON]]
        return sorted(kept, key=lambda strike: not self._strikes[strike].early)

    def _from(self, at: Hex, early: bool) -> tuple[int, ...]:
        state, found = self._state, tuple[int, ...]()
        height = (
            self._unit.height(state.board) + state.board.level_at(at) - state.board.level_at(self._unit.at)
        )
        for foe in self._priorities.foes if self._ready else ():
            covered = hidden(state, at, foe.at, max(height, foe.height(state.board)))
            if (key := (foe.letter, at.distance(foe.at), height, covered, early)) not in self._on:
                self._on[key] = self._against(
                    self._unit if early else self._moved._replace(at=at), foe, early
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

    def _volley(self, numbers: tuple[int, ...]) -> AttackSet | None:
        if numbers not in self._attack_sets:
            self._attack_sets[numbers] = self._weighed(tuple(self._strikes[number] for number in numbers))
        return self._attack_sets[numbers]

    def _weighed(self, strikes: tuple[PlannedAttack, ...]) -> AttackSet | None:
        unit, ap = self._unit, sum(strike.cost.ap for strike in strikes)
        if len(strikes) > 1:
            first, second = strikes
            alone = weapon_cost(unit, second.attack.weapon)
            then = weapon_cost(after_attack(unit, first.attack, first.cost), second.attack.weapon)
            if not (isinstance(alone, Cost) and isinstance(then, Cost)):
                return None
            ap += then.ap - alone.ap
        values = [self._priorities.attack_bonus, *(-self._ep_price * strike.cost.ep for strike in strikes)]
        for letter in dict.fromkeys(strike.attack.target for strike in strikes):
            foe, met = (
                self._state.unit(letter),
                tuple(strike.defences for strike in strikes if strike.attack.target == letter),
            )
            values.append(self._priorities.gain(foe, harm(met, foe.ap, foe.health, shock_to_fall(foe))))
        return AttackSet(strikes, ap, fsum(values)) if ap <= unit.ap else None
