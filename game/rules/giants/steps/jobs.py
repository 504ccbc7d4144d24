"""Dealing out a combined robot's parts, and starting each action when its time comes."""

from attrs import evolve

from game.engine.rulebook import PASS, Choice, Move
from game.rules.giants import events
from game.rules.giants.action_table import ACTION_RULES, ATTACKS, RECHARGE_EP, UNAIMED
from game.rules.giants.actions import idle_letters, idle_parts, jobs_on_offer, leaders, targets
from game.rules.giants.events import Log
from game.rules.giants.moves import ALL, HELP, LEAD, WAIT
from game.rules.giants.roster import is_won
from game.rules.giants.state import Action, Job, State, Step
from game.rules.giants.steps.choosing import Choosing


def _helping(state: State, lead: str, log: Log) -> State:
    """Every free part of the side that is asked joins an ally's job."""
    more = idle_letters(state)
    jobs = tuple(job.helped_by(more) if job.lead == lead else job for job in state.jobs)
    log.append(events.JobHelped(lead, next(job.action for job in jobs if job.lead == lead), more))
    return state.on_to(Step.JOB, jobs=jobs)


def job_chosen(state: State, move: Move, log: Log) -> State:
    now, later = state.turn.asking[:1], state.turn.asking[1:]
    if move == WAIT:
        return state.in_turn(asking=later + now, waited=state.turn.waited + now).on_to(Step.JOB)
    if move.word == HELP:
        return _helping(state, move.target or "", log)
    if move != PASS:
        return state.on_to(Step.LEAD, dealing=Action(move.word))
    state = state.in_turn(asking=later)
    if later:
        return state.on_to(Step.JOB)
    idle = idle_letters(state)
    if idle:
        log.append(events.Guarding(state.actor.letter, idle))
    parts = (part._replace(guarding=part.letter in idle) for part in state.parts_of(state.actor))
    return state.with_unit(*parts, step=Step.TARGET if state.jobs else Step.END)


class NextJob(Choosing):
    def options(self, state: State) -> list[Move]:
        return [*jobs_on_offer(state), PASS]

    def chosen(self, state: State, move: Move, log: Log) -> State:
        return job_chosen(state, move, log)


class Leader(Choosing):
    def options(self, state: State) -> list[Move]:
        assert state.dealing
        return [Move(LEAD, part.letter) for part in leaders(state, state.dealing)]

    def chosen(self, state: State, move: Move, log: Log) -> State:
        assert state.dealing
        return state.on_to(Step.HELP, dealing=None, jobs=(*state.jobs, Job(state.dealing, move.target or "")))


class Helpers(Choosing):
    def options(self, state: State) -> list[Move]:
        # A dash rolls nothing, so help would be wasted.
        idle = [] if state.jobs[-1].action is Action.DASH else idle_parts(state)
        return [*[ALL] * (len(idle) > 1), *(Move(HELP, part.letter) for part in idle), PASS]

    def chosen(self, state: State, move: Move, log: Log) -> State:
        job = state.jobs[-1]
        if move == PASS:
            log.append(events.JobGiven(job.lead, job.action, job.helpers))
            return state.on_to(Step.JOB)
        more = (move.target,) if move.target else idle_letters(state)
        return evolve(state, jobs=(*state.jobs[:-1], job.helped_by(more)))


class OfAJob(Choosing):
    """Under `team-play`, the side of the part that leads a job sees it through."""

    def choice(self, state: State, options: tuple[Move, ...]) -> Choice:
        unit = state.unit(state.jobs[0].lead) if state.team_play else state.actor
        return Choice(unit.side, unit.letter, state.step.value, options)


class Target(OfAJob):
    """`pass` stands for a job with nothing in reach."""

    def options(self, state: State) -> list[Move]:
        action, lead = state.jobs[0].action, state.unit(state.jobs[0].lead)
        if action is Action.DASH:
            return [Move(action.value)]
        found = targets(state, lead, action)
        if found and action in UNAIMED:
            return [Move(action.value)]
        return [Move(action.value, unit.letter) for unit in found] or [PASS]

    def chosen(self, state: State, move: Move, log: Log) -> State:
        if move != PASS:
            return begin(state, move.target, log)
        log.append(events.JobDropped(state.jobs[0].lead, state.jobs[0].action))
        return finished(state)


def begin(state: State, target: str | None, log: Log) -> State:
    """Pays for the first of the jobs, and starts it."""
    action, lead = state.jobs[0].action, state.unit(state.jobs[0].lead)
    lead = lead._replace(ep=lead.ep - ACTION_RULES[action].ep)
    state = state.with_unit(lead).in_turn(mp=0, actions=(*state.turn.actions, action))
    if action is Action.DASH:
        log.append(events.Dashed(state.actor.letter))
        return state.in_turn(mp=state.speed_of(lead)).on_to(Step.DASH)
    if action is Action.RECHARGE:
        gained = min(RECHARGE_EP, lead.robot.ep - lead.ep)
        log.append(events.Recharged(lead.letter, gained))
        return finished(state.with_unit(lead._replace(ep=lead.ep + gained)))
    aimed = (target,) if target else tuple(unit.letter for unit in targets(state, lead, action))
    if action is Action.ASSIST:
        log.append(events.Assisted(lead.letter, aimed[0]))
        return finished(state.with_unit(lead._replace(assisting=aimed[0])))
    if action in ATTACKS:
        return attack(state, aimed, ACTION_RULES[action].ep, log)
    return state.on_to(Step.TASK, targets=aimed)


def attack(state: State, aimed: tuple[str, ...], ep: int, log: Log) -> State:
    job = state.jobs[0]
    log.append(events.Attacked(state.actor.letter, aimed[0], job.action, job.lead, ep))
    return state.on_to(Step.DEFEND, targets=aimed)


def finished(state: State) -> State:
    """On to whatever follows the job under way."""
    unit, jobs = state.actor, state.jobs[1:]
    more = not unit.combined and len(state.turn.actions) < unit.actions
    step = Step.END if is_won(state) else Step.TARGET if jobs else Step.ACTION if more else Step.END
    return state.in_turn(mp=0).on_to(step, jobs=jobs, targets=())
