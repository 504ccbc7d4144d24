"""Every way that two mecha can stand on endless open ground, and a round's moves and reacts searched on it.

A *layout* numbers where the enemy is and how it faces, as seen by a mecha. A table has a row for each layout.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.hexes.coords import FACINGS, HALF_TURN, Hex
from game.rules.bolly.movement import TURNS
from game.rules.bolly.state import Stride, Unit

Array = NDArray[Any]

# An enemy that is farther off is taken to be this far, in the same direction.
RADIUS = 11
WAYS = len(FACINGS)
_HERE = Hex(1, 1)
_STEPS = np.array([_HERE.offset_to(_HERE.ahead(way)) for way in FACINGS])


def hexes_apart(q: Array, r: Array) -> Array:
    apart: Array = (abs(q) + abs(r) + abs(q + r)) // 2
    return apart


def _seen(q: Array, r: Array, facing: Any) -> tuple[Array, Array]:
    """An offset, as it would be if the mecha that has this facing were turned to the first."""
    (aq, ar), (bq, br) = (np.moveaxis(_STEPS[(facing + turns) % WAYS], -1, 0) for turns in (0, 1))
    sign = aq * br - ar * bq
    ahead, aside = sign * (q * br - r * bq), sign * (aq * r - ar * q)
    return ahead * _STEPS[0, 0] + aside * _STEPS[1, 0], ahead * _STEPS[0, 1] + aside * _STEPS[1, 1]


_SPAN = range(-RADIUS, RADIUS + 1)
_CELLS = np.array([(q, r) for q in _SPAN for r in _SPAN if abs(q + r) <= RADIUS])
_NUMBERS = np.zeros((len(_SPAN), len(_SPAN)), int)
_NUMBERS[tuple((_CELLS + RADIUS).T)] = np.arange(len(_CELLS))
_Q, _R = np.repeat(_CELLS, WAYS, axis=0).T
_FACING = np.tile(np.arange(WAYS), len(_CELLS))


def _layout(q: Array, r: Array, mine: Any, theirs: Any) -> Array:
    q, r = _seen(q, r, mine)
    far = np.maximum(hexes_apart(q, r), RADIUS)
    q, r = (np.sign(axis) * (abs(axis) * RADIUS // far) for axis in (q, r))
    layout: Array = _NUMBERS[q + RADIUS, r + RADIUS] * WAYS + (theirs - mine) % WAYS
    return layout


def _stepped(q: int, r: int) -> Array:
    """A step onto the enemy, or out of `RADIUS`, goes nowhere."""
    apart = hexes_apart(_Q - q, _R - r)
    return np.where((apart > 0) & (apart <= RADIUS), _layout(_Q - q, _R - r, 0, _FACING), LAYOUTS)


LAYOUTS = np.arange(len(_Q))
DISTANCE = hexes_apart(_Q, _R)
# The same two mecha, as the enemy sees them.
SWAPPED = _layout(-_Q, -_R, _FACING, 0)
TURNED = [_layout(_Q, _R, np.array(way), _FACING) for way in range(WAYS)]
REACTS = np.array([TURNED[way] for way in (0, *TURNS.values())])
SPUN, SPUN_THEM = TURNED[HALF_TURN], SWAPPED[TURNED[HALF_TURN][SWAPPED]]
IN_ARC = np.repeat([_HERE.in_arc(FACINGS[0], _HERE.shifted(q, r)) for q, r in _CELLS.tolist()], WAYS)
IN_ARC &= DISTANCE > 0
IN_THEIR_ARC = IN_ARC[SWAPPED]
_FORWARD = _stepped(*_STEPS[0])
_FACES = hexes_apart(_Q - _STEPS[0, 0], _R - _STEPS[0, 1]) < DISTANCE
AHEAD = _FACES & (DISTANCE == 1)
TURNS_TO_FACE = np.min(
    [np.where(_FACES[TURNED[turns]], min(turns, WAYS - turns), WAYS) for turns in range(WAYS)], axis=0
)


def layouts(mine: Sequence[Stride], theirs: Sequence[Stride]) -> tuple[Array, Array]:
    """The layout and the true distance, with a row for each of my strides and a column for each of theirs."""
    me, foe = (
        np.array([(*_HERE.offset_to(stride.at), stride.facing) for stride in side]).T
        for side in (mine, theirs)
    )
    q, r = foe[0] - me[0, :, None], foe[1] - me[1, :, None]
    return _layout(q, r, me[2, :, None], foe[2]), hexes_apart(q, r)


def by_distance(values: Sequence[float]) -> Array:
    """A table from values by distance, with 0 beyond them."""
    found: Array = np.array([*values, *[0.0] * (RADIUS + 1)])[DISTANCE]
    return found


class Speed(NamedTuple):
    mp: int
    jump: int

    @staticmethod
    def of(unit: Unit) -> "Speed":
        return Speed(unit.full_mp, unit.kit.jump)


@lru_cache
def _jumps(jump: int) -> list[Array]:
    return [_stepped(q, r) for q, r in _CELLS[hexes_apart(*_CELLS.T) <= jump].tolist()]


def _best_of(table: Array, moves: Sequence[Array]) -> Array:
    best = table.copy()
    for move in moves:
        np.maximum(best, table.take(move, axis=0), out=best)
    return best


def best_react(table: Array) -> Array:
    return _best_of(table, list(REACTS[1:]))


def best_move(table: Array, speed: Speed) -> Array:
    """The best that a mecha can get to from each layout."""
    best = table
    for _ in range(speed.mp):
        best = _best_of(best, [_FORWARD, *REACTS[1:]])
    if speed.jump:
        landed = best_react(best_react(best_react(table)))
        best = np.maximum(best, _best_of(landed, _jumps(speed.jump)))
    return best


def _by_them(best: Callable[[Array], Array], table: Array) -> Array:
    return -best(-table.take(SWAPPED, axis=0)).take(SWAPPED, axis=0)


def keenness(blows: Array, distance: Array, turns: Array) -> Array:
    """How a keen enemy ranks its stances: the hardest blow, then the nearest, then facing the right way."""
    rank: Array = np.rint(blows * 20).astype(np.int64) * 10_000 - distance * WAYS - turns
    return rank


class EnemyModel:
    """It goes for its hardest blow `keen` of the time, and otherwise for whatever is worst for us."""

    def __init__(self, blows: Array, speed: Speed, keen: float) -> None:
        self._speed, self._keen = speed, keen
        # The layout rides in the low digits of its rank, so the best rank says where it was found.
        ranks = -(keenness(blows, DISTANCE, TURNS_TO_FACE[SWAPPED]) * len(LAYOUTS) + LAYOUTS)
        self.keen_react = -_by_them(best_react, ranks) % len(LAYOUTS)
        self._keen_move = -_by_them(lambda worth: best_move(worth, speed), ranks) % len(LAYOUTS)

    def _moves(self, table: Array) -> Array:
        worst = _by_them(lambda worth: best_move(worth, self._speed), table)
        return self._keen * table.take(self._keen_move, axis=0) + (1 - self._keen) * worst

    def before_moving(self, fought: Array, mine: Speed) -> tuple[Array, Array]:
        """From a fight's worth in each layout, that of starting a round there, moving first or second."""
        reacted = best_react(fought).take(self.keen_react, axis=0)
        return best_move(self._moves(reacted), mine), self._moves(best_move(reacted, mine))
