"""One pair in a bigger battle: each layout's worth over the next two rounds, in HP given less HP taken."""

from functools import lru_cache
from typing import NamedTuple

from game.ai.bolly.attack_worth import Threat, threats
from game.ai.bolly.search import open_ground
from game.ai.bolly.search.open_ground import Array, EnemyModel, Speed
from game.ai.bolly.weights import HardWeights
from game.rules.bolly.state import State, Unit

Threats = tuple[Threat, ...]


class Trades(NamedTuple):
    """By layout: the worth that is given and taken when both attack, and taken if we don't."""

    given: Array
    taken: Array
    unanswered: Array


@lru_cache(maxsize=256)
def trades(mine: Threats, theirs: Threats) -> Trades:
    (give, foil, mine_foilable), (take, foiled, theirs_foilable) = (
        [open_ground.by_distance(column) * arc for column in zip(*table, strict=True)]
        for table, arc in ((mine, open_ground.IN_ARC), (theirs, open_ground.IN_THEIR_ARC))
    )
    return Trades(give * (1 - foiled * mine_foilable), take * (1 - foil * theirs_foilable), take)


@lru_cache(maxsize=256)
def keen_enemy(theirs: Threats, speed: Speed, keen: float) -> EnemyModel:
    return EnemyModel(
        open_ground.by_distance([threat.worth for threat in theirs]) * open_ground.IN_THEIR_ARC, speed, keen
    )


@lru_cache(maxsize=256)
def _search(
    mine: Threats, theirs: Threats, me: Speed, foe: Speed, weights: HardWeights
) -> tuple[Array, Array]:
    given, taken, _ = trades(mine, theirs)
    net, enemy = given - weights.danger * taken, keen_enemy(theirs, foe, weights.keen)
    first, second = enemy.before_moving(net, me)
    return enemy.before_moving(net + weights.later * (first + second) / 2, me)


def gain_by_cover(state: State, unit: Unit, enemy: Unit, weights: HardWeights) -> Array:
    """What it would change from next round on, if only neighbours could attack each other."""
    mine, theirs = (
        threats(state, *pair, weights, state.round + 1) for pair in ((unit, enemy), (enemy, unit))
    )
    walled, clear = (
        _search(mine[:reach], theirs[:reach], Speed.of(unit), Speed.of(enemy), weights) for reach in (2, None)
    )
    gain: Array = (walled[0] + walled[1] - clear[0] - clear[1]) / 2
    return gain


def prospects(state: State, unit: Unit, enemy: Unit, weights: HardWeights, round: int) -> tuple[Array, Array]:
    """From the start of a round: if the unit moves first, and if it moves second."""
    mine, theirs = threats(state, unit, enemy, weights, round), threats(state, enemy, unit, weights, round)
    return _search(mine, theirs, Speed.of(unit), Speed.of(enemy), weights)
