"""What one attack is worth, and so what one mecha can do to another at each range."""

from collections.abc import Iterable
from math import fsum, prod
from typing import NamedTuple

from game.ai.bolly.options import Blow
from game.ai.bolly.weights import Weights
from game.hexes.coords import Facing
from game.rules.bolly.attacks import aim, attacks_of, unready
from game.rules.bolly.cards import SPECIALS, WEAPONS, Effect
from game.rules.bolly.odds import Odds, chance_of
from game.rules.bolly.state import State, Unit
from game.rules.bolly.steps.fighting import FUSE
from game.rules.bolly.steps.saves import SAVE_NEEDS


class Threat(NamedTuple):
    """The best attack at some range: its worth, its chance to spin the target, and whether it is a shot."""

    worth: float = 0.0
    spins: float = 0.0
    shot: bool = False


def _mine_holds(rounds: int) -> float:
    return prod([1 - chance_of(SAVE_NEEDS)] * rounds)


def stake(state: State, unit: Unit, weights: Weights) -> float:
    """The part of a mecha that is still to fight for, given the mines on it."""
    fuses = (mine.due - state.round + 1 for mine in state.mines if mine.target == unit.letter)
    return prod(1 - weights.mine * _mine_holds(rounds) for rounds in fuses)


def _harm(damage: int, hp: int, weights: Weights) -> float:
    return min(damage, hp) * (1 + weights.share / hp) + weights.kill * (damage >= hp)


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
    whole, gains = _harm(target.hp, target.hp, weights), []
    for earlier, chance in _damage_chances(others).items():
        done = _harm(earlier, target.hp, weights)
        after = fsum(_harm(earlier + damage, target.hp, weights) for damage in odds.damage)
        gain = after / len(odds.damage) - done
        if attack.effect is Effect.MINE:
            gain += weights.mine * _mine_holds(FUSE + 1) * (whole - done)
        elif attack.effect is Effect.THEFT:
            gain += weights.theft * (whole - done)
        elif attack.effect is Effect.SPIN:
            gain += weights.spin
        elif attack.effect is Effect.CABLE and WEAPONS[target.weapon].nearest > 1:
            # Reeling in is worth most against a weapon that can't be used close up.
            gain += weights.cable
        gains.append(chance * gain)
    return odds.chance * fsum(gains) * stake(state, target, weights)


def worth_of(state: State, blow: Blow, weights: Weights, others: Iterable[Blow] = ()) -> float:
    """What an attack gains its maker: the harm, less what may be dodged and what it uses up."""
    attack, target, _ = blow
    harm = harm_of(state, blow, weights, others)
    price = attack.reload * weights.reload + attack.limited * weights.limited
    if target.uses and SPECIALS[target.special].dodges:
        harm *= weights.dodgeable
    # However dear, an attack beats doing nothing.
    return max(harm - price, harm / 4)


def threats(state: State, unit: Unit, target: Unit, weights: Weights, round: int) -> tuple[Threat, ...]:
    """The unit's best attack on a target in front of it, by distance, as far as it has any."""
    attacks = [attack for attack in attacks_of(state, unit) if not unready(unit, attack, round)]
    best = [Threat()] * (1 + max(attack.farthest for attack in attacks))
    stride = unit.stride._replace(facing=Facing.N)
    for attack in attacks:
        for distance in range(attack.nearest, attack.farthest + 1):
            odds = aim(state, attack, stride, unit.at.ahead(Facing.N, distance))
            if isinstance(odds, Odds):
                worth = worth_of(state, Blow(attack, target, odds), weights)
                spins = odds.chance if attack.effect is Effect.SPIN else 0.0
                best[distance] = max(best[distance], Threat(worth, spins, not attack.physical))
    return tuple(best)
