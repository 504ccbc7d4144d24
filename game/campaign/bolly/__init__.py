"""A run of Bolly battles."""

from collections import Counter
from collections.abc import Sequence

from attrs import evolve

from game.campaign.bolly import battle, camp, policy, stops
from game.campaign.bolly.party import Kind, Mecha, Party, fault, member
from game.campaign.names import CREW_NAMES
from game.campaign.route import Route, Stop
from game.campaign.rules import PLAYERS_SIDE, Belonging, Briefing, Camp, CampaignRules, Line, Member
from game.engine.match import Match
from game.engine.rng import Rng
from game.mapfiles.generator.themes import THEMES
from game.rules.bolly.state import State

OWN_PLATING = 8
# Each reaches a foe from next door and from further off, so that no run is lost at the deal.
FIRST_WEAPONS = ("cannon", "blunderbuss", "harpoon")
FIRST_SPECIALS = ("more-engine", "jump-jets", "can-opener", "stickymines")


class BollyCampaign:
    party_kind = Party
    themes: tuple[str, ...] = tuple(THEMES)
    prizes: tuple[str, ...] = tuple(kind.value for kind in Kind)
    blurb = "Lost HP stays lost until you repair it."
    aims = staticmethod(stops.aims)
    furnish = staticmethod(stops.furnish)
    setup = staticmethod(battle.setup)
    appeal = staticmethod(policy.appeal)
    fault = staticmethod(fault)

    def set_out(self, tier: int, rng: Rng) -> Party:
        name = rng.pick(CREW_NAMES)
        return Party((Mecha(name, rng.pick(FIRST_WEAPONS), rng.pick(FIRST_SPECIALS), OWN_PLATING),))

    def crew(self, party: Party) -> tuple[Member, ...]:
        return tuple(
            member(PLAYERS_SIDE, mecha.name, mecha.hp, mecha.full, mecha.weapon, mecha.special)
            for mecha in party.crew
        )

    def belongings(self, party: Party) -> tuple[Belonging, ...]:
        counts = Counter(party.upgrades)
        return tuple(
            Belonging(Line(f"{name} x{counts[upgrade]}"), Line(f"{does} They add up."))
            if counts[upgrade] > 1
            else Belonging(Line(name), Line(does))
            for upgrade, (name, does, _) in camp.UPGRADES.items()
            if counts[upgrade]
        )

    def briefing(self, party: Party, stop: Stop) -> Briefing:
        foes = tuple(
            member(foe.side, foe.name, hp, foe.hp or hp, foe.cards["weapon"], foe.cards["special"])
            for foe, hp in zip(stop.foes, battle.foes_hp(party, stop), strict=True)
        )
        prize = stops.prize_of(stop)
        shown = camp.label(prize) if prize else Line("You win the run!")
        about = camp.what_it_does(prize) if prize else None
        return Briefing(Line(stop.theme.capitalize()), foes, shown, stops.news(stop), about)

    def after(self, party: Party, stop: Stop, match: Match, rng: Rng) -> tuple[Party, Sequence[Line]]:
        assert isinstance(match.state, State)
        party, lines = battle.survivors(party, stop, match.state)
        return evolve(party, prizes=camp.prizes(party, stop, rng)), lines

    def second_chance(self, party: Party) -> Party:
        return party.mended()

    def camp(self, party: Party) -> Camp | None:
        return camp.camp(party)

    def take(self, party: Party, word: str, rng: Rng) -> tuple[Party, Sequence[Line]]:
        return camp.take(party, word)

    def favourite(self, party: Party, ahead: Route) -> str:
        return policy.favourite(party, len(ahead))


CAMPAIGN: CampaignRules[Party] = BollyCampaign()
