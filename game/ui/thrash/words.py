"""Thrash's events and rolls in plain words."""

from game.engine.rulebook import Event
from game.rules.thrash import events
from game.rules.thrash.moves import Purpose
from game.rules.thrash.rule_names import BOOK, SEA
from game.rules.thrash.state import Boost, State, Step
from game.ui.battle.ground_words import GROUND_ROLLS
from game.ui.battle.sentences import Sentence, Wording, event_sentence
from game.ui.skin import Skin
from game.ui.thrash.position import form_name, name_of, weapon_name

# What goes above the dice, and what ends the sentence "Roll a die …".
ROLLS: dict[str, tuple[str, str]] = {
    **GROUND_ROLLS,
    Purpose.INITIATIVE: ("Who first", "to see who goes first"),
    Purpose.SHUTDOWN: ("Shutdown", "to keep running"),
    Purpose.SHUTDOWN_TURNS: ("Turns", "for the turns lost"),
    Purpose.OVERHEAT: ("Heat", "to stay cool"),
    Purpose.BURN: ("Heat", "for the heat"),
    Purpose.LEAK: ("Leak", "for the leak"),
    Purpose.FIND: ("Search", "to find a hidden enemy"),
    Purpose.SENSORS: ("Sensors", "for the sensors"),
    Purpose.PARALYSIS: ("Nerve", "not to freeze"),
    Purpose.HOLD: ("Hold on", "to hold on"),
    Purpose.STRUGGLE: ("Get free", "to break free"),
    Purpose.HIT: ("To hit", "to hit"),
    Purpose.DAMAGE: ("Damage", "for damage"),
    Purpose.SOAK: ("Soak", "to soak up damage"),
}


def _kind(state: State, event: Event) -> str:
    """The skin's name for its sentence."""
    match event:
        case events.Checked(purpose=Purpose.SENSORS, failed=True) if BOOK in state.setup.rules:
            return "sensors-failed-to-look"
        case events.Boosted(boost=Boost.FLY) if SEA in state.setup.rules:
            return "boosted-fly-under-water"
        case events.Flew() if SEA in state.setup.rules:
            return "flew-under-water"
        case events.PilotHurt() if state.step is Step.BURN and not state.actor.hot:
            return "pilot-hurt-by-leak"
        case events.Cloaked() if state.unit(event.unit).traces:
            return "cloaked-still"
        case events.Looked(found=False):
            return "looked-in-vain"
        case events.Fell(health=0):
            return "fell-softly"
        case events.TookOver():
            return f"took-over-{event.driver}"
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


def sentence(skin: Skin, state: State, event: Event, again: bool = False) -> Sentence:
    wording: Wording = {
        "weapon": lambda event: weapon_name(skin, state.unit(event.unit).machine.weapons[event.weapon]),
        "form": lambda event: form_name(state.unit(event.unit), event.form),
        "height": lambda event: state.board.level_at(state.unit(event.unit).at) + event.altitude,
        "reaction": lambda event: skin.say(event.reaction),
        "order": lambda event: ", then ".join(name_of(skin, state, letter) for letter in event.order),
    }
    return event_sentence(skin, state.setup, event, _kind(state, event), wording, again)
