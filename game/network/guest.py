"""A guest's end of the line. It keeps calling the host back, in a thread of its own."""

import secrets
import threading
import time
from collections.abc import Callable
from contextlib import ExitStack, suppress

from attrs import evolve, field, frozen
from websockets import ConnectionClosed, WebSocketException
from websockets.sync.client import ClientConnection, connect

from game.bad_input import BadInput
from game.network.addresses import Address
from game.network.codes import GUESS_EVERY
from game.network.messages import (
    LONGEST_FROM_HOST,
    PING_EVERY,
    PING_WITHIN,
    QUIET,
    VERSION,
    Admitted,
    Dealt,
    Hello,
    OtherVersion,
    Progress,
    Refused,
    Reply,
    decode,
    encode,
)
from game.storage.profiles import Profile, as_name

# In seconds.
_PATIENCE, _CALL_EVERY = 4, 0.5
_TRIES_IF_BUSY = 4
DROPPED = "dropped"


@frozen
class Heard:
    """What the host has said. `progress` has every answer. With `trouble`, there is no connection now:
    it is `DROPPED`, or why the host refused."""

    side: int = 0
    host: str = ""
    dealt: Dealt | None = None
    progress: Progress = field(factory=Progress)
    trouble: str = ""
    # How many connections there have been.
    calls: int = 0


class NobodyThere(BadInput):
    pass


class _Busy(BadInput):
    pass


class Guest:
    """Making one blocks until the host answers, and raises `BadInput` if it doesn't, or refuses.

    `on_news` is called, in the guest's thread, whenever `heard` has been replaced.
    """

    def __init__(self, address: Address, code: str, player: Profile) -> None:
        self.address, self.code = address, code
        self.on_news: Callable[[], object] = lambda: None
        self.heard = Heard()
        self._hello = Hello(VERSION, code, secrets.token_hex(16), player.name, player.robot, player.colour)
        self._closed, self._hang_up = threading.Event(), ExitStack()
        self._connection = self._first_call()
        threading.Thread(target=self._stay_in_touch, daemon=True).start()

    def send(self, reply: Reply) -> None:
        """One that is lost does no harm: the host asks again."""
        with suppress(ConnectionClosed):
            self._connection.send(encode(reply))

    def close(self) -> None:
        self._closed.set()
        self._connection.close()

    def _first_call(self) -> ClientConnection:
        for _ in range(_TRIES_IF_BUSY):
            with suppress(_Busy):
                return self._call()
            time.sleep(GUESS_EVERY)
        return self._call()

    def _call(self) -> ClientConnection:
        self._hang_up.close()
        try:
            with ExitStack() as calling:
                connection = calling.enter_context(self._connect())
                connection.send(encode(self._hello))
                answer = decode(connection.recv(_PATIENCE), Admitted, Refused)
                if isinstance(answer, Admitted):
                    self._hang_up = calling.pop_all()
                    self.heard = evolve(self.heard, side=answer.side, host=as_name(answer.host))
                    return connection
        except OtherVersion:
            raise
        except (OSError, ValueError, WebSocketException, BadInput):
            raise NobodyThere(
                f"Nobody is hosting a game at {self.address}. Check the address on the host's screen, "
                "and that you are both on the same network."
            ) from None
        raise (_Busy if answer.again else BadInput)(f"{self.address}: {answer.why}")

    def _connect(self) -> ClientConnection:
        return connect(
            f"ws://{self.address}", proxy=None, logger=QUIET, compression=None, max_size=LONGEST_FROM_HOST,
            open_timeout=_PATIENCE, close_timeout=1, ping_interval=PING_EVERY, ping_timeout=PING_WITHIN,
        )  # fmt: skip

    def _update(self, heard: Heard) -> None:
        if heard != self.heard:
            self.heard = heard
            self.on_news()

    def _stay_in_touch(self) -> None:
        while not self._closed.is_set():
            with suppress(ConnectionClosed, BadInput):
                self._listen()
            self._update(evolve(self.heard, trouble=DROPPED))
            self._call_back()
        self._hang_up.close()

    def _call_back(self) -> None:
        pause = _CALL_EVERY
        while not self._closed.wait(pause):
            try:
                self._connection = self._call()
                return
            except NobodyThere:
                pause = _CALL_EVERY
            except BadInput as refusal:
                # Any quicker would use up this computer's guesses at a new code.
                pause = 5 * GUESS_EVERY
                self._update(evolve(self.heard, trouble=str(refusal)))

    def _listen(self) -> None:
        """A deal counts from the news that follows it, so that the two are never seen apart."""
        dealt, calls = None, self.heard.calls + 1
        answers: tuple[str, ...] = ()
        for text in self._connection:
            message = decode(text, Dealt, Progress)
            if isinstance(message, Dealt):
                dealt, answers = message, ()
            else:
                answers = answers[: message.keep] + message.answers
                progress = evolve(message, keep=0, answers=answers)
                self.heard = evolve(self.heard, dealt=dealt, progress=progress, trouble="", calls=calls)
                self.on_news()
