"""What one enemy could do to a unit on a hex, in terms that every rulebook with a map shares."""

from collections.abc import Callable, Iterable
from typing import NamedTuple, TypeVar

from game.hexes.board import Board
from game.hexes.coords import Hex

_State = TypeVar("_State")
_Found = TypeVar("_Found")
# How far round a unit that can't move the danger is worked out.
_NEARBY = 6


class Threat(NamedTuple):
    """The mean harm of an enemy's best attack from where it stands, and from anywhere that it can get to."""

    enemy: str
    standing: float
    worst: float


def harm_of(threats: Iterable[Threat]) -> float:
    """Of them all. What an enemy must first move to do counts half: it may fail a roll, or go elsewhere."""
    return sum((threat.standing + threat.worst) / 2 for threat in threats)


def hexes_to_compare(board: Board, start: Hex, reachable: Iterable[Hex]) -> list[Hex]:
    """Where a unit could end its move. If that is only where it stands, the hexes nearby."""
    found = list(dict.fromkeys((start, *reachable)))
    return found if len(found) > 1 else [at for at in start.within(_NEARBY) if board.has_footing(at)]


def kept_for_state(work_out: Callable[[_State, str], _Found]) -> Callable[[_State, str], _Found]:
    """Remembers the answer for each unit's letter, until it is asked about another state."""
    kept: dict[str, tuple[_State, _Found]] = {}

    def answer(state: _State, letter: str) -> _Found:
        if letter not in kept or kept[letter][0] is not state:
            kept[letter] = state, work_out(state, letter)
        return kept[letter][1]

    return answer
