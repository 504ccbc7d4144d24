"""The shop: choosing goods, making up an offer, and rolling for it."""

from attrs import evolve

from game.campaign.risus.party import MOST_COINS, Deal, Party, Spot
from game.campaign.risus.words import bout_told, item_does, item_name, percent
from game.campaign.rules import BACK, Camp, CampOffer, Line
from game.campaign.words import counted
from game.rules.risus.design import MOST_GEAR
from game.rules.risus.shop import Die, Purse, Shop, bargain, chance, purses, too_low, worth
from game.rules.risus.state import GearKind

OFFER, HAGGLE = "offer", "haggle"
# By how much an offer may be over the goods' worth. One that is not over it is haggled for.
_MARGINS = (1, 0, -1, 2)
_SELLERS = ("soft", "fair", "tough")
_HOW = Line("Each side rolls a die for each coin of worth. The lower roll drops a die, until one has none.")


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


def _haggles(party: Party, deal: Deal) -> bool:
    """The seller would haggle over such an offer anyway, so there is no reason not to."""
    return offered(party, deal) <= price(party, deal)


def _purses(party: Party, deal: Deal) -> tuple[Purse, Purse]:
    ranks = party.haggling, _shop(party).haggling
    return purses(offered(party, deal), price(party, deal), *ranks, _haggles(party, deal))


def odds(party: Party, deal: Deal) -> float:
    return chance(*_purses(party, deal))


def terms(party: Party, deal: Deal) -> dict[str, Deal]:
    """The sums that the seller would hear with these items, by their words. Some may be too dear."""
    items = offered(party, evolve(deal, coins=0))
    if deal.ware is None:
        sums = [items - margin for margin in _MARGINS if 0 < items - margin <= MOST_COINS - party.coins]
    else:
        wanted = [*(price(party, deal) + margin for margin in _MARGINS), refused(party, deal) + 1]
        sums = [max(0, total - items) for total in wanted if total >= price(party, deal) + min(_MARGINS)]
    deals = (evolve(deal, coins=coins) for coins in sums)
    return {
        f"{HAGGLE if _haggles(party, each) else OFFER} {each.coins}": each
        for each in deals
        if offered(party, each) > refused(party, each)
    }


def short_by(party: Party, deal: Deal) -> int:
    return 0 if deal.ware is None else max(0, deal.coins - party.coins)


def shelves(party: Party) -> Camp:
    shop, offers = _shop(party), []
    for index, ware in enumerate(shop.wares if shop.offers else ()):
        has = " You have one." * (ware.item.kind is GearKind.TOOLS and party.kits > 0)
        label, about = Line(item_name(ware.item)), Line(item_does(ware.item, party.rules) + has)
        asked = counted(max(worth(ware.item) + 1, ware.refused + 1), "coin")
        offers.append(CampOffer(f"ware {index}", label, about, ware.item.kind.value, aside=asked))
    if shop.offers and party.gear:
        offers.append(
            CampOffer("sell", Line("Sell something"), Line("Offer your things for coins."), "wealth")
        )
    offers.append(CampOffer(BACK, Line("Leave the shop"), Line("Go back to your base.")))
    left = f"You can make {counted(shop.offers, 'more offer')}."
    question = (
        f"You have {counted(party.coins, 'coin')}. {left}" if shop.offers else "That was your last offer."
    )
    seller = Line(
        f"You can haggle for less, or swap your gear. This seller is {_SELLERS[shop.haggling - 1]}."
    )
    return Camp(Line(question), tuple(offers), "The shop", (seller, *party.scouted))


def _goods(party: Party, deal: Deal) -> str:
    return counted(deal.coins, "coin") if deal.ware is None else item_name(_shop(party).wares[deal.ware].item)


def _basket(party: Party, deal: Deal) -> str:
    coins = [counted(deal.coins, "coin")] if deal.coins and deal.ware is not None else []
    return " and ".join([*coins, *(item_name(party.gear[index].item) for index in deal.items)]) or "nothing"


def _after_losing(party: Party, deal: Deal) -> str:
    if _shop(party).offers == 1:
        return "that was your last offer"
    offer, goods = offered(party, deal), price(party, deal)
    rise = too_low(offer, goods) + 1 - offer
    if deal.ware is None:
        left = deal.coins - rise
        return f"you can ask only {counted(left, 'coin')}" if left > 0 else "the seller won't buy that"
    more = deal.coins + rise
    return f"the price goes up to {counted(more, 'coin')}" + ", more than you have" * (more > party.coins)


def _roll_offer(party: Party, word: str, deal: Deal) -> CampOffer:
    verb = "Haggle for" if _haggles(party, deal) else "Ask for" if deal.ware is None else "Offer"
    wins, short = odds(party, deal), short_by(party, deal)
    about = (
        f"{percent(wins).capitalize()}: you get {_goods(party, deal)} for {_basket(party, deal)}.\n"
        f"{percent(1 - wins).capitalize()}: no deal, and {_after_losing(party, deal)}."
    )
    barred = Line(f"You need {counted(short, 'more coin')}.") if short else None
    label = Line(f"{verb} {counted(deal.coins, 'coin')}")
    return CampOffer(word, label, Line(about), "wealth", barred=barred, aside=percent(wins))


def counter(party: Party, deal: Deal) -> Camp:
    selling = deal.ware is None
    sums = terms(party, deal)
    surest_first = sorted(sums, key=lambda word: -odds(party, sums[word]))
    offers = [_roll_offer(party, word, sums[word]) for word in surest_first]
    for index, owned in enumerate(party.gear):
        verb = "Keep" if index in deal.items else "Sell" if selling else "Swap"
        label = Line(f"{verb} your {item_name(owned.item)}")
        about = Line(
            f"It is worth {counted(worth(owned.item), 'coin')}. {item_does(owned.item, party.rules)}"
        )
        offers.append(CampOffer(f"item {index}", label, about, owned.item.kind.value))
    offers.append(CampOffer(BACK, Line("Never mind"), Line("Look at the other goods.")))
    notes = [_HOW]
    if party.kits and party.kits == sum(party.gear[at].item.kind is GearKind.TOOLS for at in deal.items):
        notes.append(Line("Careful! With no flight kit, your pilot has half the dice."))
    basket = _basket(party, evolve(deal, coins=0))
    if selling:
        question = f"What will you ask for {basket}?" if deal.items else "What will you sell?"
    else:
        value = counted(price(party, deal), "coin")
        question = f"{_goods(party, deal)} is worth {value}. You have {party.coins}"
        question += f", and put in {basket}." if deal.items else "."
    camp = Camp(Line(question), tuple(offers), "Make an offer", tuple(notes))
    # Enter never gives away a thing that was not chosen.
    rolls = [word for word, each in sums.items() if not short_by(party, each)]
    return camp._replace(suggested=[*rolls, BACK][0])


def result(party: Party) -> Camp:
    won = party.bouts[-1].lead > 0
    question = "It's a deal!" if won else "No deal. You keep your things, but the seller wants more now."
    if won and party.at_home:
        question += f" You can pack only {MOST_GEAR} things. Choose them under Gear, at your base."
    about = Line("The seller ran out of dice." if won else "You ran out of dice.")
    offers = (CampOffer(BACK, Line("Back to the shop"), about, "wealth"),)
    return Camp(Line(question), offers, "The rolls", tuple(map(bout_told, party.bouts)))


def browse(party: Party, word: str) -> Party:
    return evolve(party, spot=Spot.DEAL, deal=Deal(None if word == "sell" else int(word.split()[1]), 0))


def take(party: Party, deal: Deal, word: str, die: Die) -> tuple[Party, list[Line]]:
    if chosen := terms(party, deal).get(word):
        return _settle(party, chosen, die)
    items = set(deal.items) ^ {int(word.split()[1])}
    return evolve(party, deal=evolve(deal, items=tuple(sorted(items)))), []


def _settle(party: Party, deal: Deal, die: Die) -> tuple[Party, list[Line]]:
    won, bouts = bargain(*_purses(party, deal), die)
    shop, offer, wares = _shop(party), offered(party, deal), list(_shop(party).wares)
    low = too_low(offer, price(party, deal))
    told = [Line(f"You swapped {_basket(party, deal)} for {_goods(party, deal)}.")] * won
    if won:
        party = evolve(
            party, gear=tuple(owned for at, owned in enumerate(party.gear) if at not in deal.items)
        )
        party = evolve(party, coins=party.coins + (deal.coins if deal.ware is None else -deal.coins))
        party = party if deal.ware is None else party.given(wares.pop(deal.ware).item)
    elif deal.ware is None:
        shop = evolve(shop, refusals=(*shop.refusals, (deal.coins - (low - offer), offer)))
    else:
        wares[deal.ware] = evolve(wares[deal.ware], refused=low)
    shop = evolve(shop, wares=tuple(wares), offers=shop.offers - 1)
    return evolve(party.at(Spot.RESULT), shop=shop, bouts=bouts), told
