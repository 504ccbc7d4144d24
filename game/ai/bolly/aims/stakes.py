"""What an aim makes a unit worth, and what it rules out."""

from game.engine.aim import AimKind
from game.engine.verdict import counts_on_flag
from game.rules.bolly.state import State, Step, Unit

# In HP: what settling the battle this round is worth.
WIN = 40.0
# How many times its own worth a unit counts for.
NAMED, ON_A_FLAG, ESCORT = 2.5, 2.0, 0.6


def is_named(state: State, unit: Unit) -> bool:
    """Whether it is the guarded friend or the boss, whose loss loses the battle."""
    aim = state.setup.aim
    return aim is not None and aim.unit == unit.letter and aim.kind in (AimKind.GUARD, AimKind.BOSS)


def scores_on_flag(state: State, unit: Unit) -> bool:
    return counts_on_flag(state.setup, unit.letter, unit.side, unit.on_foot)


def aim_stake(state: State, unit: Unit) -> float:
    aim = state.setup.aim
    if aim is None:
        return 1.0
    if is_named(state, unit) and any(
        other.side == unit.side and other.letter != unit.letter for other in state.active()
    ):
        return NAMED
    if aim.kind is AimKind.GUARD and unit.side == aim.side and not is_named(state, unit):
        return ESCORT
    settled = state.step not in (Step.PICK, Step.MOVE)
    return ON_A_FLAG if settled and unit.at in aim.hexes and scores_on_flag(state, unit) else 1.0
