"""What a base charges for: armor, and the dice of gear."""

from collections.abc import Iterator

from attrs import evolve

from game.campaign.risus.party import Party
from game.campaign.risus.words import item_kind
from game.campaign.rules import CampOffer, Line
from game.campaign.words import counted
from game.engine.data import Data
from game.rules.risus.advancement import ARMOR_COINS, RECHARGE_COINS, recharged

REPAIR, RECHARGE = "repair", "recharge"


def _priced(party: Party, offer: CampOffer, coins: int) -> CampOffer:
    short = coins - party.coins
    barred = Line(f"You need {counted(short, 'more coin')}.") if short > 0 else None
    return offer._replace(barred=barred, aside=counted(coins, "coin"))


def offers(party: Party) -> Iterator[CampOffer]:
    for index, mecha in enumerate(party.crew):
        if mecha.armor < mecha.design["armor"]:
            label = Line("Repair {name}", {"name": mecha.name})
            about = Line(f"Armor {mecha.armor} → {mecha.armor + 1}. Damage stays until you pay to repair it.")
            yield _priced(party, CampOffer(f"{REPAIR} {index}", label, about, "heart"), ARMOR_COINS)
    for index, owned in enumerate(party.gear):
        if (item := owned.item) != recharged(item):
            label, about = Line(f"Refill {item_kind(item)}"), Line(f"Its dice: {item.dice} → {item.rank}.")
            yield _priced(
                party, CampOffer(f"{RECHARGE} {index}", label, about, item.kind.value), RECHARGE_COINS
            )


def take(party: Party, word: str) -> Party:
    job, at = word.split()[0], int(word.split()[1])
    crew, gear = list(party.crew), list(party.gear)
    if job == REPAIR:
        crew[at] = evolve(crew[at], lost=Data({**crew[at].lost, "armor": crew[at].lost["armor"] - 1}))
        return evolve(party, crew=tuple(crew), coins=party.coins - ARMOR_COINS)
    gear[at] = evolve(gear[at], item=recharged(gear[at].item))
    return evolve(party, gear=tuple(gear), coins=party.coins - RECHARGE_COINS)
