"""Hints, the reasons for a move, and the review of a game. Each rulebook supplies an `Adviser`."""

from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import NamedTuple

from game.ai.advice import BEST_PLAYER, Clause, Reason
from game.ai.registry import adviser_of, players_of
from game.engine.match import Match
from game.engine.rng import Rng
from game.engine.rulebook import Choice, Plan, Position, Rulebook
from game.engine.setup import GUEST, HUMAN

# In HP, or the like: a smaller loss is a matter of taste.
WORTH_A_WORD = 0.3
MOST_LESSONS = 3


class Decision(NamedTuple):
    """`turn` is where it began, and `state` what its side saw. `whole` is false if a roll cut it short."""

    turn: int
    state: Position
    choice: Choice
    plan: Plan
    whole: bool = True


class Advice(NamedTuple):
    """`picked` says which unit is to act, if that was open. `choice` and `state` are those after it."""

    picked: Plan
    state: Position
    choice: Choice
    plan: Plan
    reason: Reason


class TurningPoint(NamedTuple):
    """`loss` is how much better `hard`'s plan is. `stake` is how much better that is than the average one."""

    decision: Decision
    better: Plan
    loss: float
    stake: float

    @property
    def well_played(self) -> bool:
        return self.loss < WORTH_A_WORD


def advise(rulebook: Rulebook, state: Position, choice: Choice) -> Advice:
    adviser, state = adviser_of(rulebook.name), rulebook.seen_by(state, (choice.side,))
    picked: Plan = ()
    plan = adviser.scores(state, choice)[0][0]
    if choice.unit is None:
        after, _ = rulebook.answer(state, plan[0])
        then = rulebook.asks(after)
        if isinstance(then, Choice) and then.unit == plan[0].word:
            picked, state, choice, plan = plan[:1], after, then, adviser.scores(after, then)[0][0]
    return Advice(picked, state, choice, plan, adviser.reason(BEST_PLAYER, state, choice, plan))


def decisions(match: Match) -> list[Decision]:
    """What each unit was told to do, in order."""
    adviser, going_on = adviser_of(match.setup.rulebook), False
    found: list[Decision] = []
    for number, turn in enumerate(match.turns):
        ask = turn.ask
        if isinstance(ask, Choice) and not isinstance(turn.answer, tuple):
            if going_on and (found[-1].choice.unit, found[-1].choice.step) == (ask.unit, ask.step):
                found[-1] = found[-1]._replace(plan=(*found[-1].plan, turn.answer))
            else:
                seen = match.rulebook.seen_by(turn.before, (ask.side,))
                found.append(Decision(number, seen, ask, (turn.answer,)))
            going_on = adviser.unfinished(ask, found[-1].plan) and not turn.ends_plan
        elif going_on and turn.ends_plan:
            found[-1], going_on = found[-1]._replace(whole=False), False
    return [decision for decision in found if decision.choice.unit]


def by_people(match: Match, people: bool = True) -> list[Decision]:
    return [
        decision
        for decision in decisions(match)
        if (player := match.player_at(decision.choice.side, decision.turn)) != GUEST
        and (player == HUMAN) == people
    ]


def why(match: Match, decision: Decision) -> Advice:
    """What a computer player meant to do, and its reason."""
    turn, state, choice, plan, whole = decision
    rulebook, player = match.setup.rulebook, match.player_at(choice.side, turn)
    if not whole:
        meant = players_of(rulebook)[player](state, choice, Rng(match.seed, "player", turn))
        plan = meant if meant[: len(plan)] == plan else plan
    reason = adviser_of(rulebook).reason(player, state, choice, plan) if player != "random" else ()
    return Advice((), state, choice, plan, reason or (Clause("random", {"unit": choice.unit or ""}),))


def lessons(match: Match) -> Iterator[TurningPoint]:
    """One for each decision that a person made. What was meant by one that a roll cut short is not known."""
    adviser = adviser_of(match.setup.rulebook)
    for decision in by_people(match):
        if decision.whole:
            scores = adviser.scores(decision.state, decision.choice)
            (better, best), usual = scores[0], fmean(score for _, score in scores)
            yield TurningPoint(
                decision,
                better,
                best - adviser.score(decision.state, decision.choice, decision.plan),
                best - usual,
            )


def that_mattered(found: Sequence[TurningPoint]) -> list[TurningPoint]:
    """The worst slips, topped up with the best moves, in the order that they were made."""
    ranked = sorted(
        found, key=lambda point: (point.well_played, -point.stake if point.well_played else -point.loss)
    )
    return sorted(ranked[:MOST_LESSONS], key=lambda point: point.decision.turn)
