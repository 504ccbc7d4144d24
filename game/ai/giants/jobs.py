"""Dealing the parts of a combined robot out to jobs."""

from collections.abc import Collection, Iterator

from game.ai.giants.action_values import aims, cost, threats, worth
from game.ai.giants.attacks import in_reach
from game.ai.giants.weights import Weights
from game.rules.giants.action_table import ACTION_RULES, UPKEEP_EP
from game.rules.giants.blows import bosses_over, loss_on
from game.rules.giants.state import Action, Job, State, Unit

Assignment = tuple[Job, ...]
# An EP of the part that has fewest is a whole turn together.
LAST_EP = 3.0
# The fight is expected to last this many more turns, at most.
TURNS_AHEAD = 5
# Any job beats a guard that stops nothing, but not a useless one.
_BETTER = 1e-6
# Each enemy is judged against each part, with each number of guards.
_MOST_BRACES = 400
# Of this many in a shockwave or more, a few stand for the rest.
_MOST_CAUGHT = 8


class JobPlanner:
    """For a combined robot, from where it stands in `state`."""

    def __init__(self, weights: Weights, state: State, head: Unit) -> None:
        self._weights, self._state, self._head = weights, state, head
        self._parts = state.parts_of(head)
        self._targets = {
            (action, part.letter): near
            for part in self._parts
            for action, others in aims(state, part)
            if (near := _likeliest(action, list(in_reach(state, part, action, others))))
        }
        # What each part would save by guarding, if a blow falls on this hex.
        self._saves = {
            part.letter: loss_on(state, part._replace(guarding=False), head.at)
            - loss_on(state, part._replace(guarding=True), head.at)
            for part in self._parts
            if bosses_over(state, head, head.at)
        }
        self._jobs: dict[Job, float] = {}
        self._guards: dict[int, float] = {}

    @property
    def reaches(self) -> tuple[object, ...]:
        """The same for any two hexes from which it can do the same things."""
        near = tuple((key, *(unit.letter for unit in near)) for key, near in self._targets.items())
        return *near, *self._saves.values()

    def value(self, assignment: Assignment) -> float:
        busy = {letter for job in assignment for letter in job.crew}
        guards = len(self._parts) - len(busy)
        exposed = self._exposed(0) - self._exposed(guards) if self._weights.guard else 0.0
        saved = sum(sp for letter, sp in self._saves.items() if letter not in busy)
        return sum(map(self._job, assignment)) + self._weights.guard * exposed + self._weights.blows * saved

    def best(self, dealt: Assignment = (), helping: bool = False, only: Collection[str] = ()) -> Assignment:
        """It adds to what is `dealt`, changing one part's task at a time while that helps.

        With `helping`, the last job that was dealt may still take helpers. `only` names the parts to deal.
        """
        busy = {letter for job in dealt for letter in job.crew}
        free = [part.letter for part in self._parts if part.letter not in busy]
        free = [letter for letter in free if letter in only] if only else free
        shut, assignment, best = len(dealt) - helping, dealt, self.value(dealt)
        while True:
            changes = (change for letter in free for change in self._changes(assignment, letter, shut))
            better = max(changes, key=self.value, default=assignment)
            if (value := self.value(better)) < best + _BETTER:
                return assignment
            assignment, best = better, value

    def _changes(self, assignment: Assignment, letter: str, shut: int) -> Iterator[Assignment]:
        rest = tuple(
            job._replace(helpers=tuple(helper for helper in job.helpers if helper != letter))
            for job in assignment
            if job.lead != letter
        )
        yield rest
        for action, lead in self._targets:
            once = action is Action.SHOCKWAVE and any(job.action is action for job in rest)
            if lead == letter and not once:
                yield (*rest, Job(action, letter))
        for n, job in enumerate(rest[shut:], shut):
            yield (*rest[:n], job._replace(helpers=tuple(sorted((*job.helpers, letter)))), *rest[n + 1 :])

    def _job(self, job: Job) -> float:
        if job not in self._jobs:
            near = self._targets.get((job.action, job.lead), [])
            few = near[:: 1 + len(near) // _MOST_CAUGHT]
            each = [worth(self._weights, self._state, job, unit) for unit in few]
            scale = len(near) / max(1, len(few))
            gain = sum(each) * scale if job.action is Action.SHOCKWAVE else max(each, default=0.0)
            left = self._state.unit(job.lead).ep - ACTION_RULES[job.action].ep
            lost = max(0, min(TURNS_AHEAD, *(part.ep for part in self._parts)) - left) / UPKEEP_EP
            self._jobs[job] = gain - cost(self._weights, job.action) - LAST_EP * lost
        return self._jobs[job]

    def _exposed(self, guards: int) -> float:
        """The SP that enemies who are near can expect before its next turn, with this many guards."""
        if guards not in self._guards:
            state = self._state.with_unit(
                *(unit._replace(guarding=n < guards) for n, unit in enumerate(self._parts))
            )
            head = state.unit(self._head.letter)
            near = [enemy for enemy in state.enemies_of(head) if _near(state, enemy, head)]
            # One part of each stands for all, and in a crowd a few enemies stand for the rest.
            few = near[:: 1 + len(near) * len(self._parts) ** 2 // _MOST_BRACES]
            self._guards[guards] = sum(
                max(threat.damage for threat in threats(state, foe, head)) * len(state.parts_of(foe))
                for foe in few
            ) * (len(near) / max(1, len(few)))
        return self._guards[guards]


def _likeliest(action: Action, near: list[Unit]) -> list[Unit]:
    """To keep thinking quick, a job is judged by the two targets with fewest SP."""
    return near if action is Action.SHOCKWAVE else sorted(near, key=lambda unit: unit.sp)[:2]


def _near(state: State, foe: Unit, unit: Unit) -> bool:
    return foe.at.distance(unit.at) <= state.speed_of(foe) + foe.robot.stats.scanner + 1
