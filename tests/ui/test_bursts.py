"""Clicks can come faster than the screen is drawn."""

from textual import events

from game.ui.keys import Key
from game.ui.screens.base import GameScreen
from tests.ui.driver import on_screen, playing


class OneSweet(GameScreen):
    sweets = 1

    def draw(self, canvas):
        canvas.write(0, 0, f"{self.sweets} left")

    def eat(self):
        self.sweets -= 1

    def keys(self):
        return [Key("e", "eat", self.eat)] if self.sweets else []


@on_screen
async def test_a_second_click_does_not_press_a_button_that_has_gone():
    async with playing() as person:
        await person.app.push_screen(OneSweet())
        await person.pilot.pause()
        for _ in range(2):
            person.app.screen.query_one("#foot").post_message(events.Click(None, 1, 1, 0, 0, 1, *[False] * 3))
        await person.pilot.pause()
        assert "0 left" in person.text
