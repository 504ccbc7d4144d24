"""The battle screen's end of the loop: the seat of whoever is at the keyboard, and the watcher."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from typing import Any

from attrs import evolve

from game.engine.match import Match, Turn
from game.engine.rulebook import Choice, Roll
from game.play.loop import DICE, Answers, Play, Seat, run_blocking
from game.play.seats import seats_for
from game.ui.battle.audience import Audience
from game.ui.battle.close_up import opening_frames
from game.ui.battle.cover import Cover
from game.ui.battle.event_player import EventPlayer
from game.ui.battle.face_counts import FaceCounts, faces_to_count
from game.ui.battle.handover import HandoverGuard
from game.ui.battle.hints import Hints
from game.ui.battle.hooks import BattleHooks
from game.ui.battle.input_mode import InputMode
from game.ui.battle.presenter import Presenter
from game.ui.battle.questions import Questions
from game.ui.battle.range_finder import RangeFinder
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
        self.audience = Audience(match, presenter)
        super().__init__(match, presenter, pace, changed)
        self.skin, self.hooks = skin, hooks
        self.input_mode: InputMode | None = None
        # While it is open, it has the screen and the keys in place of the input mode.
        self.range_finder: RangeFinder | None = None
        # The side that was last asked to choose.
        self.at_keyboard = match.people[0] if len(match.people) == 1 else None
        self.guard = HandoverGuard()
        self.questions = Questions(match, presenter, hooks)
        self.hints = Hints(match, presenter, skin)
        self._decided = asyncio.Event()
        self.play = self.new_play(match, self._seats(), save, [self._watch], hooks)
        if side := self.audience.needs_cover():
            self.input_mode = Cover(skin, match.setup, side, self.frame)

    @property
    def covered(self) -> bool:
        return isinstance(self.input_mode, Cover)

    def new_play(self, *parts: Any) -> Play:
        return Play(*parts)

    def _seats(self) -> dict[int, Seat]:
        return {
            side: seat if side == DICE or seat is self else self.unblocked(seat)
            for side, seat in seats_for(self.match, self).items()
        }

    def unblocked(self, seat: Seat) -> Seat:
        return ThreadedSeat(seat, self._show_thinking)

    @property
    def view(self) -> View:
        if shown := self.range_finder or (self.input_mode if self.covered else None):
            return shown.view()
        view = self.hints.added_to(self.input_mode.view()) if self.input_mode else self.frame
        return self.hooks.added_to(view, self.match, self.input_mode is not None)

    def show_ranges(self, letter: str) -> None:
        """From the end of the unit's walk, if one is being planned."""
        if self.input_mode:
            ghosts = (piece for piece in self.input_mode.view().scene.pieces if piece.token.mood == "ghost")
            at = next((piece.at for piece in ghosts if piece.token.letter == letter), None)
            self.range_finder = RangeFinder(self.presenter, self.match.state, letter, at, self._close_ranges)

    def _close_ranges(self) -> None:
        self.range_finder = None

    def after_input(self) -> None:
        if not (self.input_mode and self.input_mode.answers):
            return
        if self.guard.blocks():
            self.input_mode.answers = ()
            return
        self.questions.answered(self.input_mode)
        self.talk = None
        if not self.covered:
            self.frame = evolve(self.input_mode.view(), keys=(), menu=None, chips=())
        self.input_mode = None
        self._decided.set()

    @property
    def side_to_undo(self) -> int | None:
        """The person who chose last, unless a roll or the computer's choice has come since."""
        turns = self.questions.turns_to_last_asked()
        side = self.match.turns[turns - 1].undoer if turns and self.input_mode else None
        return side if side in self.match.people else None

    # After any of the next five, `run` again.

    def undo(self) -> None:
        side = self.at_keyboard = self.side_to_undo
        assert side
        self.play.undo(side, self.questions.turns_to_last_asked())
        self.rewound()

    def retry(self) -> None:
        self.play.retry()
        self.play.reseat(self._seats())
        self.rewound()

    def give_up(self, side: int) -> None:
        self.play.give_up(side)
        self.interrupted()

    def let_computer_play(self, sides: Iterable[int]) -> None:
        self.play.let_computer_play(sides)
        self.play.reseat(self._seats())
        self.interrupted()

    def take_back_control(self) -> None:
        self.play.take_back()
        self.play.reseat(self._seats())
        self.interrupted()

    def rewound(self) -> None:
        self.questions.rewound()
        self.interrupted()

    def interrupted(self) -> None:
        self.input_mode = self.range_finder = None
        self.guard.disarm()
        self.skipping.clear()
        self.audience.resume()
        self.catch_up()

    async def run(self) -> None:
        await self._cover_if_needed()
        await self.watched.wait()
        if self.close_ups:
            for view, seconds in self._wanted(opening_frames(self.match, self.presenter)):
                await self.hold(view, seconds)
        await self.hold_for_talk()
        await self.play.run()
        self.audience.show_all()
        await self.hold(self.presenter.view(self.match.state), 0.6)

    async def _watch(self, turn: Turn) -> None:
        await self.show(turn)
        await self.watched.wait()
        if not isinstance(self.match.ask, Choice) or self.match.ask.side not in self.match.people:
            await self._cover_if_needed()

    async def _cover_if_needed(self) -> None:
        if side := self.audience.needs_cover():
            self.audience.cover_for(side)
            self.catch_up()
            self.guard.arm()
            await self._ask(Cover(self.skin, self.match.setup, side, self.frame))
            self.audience.uncover()

    async def _show_thinking(self, side: int) -> None:
        prompt = f"{self.skin.side_name(self.match.setup, side)} is thinking."
        await self.hold(evolve(self.presenter.view(self.match.state), prompt=prompt, side=side), 0)

    async def answer(self, play: Play, ask: Choice | Roll) -> Answers:
        if isinstance(ask, Roll):
            if self.audience.is_secret(ask):
                return (self.match.seeded_dice(),)
            input_mode = self._dice_input(ask)
        elif move := self.questions.answer_unasked(ask):
            return (move,)
        else:
            await self._cover_if_needed()
            self.audience.turn_to(ask.side)
            input_mode = self.questions.input_mode(ask)
            if self.at_keyboard not in (None, ask.side):
                self.guard.arm()
            self.at_keyboard = ask.side
        return await self._ask(input_mode)

    async def _ask(self, input_mode: InputMode) -> Answers:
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
