"""Whose eyes a battle is shown to, where a rulebook hides some units from some sides."""

from collections.abc import Iterable
from itertools import combinations

from game.engine.match import Match
from game.engine.rulebook import Choice, Over, Position, Roll
from game.ui.battle.presenter import Presenter


def unseen(match: Match, sides: Iterable[int]) -> set[str]:
    """The units that any of these sides can't see just now."""
    rulebook, state = match.rulebook, match.state
    if isinstance(match.ask, Over):
        return set()
    seen = (rulebook.seen_by(state, (side,)) for side in sides)
    return {
        unit.letter
        for known in seen
        if known is not state
        for unit in rulebook.units(known)
        if unit.active and unit.at is None
    }


class Audience:
    """Sets the presenter's `viewers`. People who share a screen take turns to look while anyone is hidden."""

    def __init__(self, match: Match, presenter: Presenter) -> None:
        self._match, self._presenter, self._humans = match, presenter, match.setup.humans
        self._at_odds = any(match.setup.enemies(*pair) for pair in combinations(self._humans, 2))
        # The side that has the screen to itself.
        self._alone: int | None = None
        self.resume()

    def resume(self) -> None:
        self._presenter.viewers = self._presenter.viewers or self._humans[:1]

    def show_all(self) -> None:
        self._presenter.viewers, self._alone = (), None

    def seen(self, state: Position) -> Position:
        return self._match.rulebook.seen_by(state, self._presenter.viewers)

    @property
    def sees_all(self) -> bool:
        return not unseen(self._match, self._presenter.viewers)

    def is_secret(self, roll: Roll) -> bool:
        """Whether even asking for it would give a hidden unit away."""
        match = self._match
        if roll.unit not in unseen(match, self._presenter.viewers):
            return False
        first = match.rulebook.answer(match.state, match.seeded_dice())[1][:1]
        return not match.rulebook.told_to(match.state, first, self._presenter.viewers)

    def needs_cover(self) -> int | None:
        """The side that alone may look from here on, if the others must first be told to look away."""
        if not (self._at_odds and unseen(self._match, self._humans)):
            self._alone = None
            return None
        ask = self._match.ask
        if isinstance(ask, Choice) and ask.side in self._match.people:
            return None if ask.side == self._alone else ask.side
        return None if self._alone else self._presenter.viewers[0]

    def turn_to(self, side: int) -> None:
        self._presenter.viewers = (side,)

    def cover_for(self, side: int) -> None:
        """Nobody has the screen until `uncover`."""
        self._alone = None
        self.turn_to(side)

    def uncover(self) -> None:
        (self._alone,) = self._presenter.viewers
