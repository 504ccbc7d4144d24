import itertools

from game.engine.setup import MOST_SIDES, Side, colours_of
from game.storage.saves.listing import saved_games
from game.storage.saves.reading import open_save
from game.ui import battle_flow
from game.ui.skin import load_skin
from tests.ui.driver import on_screen, playing
from tests.ui.scenes import DUEL, TO_THE_FIGHT


def test_no_two_sides_look_alike_whatever_they_ask_for():
    for picks in itertools.product([None, 1, 2, 6, 99, -1], repeat=3):
        worn = colours_of([Side(colour=pick) for pick in picks])
        assert sorted(worn) == list(range(1, MOST_SIDES + 1))
        assert picks[0] not in (1, 2, 6) or worn[0] == picks[0]


@on_screen
async def test_a_name_and_a_colour_are_shown_and_kept_in_the_save():
    async with playing() as person:
        await person.press("enter", "enter", "n", *"Rex", "enter", "c", "c")
        third = load_skin().side(3)
        assert "Your mecha Rex" in person.prompt
        assert f"{third.name}: mecha 1" in person.text
        await person.press("enter")
        assert "Rex" in person.text
    setup = open_save(saved_games()[0]).match.setup
    assert setup.units[0].name == "Rex"
    assert load_skin().dressed(setup.sides).sides[:2] == (third, load_skin().side(2))


@on_screen
async def test_the_battle_wears_the_colour_and_a_rematch_keeps_it_and_the_name():
    async with playing() as person:
        battle_flow.deal(person.app, DUEL, real_dice=True)
        await person.wait()
        await person.press("n", *"Rex", "enter", "c", "c", "enter")
        assert f"{load_skin().side(3).mark}A" in person.text
        await person.press(*TO_THE_FIGHT.split(), "enter", "5", "4", "enter")
        assert f"{load_skin().side(3).name}: mecha 1" in person.text
        assert "A  Rex" in person.text
