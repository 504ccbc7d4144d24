"""Upgrades, at the source's two tables: one in XP and one in cash."""

from functools import lru_cache
from sys import maxsize
from typing import NamedTuple

from attrs import evolve

from game.campaign.thrash.changes import Change, Row, body_changes, gadget_changes
from game.campaign.thrash.party import RULES, Party, Purse
from game.engine.data import Data
from game.rules.thrash.build.bill import weapon_cost
from game.rules.thrash.build.limits import stat_total_faults
from game.rules.thrash.build.spec import Spec
from game.rules.thrash.build.workshop import WORKSHOP

# For each of a change's `amount`. What the pilot learns can't be bought with cash.
PRICES = {
    Purse.XP: {
        Row.STAT: 3, Row.ADVANTAGE: 3, Row.WEAPON: 1, Row.HEALTH_OR_EP: 1, Row.HARDPOINTS: 1, Row.PILOT: 3,
    },
    Purse.CASH: {
        Row.STAT: 1000, Row.ADVANTAGE: 3000, Row.WEAPON: 1000, Row.HEALTH_OR_EP: 1000, Row.HARDPOINTS: 1000,
    },
}  # fmt: skip


class Upgrade(NamedTuple):
    change: Change
    price: int


def price_of(change: Change, purse: Purse) -> int:
    """A weapon costs all the points of the weapon that it becomes. A level of 0 is priced as 1."""
    amount = change.amount
    if change.row is Row.WEAPON:
        spec = Spec(change.design, rules=RULES)
        amount = weapon_cost(spec, spec.weapons[amount])
    return PRICES[purse][change.row] * max(1, amount)


def problems(design: Data) -> list[str]:
    """The limits on points and on the stats' total are only for building a mecha."""
    excused = set(stat_total_faults(Spec(design, rules=RULES)))
    return [
        problem for problem in WORKSHOP.appraise(design, RULES, maxsize).problems if problem not in excused
    ]


@lru_cache(maxsize=32)
def on_sale(design: Data, purse: Purse, gadgets: bool = False) -> tuple[Upgrade, ...]:
    changes = gadget_changes(design) if gadgets else body_changes(design)
    return tuple(
        Upgrade(change, price_of(change, purse))
        for change in changes
        if change.row in PRICES[purse] and not problems(change.design)
    )


def funds(party: Party, purse: Purse) -> int:
    return party.xp if purse is Purse.XP else party.cash


def bought(party: Party, upgrade: Upgrade) -> Party:
    party = evolve(party, design=upgrade.change.design)
    if party.paying is Purse.XP:
        return evolve(party, xp=party.xp - upgrade.price)
    return evolve(party, cash=party.cash - upgrade.price)
