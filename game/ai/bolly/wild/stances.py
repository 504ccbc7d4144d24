"""Where a unit could end its move, and the search for the best attack from those places."""

from collections.abc import Hashable, Iterable
from heapq import heapify, heappop, heappush
from math import fsum

from attrs import define, field

from game.ai.bolly.wild.forecast import Forecast, Shot, shots_of, turned
from game.ai.bolly.wild.worth import house_worth, unit_worth
from game.hexes.coords import Hex
from game.hexes.features import Feature
from game.rules.bolly.movement import Route
from game.rules.bolly.optional.charge import Charge
from game.rules.bolly.state import State, Unit
from game.rules.bolly.wild.harm import is_barrel
from game.rules.bolly.wild.marks import marks_of
from game.rules.bolly.wild.preview import after_route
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
        return attack.name, target.letter, odds.damage, away(unit.at, target.at) if unit.parts else None


class Stances:
    def __init__(self, state: State, unit: Unit, forecast: Forecast) -> None:
        self._state, self._unit, self._forecast = state, unit, forecast
        self._spots: dict[Hashable, Spot] = {}
        self._options: dict[Hashable, list[Option]] = {}
        self._way_matters = bool(unit.parts) or Charge.name in state.setup.rules

    def after(self, route: Route) -> tuple[Unit, Spot, list[Option]]:
        """The unit as it then stands, and its attacks with or without the free turn."""
        state, events = after_route(self._state, self._unit.letter, route)
        unit = state.unit(self._unit.letter)
        spot = self.spot(state, unit, tuple(event.kind() for event in events))
        found = []
        for facing in turned(state, unit):
            key = spot, facing.facing, unit.stride.travelled * self._way_matters
            if key not in self._options:
                self._options[key] = [self._option(spot, shot) for shot in shots_of(state, facing)]
            found += self._options[key]
        return unit, spot, found

    def spot(self, state: State, unit: Unit, happened: Hashable = ()) -> Spot:
        if (key := (unit.at, state.ground, happened)) not in self._spots:
            self._spots[key] = Spot(unit.at, self._forecast.worth(state.with_unit(unit)))
        return self._spots[key]

    def _option(self, spot: Spot, shot: Shot) -> Option:
        attack, target, odds = shot.blow
        untried = Option(spot, shot, UNTRIED * odds.expected)
        return spot.options.setdefault((attack.name, target.letter, odds), untried)

    def search(self, appeal: dict[Spot, float], positions: int) -> None:
        """Tries the attacks, the most hopeful first, until none could be the best or `positions` are used.

        `appeal` is each spot's score with no attack.
        """
        options = [option for spot in appeal for option in spot.options.values()]
        marked = {unit.letter: marks_of(self._state, unit) for unit in self._state.active()}
        prizes = {letter: self._prize(self._state.unit(letter), marks) for letter, marks in marked.items()}
        learnt: dict[Hashable, float] = {}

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
                gain += max(appeal.values()) - appeal[option.spot] if key(option)[1] else 0
            return appeal[option.spot] + odds.chance * gain

        queue = [(-hope(option), number) for number, option in enumerate(options)]
        heapify(queue)
        best, limit = max(appeal.values()), self._forecast.positions + positions
        while queue and -queue[0][0] > best and self._forecast.positions < limit:
            hoped, number = heappop(queue)
            option = options[number]
            if hope(option) < -hoped:
                heappush(queue, (-hope(option), number))
                continue
            option.gain = self._forecast.gain(option.shot, option.spot.idle)
            learnt[key(option)] = option.gain / option.shot.blow.odds.chance
            best = max(best, appeal[option.spot] + option.gain)
        for option in (options[number] for _, number in queue):
            if (gain := learnt.get(key(option))) is not None:
                # A guess never beats what was tried.
                option.gain = min(gain * option.shot.blow.odds.chance, best - appeal[option.spot] - 0.01)

    def _prize(self, target: Unit, marks: Iterable[tuple[Hex, str, int]]) -> float:
        """What it is worth to be rid of a unit, and of its marks."""
        state = self._state
        house = abs(house_worth(state, self._unit.side))
        return unit_worth(state, target) + fsum(
            house if state.board.feature_at(at) in (Feature.HOUSE, Feature.BARREL) else damage
            for at, _, damage in marks
            if state.board.feature_at(at) or state.unit_at(at)
        )
