from attrs import evolve

from game.campaign.run import RunPhase
from game.engine.rulebook import PASS
from game.play.loop import Play, run_blocking
from game.play.run_session import RunSession
from game.play.seats import seats_for
from game.storage.fame import hall
from game.storage.runs import RunFolder
from tests.campaign.bolly import started, with_party


class Passer:
    async def answer(self, play, ask):
        return (PASS if PASS in ask.options else ask.options[0],)


def in_battle(**options):
    session = RunSession.start(RunFolder("bolly"), with_party(started(**options), houses=1))
    session.step(session.run.go(session.run.choices[0].lane))
    return session


def test_a_battle_counts_once_however_often_its_result_is_seen():
    session = in_battle(gentle=True)
    match = session.battle().match
    run_blocking(Play(match, seats_for(match, Passer())).run())
    session.finish_battle(match)
    assert session.after_battle()[0] == "Try again"
    assert session.battle().match is not match
    session.finish_battle(match)
    assert len(session.run.story) == 1
    assert RunFolder("bolly").open()[0] == session.run


def test_a_won_run_has_its_honours():
    session = in_battle()
    session.step(evolve(session.run, stage=RunPhase.WON))
    assert session.honours == ["You are number 1 in the hall of fame!", "You have unlocked tier 2!"]
    assert [entry.won for entry in hall("bolly")] == [True]


def test_a_fault_in_saving_is_told_once(home):
    home.write_text("not a folder")
    session = in_battle()
    assert [news.partition(" can't be saved")[0] for news in session.take_news()] == [
        "The run",
        "Your progress",
    ]
    session.step(session.run)
    assert not session.safe
    assert not session.take_news()
