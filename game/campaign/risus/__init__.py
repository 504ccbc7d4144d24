"""A run of Risus battles."""

from collections.abc import Sequence

from game.campaign.risus import aftermath, battle, briefing, camp, policy, refit, setting_out, stops, words
from game.campaign.risus.party import LIVES, Party, fault, members
from game.campaign.route import Route
from game.campaign.rules import Book, CampaignRules, Line, PlainCampaign, Start, Stock
from game.engine.rng import Rng


class RisusCampaign(PlainCampaign[Party]):
    party_kind = Party
    themes: tuple[str, ...] = stops.THEMES
    blurb = (
        f"Build a mecha, and win {stops.BATTLES} battles to be the champion. Pick your own way. "
        "Coins are short: spend them on repairs, upgrades or gear."
    )
    ending = f"The run is over if you lose {LIVES} battles, or lose to the boss."
    book = Book()
    crew = staticmethod(members)
    belongings = staticmethod(words.belongings)
    setup = staticmethod(battle.setup)
    briefing = staticmethod(briefing.briefing)
    after = staticmethod(aftermath.after)
    goes_on = staticmethod(aftermath.goes_on)
    camp = staticmethod(camp.camp)
    rebuilt = staticmethod(refit.rebuilt)
    appeal = staticmethod(policy.appeal)
    fault = staticmethod(fault)

    def route(self, seed: int, start: Start) -> Route:
        return stops.route(seed, start.tier)

    def stocks(self, party: Party) -> tuple[Stock, ...]:
        return (
            Stock("heart", "Lives", party.lives),
            Stock("coin", "Coins", party.coins),
            Stock("star", "Points", party.spare_points),
        )

    def take(self, party: Party, word: str, ahead: Route, rng: Rng) -> tuple[Party, Sequence[Line]]:
        return camp.take(party, word, rng)

    def set_out(self, start: Start, rng: Rng) -> Party:
        return setting_out.set_out(start.robot, rng)

    def second_chance(self, party: Party) -> Party:
        return aftermath.paid(party, won=False).resupplied()

    def favourite(self, party: Party, ahead: Route) -> str:
        return policy.favourite(party, ahead)


CAMPAIGN: CampaignRules[Party] = RisusCampaign()
