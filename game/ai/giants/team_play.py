"""What `team-play` adds: aiming a boss's blow, and one side's jobs in a robot that it shares."""

from collections.abc import Mapping
from functools import cache

from game.ai.giants.jobs import Assignment, JobPlanner
from game.engine.rulebook import PASS, Move
from game.hexes.coords import Hex
from game.rules.giants.actions import idle_letters
from game.rules.giants.blows import blow_loss, hexes_marked, whole_loss_on
from game.rules.giants.movement import reach
from game.rules.giants.moves import HELP
from game.rules.giants.state import State, Unit

# Of a blow on an enemy that can just walk away.
_ESCAPES = 0.3


def blow_worths(state: State, aims: Mapping[Move, Unit]) -> dict[Move, float]:
    boss = state.actor

    @cache
    def ways_out(letter: str) -> set[Hex]:
        return set(reach(state, state.unit(letter)))

    def worth(marks: set[Hex]) -> float:
        return sum(
            blow_loss(state, boss, part._replace(guarding=False))
            * (1 if marks >= ways_out(enemy.letter) else _ESCAPES)
            for enemy in state.enemies_of(boss)
            if enemy.at in marks
            for part in state.parts_of(enemy)
        )

    return {move: worth(set(hexes_marked(state, boss, target))) for move, target in aims.items()}


def least_blow_loss(state: State, head: Unit) -> int:
    """For a combined robot that walks, and has a part dash."""
    if not whole_loss_on(state, head, head.at):
        return 0
    return min(whole_loss_on(state, head, at) for at in reach(state, head, 2 * state.speed_of(head)))


def own_job(state: State, crew: JobPlanner, options: tuple[Move, ...]) -> Move:
    """The asked side's next job: one of its own, all its free parts helping an ally's, or guarding."""
    dealt, free = state.jobs, idle_letters(state)
    own = crew.best(dealt, only=free)
    plans: dict[Move, Assignment] = {Move(own[len(dealt)].action.value) if own[len(dealt) :] else PASS: own}
    for move in (move for move in options if move.word == HELP):
        plans[move] = tuple(job.helped_by(free) if job.lead == move.target else job for job in dealt)
    return max(plans, key=lambda move: crew.value(plans[move]))
