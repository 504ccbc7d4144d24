"""What ails a unit or helps it just now: a badge for its card, and a sentence for its record sheet."""

from typing import NamedTuple

from game.bad_input import either
from game.rules.thrash.machine import Driver
from game.rules.thrash.odds import DOWN, PARALYSED, RAGE
from game.rules.thrash.state import Boost, State, Status, Unit
from game.rules.thrash.upkeep import GETTING_UP, daze
from game.ui.draw.colours import BAD, CYAN, DIM, YELLOW, Colour
from game.ui.skin import Skin


class Condition(NamedTuple):
    word: str
    colour: Colour
    about: str


def overload_told(overload: int) -> str:
    return f"It has too much packed in, so every hit takes {overload}% more HP."


def conditions(skin: Skin, state: State, unit: Unit) -> list[Condition]:
    """The most pressing first."""
    if unit.out:
        return [Condition(skin.say("OUT"), DIM, skin.say("It takes no more part in this battle."))]
    if unit.status is Status.UNSEEN:
        about = skin.say(
            "It is hiding, and was last seen on {at} in round {round}.",
            at=unit.at,
            round=unit.traces[-1].round,
        )
        return [Condition(skin.say("UNSEEN"), YELLOW, about)]
    book, height = unit.kit.book, unit.height(state.board)
    last_seen = either(dict.fromkeys(str(trace.at) for trace in unit.traces), "and") if unit.traces else ""
    fall = f" A fall would take {unit.fall_damage} HP." * bool(unit.fall_damage)
    facts = (
        (unit.traces, "HIDDEN", CYAN, f"Enemies last saw it on {last_seen}."),
        (unit.down, "DOWN", BAD, f"Defence -{DOWN}. Getting up will take {GETTING_UP} AP."),
        (unit.shut_down, "ASLEEP", BAD, f"It is shut down. Turns to lose: {unit.shut_down}."),
        (unit.flying and not book, "FLYING", CYAN, "It goes over anything."),
        (unit.flying and book, f"HIGH {height}", CYAN, f"It is {unit.altitude} above the ground.{fall}"),
        (unit.driver is Driver.WEARER, "ON FOOT", BAD, "The suit is broken, and its wearer carries on."),
        (unit.driver is Driver.PASSENGER, "GUEST", YELLOW, "A passenger has taken over from the pilot."),
        (unit.driver is Driver.AUTOPILOT, "AUTO", YELLOW, "The autopilot has taken over from the pilot."),
        (unit.dazed, "DIZZY", BAD, f"Its pilot will have {daze(unit)} AP less next turn."),
        (unit.machine.leaks, f"AIR {unit.pilot}", BAD, "It is not sealed: its pilot loses d4 health a turn."),
        (state.barrier_is_up(unit), "BARRIER", CYAN, "Its barrier is up for the rest of the round."),
        (unit.boost is Boost.SKIM, "SKIM", CYAN, "Twice the steps, and every second one is free."),
        (unit.boost is Boost.SWIM, "SWIM", CYAN, "Water doesn't slow it."),
        (unit.held, "TANGLED", BAD, "It can't move until it breaks free from {holder}."),
        (unit.jammed is not None, "JAM", YELLOW, "A weapon is jammed until its turn has ended."),
        (unit.hot, "HOT", BAD, "It hurts its pilot every turn, until it does nothing for one."),
        (unit.cloaked and not book, "CLOAK", CYAN, "Its cloak is on until its next turn."),
        (unit.cloaked and book and not unit.traces, "FOUND", YELLOW, "A turn with no attack hides it again."),
        (unit.turn.raging, "RAGE", YELLOW, f"Damage +{RAGE} this turn."),
        (unit.turn.paralysed, "FROZEN", BAD, f"Half the AP this turn, and -{PARALYSED} to hit."),
        (unit.turn.blind or unit.sensors_down, "BLIND", BAD, "Its sensors have failed for this turn."),
        (unit.turn.stuck, "STUCK", BAD, "It can't walk any more this turn."),
        (unit.kit.overload, "OVERLOAD", YELLOW, overload_told(unit.kit.overload)),
    )
    holder = skin.unit_name(state.setup, unit.held.by) if unit.held else ""
    return [
        Condition(skin.say(word), colour, skin.say(about, holder=holder))
        for true, word, colour, about in facts
        if true
    ]
