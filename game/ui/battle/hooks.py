"""Whoever watches over a battle: a lesson, a mission, or the tips of an ordinary game."""

from game.engine.match import Match
from game.play.loop import HouseRules
from game.ui.battle.view import View
from game.ui.draw.canvas import Action


class BattleHooks(HouseRules):
    """This one changes nothing. Override what you need, and give it to `BattleScreen`."""

    # Whether the coach's hints and reasons, and trying a round again, are offered.
    coached = True
    # What H does in place of the coach.
    hint: Action | None = None
    # Whether a person may give up, or let the computer finish.
    may_leave = True

    def always_asks(self, step: str) -> bool:
        """Whether to stop for a choice of this step even if it hardly matters."""
        return False

    def goal(self, match: Match) -> str:
        """A line for the top of the screen. If there is none at the start, no room is kept for it."""
        return ""

    def added_to(self, view: View, match: Match, deciding: bool) -> View:
        """The view as it is to be shown. `deciding` is true while a person is making up their mind."""
        return view
