"""Pools of dice: who gives each die, and what size does to them."""

from collections.abc import Sequence
from enum import StrEnum
from itertools import islice
from typing import NamedTuple

from game.engine.design import FAIR
from game.rules.giants.action_table import ACTION_RULES
from game.rules.giants.fair import bulk_dice
from game.rules.giants.robot import MOST_TIMES, Stat, crew_supporters, divided_up, half_support
from game.rules.giants.state import Action, Job, Lead, State, Step, Support, Unit

SUCCESS = 4
LARGEST_FOR_DELICATE = 10


class Role(StrEnum):
    LEAD = "lead"
    # The other half of the leading pair, or a part that helps.
    SUPPORT = "support"
    ASSIST = "assist"
    GUARD = "guard"
    BONUS = "bonus"
    # For the target's bulk, under `fair`.
    BULK = "bulk"
    # All the spare pilots of a big robot.
    CREW = "crew"


class Task(StrEnum):
    HEAVY = "heavy"
    PLAIN = "plain"
    DELICATE = "delicate"


class Source(NamedTuple):
    """A robot or its pilot, whose stat is `value`. `dice` is None while its support is still to be rolled."""

    unit: str
    pilot: bool
    role: Role
    value: int
    dice: int | None


class Pool(NamedTuple):
    """The sources' dice, multiplied by `times` and divided by `over`."""

    stat: Stat
    sources: tuple[Source, ...]
    times: int = 1
    over: int = 1
    rounds_up: bool = False

    @property
    def base(self) -> int:
        """Before size counts."""
        return sum(source.dice or 0 for source in self.sources)

    @property
    def to_roll(self) -> int:
        """The dice that supporters have still to roll."""
        return sum(source.value for source in self.sources if source.dice is None)

    @property
    def dice(self) -> int:
        return self.scaled(self.base)

    def scaled(self, base: int) -> int:
        return divided_up(base * self.times, self.over) if self.rounds_up else base * self.times // self.over

    def supported(self, faces: Sequence[int]) -> "Pool":
        """Once the supporters have rolled these, one supporter after another."""
        left = iter(faces)
        sources = (
            source._replace(dice=successes(tuple(islice(left, source.value))))
            if source.dice is None
            else source
            for source in self.sources
        )
        return self._replace(sources=tuple(sources))

    def against(self, size: int, other: int) -> "Pool":
        """Only the larger is scaled."""
        return self._replace(times=size, over=other) if size > other else self

    def for_task(self, task: Task, size: int) -> "Pool":
        if task is Task.DELICATE:
            return self._replace(times=int(size <= LARGEST_FOR_DELICATE), over=size, rounds_up=True)
        return self._replace(times=size) if task is Task.HEAVY else self


TASKS = {Action.REPAIR: Task.PLAIN, Action.DIG: Task.HEAVY, Action.OPEN: Task.DELICATE}


def successes(faces: Sequence[int]) -> int:
    return sum(face >= SUCCESS for face in faces)


def team_pool(state: State, stat: Stat, lead: Unit, others: Sequence[tuple[Unit, Role]] = ()) -> Pool:
    """Unscaled, by the habits of the robot that `lead` is a part of."""
    head, robot = state.head_of(lead), lead.robot
    pilot_leads = robot.pilot is not None and (
        robot.pilot.of(stat) > robot.stats.of(stat) if head.lead is Lead.BEST else head.lead is Lead.PILOT
    )

    def support(value: int) -> int | None:
        return half_support(value) if head.support is Support.HALF else None

    sources: list[Source] = []
    for unit, role in ((lead, Role.SUPPORT), *others):
        for pilot, stats in ((False, unit.robot.stats), (True, unit.robot.pilot)):
            if stats is None:
                continue
            value = stats.of(stat)
            if unit is lead and pilot == pilot_leads:
                sources.insert(0, Source(unit.letter, pilot, Role.LEAD, value, value))
            else:
                sources.append(Source(unit.letter, pilot, role, value, support(value)))
    if state.true_size and robot.pilot and (spare := crew_supporters(lead.crew)):
        value = spare * robot.pilot.of(stat)
        sources.append(Source(lead.letter, True, Role.CREW, value, support(value)))
    return Pool(stat, tuple(sources))


def _in_hand(state: State, pool: Pool) -> Pool:
    """Sizes can be thousands apart under `true-size`, and more dice than this would change nothing."""
    huge = state.true_size and pool.times > MOST_TIMES * pool.over
    return pool._replace(times=MOST_TIMES, over=1) if huge else pool


def assistants(state: State, unit: Unit) -> list[Unit]:
    """Those that will support its next attack."""
    letters = [part.letter for part in state.parts_of(unit)]
    return [other for other in state.units if other.assisting in letters and other.active]


def _job_pool(state: State, job: Job, stat: Stat | None, friends: Sequence[Unit] = ()) -> Pool:
    assert stat
    others = [(state.unit(helper), Role.SUPPORT) for helper in job.helpers] + [
        (friend, Role.ASSIST) for friend in friends
    ]
    return team_pool(state, stat, state.unit(job.lead), others)


def _with_bulk(state: State, pool: Pool, job: Job, target: Unit) -> Pool:
    """A combined robot has the least of its parts'."""
    if FAIR not in state.setup.rules:
        return pool
    dice = min(bulk_dice(part.robot) for part in state.parts_of(target))
    return (
        pool._replace(sources=(*pool.sources, Source(job.lead, False, Role.BULK, dice, dice)))
        if dice
        else pool
    )


def attack_pool(state: State, job: Job, target: Unit) -> Pool:
    lead, spec = state.unit(job.lead), ACTION_RULES[job.action]
    pool = _job_pool(state, job, spec.stat, assistants(state, lead))
    if spec.bonus:
        bonus = Source(job.lead, False, Role.BONUS, spec.bonus, spec.bonus)
        pool = pool._replace(sources=(*pool.sources, bonus))
    pool = _with_bulk(state, pool, job, target)
    return _in_hand(state, pool.against(state.size_of(lead), state.size_of(target)))


def brace_pool(state: State, defender: Unit, attacker: Unit) -> Pool:
    guards = [
        (part, Role.GUARD)
        for part in state.parts_of(defender)
        if part.guarding and part.letter != defender.letter
    ]
    pool = team_pool(state, Stat.TOUGHNESS, defender, guards)
    return _in_hand(state, pool.against(state.size_of(defender), state.size_of(attacker)))


def dodge_pool(state: State, defender: Unit) -> Pool:
    return team_pool(state, Stat.SPEED, defender)


def chase_pool(state: State, job: Job, target: Unit) -> Pool:
    """What the attacker rolls against a dodge."""
    return _with_bulk(state, _job_pool(state, job, Stat.SPEED), job, target)


def task_pool(state: State, job: Job) -> Pool:
    """To repair, dig or open."""
    pool = _job_pool(state, job, ACTION_RULES[job.action].stat)
    return _in_hand(state, pool.for_task(TASKS[job.action], state.size_of(state.unit(job.lead))))


def pool_now(state: State) -> Pool | None:
    """The pool that is about to be rolled, or that its supporters are about to roll for."""
    if state.step is Step.TASK:
        pool = task_pool(state, state.jobs[0])
    elif state.defender is None:
        return None
    elif state.step is Step.DODGE:
        pool = dodge_pool(state, state.unit(state.defender))
    elif state.step is Step.CHASE:
        pool = chase_pool(state, state.jobs[0], state.unit(state.defender))
    elif state.step is Step.ATTACK:
        pool = attack_pool(state, state.jobs[0], state.unit(state.defender))
    else:
        pool = brace_pool(state, state.unit(state.defender), state.actor)
    return pool.supported(state.support) if state.support else pool
