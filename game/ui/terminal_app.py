"""What the game needs of any terminal: keys that mean what the player meant, and a clean way out."""

import asyncio
import signal
from collections.abc import Callable
from functools import partial
from typing import ClassVar

from textual import events
from textual.app import App
from textual.binding import Binding, BindingType
from textual.timer import Timer
from textual.widgets import Input

from game.ui.held_keys import REPEAT_GAP, HeldKeys, Press
from game.ui.keymap import is_modifier, job_of, may_repeat, same_key

# A shell reports a program that a signal ended as this plus the signal's number.
_SIGNALLED = 128


class TerminalApp(App[None]):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c", "interrupt", priority=True)]

    def __init__(self) -> None:
        super().__init__()
        self._held = HeldKeys()
        self._doubtful: tuple[events.Key, Timer] | None = None
        # In a browser, this tells the page what has changed.
        self.after_redraw: Callable[[], object] = lambda: None

    def on_mount(self) -> None:
        if not self.is_headless:
            soon = asyncio.get_running_loop().call_soon_threadsafe
            signal.signal(signal.SIGTERM, lambda number, _: soon(self._end_by, number))

    def _end_by(self, number: int) -> None:
        self.exit(return_code=_SIGNALLED + number)

    def action_interrupt(self) -> None:
        self._end_by(signal.SIGINT)

    @property
    def has_keyboard(self) -> bool:
        """A program that presses keys, with no terminal, never holds one down."""
        return not self.is_headless

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Key) and not event.is_forwarded:
            await self._take_key(event)
            return
        if isinstance(event, events.MouseDown):
            await self._release()
        await super().on_event(event)

    async def screen_ready(self) -> None:
        """In a burst of keys, one may be for a screen that the one before it has only just opened."""
        while not self.screen.is_mounted:
            await asyncio.sleep(0)

    async def deliver(self, event: events.Key) -> None:
        """A key that the player meant, by its usual name unless it is being typed into a box."""
        await self.screen_ready()
        if not isinstance(self.focused, Input):
            event.key = same_key(event.key)
        await super().on_event(event)

    async def _take_key(self, event: events.Key) -> None:
        # A screen that is opened after a quit is never built.
        if is_modifier(event.key) or self.return_code is not None:
            return
        await self.screen_ready()
        press = self._held.classify(event.key, event.time)
        typed = event.is_printable and isinstance(self.focused, Input)
        if press is Press.FRESH or typed or may_repeat(job_of(event.key)) or not self.has_keyboard:
            await self._release()
            await self.deliver(event)
        elif press is Press.DOUBTFUL:
            await self._release()
            self._doubtful = event, self.set_timer(REPEAT_GAP, partial(self._release_if_waiting, event))
        else:
            self._take_doubtful()

    def _take_doubtful(self) -> events.Key | None:
        if self._doubtful is None:
            return None
        (event, timer), self._doubtful = self._doubtful, None
        timer.stop()
        return event

    async def _release_if_waiting(self, event: events.Key) -> None:
        if self._doubtful and self._doubtful[0] is event:
            await self._release()

    async def _release(self) -> None:
        """The doubtful press was a real one."""
        if event := self._take_doubtful():
            await self.deliver(event)
