"""on-foot: a mecha that is too tough to shoot down can still be stolen."""

from math import fsum

from game.ai.bolly.attack_worth import full_worth, stake, threats
from game.ai.bolly.bearings import bearing_of, facings_from
from game.ai.bolly.optional.on_foot import to_grab
from game.ai.bolly.weights import Weights
from game.hexes.coords import Hex
from game.rules.bolly.effects.mine import fuses
from game.rules.bolly.odds import odds_at
from game.rules.bolly.optional.on_foot import GRAB, OnFoot
from game.rules.bolly.state import State, Unit
from game.rules.bolly.steps.moving import still_to_move

# A side raids if all its weapons would need more rounds than this, and it can't last so long.
TOO_LONG = 12
# A player's style has no say in that.
_PLAIN = Weights()


def _pace(state: State, unit: Unit, target: Unit) -> float:
    """The part of the target that the unit's best attack takes, once it is loaded."""
    best = max(threat.worth for threat in threats(state, unit, target, _PLAIN, state.round + TOO_LONG))
    return best / (full_worth(target, _PLAIN) * stake(state, target, _PLAIN))


def quarry_of(state: State, unit: Unit) -> Unit | None:
    """The mecha that the unit's side should steal. It must be alone, or a friend would shoot riders off."""
    if OnFoot.name not in state.setup.rules or state.setup.aim or len(foes := to_grab(state, unit)) != 1:
        return None
    [foe] = foes
    if fuses(state, foe):
        return None
    # Empty ones count, so that climbing out doesn't change its mind.
    ours = [
        other
        for other in state.units
        if other.is_mecha and other.on_board and not state.setup.enemies(unit.side, other.side)
    ]
    pace = fsum(_pace(state, mecha, foe) for mecha in ours)
    lasts = fsum(1 / _pace(state, foe, mecha) for mecha in ours)
    return foe if pace * max(TOO_LONG, lasts) < 1 else None


def _helpers(state: State, pilot: Unit, at: Hex, quarry: Unit) -> int:
    """The other pilots of its side who are beside the quarry, or can still get there this round."""
    free, count = set(quarry.at.neighbours()) - {at}, 0
    waiting = still_to_move(state)
    for other in state.active():
        if other.side != pilot.side or other.letter == pilot.letter or other.remote or other.riding:
            continue
        if other.on_foot and other.at.distance(quarry.at) == 1:
            count += 1
        elif other in waiting and (steps := [to for to in state.free_steps(other.at) if to in free]):
            free.remove(steps[0])
            count += 1
    return count


def grab_worth(state: State, pilot: Unit, at: Hex, quarry: Unit, weights: Weights) -> float:
    """Once the quarry has moved. It can punch only one of the pilots that it can turn to face."""
    if at.distance(quarry.at) != 1 or quarry.letter not in state.order:
        return 0.0
    faced = facings_from(quarry.facing, True) & bearing_of(*quarry.at.offset_to(at)).arcs
    punched = 1 / (1 + _helpers(state, pilot, at, quarry)) if faced else 0.0
    return (1 - punched) * odds_at(GRAB, 1).chance * weights.ride * full_worth(quarry, weights)
