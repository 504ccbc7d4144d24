"""Keys and clicks can come faster than the screen is drawn."""

from typing import ClassVar

from textual import events

from game.ui.bindings import bind
from game.ui.screens.base import GameScreen
from game.ui.widgets.key_bar import KeyBar
from game.ui.widgets.live import Words
from tests.ui.driver import on_screen, playing


class OneSweet(GameScreen):
    BINDINGS: ClassVar = [bind("e", "eat", "eat")]
    sweets = 1

    def body(self):
        yield Words(lambda: f"{self.sweets} left")

    def action_eat(self):
        self.sweets -= 1

    def check_action(self, action, parameters):
        return action != "eat" or self.sweets > 0


@on_screen
async def test_a_second_click_does_not_press_a_button_that_has_gone():
    async with playing() as person:
        screen = OneSweet()
        await person.app.push_screen(screen)
        await person.pilot.pause()
        style = screen.get_style_at(1, 23)
        for _ in range(2):
            screen.query_one(KeyBar).post_message(
                events.Click(None, 1, 0, 0, 0, 1, *[False] * 3, style=style)
            )
        await person.pilot.pause()
        assert "0 left" in person.text


@on_screen
async def test_each_key_of_a_burst_goes_to_the_screen_that_the_one_before_it_opened():
    async with playing() as person:
        for key in ("up", "enter", "right"):
            person.app.post_message(events.Key(key, None))
        await person.pilot.pause()
        assert person.app.settings.skin == "ponies"


@on_screen
async def test_a_list_can_be_paged_before_it_is_laid_out():
    async with playing() as person:
        for key in ("up", "enter", "pagedown", "pageup"):
            person.app.post_message(events.Key(key, None))
        await person.pilot.pause()
        assert "SETTINGS" in person.text
