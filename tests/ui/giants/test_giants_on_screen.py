from attrs import evolve

from game.engine.setup import Side
from game.rules.giants import events
from tests.ui.driver import on_screen, playing
from tests.ui.duels import play_by_hints, see_review_and_replay
from tests.ui.giants.test_giants_presenter import LESSONS


@on_screen
async def test_friends_team_up_from_the_menu_and_each_agrees_to_combine():
    async with playing(seed=2) as person:
        for words in ("More games", "Giants", "Team up", "2 of us"):
            await person.go_to(words)
            await person.press("enter")
        assert "2 on one team" in person.text
        await person.press("enter")
        for _ in range(8):
            if "► COMBINE!" not in person.text:
                await person.press("enter")
        assert [it.player for it in person.match.setup.sides] == ["human", "normal", "human"]
        for _ in range(8):
            if not person.match.state.unit("A").combined:
                await person.press("enter")
        assert person.match.state.size_of(person.match.state.unit("A")) == 25
        assert "join" in [str(turn.answer) for turn in person.match.turns]


@on_screen
async def test_a_crew_gets_its_job_by_enter_alone_and_a_big_handful_is_counted():
    async with playing(
        evolve(LESSONS[1].scenario, about="", sides=(Side(), Side("rush"))), real_dice=True
    ) as person:
        await person.press("6", "1", "enter")
        await person.go_to("COMBINE!")
        for _ in range(20):
            if "pick a job" not in person.prompt:
                rolling = "roll" in person.prompt
                await person.press(
                    ("6" if person.match.ask.side == 1 else "1")
                    if "a die" in person.prompt
                    else "r"
                    if rolling
                    else "enter"
                )
        await person.go_to("Punch")
        await person.press("enter")
        assert "► Black Bear" in person.text
        await person.press("enter")
        assert "► Everyone helps!" in person.text
        await person.press("enter")
        await person.press("1", "1", "1", "r")
        assert "to attack. Count the 6s" in person.prompt
        await person.press("9", "9")
        assert "dice are left" in person.text
        await person.press("3", "enter", "1", "0", "enter", "enter")
        rolls = [it for turn in person.match.turns for it in turn.events if isinstance(it, events.Rolled)]
        rolled = rolls[-1]
        assert (rolled.successes, rolled.sixes) == (13, 3)


@on_screen
async def test_a_duel_by_hints_then_its_review_and_replay():
    async with playing(evolve(LESSONS[0].scenario, about="", sides=(Side(), Side("rush"))), seed=3) as person:
        await play_by_hints(person)
        await see_review_and_replay(person)
