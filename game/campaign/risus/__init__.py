"""A run of Risus battles."""

from collections.abc import Sequence

from game.campaign.risus import aftermath, battle, camp, policy, refit, stops, words
from game.campaign.risus.party import Owned, Party, fault, members
from game.campaign.route import Route, Stop
from game.campaign.rules import PLAYERS_SIDE, Book, Briefing, CampaignRules, Line, PlainCampaign, Start, Stock
from game.engine.match import Match
from game.engine.rng import Rng
from game.engine.rulebook import Over
from game.rules.risus.form import USUAL_PILOTING
from game.rules.risus.optional import usual_budget
from game.rules.risus.shop import FIRST_COINS, FLIGHT_KIT


class RisusCampaign(PlainCampaign[Party]):
    party_kind = Party
    themes: tuple[str, ...] = stops.THEMES
    blurb = (
        f"Win {stops.BATTLES} battles to be the champion. Pick your own way, and get a prize for each win. "
        "Spend points on your mecha, and coins on gear."
    )
    ending = "If you lose a battle, the run is over."
    book = Book()
    crew = staticmethod(members)
    belongings = staticmethod(words.belongings)
    setup = staticmethod(battle.setup)
    camp = staticmethod(camp.camp)
    rebuilt = staticmethod(refit.rebuilt)
    appeal = staticmethod(policy.appeal)
    fault = staticmethod(fault)

    def route(self, seed: int, start: Start) -> Route:
        return stops.route(seed, start.tier)

    def stocks(self, party: Party) -> tuple[Stock, ...]:
        return ()

    def after(
        self, party: Party, stop: Stop, match: Match, ahead: Route, rng: Rng
    ) -> tuple[Party, Sequence[Line]]:
        assert isinstance(match.ask, Over)
        return aftermath.after(party, stop, match, rng) if PLAYERS_SIDE in match.ask.winners else (party, ())

    def goes_on(self, party: Party, stop: Stop, match: Match) -> bool:
        return False

    def take(self, party: Party, word: str, ahead: Route, rng: Rng) -> tuple[Party, Sequence[Line]]:
        return camp.take(party, word, rng)

    def set_out(self, start: Start, rng: Rng) -> Party:
        crew = (battle.newcomer((), USUAL_PILOTING, rng),)
        return Party(crew, usual_budget(()), FIRST_COINS, (Owned(FLIGHT_KIT),))

    def briefing(self, party: Party, stop: Stop) -> Briefing:
        return stops.briefing(party.design, stop)

    def second_chance(self, party: Party) -> Party:
        return aftermath.paid(party, won=False).resupplied()

    def favourite(self, party: Party, ahead: Route) -> str:
        return policy.favourite(party)


CAMPAIGN: CampaignRules[Party] = RisusCampaign()
