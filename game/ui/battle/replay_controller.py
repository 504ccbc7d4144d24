"""Shows a match again from its answers, at the watcher's own pace."""

import asyncio
from collections.abc import Callable

from game.engine.match import Match
from game.ui.battle.event_player import EventPlayer
from game.ui.battle.presenter import Presenter


class ReplayController(EventPlayer):
    """`match` is a copy of the `recorded` one, as far as it has been shown."""

    def __init__(
        self, recorded: Match, presenter: Presenter, pace: float, changed: Callable[[], None]
    ) -> None:
        super().__init__(recorded.branch(0), presenter, pace, changed)
        self.recorded = recorded
        self.playing = True
        self.rounds = [recorded.rulebook.round(turn.before) for turn in recorded.turns]

    @property
    def at(self) -> int:
        return len(self.match.turns)

    @property
    def at_end(self) -> bool:
        return self.at == len(self.recorded.turns)

    async def play(self, to: int) -> None:
        while self.at < to:
            await self.watched.wait()
            await self.show(self.match.answer(self.recorded.turns[self.at].answer))
            if not self.pace:
                await asyncio.sleep(0.05 if self.playing else 0)
        self.playing = False
        self.changed()

    def next_stop(self, way: int) -> int:
        """One step forward (1) or back (-1). An answer after which nothing happened is not a step."""
        turns, stop = self.recorded.turns, self.at + way
        while 0 < stop < len(turns) and not turns[stop - 1].events:
            stop += way
        return max(0, min(stop, len(turns)))

    def start_of(self, round: int) -> int:
        return next(
            (number for number, played in enumerate(self.rounds) if played >= round), len(self.rounds)
        )

    def go_to(self, turns: int) -> None:
        self.match.rewind(turns)
        for turn in self.recorded.turns[self.at : turns]:
            self.match.answer(turn.answer)
        self.catch_up()
