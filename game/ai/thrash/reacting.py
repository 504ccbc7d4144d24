"""What each reaction to an attack costs, in health."""

from math import fsum

from game.ai.thrash.damage import RESERVES, defence_of, defences, harm, harm_of
from game.ai.thrash.knapsack import MOST_PLANNED
from game.ai.thrash.priorities import ep_price, nearest_foes, shared
from game.ai.thrash.threats import Threat
from game.ai.thrash.turn_order import turns_before
from game.ai.thrash.weights import Weights
from game.rules.thrash.attacks import attacks, paid, reactions
from game.rules.thrash.odds import odds_now, shock_to_fall
from game.rules.thrash.state import Reaction, State, Unit

# For each AP, so that none is spent for nothing.
AP_PRICE = 0.01


def reaction_costs(state: State, unit: Unit, weights: Weights) -> dict[Reaction, float]:
    found = {}
    for reaction, cost in reactions(unit, state.attack).items():
        met = defence_of(cost.ap, odds_now(state, reaction))
        now = harm_of((met,), unit.health, shock_to_fall(unit))
        costs = [now.damage, weights.out * now.out, (weights.down + unit.fall_damage) * now.down]
        costs += [AP_PRICE * cost.ap, ep_price(state, unit, weights) * cost.ep]
        if weights.foresight:
            after, left = paid(unit, cost), int(met.odds.blow.guard * (1 - met.odds.chance))
            if unit.kit.book:
                left = round(met.odds.blow.guard - met.wear)
                after = after._replace(barrier_round=state.round) if reaction is Reaction.BARRIER else after
            after = after._replace(shield=left) if reaction is Reaction.SHIELD else after
            after = after._replace(barrier=left) if reaction is Reaction.BARRIER else after
            # AP that it keeps are no use once it is down or out.
            standing = 1 - now.out - now.down
            costs.append(standing * _still_to_come(state, unit, after, weights))
            costs.append((1 - standing) * _still_to_come(state, unit, after._replace(ap=0), weights))
        found[reaction] = fsum(costs)
    return found


def _still_to_come(state: State, unit: Unit, after: Unit, weights: Weights) -> float:
    """The attacker's other attacks, and the enemy turns before its own, with its AP shared among them."""
    actor, share = state.actor, shared(state, unit, weights)
    seconds = [
        (defences(state, actor, after, attack),)
        * (min(MOST_PLANNED, actor.ap // max(1, cost.ap)) if actor.kit.book else 1)
        for attack, cost in attacks(state, actor).items()
        if attack.target == unit.letter
    ]
    later = [
        (share * chance, Threat(state, foe, unit), unit.at.distance(foe.at))
        for foe in nearest_foes(state, unit)
        if (chance := turns_before(state, foe, unit)[0])
        and not (state.barrier_is_up(after) and foe.letter in state.order[state.done + 1 :])
    ]
    return min(
        max((harm(second, spent, unit.health, unit.health).damage for second in seconds), default=0.0)
        + fsum(
            chance * threat.harm(far, pace=unit.pace, ap=after.ap - spent).damage
            for chance, threat, far in later
        )
        for spent in RESERVES
        if spent <= after.ap
    )
