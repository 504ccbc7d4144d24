"""What each unit's health is worth to the one that is deciding, and how bold it is time to be."""

from math import fsum

from game.ai.thrash.blows import Harm
from game.ai.thrash.threats import firepower
from game.ai.thrash.weights import Weights
from game.engine.aim import AimKind
from game.rules.thrash.moves import D10
from game.rules.thrash.state import State, Unit

# Only this many of the nearest enemies are thought about.
MOST_FOES = 4
# How many times its own worth a boss or a guarded friend counts for.
NAMED = 2.5
# Caution starts to fade after this round, or later by BUSY rounds for each whole share of health lost.
PATIENCE, BUSY, FADES_IN = 2, 24, 4


class Stakes:
    def __init__(self, state: State, unit: Unit, weights: Weights) -> None:
        self._weights = weights
        self.foes = sorted(state.enemies_of(unit), key=lambda it: unit.at.distance(it.at))[:MOST_FOES]
        own = unit.health + weights.cushion
        self.worth = {it.letter: own / (it.health + weights.cushion) for it in (unit, *self.foes)}
        if len(self.foes) > 1:
            powers = {it.letter: 1 + firepower(state, it, unit) for it in self.foes}
            for letter, power in powers.items():
                self.worth[letter] *= power * len(powers) / fsum(powers.values())
        aim = state.setup.aim
        if aim and aim.kind in (AimKind.GUARD, AimKind.BOSS) and aim.unit and aim.unit in self.worth:
            self.worth[aim.unit] *= NAMED if aim.unit != unit.letter or state.friends_of(unit) else 1
        self.caution = _caution(state)

    def value(self, letter: str, harm: Harm) -> float:
        weights = self._weights
        return self.worth[letter] * (harm.damage + weights.out * harm.out + weights.down * harm.down)


def _caution(state: State) -> float:
    """From 1 down to 0, as rounds go by with little to show for them."""
    fought = [it for it in state.units if it.active or it.out]
    lost = 1 - sum(it.health for it in fought) / sum(it.full_health for it in fought)
    return min(1.0, max(0.0, 1 - (state.round - PATIENCE - BUSY * lost) / FADES_IN))


def goes_first(unit: Unit, other: Unit) -> float:
    """The chance that it has its turn before the other in the next round."""
    lead, faces = unit.machine.stats.response - other.machine.stats.response, range(D10)
    if not lead:
        return 0.5
    return sum((own + lead, lead) > (theirs, 0) for own in faces for theirs in faces) / (D10 * D10)


def still_to_move(state: State, unit: Unit) -> bool:
    return unit.letter in state.order[state.done + 1 :]
