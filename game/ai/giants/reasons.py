"""Why a plan is good, in facts from the rulebook. Every clause has `unit`; chances are whole percents."""

from game.ai.advice import Clause, chanced, percent, sayer
from game.ai.giants.attacks import attacks_of, cached_odds
from game.ai.giants.goals import end_of, goals_of, rescues, shut_pods, steps_to
from game.ai.giants.joining import best_group, may_pull
from game.ai.giants.team_play import least_blow_loss
from game.engine.rulebook import PASS, Choice, Move, Plan
from game.rules.giants import moves
from game.rules.giants.action_table import ATTACKS, NEEDS, reach_of
from game.rules.giants.actions import targets
from game.rules.giants.blows import bosses_over
from game.rules.giants.movement import JUMP_REACH, moved_to
from game.rules.giants.odds import defence_odds, dodge_chance, expected_repair, task_chance
from game.rules.giants.robot import Module
from game.rules.giants.state import Action, Job, State, Step, Unit

# Each kind of clause, with its other facts. The skins have a sentence for each.
KINDS = {
    "hurts": ("target", "chance"),
    "hurts-about": ("target", "chance"),
    "knocks-out-about": ("target", "chance"),
    "hurts-for": ("target", "damage"),
    "knocks-out": ("target", "chance"),
    "long-shot": ("target",),
    "dents": ("target",),
    "hits-many": ("count",),
    "repairs": ("target", "damage"),
    "assists": ("target",),
    "digs": ("chance",),
    "opens": ("chance",),
    "recharges": (),
    "closer": ("target",),
    "to-a-pod": (),
    "blocks-a-pod": (),
    "out-of-reach": (),
    "waits": (),
    "combines": ("size",),
    "pulls": ("target",),
    "pulls-all": (),
    "enough-parts": (),
    "joins": (),
    "stays-apart": (),
    "stays-together": ("size",),
    "splits": (),
    "splits-for-pods": (),
    "lands": (),
    "gives-a-job": (),
    "leads": ("target",),
    "helps": (),
    "no-help": (),
    "guards": (),
    "dodges": ("chance",),
    "braces": ("target", "damage"),
    "goes-next": (),
    "habit": (),
    "off-the-marks": (),
    "winds-up": ("target",),
    "passes-on": (),
    "waits-for-a-friend": (),
    "splits-for-a-blow": (),
    "gets-out": (),
    "gets-in": (),
    "random": (),
}
_BY_STEP = {
    Step.PICK: "goes-next",
    Step.PLACE: "lands",
    Step.PULL: "pulls-all",
    Step.AGREE: "joins",
    Step.HELP: "helps",
    Step.JOB: "gives-a-job",
}
_BY_MOVE = {moves.WAIT: "waits-for-a-friend", moves.GET_OUT: "gets-out", moves.GET_IN: "gets-in"}
_PASSES = {
    Step.DEFEND: "passes-on",
    Step.PULL: "enough-parts",
    Step.AGREE: "stays-apart",
    Step.HELP: "no-help",
    Step.JOB: "guards",
}


def explain(state: State, choice: Choice, plan: Plan) -> list[Clause]:
    unit = state.unit(choice.unit or plan[-1].target or state.actor.letter)
    said = _turn(state, plan) if state.step in (Step.ACTION, Step.DASH) else [_aside(state, plan[-1])]
    if state.step in (Step.ACTION, Step.DASH) and _leaves_the_marks(state, plan):
        said = [_say("off-the-marks"), *said[: plan[-1].word in ATTACKS and not unit.combined]]
    return [Clause(kind, {"unit": unit.letter, **facts}) for kind, facts in said]


def _leaves_the_marks(state: State, plan: Plan) -> bool:
    unit = state.actor
    leaves = plan[-1].word == Action.DASH or not bosses_over(state, unit, end_of(unit, plan))
    return bool(bosses_over(state, unit, unit.at)) and leaves


_say = sayer(KINDS)


def _turn(state: State, plan: Plan) -> list[Clause]:
    before, move = state.actor, plan[-1]
    there = moved_to(state, before, end_of(before, plan))
    unit = there.actor
    if move in moves.HABITS:
        return [_say("habit")]
    if move in _BY_MOVE:
        return [_say(_BY_MOVE[move])]
    if move.at or move == PASS or move.word == Action.DASH:
        return [_place(there, before, dashing=move.word == Action.DASH)]
    if unit.combined:
        return [_say("gives-a-job")]
    if move.word == Action.COMBINE:
        near = [target for target in targets(there, unit, Action.COMBINE) if may_pull(state, unit, target)]
        group = best_group(state, [before], near)[1]
        return [_say("combines", sum(other.robot.size for other in (unit, *group)))]
    return [_action_clause(there, Job(Action(move.word), unit.letter), move)]


def _place(state: State, before: Unit, dashing: bool) -> Clause:
    unit = state.actor
    goals, foes = goals_of(state, before), state.enemies_of(unit)
    far = steps_to(state, before, goals)
    pods = shut_pods(state)
    if goals[0].letter == unit.letter:
        return _say("gets-in")
    if pods and not rescues(state, unit) and any(unit.at.distance(other.at) <= 2 for other in pods):
        return _say("blocks-a-pod")
    if not pods and not dashing and not any(_could_reach(state, foe, unit) for foe in foes):
        return _say("out-of-reach")
    if far(unit.at) < far(before.at) or (dashing and far(unit.at) > 1):
        nearest = min(goals, key=lambda other: unit.at.distance(other.at))
        return _say("to-a-pod") if pods else _say("closer", nearest.letter)
    return _say("guards" if unit.combined and state.step is Step.ACTION and not dashing else "waits")


def _could_reach(state: State, foe: Unit, unit: Unit) -> bool:
    parts = state.parts_of(foe)
    longest = max(reach_of(part, action) for part in parts for action in attacks_of(state, part))
    walk = max(state.speed_of(foe) * (1 + foe.combined), JUMP_REACH * foe.has(Module.JETS))
    return foe.at.distance(unit.at) <= walk + longest


def _action_clause(state: State, job: Job, move: Move) -> Clause:
    lead = state.unit(job.lead)
    if job.action is Action.RECHARGE:
        return _say("recharges")
    if job.action in NEEDS:
        return _say("digs" if job.action is Action.DIG else "opens", percent(task_chance(state, job)))
    hit = [state.unit(move.target)] if move.target else targets(state, lead, job.action)
    if len(hit) > 1:
        return _say("hits-many", len(hit))
    [target] = hit
    if job.action is Action.REPAIR:
        return _say("repairs", target.letter, max(1, round(expected_repair(state, job, target))))
    if job.action not in ATTACKS:
        return _say("assists", target.letter)
    odds = cached_odds(state, job, target)
    if odds.knockout >= 1 / 4:
        return _say(*chanced("knocks-out", odds.knockout, odds.estimated, target.letter))
    if odds.expected >= 1:
        return _say("hurts-for", target.letter, round(odds.expected))
    if odds.hurts > 0.01:
        return _say(*chanced("hurts", odds.hurts, odds.estimated, target.letter))
    # Only people make dents.
    return _say("long-shot" if lead.robot.pilot else "dents", target.letter)


def _aside(state: State, move: Move) -> Clause:
    """For the small choices before and in the middle of a turn."""
    if move in _BY_MOVE:
        return _say(_BY_MOVE[move])
    if state.step is Step.WIND_UP:
        return _say("winds-up", move.target or "")
    if move.word == moves.HELP:
        return _say("helps")
    if state.step is Step.DEFEND and move != PASS:
        job, unit = state.jobs[0], state.unit(move.target or "")
        if move.word == moves.DODGE:
            return _say("dodges", percent(dodge_chance(state, job, unit)))
        lost = defence_odds(state, job, state.unit(state.targets[0]))[move].expected
        return _say("braces", unit.letter, round(lost))
    if state.step is Step.TARGET:
        return _action_clause(state, state.jobs[0], move)
    if move == PASS:
        return _say(_PASSES.get(state.step, "waits"))
    if move == moves.TOGETHER:
        return _say("stays-together", state.size_of(state.actor))
    if move == moves.SPLIT and least_blow_loss(state, state.actor):
        return _say("splits-for-a-blow")
    if move == moves.SPLIT:
        return _say("splits-for-pods" if rescues(state, state.actor) else "splits")
    if move.word in (moves.PULL, moves.LEAD):
        return _say("pulls" if move.word == moves.PULL else "leads", move.target or "")
    return _say(_BY_STEP[state.step])
