"""Walking, jumping and landing, as hexes to pick from."""

from functools import partial
from itertools import takewhile

from game.engine.rulebook import Choice, Move, Plan
from game.hexes.coords import Hex
from game.rules.giants import actions, movement
from game.rules.giants.action_table import ATTACKS
from game.rules.giants.movement import Route
from game.rules.giants.moves import JUMP, PLACE, SPRINT
from game.rules.giants.state import Action, State, Step, Unit
from game.rules.giants.threats import threats_on
from game.ui.battle.menu_input import MenuOption, Preview
from game.ui.battle.plan_words import detail, mean_loss, risk_notes, threat_notes
from game.ui.battle.view import Note
from game.ui.battle.walk_input import MoveOption, Way, rolls_in_words
from game.ui.draw.colours import BAD, DIM, GOOD
from game.ui.giants.blows import warning
from game.ui.giants.position import health_name, token_of, whole_name
from game.ui.giants.prospects import job_preview, longest_job, prospect
from game.ui.giants.words import action_name
from game.ui.skin import Skin

_NEEDS_A_PLACE = (Action.COMBINE, Action.DIG, Action.OPEN, *ATTACKS)


def routes_of(state: State, choice: Choice) -> dict[Hex, Route]:
    if not any(move.at for move in choice.options):
        return {}
    if choice.step == Step.PLACE:
        return {move.at: Route(move.at, (move,)) for move in choice.options if move.at}
    return {at: route for at, route in movement.reach(state, state.actor).items() if route.moves}


def open_from(state: State, at: Hex) -> list[Action]:
    """What the actor could do from there."""
    moved = movement.moved_to(state, state.actor, at)
    parts = moved.parts_of(moved.actor)
    return [
        action for action in _NEEDS_A_PLACE if any(not actions.why_not(moved, part, action) for part in parts)
    ]


def _preview(skin: Skin, state: State, route: Route) -> Preview:
    """The best attack from the end of a route, what else could be done there, and who could attack."""
    unit, moved = state.actor, movement.moved_to(state, state.actor, route.end)
    able = open_from(state, route.end) if state.step is Step.ACTION or unit.combined else []
    jobs = [longest_job(moved, action) for action in able if action in ATTACKS]
    preview, notes = Preview(), [] if able else [Note(skin.say("No attack from there"), DIM)]
    if job := max(jobs, key=lambda job: prospect(skin, moved, job), default=None):
        preview = job_preview(moved, job)
        targets = actions.targets(moved, moved.unit(job.lead), job.action)
        for target in sorted(targets, key=lambda target: -prospect(skin, moved, job, target).worth)[:1]:
            notes = [
                Note(skin.say("You can hit {name}", name=whole_name(skin, state, target.letter)), GOOD),
                detail(f"{action_name(skin, job.action)}, {preview.chances[target.at]} chance"),
            ]
    if others := [action_name(skin, action).lower().rstrip("!") for action in able if action not in ATTACKS]:
        notes.append(Note(f"You can {' or '.join(others)}", GOOD))
    if warned := warning(state, unit, route.end):
        notes.insert(0, Note(warned, BAD))
    threats = threats_on(state, unit, route.end)
    how_hard = mean_loss(skin, threats[0], health_name(unit)) if threats else ""
    notes += threat_notes(skin, [whole_name(skin, state, threat.enemy) for threat in threats], how_hard)
    return preview._replace(notes=(*notes, *risk_notes(skin, route.risks, "steps")))


def way_along(skin: Skin, state: State, route: Route) -> Way:
    word, start = route.moves[0].word, state.actor.at
    if word == PLACE:
        return Way(MenuOption(route.moves, f"Land on {route.end}", "", "It lands there."), (start, route.end))
    about = [*filter(None, [warning(state, state.actor, route.end)]), *rolls_in_words(skin, route.risks)]
    if state.step is Step.ACTION or state.actor.combined:
        then = ", ".join(
            action_name(skin, action).lower().rstrip("!") for action in open_from(state, route.end)
        )
        about.append(f"From there: {then}." if then else skin.say("No attack from there."))
    label = f"{word.capitalize() if word in (JUMP, SPRINT) else 'Go'} to {route.end}"
    preview = partial(_preview, skin, state, route)
    offer = MenuOption(route.moves, label, "", " ".join(about) or "Then your turn is over.", preview=preview)
    return Way(offer, (start, *(move.at for move in route.moves if move.at)), bool(route.risks))


def way_in(skin: Skin, state: State, choice: Choice, plan: Plan) -> Way | None:
    """The steps that a plan begins with."""
    moves: list[Move] = list(
        takewhile(lambda move: move.at, plan[: 1 if choice.step == Step.PLACE else None])
    )
    if not moves or not (end := moves[-1].at):
        return None
    known = routes_of(state, choice).get(end, Route(end))
    return way_along(skin, state, known._replace(moves=tuple(moves)))


def going(skin: Skin, state: State, choice: Choice, unit: Unit) -> list[MoveOption]:
    if not (routes := routes_of(state, choice)):
        return []

    def why_not(at: Hex) -> str:
        if at in state.taken():
            return "Somebody is there. Pick a lit hex, or choose from the menu."
        return "You can't get there now. Pick a lit hex."

    landing, mp = choice.step == Step.PLACE, state.turn.mp
    about = "Click a lit hex, or press Enter." + " ? needs a roll." * any(
        route.risks for route in routes.values()
    )
    about += " » is a straight sprint." * any(move.word == SPRINT for move in choice.options)
    offer = MenuOption(
        (), "Pick a hex" if landing else "Move", f"{mp} step{'s' * (mp != 1)}" * (not landing), about
    )
    return [
        MoveOption(
            offer,
            token_of(state, unit),
            unit.at,
            {
                at: f"{'»' if route.moves[0].word == SPRINT else route.steps or '•'}{'?' * bool(route.risks)}"
                for at, route in routes.items()
            },
            lambda at: way_along(skin, state, routes[at]),
            lambda plan: way_in(skin, state, choice, plan),
            why_not,
        )
    ]
