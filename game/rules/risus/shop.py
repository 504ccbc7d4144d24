"""What gear is worth, what a shop has, and haggling for it."""

from collections.abc import Callable
from functools import cache
from itertools import combinations

from attrs import evolve, frozen

from game.engine.rulebook import Dice
from game.rules.risus.chances import beats
from game.rules.risus.moves import Purpose
from game.rules.risus.pools import Pool, Pools
from game.rules.risus.state import GearKind, Item, Part

# Rolls a die with this many sides.
Die = Callable[[int], int]

FIRST_COINS, HAGGLING, OFFERS, WARES = 3, 2, 5, 4
FLIGHT_KIT = Item(GearKind.TOOLS, 1, 1)
_GUARDED = (Part.ARMOR, Part.SHIELD, Part.PILOTING)
_PAIRS = tuple(combinations((GearKind.DEFENSIVE, GearKind.HEALING, GearKind.OFFENSIVE), 2))


def worth(item: Item) -> int:
    if item.kind is GearKind.TOOLS:
        return 2
    return item.dice + {GearKind.WEALTH: 0, GearKind.SPECIAL: 2}.get(item.kind, 1)


def random_item(die: Die) -> Item:
    kind, rank = list(GearKind)[die(6) - 1], die(3)
    item = Item(kind, rank, rank, acts_as=_PAIRS[die(3) - 1] if kind is GearKind.SPECIAL else ())
    if item.works_as(GearKind.DEFENSIVE):
        item = evolve(item, guards=_GUARDED[die(3) - 1])
    if kind in (GearKind.DEFENSIVE, GearKind.HEALING):
        return evolve(item, one_use=die(6) <= 2)
    return evolve(item, drone=kind is GearKind.OFFENSIVE and die(6) == 6)


def useful_item(die: Die) -> Item:
    """Never a gem, which could only be sold again."""
    while (item := random_item(die)).kind is GearKind.WEALTH:
        pass
    return item


@frozen
class Ware:
    """The seller hears only offers that are worth more than `refused`."""

    item: Item
    refused: int = 0


@frozen
class Shop:
    """`refusals` has the coins asked for and the worth offered, for each sale that has failed."""

    wares: tuple[Ware, ...]
    haggling: int
    offers: int = OFFERS
    refusals: tuple[tuple[int, int], ...] = ()

    def refused_for(self, coins: int) -> int:
        """An offer that failed for fewer coins won't do for more."""
        return max((offer for asked, offer in self.refusals if asked <= coins), default=0)


def open_shop(die: Die, with_kit: bool) -> Shop:
    """No two wares are of one kind."""
    items = [FLIGHT_KIT] * with_kit
    while len(items) < WARES + with_kit:
        if (item := useful_item(die)).kind not in (other.kind for other in items):
            items.append(item)
    return Shop(tuple(map(Ware, items)), die(3))


def too_low(offer: int, price: int) -> int:
    """The best offer that the seller won't hear once this one has failed.

    After a lost haggle that is more than the plain price, or haggling first would risk nothing.
    """
    return max(offer, price + 1)


@frozen
class Purse:
    """One side of a bargain: its dice, and the haggling dice that help them."""

    dice: int
    help: int = 0


def purses(offer: int, price: int, yours: int, sellers: int, haggle: bool) -> tuple[Purse, Purse]:
    """The buyer's and the seller's. `yours` and `sellers` are ranks in haggling."""
    if offer > price and not haggle:
        return Purse(offer), Purse(price)
    if not yours:
        return Purse(offer, 2), Purse(price, sellers + 2)
    return Purse(offer, yours if haggle else 0), Purse(price, sellers)


def _pools(dice: int, help: int) -> Pools:
    """They add up as a weapon and its gear do."""
    return Pool(Purpose.DAMAGE, dice), Pool(Purpose.BOOST, help, helps=True)


@frozen
class Throw:
    faces: Dice
    helping: Dice

    @property
    def total(self) -> int:
        own, helpers = _pools(len(self.faces), len(self.helping))
        return own.score(self.faces) + helpers.score(self.helping)


@frozen
class Bout:
    """One roll of both pools. The lower drops a die."""

    buyer: Throw
    seller: Throw

    @property
    def lead(self) -> int:
        return self.buyer.total - self.seller.total


def bargain(buyer: Purse, seller: Purse, die: Die) -> tuple[bool, tuple[Bout, ...]]:
    """Whether the buyer won, and every roll."""

    def throw(dice: int, help: int) -> Throw:
        return Throw(tuple(die(6) for _ in range(dice)), tuple(die(6) for _ in range(help)))

    ours, theirs, bouts = buyer.dice, seller.dice, []
    while ours and theirs:
        bouts.append(bout := Bout(throw(ours, buyer.help), throw(theirs, seller.help)))
        ours, theirs = ours - (bout.lead < 0), theirs - (bout.lead > 0)
    return ours > 0, tuple(bouts)


@cache
def chance(buyer: Purse, seller: Purse) -> float:
    """That the buyer wins the bargain. A tied roll changes nothing, so it is left out."""
    # For the buyer's dice so far, against each number of the seller's.
    row = [0.0] * (seller.dice + 1)
    for ours in range(1, buyer.dice + 1):
        row[0] = 1.0
        for theirs in range(1, seller.dice + 1):
            mine, other = _pools(ours, buyer.help), _pools(theirs, seller.help)
            wins, loses = beats(mine, other), beats(other, mine)
            row[theirs] = (wins * row[theirs - 1] + loses * row[theirs]) / (wins + loses)
    return row[-1]
