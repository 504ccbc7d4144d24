"""What a player likes for its own sake: where to stand, and whom to hit."""

from game.ai.bolly.effects import Model, model_of
from game.ai.bolly.optional.cover import hidden
from game.ai.bolly.options import Blow
from game.ai.bolly.weights import Habit, Weights
from game.hexes.coords import Hex
from game.rules.bolly.attacks import unready
from game.rules.bolly.cards import MP, WEAPONS
from game.rules.bolly.state import State, Step, Stride, Unit
from game.rules.bolly.threats import with_reacts

_USUAL = Weights()


def _weakest(enemies: list[Unit]) -> list[Unit]:
    """Those with the fewest HP. Among equals, there are none until they are hurt."""
    least = min((enemy.hp for enemy in enemies), default=0)
    weakest = [enemy for enemy in enemies if enemy.hp == least]
    return [enemy for enemy in weakest if len(weakest) < len(enemies) or enemy.hp < enemy.full_hp]


def _sees(stride: Stride, at: Hex, may_turn: bool) -> bool:
    return any(way.at.in_arc(way.facing, at) for way in (with_reacts(stride) if may_turn else [stride]))


class Style:
    def __init__(self, state: State, unit: Unit, weights: Weights) -> None:
        self._state, self._unit, self._weights = state, unit, weights
        self._enemies = [enemy for enemy in state.enemies_of(unit) if not enemy.riding]
        self._habit = weights.habit if state.step is Step.MOVE and not unit.on_foot else None
        self._prey = _weakest(self._enemies) if weights.prey else []

    def liking(self, target: Unit) -> float:
        """What its attacks on a target are multiplied by."""
        return 1 + self._weights.prey * any(prey.letter == target.letter for prey in self._prey)

    def of_blow(self, blow: Blow, gain: float) -> float:
        """Its own view of a gain that was priced without its weights. A loss stays a loss."""
        thieving = self._weights.theft / _USUAL.theft if model_of(blow.attack) is Model.STEALS else 1.0
        return gain * self.liking(blow.target) * thieving if gain > 0 else gain

    def worth(self, stride: Stride) -> float:
        """Of ending its move in a stance, with the enemies as they stand. Only those it can face count."""
        return self._weights.pull * self._fit(stride, self._habit) if self._habit else 0.0

    def _fit(self, stride: Stride, habit: Habit) -> float:
        """In hexes."""
        state, unit, at, weapon = self._state, self._unit, stride.at, WEAPONS[self._unit.weapon]
        hunted = self._prey if habit is Habit.STALKS else self._enemies
        seen = [enemy for enemy in hunted if _sees(stride, enemy.at, may_turn=True)]
        if habit in (Habit.CLOSES_IN, Habit.STALKS):
            # From farther off, `approach` knows the way better.
            return max([0, *(MP - abs(at.distance(enemy.at) - weapon.nearest) for enemy in seen)])
        targets = [
            enemy
            for enemy in seen
            if weapon.nearest <= at.distance(enemy.at) <= weapon.farthest and not hidden(state, at, enemy.at)
        ]
        if not targets or unready(unit, weapon, state.round):
            return 0
        if habit is Habit.SETTLES:
            return unit.full_mp - at.distance(unit.at)
        if habit is Habit.KEEPS_AWAY:
            return min(at.distance(enemy.at) for enemy in self._enemies)
        # Beside an enemy is good, and where its free turn won't help it is better.
        return max(
            sum(not _sees(enemy.stride, at, may_turn) for may_turn in (False, True)) for enemy in targets
        )
