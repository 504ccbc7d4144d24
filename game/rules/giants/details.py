"""Each option's cost and odds. An attack's chance is that it costs SP, against the best defence."""

from math import prod

from game.engine.details import Detail, passing
from game.engine.rulebook import Choice, Move
from game.rules.giants.action_table import ACTION_RULES, ATTACKS, DODGE_EP, NEEDS, UPKEEP_EP
from game.rules.giants.actions import targets
from game.rules.giants.blows import blow_if_nobody_moves
from game.rules.giants.movement import stride_to
from game.rules.giants.moves import DODGE, JUMP, PLACE, SPRINT, TOGETHER
from game.rules.giants.odds import best_defended, defence_odds, task_chance
from game.rules.giants.state import Action, Blow, Job, State, Step


def details(state: State, choice: Choice) -> dict[Move, Detail]:
    if state.step is Step.DEFEND:
        found = defence_odds(state, state.jobs[0], state.unit(state.targets[0]))
        return {
            move: Detail(
                {"ep": DODGE_EP * (move.word == DODGE)}, odds.hurts, odds.expected, estimated=odds.estimated
            )
            for move, odds in found.items()
            if move in choice.options
        }
    return {move: _detail(state, move) for move in choice.options}


def _detail(state: State, move: Move) -> Detail:
    if move.word in (JUMP, SPRINT, PLACE):
        return Detail({"steps": state.turn.mp * (move.word != PLACE)}, to=move.at)
    if move.at:
        stride = stride_to(state, move.at)
        return Detail({"steps": stride.steps}, passing(stride.risks), to=move.at)
    if move == TOGETHER:
        return Detail({"ep": UPKEEP_EP * sum(part.ep >= UPKEEP_EP for part in state.parts_asked())})
    if move.word in list(Blow):
        return Detail(damage=blow_if_nobody_moves(state, state.unit(move.target or "")))
    if move.word not in list(Action):
        return Detail()
    action = Action(move.word)
    cost = {"ep": ACTION_RULES[action].ep}
    # A combined robot's job has no odds until it has its parts, at the step `target`.
    if state.actor.combined and state.step is not Step.TARGET:
        return Detail(cost)
    job = state.jobs[0] if state.step is Step.TARGET else Job(action, state.actor.letter)
    if action not in ATTACKS:
        return Detail(cost, task_chance(state, job) if action in NEEDS else 1.0)
    aimed = [state.unit(move.target)] if move.target else targets(state, state.unit(job.lead), action)
    odds = [best_defended(state, job, target) for target in aimed]
    hurts, damage = 1 - prod(1 - each.hurts for each in odds), sum(each.expected for each in odds)
    return Detail(cost, hurts, damage, estimated=any(each.estimated for each in odds))
