"""`make manual` paints the manual's pictures from the real screens, in DejaVu Sans Mono."""

import asyncio
import os
import sys
import tempfile
from functools import partial
from pathlib import Path

from attrs import evolve

from game.engine.scenario import Dealing, Scenario
from game.engine.setup import Side
from game.storage.maps import load_map
from game.storage.profile_changes import add_profile, change_profile
from game.storage.scenarios import Overrides, find_scenario, load_scenario
from game.ui import battle_flow
from game.ui.campaign.start import show_campaign
from tests.ui.driver import playing
from tests.ui.film import film
from tests.ui.painter import paint
from tests.ui.scenes import WAYS

FOLDER = Path(__file__).parents[2] / "docs" / "pictures"
WIDE = (120, 40)
FILMED_SEED = 5


def picture(person):
    return paint([list(strip) for strip in person.strips()], person.app.size.width)


async def by_keys(name, skin="mecha"):
    way = WAYS[name]
    async with playing(None, way.size, questions="all", **way.options) as person:
        person.app.change_settings(evolve(person.app.settings, skin=skin))
        if way.scenario:
            battle_flow.deal(person.app, way.scenario, real_dice=True, show_cards=False)
            await person.wait()
        await person.press(*way.keys.split())
        return picture(person)


async def by_menus(*labels, keys=""):
    async with playing() as person:
        await person.choose(*labels)
        await person.press(*keys.split())
        return picture(person)


async def on_the_route():
    async with playing() as person:
        show_campaign(person.app, seed=1)
        await person.wait()
        await person.press("enter")
        return picture(person)


async def who_is_playing():
    for name, robot in (("Ace", "Tin Ted"), ("Kit", "Stomper"), ("Pip", "Sparkle")):
        change_profile(add_profile(name, may_be_first=True).id, robot=robot)
    async with playing() as person:
        return picture(person)


async def in_battle(name, hints):
    """A ready-made battle, after some hints have been taken."""
    scenario = evolve(load_scenario(find_scenario(name), Overrides()).scenario, about="")
    async with playing(scenario, WIDE) as person:
        await person.press(*["h", "enter"] * hints)
        return picture(person)


async def animated_battle(path):
    """The last round of a battle, and its end."""
    sides, size = (Side(), Side("rush")), WIDE
    scenario = Scenario(load_map("ford").board, sides, mecha=2, dealing=Dealing.DEALT)
    frames = await film(scenario, FILMED_SEED, size)
    frames = [frame for frame in frames if frame[0] == frames[-1][0]]
    first, *rest = (paint(lines, size[0]) for _, lines, _ in frames)
    lengths = [max(20, round(1000 * seconds)) for *_, seconds in frames]
    first.save(path, save_all=True, append_images=rest, duration=lengths, loop=0, optimize=True)


PICTURES = {
    "move-wide": partial(by_keys, "move-wide"),
    "wild": partial(by_keys, "wild-wide"),
    "fight": partial(by_keys, "fight"),
    "editor": partial(by_keys, "editor"),
    "ponies": partial(by_keys, "move-wide", "ponies"),
    "lesson": partial(by_menus, "Learn to play", keys="enter enter up"),
    "adventure": partial(by_menus, "Adventure"),
    "players": who_is_playing,
    "route": on_the_route,
    "workshop": partial(by_menus, "More games", "Risus", "Workshop"),
    "risus": partial(in_battle, "rust-gang", 0),
    "thrash": partial(in_battle, "castle-guns", 3),
    "giants": partial(in_battle, "king-of-the-mountain", 2),
}

if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for name in sys.argv[1:] or [*PICTURES, "battle"]:
        with tempfile.TemporaryDirectory() as os.environ["HEXMECHA_HOME"]:
            if name == "battle":
                asyncio.run(animated_battle(FOLDER / "battle.gif"))
            else:
                asyncio.run(PICTURES[name]()).save(FOLDER / f"{name}.png", optimize=True)
