import pytest

from game.campaign.bolly.bonuses import bonus_of
from game.campaign.bolly.feats import Feats, best_moment, feats_of
from game.campaign.bolly.medals import awarded
from game.campaign.rules import Start
from game.campaign.run import new_run
from game.play.run_session import RunSession
from game.play.seats import play_out
from game.rules.bolly.state import Status
from game.storage import book
from game.storage.progress import recall, remember
from game.storage.runs import RunFolder
from tests.campaign.bolly import started, told, winning, won


@pytest.mark.parametrize("seed", range(4))
def test_feats_agree_with_the_board_at_the_end(seed):
    match = started(seed, teaching=True).go(0).battle("rush")
    play_out(match)
    feats, state = feats_of(match), match.state
    assert feats.houses_lost == match.setup.board.houses - state.board.houses
    assert feats.downed == sum(unit.side == 2 and unit.status is Status.DESTROYED for unit in state.units)
    assert min(1, feats.downed) <= feats.at_once <= feats.downed


def test_a_bonus_is_met_failed_or_still_open():
    assert bonus_of("tidy", Feats())[1:] == (True, False)
    assert bonus_of("tidy", Feats(houses_lost=1))[1:] == (False, True)
    assert bonus_of("sweep", Feats(downed=3))[1:] == (False, False)
    assert bonus_of("sweep", Feats(downed=4))[1:] == (True, False)


def test_the_best_moment_is_the_rarest_feat():
    assert "3 foes in one round" in told([best_moment(Feats(True, at_once=3, dropped=1), "")[1]])
    assert "its weak spot" in told([best_moment(Feats(True, at_once=3, won_by_trick=True), "iron-crab")[1]])


def test_a_medal_is_won_once_and_even_in_a_lost_battle():
    party = awarded(started(medals=frozenset()).party, Feats(won=False, at_once=3))
    assert awarded(party, Feats(at_once=3)).medals == ("hat-trick",)
    assert awarded(started(medals=frozenset(["hat-trick"])).party, Feats(at_once=3)).medals == ()


def test_a_whole_run_wins_the_medals_of_its_lands():
    *_, last = winning(started(2, medals=frozenset()))
    assert {"champion", "giant-killer", *(row[0].theme for row in last.route)} <= set(last.party.medals)


def test_not_a_scratch_is_for_a_boss_and_not_for_the_first_battle():
    runs = list(winning(started(2, medals=frozenset())))
    first = next(run for run in runs if "spotless" in run.party.medals)
    assert (first.stop.is_boss, first.stop.depth) == (True, 4)


def test_the_book_keeps_what_a_run_finds_and_ends_the_teaching():
    remember("passed", "a lesson")
    start = book.with_book(Start(), seed_is_chosen=False)
    assert (start.teaching, start.medals) == (True, frozenset())
    assert not book.with_book(Start(), seed_is_chosen=True).teaching
    session = RunSession.start(RunFolder("bolly"), new_run("bolly", 1, start))
    session.step(won(session.run.go(0)))
    assert "first-win" in [medal.word for medal in session.take_medals()]
    assert session.take_medals() == []
    later = book.with_book(Start(), seed_is_chosen=False)
    assert not later.teaching
    assert "first-win" in later.medals
    assert {"nipper", *(prize.what for prize in session.run.party.prizes)} <= later.met
    assert recall("passed") == {"a lesson"}
