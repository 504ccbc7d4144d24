"""What ails a unit or helps it just now: a badge for its card, and a sentence for its record sheet."""

from typing import NamedTuple

from game.rules.thrash.odds import DOWN, PARALYSED, RAGE
from game.rules.thrash.state import Boost, State, Unit
from game.rules.thrash.upkeep import GETTING_UP
from game.ui.draw.colours import BAD, CYAN, DIM, YELLOW, Colour
from game.ui.skin import Skin


class Condition(NamedTuple):
    word: str
    colour: Colour
    about: str


def conditions(skin: Skin, state: State, unit: Unit) -> list[Condition]:
    """The most pressing first."""
    if unit.out:
        return [Condition(skin.say("OUT"), DIM, skin.say("It takes no more part in this battle."))]
    facts = (
        (unit.down, "DOWN", BAD, f"Defence -{DOWN}. Getting up will take {GETTING_UP} AP."),
        (unit.shut_down, "ASLEEP", BAD, f"It is shut down. Turns to lose: {unit.shut_down}."),
        (unit.flying, "FLYING", CYAN, "It goes over anything."),
        (unit.boost is Boost.SKIM, "SKIM", CYAN, "Twice the steps, and every second one is free."),
        (unit.boost is Boost.SWIM, "SWIM", CYAN, "Water doesn't slow it."),
        (unit.held, "TANGLED", BAD, "It can't move until it breaks free from {holder}."),
        (unit.jammed is not None, "JAM", YELLOW, "A weapon is jammed until its turn has ended."),
        (unit.hot, "HOT", BAD, "It hurts its pilot every turn, until it does nothing for one."),
        (unit.cloaked, "CLOAK", CYAN, "Its cloak is on until its next turn."),
        (unit.turn.raging, "RAGE", YELLOW, f"Damage +{RAGE} this turn."),
        (unit.turn.paralysed, "FROZEN", BAD, f"Half the AP this turn, and -{PARALYSED} to hit."),
        (unit.turn.blind, "BLIND", BAD, "Its sensors have failed for this turn."),
        (unit.turn.stuck, "STUCK", BAD, "It can't walk any more this turn."),
    )
    holder = skin.unit_name(state.setup, unit.held.by) if unit.held else ""
    return [
        Condition(skin.say(word), colour, skin.say(about, holder=holder))
        for true, word, colour, about in facts
        if true
    ]
