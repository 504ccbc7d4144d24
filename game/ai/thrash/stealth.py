"""How likely a cloaked unit is to be seen before its next turn, by the book."""

from collections.abc import Sequence
from math import prod

from game.ai.thrash.attack_sets import AttackSet
from game.hexes.coords import Hex
from game.rules.thrash.hiding import can_look, find_chance, search_range, vanish
from game.rules.thrash.movement import allowance
from game.rules.thrash.state import LAST_ROUND, State, Unit

# The chance that an enemy searches in the right place, if the unit is well away from where it was last seen.
STRAY_SEARCH = 0.3
# And that an enemy within a walk of that very hex steps on it.
BUMPED = 0.7


def must_be_seen(state: State, unit: Unit) -> bool:
    """Health in hiding does not count when time is up."""
    return unit.kit.book and state.round == LAST_ROUND and not state.setup.timed


class Stealth:
    def __init__(self, state: State, unit: Unit, foes: Sequence[Unit]) -> None:
        self._unit, self._lookers = unit, [foe for foe in foes if can_look(foe)]
        self._hidden = all(unit.hidden_from(foe.side) for foe in foes)
        self._may_vanish = not unit.turn.used and vanish(state, unit, []) != unit
        self._shot_at = {foe.letter: find_chance(state, foe, unit, attacked=True) for foe in self._lookers}
        self._searching = {foe.letter: find_chance(state, foe, unit) for foe in self._lookers}
        self._unsought: dict[Hex, float] = {}

    def exposure(self, attack_set: AttackSet, at: Hex) -> float:
        """If it makes these attacks and ends its turn there."""
        if not self._hidden and (attack_set.strikes or not self._may_vanish):
            return 1.0
        if at not in self._unsought:
            self._unsought[at] = prod(1 - self._found_by(foe, at) for foe in self._lookers)
        unheard = prod(1 - self._shot_at.get(strike.attack.target, 0.0) for strike in attack_set.strikes)
        return 1 - unheard * self._unsought[at]

    def _found_by(self, foe: Unit, at: Hex) -> float:
        trail = next((trace.at for trace in self._unit.traces if trace.side == foe.side), at)
        if at == trail and foe.at.distance(at) <= allowance(foe):
            return BUMPED
        near = min(at.distance(trail), at.distance(foe.at)) <= search_range(foe)
        return self._searching[foe.letter] * (1.0 if near else STRAY_SEARCH)
