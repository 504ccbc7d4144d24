"""Each option's cost and odds. An attack's hold unless its target reacts."""

from game.engine.details import Detail, passing
from game.engine.rulebook import Choice, Move
from game.rules.thrash.actions import cost_of
from game.rules.thrash.attacks import reactions
from game.rules.thrash.hiding import find_chance, hiders
from game.rules.thrash.movement import route_of
from game.rules.thrash.moves import BOOSTS, CLOAK, REACTIONS, SEARCH, STRUGGLE, Cost, attack_of
from game.rules.thrash.odds import odds, odds_now, struggle_chance
from game.rules.thrash.state import State, Step
from game.rules.thrash.upkeep import CLOAK_COST, boosts


def details(state: State, choice: Choice) -> dict[Move, Detail]:
    if state.step is Step.CLOAK:
        return {CLOAK: Detail(CLOAK_COST._asdict())}
    if state.step is Step.BOOSTER:
        return {BOOSTS[boost]: Detail(cost._asdict()) for boost, cost in boosts(state.actor).items()}
    if state.step is Step.REACT:
        found = (
            (way, cost, odds_now(state, way))
            for way, cost in reactions(state.unit(choice.unit or ""), state.attack).items()
        )
        return {
            REACTIONS[way]: Detail(cost._asdict(), blow.chance, blow.expected) for way, cost, blow in found
        }
    return {move: _action(state, move) for move in choice.options}


def _action(state: State, move: Move) -> Detail:
    unit, cost = state.actor, cost_of(state, state.actor, move)
    assert isinstance(cost, Cost)
    if move.at:
        return Detail(cost._asdict(), passing(route_of(state, unit, move).risks), to=move.at)
    if attack := attack_of(unit.machine, move):
        blow = odds(state, unit, state.unit(attack.target), attack)
        return Detail(cost._asdict(), blow.chance, blow.expected)
    if move == SEARCH:
        chance = max(find_chance(state, unit, hider) for hider in hiders(state, unit))
        return Detail(cost._asdict(), chance, estimated=True)
    return Detail(cost._asdict(), struggle_chance(state, unit) if move == STRUGGLE else 1.0)
