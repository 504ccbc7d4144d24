"""What each unit's health is worth to the one that is deciding, and how bold it is time to be."""

from collections.abc import Sequence
from math import fsum

from attrs import evolve

from game.ai.thrash.damage import Harm
from game.ai.thrash.distances import steps_to
from game.ai.thrash.threats import Threat, behind_cover, firepower
from game.ai.thrash.weights import Weights
from game.engine.aim import AimKind
from game.rules.thrash.cockpit import FIGHTING_AUTOPILOT, next_driver
from game.rules.thrash.heights import TAKE_OFF
from game.rules.thrash.hiding import hiders
from game.rules.thrash.machine import PERSONS_HEALTH, Driver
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
# Two careful players would wait for each other for ever, and one that is ahead would run until time is up.
# So caution starts to fade after this round, and is gone so many rounds later.
PATIENCE, FADES_IN = 2, 4
# Rounds of grace for losing all the health on the board: before it must attack, and before it stops guarding.
RESTLESS, FIGHTING = 22, 60
ATTACK_BONUS = 8.0
# A leak takes about this much of a pilot's health in the time that it takes to beat a mecha.
LEAKS_IN_A_FIGHT = 30


class Priorities:
    def __init__(self, state: State, unit: Unit, weights: Weights) -> None:
        self._weights = weights
        self.foes = nearest_foes(state, unit)
        powers = {foe.letter: 1 + firepower(state, foe, unit) for foe in self.foes}
        # The best target does most harm for the health that it has left.
        bargains = {foe.letter: powers[foe.letter] / (foe.health + weights.cushion) for foe in self.foes}
        # One that is running out of air will soon stop by itself.
        self.worth = {
            foe.letter: _air_left(foe) * bargains[foe.letter] / max(bargains.values()) for foe in self.foes
        }
        # A fight is a race, so a tenth off the enemy's fire is worth as much as a tenth on to its own.
        self.firepower = {foe.letter: firepower(state, unit, foe) for foe in self.foes}
        own = fsum(1 + power for power in self.firepower.values()) / (fsum(powers.values()) or 1)
        self.worth[unit.letter] = min(LOPSIDED, max(1 / LOPSIDED, own))
        aim = state.setup.aim
        if aim and aim.kind in (AimKind.GUARD, AimKind.BOSS) and aim.unit and aim.unit in self.worth:
            self.worth[aim.unit] *= NAMED if aim.unit != unit.letter or state.friends_of(unit) else 1
        self.caution, restlessness = _mood(state, unit, self.foes)
        self.fear = weights.danger * self.caution * shared(state, unit, weights)
        # For attacking at all this turn.
        self.attack_bonus = 0.0 if unit.turn.used else ATTACK_BONUS * restlessness

    def gain(self, foe: Unit, harm: Harm) -> float:
        weights, damage = self._weights, min(harm.damage, foe.health)
        return self.worth[foe.letter] * (damage + weights.out * harm.out + weights.down * harm.down)

    def loss(self, unit: Unit, harm: Harm) -> float:
        weights = self._weights
        return self.worth[unit.letter] * (harm.damage + weights.own_out * harm.out + weights.down * harm.down)


def _mood(state: State, unit: Unit, foes: Sequence[Unit]) -> tuple[float, float]:
    """Its caution and its restlessness, each from 0 to 1."""
    if _air_left(unit) < 1:
        return 0.0, 1.0
    if any(_air_left(foe) < 1 for foe in foes):
        return 1.0, 0.0
    lost = _share_lost(state)
    fighting = unit.turn.used or any(_reaches(state, unit, foe) for foe in foes)
    caution = _caution(state, FIGHTING * lost if fighting else 0)
    if not fighting and any(_shoots_down_at(state, foe, unit) for foe in foes):
        caution = 0.0
    return caution, 1 - _caution(state, RESTLESS * lost)


def _share_lost(state: State) -> float:
    """Of all the health on the board, hidden or not."""
    if any(unit.traces for unit in state.units):
        state = evolve(state, units=tuple(unit.uncloaked() for unit in state.units))
    return max(0.0, 1 - float(share_left(state, range(1, len(state.setup.sides) + 1))))


def _shoots_down_at(state: State, foe: Unit, unit: Unit) -> bool:
    """Whether it has climbed until its guns reach. Hanging back from those gains nothing."""
    if foe.altitude <= TAKE_OFF:
        return False
    above = foe.height(state.board) - unit.height(state.board)
    return bool(Threat(state, foe, unit).choices(foe.at.distance(unit.at), 0, above).staying)


def _air_left(unit: Unit) -> float:
    """The share of a fight that it can last, up to 1."""
    machine = unit.machine
    if not (machine.leaks and unit.pilot) or (
        machine.book and machine.traits.autopilot >= FIGHTING_AUTOPILOT
    ):
        return 1.0
    spare = PERSONS_HEALTH * (next_driver(machine, unit.driver) is Driver.PASSENGER)
    return min(1.0, (unit.pilot + spare) / LEAKS_IN_A_FIGHT)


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
    above = (unit.height(state.board) - foe.height(state.board)) * unit.kit.book
    harm = Threat(state, unit, foe).harm(distance, detour, above)
    return harm.damage > 0 and not behind_cover(state, unit.at, foe.at, top)


def _caution(state: State, grace: float) -> float:
    """From 1 down to 0, as rounds go by with little to show for them."""
    return min(1.0, max(0.0, 1 - (state.round - PATIENCE - grace) / FADES_IN))
