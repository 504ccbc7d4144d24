"""The shop: choosing goods, making up an offer, and rolling for it."""

from attrs import evolve

from game.campaign.risus.party import MOST_COINS, Deal, Party, Spot
from game.campaign.risus.words import bout_told, item_does, item_name, percent
from game.campaign.rules import BACK, Camp, CampOffer, Line
from game.campaign.words import counted
from game.rules.risus.shop import Die, Purse, Shop, bargain, chance, purses, worth
from game.rules.risus.state import GearKind

MOST_ASKED = 30
_HOW = Line("You roll as many dice as your offer is worth. The seller rolls the worth of the goods.")
_DROPS = Line("The lower roll drops a die, until one side has none. If you lose, you keep your things.")


def _shop(party: Party) -> Shop:
    assert party.shop
    return party.shop


def offered(party: Party, deal: Deal) -> int:
    return sum(worth(party.gear[index].item) for index in deal.items) + deal.coins * (deal.ware is not None)


def price(party: Party, deal: Deal) -> int:
    return deal.coins if deal.ware is None else worth(_shop(party).wares[deal.ware].item)


def refused(party: Party, deal: Deal) -> int:
    shop = _shop(party)
    return shop.refused_for(deal.coins) if deal.ware is None else shop.wares[deal.ware].refused


def _purses(party: Party, deal: Deal, haggle: bool) -> tuple[Purse, Purse]:
    return purses(offered(party, deal), price(party, deal), party.haggling, _shop(party).haggling, haggle)


def odds(party: Party, deal: Deal) -> dict[str, float]:
    """For `offer` and `haggle`, the better first. Empty if the seller won't hear it."""
    if offered(party, deal) <= refused(party, deal):
        return {}
    chances = {word: chance(*_purses(party, deal, word == "haggle")) for word in ("offer", "haggle")}
    return dict(sorted(chances.items(), key=lambda pair: -pair[1]))


def opening(party: Party, ware: int) -> Deal:
    """Just over the worth, and over any offer that has failed, as far as the coins go."""
    other = _shop(party).wares[ware]
    return Deal(ware, min(party.coins, max(worth(other.item), other.refused) + 1))


def shelves(party: Party) -> Camp:
    shop, offers = _shop(party), []
    for index, ware in enumerate(shop.wares if shop.offers else ()):
        has = " You have one." * (ware.item.kind is GearKind.TOOLS and party.kits > 0)
        label = Line(f"{item_name(ware.item)}: worth {worth(ware.item)}")
        offers.append(
            CampOffer(f"ware {index}", label, Line(item_does(ware.item) + has), ware.item.kind.value)
        )
    if shop.offers and party.gear:
        offers.append(
            CampOffer("sell", Line("Sell something"), Line("Offer your things for coins."), "wealth")
        )
    offers.append(CampOffer(BACK, Line("Leave the shop"), Line("Go back to your base.")))
    left = f"You can make {counted(shop.offers, 'more offer')}."
    question = (
        f"You have {counted(party.coins, 'coin')}. {left}" if shop.offers else "That was your last offer."
    )
    return Camp(Line(question), tuple(offers), "The shop", (_HOW, _DROPS))


def _goods(party: Party, deal: Deal) -> str:
    return counted(deal.coins, "coin") if deal.ware is None else item_name(_shop(party).wares[deal.ware].item)


def _basket(party: Party, deal: Deal) -> str:
    coins = [counted(deal.coins, "coin")] if deal.coins and deal.ware is not None else []
    return " and ".join([*coins, *(item_name(party.gear[index].item) for index in deal.items)]) or "nothing"


def _roll_offer(party: Party, deal: Deal, word: str, odds: float) -> CampOffer:
    ours, theirs = _purses(party, deal, word == "haggle")
    dice = [f"{purse.dice}{f' with {purse.help} helping' * (purse.help > 0)}" for purse in (ours, theirs)]
    about = f"Your dice: {dice[0]}. The seller's: {dice[1]}." + " Helping dice add only sixes." * (
        theirs.help > 0
    )
    return CampOffer(word, Line(f"{word.capitalize()}: {percent(odds)} chance"), Line(about), "wealth")


def counter(party: Party, deal: Deal) -> Camp:
    selling, chances = deal.ware is None, odds(party, deal)
    offers = [_roll_offer(party, deal, word, odds) for word, odds in chances.items()]
    most, least = (min(MOST_ASKED, MOST_COINS - party.coins), 1) if selling else (party.coins, 0)
    more, fewer = (
        ("Ask for one more coin", "Ask for one coin less") if selling else ("Add a coin", "Take back a coin")
    )
    about = Line(
        "The more you ask, the less your chance." if selling else "You get no change, so offer with care."
    )
    offers += [CampOffer("more", Line(more), about, "wealth")] * (deal.coins < most)
    offers += [CampOffer("fewer", Line(fewer), about, "wealth")] * (deal.coins > least)
    for index, owned in enumerate(party.gear):
        label = f"{'Take back' if index in deal.items else 'Add'} your {item_name(owned.item)}"
        about = Line(f"It is worth {worth(owned.item)}. {item_does(owned.item)}")
        offers.append(CampOffer(f"item {index}", Line(label), about, owned.item.kind.value))
    offers.append(CampOffer(BACK, Line("Never mind"), Line("Look at the other goods.")))
    notes = [Line(f"Your offer is worth {offered(party, deal)}. The goods are worth {price(party, deal)}.")]
    if not chances:
        notes.append(Line(f"The seller wants an offer worth {refused(party, deal) + 1} or more."))
    if party.kits and party.kits == sum(party.gear[at].item.kind is GearKind.TOOLS for at in deal.items):
        notes.append(Line("Careful! With no flight kit, your pilot has half the dice."))
    question = Line(f"You offer {_basket(party, deal)} for {_goods(party, deal)}.")
    return Camp(question, tuple(offers), "Make an offer", (*notes, _DROPS))


def result(party: Party) -> Camp:
    won = party.bouts[-1].lead > 0
    question = "It's a deal!" if won else "No deal. You keep your things. Try a higher offer."
    about = Line("The seller ran out of dice." if won else "You ran out of dice.")
    offers = (CampOffer(BACK, Line("Back to the shop"), about, "wealth"),)
    return Camp(Line(question), offers, "The rolls", tuple(map(bout_told, party.bouts)))


def browse(party: Party, word: str) -> Party:
    deal = Deal(None, 1) if word == "sell" else opening(party, int(word.split()[1]))
    return evolve(party, spot=Spot.DEAL, deal=deal)


def adjust(party: Party, deal: Deal, word: str) -> Party:
    if word in ("more", "fewer"):
        return evolve(party, deal=evolve(deal, coins=deal.coins + (1 if word == "more" else -1)))
    items = set(deal.items) ^ {int(word.split()[1])}
    return evolve(party, deal=evolve(deal, items=tuple(sorted(items))))


def settle(party: Party, deal: Deal, haggle: bool, die: Die) -> tuple[Party, list[Line]]:
    won, bouts = bargain(*_purses(party, deal, haggle), die)
    shop, offer, wares = _shop(party), offered(party, deal), list(_shop(party).wares)
    told = [Line(f"You swapped {_basket(party, deal)} for {_goods(party, deal)}.")] * won
    if won:
        party = evolve(
            party, gear=tuple(owned for at, owned in enumerate(party.gear) if at not in deal.items)
        )
        party = evolve(party, coins=party.coins + (deal.coins if deal.ware is None else -deal.coins))
        party = party if deal.ware is None else party.given(wares.pop(deal.ware).item)
    elif deal.ware is None:
        shop = evolve(shop, refusals=(*shop.refusals, (deal.coins, offer)))
    else:
        wares[deal.ware] = evolve(wares[deal.ware], refused=offer)
    shop = evolve(shop, wares=tuple(wares), offers=shop.offers - 1)
    return evolve(party.at(Spot.RESULT), shop=shop, bouts=bouts), told
