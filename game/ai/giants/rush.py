"""The yardstick: it closes in, takes the most expected damage now, and never combines."""

from collections.abc import Iterator

from game.ai.giants.attacks import attacks_of, damage, in_reach, move_for
from game.ai.giants.goals import first_of, goals_of, rescues, steps_to
from game.engine.rng import Rng
from game.engine.rulebook import PASS, Choice, Move, Plan
from game.rules.giants.action_table import ATTACKS, NEEDS, reach_of
from game.rules.giants.actions import candidates, why_unable
from game.rules.giants.movement import Route, reach
from game.rules.giants.moves import ALL, SPLIT
from game.rules.giants.odds import defence_odds, task_chance
from game.rules.giants.state import Action, Job, State, Step, Unit

# A pod is worth more than any attack.
_POD = 1000.0


def rush(state: State, choice: Choice, rng: Rng) -> Plan:
    if state.step in (Step.ACTION, Step.DASH) and not state.actor.combined:
        return _turn(state, state.actor)
    if state.step is Step.DEFEND:
        odds = defence_odds(state, state.jobs[0], state.unit(state.targets[0]))
        return (
            min(
                (move for move in choice.options if move in odds),
                key=lambda move: (odds[move].expected, odds[move].damage),
            ),
        )
    # It may be handed a robot that somebody else combined.
    return (first_of(choice.options, SPLIT, PASS, ALL),)


def _turn(state: State, unit: Unit) -> Plan:
    far = steps_to(state, unit, goals_of(state, unit))
    routes = sorted(
        reach(state, unit).values(), key=lambda route: (far(route.end), len(route.risks), route.steps)
    )
    nearest = routes[0]
    if state.step is Step.DASH:
        return (*nearest.moves, PASS)
    if found := list(_action_plans(state, unit, routes)):
        return max(found, key=lambda pair: pair[0])[1]
    onward = far(nearest.end) > 1 and not why_unable(state, unit, Action.DASH)
    return (*nearest.moves, Move(Action.DASH.value) if onward else PASS)


def _action_plans(state: State, unit: Unit, routes: list[Route]) -> Iterator[tuple[float, Plan]]:
    """Each action and target, from the first of `routes` that it can be done from."""
    actions, rescuing = attacks_of(state, unit), rescues(state, unit)
    if rescuing:
        actions += [action for action in NEEDS if not why_unable(state, unit, action)]
    farthest = max(unit.at.distance(route.end) for route in routes)
    for action in actions:
        job, others, most = Job(action, unit.letter), candidates(state, unit, action), reach_of(unit, action)
        for other in others:
            if unit.at.distance(other.at) > farthest + most:
                continue
            # A rescuer doesn't turn aside to fight.
            for route in routes[:1] if rescuing and action in ATTACKS else routes:
                if route.end.distance(other.at) > most:
                    continue
                aimed = others if action is Action.SHOCKWAVE else [other]
                if hit := list(in_reach(state, unit._replace(at=route.end), action, aimed)):
                    gain = (
                        sum(damage(state, job, other) for other in hit)
                        if action in ATTACKS
                        else _POD * task_chance(state, job)
                    )
                    yield gain, (*route.moves, move_for(action, other))
                    break
