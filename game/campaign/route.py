"""The branching way from the first stop to the last boss."""

from collections.abc import Sequence
from enum import StrEnum

from attrs import evolve, frozen

from game.engine.aim import Aim, AimKind
from game.engine.rng import Rng
from game.engine.scenario import Recruit
from game.hexes.coords import Hex, letters

MOST_LANES = 3


class StopKind(StrEnum):
    BATTLE = "battle"
    RIVAL = "rival"
    SHOP = "shop"
    EVENT = "event"
    CAMP = "camp"


@frozen
class Stop:
    """`depth` counts columns from 1, `lane` from 0. `onward` has the lanes that it leads to.

    `player` is the foes' AI. `prize`, `bonus` and `name` (a rival's or an event's) are the campaign's words.
    """

    depth: int = 0
    lane: int = 0
    onward: tuple[int, ...] = ()
    aim: AimKind = AimKind.DUEL
    theme: str = ""
    foes: tuple[Recruit, ...] = ()
    player: str = "normal"
    rules: tuple[str, ...] = ()
    prize: str = ""
    kind: StopKind = StopKind.BATTLE
    name: str = ""
    bonus: str = ""
    # Whether its ground is plain, for a player who is new.
    bare: bool = False

    @property
    def is_fight(self) -> bool:
        return self.kind in (StopKind.BATTLE, StopKind.RIVAL)

    @property
    def is_boss(self) -> bool:
        return self.sign == AimKind.BOSS

    @property
    def sign(self) -> str:
        """What tells it from its neighbours: its kind, or a battle's aim."""
        return (self.aim if self.kind is StopKind.BATTLE else self.kind).value

    def aim_for(self, side: int, units: int, rounds: int, flags: tuple[Hex, ...] = ()) -> Aim:
        """`side` has the first `units`. A friend to guard is the last of them, and a boss comes next."""
        named = {AimKind.GUARD: letters(units), AimKind.BOSS: letters(units + 1)}.get(self.aim)
        return Aim(self.aim, side, flags, named, rounds)


Route = tuple[tuple[Stop, ...], ...]


def linked(columns: Sequence[Sequence[Stop]], rng: Rng) -> Route:
    """Numbers the stops, and lays the ways between them."""
    rows = []
    for depth, (column, ahead) in enumerate(zip(columns, [*columns[1:], ()], strict=True), 1):
        ways = _ways(len(column), len(ahead), rng)
        rows.append(
            tuple(evolve(stop, depth=depth, lane=lane, onward=ways[lane]) for lane, stop in enumerate(column))
        )
    return tuple(rows)


def _ways(width: int, ahead: int, rng: Rng) -> list[tuple[int, ...]]:
    """Every stop can be reached, and each leads to two neighbours where there are two."""
    if ahead <= 2 or width == 1:
        return [tuple(range(ahead))] * width
    firsts = [0, *(rng.below(2) for _ in range(width - 2)), 1]
    return [(first, first + 1) for first in firsts]


def lands_of(route: Route) -> list[Route]:
    """Each stretch of the route that ends with a boss, or with the route."""
    ends = [row[0].depth for row in route if row[0].is_boss or not row[0].onward]
    return [route[start:end] for start, end in zip([0, *ends], ends, strict=False)]
