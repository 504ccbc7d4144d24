"""Which attacks can be made, and their odds. The dice are judged by these same odds."""

from game.hexes.coords import Hex
from game.rules.bolly.cards import PUNCH, WEAPONS, Attack, Instant
from game.rules.bolly.odds import Odds, Refusal, odds_at
from game.rules.bolly.optional import rules_in_play
from game.rules.bolly.state import State, Stride, Unit
from game.rules.bolly.wild.aiming import fitted, part_attack, wild_odds


def attacks_of(state: State, unit: Unit) -> list[Attack]:
    """Every attack that the unit has, ready or not."""
    extra = [attack for rule in rules_in_play(state) for attack in rule.attacks_of(unit)]
    if not unit.is_mecha:
        return extra if unit.on_foot else []
    own = (unit.kit.attack, *(part_attack(name, name in unit.improved) for name in unit.parts))
    return [fitted(unit.weapon, unit.parts), *filter(None, own), *extra, PUNCH]


def attacks_known(state: State, unit: Unit) -> list[Attack]:
    """Those that it has, and those that the optional rules may have made for it earlier in the round."""
    return [*attacks_of(state, unit), *(attack for rule in rules_in_play(state) for attack in rule.attacks)]


def attack_named(state: State, unit: Unit, name: str) -> Attack:
    if name in WEAPONS:
        return fitted(name, unit.parts)
    return next(attack for attack in attacks_known(state, unit) if attack.name == name)


def unready(unit: Unit, attack: Attack, round: int) -> Refusal | None:
    if attack.reload and round < unit.ready_in:
        return Refusal.RELOADING
    if attack.limited and not unit.uses:
        return Refusal.USED_UP
    return None


def barred(state: State, unit: Unit, attack: Attack, target: Unit) -> Refusal | None:
    """Why this attack can't be made on this target, wherever the two stand."""
    if attack.effect is Instant.TAME and not target.critter:
        return Refusal.NOT_A_CRITTER
    if attack.effect in (Instant.THEFT, Instant.RIDE) and target.is_mecha:
        if state.is_hero(target):
            return Refusal.HERO_LOCKED
        # A thief leaves its own mecha empty.
        if state.is_hero(unit):
            return Refusal.HERO_STAYS
    for rule in rules_in_play(state):
        if refusal := rule.bars(unit, attack, target):
            return refusal
    return None


def aim(
    state: State, attack: Attack, stride: Stride, target: Hex, parts: tuple[str, ...] = ()
) -> Odds | Refusal:
    """The odds of an attack made from the end of `stride` on whatever stands at `target`.

    `parts` are the attacker's `working_parts`.
    """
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
    return wild_odds(state, parts, attack, stride, target, found) if state.setup.wild else found


def odds(
    state: State, unit: Unit, attack: Attack, target: Unit, stride: Stride | None = None
) -> Odds | Refusal:
    """As things stand, or if the unit had moved as `stride` says."""
    refusal = unready(unit, attack, state.round) or barred(state, unit, attack, target)
    return refusal or aim(state, attack, stride or unit.stride, target.at, unit.working_parts)


def open_attacks(state: State, unit: Unit, stride: Stride | None = None) -> list[tuple[Attack, Unit, Odds]]:
    enemies = state.enemies_of(unit)
    return [
        (attack, target, found)
        for attack in attacks_of(state, unit)
        for target in enemies
        if isinstance(found := odds(state, unit, attack, target, stride), Odds)
    ]


def barrel_attacks(state: State, unit: Unit, stride: Stride | None = None) -> list[tuple[Attack, Unit, Odds]]:
    return [
        (attack, barrel, found)
        for barrel in state.barrels()
        for attack in attacks_of(state, unit)
        if any(attack.damage) and isinstance(found := odds(state, unit, attack, barrel, stride), Odds)
    ]
