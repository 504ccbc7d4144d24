"""The lines of the menu that `team-play` and `true-size` add, each with its rank."""

from functools import partial

from game.engine.rulebook import Move
from game.rules.giants import actions, odds
from game.rules.giants.blows import blow_if_nobody_moves, hexes_marked
from game.rules.giants.moves import GET_OUT
from game.rules.giants.on_foot import got_out
from game.rules.giants.state import Action, Blow, Job, State, Status, Unit
from game.ui.battle.menu_input import MenuOption, Preview, percent
from game.ui.giants.blows import BLOWS
from game.ui.giants.position import name_of, whole_name
from game.ui.giants.prospects import job_preview, prospect
from game.ui.giants.words import action_name
from game.ui.skin import Skin

Ranked = tuple[float, MenuOption]
# A pilot who is this near to a pod that is dug out has more to do on foot.
_NEAR_A_POD = 3


def helping_an_ally(skin: Skin, state: State, move: Move) -> Ranked:
    job = next(job for job in state.jobs if job.lead == move.target)
    helped = job.helped_by(actions.idle_letters(state))
    before, seen = prospect(skin, state, job), prospect(skin, state, helped)
    about = skin.say("{name} leads. ", name=name_of(skin, state, job.lead)) + seen.about
    label = f"Help {action_name(skin, job.action).lower()}"
    preview = partial(job_preview, state, helped)
    return seen.worth - before.worth, MenuOption((move,), label, seen.brief, about, preview=preview)


def winding_up(skin: Skin, state: State, move: Move) -> Ranked:
    target, (name, text) = state.unit(move.target or ""), BLOWS[Blow(move.word)]
    lost, marks = blow_if_nobody_moves(state, target), frozenset(hexes_marked(state, state.actor, target))
    about = skin.say(
        "Aimed at {name}. It falls as your next turn begins. ", name=whole_name(skin, state, target.letter)
    )
    label = f"{skin.say(name)} {target.letter}"
    return lost, MenuOption((move,), label, f"{lost} SP", about + text, target.at, lambda: Preview(marks))


def _opening(state: State, unit: Unit) -> float:
    """Its chance of opening a pod from where it stands."""
    state = state.with_unit(unit)
    return (
        0.0
        if actions.why_not(state, unit, Action.OPEN)
        else odds.task_chance(state, Job(Action.OPEN, unit.letter))
    )


def better_on_foot(state: State) -> bool:
    """Whether the actor's pilot has a pod to open here, with a better chance than its robot."""
    return _opening(state, got_out(state.actor)) > _opening(state, state.actor)


def climbing(skin: Skin, state: State, move: Move) -> Ranked:
    unit = state.actor
    if move != GET_OUT:
        busy = any(
            pod.status is Status.DUG and unit.at.distance(pod.at) <= _NEAR_A_POD for pod in state.pods()
        )
        about = skin.say("Back into your robot. It can still act or dash.")
        return -0.5 if busy else 99, MenuOption((move,), "Get in", "", about)
    chance = _opening(state, got_out(unit))
    about = skin.say(
        "Your pilot is small enough to open any pod, but has only {hp} HP. You can still act.",
        hp=got_out(unit).sp,
    )
    if better_on_foot(state):
        return 10 * chance, MenuOption((move,), "Get out", f"open {percent(chance)}", about)
    return -1.5, MenuOption((move,), "Get out", "", about)
