"""The steps of a duel that are the same in every rulebook, on screen and line by line."""

import asyncio
import io
from unittest.mock import patch

from game.engine.rulebook import Over
from game.ui.plain.console import Console
from game.ui.plain.menu import main_menu
from game.ui.skin import load_skin


async def until(person, words):
    async with asyncio.timeout(30):
        while words not in person.text:
            await person.pilot.pause(0.01)


async def play_by_hints(person):
    while not isinstance(person.match.ask, Over):
        await person.press("h")
        await until(person, "Hint: ")
        await person.press("enter")


async def see_review_and_replay(person):
    await person.click("Ask the coach")
    await until(person, "Big moment 1")
    await person.press("escape")
    await person.click("Watch it again")
    await person.press("space", "down")
    assert person.prompt.startswith("Replay")


def told_from_the_plain_menu(choices, commands, after=""):
    """Types the `choices`, the `commands` once `after` has been said, and else 1, until the game is over."""
    choices, commands, out = iter(choices), iter(commands), io.StringIO()

    class Typist(io.StringIO):
        def readline(self):
            if "What next?" in (told := out.getvalue()):
                return ""
            return (next(choices, None) or (next(commands, "1") if after in told else "1")) + "\n"

    with (
        patch("game.ui.plain.menu.Console", lambda skin: Console(skin, Typist(), out)),
        patch("game.ui.plain.set_up.new_seed", lambda *_: 3),
    ):
        main_menu(load_skin())
    return " ".join(out.getvalue().split())
