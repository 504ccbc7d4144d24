"""The units that a setup brings, and who has won."""

from collections.abc import Collection
from fractions import Fraction
from functools import partial

from game.engine.rulebook import Over
from game.engine.setup import Placed, Setup
from game.engine.teams import camps, ending
from game.hexes.coords import letters
from game.rules.giants.form import FRESH, kind_of
from game.rules.giants.on_foot import got_in
from game.rules.giants.robot import MOST_CREW, PERSON, POD, Kind, crew_needed, robot_of, size_run_by
from game.rules.giants.state import (
    LAST_RESCUE_ROUND,
    LAST_ROUND,
    TEAM_PLAY,
    TRUE_SIZE,
    State,
    Status,
    Step,
    Unit,
)

# A boss is built at least this big, and this many times as big as every enemy robot.
BOSS_SIZE, BOSS_TIMES = 10, 2


def _deployed(setup: Setup, number: int, placed: Placed) -> Unit:
    kind, extra = kind_of(placed.extras), setup.side(placed.side).extra_hp
    robot = {Kind.PERSON: PERSON, Kind.POD: POD}.get(kind) or robot_of(placed.design or FRESH)
    sp, full = (max(1, (hp or robot.sp) + extra) for hp in (placed.hp, placed.full_hp))
    status = Status.BURIED if kind is Kind.POD else Status.ACTIVE
    crew = crew_needed(robot.size, setup.rules)
    if TRUE_SIZE in setup.rules:
        # Short of crew, it fights at the size that they can run.
        crew = min(crew, MOST_CREW, placed.extras.get("pilots", crew))
        robot = robot._replace(size=min(robot.size, size_run_by(crew, setup.rules)))
    return Unit(letters(number), placed.side, robot, placed.at, sp, max(sp, full), robot.ep, crew, status)


def _is_boss(state: State, unit: Unit) -> bool:
    sizes = [enemy.robot.size for enemy in state.enemies_of(unit) if enemy.kind is Kind.ROBOT]
    return bool(sizes) and unit.robot.size >= max(BOSS_SIZE, BOSS_TIMES * max(sizes))


def deploy(setup: Setup) -> State:
    state = State(
        setup, tuple(_deployed(setup, number, placed) for number, placed in enumerate(setup.units, 1))
    )
    if TEAM_PLAY in setup.rules:
        state = state.with_unit(*(unit._replace(boss=_is_boss(state, unit)) for unit in state.units))
    return state.on_to(Step.OVER) if is_won(state) else state


def share_left(state: State, sides: Collection[int]) -> Fraction:
    """Of the SP that these sides started with."""
    first = deploy(state.setup)
    left, started = (
        sum(
            got_in(unit).sp if unit.active else 0
            for unit in units
            if unit.side in sides and unit.kind is not Kind.POD
        )
        for units in (state.units, first.units)
    )
    return Fraction(left, started or 1)


def rescuers(state: State) -> tuple[int, ...]:
    """The sides that must open the pods, if there are any: the first pod's, and its allies."""
    pods = state.pods()
    return tuple(sorted((pods[0].side, *state.setup.allies(pods[0].side)))) if pods else ()


def _rescued(state: State, sides: Collection[int]) -> bool:
    return all(unit.status is Status.OPENED for unit in state.pods() if unit.side in sides)


def last_round(state: State) -> int | None:
    """None if an aim's own last round ends the battle instead."""
    if state.pods():
        return LAST_RESCUE_ROUND
    return None if state.setup.timed else LAST_ROUND


def is_won(state: State) -> bool:
    if sides := rescuers(state):
        return _rescued(state, sides) or not any(unit.active and unit.side in sides for unit in state.units)
    fighters = state.fighters()
    return not fighters or not state.enemies_of(fighters[0])


def outcome(state: State) -> Over:
    share = partial(share_left, state)
    if sides := rescuers(state):
        if _rescued(state, sides):
            return Over(sides, "pods-opened")
        return Over(max((camp for camp in camps(state.setup.sides) if camp != sides), key=share), "pods-lost")
    return ending(state.setup.sides, (unit.side for unit in state.fighters()), share)
