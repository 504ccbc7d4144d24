"""The score of each way that a mecha could move, with the best attack from where it ends."""

from collections import Counter
from typing import NamedTuple

from game.ai.bolly.evaluator import Terms
from game.ai.bolly.wild.forecast import Forecast
from game.ai.bolly.wild.ground import Ground
from game.ai.bolly.wild.stances import Option, Spot, Stances, travel_that_counts
from game.ai.bolly.wild.worth import SPOILED
from game.engine.details import chance_of
from game.hexes.coords import Hex
from game.rules.bolly.movement import Route, routes
from game.rules.bolly.state import State, Unit
from game.rules.bolly.wild.marks import marks

# A position takes longer the more units it has. Beyond so many, fewer positions are tried.
USUAL_UNITS = 8
# How often the friends that it counts on to stop a critter fail to.
LET_DOWN = 0.2


class RouteScore(NamedTuple):
    route: Route
    # Where it ends, after any slide.
    at: Hex
    terms: Terms
    options: list[Option]


def worth_trying(state: State, unit: Unit) -> list[Route]:
    """The safest of the routes that end alike, cheapest first."""
    best: dict[object, Route] = {}
    most = travel_that_counts(state, unit)
    for route in sorted(routes(state, unit), key=lambda route: (len(route.risks), route.cost)):
        end, jumped = route.end, bool(unit.parts) and route.jumps
        best.setdefault((end.at, end.facing, min(end.travelled, most), end.skid, jumped), route)
    return sorted(best.values(), key=lambda route: route.cost)


def _gambles(state: State, unit: Unit) -> dict[Hex, float]:
    """What a hero risks on each hex where the marks would destroy it, should its friends miss."""
    damage = Counter[Hex]()
    for mark in marks(state) if state.is_hero(unit) else ():
        damage[mark.at] += mark.damage
    return {at: LET_DOWN * SPOILED for at, points in damage.items() if points >= unit.hp}


def score_routes(
    state: State,
    unit: Unit,
    ways: list[Route],
    forecast: Forecast,
    ground: Ground,
    positions: int,
    margin: float = 0.0,
) -> list[RouteScore]:
    """`positions` and `margin` are as in `Stances.search`."""
    stances = Stances(state, unit, forecast)
    staying = stances.spot(state, unit).idle
    gambles = _gambles(state, unit) if forecast.counts_on_others else {}
    ends: list[RouteScore] = []
    appeal: dict[Spot, float] = {}
    for route in ways:
        moved, spot, options = stances.after(route)
        terms = ground.terms(moved)
        terms = terms._replace(danger=terms.danger + spot.idle - staying - gambles.get(spot.at, 0.0))
        ends.append(RouteScore(route, spot.at, terms, options))
        unarmed = terms.total - terms.attack
        appeal[spot] = max(appeal.get(spot, unarmed), unarmed)
    crowd = max(USUAL_UNITS, len(list(state.active())))
    stances.search(appeal, positions * USUAL_UNITS // crowd, margin)
    scores = []
    for route, at, terms, options in ends:
        gains = (ground.style.of_blow(option.shot.blow, option.gain) for option in options)
        terms = terms._replace(attack=max([terms.attack, *gains]))
        # If a roll stops it, it may be left under a mark with nothing to attack.
        going, change = 1.0, 0.0
        for risk, before, after in route.risks_on_the_way(state.board_for(unit)) if route.risks else ():
            if risk.leaving or route.end.mp < min(risk.loses, after.mp):
                stopped = unit.moved(at=before.at if risk.leaving else after.at)
                left = stances.spot(state, stopped).idle - staying + ground.terms(stopped.stride).total
                change += going * (1 - chance_of(risk.needs)) * min(0.0, left - terms.total)
                going *= chance_of(risk.needs)
        scores.append(RouteScore(route, at, terms._replace(terrain=change), options))
    return scores
