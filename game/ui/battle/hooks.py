"""Whoever watches over a battle: a lesson, a mission, or the tips of an ordinary game."""

from game.engine.match import Match
from game.engine.rulebook import Answer
from game.ui.battle.view import View
from game.ui.draw.canvas import Action


class BattleHooks:
    """This one changes nothing. Override what you need, and give it to `BattleScreen`."""

    # Whether the coach's hints and reasons, and trying a round again, are offered.
    coached = True
    # What H does in place of the coach.
    hint: Action | None = None

    def goal(self, match: Match) -> str:
        """A line for the top of the screen. If there is none at the start, no room is kept for it."""
        return ""

    def answer(self, match: Match) -> Answer | None:
        """A fixed answer to what the match asks now, in place of the dice, the AI or the person."""
        return None

    def finished(self, match: Match) -> bool:
        """Whether to stop before the rules say that the game is over."""
        return False

    def added_to(self, view: View, match: Match, deciding: bool) -> View:
        """The view as it is to be shown. `deciding` is true while a person is making up their mind."""
        return view
