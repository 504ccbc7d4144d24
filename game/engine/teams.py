"""Which sides fight together, where they start, and which of them win."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction
from itertools import combinations, permutations

from game.bad_input import BadInput
from game.engine.rulebook import Over
from game.engine.setup import Side
from game.hexes.board import Board
from game.hexes.coords import Hex
from game.hexes.starts import starts_for

GAVE_UP = "gave-up"


def camps(sides: Sequence[Side]) -> list[tuple[int, ...]]:
    """The sides that win together: each team, and each side that has none."""
    found: dict[int, tuple[int, ...]] = {}
    for number, side in enumerate(sides, 1):
        camp = -number if side.team is None else side.team
        found[camp] = (*found.get(camp, ()), number)
    return list(found.values())


def camps_left(sides: Sequence[Side], standing: Iterable[int]) -> list[tuple[int, ...]]:
    """Those with a side in `standing`. A team wins together, its fallen sides too."""
    left = set(standing)
    return [camp for camp in camps(sides) if left.intersection(camp)]


def leaders(shares: Mapping[tuple[int, ...], Fraction]) -> list[tuple[int, ...]]:
    return [camp for camp, share in shares.items() if share == max(shares.values())]


def ending(
    sides: Sequence[Side], standing: Iterable[int], health: Callable[[tuple[int, ...]], Fraction]
) -> Over:
    """The last camp standing wins, or else the one with the greatest share of its `health` left."""
    left = camps_left(sides, standing)
    if len(left) <= 1:
        return Over(left[0], "last-standing") if left else Over((), "nobody-left")
    best = leaders({camp: health(camp) for camp in left})
    return Over(best[0], "most-health") if len(best) == 1 else Over((), "level-health")


def conceded(sides: Sequence[Side], standing: Iterable[int], by: int) -> Over:
    """A side gives up for its whole team. Every other camp that is still standing shares the win."""
    others = (camp for camp in camps_left(sides, standing) if by not in camp)
    return Over(tuple(sorted(side for camp in others for side in camp)), GAVE_UP)


def check_teams(sides: Sequence[Side], place: str = "Teams") -> None:
    if len(camps(sides)) == 1:
        raise BadInput(
            f"{place}: everyone is on team {sides[0].team}, so there is nobody to fight. "
            "Put a side on another team."
        )


def starts_of(board: Board, sides: Sequence[Side]) -> dict[int, Hex]:
    """Each side's start, if there is room. Team-mates share one unless the map has a start for each."""
    teams = camps(sides)
    if len(board.starts) < len(sides):
        starts = starts_for(board, len(teams))
        return {side: start for team, start in zip(teams, starts, strict=False) for side in team}
    mates = [pair for team in teams for pair in combinations(team, 2)]

    def apart(starts: tuple[Hex, ...]) -> int:
        return sum(starts[one - 1].distance(starts[other - 1]) for one, other in mates)

    # The map's own order comes first, so it wins a tie.
    return dict(enumerate(min(permutations(board.starts[: len(sides)]), key=apart), 1))
