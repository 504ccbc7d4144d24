"""What lasts between Bolly's battles."""

from enum import StrEnum

from attrs import evolve, frozen

from game.campaign.rules import Line, Member
from game.engine.scenario import Recruit
from game.engine.setup import LONGEST_NAME, MOST_HP
from game.rules.bolly.cards import HP, SPECIALS, WEAPONS

MOST_CREW = 3
# What each upgrade is worth, in HP.
PLATES, TOOLS, TRAPS = 5, 2, 2
# The HP that a salvaged card adds to its mecha, for good.
PARTS = 4


class Kind(StrEnum):
    REPAIR = "repair"
    CARD = "card"
    UPGRADE = "upgrade"
    MATE = "mate"


class Upgrade(StrEnum):
    PLATES = "plates"
    TOOLS = "tools"
    TRAPS = "traps"


def usual_hp(special: str) -> int:
    return HP + SPECIALS[special].hp


def member(side: int, name: str, hp: int, full: int, weapon: str, special: str) -> Member:
    about = Line("{card} and {card2}", {"card": weapon, "card2": special})
    return Member(name, hp, full, about, Recruit(side, cards={"weapon": weapon, "special": special}))


@frozen
class Mecha:
    """`plating` is HP beyond what its cards give."""

    name: str
    weapon: str
    special: str
    plating: int = 0
    damage: int = 0

    @property
    def full(self) -> int:
        return usual_hp(self.special) + self.plating

    @property
    def hp(self) -> int:
        return self.full - self.damage

    @property
    def cards(self) -> dict[str, str]:
        return {"weapon": self.weapon, "special": self.special}

    def with_hp(self, hp: int) -> "Mecha":
        return evolve(self, damage=self.full - max(1, min(self.full, hp)))

    def card_like(self, card: str) -> str:
        """The one that it would give up for this."""
        return self.weapon if card in WEAPONS else self.special

    def with_card(self, card: str) -> "Mecha":
        fitted = evolve(self, weapon=card) if card in WEAPONS else evolve(self, special=card)
        return fitted.with_hp(fitted.hp)


@frozen
class Prize:
    """A card or an upgrade is named by `what`. A team-mate is `mecha`."""

    kind: Kind
    what: str = ""
    mecha: Mecha | None = None


@frozen
class Party:
    """The pilot's own mecha is first. `prizes` are on offer, and `spare` is a card yet to be fitted."""

    crew: tuple[Mecha, ...]
    upgrades: tuple[Upgrade, ...] = ()
    prizes: tuple[Prize, ...] = ()
    spare: str = ""

    def with_mecha(self, index: int, mecha: Mecha) -> "Party":
        return evolve(self, crew=(*self.crew[:index], mecha, *self.crew[index + 1 :]))

    def mended(self, points: int = MOST_HP) -> "Party":
        return evolve(self, crew=tuple(mecha.with_hp(mecha.hp + points) for mecha in self.crew))


def fault(party: Party) -> str | None:
    if not party.crew:
        return "the crew has no mecha"
    for mecha in (*party.crew, *(prize.mecha for prize in party.prizes if prize.mecha)):
        if mecha.weapon not in WEAPONS or mecha.special not in SPECIALS:
            return "a mecha has a card that is not in the game"
        if not 1 <= mecha.hp <= mecha.full <= MOST_HP:
            return "a mecha has HP that it can't have"
        if not (mecha.name.isprintable() and 0 < len(mecha.name) <= LONGEST_NAME):
            return "a mecha has a name that can't be shown"
    cards = (*WEAPONS, *SPECIALS)
    named = {Kind.CARD: cards, Kind.UPGRADE: tuple(Upgrade)}
    for prize in party.prizes:
        if prize.what not in named.get(prize.kind, ("",)) or (prize.kind is Kind.MATE) != bool(prize.mecha):
            return "a prize is not in the game"
    return None if party.spare in ("", *cards) else "the spare card is not in the game"
