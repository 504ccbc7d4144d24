"""The rules of Giants, in a few short pages."""

from collections.abc import Iterator

from game.bad_input import either
from game.engine.design import FAIR
from game.engine.rulebook import Choice
from game.rules.giants.action_table import ACTION_RULES, DODGE_EP, NEEDS, RECHARGE_EP, UPKEEP_EP
from game.rules.giants.movement import GAIT
from game.rules.giants.moves import GET_OUT
from game.rules.giants.pools import LARGEST_FOR_DELICATE
from game.rules.giants.robot import BATTERY_EP, MOST_ACTIONS, PLATING_SP
from game.rules.giants.state import LAST_RESCUE_ROUND, LAST_ROUND, Action, State, Status, Step
from game.ui.battle.ground_words import GROUND_ROLLS, terrain_texts
from game.ui.battle.presenter import CardFace, pages_of
from game.ui.giants.blows import BLOWS
from game.ui.giants.words import ACTIONS
from game.ui.page import Page
from game.ui.skin import Skin

TERRAIN = terrain_texts(
    easy="Easy going.",
    enter="Roll {needs} or more as you step in, or you slip and lose steps.",
    leave="Roll {needs} or more to walk out. If you fail, you can't walk any more this turn.",
    leap=f"Leap straight over one hex of it, for {GAIT.leap} steps.",
)
_ROLLED_FOR = either(GROUND_ROLLS, "and").capitalize()
HILLS = "Going up or down takes more steps."
_DICE = "Roll a handful of dice. Each 4, 5 or 6 is good. A die's colour shows who gave it."
_SIZE = "The number on a robot is its size. Twice as big? Twice as many dice to attack and brace."
_JOBS = "Pick a job, then who leads it, then who helps. Not sure? The top line is a good one."
_DEFEND = "Brace to take less damage. Or dodge: take none if it works, but all of it if it doesn't."
_COMBINE = "You can COMBINE! Friends near you join into one giant, with many more dice."
_MARKS = "Red hexes show where its big attack will land next round. Get off them!"
_ON_FOOT = "Too big to open a pod? Get out, and your pilot can. Then get back in."
_UPKEEP = f"Each turn every part pays {UPKEEP_EP} EP. If one can't pay, the giant splits up."


def _action(action: Action) -> tuple[str, str]:
    (name, text), spec = ACTIONS[action], ACTION_RULES[action]
    facts = (
        spec.stat and f"Roll {spec.stat}{f' + {spec.bonus}' * bool(spec.bonus)}.",
        action is Action.SHOOT and f"It reaches scanner + {spec.reach} hexes.",
        spec.reach > 1 and f"It reaches {spec.reach} hexes.",
        spec.ep and f"It uses {spec.ep} EP.",
        action is Action.RECHARGE and f"You get {RECHARGE_EP}.",
        action in NEEDS and f"Good dice needed: {NEEDS[action]}.",
        spec.module and f"You need the {spec.module.replace('-', ' ')}.",
    )
    return name, " ".join([text, *(fact for fact in facts if isinstance(fact, str))])


_CHAPTERS = {
    "How to play": (
        ("Goal", "Take away all the enemy's SP. SP is a robot's health."),
        ("A turn", "Sides take turns, one robot at a time. Move, then do one thing."),
        ("Dice", _DICE),
        ("Teamwork", "Robot or pilot leads with its whole number. The other adds half of its own, or rolls."),
        ("Size", _SIZE),
        ("Brace", "Your good dice cancel the attacker's. But every 6 of theirs gets through."),
        (
            "Dodge",
            f"Pay {DODGE_EP} EP, and both roll speed. More good dice? You are safe. If not, it all hits.",
        ),
        ("Half", "One attack never takes more than half of a robot's full SP."),
        ("EP", "Energy, for dodging, big attacks and staying joined."),
        ("The end", f"After round {LAST_ROUND}, the side with the biggest share of its SP left wins."),
    ),
    "Actions": tuple(map(_action, Action)),
    "Giants": (
        ("Combine", "Robots with a link can join, if they have some EP and have not had their turn."),
        ("Size", "Add up the sizes of the parts. Each part keeps its own SP and EP."),
        ("Jobs", f"{_JOBS} Each part does one job a turn."),
        (
            "Guards",
            "Parts with no job add dice when the giant braces. You pick the part that takes an attack.",
        ),
        ("Slow", "A giant walks as fast as its slowest part. It can't jump, dodge or recharge."),
        ("EP", _UPKEEP),
        ("Friends", "Choose Team up, and each pilot a robot. Whoever calls COMBINE! steers. You can say no."),
    ),
    "Team play": (
        ("Your part", "You pick your own parts' jobs: lead one, help a friend's, or guard."),
        ("Attacked", "Whoever has the healthiest part is asked first. Take it, or ask a friend to."),
        ("Jump out", "Each turn, say if your parts stay in. If they leave, they still get their turn."),
        ("Bosses", f"A boss is at least twice your size. {_MARKS}"),
        *BLOWS.values(),
        ("Big target", "Every part of a giant is hit. A guard loses only half."),
    ),
    "True size": (
        ("Sprint", "Dash in a straight line, on level ground, as far as your speed times your size."),
        ("No limit", "One attack can take all of a robot's SP."),
        ("Crews", f"Pilots beyond the first {MOST_ACTIONS} add dice to every roll."),
        ("Get out", _ON_FOOT),
    ),
    "More": (
        ("Crews", f"A big robot has more pilots. Each gives it an action, up to {MOST_ACTIONS}."),
        ("People", "They are size 1, and only make dents. As many dents as a robot's size cost it 1 SP."),
        (
            "Pods",
            f"Dig out each pod, then open it, by round {LAST_RESCUE_ROUND}. No enemy may be next to you. "
            f"Over size {LARGEST_FOR_DELICATE}, you can't open one.",
        ),
        (
            "Modules",
            f"Plating gives {PLATING_SP} more SP. A battery gives {BATTERY_EP} more EP. Jets let you jump.",
        ),
        ("Ground", f"{_ROLLED_FOR} need a roll. A hex with ? on it has a roll on the way."),
        ("Real dice", "For a big handful, count the 6s, 5s and 4s. Or let the game roll."),
    ),
}
_OPTIONAL_RULES = {
    "cover": ("Cover", "Walls and high ground between two robots block attacks."),
    FAIR: ("Fair fights", "A robot that is built only to hit hard and last long is easier to hit."),
    "team-play": ("Team play", "Friends pick their own parts' jobs, and bosses wind up big attacks."),
    "true-size": ("True size", "Giants sprint, one hit can end it, crews add dice, and pilots get out."),
    "crew=even": ("Even crews", "A robot needs one more pilot for each step of size."),
    "crew=warship": ("Huge crews", "A robot's crew doubles with each step of size."),
    "crew=heroic": ("Heroic crews", "Each pilot more can run a robot twice as big."),
}


def pages(skin: Skin) -> list[Page]:
    return pages_of(skin, _CHAPTERS)


def optional_rule_face(skin: Skin, name: str) -> CardFace:
    step = name.removeprefix("crew-step=")
    title, text = _OPTIONAL_RULES.get(name) or (f"Crew step {step}", f"Crews grow in steps of {step} size.")
    return CardFace(skin.say(title), (), skin.say(text))


def tips(skin: Skin, state: State, choice: Choice) -> Iterator[tuple[str, str]]:
    words, giant = {move.word for move in choice.options}, bool(state.acting and state.actor.combined)
    wanted = (
        ("marks", any(unit.blow for unit in state.units), f"Look out! The boss is winding up. {_MARKS}"),
        (
            "on-foot",
            GET_OUT.word in words and any(pod.status is Status.DUG for pod in state.pods()),
            _ON_FOOT,
        ),
        ("pods", bool(state.pods()), "A ### is a buried pod. Go next to it, dig it out, then open it."),
        ("defend", "dodge" in words, _DEFEND),
        ("upkeep", choice.step == Step.HOLD and not state.team_play, _UPKEEP),
        ("jobs", giant and choice.step == Step.ACTION, _JOBS),
        ("combine", Action.COMBINE in words, _COMBINE),
        ("size", choice.step in (Step.PICK, Step.ACTION), _SIZE),
        ("dice", choice.step == Step.ACTION, _DICE),
    )
    return ((name, skin.say(text)) for name, now, text in wanted if now)
