"""Before the first contract: picking a mecha, building on it, and choosing the pilot's traits."""

from functools import lru_cache

from attrs import evolve

from game.campaign.building import PICK_AGAIN, bench_camp, first_workshop, pick_camp
from game.campaign.rules import BACK, Camp, CampOffer, Line, Refit
from game.campaign.thrash import words
from game.campaign.thrash.changes import Change, Row, body_changes, gadget_changes
from game.campaign.thrash.party import RULES, Party, Purse, Spot, stock, unsuited
from game.campaign.thrash.traits import DEBT_A_LEVEL, TERMS, USUAL_TRAITS, Trait
from game.campaign.thrash.upgrades import PRICES
from game.campaign.words import counted
from game.engine.data import Data
from game.engine.rng import Rng
from game.engine.rulebook import NotAllowed
from game.rules.thrash.build.workshop import WORKSHOP

# For each point that is left over: what a point of advantages costs later.
XP_A_POINT = PRICES[Purse.XP][Row.ADVANTAGE]
SPOTS = (Spot.PICK, Spot.READY, Spot.ADD, Spot.TRIM)
# The marker starts on one of these, since the two heavy gunners do badly in a career.
SUGGESTED = ("gatewarden", "kiln", "marten", "skua")
ENEMY_NAMES = ("Vex", "Sable", "Mordant", "Talon", "Nettle", "Rook")
_TRAITS_ARE = {
    Trait.GARAGE: "A place of your own for repairs.",
    Trait.GENIUS: "You are good with machines.",
    Trait.DEBT: "A loan gives you points now.",
    Trait.ENEMY: "An enemy gives you points now.",
}


def set_out(robot: str, rng: Rng) -> Party:
    design = stock()[rng.pick(SUGGESTED)]
    return Party(design, design, USUAL_TRAITS, rng.pick(ENEMY_NAMES), robot, fair=True)


def _pick(party: Party) -> Camp:
    return pick_camp(stock(), party.built, lambda design: WORKSHOP.summary(design)[1:], words.member)


def _trait_offer(party: Party, trait: Trait) -> CampOffer:
    terms, level = TERMS[trait], party.traits[trait]
    points, does = terms.points[level], words.trait_does(party, trait)
    about = evolve(does, text=f"{_TRAITS_ARE[trait]} {does.text} Choose it for the next level.")
    aside = f"costs {points}" if points > 0 else f"gives {-points}" if points else ""
    return CampOffer(trait, Line(f"{trait.capitalize()}: {level or 'none'}"), about, terms.icon, aside=aside)


def _ready(party: Party) -> Camp:
    spare = party.spare_points
    short = Line(f"You are {counted(-spare, 'point')} short. Change a trait, or take off a part.")
    start = Line(
        "Choose your first contract." + f" Your spare points become {XP_A_POINT * spare} XP." * (spare > 0)
    )
    offers = (
        CampOffer(Spot.ROAD, Line("Start your career"), start, "mate", barred=short if spare < 0 else None),
        first_workshop(Refit(party.built, party.budget, (*RULES, *party.added_rules))),
        *(_trait_offer(party, trait) for trait in Trait),
        PICK_AGAIN,
    )
    question = short if spare < 0 else Line(f"Points left for your mecha and your pilot: {spare}.")
    return Camp(question, offers, "Getting ready", words.summary(party.built), member=words.crew(party)[0])


def _changes(party: Party) -> list[Change]:
    """Those that are legal. Taking a part off may still leave it over its budget."""
    by = 1 if party.spot is Spot.ADD else -1
    most = party.budget if by > 0 else party.budget - party.spare_points
    return _legal_changes(party.built, by, most)


@lru_cache(maxsize=8)
def _legal_changes(design: Data, by: int, budget: int) -> list[Change]:
    every = (*body_changes(design, by), *gadget_changes(design, by))
    return [change for change in every if WORKSHOP.appraise(change.design, RULES, budget).legal]


def _bench(party: Party) -> Camp:
    """The workshop, for a front end that has none."""
    adding, offers = party.spot is Spot.ADD, []
    for change in _changes(party):
        left = counted(party.building(change.design).spare_points, "point")
        offers.append(
            CampOffer(change.word, change.label, Line(f"{change.about * adding} It leaves {left}.".strip()))
        )
    return bench_camp(counted(party.spare_points, "point"), adding, offers, words.summary(party.built))


def camp(party: Party) -> Camp:
    return {Spot.PICK: _pick, Spot.READY: _ready}.get(party.spot, _bench)(party)


def take(party: Party, word: str) -> Party:
    """An offer that leads to a spot has that spot's word."""
    if party.spot is Spot.PICK:
        return party.building(stock()[word]).at(Spot.READY)
    if word == BACK:
        return party.at(Spot.ADD if party.spot is Spot.TRIM else Spot.READY)
    if word == Spot.ROAD:
        return evolve(party.at(Spot.ROAD), xp=XP_A_POINT * party.spare_points)
    if word in list(Spot):
        return party.at(Spot(word))
    if party.spot is Spot.READY:
        trait = Trait(word)
        traits = {**party.traits, trait: (party.traits[trait] + 1) % len(TERMS[trait].points)}
        return evolve(party, traits=traits, debt=DEBT_A_LEVEL * traits[Trait.DEBT])
    return party.building(next(change.design for change in _changes(party) if change.word == word))


def rebuilt(party: Party, design: Data) -> tuple[Party, list[Line]]:
    if why := unsuited(design) or next(iter(WORKSHOP.appraise(design, RULES, party.budget).problems), None):
        raise NotAllowed(why)
    return party.building(design), []
