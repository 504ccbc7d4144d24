"""Shows the turns of a match as animation and a log."""

import asyncio
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress

from attrs import evolve

from game.engine.match import Match, Turn
from game.hexes.coords import Hex
from game.ui.battle.close_up import close_up_frames
from game.ui.battle.presenter import Presenter
from game.ui.battle.sentences import entrances, joined
from game.ui.battle.talk import Talker
from game.ui.battle.view import Beat, Talk, View

# Of a game that is opened in the middle, so many turns are told again.
_RETOLD = 300
# Seconds for which a rival's line holds the game up. It stays in view for longer.
_TALKING = 2.0


class EventPlayer:
    """`changed` is called whenever `view` or `log` has. `pace` scales every pause; 0 means no animation."""

    def __init__(self, match: Match, presenter: Presenter, pace: float, changed: Callable[[], None]) -> None:
        self.match, self.presenter, self.pace, self.changed = match, presenter, pace, changed
        # Cleared while another screen is on top, so that nothing is missed.
        self.watched = asyncio.Event()
        self.skipping = asyncio.Event()
        self.close_ups = True
        self.talker = Talker(match, presenter)
        self.catch_up()

    @property
    def view(self) -> View:
        return self.frame

    def catch_up(self) -> None:
        """After the match has been opened or rewound."""
        self.log = entrances(self.presenter.skin, self.match.setup)
        self.craters: frozenset[Hex] = frozenset()
        self._logged_round = 0
        opening = self.talker.opening()
        self._log_talk(opening)
        for turn in self.match.turns[-_RETOLD:]:
            for beat in self._beats(turn):
                self._say(beat)
            self._log_talk(self.talker.after(turn))
        # The latest line, until somebody has had the time to read it.
        self.talk = None if self.match.turns else opening
        self.frame = self.presenter.view(self.match.state)
        # The last position whose animation has been seen through.
        self.shown = self.match.state

    def skip(self) -> None:
        """No more animation until somebody has to decide something."""
        self.skipping.set()

    async def show(self, turn: Turn) -> None:
        last_frame = self.frame
        for beat in self._beats(turn):
            # The words appear with the last frame, so that they don't give away a tumbling die.
            frames = self._wanted(beat.frames)
            for view, seconds in frames[:-1]:
                await self.hold(view, seconds)
            self._say(beat)
            for view, seconds in frames[-1:]:
                await self.hold(view, seconds)
        if self.close_ups:
            for view, seconds in self._wanted(close_up_frames(self.match, self.presenter)):
                await self.hold(view, seconds)
        self.shown = self.match.state
        if talk := self.talker.after(turn):
            self.talk = talk
            await self.hold_for_talk()
            self._log_talk(talk)
        elif self.talk and self.match.rulebook.round(turn.before) < self.match.rulebook.round(self.shown):
            self.talk = None
        if self.frame is last_frame:
            self.frame = self.presenter.view(self.match.state)
        if not self.pace:
            self.changed()
        # Let keys and clicks in, even when nothing is animated.
        await asyncio.sleep(0)

    async def hold_for_talk(self) -> None:
        if self.talk:
            view = self.presenter.view(self.match.state)
            view = evolve(view, side=self.talk.side, prompt=self.talk.quoted)
            for frame in self._wanted([(view, _TALKING)]):
                await self.hold(*frame)
            self.frame = self.presenter.view(self.match.state)

    def _log_talk(self, talk: Talk | None) -> None:
        if talk:
            self.log.append(talk.quoted)

    def _wanted(self, frames: Iterable[tuple[View, float]]) -> list[tuple[View, float]]:
        if self.skipping.is_set() or not self.pace:
            return []
        return [(view, seconds) for view, seconds in frames if self.close_ups or not view.close_up]

    async def hold(self, view: View, seconds: float) -> None:
        # Drawing a frame is a part of its time, so a slow terminal makes a round no longer.
        until = asyncio.get_running_loop().time() + seconds * self.pace
        self.frame = view
        self.changed()
        with suppress(TimeoutError):
            async with asyncio.timeout_at(until):
                await self.skipping.wait()
        await self.watched.wait()

    def _beats(self, turn: Turn) -> Iterator[Beat]:
        round = self.match.rulebook.round(turn.before)
        if round != self._logged_round:
            self._logged_round = round
            yield Beat((), f"Round {round}.")
        yield from self.presenter.beats(turn)

    def _say(self, beat: Beat) -> None:
        self.craters = self.craters.union(beat.craters)
        if beat.in_short:
            self.log[-1:] = [beat.in_short]
        elif beat.words and not beat.minor:
            self.log.append(
                joined(self.log.pop(), beat.words) if beat.carries_on and self.log else beat.words
            )
