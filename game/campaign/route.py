"""The branching way from the first battle to the boss."""

from collections.abc import Sequence
from itertools import cycle

from attrs import frozen

from game.engine.aim import Aim, AimKind
from game.engine.rng import Rng
from game.engine.scenario import Recruit
from game.hexes.coords import Hex, letters

BATTLES = 10
MOST_LANES = 3


@frozen
class Stop:
    """`depth` counts battles from 1, `lane` from 0. `onward` has the lanes that it leads to.

    The rulebook fills in the rest: `player` is the foes' AI, and `prize` a word of its own.
    """

    depth: int
    lane: int
    onward: tuple[int, ...]
    aim: AimKind
    theme: str
    foes: tuple[Recruit, ...] = ()
    player: str = "normal"
    rules: tuple[str, ...] = ()
    prize: str = ""

    def aim_for(self, side: int, units: int, rounds: int, flags: tuple[Hex, ...] = ()) -> Aim:
        """`side` has the first `units`. A friend to guard is the last of them, and a boss comes next."""
        named = {AimKind.GUARD: letters(units), AimKind.BOSS: letters(units + 1)}.get(self.aim)
        return Aim(self.aim, side, flags, named, rounds)


Route = tuple[tuple[Stop, ...], ...]


def lay_route(
    seed: int, aims_at: Sequence[Sequence[AimKind]], themes: Sequence[str], prizes: Sequence[str]
) -> Route:
    """Stops side by side differ in aim, ground and prize, as far as there are enough to go round."""
    rng = Rng(seed, "route")
    widths = [2, *(2 + rng.below(MOST_LANES - 1) for _ in range(BATTLES - 2)), 1]
    rows = []
    for depth, (width, ahead) in enumerate(zip(widths, [*widths[1:], 0], strict=True), 1):
        aims, grounds = cycle(rng.shuffled(aims_at[depth - 1])), cycle(rng.shuffled(themes))
        gifts = cycle(rng.shuffled(prizes))
        ways = _ways(width, ahead, rng)
        rows.append(
            tuple(
                Stop(depth, lane, ways[lane], next(aims), next(grounds), prize=next(gifts))
                for lane in range(width)
            )
        )
    return tuple(rows)


def _ways(width: int, ahead: int, rng: Rng) -> list[tuple[int, ...]]:
    """Every stop can be reached, and each leads to two neighbours where there are two."""
    if ahead <= 2:
        return [tuple(range(ahead))] * width
    firsts = [0, *(rng.below(2) for _ in range(width - 2)), 1]
    return [(first, first + 1) for first in firsts]
