"""What a job would come to, in figures and words."""

from typing import NamedTuple

from game.rules.giants import actions, odds, pools
from game.rules.giants.action_table import ACTION_RULES, ATTACKS, NEEDS, reach_of
from game.rules.giants.state import Action, Job, State, Unit
from game.rules.giants.threats import in_range
from game.ui.battle.menu_input import Preview, percent
from game.ui.giants.dice import counted
from game.ui.giants.position import health_name, name_of, whole_name
from game.ui.giants.words import ACTIONS
from game.ui.skin import Skin

WORTH_SAYING = 0.05


class Prospect(NamedTuple):
    """`worth` only puts a menu in order."""

    worth: float
    brief: str
    about: str


def _attack(skin: Skin, state: State, job: Job, target: Unit) -> Prospect:
    seen, dice = odds.best_defended(state, job, target), counted(pools.attack_pool(state, job, target))
    about = skin.say(
        "{chance} chance to hit {name}, with {dice}. On average it loses {loss:.1f} {health}.",
        chance=percent(seen.hurts, seen.estimated),
        dice=dice,
        name=whole_name(skin, state, target.letter),
        loss=seen.expected,
        health=health_name(target),
    )
    if seen.knockout >= WORTH_SAYING:
        about += skin.say(" Knocks out: {chance}.", chance=percent(seen.knockout, seen.estimated))
    return Prospect(seen.expected + seen.knockout, dice, about)


def _aimed(skin: Skin, state: State, job: Job, target: Unit) -> Prospect:
    if job.action in ATTACKS:
        return _attack(skin, state, job, target)
    name = name_of(skin, state, target.letter)
    if job.action in NEEDS:
        chance, dice = odds.task_chance(state, job), counted(pools.task_pool(state, job))
        about = f"{dice}, and {NEEDS[job.action]} must be good. It works {percent(chance)} of the time."
        return Prospect(10 * chance, percent(chance), about)
    if job.action is Action.REPAIR:
        mended = odds.expected_repair(state, job, target)
        return Prospect(mended / 2, f"+{mended:.1f} SP", f"{name} gets back about {mended:.1f} SP.")
    return Prospect(0, "", skin.say(ACTIONS[job.action][1]))


def prospect(skin: Skin, state: State, job: Job, target: Unit | None = None) -> Prospect:
    """With no target, against the best in reach; or, before a dash, the best of all."""
    lead, action = state.unit(job.lead), job.action
    whom = (
        [target]
        if target
        else actions.targets(state, lead, action) or actions.candidates(state, lead, action)
    )
    each = [_aimed(skin, state, job, unit) for unit in whom]
    best = max(each, default=Prospect(0, "", skin.say(ACTIONS[action][1])))
    if action is Action.SHOCKWAVE and len(each) > 1:
        about = skin.say("Attacks {count} enemies. ", count=len(each)) + best.about
        best = Prospect(sum(prospect.worth for prospect in each), best.brief, about)
    ep = ACTION_RULES[action].ep
    # Of two that do much the same, the one that saves EP goes first.
    return Prospect(best.worth * (1 - ep / 10), best.brief, best.about + f" Uses {ep} EP." * bool(ep))


def all_together(state: State, action: Action, lead: Unit) -> Job:
    """With the help of every part that is free. Walking takes no help."""
    free = actions.idle_parts(state) if lead.combined and action is not Action.DASH else []
    return Job(action, lead.letter, tuple(unit.letter for unit in free if unit.letter != lead.letter))


def best_job(skin: Skin, state: State, action: Action) -> Job:
    jobs = (all_together(state, action, unit) for unit in actions.leaders(state, action))
    return max(jobs, key=lambda job: prospect(skin, state, job))


def job_preview(state: State, job: Job) -> Preview:
    """What a job reaches, with the chance that an attack hurts each enemy there."""
    lead = state.unit(job.lead)
    if job.action in (Action.DASH, Action.RECHARGE):
        return Preview()
    attacking = job.action in ATTACKS and not actions.why_unable(state, lead, job.action)
    enemies = actions.targets(state, lead, job.action) if attacking else []
    return Preview(
        in_range(state, lead, job.action) | {lead.at},
        {enemy.at: percent(odds.best_defended(state, job, enemy).hurts) for enemy in enemies},
    )


def longest_job(state: State, action: Action) -> Job:
    """The acting unit's, led by the part that is able to and reaches furthest."""
    parts = state.parts_of(state.actor)
    lead = max(parts, key=lambda part: (not actions.why_unable(state, part, action), reach_of(part, action)))
    return all_together(state, action, lead)
