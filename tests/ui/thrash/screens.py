"""A `Table` of the rule tests, on the screen or in plain mode."""

import io
from contextlib import asynccontextmanager, suppress

from attrs import evolve

from game.ui import battle_flow
from game.ui.app import Hexmecha
from game.ui.plain.battle import play_to_end
from game.ui.plain.console import Console, Leaving
from game.ui.skin import load_skin
from tests.ui.driver import Person


@asynccontextmanager
async def at_table(table, size=(80, 24)):
    game = Hexmecha(lambda game: battle_flow.play(game, table.match), 1, 0)
    game.settings = evolve(game.settings, welcomed=True, questions="all")
    async with game.run_test(size=size) as pilot:
        person = Person(pilot)
        await person.wait()
        yield person


def typed(table, *lines, skin="mecha"):
    """All that plain mode says, on one line."""
    out = io.StringIO()
    console = Console(load_skin(skin), io.StringIO("".join(f"{line}\n" for line in lines)), out)
    with suppress(Leaving):
        play_to_end(console, table.match, lambda: None)
    return " ".join(out.getvalue().split())
