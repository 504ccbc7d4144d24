"""Giants' actions, events and rolls in a child's words."""

from game.engine.rulebook import Event
from game.rules.giants import events
from game.rules.giants.moves import Purpose, Refusal
from game.rules.giants.robot import Kind
from game.rules.giants.state import Action, State
from game.ui.battle.ground_words import GROUND_ROLLS
from game.ui.battle.sentences import Sentence, Wording, event_sentence
from game.ui.giants.dice import counted, in_words
from game.ui.giants.position import health_name, name_of, whole_name
from game.ui.skin import Skin

# What goes above the dice, and what ends the sentence "Roll a die …".
ROLLS: dict[str, tuple[str, str]] = {
    **GROUND_ROLLS,
    Purpose.INITIATIVE: ("Who first", "to see who goes first"),
    Purpose.SUPPORT: ("Help", "to help"),
    Purpose.DODGE: ("Dodge", "to dodge"),
    Purpose.CHASE: ("Catch", "to catch it"),
    Purpose.ATTACK: ("Attack", "to attack"),
    Purpose.BRACE: ("Brace", "to brace"),
    Purpose.REPAIR: ("Repair", "to repair"),
    Purpose.DIG: ("Dig", "to dig"),
    Purpose.OPEN: ("Open", "to open the pod"),
}
# Each action's name, and what it is for.
ACTIONS = {
    Action.PUNCH: ("Punch", "Attack an enemy next to you."),
    Action.SHOOT: ("Shoot", "Attack from far away."),
    Action.ROCKET_PUNCH: ("Rocket", "A punch that flies."),
    Action.PLASMA_CANNON: ("Cannon", "A strong attack from far away."),
    Action.SHOCKWAVE: ("Shockwave", "Attack every enemy near you."),
    Action.REPAIR: ("Repair", "Mend yourself, or a friend next to you."),
    Action.DIG: ("Dig", "Dig out a pod. Being big helps."),
    Action.OPEN: ("Open", "Open a pod. Being small helps."),
    Action.DASH: ("Dash", "Walk again."),
    Action.RECHARGE: ("Recharge", "Get some EP back."),
    Action.ASSIST: ("Help", "Add dice to a friend's next attack this round."),
    Action.COMBINE: ("COMBINE!", "Join with friends into one giant. It uses their turns."),
}
# Beside the label, and in full.
REFUSALS = {
    Refusal.NOT_FITTED: ("not fitted", "This robot does not have it."),
    Refusal.NO_EP: ("low EP", "You don't have the EP for it."),
    Refusal.NO_NEED: ("full", "Your EP is full."),
    Refusal.NO_TARGET: ("nobody", "There is nobody to do it with."),
    Refusal.ONCE_A_TURN: ("done", "Only once a turn."),
    Refusal.TOO_FAR: ("too far", "You are too far away. Move nearer first."),
    Refusal.TOO_BIG: ("too big", "You are too big for such a small job."),
    Refusal.WALL_IN_THE_WAY: ("blocked", "A wall is in the way."),
    Refusal.HILL_IN_THE_WAY: ("blocked", "High ground is in the way."),
    Refusal.ENEMY_NEAR: ("not safe", "An enemy is next to you."),
    Refusal.COMBINED: ("joined", "A giant made of parts can't do that."),
    Refusal.BIG_CREW: ("big crew", "A robot with a big crew can't do that."),
    Refusal.STUCK: ("stuck", "You can't walk now."),
    Refusal.HAD_ITS_TURN: ("too late", "Your friend has had its turn."),
    Refusal.SAID_NO: ("said no", "Your friend said no."),
}
# In these, `unit` is one part of a combined robot. In the rest it is the whole.
_OF_A_PART = (
    events.JobGiven, events.Defended, events.Rolled, events.Hurt, events.Dented, events.Out, events.Unharmed,
    events.Repaired, events.Landed, events.Refused, events.Struck, events.DroppedOut,
)  # fmt: skip


def action_name(skin: Skin, action: Action) -> str:
    return skin.say(ACTIONS[action][0])


def _kind(state: State, event: Event) -> str:
    """The skin's name for its sentence."""
    match event:
        case events.Attacked():
            return f"attacked-{event.action}"
        case events.Defended(dodging=True):
            return "defended-dodging"
        case events.Hurt(limited=True):
            return "hurt-limited"
        case events.Hurt(by_sixes=True):
            return "hurt-by-sixes"
        case events.Split():
            return f"split-{event.why}"
        case events.DroppedOut():
            return f"dropped-out-{event.why}"
        case events.WoundUp():
            return f"wound-up-{event.blow}"
        case events.BlowFell():
            return f"blow-fell-{event.blow}{'' if event.caught else '-in-vain'}"
        case events.Struck(guarding=True):
            return "struck-guarding"
        case events.JobGiven(helpers=()):
            return "job-given-alone"
        case events.PodTried():
            return f"pod-tried-{event.action}{'' if event.worked else '-in-vain'}"
        case events.Out() if state.unit(event.unit).kind is Kind.PERSON:
            return "out-person"
    return event.kind()


def sentence(skin: Skin, state: State, event: Event, again: bool = False) -> Sentence:
    unit_name = name_of if isinstance(event, _OF_A_PART) else whole_name
    wording: Wording = {
        "unit": lambda event: unit_name(skin, state, event.unit),
        "target": lambda event: whole_name(skin, state, event.target),
        "friend": lambda event: whole_name(skin, state, event.friend),
        "lost": lambda event: name_of(skin, state, event.lost),
        "health": lambda event: health_name(state.unit(event.unit)),
        "dice": lambda event: counted(event.pool),
        "sources": lambda event: in_words(skin, state, event.pool),
        "action": lambda event: action_name(skin, event.action).lower(),
        "first": lambda event: skin.side_name(state.setup, event.order[0]),
    }
    return event_sentence(skin, state.setup, event, _kind(state, event), wording, again)
