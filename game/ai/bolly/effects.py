"""What each effect is worth to the computer players."""

from collections.abc import Callable
from enum import Enum, auto
from math import prod
from typing import NamedTuple, assert_never

from game.ai.bolly.optional.on_foot import friends_of
from game.ai.bolly.optional.one_pilot import pilot_stake
from game.ai.bolly.weights import Weights
from game.engine.details import chance_of
from game.rules.bolly.cards import SAVE_NEEDS, WEAPONS, Attack, Effect, Instant, Lasting
from game.rules.bolly.effects.mine import FUSE, fuses
from game.rules.bolly.optional.on_foot import OnFoot
from game.rules.bolly.state import State, Unit


class Model(Enum):
    """What the AI takes a hit to do, when it looks ahead."""

    DAMAGE_ONLY = auto()
    SPINS = auto()
    STEALS = auto()
    MINES = auto()
    # The search of the last two mecha is not used if either has such an attack.
    NONE = auto()


class EffectWorth(NamedTuple):
    # What a hit gains beyond its damage, in HP, given its target and the worth of the HP that is left to it.
    gain: Callable[[State, Unit, float, Weights], float]
    # What `rush` counts the attack as, in HP, or None for its expected damage.
    flat_worth: float | None
    model: Model
    # Whether a hit calls off the target's shot, and whether a physical attack can itself be called off.
    foils: bool = False
    foilable: bool = False


def _spin_gain(state: State, target: Unit, left: float, weights: Weights) -> float:
    return 0.0 if target.on_foot else weights.spin


def _theft_gain(state: State, target: Unit, left: float, weights: Weights) -> float:
    return weights.theft * left


def _ride_gain(state: State, target: Unit, left: float, weights: Weights) -> float:
    return weights.ride * left / (1 + len(friends_of(state, target)))


def _mine_gain(state: State, target: Unit, left: float, weights: Weights) -> float:
    return _lost_to_a_mine(state, target, FUSE + 1, weights) * left


def _cable_gain(state: State, target: Unit, left: float, weights: Weights) -> float:
    """Reeling in is worth most against a weapon that can't be used close up."""
    return weights.cable if target.is_mecha and WEAPONS[target.weapon].nearest > 1 else 0.0


def _worth(effect: Effect | None) -> EffectWorth:
    match effect:
        case None:
            return EffectWorth(lambda *_: 0.0, None, Model.DAMAGE_ONLY)
        case Instant.SPIN:
            return EffectWorth(_spin_gain, None, Model.SPINS, foils=True)
        case Instant.THEFT:
            return EffectWorth(_theft_gain, 1.5, Model.STEALS)
        case Instant.RIDE:
            return EffectWorth(_ride_gain, None, Model.NONE, foils=True, foilable=True)
        case Instant.TAME:
            return EffectWorth(_theft_gain, 1.5, Model.NONE)
        case Instant.SWAP:
            return EffectWorth(lambda *_: 0.0, None, Model.NONE)
        case Lasting.MINE:
            return EffectWorth(_mine_gain, 3.5, Model.MINES)
        case Lasting.CABLE:
            # The search leaves out the drag.
            return EffectWorth(_cable_gain, None, Model.DAMAGE_ONLY)
    assert_never(effect)


_EFFECTS: tuple[Effect | None, ...] = (None, *Instant, *Lasting)
EFFECT_WORTH = {effect: _worth(effect) for effect in _EFFECTS}


def model_of(attack: Attack | None) -> Model:
    return EFFECT_WORTH[attack.effect if attack else None].model


def _mine_holds(rounds: int) -> float:
    return prod([1 - chance_of(SAVE_NEEDS)] * rounds)


def _lost_to_a_mine(state: State, unit: Unit, rounds: int, weights: Weights) -> float:
    """The part of what hangs on a unit. A pilot who climbs out in time keeps the remote mecha going."""
    lost = weights.mine * _mine_holds(rounds)
    return lost / pilot_stake(state, unit, weights) if OnFoot.name in state.setup.rules else lost


def effects_stake(state: State, unit: Unit, weights: Weights) -> float:
    """The part of a unit's worth that the lasting effects on it leave."""
    return prod(1 - _lost_to_a_mine(state, unit, rounds, weights) for rounds in fuses(state, unit))


def blast_chance(state: State, unit: Unit) -> float:
    """The chance that a mine destroys it at the end of this round."""
    return 1.0 - prod(chance_of(SAVE_NEEDS) for rounds in fuses(state, unit) if rounds == 1)
