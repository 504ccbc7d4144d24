"""Presses keys, clicks and resizes at random: `python -m tests.ui.monkey SEED STEPS SKIN [DOOR]`.

It makes STEPS at each of the skin's doors, unless it quits first, and prints how many it made in all.
It has a process of its own, because the game's sandbox keeps it in a temporary home, and never comes down.
"""

import asyncio
import gc
import json
import os
import secrets
import string
import sys
import tempfile
import traceback
from itertools import islice
from random import Random

from attrs import define, field
from textual import events
from textual.geometry import Size
from textual.keys import _character_to_key

from game.storage import sandbox
from game.storage.settings import Settings, save_settings
from game.ui.app import Hexmecha
from game.ui.screens.battle import BattleScreen
from game.ui.widgets.picture import Picture
from game.ui.widgets.touch import TOUCH
from tests.ui.doors import doors
from tests.ui.shared_styles import share_styles

SKINS = ("mecha", "ponies")
NAMED = (
    "up", "down", "left", "right", "enter", "escape", "tab", "shift+tab", "backspace", "delete", "home",
    "end", "pageup", "pagedown", "f1", "ctrl+z",
)  # fmt: skip
TYPED = string.ascii_letters + string.digits + " +-?[]{}/\\.,'\"~%é龍🐴"
SIZES = ((80, 24), (80, 24), (120, 40), (81, 25), (110, 34), (109, 24), (80, 50), (170, 30))
TOO_SMALL = ((79, 24), (80, 23), (40, 12), (12, 4), (1, 1), (120, 3))
LOOKS = (*(("auto", "auto"),) * 4, ("16", "ascii"), ("none", "unicode"), ("full", "basic"))
LEAVING = ("escape", "q", "question_mark")


@define
class Tally:
    """A step is a few keys, clicks or resizes, which are the `events`, and then a look at the screen."""

    screens: set = field(factory=set)
    steps: int = 0
    events: int = 0


class Monkey:
    """Its events go in where the terminal's do."""

    def __init__(self, pilot, rng, tally, deeds):
        self.pilot, self.game, self.rng, self.tally, self.deeds = pilot, pilot.app, rng, tally, deeds

    def press(self, key):
        self.deeds.append(key)
        character = " " if key == "space" else key if len(key) == 1 else None
        self.game.post_message(events.Key(_character_to_key(key) if len(key) == 1 else key, character))

    def mouse(self, x, y, *kinds):
        self.deeds.append(f"{kinds[-1].__name__}({x},{y})" + "+" * (kinds.count(kinds[-1]) - 1))
        for kind in kinds:
            self.game.post_message(kind(None, x, y, 0, 0, 1, False, False, False, x, y))

    def resize(self, size):
        self.deeds.append("{}x{}".format(*size))
        self.game._driver._size = size
        self.game.post_message(events.Resize(Size(*size), Size(*size)))

    def live_key(self):
        live = self.game.screen.keys()
        names = [key.name for key in live] or NAMED
        weights = [
            6 if it == "enter" else 0.3 if it in LEAVING or it.startswith(("shift", "page")) else 1
            for it in names
        ]
        return self.rng.choices(names, weights)[0]

    def anywhere(self):
        return self.rng.randrange(self.game.size.width), self.rng.randrange(self.game.size.height)

    def on_a_button(self):
        spots = [
            (picture.region.x + self.rng.choice(columns), picture.region.y + self.rng.choice(rows))
            for picture in self.game.screen.query(Picture)
            for columns, rows, _ in picture.canvas._buttons
            if columns and rows
        ]
        for widget in self.game.screen.query("RowList, KeyBar, Tab"):
            if (box := widget.region).area:
                spots += [
                    (box.x + self.rng.randrange(box.width), y) for y in box.line_range for _ in range(3)
                ]
        spots = [it for it in spots if self.game.size.contains(*it)]
        return self.rng.choice(spots) if spots else self.anywhere()

    def do_something(self):
        rng, roll = self.rng, self.rng.random()
        if self.game.too_small and roll < 0.5:
            self.resize(rng.choice(SIZES))
        elif roll < 0.58:
            self.press(self.live_key())
        elif roll < 0.68:
            self.press(rng.choice(rng.choice((NAMED, TYPED))))
        elif roll < 0.8:
            self.mouse(*self.on_a_button(), *(events.MouseDown, events.MouseUp) * rng.choice((1, 1, 2, 3)))
        elif roll < 0.88:
            self.mouse(*self.anywhere(), events.MouseMove, events.MouseDown, events.MouseUp)
        elif roll < 0.94:
            kinds = (events.MouseMove, events.MouseDown, events.MouseScrollUp, events.MouseScrollDown)
            self.mouse(*self.anywhere(), rng.choice(kinds))
        else:
            self.resize(rng.choice(rng.choice((SIZES, TOO_SMALL))))

    @property
    def going(self):
        return not (self.game.error or self.game._exit)

    async def pause(self, seconds):
        """The pilot waits for every message to be handled, and a game that has quit handles no more."""
        pausing = asyncio.create_task(self.pilot.pause(seconds))
        try:
            await asyncio.wait((pausing, self.game._task), return_when=asyncio.FIRST_COMPLETED)
        finally:
            pausing.cancel()
        if pausing.done() and (error := pausing.exception()) and self.going:
            raise error

    async def look(self, patient=True):
        """Draws the screen, once the computer has had its go."""
        async with asyncio.timeout(60):
            await self.pause(0)
            while self.going and patient and isinstance(it := self.game.screen, BattleScreen) and it.busy:
                # Nobody may be at the other screen.
                if getattr(it.controller, "waiting", False) or getattr(it, "is_cut_off", bool)():
                    break
                it.controller.skip()
                await asyncio.sleep(0.005)
            await self.pause(0)
        if self.going:
            self.game.screen._compositor.render_strips()
            self.tally.screens.update(kind.__name__ for kind in type(self.game.screen).__mro__)

    async def play(self, keys, steps):
        await self.look()
        for key in keys:
            self.press(key)
            await self.look()
        for _ in range(steps):
            if not self.going:
                return
            before = len(self.deeds)
            # A child doesn't always wait for the screen.
            for _ in range(self.rng.choice((1, 1, 1, 1, 2, 4))):
                self.do_something()
                if self.rng.random() < 0.1 and self.deeds[-1] in NAMED:
                    self.press(self.deeds[-1])
            self.tally.steps += 1
            self.tally.events += len(self.deeds) - before
            self.deeds.append("|")
            await self.look(patient=self.rng.random() < 0.8)


async def visit(name, opening, keys, skin, seed, steps, tally):
    """What went wrong, if anything did."""
    rng, deeds = Random(f"{seed} {name}"), []
    secrets.randbelow = Random(rng.random()).randrange
    os.environ["HEXMECHA_HOME"] = tempfile.mkdtemp()
    look, letters = rng.choice(LOOKS)
    save_settings(Settings(skin=skin, look=look, letters=letters, played=rng.random() < 0.5))
    game = Hexmecha(opening, pace=rng.choice((0, 0, 0.02)))
    game.set_class(Random(f"touch {seed} {name}").random() < 0.25, TOUCH)
    try:
        async with game.run_test(size=rng.choice(SIZES[:3])) as pilot:
            await Monkey(pilot, rng, tally, deeds).play(keys.split(), steps)
    except Exception as error:
        game.error = game.error or error
    if game.error:
        story = "".join(traceback.format_exception(game.error, limit=-7))
        return f"{seed} {steps} {skin} '{name}', after {' '.join(deeds[-30:])}\n{story}"
    return None


def roam(seed, steps, skin, only=""):
    """The skins share out the doors, and swap with the next seed."""
    tally, crashes, opened = Tally(), [], []
    for name, opening, keys in islice(doors(), (SKINS.index(skin) + seed) % len(SKINS), None, len(SKINS)):
        if only in name:
            opened.append(name)
            gc.collect()
            gc.freeze()
            if crash := asyncio.run(visit(name, opening, keys, skin, seed, steps, tally)):
                print(crash, file=sys.stderr, flush=True)
                crashes.append(crash)
    counts = {"steps": tally.steps, "events": tally.events}
    return {**counts, "seen": sorted(tally.screens), "opened": opened, "crashes": crashes}


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["HEXMECHA_HOME"] = os.environ["HOME"] = home
        os.environ["HEXMECHA_HOST"] = "127.0.0.1"
        sys.dont_write_bytecode = True
        gc.set_threshold(500_000)
        share_styles()
        sandbox.enable()
        print(json.dumps(roam(int(sys.argv[1]), int(sys.argv[2]), *sys.argv[3:])))
