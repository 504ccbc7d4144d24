"""Thrash's events and rolls in plain words."""

from attrs import asdict

from game.bad_input import either
from game.engine.rulebook import Event
from game.rules.thrash import events
from game.rules.thrash.moves import Purpose
from game.rules.thrash.state import State
from game.ui.skin import Skin
from game.ui.thrash.position import form_name, name_of, weapon_name

# What goes above the dice, and what ends the sentence "Roll a die …".
ROLLS = {
    Purpose.INITIATIVE: ("Who first", "to see who goes first"),
    Purpose.SHUTDOWN: ("Shutdown", "to keep running"),
    Purpose.SHUTDOWN_TURNS: ("Turns", "for the turns lost"),
    Purpose.OVERHEAT: ("Heat", "to stay cool"),
    Purpose.BURN: ("Heat", "for the heat"),
    Purpose.SENSORS: ("Sensors", "for the sensors"),
    Purpose.PARALYSIS: ("Nerve", "not to freeze"),
    Purpose.WATER: ("Water", "to cross the water"),
    Purpose.MUD: ("Mud", "to get out of the mud"),
    Purpose.SAND: ("Sand", "to get out of the sand"),
    Purpose.HOLD: ("Hold on", "to hold on"),
    Purpose.STRUGGLE: ("Get free", "to break free"),
    Purpose.HIT: ("To hit", "to hit"),
    Purpose.DAMAGE: ("Damage", "for damage"),
    Purpose.SOAK: ("Soak", "to soak up damage"),
}


def _kind(event: Event) -> str:
    """The skin's name for its sentence."""
    match event:
        case events.Checked():
            return f"{event.purpose}-{'failed' if event.failed else 'passed'}"
        case events.Boosted():
            return f"boosted-{event.boost}"
        case events.Reacted():
            return f"reacted-{event.reaction}"
        case events.Attacked(aimed=True):
            return "attacked-aimed"
        case events.Attacked(thrown=True):
            return "attacked-thrown"
        case events.Hit(critical=True):
            return "hit-critical"
        case events.Shielded(through=0):
            return "shielded-fully"
        case events.Struggled(freed=False):
            return "struggled-in-vain"
        case events.Out(wrecked=True):
            return "out-wrecked"
    return event.kind()


def sentence(skin: Skin, state: State, event: Event, again: bool = False) -> tuple[str, bool]:
    """Empty for an event that needs no telling. Also whether it carries on the one before.

    `again` is true if the last thing told was of the same kind.
    """
    kind, facts = _kind(event), asdict(event, recurse=False)
    template = (again and skin.events.get(f"{kind}-again")) or skin.events.get(kind, "")
    if "weapon" in facts:
        facts["weapon"] = weapon_name(skin, state.unit(facts["unit"]).machine.weapons[facts["weapon"]])
    if "form" in facts:
        facts["form"] = form_name(state.unit(facts["unit"]), facts["form"])
    if "terrain" in facts:
        facts["terrain"] = skin.terrain[facts["terrain"]].name
    if "reaction" in facts:
        facts["reaction"] = skin.say(facts["reaction"])
    for key in facts.keys() & {"unit", "target", "by", "carrier"}:
        facts[key] = name_of(skin, state, facts[key])
    if "parts" in facts:
        facts["parts"] = either([name_of(skin, state, fact) for fact in facts["parts"]], "and")
    if "order" in facts:
        facts["order"] = ", then ".join(name_of(skin, state, fact) for fact in facts["order"])
    return template.removeprefix("+").format_map(facts), template.startswith("+")
