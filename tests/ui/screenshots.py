"""`make screenshots` paints the manual's pictures from the real screens, in DejaVu Sans Mono."""

import asyncio
import os
import sys
import tempfile
from functools import partial
from pathlib import Path

from attrs import evolve

from game.storage.scenarios import Overrides, find_scenario, load_scenario
from game.ui import battle_flow
from game.ui.campaign.start import show_campaign
from tests.ui.driver import playing
from tests.ui.painter import paint
from tests.ui.scenes import WAYS

FOLDER = Path(__file__).parents[2] / "docs" / "pictures"
WIDE = (120, 40)


def picture(person):
    return paint([list(strip) for strip in person.strips()], person.app.size.width)


async def by_keys(name, skin="mecha"):
    way = WAYS[name]
    async with playing(None, way.size, **way.options) as person:
        person.app.change_settings(evolve(person.app.settings, skin=skin))
        if way.scenario:
            battle_flow.deal(person.app, way.scenario, real_dice=True, show_cards=False)
            await person.wait()
        await person.press(*way.keys.split())
        return picture(person)


async def by_menus(*labels, keys=""):
    async with playing() as person:
        for label in labels:
            await person.go_to(label)
            await person.press("enter")
        await person.press(*keys.split())
        return picture(person)


async def on_the_route():
    async with playing() as person:
        show_campaign(person.app, seed=1)
        await person.wait()
        await person.press("enter")
        return picture(person)


async def in_battle(name, hints):
    """A ready-made battle, after some hints have been taken."""
    scenario = evolve(load_scenario(find_scenario(name), Overrides()).scenario, about="")
    async with playing(scenario, WIDE) as person:
        await person.press(*["h", "enter"] * hints)
        return picture(person)


PICTURES = {
    "move-wide": partial(by_keys, "move-wide"),
    "fight": partial(by_keys, "fight"),
    "editor": partial(by_keys, "editor"),
    "ponies": partial(by_keys, "move-wide", "ponies"),
    "lesson": partial(by_menus, "Learn to play", keys="enter enter up"),
    "route": on_the_route,
    "workshop": partial(by_menus, "More games", "Risus", "Workshop"),
    "risus": partial(in_battle, "rust-gang", 0),
    "thrash": partial(in_battle, "castle-guns", 3),
    "giants": partial(in_battle, "the-mountain-walks", 2),
}

if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for name in sys.argv[1:] or PICTURES:
        with tempfile.TemporaryDirectory() as os.environ["HEXMECHA_HOME"]:
            asyncio.run(PICTURES[name]()).save(FOLDER / f"{name}.png", optimize=True)
