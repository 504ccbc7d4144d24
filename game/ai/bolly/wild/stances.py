"""Where a unit could end its move, and the search for the best attack from those places."""

from collections.abc import Hashable
from heapq import heapify, heappop, heappush
from math import fsum, inf

from attrs import astuple, define, field

from game.ai.bolly.bearings import OFF_THE_BOARD
from game.ai.bolly.options import Blow
from game.ai.bolly.wild.forecast import Forecast, Shot, blows_of, targets_of
from game.ai.bolly.wild.worth import house_worth, unit_worth
from game.hexes.coords import Facing, Hex
from game.hexes.features import Feature
from game.rules.bolly.cards import Instant
from game.rules.bolly.movement import Route
from game.rules.bolly.optional.charge import Charge
from game.rules.bolly.state import State, Stride, Unit
from game.rules.bolly.wild.events import Exploded, HouseWrecked
from game.rules.bolly.wild.harm import is_barrel
from game.rules.bolly.wild.marks import arriving, marks_of
from game.rules.bolly.wild.parts import BUBBLE, PARTS, RUN_UP_HEXES, When
from game.rules.bolly.wild.preview import Preview, after_route
from game.rules.bolly.wild.pushes import away

# In HP: what a barrel may bring, and what a part or an effect may add to an attack, before either is tried.
BARREL_HOPE, TRICK_HOPE = 8.0, 4.0
# What a point of damage is taken to be worth in an attack that there was no time to try.
UNTRIED = 0.3


@define(eq=False)
class Spot:
    """A hex, with whatever getting there did. `idle` is the worth of making no attack from it."""

    at: Hex
    idle: float
    options: dict[Hashable, "Option"] = field(factory=dict)


@define(eq=False)
class Option:
    spot: Spot
    shot: Shot
    gain: float

    @property
    def likeness(self) -> Hashable:
        """Hits that are alike in this will most likely do the same."""
        unit, (attack, target, odds) = self.shot.unit, self.shot.blow
        if attack.effect is Instant.SWAP:
            return attack.name, target.letter, unit.at
        return attack.name, target.letter, odds.damage, away(unit.at, target.at) if unit.parts else None


def travel_that_counts(state: State, unit: Unit) -> int:
    """Going more hexes than this changes nothing that the unit can do."""
    if Charge.name in state.setup.rules:
        return unit.full_mp + 1
    conditions = {PARTS[name].when for name in unit.parts}
    if When.AFTER_A_RUN in conditions:
        return RUN_UP_HEXES
    return When.STANDING_STILL in conditions


def busy_hexes(state: State, unit: Unit, preview: Preview) -> set[Hex]:
    """Where the unit would change the round, or be changed by it."""
    busy = {at for at, _ in state.board.features} | {other.at for other in arriving(state)}
    busy.update(state.setup.aim.hexes if state.setup.aim else ())
    for event in preview.events:
        for value in astuple(event, recurse=False):
            busy.update(
                at for at in (value, *(value if isinstance(value, tuple) else ())) if isinstance(at, Hex)
            )
        if isinstance(event, Exploded) or (isinstance(event, HouseWrecked) and unit.uses_left(BUBBLE)):
            busy.update(event.at.neighbours())
    return busy


class Stances:
    def __init__(self, state: State, unit: Unit, forecast: Forecast) -> None:
        self._state, self._unit, self._forecast = state, unit, forecast
        self._spots: dict[Hashable, Spot] = {}
        self._ends: dict[Hashable, tuple[State, Spot, list[Unit]]] = {}
        self._options: dict[Hashable, list[Option]] = {}
        self._most_travel = travel_that_counts(state, unit)
        # Every hex where nothing happens is worth the same, so one preview does for them all.
        absent = state.with_unit(unit.moved(at=OFF_THE_BOARD))
        self._calm, self._busy = forecast.worth(absent), busy_hexes(absent, unit, forecast.preview(absent))

    def after(self, route: Route) -> tuple[Stride, Spot, list[Option]]:
        """How the unit then stands, and its attacks with or without the free turn."""
        end, letter = route.end, self._unit.letter
        if (way := (end.at, end.skid, route.jumps, min(end.travelled, self._most_travel))) not in self._ends:
            state, events = after_route(self._state, letter, route)
            spot = self.spot(state, state.unit(letter), tuple(event.kind() for event in events))
            self._ends[way] = state, spot, targets_of(state, self._unit)
        state, spot, targets = self._ends[way]
        unit, found = state.unit(letter), []
        for facing in (end.facing, end.facing.turned(-1), end.facing.turned(1)):
            if (key := (spot, facing, way[-1])) not in self._options:
                blows = blows_of(state, unit, unit.stride._replace(facing=facing), targets)
                self._options[key] = [self._option(spot, state, facing, blow) for blow in blows]
            found += self._options[key]
        return unit.stride._replace(facing=end.facing), spot, found

    def spot(self, state: State, unit: Unit, happened: Hashable = ()) -> Spot:
        if (key := (unit.at, state.ground, happened)) not in self._spots:
            calm = not happened and unit.at not in self._busy
            idle = self._calm if calm else self._forecast.worth(state.with_unit(unit))
            self._spots[key] = Spot(unit.at, idle)
        return self._spots[key]

    def _option(self, spot: Spot, state: State, facing: Facing, blow: Blow) -> Option:
        if (key := (blow.attack.name, blow.target.letter, blow.odds)) not in spot.options:
            unit = state.unit(self._unit.letter).moved(facing=facing)
            spot.options[key] = Option(
                spot, Shot(state.with_unit(unit), unit, blow), UNTRIED * blow.odds.expected
            )
        return spot.options[key]

    def search(self, appeal: dict[Spot, float], positions: int, margin: float) -> None:
        """Tries the attacks, the most hopeful first, until none could be the best or `positions` are used.

        `appeal` is each spot's score with no attack. The best attack on each other target is looked for
        too, if it could come within `margin` of the best of all.
        """
        options = [option for spot in appeal for option in spot.options.values()]
        marked = {unit.letter: marks_of(self._state, unit) for unit in self._state.active()}
        prizes = {unit.letter: prize_for(self._state, unit, self._unit.side) for unit in self._state.active()}
        learnt: dict[Hashable, float] = {}
        top = max(appeal.values())

        def key(option: Option) -> tuple[Hashable, bool]:
            """Its likeness, and whether it is made from under the target's own mark."""
            marks = marked.get(option.shot.blow.target.letter, ())
            return option.likeness, any(mark.at == option.spot.at for mark in marks)

        def hope(option: Option) -> float:
            attack, target, odds = option.shot.blow
            if (gain := learnt.get(key(option))) is None:
                gain = BARREL_HOPE if is_barrel(target) else prizes[target.letter]
                if self._unit.parts or attack.effect:
                    gain += TRICK_HOPE
                else:
                    gain *= min(1, max(odds.damage) / target.hp)
                gain += top - appeal[option.spot] if key(option)[1] else 0
            return appeal[option.spot] + option.shot.chance * gain

        queue = [(-hope(option), number) for number, option in enumerate(options)]
        heapify(queue)
        best, limit = top, self._forecast.positions + positions
        best_on, untried = dict[str, float](), []
        while queue and -queue[0][0] > best - margin and self._forecast.positions < limit:
            hoped, number = heappop(queue)
            option = options[number]
            if hope(option) < -hoped:
                heappush(queue, (-hope(option), number))
                continue
            if -hoped <= best_on.get(target := option.shot.blow.target.letter, -inf):
                untried.append(option)
                continue
            option.gain = self._forecast.gain(option.shot, option.spot.idle)
            learnt[key(option)] = option.gain / option.shot.chance
            best_on[target] = max(best_on.get(target, -inf), appeal[option.spot] + option.gain)
            best = max(best, best_on[target])
        for option in (*untried, *(options[number] for _, number in queue)):
            if (gain := learnt.get(key(option))) is not None:
                # A guess never beats what was tried.
                option.gain = min(gain * option.shot.chance, best - appeal[option.spot] - 0.01)


def prize_for(state: State, target: Unit, side: int) -> float:
    """What it is worth to be rid of a unit, and of its marks."""
    house = abs(house_worth(state, side))
    return unit_worth(state, target) + fsum(
        house if state.board.feature_at(at) in (Feature.HOUSE, Feature.BARREL) else damage
        for at, _, damage in marks_of(state, target)
        if state.board.feature_at(at) or state.unit_at(at)
    )
