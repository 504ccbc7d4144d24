"""The yardstick: the most expected damage now, closing in when there is none."""

from attrs import evolve

from game.ai.scoring import Terms
from game.engine.rulebook import PASS, Choice, Move
from game.rules.risus import moves
from game.rules.risus.actions import ATTACKS, attack_of, more_targets, most_targets, shortlist
from game.rules.risus.moves import Use
from game.rules.risus.odds import attack_outlook, forecast, outlook, outlooks, shot_of, work_for
from game.rules.risus.state import AREA, State, Step, Task, Unit

# Enough to beat a pass, and never a real attack.
_TOKEN = 1e-6


def widest(state: State, unit: Unit, move: Use) -> Task:
    """The attack, with the easiest of the further targets that an area weapon may add."""
    attack = attack_of(state, unit, move)
    if others := more_targets(state, attack):
        shot, work = shot_of(state, attack), work_for(state, unit.letter)
        others.sort(key=lambda letter: -forecast(shot, state.unit(letter), work).damage)
        return evolve(attack, targets=(*attack.targets, *others)[: most_targets(state)])
    return attack


def best_damage(state: State, unit: Unit, foe: Unit, ranged: bool) -> float:
    """What its best shot, or its best blow, could expect from one attack."""
    usable = (n for n, weapon in enumerate(unit.weapons) if weapon.ranged == ranged and weapon.loaded)
    shots = (shot_of(state, Task(Step.HIT, unit.letter, weapon=index)) for index in usable)
    return max((forecast(shot, foe, work_for(state, unit.letter)).damage for shot in shots), default=0.0)


def action_terms(state: State, unit: Unit, move: Move) -> Terms:
    if isinstance(move, Use) and move.word in ATTACKS:
        damage = attack_outlook(state, widest(state, unit, move), move.shots).damage
        return {"damage": damage or -_TOKEN}
    if move.word == moves.CLOSE_IN and move.target:
        return {"approach": _TOKEN * (1 + best_damage(state, unit, state.unit(move.target), ranged=False))}
    if move == moves.DISENGAGE:
        return {"approach": _TOKEN if unit.has_shots else -_TOKEN}
    return {"idle": 0.0 if move == PASS else -_TOKEN}


def _action_scores(state: State, unit: Unit, choice: Choice) -> dict[Move, Terms]:
    listed = shortlist(unit, choice.options)
    spreads = [AREA in weapon.tags for weapon in unit.weapons]
    aimed = (
        move
        for move in listed
        if isinstance(move, Use) and move.word == moves.SHOOT and not spreads[move.index]
    )
    found: dict[Move, Terms] = {
        move: {"damage": seen.damage or -_TOKEN} for move, seen in outlooks(state, aimed).items()
    }
    found |= {move: action_terms(state, unit, move) for move in listed if move not in found}
    scores: dict[Move, Terms] = {}
    terms: Terms = {}
    for move in choice.options:
        # A salvo that is not listed scores as the smaller one before it.
        scores[move] = terms = found.get(move, terms)
    return scores


def resists(state: State, unit: Unit, chaser: Unit, closing: bool) -> bool:
    """It stays at whichever range it does more damage from."""
    shot, blow = (best_damage(state, unit, chaser, ranged) for ranged in (True, False))
    return shot > blow if closing else blow >= shot


def rush_scores(state: State, choice: Choice) -> dict[Move, Terms]:
    task = state.task
    unit = state.unit(choice.unit or task.unit)
    if task.step is Step.ACTION:
        return _action_scores(state, unit, choice)
    if task.step is Step.RESIST:
        wanted = resists(state, unit, state.unit(task.unit), task.quarry is not None)
        return {move: {"range": float((move == moves.RESIST) == wanted)} for move in choice.options}
    if task.step is Step.GUARD:
        return {move: {"guard": float(move != PASS)} for move in choice.options}
    return {move: {"damage": outlook(state, move).damage} for move in choice.options}
