import pytest

from game.storage.lessons import shipped_lessons
from game.storage.progress import recall, remember
from game.storage.saves.listing import saved_games
from game.ui.draw.ascii import in_ascii
from game.ui.draw.canvas import Canvas
from game.ui.learn.lesson_list import TICK, show_lessons
from game.ui.registry import presenter_for
from game.ui.screens.set_up import SetUpScreen
from game.ui.skin import load_skin, skin_names
from tests.ui.driver import on_screen, playing, position


async def start(person):
    show_lessons(person.app)
    await person.wait()
    await person.press("enter", "enter")


@on_screen
async def test_a_lesson_is_passed_ticked_and_followed_by_the_next():
    async with playing() as person:
        await start(person)
        assert "Goal: Walk to the hex marked GOAL." in person.lines[0]
        await person.press("up")
        assert "can hit" not in person.text
        await person.press("up", "right", "up", "enter")
        assert "Well done!" in person.text
        await person.press("enter", "enter")
        assert "hit Bolt" in person.text
        await person.press("enter", "enter", "enter")
        assert "B was not inside your pink line" in person.text
        await person.click("Show me how")
        assert "Now you try it!" in person.text
        await person.click("All the lessons")
        assert f"{TICK} Lesson 1" in person.text
        assert "►   Lesson 2" in person.text
    assert recall("passed") == {"bolly/walk"}
    assert not saved_games()


async def finish(person, rulebook, name):
    show_lessons(person.app, rulebook)
    await person.wait()
    course = person.app.screen.course
    lesson = next(it for it in course.lessons if it.name == f"{rulebook}/{name}")
    course._onward(lesson)[0].action()
    await person.wait()


@pytest.mark.parametrize(("rulebook", "last"), [("risus", "duel"), ("thrash", "duel"), ("giants", "get-out")])
@on_screen
async def test_the_lessons_of_a_game_lead_to_a_battle_of_that_game(rulebook, last):
    async with playing() as person:
        await finish(person, rulebook, last)
        assert person.app.screen.scenario.rulebook == rulebook


@on_screen
async def test_the_lessons_about_critters_lead_to_the_adventure():
    async with playing() as person:
        await finish(person, "bolly", "barrels")
        assert "Boomer" in person.text
        await person.press("escape")
        assert "With a friend" in person.text


@on_screen
async def test_the_last_lesson_leads_to_a_battle():
    for lesson in shipped_lessons("bolly")[:7]:
        remember("passed", lesson.name)
    async with playing() as person:
        await start(person)
        battle = person.battle
        while person.app.screen is battle:
            await battle.controller.hints.give(battle.controller.input_mode)
            battle.redraw()
            await person.press("enter")
        await person.click("Play a real battle")
        assert isinstance(person.app.screen, SetUpScreen)


@on_screen
async def test_each_tip_is_shown_once():
    duel = position("1 C5 N cannon armour", "2 C1 S hatchet armour", ground="C4 water")
    async with playing(duel) as person:
        assert "New! ≈ Water: Roll 3 or more" in person.text
    async with playing(duel) as person:
        assert "New! Atlas's Cannon: Range 1-6" in person.text


def test_the_rule_book_has_its_pictures_in_every_skin():
    for name in skin_names():
        pages = presenter_for("bolly", load_skin(name)).help()
        assert [len(page.figures) for page in pages[:4]] == [2, 6, 6, 7]
        assert all(set(page.figures) <= dict(page.entries).keys() for page in pages)


def test_the_fight_picture_shows_the_rolls_that_the_rules_ask_for():
    figure = presenter_for("bolly", load_skin()).help()[0].figures["Fight"]
    canvas = Canvas(figure.width, figure.height)
    figure.draw(canvas, 0, 0)
    text = "".join(cell[0] for row in canvas.rows for cell in row)
    assert all(roll in text for roll in ("hit", "2+", "3+"))


@on_screen
async def test_a_lessons_menu_shows_how_and_can_quit():
    async with playing() as person:
        await start(person)
        await person.press("escape")
        assert "Quit" in person.text
        await person.click("Show me how")
        assert "Now you try it!" in person.text


@on_screen
async def test_a_long_name_or_a_bare_six_keeps_the_outlook_readable():
    async with playing(position("1 C5 S rocket-fists armour", "2 C1 S hatchet armour")) as person:
        assert "You can't hit Bolt" in person.text
    async with playing(position("1 C7 N cannon armour", "2 C1 S hatchet armour")) as person:
        assert "a 6" in person.text


def test_a_tick_is_no_question_mark_in_ascii():
    assert in_ascii(TICK) == "+"
