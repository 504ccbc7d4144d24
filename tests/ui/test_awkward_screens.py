import pytest

from game.storage.scenarios import Overrides, load_scenario, shipped_scenarios
from game.ui import battle_flow
from tests.ui.driver import on_screen, playing


@on_screen
async def test_the_cards_screen_shows_a_gestalt_that_starts_in_parts():
    scenario = load_scenario(shipped_scenarios("thrash")["forge-king"], Overrides()).scenario
    async with playing() as person:
        battle_flow.deal(person.app, scenario, False)
        await person.wait()
        assert "1 of 3" in person.text
        await person.press("right", "right")
        assert "3 of 3" in person.text


@pytest.mark.parametrize("size", [(12, 4), (47, 5), (50, 2)])
@on_screen
async def test_the_set_up_screen_outlives_a_window_with_no_room_for_its_map(size):
    async with playing() as person:
        await person.press("enter")
        await person.resize(*size)
        await person.resize(80, 24)
        assert "SET UP A BATTLE" in person.text
