"""What a battle earns, and what is put right before the next."""

from collections.abc import Sequence
from itertools import combinations, permutations
from math import ceil
from typing import NamedTuple

from attrs import evolve

from game.engine.data import Data
from game.engine.rulebook import Dice
from game.rules.risus.design import WORKSHOP, weapon_cost
from game.rules.risus.form import USUAL_HANDLING
from game.rules.risus.shop import Die
from game.rules.risus.state import MISSILE, GearKind, Item, Weapon

TOP_PILOTING, RESERVE_PILOTING = 6, 3
# On top of the pay: a stop's prize, and the coins for a harsh place.
PRIZE_COINS, PRIZE_POINTS, PLACE_COINS = 3, 3, 1
# To mend one die of armor, and to give an item all its dice back.
ARMOR_COINS, RECHARGE_COINS = 2, 1
# The points of new parts that one coin fits.
POINTS_A_COIN = 5


class Pay(NamedTuple):
    points: int
    coins: int


def pay(won: bool) -> Pay:
    return Pay(3 + 2 * won, 1 + won)


def _kept_weapon(old: Data, new: Data, rules: Sequence[str]) -> int:
    """The points of `new` that `old` has already. A weapon of another kind has none."""
    if ("ammo" in old, set(old.get("tags", ()))) != ("ammo" in new, set(new.get("tags", ()))):
        return 0
    shared = {key: min(old[key], new[key]) for key in ("dice", "ammo") if key in new}
    return weapon_cost(Data({**new, **shared}), rules)


def fitting_fee(old: Data, new: Data, rules: Sequence[str] = ()) -> int:
    """In coins, for all that `new` has and `old` has not. Taking parts off is free, and earns nothing."""
    ranks = {"armor": 0, "thrusters": 0, "shield": 0, "handling": USUAL_HANDLING}
    frame = {key: min(old.get(key, usual), new.get(key, usual)) for key, usual in ranks.items()}
    had = old.get("protection", {})
    protection = {place: min(rank, had.get(place, 0)) for place, rank in new.get("protection", {}).items()}
    kept = WORKSHOP.appraise(Data({**frame, "protection": protection}), rules).cost
    before, after = old.get("weapons", ()), new.get("weapons", ())
    kept += max(
        sum(_kept_weapon(one, other, rules) for one, other in zip(olds, news, strict=True))
        for olds in combinations(before, min(len(before), len(after)))
        for news in permutations(after, len(olds))
    )
    return ceil((WORKSHOP.appraise(new, rules).cost - kept) / POINTS_A_COIN)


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
