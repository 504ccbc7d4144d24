"""What lasts between the stops of a Bolly run."""

from collections.abc import Mapping
from enum import StrEnum

from attrs import evolve, field, frozen

from game.campaign.rules import PARTNERS_SIDE, PLAYERS_SIDE, Line, Member
from game.engine.scenario import Recruit
from game.engine.setup import MOST_HP
from game.rules.bolly.cards import HP, SPECIALS, WEAPONS

MOST_CREW = 3
# The houses that a run may lose.
HOUSES = 10
# What each upgrade is worth, in HP.
PLATES, TOOLS, TRAPS = 5, 2, 2


class Kind(StrEnum):
    REPAIR = "repair"
    CARD = "card"
    UPGRADE = "upgrade"
    MATE = "mate"
    PART = "part"
    IMPROVE = "improve"
    HOUSES = "houses"
    SCRAP = "scrap"


class Upgrade(StrEnum):
    PLATES = "plates"
    TOOLS = "tools"
    TRAPS = "traps"


def usual_hp(special: str) -> int:
    return HP + SPECIALS[special].hp


def cards_line(cards: Mapping[str, str]) -> Line:
    return Line("{card} and {card2}", {"card": cards["weapon"], "card2": cards["special"]})


@frozen
class Mecha:
    """`plating` is HP beyond what its cards give. Its newest part is last."""

    name: str
    weapon: str
    special: str
    plating: int = 0
    damage: int = 0
    parts: tuple[str, ...] = ()
    improved: tuple[str, ...] = ()

    @classmethod
    def built(cls, name: str, weapon: str, special: str, hp: int, *parts: str) -> "Mecha":
        return cls(name, weapon, special, hp - usual_hp(special), parts=parts)

    @property
    def full(self) -> int:
        return usual_hp(self.special) + self.plating

    @property
    def hp(self) -> int:
        return self.full - self.damage

    @property
    def cards(self) -> dict[str, str]:
        return {"weapon": self.weapon, "special": self.special}

    def recruit(self, side: int = PLAYERS_SIDE) -> Recruit:
        return Recruit(
            side, cards=self.cards, name=self.name, hp=self.full, parts=self.parts, improved=self.improved
        )

    def member(self, side: int = PLAYERS_SIDE) -> Member:
        return Member(self.name, self.hp, self.full, cards_line(self.cards), self.recruit(side))

    def with_hp(self, hp: int) -> "Mecha":
        return evolve(self, damage=self.full - max(1, min(self.full, hp)))

    def plated(self, points: int) -> "Mecha":
        return evolve(self, plating=self.plating + min(points, MOST_HP - self.full))

    def card_like(self, card: str) -> str:
        """The one that it would give up for this."""
        return self.weapon if card in WEAPONS else self.special

    def with_card(self, card: str) -> "Mecha":
        fitted = evolve(self, weapon=card) if card in WEAPONS else evolve(self, special=card)
        fitted = fitted.plated(max(0, 1 - fitted.full))
        return fitted.with_hp(fitted.hp)

    def without(self, part: str) -> "Mecha":
        parts, improved = (
            tuple(name for name in names if name != part) for names in (self.parts, self.improved)
        )
        return evolve(self, parts=parts, improved=improved)


@frozen
class Prize:
    """Anything that can be won, bought or found. A card, a part or an upgrade is named by `what`.

    `amount` is in HP for a repair or with a card, and otherwise in houses or scrap.
    """

    kind: Kind
    what: str = ""
    mecha: Mecha | None = None
    amount: int = 0
    price: int = 0
    improved: bool = False

    @property
    def word(self) -> str:
        return f"{self.kind} {self.what}".strip()


@frozen
class Moment:
    worth: int
    depth: int
    told: Line


@frozen
class Party:
    """The hero is first in the crew. `houses` are those that can yet be lost."""

    crew: tuple[Mecha, ...]
    upgrades: tuple[Upgrade, ...] = ()
    scrap: int = 0
    houses: int = HOUSES
    starter: str = ""
    partner: str = ""

    # Where it is: "shop", "camp", a rival or an event; and what is on offer there.
    place: str = ""
    prizes: tuple[Prize, ...] = ()
    # A prize that has been chosen and needs a mecha, and one with no room that has been chosen for it.
    holding: Prize | None = None
    holder: int | None = None
    # The die that an event is to roll, and what came of the choice.
    die: int = 0
    news: tuple[Line, ...] = ()

    # The medals that it set out with, and those won since.
    had: tuple[str, ...] = ()
    medals: tuple[str, ...] = ()
    # The parts, critters and rivals that the player has met, in any run.
    met: tuple[str, ...] = ()
    # Each rival that has been fought in this run, and the part that was taken from it.
    grudges: Mapping[str, str] = field(factory=dict)
    # How often each feat has been done in this run.
    totals: Mapping[str, int] = field(factory=dict)
    best: Moment | None = None

    @property
    def hero(self) -> Mecha:
        return self.crew[0]

    def side_of(self, index: int) -> int:
        return PARTNERS_SIDE if self.partner and index == 1 else PLAYERS_SIDE

    def with_mecha(self, index: int, mecha: Mecha) -> "Party":
        return evolve(self, crew=(*self.crew[:index], mecha, *self.crew[index + 1 :]))

    def mended(self, points: int = MOST_HP) -> "Party":
        return evolve(self, crew=tuple(mecha.with_hp(mecha.hp + points) for mecha in self.crew))

    def with_houses(self, more: int) -> "Party":
        return evolve(self, houses=max(0, min(HOUSES, self.houses + more)))

    def can_rebuild(self, most: int) -> int:
        return min(most, HOUSES - self.houses)

    def meeting(self, *names: str) -> "Party":
        return evolve(self, met=tuple(sorted({*self.met, *filter(None, names)})))

    def counting(self, **feats: int) -> "Party":
        more = {feat: self.totals.get(feat, 0) + count for feat, count in feats.items() if count}
        return evolve(self, totals={**self.totals, **more})
