"""Films a real battle on the real screen, in which the person takes every hint."""

import asyncio
from unittest.mock import patch

from game.ui.battle.event_player import EventPlayer
from game.ui.screens.battle import BattleScreen
from tests.ui.driver import playing

# Seconds for which a plan and the end screen are shown.
PLAN, END = 1.4, 3.0


async def film(scenario, seed, size):
    """Each frame's round, its lines of segments, and its seconds."""
    frames, people = [], []

    def shoot(seconds):
        if people:
            person = people[0]
            frames.append((person.battle.view.round, [list(strip) for strip in person.strips()], seconds))

    async def hold(player, view, seconds):
        player.frame = view
        player.changed()
        await asyncio.sleep(0.002)
        shoot(seconds)

    with patch.object(EventPlayer, "hold", hold):
        async with playing(scenario, size, seed, pace=1, questions="few") as person:
            await person.wait()
            people.append(person)
            while isinstance(person.app.screen, BattleScreen):
                await person.press("h")
                while any(worker.group == "hint" for worker in person.app.workers):
                    await asyncio.sleep(0.01)
                await person.wait()
                shoot(PLAN)
                await person.press("enter")
            await person.pilot.pause(0.05)
            shoot(END)
    return frames
