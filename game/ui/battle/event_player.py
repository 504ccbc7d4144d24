"""Shows the turns of a match as animation and a log."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import suppress

from game.engine.match import Match, Turn
from game.hexes.coords import Hex
from game.ui.battle.close_up import close_up_frames
from game.ui.battle.presenter import Presenter
from game.ui.battle.view import Beat, View

# Of a game that is opened in the middle, so many turns are told again.
_RETOLD = 300


class EventPlayer:
    """`changed` is called whenever `view` or `log` has. `pace` scales every pause; 0 means no animation."""

    def __init__(self, match: Match, presenter: Presenter, pace: float, changed: Callable[[], None]) -> None:
        self.match, self.presenter, self.pace, self.changed = match, presenter, pace, changed
        # Cleared while another screen is on top, so that nothing is missed.
        self.watched = asyncio.Event()
        self.skipping = asyncio.Event()
        self.close_ups = True
        self.catch_up()

    @property
    def view(self) -> View:
        return self.frame

    def catch_up(self) -> None:
        """After the match has been opened or rewound."""
        self.log: list[str] = []
        self.craters: frozenset[Hex] = frozenset()
        self._logged_round = 0
        for turn in self.match.turns[-_RETOLD:]:
            for beat in self._beats(turn):
                self._say(beat)
        self.frame = self.presenter.view(self.match.state)
        # The last position whose animation has been seen through.
        self.shown = self.match.state

    def skip(self) -> None:
        """No more animation until somebody has to decide something."""
        self.skipping.set()

    async def show(self, turn: Turn) -> None:
        for beat in self._beats(turn):
            # The words appear with the last frame, so that they don't give away a tumbling die.
            frames = [] if self.skipping.is_set() or not self.pace else list(beat.frames)
            for view, seconds in frames[:-1]:
                await self.hold(view, seconds)
            self._say(beat)
            for view, seconds in frames[-1:]:
                await self.hold(view, seconds)
        if self.close_ups and self.pace and not self.skipping.is_set():
            for view, seconds in close_up_frames(self.match, self.presenter):
                await self.hold(view, seconds)
        self.shown = self.match.state
        if not self.pace:
            self.frame = self.presenter.view(self.match.state)
            self.changed()
        # Let keys and clicks in, even when nothing is animated.
        await asyncio.sleep(0)

    async def hold(self, view: View, seconds: float) -> None:
        self.frame = view
        self.changed()
        with suppress(TimeoutError):
            await asyncio.wait_for(self.skipping.wait(), seconds * self.pace)
        await self.watched.wait()

    def _beats(self, turn: Turn) -> Iterator[Beat]:
        round = self.match.rulebook.round(turn.before)
        if round != self._logged_round:
            self._logged_round = round
            yield Beat((), f"Round {round}.")
        yield from self.presenter.beats(turn)

    def _say(self, beat: Beat) -> None:
        self.craters = self.craters.union(beat.craters)
        if beat.words:
            self.log.append(f"{self.log.pop()} {beat.words}" if beat.carries_on and self.log else beat.words)
