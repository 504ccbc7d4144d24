"""One pair in a bigger battle: what each lie is worth over the next two rounds, in HP given less HP taken."""

from functools import lru_cache
from typing import NamedTuple

from game.ai.bolly.blows import Threat, threats
from game.ai.bolly.search import open_ground
from game.ai.bolly.search.open_ground import Enemy, Gait, Table
from game.ai.bolly.weights import HardWeights
from game.rules.bolly.state import State, Unit

Threats = tuple[Threat, ...]


class Trades(NamedTuple):
    """By lie: the worth that is given and taken when both attack, and taken if we don't."""

    given: Table
    taken: Table
    unanswered: Table


@lru_cache(maxsize=256)
def trades(mine: Threats, theirs: Threats) -> Trades:
    (give, foil, mine_foilable), (take, foiled, theirs_foilable) = (
        [open_ground.by_distance(column) * arc for column in zip(*table, strict=True)]
        for table, arc in ((mine, open_ground.IN_ARC), (theirs, open_ground.IN_THEIR_ARC))
    )
    return Trades(give * (1 - foiled * mine_foilable), take * (1 - foil * theirs_foilable), take)


@lru_cache(maxsize=256)
def keen_enemy(theirs: Threats, gait: Gait, keen: float) -> Enemy:
    return Enemy(
        open_ground.by_distance([threat.worth for threat in theirs]) * open_ground.IN_THEIR_ARC, gait, keen
    )


@lru_cache(maxsize=256)
def _search(mine: Threats, theirs: Threats, me: Gait, foe: Gait, weights: HardWeights) -> tuple[Table, Table]:
    given, taken, _ = trades(mine, theirs)
    net, enemy = given - weights.danger * taken, keen_enemy(theirs, foe, weights.keen)
    first, second = enemy.before_moving(net, me)
    return enemy.before_moving(net + weights.later * (first + second) / 2, me)


def prospects(state: State, unit: Unit, enemy: Unit, weights: HardWeights, round: int) -> tuple[Table, Table]:
    """From the start of a round: if the unit moves first, and if it moves second."""
    mine, theirs = threats(state, unit, enemy, weights, round), threats(state, enemy, unit, weights, round)
    return _search(mine, theirs, Gait.of(unit), Gait.of(enemy), weights)
