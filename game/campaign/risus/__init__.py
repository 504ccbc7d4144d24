"""A run of Risus battles."""

from game.campaign.risus import aftermath, battle, camp, policy, refit, stops, words
from game.campaign.risus.party import Owned, Party, fault, members
from game.campaign.route import Route, Stop
from game.campaign.rules import Briefing, CampaignRules
from game.engine.rng import Rng
from game.rules.risus.form import USUAL_PILOTING
from game.rules.risus.optional import PLACES, usual_budget
from game.rules.risus.shop import FIRST_COINS, FLIGHT_KIT


class RisusCampaign:
    party_kind = Party
    themes: tuple[str, ...] = (stops.OPEN, *PLACES)
    prizes: tuple[str, ...] = tuple(stops.PRIZES)
    blurb = "Spend points on your mecha, and coins on gear."
    aims = staticmethod(stops.aims)
    furnish = staticmethod(stops.furnish)
    crew = staticmethod(members)
    belongings = staticmethod(words.belongings)
    setup = staticmethod(battle.setup)
    after = staticmethod(aftermath.after)
    take = staticmethod(camp.take)
    camp = staticmethod(camp.camp)
    rebuilt = staticmethod(refit.rebuilt)
    appeal = staticmethod(policy.appeal)
    fault = staticmethod(fault)

    def set_out(self, tier: int, rng: Rng) -> Party:
        crew = (battle.newcomer((), USUAL_PILOTING, rng),)
        return Party(crew, usual_budget(()), FIRST_COINS, (Owned(FLIGHT_KIT),))

    def briefing(self, party: Party, stop: Stop) -> Briefing:
        return stops.briefing(party.design, stop)

    def second_chance(self, party: Party) -> Party:
        return aftermath.paid(party, won=False).resupplied()

    def favourite(self, party: Party, ahead: Route) -> str:
        return policy.favourite(party)


CAMPAIGN: CampaignRules[Party] = RisusCampaign()
