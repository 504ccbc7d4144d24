"""Which of the rulebook's questions a person is stopped for. The rest are answered for them."""

from game.engine.match import Match
from game.engine.rulebook import Choice, Move
from game.ui.battle.hooks import BattleHooks
from game.ui.battle.input_mode import InputMode, PlannedAhead
from game.ui.battle.presenter import Presenter


class Questions:
    """None of this is saved. After a resume, a step that may have been planned ahead is asked."""

    def __init__(self, match: Match, presenter: Presenter, hooks: BattleHooks) -> None:
        self._match, self._presenter, self._hooks = match, presenter, hooks
        self.ask_all = False
        self._planned: dict[tuple[int, str | None, str], PlannedAhead] = {}
        # The turns that were answered without asking.
        self._unasked: set[int] = set()
        # Whoever goes back to a choice wants to make it.
        self._rewound_to: int | None = None

    def _always_asks(self, step: str) -> bool:
        return self.ask_all or self._hooks.always_asks(step)

    def _planned_for(self, choice: Choice) -> PlannedAhead | None:
        return self._planned.get((self._match.round, choice.unit, choice.step))

    def answer_unasked(self, choice: Choice) -> Move | None:
        """None if the person must be asked."""
        turn = len(self._match.turns)
        if self._always_asks(choice.step) or turn == self._rewound_to:
            return None
        if move := self._presenter.obvious(self._match.state, choice, self._planned_for(choice)):
            self._unasked.add(turn)
        return move

    def input_mode(self, choice: Choice) -> InputMode:
        input_mode = self._presenter.input_mode(self._match.state, choice)
        input_mode.always_asks = self._always_asks
        if not self._always_asks(choice.step) and (planned := self._planned_for(choice)):
            input_mode.follow(planned)
        return input_mode

    def answered(self, input_mode: InputMode) -> None:
        if planned := input_mode.planned_ahead:
            self._planned[self._match.round, planned.unit, planned.step] = planned

    def turns_to_last_asked(self) -> int:
        """How many turns there are, leaving out any unasked ones at the end."""
        turns = len(self._match.turns)
        while turns - 1 in self._unasked:
            turns -= 1
        return turns

    def rewound(self) -> None:
        self._rewound_to = len(self._match.turns)
        self._unasked = {turn for turn in self._unasked if turn < self._rewound_to}
