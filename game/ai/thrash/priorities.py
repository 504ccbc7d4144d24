"""What each unit's health is worth to the one that is deciding, and how bold it is time to be."""

from math import fsum

from game.ai.thrash.damage import Harm
from game.ai.thrash.distances import steps_to
from game.ai.thrash.threats import Threat, firepower, hidden
from game.ai.thrash.weights import Weights
from game.engine.aim import AimKind
from game.rules.thrash.hiding import hiders
from game.rules.thrash.roster import share_left
from game.rules.thrash.state import State, Unit

# Only this many of the nearest enemies are thought about.
MOST_FOES = 4
# Each takes a search of the whole map, so with more hexes than this there are fewer.
LARGE_MAP, MOST_ON_A_LARGE_MAP = 2500, 2
# How many times its own worth a boss or a guarded friend counts for.
NAMED = 2.5
# The most that its own health counts for, beside an enemy's.
LOPSIDED = 1.4
# Caution starts to fade after this round, and is gone so many rounds later.
PATIENCE, FADES_IN = 2, 4
# Rounds of grace for losing all the health on the board: before it must attack, and before it stops guarding.
RESTLESS, FIGHTING = 22, 60
ATTACK_BONUS = 8.0


class Priorities:
    def __init__(self, state: State, unit: Unit, weights: Weights) -> None:
        self._weights = weights
        self.foes = nearest_foes(state, unit)
        powers = {foe.letter: 1 + firepower(state, foe, unit) for foe in self.foes}
        # The best target does most harm for the health that it has left.
        bargains = {foe.letter: powers[foe.letter] / (foe.health + weights.cushion) for foe in self.foes}
        self.worth = {letter: bargain / max(bargains.values()) for letter, bargain in bargains.items()}
        # A fight is a race, so a tenth off the enemy's fire is worth as much as a tenth on to its own.
        self.firepower = {foe.letter: firepower(state, unit, foe) for foe in self.foes}
        own = fsum(1 + power for power in self.firepower.values()) / (fsum(powers.values()) or 1)
        self.worth[unit.letter] = min(LOPSIDED, max(1 / LOPSIDED, own))
        aim = state.setup.aim
        if aim and aim.kind in (AimKind.GUARD, AimKind.BOSS) and aim.unit and aim.unit in self.worth:
            self.worth[aim.unit] *= NAMED if aim.unit != unit.letter or state.friends_of(unit) else 1
        reaches = (_reaches(state, unit, foe) for foe in self.foes)
        lost = max(0.0, 1 - float(share_left(state, range(1, len(state.setup.sides) + 1))))
        self.caution = _caution(state, FIGHTING * lost if unit.turn.used or any(reaches) else 0)
        # A pilot who is running out of air has no time for care.
        haste = 0.0 if unit.machine.leaks else 1.0
        self.caution *= haste
        self.fear = weights.danger * self.caution * shared(state, unit, weights)
        # For attacking at all this turn.
        self.attack_bonus = (
            0.0 if unit.turn.used else ATTACK_BONUS * (1 - haste * _caution(state, RESTLESS * lost))
        )

    def gain(self, foe: Unit, harm: Harm) -> float:
        weights, damage = self._weights, min(harm.damage, foe.health)
        return self.worth[foe.letter] * (damage + weights.out * harm.out + weights.down * harm.down)

    def loss(self, unit: Unit, harm: Harm) -> float:
        weights = self._weights
        return self.worth[unit.letter] * (harm.damage + weights.own_out * harm.out + weights.down * harm.down)


def nearest_foes(state: State, unit: Unit) -> list[Unit]:
    most = MOST_FOES if state.board.columns * state.board.rows <= LARGE_MAP else MOST_ON_A_LARGE_MAP
    return sorted(state.enemies_of(unit), key=lambda other: unit.at.distance(other.at))[:most]


def ep_price(state: State, unit: Unit, weights: Weights) -> float:
    """What one EP is worth: more when it has few, and less as the fight nears its end."""
    enemies = sum(foe.health / foe.full_health for foe in (*state.enemies_of(unit), *hiders(state, unit)))
    return weights.energy * min(unit.health / unit.full_health, enemies) / max(1, unit.ep)


def shared(state: State, unit: Unit, weights: Weights) -> float:
    """About the chance that an enemy picks on this unit, and not on a friend."""
    return 1 / (1 + weights.shared * min(2, len(state.friends_of(unit))))


def _reaches(state: State, unit: Unit, foe: Unit) -> bool:
    """Whether it could attack this turn, given the walls and cover between."""
    distance, top = unit.at.distance(foe.at), max(unit.height(state.board), foe.height(state.board))
    detour = max(0, steps_to(state, unit, [foe.at])(unit.at) - distance)
    harm = Threat(state, unit, foe).harm(distance, detour)
    return harm.damage > 0 and not hidden(state, unit.at, foe.at, top)


def _caution(state: State, grace: float) -> float:
    """From 1 down to 0, as rounds go by with little to show for them."""
    return min(1.0, max(0.0, 1 - (state.round - PATIENCE - grace) / FADES_IN))
