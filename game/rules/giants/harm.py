"""From successes to SP. The dice and the odds both go by these sums."""

from typing import NamedTuple

from game.rules.giants.robot import Kind, divided_up
from game.rules.giants.state import State, Unit


class DamageScale(NamedTuple):
    """Every `per` damage costs 1 SP, counting `dents` from before, and one attack takes at most `most`."""

    most: int
    per: int = 1
    dents: int = 0

    def sp(self, damage: int) -> int:
        return min(self.most, (self.dents + damage) // self.per) if damage else 0

    @property
    def enough(self) -> int:
        """More damage than this does no more."""
        return max(1, self.most * self.per - self.dents)


def limit_of(unit: Unit) -> int:
    """The most that one attack can take from it."""
    return divided_up(unit.full_sp, 2) if unit.kind is Kind.ROBOT else unit.full_sp


def most_lost(state: State, unit: Unit) -> int:
    return unit.sp if state.true_size else min(limit_of(unit), unit.sp)


def damage_scale(state: State, attacker: Unit, defender: Unit) -> DamageScale:
    most = most_lost(state, defender)
    if attacker.kind is Kind.PERSON:
        return DamageScale(most, state.size_of(defender), defender.dents)
    return DamageScale(most)


def braced(hits: int, sixes: int, blocks: int) -> int:
    return max(hits - blocks, sixes)
