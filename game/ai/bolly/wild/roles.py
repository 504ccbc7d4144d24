"""Each mecha's part in an aim among critters, where every step to a flag is a step away from the houses."""

from game.ai.bolly.aims.duties import Duty, Holder, Runner, duty_of
from game.ai.bolly.aims.stakes import scores_on_flag
from game.ai.bolly.approach import Approach
from game.engine.aim import AimKind
from game.hexes.coords import Facing, Hex
from game.rules.bolly.state import State, Step, Unit
from game.rules.bolly.steps.moving import still_to_move

# In HP: each MP of the way to a flag that ends the battle, and to one that counts only in the last round.
TO_CROSS, TO_HOLD = 0.9, 0.1
# Each MP by which it may come too late; and joining a hold that it could not win without a friend.
LATE, JOINS_IN = 2.5, 8.0
# Keeping the critters off a flag in the round before the last.
KEEPS_A_PLACE = 3.0


def has_rivals(state: State, unit: Unit) -> bool:
    return any(not enemy.critter for enemy in state.enemies_of(unit))


class FlagRunner(Runner):
    """With time in hand, it stops to save a house. The win itself is in `position_worth`."""

    def worth(self, at: Hex, facing: Facing) -> float:
        way = self._way(at, facing) if self.leads else 0.0
        return -TO_CROSS * way - LATE * self._late(way)


class HomeGuard(Duty):
    """It leaves the flags to a friend who is nearer."""

    def reason(self, at: Hex) -> str | None:
        return "flag-wins" if at in self._aim.hexes else None


class LateHolder(Holder):
    """It fights wherever it is needed, for as long as it can still get back."""

    def worth(self, at: Hex, facing: Facing) -> float:
        if not self._rounds_after:
            return JOINS_IN * (at in self._aim.hexes and bool(still_to_move(self._state)))
        if at in self._aim.hexes:
            return KEEPS_A_PLACE / (self._rounds_after * self._rounds_after)
        way = self._way(at, facing) if self.leads else 0.0
        return -TO_HOLD * way - LATE * self._late(way)


def _rounds_to_flags(state: State, unit: Unit, flags: tuple[Hex, ...]) -> float:
    """From the end of this round. One that has yet to move has a round in hand."""
    moved = unit.letter in state.order[: -1 if state.step is Step.MOVE else None]
    return Approach(state, unit, flags).way_to_go(unit.at, unit.facing) / unit.full_mp + moved


def role_of(state: State, unit: Unit) -> Duty:
    aim = state.setup.aim
    if not (aim and scores_on_flag(state, unit) and state.enemies_of(unit)) or has_rivals(state, unit):
        return duty_of(state, unit)
    if aim.kind is AimKind.HOLD:
        return LateHolder(state, unit)
    runners = [other for other in state.active() if not other.critter and scores_on_flag(state, other)]
    nearest = min(runners, key=lambda runner: _rounds_to_flags(state, runner, aim.hexes))
    return (FlagRunner if nearest.letter == unit.letter else HomeGuard)(state, unit)
