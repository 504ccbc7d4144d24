"""Each attack as a line of the menu, with its cost and odds, or why it can't be made."""

from functools import partial

from game.rules.thrash.attacks import attack_cost, attacks, ways
from game.rules.thrash.moves import Cost, Refusal, move_of
from game.rules.thrash.odds import Odds, odds, shock_to_fall
from game.rules.thrash.state import Attack, Reaction, State, Unit
from game.ui.battle.menu_input import MenuOption, percent
from game.ui.skin import Skin
from game.ui.thrash.position import enemy_in_mind, name_of, weapon_name
from game.ui.thrash.ranges import range_preview, weapon_facts
from game.ui.thrash.refusals import barred
from game.ui.thrash.sums import answers_to

_WORTH_SAYING = 0.05


def attack_name(skin: Skin, state: State, unit: Unit, attack: Attack) -> str:
    """The target's letter comes first, so that a long name can't push it off the line."""
    whom = f"{attack.target}: " * (len(state.enemies_of(unit)) > 1)
    how = skin.say("Aim " * attack.aimed + "Wide " * attack.wide + "Throw " * attack.thrown)
    return whom + how + weapon_name(skin, unit.machine.weapons[attack.weapon])


def best_first(state: State, unit: Unit) -> list[tuple[Attack, Cost, Odds]]:
    found = [
        (attack, cost, odds(state, unit, state.unit(attack.target), attack))
        for attack, cost in attacks(state, unit).items()
    ]
    return sorted(found, key=lambda shot: -shot[2].expected)


def stakes(skin: Skin, target: Unit, seen: Odds) -> str:
    """The worst that may well happen to the target."""
    worst = (("Knocks out: {chance}.", target.health), ("Falls over: {chance}.", shock_to_fall(target)))
    for words, loss in worst:
        if (chance := seen.at_least(loss)) >= _WORTH_SAYING:
            return skin.say(words, chance=percent(chance))
    return ""


def _offer(skin: Skin, state: State, unit: Unit, attack: Attack, cost: Cost, seen: Odds) -> MenuOption:
    target, say = state.unit(attack.target), skin.say
    dodges = Reaction.DODGE in answers_to(state, unit, target, attack)
    hits = "{chance} to hit {name}" + (" if not dodged," if dodges else ",")
    about = (
        say("Half the damage, but hard to miss.") * attack.wide,
        say(hits, name=name_of(skin, state, target.letter), chance=percent(seen.chance)),
        say("for about {damage:.0f} HP.", damage=seen.mean_damage),
        stakes(skin, target, seen),
        f"Uses {cost.ep} EP." * bool(cost.ep),
        f"Leaves {unit.ap - cost.ap} AP.",
        say("Ammo {left}.", left=unit.shots[attack.weapon]) * cost.shots,
    )
    return MenuOption(
        (move_of(unit.machine, attack),),
        attack_name(skin, state, unit, attack),
        f"{cost.ap}AP {percent(seen.chance)}",
        " ".join(filter(None, about)),
        target.at,
        partial(range_preview, skin, state, unit, attack.weapon, attack),
        attack._replace(target=""),
    )


def open_attacks(skin: Skin, state: State, unit: Unit) -> list[MenuOption]:
    return [_offer(skin, state, unit, *shot) for shot in best_first(state, unit)]


def barred_attacks(skin: Skin, state: State, unit: Unit) -> list[MenuOption]:
    """Each weapon that can be used on nobody, with what stops it against the nearest enemy.

    Punching, kicking and ramming share a line, if the same thing stops them.
    """
    enemy = enemy_in_mind(state, unit)
    usable = {attack.weapon for attack in attacks(state, unit)}
    alike: dict[tuple[int, Refusal], list[int]] = {}
    for index, weapon in enumerate(unit.machine.weapons):
        if enemy and index not in usable and (weapon.mount or not weapon.stowed):
            refusal = attack_cost(state, unit, enemy, next(ways(unit, enemy, index)))
            assert isinstance(refusal, Refusal)
            alike.setdefault((index if weapon.mount or weapon.is_gun else -1, refusal), []).append(index)
    found = []
    for (_, refusal), (first, *others) in alike.items():
        names = [weapon_name(skin, unit.machine.weapons[index]) for index in (first, *others)]
        label = f"{names[0]} etc." if others else names[0]
        facts = f"{', '.join(names)}: range 1." if others else weapon_facts(unit, first)
        line = barred(skin, label, refusal, facts)
        found.append(line._replace(preview=partial(range_preview, skin, state, unit, first)))
    return found
