"""In an ordinary game, a card or a kind of ground is explained once, when it is first met."""

from attrs import evolve

from game.engine.match import Match
from game.engine.rulebook import Choice
from game.storage.progress import recall, remember
from game.ui.battle.hooks import BattleHooks
from game.ui.battle.presenter import Presenter
from game.ui.battle.view import View


class Tips(BattleHooks):
    """One tip a decision. It waits while a hint has its place on the screen."""

    def __init__(self, presenter: Presenter) -> None:
        self._presenter, self._seen = presenter, recall("tips")
        self._state: object = None
        self._tip = ""

    def added_to(self, view: View, match: Match, deciding: bool) -> View:
        if not deciding or view.advice or not isinstance(match.ask, Choice):
            return view
        if self._state is not match.state:
            self._state, self._tip = match.state, self._next(match, match.ask)
        return evolve(view, advice=self._tip) if self._tip else view

    def _next(self, match: Match, choice: Choice) -> str:
        for about, words in self._presenter.tips(match.state, choice):
            if (name := f"{match.setup.rulebook}/{about}") not in self._seen:
                self._seen.add(name)
                remember("tips", name)
                return f"New! {words}"
        return ""
