"""What lasts between Risus's battles."""

from enum import StrEnum
from functools import lru_cache

from attrs import evolve, field, frozen

from game.campaign import building
from game.campaign.rules import PLAYERS_SIDE, Line, Member
from game.engine.data import Data
from game.engine.rng import Rng
from game.engine.scenario import Recruit
from game.engine.setup import LONGEST_NAME
from game.rules.risus.advancement import RESERVE_PILOTING, TOP_PILOTING, recharged
from game.rules.risus.design import MOST_GEAR, MOST_GEAR_RANK, WORKSHOP
from game.rules.risus.shop import HAGGLING, OFFERS, Bout, Die, Shop
from game.rules.risus.state import GearKind, Item

MOST_CREW = 2
# Each lost battle takes one, and the run ends with the last.
LIVES = 3
# Far beyond any run. It keeps a file that was edited from asking for endless dice.
MOST_COINS = 200


def die_of(rng: Rng) -> Die:
    return lambda sides: 1 + rng.below(sides)


@lru_cache(maxsize=32)
def _cost(design: Data, rules: tuple[str, ...]) -> int:
    return WORKSHOP.appraise(design, rules).cost


@frozen
class Mecha:
    name: str
    design: Data
    piloting: int
    # Damage and spent ammo, as a scenario gives them.
    lost: Data = field(factory=Data)

    @property
    def armor(self) -> int:
        return int(self.design["armor"] - self.lost.get("armor", 0))


@frozen
class Owned:
    """An item that is `packed` goes into battle."""

    item: Item
    packed: bool = False

    @property
    def packable(self) -> bool:
        return self.item.kind not in (GearKind.WEALTH, GearKind.TOOLS)


class Spot(StrEnum):
    """Where the player is between battles."""

    ROAD = "road"
    PICK = building.PICK
    READY = "ready"
    BASE = "base"
    ADD = building.ADD
    TRIM = building.TRIM
    # Only a stored run can be here. It is shown as ADD.
    SWAP = "swap"
    PACK = "pack"
    SHOP = "shop"
    DEAL = "deal"
    RESULT = "result"


@frozen
class Deal:
    """An offer for one of the shop's wares or, with none, for `coins`. `items` are places in the gear."""

    ware: int | None
    coins: int
    items: tuple[int, ...] = ()


@frozen
class Party:
    """The pilot's own mecha is first. There is no `shop` before a battle with no resupply."""

    crew: tuple[Mecha, ...]
    budget: int
    coins: int
    gear: tuple[Owned, ...]
    # A reserve pilot flies the next battle.
    reserve: bool = False
    spot: Spot = Spot.ROAD
    shop: Shop | None = None
    deal: Deal | None = None
    bouts: tuple[Bout, ...] = ()
    # What the last battle brought, for the base to show.
    news: tuple[Line, ...] = ()
    # Those that its designs are judged by.
    rules: tuple[str, ...] = ()
    lives: int = LIVES
    # Until the first battle, building is free.
    setting_out: bool = False
    # Its design as it came to this base, once that has been changed.
    before_refit: Data | None = None
    # The next battles in brief, and the harsh places of the next two.
    scouted: tuple[Line, ...] = ()
    places_ahead: tuple[str, ...] = ()

    @property
    def design(self) -> Data:
        return self.crew[0].design

    @property
    def spare_points(self) -> int:
        return self.budget - _cost(self.design, self.rules)

    @property
    def kits(self) -> int:
        return sum(owned.item.kind is GearKind.TOOLS for owned in self.gear)

    @property
    def packed(self) -> tuple[Item, ...]:
        return tuple(owned.item for owned in self.gear if owned.packed)

    @property
    def at_home(self) -> tuple[Item, ...]:
        """What could be packed, but is not."""
        return tuple(owned.item for owned in self.gear if owned.packable and not owned.packed)

    @property
    def haggling(self) -> int:
        return 0 if self.reserve else HAGGLING

    def piloting(self, index: int) -> int:
        return RESERVE_PILOTING if self.reserve and not index else self.crew[index].piloting

    def at(self, spot: Spot) -> "Party":
        return evolve(self, spot=spot, deal=None, bouts=())

    def with_own(self, mecha: Mecha) -> "Party":
        return evolve(self, crew=(mecha, *self.crew[1:]))

    def given(self, item: Item) -> "Party":
        """It is packed if there is room."""
        owned = Owned(item, Owned(item).packable and len(self.packed) < MOST_GEAR)
        return evolve(self, gear=(*self.gear, owned))

    def reloaded(self) -> "Party":
        """With what a base puts right for nothing: all but armor and gear. A wreck gets 1 armor."""
        crew = (
            evolve(mecha, lost=Data({"armor": mecha.design["armor"] - max(1, mecha.armor)}))
            for mecha in self.crew
        )
        return evolve(self, crew=tuple(crew))

    def resupplied(self) -> "Party":
        crew = tuple(evolve(mecha, lost=Data()) for mecha in self.crew)
        return evolve(
            self, crew=crew, gear=tuple(evolve(owned, item=recharged(owned.item)) for owned in self.gear)
        )


def members(party: Party) -> tuple[Member, ...]:
    def about(index: int, mecha: Mecha) -> Line:
        pilot = "reserve pilot" if party.reserve and not index else "pilot"
        text = (
            f"{{design}}, {pilot} {party.piloting(index)}" if mecha.armor else "It sits out the next battle"
        )
        return Line(text, {"design": mecha.design["name"]})

    return tuple(
        Member(
            mecha.name,
            mecha.armor,
            mecha.design["armor"],
            about(at, mecha),
            Recruit(PLAYERS_SIDE, design=mecha.design),
        )
        for at, mecha in enumerate(party.crew)
    )


def fault(party: Party) -> str | None:
    if not 1 <= len(party.crew) <= MOST_CREW or not any(other.armor > 0 for other in party.crew):
        return "the crew has too many mecha, or none that can fight"
    for mecha in party.crew:
        if problems := WORKSHOP.appraise(mecha.design, party.rules, party.budget).problems:
            return f"a design is not legal. {problems[0]}"
        if not (1 <= mecha.piloting <= TOP_PILOTING and 0 <= mecha.armor <= mecha.design["armor"]):
            return "a mecha has a pilot or armor that it can't have"
        if not 0 < len(mecha.name) <= LONGEST_NAME:
            return "a mecha has a name that can't be shown"
    if not 0 <= party.lives <= LIVES:
        return f"lives must be from 0 to {LIVES}"
    if party.before_refit and not WORKSHOP.appraise(party.before_refit, party.rules, party.budget).legal:
        return "the design before the refit is not legal"
    shop, deal = party.shop, party.deal
    items = [owned.item for owned in party.gear] + [ware.item for ware in (shop.wares if shop else ())]
    if (
        not all(0 <= item.dice <= item.rank <= MOST_GEAR_RANK for item in items)
        or len(party.packed) > MOST_GEAR
    ):
        return "the gear has ranks that it can't have, or too much of it is packed"
    if not all(0 <= coins <= MOST_COINS for coins in (party.coins, deal.coins if deal else 0)):
        return f"coins must be from 0 to {MOST_COINS}"
    if shop and not (1 <= shop.haggling <= 3 and 0 <= shop.offers <= OFFERS):
        return "the shop has numbers that it can't have"
    return None
