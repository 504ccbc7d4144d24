"""Judging a battle's aim as each round ends, from what any rulebook says of its units."""

from collections.abc import Sequence

from game.engine.aim import AimKind
from game.engine.rulebook import Over, UnitSummary
from game.engine.setup import Setup
from game.hexes.coords import number_of

AIM_MET, OUT_OF_TIME, FRIEND_LOST = "aim-met", "out-of-time", "friend-lost"
HOUSES_LOST, HERO_LOST = "houses-lost", "hero-lost"

Units = Sequence[UnitSummary]


def counts_on_flag(setup: Setup, letter: str, side: int, on_foot: bool) -> bool:
    """Whether it would matter to the aim that this unit stood on one of its hexes."""
    aim = setup.aim
    if aim is None or not aim.flagged:
        return False
    if aim.kind is AimKind.HOLD:
        return not on_foot
    if setup.enemies(side, aim.side):
        return False
    if aim.kind is AimKind.CROSS or on_foot:
        return aim.kind is AimKind.CROSS
    placed = setup.units[number_of(letter) - 1]
    return placed.pilot_at is not None or setup.enemies(placed.side, side)


def on_flags(setup: Setup, units: Units) -> tuple[int, int]:
    """How many units count there for the aim's side, and how many against it."""
    aim = setup.aim
    assert aim
    against = [
        setup.enemies(unit.side, aim.side)
        for unit in units
        if unit.active
        and unit.at in aim.hexes
        and counts_on_flag(setup, unit.letter, unit.side, unit.on_foot)
    ]
    return against.count(False), against.count(True)


def verdict(setup: Setup, units: Units, round: int) -> Over | None:
    """`round` has just ended, with both sides still in the battle."""
    aim = setup.aim
    if aim is None or aim.kind is AimKind.DUEL:
        return None
    won = Over(tuple(sorted((aim.side, *setup.allies(aim.side)))), AIM_MET)
    foes = tuple(side for side in range(1, len(setup.sides) + 1) if side not in won.winners)
    # A unit that has come apart lives on in its parts.
    named = (unit for unit in units if aim.unit and aim.unit in (unit.letter, unit.part_of))
    works_for = next((unit.side for unit in named if unit.active), None)
    if aim.kind is AimKind.BOSS:
        return None if works_for in foes else won
    if aim.kind is AimKind.GUARD and works_for not in won.winners:
        return Over(foes, FRIEND_LOST)
    if aim.kind is AimKind.NESTS and not any(
        unit.nest and unit.active and unit.side in foes for unit in units
    ):
        return won
    ours, theirs = on_flags(setup, units)
    if aim.kind in (AimKind.CROSS, AimKind.STEAL) and ours:
        return won
    if round < aim.rounds:
        return None
    return (
        won
        if aim.kind in (AimKind.AMBUSH, AimKind.GUARD, AimKind.HOUSES) or ours > theirs
        else Over(foes, OUT_OF_TIME)
    )
