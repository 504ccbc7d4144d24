"""Help for whoever is deciding: `hard`'s move with its reason, and where the enemy could hit."""

import asyncio
from collections.abc import Mapping

from attrs import evolve

from game.ai.coach import advise
from game.engine.match import Match
from game.engine.rulebook import Choice
from game.hexes.coords import Hex
from game.ui.battle.input_mode import InputMode
from game.ui.battle.presenter import Presenter
from game.ui.battle.reasons import reason_in_words
from game.ui.battle.view import View
from game.ui.draw.scene import Mark
from game.ui.skin import Skin

_RED = "#ff1f3d"
_DANGER = "Danger: the enemy could hit the hexes marked ! next. The more ! there are, the more it would hurt."


def _plan_in(view: View) -> object:
    return view.scene, view.prompt, view.stage, view.notes


class Hints:
    def __init__(self, match: Match, presenter: Presenter, skin: Skin) -> None:
        self._match, self._presenter, self._skin = match, presenter, skin
        self.showing_danger = False
        self._danger: tuple[object, Mapping[Hex, int]] = None, {}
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
        if not (self.showing_danger and isinstance(ask, Choice)):
            return view
        if self._danger[0] is not state:
            self._danger = state, self._presenter.danger(state, ask.side)
        marks = dict(view.scene.marks)
        for at, how_bad in self._danger[1].items():
            under = marks.get(at, Mark())
            label = under.label if under.paper else "•" * (under.label == "•") + "!" * how_bad
            marks[at] = Mark(_RED, 0.2 + 0.17 * how_bad, label, under.paper)
        legend = _DANGER if self._danger[1] else "Danger: the enemy can't hit anything next."
        return evolve(
            view, scene=evolve(view.scene, marks=marks), advice=view.advice or self._skin.say(legend)
        )
