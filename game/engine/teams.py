"""Which sides fight together, and where they start."""

from collections.abc import Sequence
from itertools import combinations, permutations

from game.bad_input import BadInput
from game.engine.setup import Side
from game.hexes.board import Board
from game.hexes.coords import Hex
from game.hexes.starts import starts_for


def camps(sides: Sequence[Side]) -> list[tuple[int, ...]]:
    """The sides that win together: each team, and each side that has none."""
    found: dict[int, tuple[int, ...]] = {}
    for number, side in enumerate(sides, 1):
        camp = -number if side.team is None else side.team
        found[camp] = (*found.get(camp, ()), number)
    return list(found.values())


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
