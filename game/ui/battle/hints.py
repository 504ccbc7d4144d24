"""Help for whoever is deciding: `hard`'s move with its reason, and where the enemy could hit."""

import asyncio

from attrs import evolve

from game.ai.coach import advise
from game.engine.match import Match
from game.engine.rulebook import Choice
from game.engine.threats import kept_for_state
from game.ui.battle.danger import legend, with_danger
from game.ui.battle.input_mode import InputMode
from game.ui.battle.presenter import Presenter
from game.ui.battle.reasons import reason_in_words
from game.ui.battle.view import View
from game.ui.skin import Skin


def _plan_in(view: View) -> object:
    return view.scene, view.prompt, view.stage, view.notes


class Hints:
    def __init__(self, match: Match, presenter: Presenter, skin: Skin) -> None:
        self._match, self._skin = match, skin
        self.showing_danger = False
        self._harm_by_hex = kept_for_state(presenter.harm_by_hex)
        # The view with the hint in it. The sentence is true only while the plan is left as it is.
        self._hinted: View | None = None

    def toggle_danger(self) -> None:
        self.showing_danger = not self.showing_danger

    async def give(self, input_mode: InputMode) -> None:
        match, state, choice = self._match, self._match.state, self._match.ask
        if isinstance(choice, Choice):
            advice = await asyncio.to_thread(advise, match.rulebook, state, choice)
            if match.state is state:
                input_mode.point_at(None)
                input_mode.suggest((*advice.picked, *advice.plan))
                words = reason_in_words(self._skin, match.setup, advice.reason, to_its_owner=True)
                self._hinted = evolve(input_mode.view(), advice=f"Hint: {words}")

    def added_to(self, view: View) -> View:
        hinted, state, ask = self._hinted, self._match.state, self._match.ask
        if hinted and _plan_in(hinted) == _plan_in(view):
            view = evolve(view, advice=hinted.advice)
        if not (self.showing_danger and isinstance(ask, Choice) and view.featured):
            return view
        if not (harms := self._harm_by_hex(state, view.featured[0])):
            return view
        scene = with_danger(view.scene, harms)
        return evolve(view, scene=scene, advice=view.advice or self._skin.say(legend(harms)))
