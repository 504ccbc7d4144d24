"""The battle screen's end of the loop: the seat of whoever is at the keyboard, and the watcher."""

import asyncio
from collections.abc import Awaitable, Callable

from attrs import evolve

from game.engine.match import Match, Turn
from game.engine.rulebook import Choice, Roll
from game.play.loop import DICE, Answers, Play, Seat, run_blocking
from game.play.seats import seats_for
from game.ui.battle.event_player import EventPlayer
from game.ui.battle.face_counts import FaceCounts, faces_to_count
from game.ui.battle.hints import Hints
from game.ui.battle.hooks import BattleHooks
from game.ui.battle.input_mode import InputMode
from game.ui.battle.presenter import Presenter
from game.ui.battle.real_dice import RealDice
from game.ui.battle.view import View
from game.ui.skin import Skin


class ThreadedSeat:
    """Keeps the screen alive while a seat blocks. `if_slow` is called if that is long enough to notice."""

    def __init__(self, seat: Seat, if_slow: Callable[[int], Awaitable[None]]) -> None:
        self._seat, self._if_slow = seat, if_slow

    async def answer(self, play: Play, ask: Choice | Roll) -> Answers:
        thinking = asyncio.ensure_future(
            asyncio.to_thread(lambda: run_blocking(self._seat.answer(play, ask)))
        )
        if not (await asyncio.wait([thinking], timeout=0.1))[0]:
            await self._if_slow(ask.side)
        return await thinking


class BattleController(EventPlayer):
    """`save` is called after every change to the match."""

    def __init__(
        self,
        match: Match,
        presenter: Presenter,
        skin: Skin,
        pace: float,
        changed: Callable[[], None],
        save: Callable[[], None],
        hooks: BattleHooks,
    ) -> None:
        super().__init__(match, presenter, pace, changed)
        self.skin, self.hooks = skin, hooks
        self.input_mode: InputMode | None = None
        # The side that has the keyboard, and the side that must take it before anything else happens.
        self.at_keyboard: int | None = (
            next(iter(match.setup.humans)) if len(match.setup.humans) == 1 else None
        )
        self.handover: int | None = None
        self.hints = Hints(match, presenter, skin)
        self._decided = asyncio.Event()
        seats = {
            side: seat if side == DICE or seat is self else ThreadedSeat(seat, self._show_thinking)
            for side, seat in seats_for(match, self).items()
        }
        self.play = Play(match, seats, save, [self._watch], hooks)

    @property
    def view(self) -> View:
        view = self.hints.added_to(self.input_mode.view()) if self.input_mode else self.frame
        return self.hooks.added_to(view, self.match, self.input_mode is not None)

    def after_input(self) -> None:
        if self.input_mode and self.input_mode.answers:
            self.frame = evolve(self.input_mode.view(), keys=(), menu=None, chips=())
            self.input_mode = None
            self._decided.set()

    def take_over(self) -> None:
        self.at_keyboard, self.handover = self.handover, None

    @property
    def can_undo(self) -> bool:
        return bool(self.input_mode and self.at_keyboard and self.match.can_undo(self.at_keyboard))

    def undo(self) -> None:
        """Then `run` again."""
        assert self.at_keyboard
        self.play.undo(self.at_keyboard)
        self._rewound()

    def retry(self) -> None:
        """Then `run` again."""
        self.play.retry()
        self._rewound()

    def _rewound(self) -> None:
        self.input_mode = self.handover = None
        self.catch_up()

    async def run(self) -> None:
        await self.watched.wait()
        await self.play.run()
        await self.hold(self.presenter.view(self.match.state), 0.6)

    async def _watch(self, turn: Turn) -> None:
        await self.show(turn)
        await self.watched.wait()

    async def _show_thinking(self, side: int) -> None:
        prompt = f"{self.skin.side_name(self.match.setup, side)} is thinking."
        await self.hold(evolve(self.presenter.view(self.match.state), prompt=prompt, side=side), 0)

    async def answer(self, play: Play, ask: Choice | Roll) -> Answers:
        if isinstance(ask, Roll):
            input_mode = self._dice_input(ask)
        else:
            self.handover = None if ask.side == self.at_keyboard else ask.side
            input_mode = self.presenter.input_mode(self.match.state, ask)
        self.input_mode = input_mode
        self._decided.clear()
        self.skipping.clear()
        self.changed()
        await self._decided.wait()
        return input_mode.answers

    def _dice_input(self, roll: Roll) -> InputMode:
        match, setup = self.match, self.match.setup
        who = self.skin.unit_name(setup, roll.unit) if roll.unit else self.skin.side_name(setup, roll.side)
        view, what_for = self.presenter.view(match.state), self.presenter.roll_for(match.state, roll)
        way = FaceCounts if faces_to_count(roll) else RealDice
        return way(setup.board, view, roll, who, what_for, match.seeded_dice())
