"""A career in Thrash: one mecha, its pilot, and a string of contracts."""

from collections.abc import Sequence

from attrs import evolve

from game.campaign.route import Route
from game.campaign.rules import BACK, Book, Camp, CampaignRules, Line, PlainCampaign, Start
from game.campaign.thrash import aftermath, base, battle, contracts, policy, setting_out, words
from game.campaign.thrash.party import MOST_FAILED, Party, Spot, fault
from game.engine.rng import Rng


class ThrashCareer(PlainCampaign[Party]):
    party_kind = Party
    themes: tuple[str, ...] = contracts.THEMES
    blurb = (
        f"Build a mecha, and make a career of {contracts.BATTLES} battles. Contracts pay cash and XP: "
        "the more danger, the more pay. Spend it on repairs and upgrades, and beat the warship."
    )
    ending = (
        f"The run is over if you fail {MOST_FAILED} contracts, lose to the boss, "
        "or are wrecked with no ejector seat."
    )
    book = Book()
    crew = staticmethod(words.crew)
    stocks = staticmethod(words.stocks)
    belongings = staticmethod(words.belongings)
    briefing = staticmethod(words.briefing)
    setup = staticmethod(battle.setup)
    after = staticmethod(aftermath.after)
    goes_on = staticmethod(aftermath.goes_on)
    rebuilt = staticmethod(setting_out.rebuilt)
    appeal = staticmethod(policy.appeal)
    fault = staticmethod(fault)

    def route(self, seed: int, start: Start) -> Route:
        return contracts.route(seed, start.tier)

    def set_out(self, start: Start, rng: Rng) -> Party:
        return setting_out.set_out(start.robot, rng)

    def second_chance(self, party: Party) -> Party:
        return evolve(party, damage=0)

    def camp(self, party: Party) -> Camp | None:
        if party.spot is Spot.ROAD:
            return None
        if party.spot in setting_out.SPOTS:
            return setting_out.camp(party)
        word = policy.favourite(party)
        # Whoever has only just opened a page wants to look at it.
        return base.camp(party)._replace(suggested=word if word != BACK or party.news else "")

    def take(self, party: Party, word: str, ahead: Route, rng: Rng) -> tuple[Party, Sequence[Line]]:
        if party.spot in setting_out.SPOTS:
            return setting_out.take(party, word), ()
        return base.take(party, word, rng)

    def favourite(self, party: Party, ahead: Route) -> str:
        return policy.favourite(party)


CAMPAIGN: CampaignRules[Party] = ThrashCareer()
