"""Which attacks can be made, and their odds. The dice are judged by these same odds."""

from game.hexes.coords import Hex
from game.rules.bolly.cards import PUNCH, WEAPONS, Attack
from game.rules.bolly.odds import Odds, Refusal, odds_at
from game.rules.bolly.optional import rules_in_play
from game.rules.bolly.state import State, Stride, Unit


def attacks_of(state: State, unit: Unit) -> list[Attack]:
    """Every attack that the unit has, ready or not."""
    extra = [attack for rule in rules_in_play(state) for attack in rule.attacks_of(unit)]
    if unit.on_foot:
        return extra
    return [WEAPONS[unit.weapon], *([unit.kit.attack] if unit.kit.attack else []), *extra, PUNCH]


def attacks_known(state: State, unit: Unit) -> list[Attack]:
    """Those that it has, and those that the optional rules may have made for it earlier in the round."""
    return [*attacks_of(state, unit), *(attack for rule in rules_in_play(state) for attack in rule.attacks)]


def attack_named(state: State, unit: Unit, name: str) -> Attack:
    return WEAPONS.get(name) or next(attack for attack in attacks_known(state, unit) if attack.name == name)


def unready(unit: Unit, attack: Attack, round: int) -> Refusal | None:
    if attack.reload and round < unit.ready_in:
        return Refusal.RELOADING
    if attack.limited and not unit.uses:
        return Refusal.USED_UP
    return None


def barred(state: State, unit: Unit, attack: Attack, target: Unit) -> Refusal | None:
    """Why this attack can't be made on this target, wherever the two stand."""
    for rule in rules_in_play(state):
        if refusal := rule.bars(unit, attack, target):
            return refusal
    return None


def aim(state: State, attack: Attack, stride: Stride, target: Hex) -> Odds | Refusal:
    """The odds of an attack made from the end of `stride` on whatever stands at `target`."""
    distance = stride.at.distance(target)
    if distance > attack.farthest:
        return Refusal.TOO_FAR
    if distance < attack.nearest:
        return Refusal.TOO_CLOSE
    if not (attack.all_round or stride.at.in_arc(stride.facing, target)):
        return Refusal.NOT_IN_FRONT
    found = odds_at(attack, distance)
    for rule in rules_in_play(state):
        changed = rule.aim(state, attack, stride, target, found)
        if isinstance(changed, Refusal):
            return changed
        found = changed
    return found


def odds(
    state: State, unit: Unit, attack: Attack, target: Unit, stride: Stride | None = None
) -> Odds | Refusal:
    """As things stand, or if the unit had moved as `stride` says."""
    refusal = unready(unit, attack, state.round) or barred(state, unit, attack, target)
    return refusal or aim(state, attack, stride or unit.stride, target.at)


def open_attacks(state: State, unit: Unit, stride: Stride | None = None) -> list[tuple[Attack, Unit, Odds]]:
    enemies = state.enemies_of(unit)
    return [
        (attack, target, found)
        for attack in attacks_of(state, unit)
        for target in enemies
        if isinstance(found := odds(state, unit, attack, target, stride), Odds)
    ]
