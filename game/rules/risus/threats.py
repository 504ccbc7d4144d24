"""Who can still do damage, and whether that leaves anything to fight for."""

from game.rules.risus.harm import does_damage, shoots_alone
from game.rules.risus.state import GearKind, State, Unit


def can_hurt(state: State, unit: Unit) -> bool:
    """Now or later, and without an enemy being so kind as to come within reach."""
    mends = any(item.works_as(GearKind.HEALING) for item in unit.gear)
    reaches = (
        unit.thrusters
        or (mends and unit.full.thrusters)
        or "walk-in" in state.rules
        or unit.closing
        or state.locked_with(unit.letter)
        or any(foe.closing == unit.letter for foe in state.active())
    )
    usable = (weapon for weapon in unit.weapons if (weapon.loaded if weapon.ranged else reaches))
    return any(map(does_damage, usable)) or any(shoots_alone(state.rules, item) for item in unit.gear)


def can_change_the_count(state: State, unit: Unit) -> bool:
    mends = unit.armor < unit.full.armor and any(item.works_as(GearKind.HEALING) for item in unit.gear)
    return mends or can_hurt(state, unit)
