"""Under `true-size`, a pilot can get out. The unit is then the pilot, and its robot waits, locked."""

from game.engine.rulebook import Move
from game.rules.giants.moves import GET_IN, GET_OUT
from game.rules.giants.robot import PERSON_HP, Kind, Robot
from game.rules.giants.state import Parked, State, Unit


def got_out(unit: Unit) -> Unit:
    """It stands at its robot's feet, on the same hex."""
    assert unit.robot.pilot
    pilot = Robot(unit.robot.name, stats=unit.robot.pilot, kind=Kind.PERSON)
    parked = Parked(unit.robot, unit.at, unit.sp, unit.full_sp, unit.ep, unit.dents)
    hp = PERSON_HP - unit.wounds
    return unit._replace(robot=pilot, sp=hp, full_sp=PERSON_HP, ep=0, dents=0, assisting=None, parked=parked)


def got_in(unit: Unit) -> Unit:
    """The unit as a robot. Its pilot's wounds are remembered."""
    if not unit.parked:
        return unit
    return unit._replace(**unit.parked._asdict(), wounds=unit.full_sp - unit.sp, parked=None)


def climbs(state: State, unit: Unit) -> list[Move]:
    """Out or in, once a turn."""
    if not state.true_size or unit.combined or (unit.letter == state.acting and state.turn.climbed):
        return []
    if unit.parked:
        return [GET_IN] * (unit.at.distance(unit.parked.at) <= 1)
    return [GET_OUT] * (unit.kind is Kind.ROBOT)
