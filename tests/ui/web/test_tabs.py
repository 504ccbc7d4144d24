"""Which process a tab gets, and when it ends."""

import asyncio
import json

from aiohttp import WSMsgType
from aiohttp.test_utils import TestClient, TestServer

from game.ui.web import tabs
from game.ui.web.server import make_site
from game.ui.web.tabs import Closing, TabGame
from tests.ui.driver import on_screen


async def heard(line, wanted):
    """Answers the server as the page does, until `wanted` is in a message or the line is closed."""
    async for message in line:
        if message.type is WSMsgType.TEXT and json.loads(message.data)[0] == "there?":
            await line.send_json(["here", None])
        if wanted in str(message.data):
            return True
    return False


@on_screen
async def test_a_tab_keeps_its_process_until_the_time_or_the_room_is_up(monkeypatch):
    games, begin = [], TabGame.__init__
    monkeypatch.setattr(TabGame, "__init__", lambda game, *rest: (games.append(game), begin(game, *rest))[1])
    monkeypatch.setattr(tabs, "MOST_VISITORS", 1)

    async with asyncio.timeout(90), TestClient(TestServer(make_site("127.0.0.1"))) as client:
        first = await client.ws_connect("/ws?tab=a&width=junk&memory=[[[")
        assert await heard(first, '"state"')
        for junk in ("{", "7", '["resize", {"width": []}]', '["swipe", {"cells": [{}], "first": true}]'):
            await first.send_str(junk)
        await first.send_json(["key", "question_mark"])
        assert await heard(first, "The goal")

        answering = asyncio.create_task(heard(first, "nothing like this"))
        for tab, refusal in (("a", Closing.DUPLICATE), ("b", Closing.FULL)):
            other = await client.ws_connect(f"/ws?tab={tab}")
            assert not await heard(other, '"state"') and other.close_code == refusal
        answering.cancel()

        # The first connection is silent now, as after a cut.
        again = await client.ws_connect("/ws?tab=a")
        assert await heard(again, "The goal") and len(games) == 1
        await again.close()
        while games[0].connection is not None:
            await asyncio.sleep(0.01)

        monkeypatch.setattr(tabs, "KEPT_FOR", 0.1)
        newcomer = await client.ws_connect("/ws?tab=b")
        assert await heard(newcomer, "With a friend")
        await games[0]._process.wait()
        await newcomer.close()
        await games[1]._process.wait()

        await client.ws_connect("/ws?tab=c")
    assert [game._process.returncode for game in games] == [0, 0, 0]
