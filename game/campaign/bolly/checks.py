"""What may be wrong with a party that was read from a file."""

from collections.abc import Iterator

from game.campaign.bolly.events import EVENTS
from game.campaign.bolly.medals import AWARDS
from game.campaign.bolly.party import HOUSES, Kind, Mecha, Party, Prize, Upgrade
from game.campaign.rivals import RIVALS
from game.campaign.route import StopKind
from game.engine.rulebook import FACES
from game.engine.setup import LONGEST_NAME, MOST_HP, MOST_PARTS
from game.rules.bolly.cards import SPECIALS, WEAPONS
from game.rules.bolly.wild.parts import PARTS

_NAMED = {Kind.CARD: (*WEAPONS, *SPECIALS), Kind.UPGRADE: tuple(Upgrade), Kind.PART: tuple(PARTS)}


def _mecha_faults(mecha: Mecha) -> Iterator[str]:
    if mecha.weapon not in WEAPONS or mecha.special not in SPECIALS:
        yield "a mecha has a card that is not in the game"
    if not 1 <= mecha.hp <= mecha.full <= MOST_HP:
        yield "a mecha has HP that it can't have"
    if not (mecha.name.isprintable() and 0 < len(mecha.name) <= LONGEST_NAME):
        yield "a mecha has a name that can't be shown"
    parts = set(mecha.parts)
    if not set(mecha.improved) <= parts <= set(PARTS) or not len(parts) == len(mecha.parts) <= MOST_PARTS:
        yield "a mecha has parts that it can't have"


def _prize_faults(prize: Prize) -> Iterator[str]:
    named = prize.what in _NAMED.get(prize.kind, ("",))
    if not named or (prize.kind is Kind.MATE) != bool(prize.mecha) or min(prize.amount, prize.price) < 0:
        yield "a prize is not in the game"
    yield from _mecha_faults(prize.mecha) if prize.mecha else ()


def _faults(party: Party) -> Iterator[str]:
    if not party.crew:
        yield "the crew has no mecha"
    for mecha in party.crew:
        yield from _mecha_faults(mecha)
    for prize in filter(None, (*party.prizes, party.holding)):
        yield from _prize_faults(prize)
    right = {
        "scrap": party.scrap >= 0,
        "houses": 1 <= party.houses <= HOUSES,
        "place": party.place in ("", StopKind.SHOP, StopKind.CAMP, *EVENTS, *RIVALS),
        "holder": party.holder in (None, *range(len(party.crew))),
        "die": party.die in (0, *FACES),
        "medals": set(party.medals) <= set(AWARDS),
        "grudges": all(word in RIVALS and part in PARTS for word, part in party.grudges.items()),
        "partner": len(party.partner) <= LONGEST_NAME,
    }
    yield from (f'its "{key}" is not one that a run can have' for key, fits in right.items() if not fits)


def fault(party: Party) -> str | None:
    return next(_faults(party), None)
