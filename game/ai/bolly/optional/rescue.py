"""on-foot: a mecha brings its rider to a friend's guns, and a remote one goes to fetch its pilot."""

from game.ai.bolly.attack_worth import threats
from game.ai.bolly.bearings import best_from, places_of
from game.ai.bolly.optional.on_foot import breaking_in, friends_of
from game.ai.bolly.optional.one_pilot import falls_with
from game.ai.bolly.weights import Weights
from game.hexes.coords import Hex
from game.rules.bolly.state import State, Unit


class Rescue:
    def __init__(self, state: State, unit: Unit, weights: Weights) -> None:
        self._state, self._weights = state, weights
        self._guns = [
            (threats(state, friend, rider, weights, state.round), places_of(state, friend, unit))
            for rider in state.riders_of(unit)
            if breaking_in(state, rider)
            for friend in friends_of(state, unit)
        ]
        walkers = (other for other in state.active() if other.on_foot and not other.riding)
        self._pilots = [pilot.at for pilot in walkers if unit in falls_with(state, pilot)]

    def worth(self, at: Hex) -> float:
        if not self._guns and not self._pilots:
            return 0.0
        shot = max((best_from(self._state, *gun, at) for gun in self._guns), default=0.0)
        return shot - self._weights.fetch * min(map(at.distance, self._pilots), default=0)
