"""What a battle earns, and what is put right before the next."""

from typing import NamedTuple

from attrs import evolve

from game.engine.rulebook import Dice
from game.rules.risus.shop import Die
from game.rules.risus.state import MISSILE, GearKind, Item, Weapon

TOP_PILOTING, RESERVE_PILOTING = 6, 3


class Pay(NamedTuple):
    points: int
    coins: int


def pay(won: bool) -> Pay:
    return Pay(3 + 2 * won, 2 + 2 * won)


def trained(piloting: int, die: Die) -> tuple[int, Dice]:
    """The new rank, and the roll. A pilot at the top has no need to roll."""
    if piloting >= TOP_PILOTING:
        return piloting, ()
    faces = tuple(die(6) for _ in range(piloting))
    return piloting + all(face % 2 == 0 for face in faces), faces


def salvage(weapon: Weapon, full: Weapon, die: Die) -> int:
    """The shots that a winner finds for it, when there is no resupply."""
    if weapon.ammo is None or full.ammo is None or weapon.ammo >= full.ammo:
        return 0
    return min(full.ammo - weapon.ammo, int(die(6) == 6) if MISSILE in weapon.tags else die(3))


def recharged(item: Item) -> Item:
    return item if item.one_use else evolve(item, dice=item.rank)


def brought_home(item: Item, die: Die) -> Item | None:
    """An item as a battle left it. None if it is gone for good."""
    item = evolve(item, in_use=False)
    if item.kind is GearKind.AMMUNITION and not item.dice:
        return evolve(item, dice=item.rank) if die(6) == 6 else None
    return None if item.one_use and not item.dice else item
