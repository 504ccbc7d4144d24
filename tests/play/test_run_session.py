from attrs import evolve

from game.ai.arena import play_out
from game.campaign.run import RunPhase, new_run
from game.play.run_session import RunSession
from game.storage.fame import hall
from game.storage.runs import RunFolder


def in_battle(**options):
    session = RunSession.start(RunFolder("bolly"), new_run("bolly", 1, **options))
    session.step(session.run.go(session.run.choices[0].lane))
    return session


def test_a_battle_counts_once_however_often_its_result_is_seen():
    first = in_battle(gentle=True)
    session = RunSession(first.folder, first.run, match := first.run.battle("random"))
    play_out(match)
    session.finish_battle(match)
    assert session.after_battle()[0] == "Try again"
    assert session.battle().match is not match
    session.finish_battle(match)
    assert len(session.run.story) == 1
    assert RunFolder("bolly").open()[0] == session.run


def test_a_won_run_has_its_honours_and_is_not_opened_again():
    session = in_battle()
    session.step(evolve(session.run, stage=RunPhase.WON))
    assert session.honours == ["You are number 1 in the hall of fame!", "You have unlocked tier 2!"]
    assert (len(hall("bolly")), RunFolder("bolly").open()) == (1, None)


def test_a_fault_in_saving_is_told_once(home):
    home.write_text("not a folder")
    session = in_battle()
    (news,) = session.take_news()
    assert "can't be saved" in news
    session.step(session.run)
    assert not session.safe
    assert not session.take_news()
