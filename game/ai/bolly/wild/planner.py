"""`hard` among critters: it plans its mecha together, and looks at what will be marked next round."""

from collections import Counter
from collections.abc import Iterable
from math import fsum

from attrs import evolve, frozen

from game.ai.bolly.crowd import too_big_to_plan
from game.ai.bolly.evaluator import Terms
from game.ai.bolly.optional.on_foot import friends_of
from game.ai.bolly.options import react_strides
from game.ai.bolly.weighing import NO_TERMS, Weighed, best_first
from game.ai.bolly.wild.forecast import Forecast, Round, shots_of, turned
from game.ai.bolly.wild.ground import Ground
from game.ai.bolly.wild.next_round import Reach, threats_after
from game.ai.bolly.wild.player import Wild
from game.ai.bolly.wild.roles import has_rivals
from game.ai.bolly.wild.route_scores import RouteScore, score_routes, worth_trying
from game.ai.bolly.wild.stances import prize_for
from game.ai.bolly.wild.team import Job, Team
from game.engine.rulebook import PASS, Choice, Move, Plan
from game.rules.bolly.state import Declaration, State, Step, Unit
from game.rules.bolly.steps.moving import still_to_move
from game.rules.bolly.wild.harm import is_barrel

# The friends that it plans with, nearest first.
MOST_FRIENDS = 3
# A mecha's shortlist has so many jobs for each target, and as many with no attack.
JOBS_EACH = 2
# In HP: how far below a mecha's best job the best attack on another target is still looked for.
OTHER_TARGETS = 4.0
# In drawing up its shortlist: what its own chances against next round's threats count for, and their size.
READINESS, LURE = 0.15, 0.4
# Added to the price of a failed terrain roll, which spoils the friends' plans and the next round too.
WARIER = 0.6
# Enough to break a tie.
NUDGE = 0.01


def _shortlist(state: State, jobs: Iterable[Job]) -> list[Job]:
    """A flag may be worth taking only with a friend's help, so jobs there don't compete with the rest."""
    flags = state.setup.aim.hexes if state.setup.aim else ()
    kept: dict[object, Job] = {}
    counts = Counter[object]()
    for job in sorted(jobs, key=lambda job: -job.place - job.gain):
        kind = job.shot and job.shot.blow.target.letter, job.at in flags
        if (key := (job.at, job.shot and job.shot.declaration)) not in kept and counts[kind] < JOBS_EACH:
            kept[key] = job
            counts[kind] += 1
    return list(kept.values())


@frozen
class Planner(Wild):
    """It tries up to `together` positions for sets of jobs. With a rival about, it plays as `Wild` does."""

    together: int = 0

    def weigh(self, state: State, choice: Choice) -> list[Weighed]:
        unit = state.unit(choice.unit) if choice.unit else None
        if not unit or unit.on_foot or choice.step == Step.DODGE or has_rivals(state, unit):
            return super().weigh(state, choice)
        if too_big_to_plan(state):
            return super().weigh(state, choice)
        if choice.step == Step.MOVE:
            scores = self._route_scores(state, unit)
            plans = {(*score.route.moves, PASS): score.terms for score in scores}
            own = self._moving_jobs(state, unit, scores, lures=True)
        else:
            own = self._standing_jobs(state, unit, choice.step == Step.REACT)
            plans = {}
            for job in sorted(own, key=lambda job: -job.place - job.gain):
                plans.setdefault(
                    _plan_for(state, unit, job), NO_TERMS._replace(attack=job.gain, approach=job.place)
                )
        settled = choice.step != Step.MOVE
        team, positions = Team(state, unit.side, settled), self.together // (1 + settled)
        scored = team.search([own, *self._friends_jobs(state, unit)], positions)
        return best_first(
            _best_on_top(plans, [(score, _plan_for(state, unit, jobs[0])) for score, jobs in scored])
        )

    def evaluate_plan(self, state: State, choice: Choice, plan: Plan) -> Terms:
        known = (weighed.terms for weighed in self.weigh(state, choice) if weighed.plan == plan)
        return next(known, None) or super().evaluate_plan(state, choice, plan)

    def _route_scores(self, state: State, unit: Unit) -> list[RouteScore]:
        """As if it acted alone."""
        ground = Ground(state, unit, self.usual)
        ways = worth_trying(state, unit)
        # The first to move searches for its friends too, and no one decision may take long.
        positions = 2 * self.positions // max(2, 1 + len(still_to_move(state)))
        return score_routes(state, unit, ways, Forecast(unit.side), ground, positions, OTHER_TARGETS)

    def _moving_jobs(
        self, state: State, unit: Unit, scores: list[RouteScore], lures: bool = False
    ) -> list[Job]:
        """`lures` asks where a boss would go for each hex. That is too slow to do for friends as well."""
        idle_round = Round(state, ()).outcome(unit.side).state
        threats = dict.fromkeys((score.at for score in scores), threats_after(state, idle_round, unit.side))
        for at in threats if lures else ():
            there = idle_round.with_unit(idle_round.unit(unit.letter).moved(at=at))
            threats[at] = threats_after(state, there, unit.side)
        reach, jobs = Reach(state, state, unit), []
        prizes = {target.letter: prize_for(state, target, unit.side) for target in state.enemies_of(unit)}
        for route, at, terms, options in scores:
            ready = fsum(
                threat.harm * (READINESS * reach.chance_to_stop(threat, at, route.end.facing) - LURE)
                for threat in threats[at]
            )
            ground = terms.total - terms.attack - terms.danger + WARIER * terms.terrain
            idle = Job(unit.letter, route, at, None, None, ground + terms.danger + ready, ground=ground)
            jobs.append(idle)
            for option in options:
                shot, prize = option.shot, prizes.get(option.shot.blow.target.letter, 0.0)
                jobs.append(idle._replace(facing=shot.unit.facing, shot=shot, gain=option.gain, prize=prize))
        return _shortlist(state, jobs)

    def _standing_jobs(self, state: State, unit: Unit, each_facing: bool = False) -> list[Job]:
        """Once it has moved. Facings that allow the same attack differ only in the next round."""
        forecast, jobs = Forecast(unit.side), list[Job]()
        idle, gains = forecast.worth(state), dict[Declaration, float]()
        ground = Ground(state, unit, self.usual) if each_facing else None
        facings = [evolve(unit, stride=stride) for stride in react_strides(unit).values()]
        for facing in facings if each_facing else turned(state, unit):
            place = ground.terms(facing.stride).total if ground else 0.0
            job = Job(unit.letter, None, unit.at, facing.facing, None, place, ground=place)
            jobs += [job] if each_facing or not jobs else []
            for shot in shots_of(state, facing):
                if new := shot.declaration not in gains:
                    gains[shot.declaration] = forecast.gain(shot, idle)
                if new or each_facing:
                    prize = (
                        0.0 if is_barrel(shot.blow.target) else prize_for(state, shot.blow.target, unit.side)
                    )
                    jobs.append(job._replace(shot=shot, gain=gains[shot.declaration], prize=prize))
        return jobs

    def _friends_jobs(self, state: State, unit: Unit) -> list[list[Job]]:
        friends = sorted(friends_of(state, unit), key=lambda friend: friend.at.distance(unit.at))
        shortlists = []
        for friend in friends[:MOST_FRIENDS]:
            if friend.letter not in state.order:
                its_turn = evolve(state, order=(*state.order[:-1], friend.letter))
                shortlists.append(self._moving_jobs(its_turn, friend, self._route_scores(its_turn, friend)))
                continue
            jobs = self._standing_jobs(state, friend)
            if state.step is Step.DECLARE and friend.letter in state.order[: state.done]:
                jobs = [job for job in jobs if job.shot and job.shot.declaration in state.declared] or jobs[
                    :1
                ]
            shortlists.append(_shortlist(state, jobs))
        return shortlists


def _plan_for(state: State, unit: Unit, job: Job) -> Plan:
    if job.route:
        return (*job.route.moves, PASS)
    if state.step is Step.REACT:
        return next((move,) for move, stride in react_strides(unit).items() if stride.facing == job.facing)
    return (Move(job.shot.blow.attack.name, job.shot.blow.target.letter) if job.shot else PASS,)


def _best_on_top(plans: dict[Plan, Terms], scored: list[tuple[float, Plan]]) -> dict[Plan, Terms]:
    """`outlook` lifts the best plan above the rest. Others that were tried keep their distance from it."""
    top, best = max(terms.total for terms in plans.values()) + NUDGE, scored[0][0]
    totals = {
        plan: top + score - best - NUDGE * (rank > 0)
        for rank, (score, plan) in reversed(list(enumerate(scored)))
    }
    return plans | {
        plan: plans[plan]._replace(outlook=total - plans[plan].total) for plan, total in totals.items()
    }
