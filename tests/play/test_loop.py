import asyncio
from contextlib import suppress

import pytest

from game.engine.match import Match
from game.engine.rulebook import Choice, Move, NotAllowed, Over, Roll, spell
from game.engine.scenario import muster
from game.play.loop import HouseRules, Play, run_blocking
from game.play.seats import ComputerSeat, play_out, seats_for
from game.rules import RULEBOOKS, rulebook_named
from game.storage.scenarios import Overrides, load_scenario


class OutOfPlans(Exception):
    pass


class Scripted:
    """Each plan is moves in words, or a function of the choice."""

    def __init__(self, *plans):
        self.plans = list(plans)

    async def answer(self, play, ask):
        if not self.plans:
            raise OutOfPlans
        plan = self.plans.pop(0)
        return plan(ask) if callable(plan) else tuple(map(Move, plan.split()))


def dealt(rulebook="bolly", sides="human,human", **typed):
    book, overrides = rulebook_named(rulebook), Overrides(rulebook=rulebook, sides=sides, **typed)
    return Match(book, muster(load_scenario(None, overrides).scenario, book, 3), 3)


def played(match, *plans, **options):
    play = Play(match, seats_for(match, Scripted(*plans)), **options)
    with suppress(OutOfPlans):
        run_blocking(play.run())
    return play


def moves(match):
    return [spell(turn.answer) for turn in match.turns if isinstance(turn.ask, Choice)]


def test_each_answer_is_saved_before_it_is_shown():
    match, calls = dealt(), []

    async def watch(turn):
        calls.append(turn)

    played(match, "forward left", save=lambda: calls.append("saved"), watchers=[watch])
    assert moves(match) == ["forward", "left"]
    assert calls == [call for turn in match.turns for call in ("saved", turn)]


def test_the_rest_of_a_plan_is_never_played_for_another_side():
    played(match := dealt(), "pass forward")
    assert moves(match) == ["pass"]


def test_undo_takes_back_one_walk_of_three():
    def short_walk(ask):
        here = match.state.unit(ask.unit).at
        return (next(move for move in ask.options if move.at and move.at.distance(here) == 1),)

    play = played(match := dealt("thrash"), *[short_walk] * 3)
    walks, side = moves(match), match.ask.side
    for left in (2, 1, 0):
        play.undo(side)
        assert moves(match) == walks[:left]
    with pytest.raises(NotAllowed):
        play.undo(side)


@pytest.mark.parametrize("reopened", [False, True])
def test_undo_takes_back_a_whole_move_and_who_made_it(reopened):
    play = played(
        match := dealt(mecha="2"), lambda ask: (ask.options[0], *map(Move, ["forward", "left", "pass"]))
    )
    assert len(moves(match)) == 4
    (played(match) if reopened else play).undo(match.turns[-1].ask.side)
    assert not moves(match)


@pytest.mark.parametrize("rulebook", RULEBOOKS)
def test_a_seat_can_be_handed_to_the_computer(rulebook):
    class Tired:
        async def answer(self, play, ask):
            play.seats[ask.side] = ComputerSeat(play.match, "rush")
            return ()

    match, computers = dealt(rulebook, "human,rush"), dealt(rulebook, "rush,rush")
    run_blocking(Play(match, seats_for(match, Tired())).run())
    assert match.ask == play_out(computers)
    assert moves(match) == moves(computers)


def test_house_rules_fix_answers_and_end_a_match_early():
    class OneRound(HouseRules):
        def answer(self, match):
            return (match.ask.side,) * match.ask.dice if isinstance(match.ask, Roll) else None

        def finished(self, match):
            return match.round > 1

    played(match := dealt(sides="rush,rush"), rules=OneRound())
    assert [turn.answer for turn in match.turns[:2]] == [(1,), (2,)]
    assert match.round == 2
    assert not isinstance(match.ask, Over)


def test_suspending_with_no_event_loop_is_an_error():
    with pytest.raises(RuntimeError, match="no event loop"):
        run_blocking(asyncio.sleep(0))
