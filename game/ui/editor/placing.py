"""Ways to change a level's units and flags. Each gives a new level."""

from collections.abc import Iterable

from attrs import evolve

from game.engine.aim import AimKind
from game.engine.scenario import Recruit
from game.engine.setup import MOST_CRITTERS, MOST_MECHA
from game.hexes.board import Board
from game.hexes.coords import Facing, Hex
from game.hexes.features import Feature
from game.storage.levels import Level

LAST_ARRIVAL = 9


def can_stand(board: Board, at: Hex) -> bool:
    """As `board.underfoot` would say, without copying a huge board."""
    feature = board.feature_at(at)
    return feature.underfoot.ground.footing if feature and feature.underfoot else board.has_footing(at)


def with_board(level: Level, board: Board) -> Level:
    """Whatever is now off the map goes."""
    off = {at for at in (*level.spots, *level.aim.hexes) if at not in board}
    return evolve(cleared(level, off), board=board)


def with_unit(level: Level, unit: Recruit) -> Level:
    """In place of any on its hex. Yours are lettered first, then the other mecha, then the critters."""
    units = [unit if other.at == unit.at else other for other in level.units]
    units += [unit] * (unit not in units)
    return evolve(level, units=tuple(sorted(units, key=lambda each: (each.side, bool(each.critter)))))


def most_like(unit: Recruit) -> int:
    return MOST_CRITTERS if unit.critter else MOST_MECHA


def has_room(level: Level, unit: Recruit) -> bool:
    alike = sum((other.side, not other.critter) == (unit.side, not unit.critter) for other in level.units)
    return alike < most_like(unit)


def first_facing(level: Level, side: int, at: Hex, critter: bool) -> Facing:
    """Towards the nearest thing that it would go for, or else the middle of the map."""
    board = level.board
    prey = [unit.at for unit in level.units if unit.at and unit.side != side]
    prey += [there for there, feature in board.features if critter and feature is Feature.HOUSE]
    return at.facing_towards(min(prey, key=at.distance, default=board.middle))


def turned(unit: Recruit, by: int = 1) -> Recruit:
    return evolve(unit, facing=(unit.facing or Facing.N).turned(by))


def delayed(unit: Recruit, by: int = 1) -> Recruit:
    return evolve(unit, arrives=(unit.arrives - 1 + by) % LAST_ARRIVAL + 1)


def with_flags(level: Level, hexes: Iterable[Hex]) -> Level:
    """Flags mean nothing without an aim that is about them, so they bring one."""
    kind = level.aim.kind if level.aim.flagged else AimKind.CROSS
    return evolve(level, aim=evolve(level.aim, kind=kind, hexes=tuple(sorted({*level.flags, *hexes}))))


def with_pilot(level: Level, mecha: Recruit, at: Hex) -> Level:
    """The mecha starts empty, and the aim is to steal it."""
    level = with_unit(level, evolve(mecha, pilot_at=at))
    return evolve(level, aim=evolve(level.aim, kind=AimKind.STEAL))


def cleared(level: Level, hexes: set[Hex]) -> Level:
    """Without the units and flags on these hexes. A pilot there goes back into their mecha."""
    aim = evolve(level.aim, hexes=tuple(at for at in level.aim.hexes if at not in hexes))
    units = (evolve(unit, pilot_at=None) if unit.pilot_at in hexes else unit for unit in level.units)
    return evolve(level, units=tuple(unit for unit in units if unit.at not in hexes), aim=aim)
