"""What a robot, or a part that leads a job, may do, and the `Snag` that stops the rest."""

from game.engine.rulebook import PASS, Move
from game.hexes.sight import blockers, has_wall
from game.rules.giants.deeds import ATTACKS, DEEDS, DODGE_EP, UNAIMED, UPKEEP_EP, reach_of
from game.rules.giants.movement import jumps, steps
from game.rules.giants.moves import BRACE, DODGE, LEADS, SUPPORTS, Snag
from game.rules.giants.pools import LARGEST_FOR_DELICATE
from game.rules.giants.robot import Kind, Module
from game.rules.giants.state import COVER, Action, State, Status, Turn, Unit

_ALONE = (Action.RECHARGE, Action.ASSIST, Action.COMBINE)
_POD_WORK = {Action.DIG: Status.BURIED, Action.OPEN: Status.DUG}


def _turn_of(state: State, unit: Unit) -> Turn:
    return state.turn if (unit.part_of or unit.letter) == state.acting else Turn()


def why_unable(state: State, unit: Unit, action: Action) -> Snag | None:
    """Whatever the target."""
    deed = DEEDS[action]
    if (deed.module and not unit.has(deed.module)) or (
        unit.kind is not Kind.ROBOT and action is not Action.PUNCH
    ):
        return Snag.NOT_FITTED
    if unit.combined and action in _ALONE:
        return Snag.COMBINED
    if unit.crew > 1 and action in (Action.DASH, Action.COMBINE):
        return Snag.BIG_CREW
    if unit.ep < (UPKEEP_EP if action is Action.COMBINE else deed.ep):
        return Snag.NO_EP
    if action in (Action.DASH, Action.SHOCKWAVE):
        turn = _turn_of(state, unit)
        dealt = unit.combined and unit.part_of == state.acting and action in (it.action for it in state.jobs)
        if dealt or action in turn.actions:
            return Snag.ONCE_A_TURN
        if action is Action.DASH and (turn.stuck or not steps(state, unit, state.speed_of(unit))):
            return Snag.STUCK
    if action is Action.OPEN and state.size_of(unit) > LARGEST_FOR_DELICATE:
        return Snag.TOO_BIG
    return Snag.NO_NEED if action is Action.RECHARGE and unit.ep >= unit.robot.ep else None


def candidates(state: State, unit: Unit, action: Action) -> list[Unit]:
    """Those that it could be done to, if they were near enough."""
    if action in ATTACKS:
        return state.enemies_of(unit)
    if action in _POD_WORK:
        ours = (it for it in state.pods() if not state.setup.enemies(unit.side, it.side))
        return [it for it in ours if it.status is _POD_WORK[action]]
    robots = [it for it in state.friends_of(unit) if it.kind is Kind.ROBOT]
    if action is Action.REPAIR:
        return [part for it in (unit, *robots) for part in state.parts_of(it) if part.sp < part.full_sp]
    if action is Action.ASSIST:
        return [it for it in robots if not it.done and unit.assisting is None]
    return [it for it in robots if not why_not_join(state, unit, it)] if action is Action.COMBINE else []


def why_not_join(state: State, unit: Unit, friend: Unit) -> Snag | None:
    """Why `unit` can't pull this friend in, range apart."""
    if not friend.has(Module.LINK):
        return Snag.NOT_FITTED
    if friend.letter in _turn_of(state, unit).refused:
        return Snag.SAID_NO
    return why_unable(state, friend, Action.COMBINE) or (Snag.HAD_ITS_TURN if friend.done else None)


def why_out_of_reach(state: State, unit: Unit, action: Action, target: Unit) -> Snag | None:
    if unit.at.distance(target.at) > reach_of(unit, action):
        return Snag.TOO_FAR
    if action in _POD_WORK and any(unit.at.distance(it.at) == 1 for it in state.enemies_of(unit)):
        return Snag.ENEMY_NEAR
    if (
        action in ATTACKS
        and COVER in state.setup.rules
        and (found := blockers(state.board, unit.at, target.at))
    ):
        return Snag.WALL_IN_THE_WAY if has_wall(state.board, found) else Snag.HILL_IN_THE_WAY
    return None


def targets(state: State, unit: Unit, action: Action) -> list[Unit]:
    """From where `unit` stands, which may be a changed copy. It does not ask `why_unable`."""
    return [it for it in candidates(state, unit, action) if not why_out_of_reach(state, unit, action, it)]


def why_not(state: State, unit: Unit, action: Action) -> Snag | None:
    if (snag := why_unable(state, unit, action)) or action in (Action.DASH, Action.RECHARGE):
        return snag
    nearest = sorted(candidates(state, unit, action), key=lambda it: unit.at.distance(it.at))
    snags = [why_out_of_reach(state, unit, action, it) for it in nearest]
    return Snag.NO_TARGET if not snags else snags[0] if all(snags) else None


def actions_of(state: State, unit: Unit) -> list[Move]:
    """Of a person or a robot that is not combined."""
    found = []
    for action in Action:
        if action in UNAIMED:
            found += [] if why_not(state, unit, action) else [Move(action.value)]
        elif not why_unable(state, unit, action):
            found += [Move(action.value, it.letter) for it in targets(state, unit, action)]
    return found


def idle_parts(state: State) -> list[Unit]:
    """The actor's parts that have no job yet."""
    busy = {letter for job in state.jobs for letter in job.crew}
    return [part for part in state.parts_of(state.actor) if part.letter not in busy]


def leaders(state: State, action: Action) -> list[Unit]:
    """The parts that could lead this job. After a dash, it may be for something that is not yet in reach."""
    able = [part for part in idle_parts(state) if not why_unable(state, part, action)]
    if any(job.action is Action.DASH for job in state.jobs):
        return [part for part in able if candidates(state, part, action)]
    return [part for part in able if not why_not(state, part, action)]


def jobs_on_offer(state: State) -> list[Move]:
    return [Move(action.value) for action in Action if leaders(state, action)]


def habits(state: State) -> list[Move]:
    unit, turn = state.actor, state.turn
    if unit.kind is not Kind.ROBOT:
        return []
    return [
        *(move for move, it in LEADS.items() if it is not unit.lead and not turn.changed_lead),
        *(move for move, it in SUPPORTS.items() if it is not unit.support and not turn.changed_support),
    ]


def options(state: State) -> tuple[Move, ...]:
    """Of the `action` step."""
    unit = state.actor
    actions = jobs_on_offer(state) if unit.combined else actions_of(state, unit)
    return (*steps(state, unit, state.turn.mp), *jumps(state, unit), *actions, *habits(state), PASS)


def defences(state: State, target: Unit) -> tuple[Move, ...]:
    braces = tuple(Move(BRACE, part.letter) for part in state.parts_of(target))
    return braces if target.combined or target.ep < DODGE_EP else (*braces, Move(DODGE, target.letter))
