"""How high a flyer is by the book: taking off, climbing, diving, rising over hills, and falling."""

from game.hexes.board import Board
from game.hexes.coords import Hex
from game.rules.thrash import events
from game.rules.thrash.events import Log
from game.rules.thrash.machine import Medium
from game.rules.thrash.state import Boost, Unit

# In levels above the ground beneath it.
TAKE_OFF, CEILING = 1, 5


def altitude_over(board: Board, unit: Unit, to: Hex) -> int:
    """It flies level, but rises to clear a hill, and comes down with the ground to stay under the ceiling."""
    if not unit.machine.book:
        return 0
    return min(max(unit.height(board) - board.level_at(to), min(TAKE_OFF, unit.altitude)), CEILING)


def rise_to(board: Board, unit: Unit, to: Hex) -> int:
    """The levels that a flight there must climb."""
    if not unit.machine.book:
        return 0
    return max(0, board.level_at(to) + altitude_over(board, unit, to) - unit.height(board))


def come_down(unit: Unit, log: Log) -> Unit:
    """Its booster goes off."""
    if unit.boost is not Boost.OFF:
        log.append(events.Boosted(unit.letter, Boost.OFF, 0, 0))
    note_fall(unit, log)
    return unit.grounded()


def note_fall(unit: Unit, log: Log) -> None:
    """Of a unit that is about to stop flying."""
    if unit.altitude > TAKE_OFF and unit.kit.medium is Medium.AIR:
        log.append(events.Fell(unit.letter, unit.altitude, unit.fall_damage))
