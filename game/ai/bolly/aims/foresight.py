"""What `hard` adds when the aim is its own: it reads the clock, and keeps HP for the battles to come."""

from attrs import evolve

from game.ai.bolly.aims.duties import Duty, Holder, Runner, duty_of
from game.ai.bolly.aims.stakes import WIN, is_named
from game.ai.bolly.approach import Approach
from game.ai.bolly.weights import HardWeights
from game.engine.aim import AimKind
from game.hexes.coords import Facing, Hex
from game.rules.bolly.state import State, Unit


def _own_aim(state: State, unit: Unit) -> AimKind | None:
    aim = state.setup.aim
    return aim.kind if aim and not state.setup.enemies(unit.side, aim.side) else None


def thrifty(state: State, unit: Unit, weights: HardWeights) -> HardWeights:
    """Damage carries over, so an even trade is a bad one.

    But a crossing is cheapest when it is quick, no battle follows the boss, and an escort has to draw fire.
    """
    aim = _own_aim(state, unit)
    if aim in (None, AimKind.CROSS, AimKind.BOSS) or (aim is AimKind.GUARD and not is_named(state, unit)):
        return weights
    return evolve(weights, danger=weights.thrift * weights.danger, patience=weights.thrifty_patience)


class HillClearer(Holder):
    """Without the numbers, sitting on the hill only leads to a tie. It hunts while it can still get back."""

    _PULL = 0.5

    def __init__(self, state: State, unit: Unit) -> None:
        super().__init__(state, unit)
        self._to_enemy = Approach(state, unit).way_to_go

    def worth(self, at: Hex, facing: Facing) -> float:
        if not self._rounds_after or not self.leads:
            return super().worth(at, facing)
        late = 0.0 if at in self._aim.hexes else self._late(self._way(at, facing))
        return -self._PULL * self._to_enemy(at, facing) - 3 * late


class PatientRunner(Runner):
    """With rounds to spare it fights its way to the flags, and takes no blow just to be sooner."""

    _PULL = 0.3

    def worth(self, at: Hex, facing: Facing) -> float:
        if at in self._aim.hexes:
            return WIN
        way = self._way(at, facing) if self.leads else 0.0
        return -self._PULL * way - 2 * self._late(way + self._unit.full_mp)

    def caution(self, usual: float) -> float:
        hurried = self._late(self._way(self._unit.at, self._unit.facing) + self._unit.full_mp)
        return super().caution(usual) if hurried else usual


def farsighted_duty(state: State, unit: Unit) -> Duty:
    duty, aim = duty_of(state, unit), _own_aim(state, unit)
    if aim and isinstance(duty, Holder) and duty.needs_a_kill:
        return HillClearer(state, unit)
    if aim is AimKind.STEAL and isinstance(duty, Runner):
        return PatientRunner(state, unit)
    return duty
