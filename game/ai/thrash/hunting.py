"""Looking for a hidden enemy. All that is known is where and when it was last seen, and who was hit."""

from collections.abc import Iterator
from typing import NamedTuple

from game.hexes.coords import Hex, number_of
from game.rules.thrash.hiding import find_chance, hiders, search_range
from game.rules.thrash.state import State, Unit

# A player has no memory, so the trail's age says where to look: at it for so many rounds, and then aside.
ON_THE_TRAIL, ASIDE = 3, 2
# The hexes from the trail to where it looks next, and how far out a guess may well be.
SWEEP, DOUBT = 7, 3
# The chance that a hider is in range of a search, however far off the guess is.
ANYWHERE = 0.15


class Guess(NamedTuple):
    hider: Unit
    at: Hex


def known_enemies(state: State, unit: Unit) -> list[Unit]:
    """Those that it can see, or else the hidden ones, where they were last seen."""
    return state.enemies_of(unit) or hiders(state, unit)


def nearest_enemy(state: State, unit: Unit) -> Unit:
    return min(known_enemies(state, unit), key=lambda other: unit.at.distance(other.at))


def _footholds(state: State, centre: Hex, radius: int) -> Iterator[Hex]:
    return (at for at in centre.within(radius) if at in state.board and state.board.has_footing(at))


def _guess(state: State, unit: Unit, hider: Unit) -> Hex:
    hit = [friend for friend in state.friends_of(unit) if friend.lost]
    if hit and not state.enemies_of(unit):
        in_range = _footholds(state, hit[0].at, hider.machine.longest_range)
        return min(in_range, key=hider.at.distance, default=hider.at)
    sweeps, rounds = divmod(state.round - max(trace.round for trace in hider.traces), ON_THE_TRAIL + ASIDE)
    if rounds < ON_THE_TRAIL or unit.at.distance(hider.at) > SWEEP + DOUBT:
        return hider.at
    around = list(_footholds(state, hider.at, SWEEP)) or [hider.at]
    farthest = max(map(hider.at.distance, around))
    rim = [at for at in around if hider.at.distance(at) >= farthest - 1]
    # Two fifths of the way on each time, so that friends and later sweeps look elsewhere.
    return rim[(sweeps + number_of(unit.letter)) * 2 * len(rim) // 5 % len(rim)]


def guesses(state: State, unit: Unit) -> list[Guess]:
    return [Guess(hider, _guess(state, unit, hider)) for hider in hiders(state, unit)]


def search_chance(state: State, unit: Unit, guess: Guess, at: Hex) -> float:
    """That a search from a hex finds the hider."""
    margin = search_range(unit) - at.distance(guess.at)
    near = min(1.0, max(ANYWHERE, (margin + DOUBT) / (2 * DOUBT)))
    return near * find_chance(state, unit, guess.hider)
