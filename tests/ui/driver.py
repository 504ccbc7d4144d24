"""Plays the real screens as a person does: by keys and clicks, reading what is shown."""

import asyncio
import functools
from contextlib import asynccontextmanager

from attrs import evolve

from game.engine.scenario import Recruit, Scenario
from game.engine.setup import Side
from game.hexes.coords import parse_hex
from game.ui import battle_flow
from game.ui.app import Hexmecha
from game.ui.screens.battle import BattleScreen
from tests.hexes.boards import board_with
from tests.rules.bolly.table import placed


def on_screen(test):
    """Lets pytest run an async test."""

    @functools.wraps(test)
    def run(*args, **kwargs):
        asyncio.run(test(*args, **kwargs))

    return run


def position(*mecha, ground="", sides="human rush", **more):
    """A scenario in the words of the rule tests."""
    units = tuple(Recruit(it.side, it.at, it.facing, it.cards, hp=it.hp) for it in map(placed, mecha))
    return Scenario(board_with(ground), tuple(map(Side, sides.split())), units=units, **more)


class Person:
    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app

    @property
    def battle(self):
        return next(screen for screen in reversed(self.app.screen_stack) if isinstance(screen, BattleScreen))

    @property
    def match(self):
        return self.battle.match

    def strips(self):
        return self.app.screen._compositor.render_strips()

    @property
    def lines(self):
        return [strip.text for strip in self.strips()]

    @property
    def text(self):
        return "\n".join(self.lines)

    @property
    def prompt(self):
        return self.lines[-2].strip()

    async def wait(self):
        """Until the game wants something from a person."""
        async with asyncio.timeout(60):
            await self.pilot.pause(0)
            while isinstance(self.app.screen, BattleScreen) and self.app.screen.busy:
                await asyncio.sleep(0.005)
            await self.pilot.pause(0)

    async def press(self, *keys):
        for key in keys:
            await self.pilot.press(key)
            await self.wait()

    async def go_to(self, label):
        """Down a form or a menu, until the marker is on a line."""
        for _ in range(30):
            if f"► {label}" in self.text:
                return
            await self.press("down")
        raise AssertionError(f"{label} is not in\n{self.text}")

    async def choose(self, *labels):
        """Through one menu after another."""
        for label in labels:
            await self.go_to(label)
            await self.press("enter")

    async def click(self, words):
        """The last place on the screen where the words are."""
        y, line = [(y, line) for y, line in enumerate(self.lines) if words in line][-1]
        await self.pilot.click(offset=(line.rindex(words), y))
        await self.wait()

    async def click_hex(self, at):
        board = self.battle.board
        if not board.size.contains(*board.cell_of(parse_hex(str(at)))):
            board.bring_into_view(parse_hex(str(at)))
        await self.pilot.click(board, board.cell_of(parse_hex(str(at))))
        await self.wait()

    async def resize(self, width, height):
        await self.pilot.resize_terminal(width, height)
        await self.pilot.pause(0.05)
        await self.wait()


def opened(scenario=None, seed=1, pace=0, real_dice=False, questions="all"):
    """As it opens for someone who has seen the lessons, with Play lit.

    A test that gives a scenario scripts it step by step, so that battle asks these `questions`.
    """
    game = Hexmecha(
        scenario and (lambda game: battle_flow.deal(game, scenario, real_dice, show_cards=False)), seed, pace
    )
    game.settings = evolve(game.settings, welcomed=True)
    if scenario:
        game.settings = evolve(game.settings, questions=questions)
    return game


@asynccontextmanager
async def playing(scenario=None, size=(80, 24), seed=1, pace=0, real_dice=False, questions="all"):
    async with opened(scenario, seed, pace, real_dice, questions).run_test(size=size) as pilot:
        person = Person(pilot)
        if not pace:
            await person.wait()
        yield person
