"""Runs a match on screen: gets each answer from a person, the AI or the dice, and keeps the game saved."""

import asyncio
from collections import deque
from collections.abc import Callable

from attrs import evolve

from game.ai.autopilot import Autopilot
from game.engine.match import Match
from game.engine.rulebook import Answer, Choice, Over, Roll
from game.ui.battle.event_player import EventPlayer
from game.ui.battle.face_counts import FaceCounts, faces_to_count
from game.ui.battle.hints import Hints
from game.ui.battle.hooks import BattleHooks
from game.ui.battle.input_mode import InputMode
from game.ui.battle.presenter import Presenter
from game.ui.battle.real_dice import RealDice
from game.ui.battle.view import View
from game.ui.skin import Skin


class BattleController(EventPlayer):
    """`keep` is called after every change to the match."""

    def __init__(
        self,
        match: Match,
        presenter: Presenter,
        skin: Skin,
        pace: float,
        changed: Callable[[], None],
        keep: Callable[[], None],
        hooks: BattleHooks,
    ) -> None:
        super().__init__(match, presenter, pace, changed)
        self.skin, self._keep, self.hooks = skin, keep, hooks
        self.input_mode: InputMode | None = None
        # The side that has the keyboard, and the side that must take it before anything else happens.
        self.at_keyboard: int | None = (
            next(iter(match.setup.humans)) if len(match.setup.humans) == 1 else None
        )
        self.handover: int | None = None
        self.hints = Hints(match, presenter, skin)
        self._autopilot = Autopilot(match)
        self._planned: deque[Answer] = deque()
        self._decided = asyncio.Event()

    @property
    def view(self) -> View:
        view = self.hints.added_to(self.input_mode.view()) if self.input_mode else self.frame
        return self.hooks.added_to(view, self.match, self.input_mode is not None)

    def after_input(self) -> None:
        if self.input_mode and self.input_mode.answers:
            self._planned = deque(self.input_mode.answers)
            self.frame = evolve(self.input_mode.view(), keys=(), menu=None, chips=())
            self.input_mode = None
            self._decided.set()

    def take_over(self) -> None:
        self.at_keyboard, self.handover = self.handover, None

    @property
    def can_undo(self) -> bool:
        return bool(self.input_mode and self.at_keyboard and self.match.can_undo(self.at_keyboard))

    def undo(self) -> None:
        """Takes back a whole decision, such as a move and the choice of who made it. Then `run` again."""
        match, side = self.match, self.at_keyboard
        assert side
        match.undo(side)
        while match.can_undo(side) and isinstance(now := match.ask, Choice) and not match.turns[-1].ends_plan:
            before = match.turns[-1].ask
            assert isinstance(before, Choice)
            if before.unit is not None and (before.unit, before.step) != (now.unit, now.step):
                break
            if match.rulebook.round(match.turns[-1].before) != match.round:
                break
            match.undo(side)
        self._rewound()

    def retry(self) -> None:
        """Then `run` again."""
        self.match.retry()
        self._rewound()

    def _rewound(self) -> None:
        self.input_mode = self.handover = None
        self._planned.clear()
        self._keep()
        self.catch_up()

    async def run(self) -> None:
        while not isinstance(ask := self.match.ask, Over) and not self.hooks.finished(self.match):
            await self.watched.wait()
            turn = self.match.answer(self.hooks.answer(self.match) or await self._answer(ask))
            self._keep()
            if turn.ends_plan:
                self._planned.clear()
            await self.show(turn)
        await self.hold(self.presenter.view(self.match.state), 0.6)

    async def _answer(self, ask: Choice | Roll) -> Answer:
        match = self.match
        name = self.skin.side_name(match.setup, ask.side)
        if isinstance(ask, Roll):
            if not match.real_dice:
                return match.seeded_dice()
            planned, what_for = self._planned, self.presenter.roll_for(match.state, ask)
            who = self.skin.unit_name(match.setup, ask.unit) if ask.unit else name
            view = self.presenter.view(match.state)
            way = FaceCounts if faces_to_count(ask) else RealDice
            await self._ask(way(match.setup.board, view, ask, who, what_for, match.seeded_dice()))
            dice, self._planned = self._planned[0], planned
            return dice
        if self._autopilot.to_play():
            thinking = asyncio.ensure_future(asyncio.to_thread(self._autopilot.move))
            # Say so only if it takes long enough to notice.
            if not (await asyncio.wait([thinking], timeout=0.1))[0]:
                view = evolve(self.presenter.view(match.state), prompt=f"{name} is thinking.", side=ask.side)
                await self.hold(view, 0)
            return await thinking
        if not self._planned or self._planned[0] not in ask.options:
            self.handover = None if ask.side == self.at_keyboard else ask.side
            await self._ask(self.presenter.input_mode(match.state, ask))
        return self._planned.popleft()

    async def _ask(self, input_mode: InputMode) -> None:
        self.input_mode = input_mode
        self._decided.clear()
        self.skipping.clear()
        self.changed()
        await self._decided.wait()
