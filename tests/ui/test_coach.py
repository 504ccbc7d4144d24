from game.ai.coach import advise, by_people, decisions, lessons, that_mattered
from game.engine.rulebook import Over
from game.ui.screens.battle import BattleScreen
from game.ui.screens.coach import ReviewScreen
from tests.rules.bolly.table import Table
from tests.ui.driver import on_screen, playing, position


async def hinted(person):
    while "Hint:" not in person.text:
        await person.pilot.pause(0.01)


@on_screen
async def test_every_choice_has_a_hint_and_enter_plays_it():
    mecha = ("1 C6 NE cannon super-dodge", "1 C8 NE hatchet jump-jets", "2 G4 SW hp=3", "2 G6 SW hp=3")
    steps = set()
    async with playing(position(*mecha, rules=("charge", "on-foot"))) as person:
        match = person.match
        while not isinstance(match.ask, Over) and len(steps) < 5:
            advice, turns = advise(match.rulebook, match.state, match.ask), len(match.turns)
            steps.add(match.ask.step)
            await person.press("h")
            await hinted(person)
            await person.press("enter")
            made = next(it for it in decisions(match) if it.turn >= turns)
            assert made.choice.unit == advice.choice.unit
            assert made.plan == advice.plan[: len(made.plan)]
    assert steps >= {"pick", "move", "react", "declare"}


@on_screen
async def test_the_hint_goes_when_the_plan_changes():
    async with playing(position("1 B5 NE", "2 J5 SW hatchet")) as person:
        await person.press("h")
        await hinted(person)
        await person.press("down")
        assert "Hint:" not in person.text


@on_screen
async def test_danger_is_marked_by_more_than_colour():
    async with playing(position("1 B5 NE", "2 H5 SW hatchet")) as person:
        assert "!!!" not in person.text
        await person.press("d")
        assert "!!!" in person.text
        await person.press("d")
        assert "!!!" not in person.text


@on_screen
async def test_the_computer_says_why():
    async with playing(position("1 B5 NE", "2 J5 SW cannon", sides="human normal")) as person:
        await person.press("enter", "enter", "w")
        assert person.prompt.startswith("Why did Bolt do this?")
        await person.press("left", "left")
        assert "Round 1, Move." in person.prompt and "Bolt" in " ".join(person.lines[-4:-2])
        await person.press("escape")
        assert isinstance(person.app.screen, BattleScreen)


def test_the_review_puts_a_wasted_attack_above_a_fair_move():
    table = Table("1 F6 N hatchet", "2 F5 N hp=2").play("A: pass")
    table.end_round()
    of_a = [it for it in lessons(table.match) if it.decision.choice.unit == "A"]
    worst = max(that_mattered(of_a), key=lambda lesson: lesson.loss)
    assert worst.decision.choice.step == "declare"
    assert str(worst.better[0]) == "hatchet B"


def test_a_move_that_a_roll_cut_short_is_not_judged():
    table = Table("1 F6 N", "2 A1 N", ground="F5 water").play("A: forward, water 1, pass")
    assert [it.whole for it in by_people(table.match)][:2] == [False, True]
    assert all(lesson.decision.whole for lesson in lessons(table.match))


@on_screen
async def test_the_review_shows_the_better_move_and_lets_you_try_it():
    async with playing(position("1 F8 S cannon", "2 F2 S hatchet")) as person:
        while isinstance(person.app.screen, BattleScreen):
            await person.press("enter")
        lost = person.match
        await person.go_to("Ask the coach")
        await person.press("enter")
        review = person.app.screen
        assert isinstance(review, ReviewScreen)
        await review.workers.wait_for_complete()
        await person.wait()
        for _ in range([it.well_played for it in review.points].index(False)):
            await person.press("right")
        lesson = review.points[review.index]
        assert "this was better for Atlas" in person.prompt
        await person.press("tab")
        assert "this is what Atlas did" in person.prompt
        await person.press("enter")
        await hinted(person)
        assert person.match is not lost and len(person.match.turns) == lesson.decision.turn
        await person.press("enter")
        assert person.match.turns[lesson.decision.turn].answer == lesson.better[0]
