"""Runs a match on screen: gets each answer from a person, the AI or the dice, and shows what came of it."""

import asyncio
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from attrs import evolve

from game.ai.autopilot import Autopilot
from game.engine.match import Match, Turn
from game.engine.rulebook import Answer, Choice, Over, Roll
from game.ui.battle.decider import Decider, RealDice
from game.ui.battle.table import Table
from game.ui.battle.view import Beat, View
from game.ui.skin import Skin


class Director:
    """`changed` is called whenever `view` or `log` has. `pace` scales every pause; 0 means no animation."""

    def __init__(
        self, match: Match[Any], table: Table[Any], skin: Skin, pace: float, changed: Callable[[], None]
    ):
        self.match, self.table, self.skin, self.pace = match, table, skin, pace
        self.log: list[str] = []
        self.decider: Decider | None = None
        # The side that must take the keyboard before anything else happens.
        self.handover: int | None = None
        # Cleared while another screen is on top, so that nothing is missed.
        self.watched = asyncio.Event()
        self._changed = changed
        self._autopilot = Autopilot(match)
        self._frame = table.view(match.state)
        self._planned: deque[Answer] = deque()
        self._decided = asyncio.Event()
        self._skipping = asyncio.Event()
        self._at_keyboard: int | None = None
        self._logged_round = 0

    @property
    def view(self) -> View:
        return self.decider.view() if self.decider else self._frame

    def skip(self) -> None:
        """No more animation until somebody has to decide something."""
        self._skipping.set()

    def after_input(self) -> None:
        if self.decider and self.decider.answers:
            self._planned = deque(self.decider.answers)
            self._frame = evolve(self.decider.view(), keys=(), menu=None, chips=())
            self.decider = None
            self._decided.set()

    async def run(self) -> Over:
        while not isinstance(ask := self.match.ask, Over):
            await self.watched.wait()
            turn = self.match.answer(await self._answer(ask))
            if turn.ends_plan:
                self._planned.clear()
            await self._show(turn)
        self._display(self.table.view(self.match.state))
        await self._hold(0.6)
        await self.watched.wait()
        return ask

    async def _answer(self, ask: Choice | Roll) -> Answer:
        match = self.match
        name = self.skin.side_name(match.setup, ask.side)
        if isinstance(ask, Roll):
            if not match.real_dice:
                return match.seeded_dice()
            planned, what_for = self._planned, self.table.roll_for(match.state, ask)
            who = self.skin.unit_name(match.setup, ask.unit) if ask.unit else name
            await self._ask(RealDice(match.setup.board, self.table.view(match.state), ask, who, what_for))
            dice, self._planned = self._planned[0], planned
            return dice
        if self._autopilot.to_play():
            thinking = asyncio.ensure_future(asyncio.to_thread(self._autopilot.move))
            # Say so only if it takes long enough to notice.
            if not (await asyncio.wait([thinking], timeout=0.1))[0]:
                self._display(
                    evolve(self.table.view(match.state), prompt=f"{name} is thinking.", side=ask.side)
                )
            return await thinking
        if not self._planned or self._planned[0] not in ask.options:
            if len(match.setup.humans) > 1 and ask.side != self._at_keyboard:
                self.handover = self._at_keyboard = ask.side
            await self._ask(self.table.decider(match.state, ask))
        return self._planned.popleft()

    async def _ask(self, decider: Decider) -> None:
        self.decider = decider
        self._decided.clear()
        self._skipping.clear()
        self._changed()
        await self._decided.wait()

    async def _show(self, turn: Turn[Any]) -> None:
        round = self.match.rulebook.round(turn.before)
        if round != self._logged_round:
            self._logged_round = round
            self.log.append(f"Round {round}.")
        for beat in self.table.beats(turn):
            await self._play(beat)
        # Let keys and clicks in, even when nothing is animated.
        await asyncio.sleep(0)

    async def _play(self, beat: Beat) -> None:
        """The words appear with the last frame, so that they don't give away a tumbling die."""
        frames = [] if self._skipping.is_set() or not self.pace else list(beat.frames)
        for view, seconds in frames[:-1]:
            self._display(view)
            await self._hold(seconds)
        if beat.words:
            self.log.append(f"{self.log.pop()} {beat.words}" if beat.carries_on and self.log else beat.words)
        for view, seconds in frames[-1:]:
            self._display(view)
            await self._hold(seconds)

    def _display(self, view: View) -> None:
        self._frame = view
        self._changed()

    async def _hold(self, seconds: float) -> None:
        with suppress(TimeoutError):
            await asyncio.wait_for(self._skipping.wait(), seconds * self.pace)
        await self.watched.wait()
