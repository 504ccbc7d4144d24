from attrs import evolve

from game.campaign.bolly import BOOK
from game.campaign.rules import Start
from game.campaign.run import RunPhase, new_run
from game.play.run_session import RunSession
from game.play.seats import play_out
from game.play.simulate import step
from game.storage.runs import RunFolder
from game.ui.campaign.ending import EndingScreen, next_medal
from game.ui.screens.best_moment import BestMomentScreen
from tests.ui.campaign.camps import at_prizes, turn_wheel
from tests.ui.driver import on_screen, playing


def lost_after_one_battle(**party):
    """With that battle's save in the folder."""
    run = new_run("bolly", 1, Start(medals=frozenset()))
    session = RunSession.start(RunFolder("bolly"), step(run, "normal"))
    match = session.run.battle("normal")
    play_out(match)
    save = session.battle()
    save.match = match
    save.write()
    run = session.run.after(match)
    return evolve(run, stage=RunPhase.LOST, party=evolve(run.party, **party)), session.folder


def test_the_tease_is_the_first_medal_then_a_mecha_then_anything_that_opens():
    every = frozenset(medal.word for medal in BOOK.medals)
    for_mecha = frozenset(starter.medal for starter in BOOK.starters)
    assert next_medal(BOOK, frozenset()).word == "first-win"
    assert next_medal(BOOK, frozenset({"first-win"})).word in for_mecha
    assert next_medal(BOOK, for_mecha).opens
    assert next_medal(BOOK, every) is None


@on_screen
async def test_the_end_shows_the_mecha_why_the_medals_and_the_story():
    run = at_prizes("turbo", houses=0, medals=("first-win", "nemesis"))
    run = evolve(run, stage=RunPhase.LOST)
    async with playing() as person:
        home = person.app.screen
        person.app.push_screen(EndingScreen(run, ["You are number 1!"]))
        await person.pilot.pause()
        part = person.app.skin.playing("bolly").cards[run.party.hero.parts[0]].name
        for words in (part, "Too many houses", "2 NEW MEDALS", "a new mecha", "NEXT TIME", "number 1!"):
            assert words in person.text
        assert "best moment" not in person.lines[-1]
        await person.press("s")
        assert "You found 2 scrap." in person.text
        await person.press("escape", "enter")
        assert person.app.screen is home


@on_screen
async def test_the_best_moment_is_shown_from_its_save_and_a_damaged_one_is_done_without():
    run, folder = lost_after_one_battle()
    async with playing(size=(120, 40)) as person:
        person.app.push_screen(screen := EndingScreen(run, [], folder))
        await person.pilot.pause()
        assert screen.told(run.party.best.told) in person.text
        await person.press("b")
        assert isinstance(person.app.screen, BestMomentScreen)
        (folder.path / "battle-1.json").write_text("{")
        person.app.push_screen(screen := EndingScreen(run, [], folder))
        await person.pilot.pause()
        await person.press("b")
        assert person.app.screen is screen


@on_screen
async def test_many_medals_scroll_by_wheel_and_key():
    run = at_prizes("turbo", medals=tuple(medal.word for medal in BOOK.medals))
    last = BOOK.medals[-1].name.text
    async with playing() as person:
        person.app.push_screen(EndingScreen(evolve(run, stage=RunPhase.WON), []))
        await person.pilot.pause(0.05)
        assert "CHAMPION" in person.text
        assert "NEXT TIME" not in person.text
        assert last not in person.text
        await turn_wheel(person, "NEW MEDALS", 10)
        assert last in person.text
        await person.press("home")
        assert last not in person.text


@on_screen
async def test_giving_up_is_the_reason_though_it_cost_the_last_house():
    run = step(new_run("bolly", 1), "normal")
    session = RunSession.start(RunFolder("bolly"), evolve(run, party=evolve(run.party, houses=1)))
    save = session.battle()
    save.match.give_up(1)
    save.write()
    session.finish_battle(save.match)
    async with playing() as person:
        person.app.push_screen(EndingScreen(session.run, [], session.folder))
        await person.pilot.pause()
        assert "You gave up" in person.text
