"""Risus's help pages, tips and optional rules, in a child's words."""

from collections.abc import Iterator

from game.engine.design import FAIR
from game.engine.rulebook import Choice
from game.rules.risus.form import GEAR_KINDS, TAGS
from game.rules.risus.optional import ABOUT
from game.rules.risus.pools import LIGHT_ARMOR, heavy_armor
from game.rules.risus.state import LAST_ROUND, QUIET_ROUNDS, State
from game.ui.battle.presenter import CardFace, pages_of
from game.ui.page import Page
from game.ui.skin import Skin

_LOCKED = "While you are locked, you can't shoot. Use a close weapon, or try to get away."
_HOW_TO_PLAY = (
    ("To win", "Take away all of every enemy's armor."),
    ("Your turn", "Do one thing. Each choice shows its chance before you pick it."),
    ("Dice", "Both of you roll a handful and add them up. Whoever started it must roll more. 3d is 3 dice."),
    ("To hit", "Your pilot's dice against theirs. Their thrusters add any sixes that they roll."),
    (
        "Damage",
        "Your weapon's dice against their armor. Their shield adds its sixes. Win, and they lose 1 armor.",
    ),
    ("Shield", "A shield that rolls a six loses a die."),
    ("Ammo", "Each shot uses 1, hit or miss. The dots on your card show what is left."),
    ("Critical", "Roll at least twice their total for damage, and something else breaks too."),
    (
        "Time",
        f"The battle stops after round {LAST_ROUND}, or if nobody fights for {QUIET_ROUNDS} rounds. "
        "The side with the biggest share of its armor left wins.",
    ),
)
_ACTIONS = (
    (
        "Shoot",
        "Attack any enemy, if you are not locked. If your friend is locked with it, a miss hits your friend!",
    ),
    ("Close in", "Your thrusters against theirs. Win, and you two are locked when your next turn starts."),
    ("Locked", _LOCKED),
    ("Strike", "Attack an enemy that is locked with you. Close weapons need no ammo."),
    ("Get away", "Your thrusters against theirs. Win, and you are not locked any more."),
    ("Dodge", "Until your next turn, all of your thruster dice count against a hit."),
    ("Block", "Until your next turn, your shield takes the damage. It loses 1 die, or 2 if it is beaten."),
    ("", "You can't dodge or block two turns running."),
)
_FAIR = {
    "Many missiles": "Send more than one missile at once, and each rolls 1 die less to hit.",
    "Heavy armor": f"A mecha dodges with 1 die less for each armor above {LIGHT_ARMOR}. "
    f"Up close, its armor rolls only {LIGHT_ARMOR} dice.",
    "Standing still": "Shoot, even by drone, and you can't stop an enemy closing in until your next turn.",
}
_OPTIONAL_RULE_NAMES = {
    FAIR: "Fair fights",
    "crits=off": "No criticals",
    "crits=damage": "Big criticals",
    "crits=structure": "Breaking criticals",
}


def _titled(word: str) -> str:
    return word.replace("-", " ").replace("=", ": ").capitalize()


def pages(skin: Skin) -> list[Page]:
    chapters = {
        "How to play": _HOW_TO_PLAY,
        "Actions": _ACTIONS,
        "Weapons": tuple((_titled(tag), text) for tag, text in TAGS.items()),
        "Gear": tuple((_titled(kind), text) for kind, text in GEAR_KINDS.items()),
        _OPTIONAL_RULE_NAMES[FAIR]: tuple(_FAIR.items()),
        "Extra rules": tuple(
            (_OPTIONAL_RULE_NAMES.get(rule, _titled(rule)), text) for rule, text in ABOUT.items()
        ),
    }
    return pages_of(skin, chapters)


def optional_rule_face(skin: Skin, name: str) -> CardFace:
    return CardFace(skin.say(_OPTIONAL_RULE_NAMES.get(name, _titled(name))), (), skin.say(ABOUT[name]))


def card_face(skin: Skin, name: str) -> CardFace:
    """A weapon's tag, or a kind of gear."""
    return CardFace(skin.say(_titled(name)), (), skin.say({**TAGS, **GEAR_KINDS}[name]))


def tips(skin: Skin, state: State, choice: Choice) -> Iterator[tuple[str, str]]:
    yield "odds", skin.say("Take away all the enemy's armor to win. Beside each choice is its chance.")
    if choice.unit:
        if state.locked_with(choice.unit):
            yield "locked", skin.say(_LOCKED)
        for weapon in state.unit(choice.unit).weapons:
            for tag in weapon.tags:
                yield tag, f"{weapon.name}: {skin.say(TAGS[tag])}"
    if any(heavy_armor(state.rules, unit) for unit in state.active()):
        yield "heavy-armor", skin.say(_FAIR["Heavy armor"])
