"""Before the first battle: picking a mecha, and building on it for nothing."""

from attrs import evolve

from game.campaign.building import PICK_AGAIN, first_workshop, pick_camp
from game.campaign.designs import shipped
from game.campaign.risus import battle, refit
from game.campaign.risus.party import Owned, Party, Spot, members
from game.campaign.risus.stops import RULES
from game.campaign.rules import PLAYERS_SIDE, Camp, CampOffer, Line, Member
from game.campaign.words import counted
from game.engine.data import Data
from game.engine.rng import Rng
from game.engine.scenario import Recruit
from game.rules.risus.design import WORKSHOP
from game.rules.risus.form import USUAL_PILOTING
from game.rules.risus.optional import usual_budget
from game.rules.risus.shop import FIRST_COINS, FLIGHT_KIT


def set_out(robot: str, rng: Rng) -> Party:
    own = battle.newcomer((), USUAL_PILOTING, rng)
    crew, gear = (evolve(own, name=robot or own.name),), (Owned(FLIGHT_KIT),)
    return Party(crew, usual_budget(RULES), FIRST_COINS, gear, spot=Spot.PICK, rules=RULES, setting_out=True)


def _shown(name: str, design: Data) -> Member:
    return Member(name, design["armor"], design["armor"], Line(""), Recruit(PLAYERS_SIDE, design=design))


def pick(party: Party) -> Camp:
    return pick_camp(shipped("risus"), party.design, WORKSHOP.summary, _shown)


def picked(party: Party, word: str) -> Party:
    return refit.rebuilt(party, shipped("risus")[word])[0].at(Spot.READY)


def ready(party: Party) -> Camp:
    kept = f" You keep {counted(party.spare_points, 'point')} for later." * bool(party.spare_points)
    offers = (
        CampOffer(Spot.ROAD.value, Line("Set out"), Line(f"On to your first battle.{kept}"), "mate"),
        first_workshop(refit.whole_workshop(party)),
        PICK_AGAIN,
    )
    question = Line("Building is free now. Once you set out, it costs coins.")
    return Camp(question, offers, "Getting ready", refit.summary(party.design), member=members(party)[0])
