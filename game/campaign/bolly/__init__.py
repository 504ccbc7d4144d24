"""A run of wild Bolly."""

from collections.abc import Sequence

from attrs import evolve

from game.campaign.bolly import aftermath, battle, camp, checks, journey, policy, words
from game.campaign.bolly.bonuses import bonus_of
from game.campaign.bolly.feats import feats_of
from game.campaign.bolly.medals import AWARDS, LOCKS, awarded, medal
from game.campaign.bolly.party import HOUSES, Party
from game.campaign.bolly.starters import STARTERS
from game.campaign.rivals import RIVALS
from game.campaign.route import Route, Stop
from game.campaign.rules import (
    Belonging,
    Bonus,
    Book,
    Camp,
    CampaignRules,
    Finds,
    Line,
    Member,
    Start,
    Starter,
    Stock,
)
from game.engine.match import Match
from game.engine.rng import Rng
from game.mapfiles.generator import ALL_THEMES
from game.rules.bolly.wild.critters import CRITTERS
from game.rules.bolly.wild.parts import PARTS

BOOK = Book(
    tuple(map(medal, AWARDS)),
    tuple(
        Starter(word, (hero.member(), mate.member()), Line(about), LOCKS.get(word, ""))
        for word, (hero, mate, about) in STARTERS.items()
    ),
    tuple(PARTS),
    tuple(CRITTERS),
    tuple(
        (word, Belonging(Line("{name}", {"name": rival.name}), Line(rival.about)))
        for word, rival in RIVALS.items()
    ),
    tuple((colour, word) for colour, word in LOCKS.items() if isinstance(colour, int)),
    (
        "Each land has only its own critters.",
        "A stranger from another land joins every battle, and rivals are sharper.",
        "Three strangers join every battle, and rivals are sharper.",
    ),
)


def _noted(party: Party) -> Party:
    """With the medals that it has earned, and the parts that it has seen."""
    carried = (part for mecha in party.crew for part in mecha.parts)
    return awarded(party).meeting(*carried, *(prize.what for prize in party.prizes if prize.what in PARTS))


class BollyCampaign:
    party_kind = Party
    themes: tuple[str, ...] = tuple(ALL_THEMES)
    blurb = "Cross three lands, and beat the boss of each. Build your mecha from the parts that you win."
    ending = f"The run ends if your own mecha falls, or {HOUSES} houses are wrecked."
    book = BOOK
    route = staticmethod(journey.route)
    setup = staticmethod(battle.setup)
    goes_on = staticmethod(aftermath.goes_on)
    belongings = staticmethod(words.belongings)
    briefing = staticmethod(words.briefing)
    favourite = staticmethod(policy.favourite)
    appeal = staticmethod(policy.appeal)
    fault = staticmethod(checks.fault)

    def set_out(self, start: Start, rng: Rng) -> Party:
        word = start.starter or next(iter(STARTERS))
        hero, mate, _ = STARTERS[word]
        called = start.robot or start.pilot or hero.name
        crew = evolve(hero, name=called), evolve(mate, name=start.partner or mate.name)
        had = tuple(sorted(AWARDS if start.medals is None else start.medals))
        return _noted(Party(crew, starter=word, partner=start.partner, had=had).meeting(*start.met))

    def start_of(self, party: Party) -> Start:
        return Start(starter=party.starter, partner=party.partner)

    def crew(self, party: Party) -> tuple[Member, ...]:
        return tuple(mecha.member(party.side_of(number)) for number, mecha in enumerate(party.crew))

    def stocks(self, party: Party) -> tuple[Stock, ...]:
        return Stock("house", "Houses", party.houses, HOUSES), Stock("scrap", "Scrap", party.scrap)

    def finds(self, party: Party) -> Finds:
        return Finds(party.medals, party.met, (party.best.depth, party.best.told) if party.best else None)

    def bonus(self, stop: Stop, match: Match) -> Bonus | None:
        return bonus_of(stop.bonus, feats_of(match)) if stop.bonus and stop.onward else None

    def arrive(self, party: Party, stop: Stop, ahead: Route, rng: Rng) -> Party:
        return _noted(camp.arrive(party, stop, ahead, rng))

    def after(
        self, party: Party, stop: Stop, match: Match, ahead: Route, rng: Rng
    ) -> tuple[Party, Sequence[Line]]:
        party, lines = aftermath.after(party, stop, match, ahead, rng)
        return _noted(party), lines

    def camp(self, party: Party) -> Camp | None:
        return camp.camp(party)

    def second_chance(self, party: Party) -> Party:
        return evolve(party.mended(), houses=max(party.houses, HOUSES // 2))

    def take(self, party: Party, word: str, ahead: Route, rng: Rng) -> tuple[Party, Sequence[Line]]:
        party, lines = camp.take(party, word, ahead, rng)
        return _noted(party), lines


CAMPAIGN: CampaignRules[Party] = BollyCampaign()
