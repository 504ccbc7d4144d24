"""Every way to spend a turn: a hex to go to, and an action there."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from game.ai.giants.action_values import POD, aims, cost, worth
from game.ai.giants.attacks import in_reach, move_for
from game.ai.giants.goals import crowded, goals_of, rescues
from game.ai.giants.hex_scores import HexScorer
from game.ai.giants.jobs import Assignment, JobPlanner
from game.ai.giants.joining import best_group, may_pull
from game.ai.giants.weights import Weights
from game.engine.rulebook import PASS, Move, Plan
from game.hexes.coords import Hex
from game.rules.giants.action_table import RECHARGE_EP, reach_of
from game.rules.giants.actions import candidates, idle_letters, idle_parts, why_not, why_unable
from game.rules.giants.blows import loss_on, whole_loss_on
from game.rules.giants.movement import JUMP_REACH, Route, dash_reach, moved_to, mp_of, reach
from game.rules.giants.moves import GET_IN, GET_OUT
from game.rules.giants.odds import task_chance
from game.rules.giants.on_foot import climbs, got_out
from game.rules.giants.state import Action, Job, State, Step, Unit, owners

DASH, COMBINE, RECHARGE = (Move(action.value) for action in (Action.DASH, Action.COMBINE, Action.RECHARGE))
# For a roll on the way, as a part of a step's worth: under 1, or it would never cross sand or water.
ROLL = 0.3
# For a roll on the way to an action, and for each step so that it doesn't wander.
RISK, EFFORT = 0.3, 0.001
# Points for a whole side's SP, when it weighs up combining.
FIGHT = 10.0
# A dash is picked only if it gets somewhere.
_HASTE = 0.005
_RANGES = 3
_LATER = 0.8
# The run-ups to a sprint that it tries, times the length of the board.
_SPRINT_WORK = 4000
# Of a pod's worth: getting back in, and the steps lost by getting out.
_BACK_IN, _CLIMB = 0.25, 0.1
# The sets of friends that it thinks of combining with, in a crowd.
_MOST_GROUPS = 4


class Option(NamedTuple):
    plan: Plan
    score: float


class TurnPlanner:
    def __init__(self, weights: Weights, state: State, unit: Unit) -> None:
        self._weights, self._state, self._unit = weights, state, unit
        self._groups: dict[tuple[str, ...], float] = {}
        self._assignments: dict[object, tuple[Assignment, float]] = {}

    @cached_property
    def _hex_scorer(self) -> HexScorer:
        return HexScorer(self._weights, self._state, self._unit)

    def options(self) -> list[Option]:
        state, unit = self._state, self._unit
        routes = reach(state, unit)
        if unit.combined:
            routes = self._shortlist(routes)
        found = [
            Option((*route.moves, move), self._arrives(route) + _risking(route, gain))
            for route in routes.values()
            for move, gain in self.action_gains(route.end).items()
        ]
        if state.step is not Step.DASH and not why_unable(state, unit, Action.DASH):
            nearest = min(
                routes.values(), key=lambda route: (self._hex_scorer.far(route.end), -self._arrives(route))
            )
            for route in dict.fromkeys((nearest, routes[unit.at], *self._run_ups(routes))):
                found.append(Option((*route.moves, DASH), self.dash(route.end) - self._route_cost(route)))
        return found

    def _run_ups(self, routes: dict[Hex, Route]) -> list[Route]:
        """More walks to dash from: to line up a sprint to a pod, or if no walk gets off a boss's marks."""
        state, unit = self._state, self._unit
        if state.true_size and rescues(state, unit):
            most = _SPRINT_WORK // (state.board.columns + state.board.rows)
            return list(routes.values())[:most]
        if not whole_loss_on(state, unit, unit.at):
            return []
        walks = reach(state, unit).values()
        trapped = all(whole_loss_on(state, unit, route.end) for route in walks)
        return [route for route in walks if route.steps == mp_of(state, unit)] if trapped else []

    def _shortlist(self, routes: dict[Hex, Route]) -> dict[Hex, Route]:
        """Dealing jobs is slow, so only its own hex and the best at each of the nearest ranges are tried."""
        best = {
            self._hex_scorer.far(route.end): route for route in sorted(routes.values(), key=self._arrives)
        }
        return {
            route.end: route
            for route in (routes[self._unit.at], *(best[far] for far in sorted(best)[:_RANGES]))
        }

    def stop(self, at: Hex, move: Move) -> float:
        """For any plan that ends so."""
        return (
            self.dash(at)
            if move == DASH
            else self._hex_scorer.value(at) + self.action_gains(at).get(move, 0.0)
        )

    def dash(self, at: Hex) -> float:
        state = moved_to(self._state, self._unit, at)
        unit = state.unit(self._unit.letter)
        onward = dash_reach(state, unit).values()
        if not unit.combined:
            return max(self._arrives(route) + self._after_a_dash(route.end) for route in onward) - _HASTE
        spare = (Job(Action.DASH, self.spare_part().letter),)
        end = max(onward, key=self._arrives)
        return self._arrives(end) + self.assignment(end.end, spare)[1] - _HASTE

    def _after_a_dash(self, at: Hex) -> float:
        """A big crew has an action left, which is a little less sure than one that needs no dash."""
        state, unit = self._state, self._unit._replace(at=at)
        if len(state.turn.actions) + (state.step is not Step.DASH) >= unit.actions:
            return 0.0
        each = (
            gains[other.letter]
            for action, others, gains in self._aims
            for other in in_reach(state, unit, action, others)
        )
        return _LATER * max(each, default=0.0)

    def spare_part(self) -> Unit:
        """The one to lead a dash."""
        acting = self._unit.letter == self._state.acting
        parts = idle_parts(self._state) if acting else self._state.parts_of(self._unit)
        return min(parts or [self._unit], key=lambda unit: unit.robot.stats.power)

    def assignment(self, at: Hex, dealt: Assignment = ()) -> tuple[Assignment, float]:
        state = moved_to(self._state, self._unit, at)
        crew = JobPlanner(self._weights, state, state.unit(self._unit.letter))
        if (key := (crew.reaches, dealt)) not in self._assignments:
            assignment = dealt if state.step is Step.DASH else crew.best(dealt)
            self._assignments[key] = assignment, crew.value(assignment)
        return self._assignments[key]

    def action_gains(self, at: Hex) -> dict[Move, float]:
        """What it can do from a hex, but for a dash."""
        state, unit = self._state, self._unit._replace(at=at)
        if state.step is Step.DASH:
            return {PASS: self.assignment(at, state.jobs)[1] if unit.combined else self._after_a_dash(at)}
        if unit.combined:
            assignment, value = self.assignment(at)
            if len(owners(state.parts_of(unit))) > 1:
                # The hex is picked for the whole crew, but only its own parts can be given a job.
                there = moved_to(state, unit, at)
                own = idle_letters(there)
                assignment = JobPlanner(self._weights, there, there.actor).best(only=own)
            return {Move(assignment[0].action.value) if assignment else PASS: value}
        found = {PASS: 0.0} | {move: self._climbing(unit, move) for move in climbs(state, unit)}
        for action, others, gains in self._aims:
            moved = [unit if other.letter == unit.letter else other for other in others]
            for other in in_reach(state, unit, action, moved):
                move = move_for(action, other)
                found[move] = found.get(move, -cost(self._weights, action)) + gains[other.letter]
        if not why_unable(state, unit, Action.RECHARGE):
            found[RECHARGE] = self._weights.ep * min(RECHARGE_EP, unit.robot.ep - unit.ep) / 2
        if (gain := self.joining(at)) is not None:
            pays = gain > self._weights.combines_above
            # The gain has already paid for the attack that it gives up, from whatever hex.
            given_up = max((other for _, _, gains in self._aims for other in gains.values()), default=0.0)
            found[COMBINE] = given_up + FIGHT * gain if pays else min(-1.0, FIGHT * gain)
            struck = (loss_on(state, friend._replace(guarding=True), at) for friend in self._linked)
            found[COMBINE] -= self._weights.blows * sum(struck)
        return found

    def _climbing(self, unit: Unit, move: Move) -> float:
        """Out to open a pod, and in when there is none to open."""
        if move == GET_IN:
            return POD * _BACK_IN if goals_of(self._state, self._unit)[0].letter == unit.letter else -1.0
        assert move == GET_OUT
        pilot = got_out(unit)
        if not rescues(self._state, unit) or why_not(
            state := self._state.with_unit(pilot), pilot, Action.OPEN
        ):
            return -POD
        return POD * (task_chance(state, Job(Action.OPEN, unit.letter)) - _CLIMB)

    def joining(self, at: Hex) -> float | None:
        """The gain of combining on this hex, if it can."""
        if not self._linked:
            return None
        near = list(in_reach(self._state, self._unit._replace(at=at), Action.COMBINE, self._linked))
        spent = crowded(self._state) and len(self._groups) >= _MOST_GROUPS
        if (key := tuple(unit.letter for unit in near)) and key not in self._groups and not spent:
            self._groups[key] = best_group(self._state, [self._unit], near)[0]
        return self._groups.get(key)

    @cached_property
    def _linked(self) -> list[Unit]:
        state, unit = self._state, self._unit
        if why_unable(state, unit, Action.COMBINE):
            return []
        return [other for other in candidates(state, unit, Action.COMBINE) if may_pull(state, unit, other)]

    @cached_property
    def _aims(self) -> list[tuple[Action, list[Unit], dict[str, float]]]:
        return list(self._each_aim())

    def _each_aim(self) -> Iterator[tuple[Action, list[Unit], dict[str, float]]]:
        state, unit = self._state, self._unit
        for action, others in aims(state, unit):
            most = max(JUMP_REACH, mp_of(state, unit)) + reach_of(unit, action)
            if state.true_size and unit.actions > 1:
                most += state.speed_of(unit) * state.size_of(unit)
            job, near = (
                Job(action, unit.letter),
                [other for other in others if unit.at.distance(other.at) <= most],
            )
            yield action, near, {unit.letter: worth(self._weights, state, job, unit) for unit in near}

    def _arrives(self, route: Route) -> float:
        return self._hex_scorer.value(route.end) - self._route_cost(route)

    def _route_cost(self, route: Route) -> float:
        return ROLL * self._hex_scorer.step * len(route.risks) + EFFORT * route.steps


def _risking(route: Route, gain: float) -> float:
    """What is left of an action's gain when bad rolls may stop it short. It is always worth a try."""
    return gain - min(RISK * len(route.risks), max(0.0, gain) / 2)
