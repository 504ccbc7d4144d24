"""What a Bolly player did in a match, counted: the marks of each style, and anything pointless."""

from collections.abc import Iterable, Iterator
from math import nan
from statistics import fmean
from typing import NamedTuple

from game.ai.autopilot import Autopilot
from game.ai.bolly.options import react_strides, target_moves
from game.ai.coach import Decision, decisions
from game.engine.match import Match
from game.engine.rulebook import PASS, Choice, Over
from game.hexes.coords import Hex
from game.rules.bolly.attacks import open_attacks
from game.rules.bolly.cards import Instant
from game.rules.bolly.movement import route_of
from game.rules.bolly.state import State, Step, Stride, Unit
from game.rules.bolly.threats import with_reacts


class Seen(NamedTuple):
    """One chance to do something, and whether, or how far, it was done."""

    what: str
    value: float


def against_a_post(match: Match, player: str, rounds: int = 12) -> Match:
    """Plays `player`'s sides. The rest never move or attack."""
    autopilot = Autopilot(match)
    while not isinstance(ask := match.ask, Over) and match.round <= rounds:
        if not isinstance(ask, Choice):
            match.answer(match.seeded_dice())
        elif match.setup.side(ask.side).player == player:
            match.answer(autopilot.move())
        else:
            match.answer(PASS if PASS in ask.options else ask.options[0])
    return match


def _gap(state: State, unit: Unit, at: Hex) -> int:
    return min(at.distance(enemy.at) for enemy in state.enemies_of(unit))


def _in_a_move(state: State, unit: Unit, decision: Decision) -> Iterator[Seen]:
    def can_attack(end: Stride) -> bool:
        return any(open_attacks(state, unit, stride) for stride in with_reacts(end))

    if unit.is_mecha and decision.whole and decision.plan[-1] == PASS:
        end = route_of(state, unit, decision.plan).end
        farther = _gap(state, unit, end.at) > _gap(state, unit, unit.at)
        yield Seen("walks off", farther and not can_attack(end))


def _in_a_react(state: State, unit: Unit, decision: Decision) -> Iterator[Seen]:
    strides = react_strides(unit)
    taken = strides[decision.plan[0]]
    if any(open_attacks(state, unit, stride) for stride in strides.values()):
        yield Seen("turns from a target", not open_attacks(state, unit, taken))
    yield Seen("distance", _gap(state, unit, unit.at))


def _in_an_attack(state: State, unit: Unit, decision: Decision) -> Iterator[Seen]:
    blows = target_moves(state, unit)
    if blows:
        yield Seen("holds fire", decision.plan[0] == PASS)
    if made := blows.get(decision.plan[0]):
        yield Seen("attacks without moving", not unit.stride.travelled)
        yield Seen("attacks from behind", not made.target.at.in_arc(made.target.facing, unit.at))
        if len(healths := {enemy.hp for enemy in state.enemies_of(unit)}) > 1:
            yield Seen("attacks on the weakest", made.target.hp == min(healths))
        if any(blow.attack.effect is Instant.THEFT for blow in blows.values()):
            yield Seen("thefts tried", made.attack.effect is Instant.THEFT)


_LOOKS = {Step.MOVE: _in_a_move, Step.REACT: _in_a_react, Step.DECLARE: _in_an_attack}


def conduct(match: Match, player: str) -> list[Seen]:
    found: list[Seen] = []
    for decision in decisions(match):
        state, choice = decision.state, decision.choice
        assert isinstance(state, State)
        unit, look = state.unit(choice.unit or ""), _LOOKS.get(Step(choice.step))
        if look and match.setup.side(choice.side).player == player and state.enemies_of(unit):
            found += look(state, unit, decision)
    return found


def mean_of(seen: Iterable[Seen], what: str) -> float:
    return fmean([one.value for one in seen if one.what == what] or [nan])
