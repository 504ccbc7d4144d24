"""What a robot, or a part that leads a job, may do, and the `Refusal` that stops the rest."""

from game.engine.rulebook import PASS, Move
from game.hexes.sight import blockers, has_wall
from game.rules.giants.action_table import ACTION_RULES, ATTACKS, DODGE_EP, UNAIMED, UPKEEP_EP, reach_of
from game.rules.giants.movement import jumps, steps
from game.rules.giants.moves import BRACE, DODGE, HELP, LEADS, SUPPORTS, WAIT, Refusal
from game.rules.giants.on_foot import climbs
from game.rules.giants.pools import LARGEST_FOR_DELICATE
from game.rules.giants.robot import Kind, Module
from game.rules.giants.state import COVER, Action, State, Status, Turn, Unit, owners

_ALONE = (Action.RECHARGE, Action.ASSIST, Action.COMBINE)
_POD_WORK = {Action.DIG: Status.BURIED, Action.OPEN: Status.DUG}


def _turn_of(state: State, unit: Unit) -> Turn:
    return state.turn if unit.head == state.acting else Turn()


def why_unable(state: State, unit: Unit, action: Action) -> Refusal | None:
    """Whatever the target."""
    spec = ACTION_RULES[action]
    by_hand = action is Action.PUNCH or (unit.parked and action in (Action.OPEN, Action.DASH))
    if (spec.module and not unit.has(spec.module)) or (unit.kind is not Kind.ROBOT and not by_hand):
        return Refusal.NOT_FITTED
    if unit.combined and action in _ALONE:
        return Refusal.COMBINED
    if unit.crew > 1 and (action is Action.COMBINE or (action is Action.DASH and not state.true_size)):
        return Refusal.BIG_CREW
    if unit.ep < (UPKEEP_EP if action is Action.COMBINE else spec.ep):
        return Refusal.NO_EP
    if action in (Action.DASH, Action.SHOCKWAVE):
        turn = _turn_of(state, unit)
        dealt = (
            unit.combined and unit.part_of == state.acting and action in (job.action for job in state.jobs)
        )
        if dealt or action in turn.actions:
            return Refusal.ONCE_A_TURN
        if action is Action.DASH and (turn.stuck or not steps(state, unit, state.speed_of(unit))):
            return Refusal.STUCK
    if action is Action.OPEN and state.size_of(unit) > LARGEST_FOR_DELICATE:
        return Refusal.TOO_BIG
    return Refusal.NO_NEED if action is Action.RECHARGE and unit.ep >= unit.robot.ep else None


def candidates(state: State, unit: Unit, action: Action) -> list[Unit]:
    """Those that it could be done to, if they were near enough."""
    if action in ATTACKS:
        return state.enemies_of(unit)
    if action in _POD_WORK:
        ours = (other for other in state.pods() if not state.setup.enemies(unit.side, other.side))
        return [other for other in ours if other.status is _POD_WORK[action]]
    robots = [friend for friend in state.friends_of(unit) if friend.kind is Kind.ROBOT]
    if action is Action.REPAIR:
        return [part for other in (unit, *robots) for part in state.parts_of(other) if part.sp < part.full_sp]
    if action is Action.ASSIST:
        return [other for other in robots if not other.done and unit.assisting is None]
    return (
        [other for other in robots if not why_not_join(state, unit, other)]
        if action is Action.COMBINE
        else []
    )


def why_not_join(state: State, unit: Unit, friend: Unit) -> Refusal | None:
    """Why `unit` can't pull this friend in, range apart."""
    if not friend.has(Module.LINK) or friend.blow:
        return Refusal.NOT_FITTED
    if friend.letter in _turn_of(state, unit).refused:
        return Refusal.SAID_NO
    return why_unable(state, friend, Action.COMBINE) or (Refusal.HAD_ITS_TURN if friend.done else None)


def why_out_of_reach(state: State, unit: Unit, action: Action, target: Unit) -> Refusal | None:
    if unit.at.distance(target.at) > reach_of(unit, action):
        return Refusal.TOO_FAR
    if action in _POD_WORK and any(unit.at.distance(enemy.at) == 1 for enemy in state.enemies_of(unit)):
        return Refusal.ENEMY_NEAR
    if (
        action in ATTACKS
        and COVER in state.setup.rules
        and (found := blockers(state.board, unit.at, target.at))
    ):
        return Refusal.WALL_IN_THE_WAY if has_wall(state.board, found) else Refusal.HILL_IN_THE_WAY
    return None


def targets(state: State, unit: Unit, action: Action) -> list[Unit]:
    """From where `unit` stands, which may be a changed copy. It does not ask `why_unable`."""
    return [
        other for other in candidates(state, unit, action) if not why_out_of_reach(state, unit, action, other)
    ]


def why_not(state: State, unit: Unit, action: Action) -> Refusal | None:
    if (refusal := why_unable(state, unit, action)) or action in (Action.DASH, Action.RECHARGE):
        return refusal
    nearest = sorted(candidates(state, unit, action), key=lambda other: unit.at.distance(other.at))
    refusals = [why_out_of_reach(state, unit, action, other) for other in nearest]
    return Refusal.NO_TARGET if not refusals else refusals[0] if all(refusals) else None


def actions_of(state: State, unit: Unit) -> list[Move]:
    """Of a person or a robot that is not combined."""
    found = []
    for action in Action:
        if action in UNAIMED:
            found += [] if why_not(state, unit, action) else [Move(action.value)]
        elif not why_unable(state, unit, action):
            found += [Move(action.value, target.letter) for target in targets(state, unit, action)]
    return found


def idle_parts(state: State) -> list[Unit]:
    """Those of the parts being asked about that have no job yet."""
    busy = {letter for job in state.jobs for letter in job.crew}
    return [part for part in state.parts_asked() if part.letter not in busy]


def idle_letters(state: State) -> tuple[str, ...]:
    return tuple(part.letter for part in idle_parts(state))


def leaders(state: State, action: Action) -> list[Unit]:
    """The parts that could lead this job. After a dash, it may be for something that is not yet in reach."""
    able = [part for part in idle_parts(state) if not why_unable(state, part, action)]
    if any(job.action is Action.DASH for job in state.jobs):
        return [part for part in able if candidates(state, part, action)]
    return [part for part in able if not why_not(state, part, action)]


def jobs_on_offer(state: State) -> list[Move]:
    return [*(Move(action.value) for action in Action if leaders(state, action)), *_with_allies(state)]


def _with_allies(state: State) -> list[Move]:
    """Under `team-play`: to help an ally's job, or to wait and see one."""
    asking = state.turn.asking
    if not asking or not idle_parts(state):
        return []
    found = [
        Move(HELP, job.lead)
        for job in state.jobs
        if job.action is not Action.DASH and state.unit(job.lead).side != asking[0]
    ]
    later = (state.in_turn(asking=(side,)) for side in asking[1:] if side not in state.turn.waited)
    could_lead = any(
        leaders(then, action) for then in later for action in Action if action is not Action.DASH
    )
    return found + [WAIT] * could_lead


def habits(state: State) -> list[Move]:
    unit, turn = state.actor, state.turn
    if unit.kind is not Kind.ROBOT:
        return []
    return [
        *(move for move, lead in LEADS.items() if lead is not unit.lead and not turn.changed_lead),
        *(
            move
            for move, support in SUPPORTS.items()
            if support is not unit.support and not turn.changed_support
        ),
    ]


def options(state: State) -> tuple[Move, ...]:
    """Of the `action` step."""
    unit = state.actor
    actions = jobs_on_offer(state) if unit.combined else actions_of(state, unit)
    return (
        *steps(state, unit, state.turn.mp),
        *jumps(state, unit),
        *actions,
        *climbs(state, unit),
        *habits(state),
        PASS,
    )


def defences(state: State, target: Unit) -> tuple[Move, ...]:
    braces = tuple(Move(BRACE, part.letter) for part in state.parts_of(target))
    return braces if target.combined or target.ep < DODGE_EP else (*braces, Move(DODGE, target.letter))


def defenders(state: State) -> tuple[int, ...]:
    """The sides that may yet answer an attack, the first of them now.

    Under `team-play` those are all that have a part in the target, by their healthiest.
    """
    target = state.unit(state.targets[0])
    if not state.team_play:
        return (target.side,)
    sides = owners(sorted(state.parts_of(target), key=lambda part: -part.sp))
    return tuple(side for side in sides if side not in state.turn.passed_on)


def own_defences(state: State) -> tuple[Move, ...]:
    """Of the step `defend`."""
    found, sides = defences(state, state.unit(state.targets[0])), defenders(state)
    if not state.team_play:
        return found
    own = (move for move in found if state.unit(move.target or "").side == sides[0])
    return (*own, *[PASS] * (len(sides) > 1))
