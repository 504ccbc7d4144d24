"""Plays the computer's sides of a match, a move at a time."""

from game.ai.registry import players_of
from game.engine.match import Match
from game.engine.rng import Rng
from game.engine.rulebook import Choice, Move, Plan, Position


class Autopilot:
    """The same match gets the same move, whether or not it was saved or rewound on the way.

    With no `player`, each side is played by the one that the setup names.
    """

    def __init__(self, match: Match, player: str | None = None) -> None:
        self._match, self._player = match, player
        self._players = players_of(match.setup.rulebook)
        # Plans by the number of the turn at which they were made, with the position that they were made in.
        self._plans: dict[int, tuple[Position, Plan]] = {}
        # How many plans have been thought out, for timing them.
        self.decisions = 0

    def move(self) -> Move:
        match, ask = self._match, self._match.ask
        assert isinstance(ask, Choice)
        first = self._start_of_go(ask)
        self._plans = {number: plan for number, plan in self._plans.items() if number >= first}
        plan: Plan = ()
        for number, turn in enumerate(match.turns[first:], first):
            if isinstance(turn.ask, Choice):
                plan = plan or self._plan(number, turn.before, turn.ask)
                plan = plan[1:] if plan[0] == turn.answer else ()
        if not plan or plan[0] not in ask.options:
            plan = self._plan(len(match.turns), match.state, ask)
        return plan[0]

    def _start_of_go(self, ask: Choice) -> int:
        """The earliest turn at which a plan that still holds could have been made."""
        turns = self._match.turns
        first = len(turns)
        while first and not turns[first - 1].ends_plan:
            before = turns[first - 1].ask
            same_step = not isinstance(before, Choice) or before.step == ask.step
            if (before.side, before.unit) != (ask.side, ask.unit) or not same_step:
                break
            first -= 1
        return first

    def _plan(self, number: int, state: Position, choice: Choice) -> Plan:
        if number not in self._plans or self._plans[number][0] is not state:
            player = self._players[self._player or self._match.setup.side(choice.side).player]
            seen = self._match.rulebook.seen_by(state, (choice.side,))
            self._plans[number] = state, player(seen, choice, Rng(self._match.seed, "player", number))
            self.decisions += 1
        return self._plans[number][1]
