"""The rolls to leave and to enter a hex, for every rulebook with a map."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from game.engine.events import PulledFree, Waded
from game.engine.rulebook import Event, Roll
from game.hexes.board import Board
from game.hexes.coords import Hex
from game.hexes.terrain import Terrain


class Walker(Protocol):
    @property
    def side(self) -> int: ...
    @property
    def letter(self) -> str: ...
    @property
    def at(self) -> Hex: ...


def ground_roll(board: Board, unit: Walker, leaving: bool) -> Roll:
    """To leave the unit's hex, or for having entered it. Its purpose is the terrain's name."""
    ground = board.ground_at(unit.at)
    needs = ground.leave_needs if leaving else ground.enter_needs
    return Roll(unit.side, unit.letter, board.terrain_at(unit.at).value, needs=needs)


class GroundRules(NamedTuple):
    """Judges a `ground_roll`, and logs it. Each rulebook has its own events for a roll that fails."""

    stuck: Callable[[str, Terrain, int], Event]
    slowed: Callable[[str, int, int], Event]

    def gets_out(self, board: Board, unit: Walker, face: int, log: list[Event]) -> bool:
        free = face >= board.ground_at(unit.at).leave_needs
        log.append((PulledFree if free else self.stuck)(unit.letter, board.terrain_at(unit.at), face))
        return free

    def points_lost(self, board: Board, unit: Walker, points: int, face: int, log: list[Event]) -> int:
        """Of the `points` that it has left for moving."""
        ground = board.ground_at(unit.at)
        if face >= ground.enter_needs:
            log.append(Waded(unit.letter, face))
            return 0
        lost = min(ground.enter_loses, points)
        log.append(self.slowed(unit.letter, face, lost))
        return lost
