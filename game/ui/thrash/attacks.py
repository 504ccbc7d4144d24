"""Each attack as a line of the menu, with its cost and odds, or why it can't be made."""

from game.rules.thrash.attacks import attack_cost, attacks, reactions, ways
from game.rules.thrash.moves import Cost, Refusal, move_of
from game.rules.thrash.odds import Odds, odds, shock_to_fall
from game.rules.thrash.state import Attack, Reaction, State, Unit
from game.ui.battle.menu_input import MenuOption, percent
from game.ui.skin import Skin
from game.ui.thrash.position import dice_of, nearest_enemy, weapon_name
from game.ui.thrash.refusals import barred

_WORTH_SAYING = 0.05


def attack_name(skin: Skin, state: State, unit: Unit, attack: Attack) -> str:
    """The target's letter comes first, so that a long name can't push it off the line."""
    whom = f"{attack.target}: " * (len(state.enemies_of(unit)) > 1)
    how = skin.say("Aim " * attack.aimed + "Throw " * attack.thrown)
    return whom + how + weapon_name(skin, unit.machine.weapons[attack.weapon])


def best_first(state: State, unit: Unit) -> list[tuple[Attack, Cost, Odds]]:
    found = [
        (attack, cost, odds(state, unit, state.unit(attack.target), attack))
        for attack, cost in attacks(state, unit).items()
    ]
    return sorted(found, key=lambda shot: -shot[2].expected)


def stakes(skin: Skin, target: Unit, seen: Odds) -> str:
    """The worst that may well happen to the target."""
    for words, loss in (("Out: {chance}.", target.health), ("Falls: {chance}.", shock_to_fall(target))):
        if (chance := seen.at_least(loss)) >= _WORTH_SAYING:
            return skin.say(words, chance=percent(chance))
    return ""


def _offer(skin: Skin, state: State, unit: Unit, attack: Attack, cost: Cost, seen: Odds) -> MenuOption:
    target, say = state.unit(attack.target), skin.say
    dodges = Reaction.DODGE in reactions(target)
    hits = "Unless {letter} dodges, hits {chance}," if dodges else "Hits {letter} {chance} of the time,"
    about = (
        say(hits, letter=target.letter, chance=percent(seen.chance)),
        say("for about {damage:.0f} damage.", damage=seen.mean_damage),
        stakes(skin, target, seen),
        say("Ammo {left}.", left=unit.shots[attack.weapon]) * cost.shots,
        f"Uses {cost.ep} EP." * bool(cost.ep),
        f"Leaves {unit.ap - cost.ap} AP.",
    )
    return MenuOption(
        (move_of(unit.machine, attack),),
        attack_name(skin, state, unit, attack),
        f"{cost.ap}AP {percent(seen.chance)}",
        " ".join(filter(None, about)),
        target.at,
    )


def open_attacks(skin: Skin, state: State, unit: Unit) -> list[MenuOption]:
    return [_offer(skin, state, unit, *shot) for shot in best_first(state, unit)]


def barred_attacks(skin: Skin, state: State, unit: Unit) -> list[MenuOption]:
    """Each weapon that can be used on nobody, with what stops it against the nearest enemy."""
    enemy, usable = nearest_enemy(state, unit), {attack.weapon for attack in attacks(state, unit)}
    found = []
    for index, weapon in enumerate(unit.machine.weapons):
        if enemy and index not in usable and (weapon.mount or not weapon.stowed):
            refusal = attack_cost(state, unit, enemy, next(ways(unit, enemy, index)))
            assert isinstance(refusal, Refusal)
            facts = f"{weapon.ap} AP, range {weapon.range}, {dice_of(weapon.dice, weapon.die, weapon.bonus)}."
            found.append(barred(skin, weapon_name(skin, weapon), refusal, facts))
    return found
