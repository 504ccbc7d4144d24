"""Which positions are possible. Saves are checked against this, and so is every random playout."""

from collections.abc import Iterator

from game.engine.rulebook import FACES
from game.rules.giants.action_table import ATTACKS
from game.rules.giants.actions import defenders, leaders, targets
from game.rules.giants.movement import steps
from game.rules.giants.on_foot import got_in, got_out
from game.rules.giants.pools import TASKS, pool_now
from game.rules.giants.robot import PERSON_HP, Kind, Module
from game.rules.giants.roster import is_won, last_round
from game.rules.giants.state import Action, State, Status, Step, Unit, owners
from game.rules.giants.steps.winding import winds_up

_BETWEEN_TURNS = (Step.INITIATIVE, Step.PICK, Step.OVER)
_DEALING = (Step.HOLD, Step.PLACE, Step.JOB, Step.LEAD, Step.HELP, Step.TARGET)
_STRIKING = (Step.DODGE, Step.CHASE, Step.ATTACK, Step.BRACE)
_AIMED = (*_STRIKING, Step.DEFEND, Step.TASK)
_JOBLESS = (*_BETWEEN_TURNS, Step.HOLD, Step.PLACE, Step.ACTION, Step.PULL, Step.AGREE, Step.WIND_UP)
_ASKING = (Step.HOLD, Step.ACTION, Step.STICKY, Step.WATER, Step.JOB, Step.LEAD, Step.HELP)
_JOBS = (*ATTACKS, *TASKS, Action.DASH)


def faults(state: State, first: State) -> Iterator[str]:
    """Take only the first: each check counts on those before it."""
    if [_built(unit) for unit in state.units] != [_built(unit) for unit in first.units]:
        yield "the robots are not those that the battle began with"
    turn, active = state.turn, {unit.letter for unit in state.units if unit.active}
    for unit in state.units:
        yield from (f"{unit.letter} {fault}" for fault in _unit_faults(state, unit, active))
    parked = sum(bool(unit.parked and unit.parked.at != unit.at) for unit in state.fighters())
    if len(state.taken()) != len(state.fighters()) + len(state.pods()) + parked:
        yield "two units are on one hex"
    if not 1 <= state.round <= (last_round(state) or state.round):
        yield "there is no such round"
    sides = list(range(1, len(state.setup.sides) + 1))
    if len(state.initiative) not in (0, len(sides)) or (
        state.step not in (Step.INITIATIVE, Step.OVER) and sorted(state.order) != sides
    ):
        yield "the order of the sides is wrong"
    if state.step in (Step.INITIATIVE, Step.PICK) and is_won(state):
        yield "the battle should be over"
    named = [state.acting, state.defender, *turn.pulled, *turn.invited, *turn.refused]
    named += [letter for job in state.jobs for letter in job.crew]
    if not active.issuperset(letter for letter in named if letter is not None) or not set(state.targets) <= {
        *active,
        *(unit.letter for unit in state.pods()),
    }:
        yield "the turn names a robot that is not in the battle"
    if (state.acting is None) != (state.step in _BETWEEN_TURNS) or not _step_fits(state):
        yield "the step does not fit the turn"
    if state.acting and not (_turn_fits(state) and _sides_fit(state)):
        yield "the turn could not have gone that way"


def _built(unit: Unit) -> tuple[object, ...]:
    unit = got_in(unit)
    return unit.letter, unit.side, unit.robot, unit.full_sp, unit.crew, unit.boss


def _unit_faults(state: State, unit: Unit, active: set[str]) -> Iterator[str]:
    if not state.board.has_footing(unit.at):
        yield "is where nothing can stand"
    if not (0 <= unit.sp <= unit.full_sp and 0 <= unit.ep <= unit.robot.ep and unit.dents >= 0):
        yield "has SP or EP that it can't have"
    if bool(unit.blow) != bool(unit.marks) or (
        unit.blow and not (unit.boss and unit.active and all(map(state.board.has_footing, unit.marks)))
    ):
        yield "can't have wound up that blow"
    if not 0 <= unit.wounds < PERSON_HP or (unit.parked and not _could_be_on_foot(state, unit)):
        yield "can't have been out of its robot"
    fights = unit.status in (Status.ACTIVE, Status.OUT)
    if fights == (unit.kind is Kind.POD) or (unit.status is Status.OUT) != (unit.sp == 0):
        yield f"can't be {unit.status}"
    if unit.part_of is not None:
        head = state.unit(unit.part_of) if unit.part_of in active else None
        linked = unit.active and unit.has(Module.LINK) and unit.crew == 1
        if not (head and linked and (head.part_of, head.at) == (head.letter, unit.at)):
            yield "can't be a part of that robot"
        elif state.setup.enemies(unit.side, head.side):
            yield "is combined with an enemy"


def _could_be_on_foot(state: State, unit: Unit) -> bool:
    robot = got_in(unit)._replace(status=Status.ACTIVE, wounds=0)
    if (
        not state.true_size
        or unit.combined
        or not robot.robot.pilot
        or any(_unit_faults(state, robot, set()))
    ):
        return False
    return (unit.robot, unit.full_sp) == (got_out(robot).robot, PERSON_HP)


def _sides_fit(state: State) -> bool:
    """Those that `team-play` asks about their own parts."""
    turn, sides = state.turn, owners(state.parts_of(state.actor))
    dealing = state.team_play and state.actor.combined and state.step in _ASKING
    if state.step in (Step.STICKY, Step.WATER) and state.jobs:
        dealing = False
    if bool(turn.asking) != dealing or not set(turn.asking) <= set(sides):
        return False
    if state.step is Step.WIND_UP:
        return winds_up(state)
    return bool(defenders(state)) if state.step is Step.DEFEND else not turn.passed_on


def _step_fits(state: State) -> bool:
    step = state.step
    return (
        step is not Step.FALL
        and (state.leaving is not None) == (step is Step.STICKY)
        and (state.dealing is not None) == (step is Step.LEAD)
        and (state.defender is not None) == (step in _STRIKING)
        and bool(state.targets) == (step in _AIMED)
        and (bool(state.jobs) or step not in (*_AIMED, Step.HELP, Step.TARGET, Step.DASH))
        and not (state.jobs and step in _JOBLESS)
        and (bool(state.turn.invited) or step is not Step.AGREE)
        and (not state.support or step in (*_STRIKING, Step.TASK))
        and 0 <= state.sixes <= state.hits
    )


def _turn_fits(state: State) -> bool:
    unit, step, turn = state.actor, state.step, state.turn
    crew = [letter for job in state.jobs for letter in job.crew]
    parts = {part.letter for part in state.parts_of(unit)}
    if (
        not unit.done
        or state.head_of(unit) != unit
        or not 0 <= turn.mp <= max(unit.robot.stats.speed for unit in state.units)
    ):
        return False
    if (
        len(set(crew)) < len(crew)
        or not parts.issuperset(crew)
        or any(job.action not in _JOBS for job in state.jobs)
    ):
        return False
    if step in _DEALING and not unit.combined:
        return False
    if step in (Step.PULL, Step.AGREE):
        near = {target.letter for target in targets(state, unit, Action.COMBINE)}
        return not unit.combined and bool(near) and near.issuperset(turn.pulled + turn.invited)
    if step is Step.STICKY:
        ahead = (move.at for move in steps(state, unit, turn.mp))
        return bool(state.board.ground_at(unit.at).leave_needs) and state.leaving in ahead
    if step is Step.WATER:
        return bool(state.board.ground_at(unit.at).enter_needs)
    if state.dealing:
        return bool(leaders(state, state.dealing))
    return step not in _AIMED or _roll_fits(state)


def _roll_fits(state: State) -> bool:
    job, target = state.jobs[0], state.unit(state.targets[0])
    near = {target.letter for target in targets(state, state.unit(job.lead), job.action)}
    if job.action not in (TASKS if state.step is Step.TASK else ATTACKS) or not near.issuperset(
        state.targets
    ):
        return False
    if state.defender and state.head_of(state.unit(state.defender)) != target:
        return False
    pool = pool_now(state)
    return not pool or (pool.dice > 0 and all(face in FACES for face in state.support))
