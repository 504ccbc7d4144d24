"""What lasts between the battles of a career."""

from collections.abc import Mapping
from enum import StrEnum

from attrs import evolve, frozen

from game.campaign.designs import shipped
from game.campaign.rules import Line
from game.campaign.thrash.traits import PILOT_POINTS, TERMS, Trait, price_of
from game.engine.data import Data
from game.engine.design import FAIR
from game.engine.setup import LONGEST_NAME
from game.rules.thrash.build.assemble import machine_of
from game.rules.thrash.build.options import KINDS
from game.rules.thrash.build.workshop import WORKSHOP
from game.rules.thrash.machine import Machine
from game.rules.thrash.rule_names import BOOK

RULES = (BOOK,)
# With so many contracts failed, nobody will hire the pilot again.
MOST_FAILED = 3


class Spot(StrEnum):
    """Where the player is between battles."""

    PICK = "pick"
    READY = "ready"
    ADD = "add"
    TRIM = "trim"
    ROAD = "road"
    BASE = "base"
    UPGRADES = "upgrades"
    GADGETS = "gadgets"
    SALVAGE = "salvage"


class Purse(StrEnum):
    XP = "xp"
    CASH = "cash"


@frozen
class Party:
    """`built` is the design as it left the workshop, and `design` has its upgrades."""

    built: Data
    design: Data
    traits: Mapping[Trait, int]
    # What the enemy is called.
    enemy: str
    # What the mecha is called. With none, it has its design's name.
    robot: str = ""
    spot: Spot = Spot.PICK
    paying: Purse = Purse.XP
    damage: int = 0
    xp: int = 0
    cash: int = 0
    debt: int = 0
    battles: int = 0
    failed: int = 0
    # Whether the pilot's one Build/Repair roll since the last battle has been made.
    rolled: bool = False
    # The weapons of foes that were hauled home, until the next contract.
    spares: tuple[Data, ...] = ()
    # The sea or space, if one of the next contracts is there.
    place_ahead: str = ""
    # What has just happened, for the menu to show.
    news: tuple[Line, ...] = ()
    # A career that began before there was `fair` goes on without it.
    fair: bool = False

    @property
    def added_rules(self) -> tuple[str, ...]:
        return (FAIR,) * self.fair

    @property
    def machine(self) -> Machine:
        return machine_of(self.design)

    @property
    def name(self) -> str:
        return self.robot or self.machine.name

    @property
    def health(self) -> int:
        return self.machine.health - self.damage

    @property
    def budget(self) -> int:
        """For the workshop, at the start."""
        return KINDS["mecha"].budget + PILOT_POINTS - price_of(self.traits)

    @property
    def spare_points(self) -> int:
        return self.budget - WORKSHOP.appraise(self.built, RULES).cost

    def level(self, trait: str) -> int:
        """Of one of the mecha's traits."""
        return int(self.design.get("traits", {}).get(trait, 0))

    def at(self, spot: Spot) -> "Party":
        return evolve(self, spot=spot, news=())

    def building(self, design: Data) -> "Party":
        return evolve(self, built=design, design=design)


def unsuited(design: Data) -> str | None:
    """Why a design can't have a career, however legal it is."""
    if design.get("kind", "mecha") != "mecha":
        return "A career needs a mecha. Set its kind to mecha."
    return "A career needs one mecha, not a team. Take off its parts." if design.get("parts") else None


def stock() -> dict[str, Data]:
    """What a career may start from, and what its foes are made from."""
    return shipped("thrash")


def fault(party: Party) -> str | None:
    if set(party.traits) != set(Trait) or not all(
        0 <= level < len(TERMS[trait].points) for trait, level in party.traits.items()
    ):
        return "the pilot has traits that can't be had"
    if why := unsuited(party.built) or unsuited(party.design):
        return why
    if not 0 <= party.damage < party.machine.health:
        return "the mecha has damage that it can't have"
    if min(party.xp, party.cash, party.debt, party.battles) < 0 or not 0 <= party.failed < MOST_FAILED:
        return "XP, cash, debt and the counts of battles must be 0 or more, with a contract left to fail"
    if not all(0 < len(name) <= LONGEST_NAME for name in (party.name, party.enemy)):
        return "a name can't be shown"
    return None
