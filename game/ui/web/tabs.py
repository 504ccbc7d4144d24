"""A game process for each browser tab. It outlives its connection, so that the tab can come back to it."""

import asyncio
import json
import sys
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from enum import IntEnum
from typing import Any

from aiohttp import WSMsgType, web
from textual_serve.app_service import AppService
from textual_serve.download_manager import DownloadManager

# Each visitor has a process. This is enough for a class.
MOST_VISITORS = 40
# Seconds for which a game waits for its tab, and for which a tab may take to say that it is still there.
KEPT_FOR, _ANSWERS_WITHIN = 300, 1.5
# On two screens it is less: only when the process ends is the other player told.
_KEPT_WITH_OTHERS_FOR = 5
_MOST_CELLS, _LONGEST_MEMORY = 500, 2000
# A shell starts each game. No quoting makes every path safe in cmd.exe, so paths go in variables.
_PYTHON = "%HEXMECHA_VISIT_PYTHON%" if sys.platform == "win32" else "$HEXMECHA_VISIT_PYTHON"


class Closing(IntEnum):
    """Why a tab is hung up on. After any other code, connection.js just tries again."""

    ENDED = 4000
    DUPLICATE = 4001
    FULL = 4002


def _place(number: object) -> int:
    with suppress(ValueError):
        return max(0, min(int(str(number)), _MOST_CELLS))
    return 0


def _size(given: Mapping[str, object]) -> tuple[int, int]:
    return _place(given.get("width")) or 80, _place(given.get("height")) or 24


class Connection(web.WebSocketResponse):
    def __init__(self, request: web.Request) -> None:
        super().__init__(heartbeat=5, max_msg_size=2**16, timeout=1)
        self._to_browser, self.answered = request.transport, asyncio.Event()

    async def tell(self, data: bytes | list[object]) -> None:
        with suppress(ConnectionError):
            await (self.send_bytes(data) if isinstance(data, bytes) else self.send_json(data))

    async def is_live(self) -> bool:
        self.answered.clear()
        with suppress(TimeoutError):
            async with asyncio.timeout(_ANSWERS_WITHIN):
                await self.tell(["there?", None])
                await self.answered.wait()
        return self.answered.is_set()

    def drop(self) -> None:
        """At once: a polite close would wait for a browser that may be gone."""
        if self._to_browser:
            self._to_browser.abort()


class TabGame(AppService):
    """The other end of `driver.py`. What it draws while no tab is connected is thrown away."""

    def __init__(self, variables: Mapping[str, str], on_player: Callable[[str], Awaitable[None]]) -> None:
        super().__init__(
            f'"{_PYTHON}" -P -X utf8 -m game.ui.web.visit',
            write_bytes=self._tell,
            write_str=lambda text: self._tell(json.loads(text)),
            close=self._note_exit,
            download_manager=DownloadManager(),
        )
        self._variables, self._on_player = variables, on_player
        # What the tab remembers: see memory.py.
        self.memory: dict[str, str] = {}
        self.connection: Connection | None = None
        self.started = asyncio.Event()
        # Whether a new process should take its place: it ran, and did not end of its own accord.
        self.was_killed = False

    def _build_environment(self, width: int = 80, height: int = 24) -> dict[str, str]:
        return {
            **super()._build_environment(width, height),
            **self._variables,
            "HEXMECHA_VISIT_PYTHON": sys.executable,
            "TEXTUAL_DRIVER": "game.ui.web.driver:TabDriver",
        }

    async def _tell(self, data: bytes | list[object]) -> None:
        if self.connection is not None:
            await self.connection.tell(data)

    async def _note_exit(self) -> None:
        self.was_killed = False

    async def on_meta(self, data: bytes) -> None:
        if (news := json.loads(data))["type"] == "state":
            before, self.memory, self.was_killed = self.memory, news["memory"], True
            if self.connection is not None and self.memory.get("profile") != before.get("profile"):
                await self._on_player(self.memory["profile"])
            await self._tell(["state", news])
        else:
            await super().on_meta(data)

    async def run_to_end(self, width: int, height: int) -> None:
        try:
            process = await self._open_app_process(width, height)
        finally:
            self.started.set()
        await self.run()
        await process.wait()

    async def send_meta(self, data: dict[str, Any]) -> bool:
        await self.started.wait()
        return self._stdin is not None and await super().send_meta(data)

    async def listen_to(self, connection: Connection) -> None:
        async for message in connection:
            try:
                said = json.loads(message.data) if message.type is WSMsgType.TEXT else None
            except (ValueError, RecursionError):
                continue
            match said:
                case ["stdin", str(text)]:
                    await self.send_bytes(text.encode(errors="replace"))
                case ["resize", dict(size)]:
                    await self.set_terminal_size(*_size(size))
                case ["key", str(name)]:
                    await self.send_meta({"type": "key", "name": name})
                case ["swipe", {"cells": list(cells), "first": bool(first)}]:
                    await self.send_meta({"type": "swipe", "cells": list(map(_place, cells)), "first": first})
                case ["ping", _]:
                    await connection.tell(["pong", None])
                case ["here", _]:
                    connection.answered.set()


class Tabs:
    """`variables` go into the environment of every game."""

    def __init__(self, variables: Mapping[str, str]) -> None:
        self._variables = variables
        self._games: dict[object, TabGame] = {}
        # The games that have no connection, oldest first, each with the task that will end it.
        self._waiting: dict[TabGame, asyncio.Task[None]] = {}
        self._running: set[asyncio.Task[None]] = set()
        self._closing = False

    async def connect(self, request: web.Request) -> web.StreamResponse:
        connection, query = Connection(request), request.query
        await connection.prepare(request)
        # A visitor with no id can't come back.
        tab = query.get("tab") or object()
        width, height = _size(query)
        # A duplicated tab has the id of the first.
        if (game := self._games.get(tab)) and game.connection is not None and await game.connection.is_live():
            await connection.close(code=Closing.DUPLICATE)
        elif game := self._games.get(tab) or await self._start(tab, query, width, height):
            self._attach(game, connection)
            try:
                await game.set_terminal_size(width, height)
                await game.send_meta({"type": "attach"})
                await game.listen_to(connection)
            finally:
                if game.connection is connection:
                    seconds = _KEPT_WITH_OTHERS_FOR if "two_screens" in game.memory else KEPT_FOR
                    self._detach(game, seconds if isinstance(tab, str) else 0)
        elif not self._closing:
            await connection.close(code=Closing.FULL)
        return connection

    async def _start(self, tab: object, query: Mapping[str, str], width: int, height: int) -> TabGame | None:
        if self._closing or len(self._games) - len(self._waiting) >= MOST_VISITORS:
            return None
        displaced = next(iter(self._waiting)) if len(self._games) >= MOST_VISITORS else None
        memory = query.get("memory", "")[:_LONGEST_MEMORY].replace("\0", "")
        about = {"HEXMECHA_VISIT_MEMORY": memory, "HEXMECHA_VISIT_TOUCH": "1" * (query.get("touch") == "1")}
        if displaced:
            await self._end(displaced)
        self._games[tab] = game = TabGame({**self._variables, **about}, self._free_games_of)
        self._running.add(task := asyncio.create_task(self._run(game, width, height)))
        task.add_done_callback(self._running.discard)
        return game

    async def _free_games_of(self, profile: str) -> None:
        """A closed tab must not keep its player's save locked. If it comes back, it has its bookmark."""
        for game in list(self._waiting):
            if game.memory.get("profile") == profile and len(game.memory) > 1:
                await self._end(game)

    async def _run(self, game: TabGame, width: int, height: int) -> None:
        try:
            await game.run_to_end(width, height)
        finally:
            self._forget(game)
            connection, game.connection = game.connection, None
            if connection is not None:
                await (connection.close() if game.was_killed else connection.close(code=Closing.ENDED))

    def _attach(self, game: TabGame, connection: Connection) -> None:
        before, game.connection = game.connection, connection
        if before is not None:
            before.drop()
        if ending := self._waiting.pop(game, None):
            ending.cancel()

    def _detach(self, game: TabGame, seconds: float) -> None:
        async def end_later() -> None:
            await asyncio.sleep(seconds)
            del self._waiting[game]
            await self._end(game)

        game.connection = None
        self._waiting[game] = asyncio.create_task(end_later())

    def _forget(self, game: TabGame) -> None:
        self._games = {tab: other for tab, other in self._games.items() if other is not game}
        if ending := self._waiting.pop(game, None):
            ending.cancel()

    async def _end(self, game: TabGame) -> None:
        self._forget(game)
        connection, game.connection = game.connection, None
        if connection is not None:
            connection.drop()
        await game.send_meta({"type": "quit"})

    async def close(self) -> None:
        """The tabs go on trying, and so are back in their games when the server is."""
        self._closing = True
        await asyncio.gather(*map(self._end, self._games.values()))
        await asyncio.gather(*self._running)
