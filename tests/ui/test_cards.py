from game.engine.scenario import muster
from game.ui.screens.cards import CardsScreen
from tests.rules.bolly.table import BOLLY
from tests.ui.driver import on_screen, playing, position


@on_screen
async def test_cards_are_picked_by_clicks_and_keys():
    started = []
    async with playing() as person:
        setup = muster(position("1 F6 N", "2 A1 N"), BOLLY, 1)
        await person.app.push_screen(CardsScreen(setup, started.append, [0]))
        await person.wait()
        (weapon, weapons), (special, specials) = BOLLY.decks.items()
        await person.click(person.app.skin.cards[weapons[2]].name)
        await person.click("SPECIAL")
        await person.click(person.app.skin.cards[specials[0]].name)
        await person.press("left", "enter")
        assert dict(started[0].units[0].cards) == {weapon: weapons[2], special: specials[-1]}


@on_screen
async def test_the_line_up_turns_its_page_and_shows_more_in_a_wider_window():
    async with playing() as person:
        setup = muster(position(*(f"{1 + row % 2} A{row} N" for row in range(1, 8))), BOLLY, 1)
        await person.app.push_screen(CardsScreen(setup))
        await person.wait()
        first, last = (person.app.skin.unit_name(setup, letter) for letter in "AG")
        assert first in person.lines[-3] and last not in person.lines[-3]
        await person.press("left")
        assert "7 of 7" in person.text and person.lines[-3].split() == [last]
        await person.resize(120, 24)
        await person.click(first)
        assert "1 of 7" in person.text and last in person.lines[-3]
