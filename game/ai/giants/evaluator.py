"""Scores for every choice, best first."""

from collections.abc import Collection

from attrs import frozen

from game.ai.giants.action_values import aims, damage_per_turn, worth
from game.ai.giants.goals import crowded, first_of, shut_pods
from game.ai.giants.hex_scores import HexScorer
from game.ai.giants.jobs import JobPlanner
from game.ai.giants.joining import best_group, gain_of_holding, gain_of_joining, may_pull
from game.ai.giants.team_play import blow_worths, own_job
from game.ai.giants.turn_plans import FIGHT, Option, TurnPlanner
from game.ai.giants.weights import Weights
from game.engine.rulebook import PASS, Choice, Move
from game.rules.giants import moves
from game.rules.giants.action_table import DODGE_EP, reach_of
from game.rules.giants.actions import idle_letters
from game.rules.giants.movement import dash_reach, moved_to
from game.rules.giants.odds import defence_odds
from game.rules.giants.state import Action, Job, State, Step, Unit

Scores = dict[Move, float]
# For the answer that goes with a plan made earlier. Too little for the coach to speak of.
AS_PLANNED = 0.1
# What losing a robot or a part costs, beyond its SP.
FALLS = 4.0
# The robots that are weighed up to go next, in a crowd.
FEW = 3


@frozen
class Evaluator:
    weights: Weights

    def options(self, state: State, choice: Choice) -> list[Option]:
        if state.step in (Step.ACTION, Step.DASH):
            found = TurnPlanner(self.weights, state, state.actor).options()
            found = [option for option in found if option.plan[0] in choice.options]
            found = found or [Option((first_of(choice.options, PASS),), 0.0)]
        else:
            scores = self._scores(state, choice)
            found = [Option((move,), scores.get(move, 0.0)) for move in choice.options]
        found.sort(key=lambda option: -round(option.score, 9))
        if state.step is Step.ACTION and (habit := self._habit(state, choice)):
            found[0] = Option((habit, *found[0].plan), found[0].score)
        return found

    def _scores(self, state: State, choice: Choice) -> Scores:
        named = {move: state.unit(move.target) for move in choice.options if move.target}
        match state.step:
            case Step.PICK:
                return {move: self._eagerness(state, named[move]) for move in _worth_picking(state, named)}
            case Step.HOLD:
                return {moves.TOGETHER: FIGHT * gain_of_holding(state, state.actor)}
            case Step.PULL:
                return _pulls(
                    state, choice, [unit for unit in named.values() if may_pull(state, state.actor, unit)]
                )
            case Step.AGREE:
                letters = dict.fromkeys((state.actor.letter, *state.turn.pulled, *state.turn.invited))
                return {moves.JOIN: FIGHT * gain_of_joining(state, list(map(state.unit, letters)))}
            case Step.JOB | Step.LEAD | Step.HELP:
                return self._jobs(state, choice, named)
            case Step.TARGET:
                return {move: worth(self.weights, state, state.jobs[0], unit) for move, unit in named.items()}
            case Step.DEFEND:
                return self._defences(state, choice)
            case Step.WIND_UP:
                return blow_worths(state, named)
        return {moves.ALL: AS_PLANNED}

    def _eagerness(self, state: State, unit: Unit) -> float:
        """First one that should combine, while its friends are free; then the best action in reach."""
        weights, speed = self.weights, state.speed_of(unit)
        if shut_pods(state):
            # Those with far to go can clear the way for the others.
            return AS_PLANNED * HexScorer(weights, state, unit).far(unit.at) / state.board.columns
        gain = TurnPlanner(weights, state, unit).joining(unit.at)
        if gain is not None and gain > weights.combines_above:
            return 1 + AS_PLANNED * gain
        action_gains = (
            worth(weights, state, Job(action, unit.letter), other)
            for action, others in aims(state, unit)
            for other in others
            if unit.at.distance(other.at) <= speed + reach_of(unit, action)
        )
        best = state.size_of(unit) / unit.robot.size * max(action_gains, default=0.0)
        return AS_PLANNED * best / (1 + best)

    def _jobs(self, state: State, choice: Choice, named: dict[Move, Unit]) -> Scores:
        head, weights = state.actor, self.weights
        if state.dealing is Action.DASH:
            spare = TurnPlanner(weights, state, head).spare_part()
            return {Move(moves.LEAD, spare.letter): AS_PLANNED}
        if any(job.action is Action.DASH for job in state.jobs):
            ends = dash_reach(state, head)
            state = moved_to(state, head, max(ends, key=HexScorer(weights, state, head).value))
        crew, dealt = JobPlanner(weights, state, state.actor), state.jobs
        own = idle_letters(state)
        if state.step is Step.JOB:
            return {own_job(state, crew, choice.options): AS_PLANNED}
        if state.step is Step.HELP:
            wanted = crew.best(dealt, helping=True, only=own)[len(dealt) - 1].helpers
            return _only(wanted, choice)
        planned = crew.best(dealt, only=own)[len(dealt) :]
        assert state.dealing
        leads = [job.lead for job in planned if job.action is state.dealing]
        if leads:
            return {Move(moves.LEAD, leads[0]): AS_PLANNED}
        return {move: crew.value((*dealt, Job(state.dealing, unit.letter))) for move, unit in named.items()}

    def _defences(self, state: State, choice: Choice) -> Scores:
        scores = {}
        for move, odds in defence_odds(state, state.jobs[0], state.unit(state.targets[0])).items():
            unit = state.unit(move.target or "")
            lost = odds.expected if state.actor.robot.pilot else odds.damage / state.size_of(unit)
            if unit.combined:
                # The part with most to spare takes it.
                lost *= 1 + self.weights.focus * (1 - unit.sp / unit.full_sp)
            spent = self.weights.ep * DODGE_EP * (move.word == moves.DODGE)
            scores[move] = -lost - FALLS * self.weights.knockout * odds.knockout - spent
        allies = [score for move, score in scores.items() if move not in choice.options]
        return scores | ({PASS: max(allies) - AS_PLANNED} if PASS in choice.options else {})

    def _habit(self, state: State, choice: Choice) -> Move | None:
        """Half of an odd stat is rounded down, so rolled support can be the better."""
        unit, foes = state.actor, state.enemies_of(state.actor)
        if not self.weights.habits or not foes or state.turn.moved or state.turn.actions:
            return None
        foe = min(foes, key=lambda other: unit.at.distance(other.at))
        changed = {
            move: state.with_unit(unit._replace(support=support))
            for move, support in moves.SUPPORTS.items()
            if move in choice.options
        }
        return next(
            (move for move, then in changed.items() if _edge(then, foe) > _edge(state, foe) + 0.05), None
        )


def _worth_picking(state: State, named: dict[Move, Unit]) -> list[Move]:
    """All of them, or in a crowd the few that are nearest to an enemy."""
    if not crowded(state):
        return list(named)

    def gap(move: Move) -> int:
        return min((named[move].at.distance(foe.at) for foe in state.enemies_of(named[move])), default=0)

    return sorted(named, key=gap)[:FEW]


def _edge(state: State, foe: Unit) -> float:
    return damage_per_turn(state, state.actor, foe) - damage_per_turn(state, foe, state.actor)


def _pulls(state: State, choice: Choice, free: list[Unit]) -> Scores:
    sure = [state.actor, *map(state.unit, (*state.turn.pulled, *state.turn.invited))]
    return _only({unit.letter for unit in best_group(state, sure, free)[1]}, choice)


def _only(wanted: Collection[str], choice: Choice) -> Scores:
    """For picking these and no others: all at once, if that is all of them."""
    scores = {
        option: AS_PLANNED * (1 if option.target in wanted else -1)
        for option in choice.options
        if option.target
    }
    return {**scores, moves.ALL: 2 * min(scores.values(), default=0.0)}
