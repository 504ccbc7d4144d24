"""The rulebook's odds, remembered by all that they depend on."""

from collections.abc import Iterator

from game.engine.rulebook import Move
from game.rules.giants.action_table import ATTACKS, DODGE_EP, reach_of
from game.rules.giants.actions import why_out_of_reach, why_unable
from game.rules.giants.odds import Odds, attack_odds, best_defended
from game.rules.giants.pools import assistants
from game.rules.giants.state import Action, Job, State, Unit

# A robot of more parts than this is expected to brace with its toughest.
_MOST_DEFENDERS = 6
_MOST_KEPT = 50_000
_known: dict[object, Odds] = {}


def harm(odds: Odds, attacker: Unit, target: Unit) -> float:
    """In SP. What people deal counts before it adds up to a whole one."""
    return odds.expected if attacker.robot.pilot else odds.damage / target.robot.size


def cached_odds(state: State, job: Job, target: Unit) -> Odds:
    """Against the defence that loses the least."""
    lead = state.unit(job.lead)
    head = state.head_of(lead)
    backers = (*map(state.unit, job.helpers), *assistants(state, lead))
    key = (
        (job.action, lead.robot, head.lead, head.support, state.size_of(lead), lead.crew),
        state.setup.rules,
        tuple(unit.robot for unit in backers),
        tuple(
            (
                part.robot,
                part.crew,
                part.sp,
                part.full_sp,
                part.dents,
                part.guarding,
                part.ep >= DODGE_EP,
                part.lead,
                part.support,
            )
            for part in state.parts_of(target)
        ),
    )
    if key not in _known:
        if len(_known) >= _MOST_KEPT:
            _known.clear()
        _known[key] = _best_defended(state, job, target)
    return _known[key]


def _best_defended(state: State, job: Job, target: Unit) -> Odds:
    parts = state.parts_of(target)
    if len(parts) <= _MOST_DEFENDERS:
        return best_defended(state, job, target)
    return attack_odds(state, job, max(parts, key=lambda part: (part.robot.stats.toughness, part.sp)))


def damage(state: State, job: Job, target: Unit) -> float:
    return harm(cached_odds(state, job, target), state.unit(job.lead), target)


def attacks_of(state: State, unit: Unit) -> list[Action]:
    return [action for action in ATTACKS if not why_unable(state, unit, action)]


def in_reach(state: State, unit: Unit, action: Action, others: list[Unit]) -> Iterator[Unit]:
    most = reach_of(unit, action)
    for other in others:
        if unit.at.distance(other.at) <= most and not why_out_of_reach(state, unit, action, other):
            yield other


def move_for(action: Action, target: Unit) -> Move:
    return Move(action.value, None if action is Action.SHOCKWAVE else target.letter)
