"""Initiative, the passing of turns and rounds, and the end."""

from fractions import Fraction
from itertools import groupby, zip_longest

from attrs import evolve

from game.engine.rulebook import Over, Roll
from game.engine.teams import camps_left, leaders
from game.engine.verdict import verdict
from game.rules.risus.events import InitiativeRolled, InitiativeTied, InitiativeWon, RoundBegan
from game.rules.risus.moves import Purpose
from game.rules.risus.optional import EARLY_END
from game.rules.risus.state import LAST_ROUND, QUIET_ROUNDS, State, Step, Task, Unit
from game.rules.risus.threats import can_change_the_count
from game.rules.risus.work import Asking, Work

LAST_STANDING, ON_ARMOR, DRAW = "last-standing", "most-armor", "level-armor"
UNCATCHABLE, HARMLESS = "uncatchable", "all-harmless"


def _ranked(work: Work, sides: list[int]) -> list[int]:
    if len(sides) == 1:
        return sides
    faces = {}
    for side in sides:
        [faces[side]] = work.faces(Roll(side, None, Purpose.INITIATIVE.value))
        work.say(InitiativeRolled(side, faces[side]))
    ranked = []
    for _, group in groupby(sorted(sides, key=lambda side: -faces[side]), key=faces.__getitem__):
        if len(level := list(group)) > 1:
            work.say(InitiativeTied(tuple(level)))
        ranked += _ranked(work, level)
    return ranked


def initiative(work: Work) -> None:
    state = work.state
    sides = _ranked(work, state.sides_left())
    lines = ([unit.letter for unit in state.units if unit.side == side] for side in sides)
    order = tuple(letter for rank in zip_longest(*lines) for letter in rank if letter)
    work.state = evolve(state, order=order)
    work.say(InitiativeWon(sides[0], order))
    work.then(Task(Step.BEGIN, order[0]))


def _camps_left(state: State) -> list[tuple[int, ...]]:
    return camps_left(state.setup.sides, state.sides_left())


def _is_decided(state: State) -> bool:
    """Under `early-end`: nobody can change the count, but for a side that is alone in the lead."""
    return EARLY_END in state.rules and all(
        not can_change_the_count(state, unit) or is_ahead(state, unit) for unit in state.active()
    )


def _time_for_the_count(state: State) -> bool:
    aim = state.setup.aim
    if aim and aim.timed and state.round <= aim.rounds:
        return False
    return state.round >= LAST_ROUND or state.round - state.last_fought >= QUIET_ROUNDS or _is_decided(state)


def end_turn(work: Work) -> None:
    state = work.state
    waiting = state.order[state.order.index(work.task.unit) + 1 :]
    if len(_camps_left(state)) < 2:
        work.then(Task(Step.OVER))
    elif letter := next((letter for letter in waiting if state.unit(letter).active), None):
        work.then(Task(Step.BEGIN, letter))
    elif _time_for_the_count(state):
        work.then(Task(Step.OVER))
    else:
        work.state = evolve(state, round=state.round + 1)
        work.say(RoundBegan(state.round + 1))
        work.then(Task(Step.BEGIN, next(letter for letter in state.order if state.unit(letter).active)))


def armor_shares(state: State) -> dict[tuple[int, ...], Fraction]:
    """For each team or lone side that is still fighting, how much of its starting armor it has left."""
    shares = {}
    for camp in _camps_left(state):
        units = [unit for unit in state.units if unit.side in camp]
        shares[camp] = Fraction(sum(unit.armor for unit in units), sum(unit.starting_armor for unit in units))
    return shares


def is_ahead(state: State, unit: Unit) -> bool:
    """Whether its side alone would win a count now."""
    return [unit.side in camp for camp in leaders(armor_shares(state))] == [True]


def over(work: Work) -> None:
    state, shares = work.state, armor_shares(work.state)
    # The match judges an aim between answers, but rounds in which nobody can act go by without any.
    if len(shares) > 1 and (by_aim := verdict(state.setup, state.summaries(), state.round)):
        raise Asking(by_aim)
    best = leaders(shares)
    won, drawn = (UNCATCHABLE, HARMLESS) if _is_decided(state) else (ON_ARMOR, DRAW)
    if len(best) != 1:
        raise Asking(Over((), drawn))
    raise Asking(Over(best[0], LAST_STANDING if len(shares) == 1 else won))
