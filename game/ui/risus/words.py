"""Risus's events and rolls in a child's words."""

from game.engine.rulebook import Event
from game.rules.risus import events
from game.rules.risus.harm import can_harm
from game.rules.risus.moves import Purpose
from game.rules.risus.pools import weapon_of
from game.rules.risus.state import Part, State
from game.ui.battle.sentences import Sentence, Wording, event_sentence
from game.ui.skin import Skin

# What goes above the dice, and what ends the sentence "Roll 3 dice …".
ROLLS = {
    Purpose.INITIATIVE: ("to go first", "to see who goes first"),
    Purpose.HIT: ("to hit", "to hit"),
    Purpose.DODGE: ("to dodge", "to dodge"),
    Purpose.THRUSTERS: ("thrusters", "for the thrusters"),
    Purpose.DAMAGE: ("damage", "for damage"),
    Purpose.BOOST: ("gear", "for the gear"),
    Purpose.ARMOR: ("armor", "for armor"),
    Purpose.SHIELD: ("shield", "for the shield"),
    Purpose.BLIND: ("to dazzle", "to dazzle"),
    Purpose.PILOTING: ("pilot", "for the pilot"),
    Purpose.CLOSE_IN: ("to close in", "to close in"),
    Purpose.DISENGAGE: ("to get away", "to get away"),
    Purpose.RESIST: ("to stop it", "to stop it"),
    Purpose.STRUCTURE: ("critical", "to see what breaks"),
    Purpose.WEAPON: ("which weapon", "to pick a weapon"),
    Purpose.WILD: ("wild shot", "to see where the miss goes"),
    Purpose.STRAY: ("stray shot", "to see who is hit"),
    Purpose.GEAR: ("gear", "to see if gear takes it"),
    Purpose.EJECT: ("to get out", "to get out safely"),
}


def wasted(state: State, event: events.Contested) -> bool:
    """A dazzle that won its last roll, against one that it can do nothing to."""
    target = state.unit(event.target)
    if event.purpose is Purpose.HIT:
        return event.won and not can_harm(weapon_of(state.unit(event.unit), state.task), target)
    return event.won and event.purpose is Purpose.BLIND and not target.can_lose(Part.PILOTING)


def _kind(state: State, event: Event) -> str:
    """The skin's name for its sentence."""
    match event:
        case events.Attacked():
            return "attacked-salvo" if event.shots > 1 else "attacked" if event.ranged else "attacked-melee"
        case events.Contested(purpose=Purpose.CLOSE_IN | Purpose.DISENGAGE):
            return "chase-rolled"
        case events.Contested() if wasted(state, event):
            return f"{event.purpose}-wasted"
        case events.Contested():
            return f"{event.purpose}-{'won' if event.won else 'lost'}"
        case events.Rolled():
            return f"{event.purpose}-rolled"
        case events.StanceTaken():
            return event.stance
        case events.ClosedIn(won=False) | events.Disengaged(won=False):
            return f"{event.kind()}-lost"
        case events.Ejected(safe=False):
            return "ejected-badly"
    return event.kind()


def sentence(skin: Skin, state: State, event: Event) -> Sentence:
    wording: Wording = {"part": lambda event: skin.say(event.part)}
    return event_sentence(skin, state.setup, event, _kind(state, event), wording)
