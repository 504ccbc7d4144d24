"""The host's end of the line. It runs in a thread of its own, and never touches a match."""

import asyncio
import socket
import threading
from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack, suppress
from typing import Any

from attrs import define, evolve, field, frozen
from websockets import ConnectionClosed
from websockets.asyncio.server import ServerConnection, serve

from game.bad_input import BadInput
from game.engine.rulebook import Answer, spell
from game.network.addresses import Address
from game.network.codes import GuessLimit, same_code
from game.network.messages import (
    LONGEST_FROM_GUEST,
    PING_EVERY,
    PING_WITHIN,
    QUIET,
    VERSION,
    Admitted,
    Dealt,
    Hello,
    Progress,
    Refused,
    Reply,
    Wish,
    decode,
    encode,
    shared_start,
)

# Seconds for a caller to say who it is, and for a last message to get out.
_PATIENCE = 2
# More would use up the file handles that saving needs.
_MOST_CONNECTIONS = 64


@frozen
class Shown:
    """All that guests are told. Only the guest of side `asked` is sent the question."""

    dealt: Dealt | None = None
    answers: tuple[Answer, ...] = ()
    progress: Progress = field(factory=Progress)
    asked: int | None = None


@define
class _Line:
    connection: ServerConnection
    hello: Hello
    news: asyncio.Event = field(factory=asyncio.Event)


class _Unwelcome(Exception):
    def __init__(self, why: str, again: bool = False) -> None:
        self.message = Refused(why, again)


class Host:
    """`on_news` is called, in the host's thread, when a guest comes, goes or replies."""

    def __init__(self, listener: socket.socket, code: str, sides: Sequence[int], name: str = "") -> None:
        self.address, self.code, self.sides = Address(*listener.getsockname()[:2]), code, tuple(sides)
        self.on_news: Callable[[], object] = lambda: None
        self.on_close, self.shown = ExitStack(), Shown()
        # Who is connected now. It is replaced and never changed, so another thread can read it.
        self.present: Mapping[int, Hello] = {}
        # Who each seat is kept for.
        self.names: Mapping[int, str] = {}
        self._name, self._guesses = name, GuessLimit()
        self._lines: dict[int, _Line] = {}
        self._tokens: dict[str, int] = {}
        self._replies: dict[int, Reply] = {}
        self._returned: set[int] = set()
        self._loop, self._closing = asyncio.new_event_loop(), asyncio.Event()
        self._thread = threading.Thread(target=self._run, args=(listener,), daemon=True)
        self._thread.start()

    @property
    def away(self) -> tuple[int, ...]:
        present = self.present
        return tuple(side for side in self.sides if side not in present)

    def show(self, shown: Shown) -> None:
        self.shown = shown
        self._call_in_thread(self._wake_senders)

    def take_reply(self, side: int, question: str) -> Reply | None:
        reply = self._replies.pop(side, None)
        return reply if reply and reply.question == question else None

    def wants_seat_back(self, side: int) -> bool:
        """Whether its guest has come back or asked, since this was last called."""
        wanted = side in self._returned
        self._returned.discard(side)
        return wanted and side in self.present

    def close(self) -> None:
        """Guests are sent the last news first."""
        self._call_in_thread(self._closing.set)
        self._thread.join(2 * _PATIENCE)
        self.on_close.close()

    def _call_in_thread(self, action: Callable[[], object]) -> None:
        with suppress(RuntimeError):
            self._loop.call_soon_threadsafe(action)

    def _run(self, listener: socket.socket) -> None:
        with listener, asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve(listener))

    async def _serve(self, listener: socket.socket) -> None:
        async with serve(
            self._talk, sock=listener, create_connection=_limited_connections(), logger=QUIET,
            # A web page always names its origin, so none can call.
            origins=[None], server_header=None, compression=None, max_size=LONGEST_FROM_GUEST,
            open_timeout=_PATIENCE, close_timeout=1, ping_interval=PING_EVERY, ping_timeout=PING_WITHIN - 1,
        ):  # fmt: skip
            await self._closing.wait()
            self._wake_senders()
            with suppress(TimeoutError):
                async with asyncio.timeout(_PATIENCE):
                    while self._lines:
                        await asyncio.sleep(0.01)

    def _wake_senders(self) -> None:
        for line in self._lines.values():
            line.news.set()

    def _lines_changed(self) -> None:
        self.present = {side: line.hello for side, line in self._lines.items()}
        self._wake_senders()
        self.on_news()

    async def _talk(self, connection: ServerConnection) -> None:
        with suppress(ConnectionClosed):
            try:
                hello = decode(await asyncio.wait_for(connection.recv(), _PATIENCE), Hello)
                side = self._seat_for(hello, connection.remote_address[0])
                await self._attend(side, _Line(connection, hello))
            except TimeoutError:
                await connection.send(encode(Refused("You said nothing.", again=True)))
            except BadInput as fault:
                await connection.send(encode(Refused(str(fault))))
            except _Unwelcome as refusal:
                await connection.send(encode(refusal.message))

    def _seat_for(self, hello: Hello, address: str) -> int:
        known = self._tokens.get(hello.token)
        if known:
            return known
        # While an address must wait, even the right code is not looked at.
        if not self._guesses.allows(address):
            raise _Unwelcome("There have been too many wrong codes. Wait a moment.", again=True)
        if not same_code(hello.code, self.code):
            self._guesses.wrong(address)
            raise _Unwelcome("That is not the code. It is on the host's screen.")
        if not self.away:
            raise _Unwelcome(
                "Every seat in that game is taken. If you have just dropped out, wait 10 seconds."
            )
        side = min(self.away, key=lambda side: (self.names.get(side) != hello.name, side in self.names))
        self._tokens = {token: seat for token, seat in self._tokens.items() if seat != side}
        # A short token could be guessed in place of the code.
        if len(hello.token) >= 16:
            self._tokens[hello.token] = side
        self.names = {**self.names, side: hello.name}
        return side

    async def _attend(self, side: int, line: _Line) -> None:
        if dead := self._lines.get(side):
            dead.connection.transport.abort()
        self._lines[side] = line
        self._returned.add(side)
        self._lines_changed()
        sending = asyncio.create_task(self._send_news(side, line))
        try:
            async for text in line.connection:
                self._hear(side, decode(text, Reply))
        finally:
            sending.cancel()
            if self._lines.get(side) is line:
                del self._lines[side]
                self._lines_changed()

    def _hear(self, side: int, reply: Reply) -> None:
        shown = self.shown
        if reply.wish is Wish.TAKE_BACK:
            self._returned.add(side)
        elif shown.asked == side and reply.question == shown.progress.question and side not in self._replies:
            self._replies[side] = reply
            self.on_news()

    async def _send_news(self, side: int, line: _Line) -> None:
        sent, last, send = Shown(), None, line.connection.send
        with suppress(ConnectionClosed):
            await send(encode(Admitted(VERSION, side, self._name)))
            while True:
                await line.news.wait()
                line.news.clear()
                closing, shown = self._closing.is_set(), self.shown
                if shown.dealt and shown.dealt is not sent.dealt:
                    await send(encode(shown.dealt))
                    sent, last = Shown(), None
                keep, progress = shared_start(sent.answers, shown.answers), shown.progress
                progress = progress if shown.asked == side else evolve(progress, question="", refused="")
                answers = tuple(map(spell, shown.answers[keep:]))
                progress = evolve(progress, keep=keep, answers=answers, away=self.away)
                if progress != last:
                    await send(encode(progress))
                sent, last = shown, evolve(progress, keep=len(shown.answers), answers=())
                if closing:
                    await line.connection.close()


def _limited_connections() -> type[ServerConnection]:
    connected: set[ServerConnection] = set()

    class Limited(ServerConnection):
        def connection_made(self, transport: Any) -> None:
            super().connection_made(transport)
            connected.add(self)
            # Or each small message would wait for the last to be acknowledged.
            transport.get_extra_info("socket").setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            if len(connected) > _MOST_CONNECTIONS:
                transport.abort()

        def connection_lost(self, exc: Exception | None) -> None:
            connected.discard(self)
            super().connection_lost(exc)

    return Limited
