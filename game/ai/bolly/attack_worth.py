"""What one attack is worth, and so what one mecha can do to another at each range."""

from collections.abc import Iterable, Sequence
from math import fsum
from typing import NamedTuple

from game.ai.bolly.aims.stakes import aim_stake
from game.ai.bolly.effects import EFFECT_WORTH, effects_stake
from game.ai.bolly.optional.on_foot import foot_stake
from game.ai.bolly.optional.one_pilot import pilot_stake
from game.ai.bolly.options import Blow
from game.ai.bolly.weights import Weights
from game.rules.bolly.attacks import attacks_of, barred, unready
from game.rules.bolly.odds import odds_at
from game.rules.bolly.optional.charge import CHARGE
from game.rules.bolly.state import State, Unit
from game.rules.bolly.steps.declaring import can_dodge


class Threat(NamedTuple):
    """The best attack at some range: its worth, its chance to foil the reply, and whether it can be foiled.

    A spin or a grab foils a shot, and a physical hit on a pilot foils a grab.
    """

    worth: float = 0.0
    foils: float = 0.0
    foilable: bool = False


NO_THREAT = Threat()


def stake(state: State, unit: Unit, weights: Weights) -> float:
    """How much hangs on a unit: less for the mines on it, and more if its side or the aim needs it."""
    left = effects_stake(state, unit, weights)
    return (
        left * pilot_stake(state, unit, weights) * foot_stake(state, unit, weights) * aim_stake(state, unit)
    )


def _harm(damage: int, hp: int, weights: Weights) -> float:
    return min(damage, hp) * (1 + weights.share / hp) + weights.kill * (damage >= hp)


def full_worth(unit: Unit, weights: Weights) -> float:
    """The worth of all the HP that a unit has left."""
    return _harm(unit.hp, unit.hp, weights)


def harm_from(state: State, unit: Unit, damage: int, weights: Weights) -> float:
    return _harm(damage, unit.hp, weights) * stake(state, unit, weights)


def _damage_chances(blows: Iterable[Blow]) -> dict[int, float]:
    """The chance of each total of damage from some attacks."""
    totals = {0: 1.0}
    for _, _, odds in blows:
        before, totals = totals, {total: chance * (1 - odds.chance) for total, chance in totals.items()}
        for total, chance in before.items():
            for damage in odds.damage:
                share = chance * odds.chance / len(odds.damage)
                totals[total + damage] = totals.get(total + damage, 0.0) + share
    return totals


def harm_of(state: State, blow: Blow, weights: Weights, others: Iterable[Blow] = ()) -> float:
    """What an attack would cost its target, on top of `others` that are aimed at it."""
    attack, target, odds = blow
    full, effect_gain, gains = full_worth(target, weights), EFFECT_WORTH[attack.effect].gain, []
    for earlier, chance in _damage_chances(others).items():
        done = _harm(earlier, target.hp, weights)
        after = fsum(_harm(earlier + damage, target.hp, weights) for damage in odds.damage)
        gain = after / len(odds.damage) - done + effect_gain(state, target, full - done, weights)
        gains.append(chance * gain)
    return odds.chance * fsum(gains) * stake(state, target, weights)


def worth_of(state: State, blow: Blow, weights: Weights, others: Iterable[Blow] = ()) -> float:
    """What an attack gains its maker: the harm, less what may be dodged and what it uses up."""
    attack, target, _ = blow
    harm = harm_of(state, blow, weights, others)
    price = attack.reload * weights.reload + attack.limited * weights.limited
    if can_dodge(target):
        harm *= weights.dodgeable
    # However dear, an attack beats doing nothing.
    return max(harm - price, harm / 4)


def threats(
    state: State, unit: Unit, target: Unit, weights: Weights, round: int, others: Sequence[Blow] = ()
) -> tuple[Threat, ...]:
    """The unit's best attack on a target in front and in sight, by distance, as far as it has any.

    A charge depends on the way that it came, so that is left to `charges`.
    """
    attacks = [
        attack
        for attack in attacks_of(state, unit)
        if not (attack is CHARGE or unready(unit, attack, round) or barred(state, unit, attack, target))
    ]
    best = [NO_THREAT] * (1 + max((attack.farthest for attack in attacks), default=0))
    for attack in attacks:
        effect = EFFECT_WORTH[attack.effect]
        foils = attack.physical if target.on_foot else effect.foils
        foilable = not attack.physical or effect.foilable
        for distance in range(attack.nearest, attack.farthest + 1):
            odds = odds_at(attack, distance)
            worth = worth_of(state, Blow(attack, target, odds), weights, others)
            best[distance] = max(best[distance], Threat(worth, odds.chance * foils, foilable))
    return tuple(best)
