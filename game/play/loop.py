"""The one loop of a match: ask the seat, apply its answer, save, and tell the watchers."""

from collections import deque
from collections.abc import Awaitable, Callable, Coroutine, Iterable, Mapping
from typing import Protocol, TypeVar

from game.engine.match import Match, Turn
from game.engine.rulebook import Answer, Choice, Over, Roll

Result = TypeVar("Result")
Answers = tuple[Answer, ...]
Watcher = Callable[[Turn], Awaitable[None]]
# The seat of whoever rolls. Sides are numbered from 1.
DICE = 0


class Seat(Protocol):
    """Whoever answers for one side, or for the dice."""

    async def answer(self, play: "Play", ask: Choice | Roll) -> Answers:
        """A roll, or a plan of moves. After an undo or a change of seats, give nothing: the loop asks again.

        It may block, and raise to stop the match. Only a seat that is a part of the screen may suspend.
        """


class HouseRules:
    """What a lesson or a mission lays down. This one changes nothing."""

    def answer(self, match: Match) -> Answer | None:
        """A fixed answer to what the match asks now, in place of its seat's."""
        return None

    def finished(self, match: Match) -> bool:
        """Whether to stop before the rules say that the game is over."""
        return False


class Play:
    """`save` is called after every change to the match. `seats` and `watchers` may be changed as it runs."""

    may_give_up = True

    def __init__(
        self,
        match: Match,
        seats: Mapping[int, Seat],
        save: Callable[[], object] = lambda: None,
        watchers: Iterable[Watcher] = (),
        rules: HouseRules | None = None,
    ) -> None:
        self.match, self.seats, self.watchers = match, dict(seats), list(watchers)
        self._save, self._rules = save, rules or HouseRules()
        # The rest of the latest plan, and whose it is.
        self._plan: deque[Answer] = deque()
        self._planner = DICE
        # The turn at which each plan was given.
        self._plan_starts: set[int] = set()

    async def run(self) -> None:
        """Until the match is over. If it is cancelled, it can be run again."""
        match = self.match
        while not isinstance(ask := match.ask, Over) and not self._rules.finished(match):
            if answer := self._rules.answer(match) or await self._ask_seat(ask):
                turn = match.answer(answer)
                self.changed()
                if self._plan and turn.ends_plan:
                    self._plan.clear()
                for watch in self.watchers:
                    await watch(turn)

    async def _ask_seat(self, ask: Choice | Roll) -> Answer | None:
        if isinstance(ask, Roll):
            return next(iter(await self.seats[DICE].answer(self, ask)), None)
        if self._plan and self._planner == ask.side and (move := self.on_offer(self._plan.popleft(), ask)):
            return move
        self._plan.clear()
        self._plan, self._planner = deque(await self.seats[ask.side].answer(self, ask)), ask.side
        if not self._plan:
            return None
        self._plan_starts.add(len(self.match.turns))
        return self._plan.popleft()

    def changed(self) -> None:
        self._save()

    def on_offer(self, planned: Answer, ask: Choice) -> Answer | None:
        return planned if planned in ask.options else None

    def undo(self, side: int, turns: int | None = None) -> None:
        """Takes back a side's last decision: all that it gave at once, such as a walk and who was to walk.

        It is the last of the first `turns`. Raises `NotAllowed` if a roll or another side's choice came last.
        """
        match = self.match
        match.rewind(len(match.turns) if turns is None else turns)
        match.undo(side)
        while match.can_undo(side) and len(match.turns) not in self._plan_starts and _in_one_go(match):
            match.undo(side)
        self._rewound()

    def undo_answer(self, side: int) -> None:
        """Takes back one answer, which is all that the referee's protocol promises."""
        self.match.undo(side)
        self._rewound()

    def retry(self) -> None:
        self.match.retry()
        self._rewound()

    def give_up(self, side: int) -> None:
        self.match.give_up(side)
        self._rewound()

    def let_computer_play(self, sides: Iterable[int]) -> None:
        self.match.let_computer_play(sides)

    def take_back(self) -> None:
        self.match.take_back(*self.match.setup.humans)

    def reseat(self, seats: Mapping[int, Seat]) -> None:
        """After either of the two above, or a retry."""
        self.seats = dict(seats)
        self.changed()

    def _rewound(self) -> None:
        self._plan.clear()
        self._plan_starts = {start for start in self._plan_starts if start < len(self.match.turns)}
        self.changed()


def _in_one_go(match: Match) -> bool:
    """Whether the last choice and the next could be one plan. A save doesn't hold where plans began."""
    last, now = match.turns[-1], match.ask
    assert isinstance(last.ask, Choice)
    assert isinstance(now, Choice)
    same_step = last.ask.unit is None or (last.ask.unit, last.ask.step) == (now.unit, now.step)
    return same_step and not last.ends_plan and match.rulebook.round(last.before) == match.round


def run_blocking(work: Coroutine[object, None, Result]) -> Result:
    """For seats that block. Unlike `asyncio.run`, it lets ctrl-c interrupt the reading of a line."""
    try:
        work.send(None)
    except StopIteration as done:
        result: Result = done.value
        return result
    work.close()
    raise RuntimeError("A seat or a watcher suspended, with no event loop to wake it.")
