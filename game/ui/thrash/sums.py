"""What makes up a hit chance, in words. The terms are the rulebook's."""

from collections.abc import Iterator

from game.rules.thrash.attacks import may_react, reactions
from game.rules.thrash.machine import dice_of
from game.rules.thrash.moves import D10
from game.rules.thrash.odds import WIDE_FROM, WIDE_NEEDS, Odds, Terms, accuracy, defence, odds
from game.rules.thrash.state import Attack, Reaction, State, Unit
from game.ui.battle.menu_input import percent
from game.ui.battle.plan_words import at_least
from game.ui.battle.view import Note, Working
from game.ui.draw.canvas import clip
from game.ui.draw.colours import CYAN, RANGE
from game.ui.page import Page
from game.ui.skin import Skin
from game.ui.thrash.conditions import overload_told
from game.ui.thrash.position import name_of, weapon_name

_NAME_WIDE = 12
WIDE_RULE = (
    f"When you would need {WIDE_FROM} or more, pick a Wide attack. "
    f"It hits on {WIDE_NEEDS} or more and can't be dodged, but does half the damage."
)
# For each of the rulebook's terms: a word or two for the sum, and why it counts.
TERMS = {
    "base": ("base", "Everyone starts with this."),
    "style": ("style", "The pilot's skill."),
    "response": ("Response", "How quick the mecha is."),
    "weapon": ("weapon", "The weapon's own accuracy."),
    "size": ("size", "A bigger target is easier to hit, and a smaller one is harder."),
    "point-blank": ("too near", "Guns are poor from the next hex."),
    "agile": ("agile", "An agile mecha is better up close."),
    "bad-aim": ("bad aim", "This mecha was built with bad aim."),
    "slow-lock": ("slow lock", "It has moved this turn, and is slow to aim."),
    "link": ("link", "The pilot's mind is linked to the mecha."),
    "paralysed": ("frozen", "The pilot froze this turn."),
    "ecm": ("ECM", "An enemy's jammer is near."),
    "zero-g": ("zero g", "It is hard to aim in space, without training."),
    "weak-point": ("aimed", "A weak point is small."),
    "pace": ("pace", "It went a long way in its last turn."),
    "down": ("fallen", "It has fallen over."),
    "cloak": ("cloak", "Its cloak is on."),
    "dodge": ("dodge", "It is dodging."),
}


def _sum(skin: Skin, terms: Terms) -> str:
    parts = (f"{value:+} {skin.say(TERMS[name][0])}" for name, value in terms.items())
    return " ".join(parts).removeprefix("+") or "0"


def _entries(skin: Skin, terms: Terms) -> Iterator[tuple[str, str]]:
    for name, value in terms.items():
        word, why = map(skin.say, TERMS[name])
        yield f"  {value:+} {word}", why


def reaction_name(skin: Skin, reaction: Reaction) -> str:
    return skin.say("Do nothing" if reaction is Reaction.NONE else reaction.capitalize())


def answers_to(state: State, unit: Unit, target: Unit, attack: Attack) -> list[Reaction]:
    """Those that the target would be offered."""
    return list(reactions(target, attack)) if may_react(state, unit, target) else []


def _outcome(skin: Skin, seen: Odds) -> str:
    return skin.say(
        "Needs {needs}: {chance}. On average, {loss:.1f} HP is lost.",
        needs=at_least(seen.needs, D10),
        chance=percent(seen.chance),
        loss=seen.expected,
    )


def _to_hit(
    skin: Skin, state: State, unit: Unit, target: Unit, attack: Attack, reaction: Reaction
) -> tuple[tuple[Note, ...], tuple[tuple[str, str], ...]]:
    """The sums for under the map, and their entries on the page."""
    say = skin.say
    if attack.wide:
        sure = say("Wide: hits on {needs}, whatever the defence.", needs=at_least(WIDE_NEEDS, D10))
        price = say("It can't be dodged, but does half the damage.")
        return (Note(sure, RANGE), Note(price, CYAN)), ((say("Wide"), say(WIDE_RULE)),)
    adds, hard = accuracy(state, unit, target, attack), defence(unit, target, reaction)
    bonus, total = sum(adds.values()), sum(hard.values())
    lines = (
        Note(say("Attack d10{bonus:+}: {terms}", bonus=bonus, terms=_sum(skin, adds)), RANGE),
        Note(say("Defence {total}: {terms}", total=total, terms=_sum(skin, hard)), CYAN),
    )
    weapon = weapon_name(skin, unit.machine.weapons[attack.weapon])
    name, other = (name_of(skin, state, each.letter) for each in (unit, target))
    return lines, (
        (
            say("Attack {bonus:+}", bonus=bonus),
            say("{name} adds this to a d10, with {weapon}.", name=name, weapon=weapon),
        ),
        *_entries(skin, adds),
        (say("Defence {total}", total=total), say("Reach this to hit {other}.", other=other)),
        *_entries(skin, hard),
    )


def working_of(
    skin: Skin, state: State, unit: Unit, target: Unit, attack: Attack, reaction: Reaction = Reaction.NONE
) -> Working:
    say, seen = skin.say, odds(state, unit, target, attack, reaction)
    lines, sums = _to_hit(skin, state, unit, target, attack, reaction)
    blow, other, overload = seen.blow, name_of(skin, state, target.letter), target.machine.overload
    dice = dice_of(blow.dice, blow.die, blow.bonus)
    ways = dict.fromkeys((reaction, *answers_to(state, unit, target, attack)))
    entries = (
        *sums,
        (
            say("Chance {chance}", chance=percent(seen.chance)),
            say(
                "The die must show {needs}. A 1 always misses, and a 10 always hits.",
                needs=at_least(seen.needs, D10),
            ),
        ),
        (
            say("Damage"),
            say("{dice}" + ", and half as much again" * blow.aimed + ", less what is soaked.", dice=dice),
        ),
        *[(say("Overload"), say(overload_told(overload)))] * bool(overload),
        ("", ""),
        (say("Reactions"), say("What {other} can do about it:", other=other)),
        *(
            (f"  {reaction_name(skin, way)}", _outcome(skin, odds(state, unit, target, attack, way)))
            for way in ways
        ),
    )
    return Working(lines, Page(say("The chance to hit"), entries))


def defence_working(skin: Skin, state: State, unit: Unit) -> Working:
    """With no attack in mind."""
    hard, name = defence(None, unit), clip(name_of(skin, state, unit.letter), _NAME_WIDE)
    words = skin.say(
        "{name}'s defence {total}: {terms}", name=name, total=sum(hard.values()), terms=_sum(skin, hard)
    )
    return Working((Note(words, CYAN),))
