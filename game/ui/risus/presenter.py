"""Risus's side of the battle screen."""

from game.engine.rulebook import Choice
from game.rules.risus.state import State
from game.ui.battle.input_mode import InputMode
from game.ui.battle.menu_input import MenuInput, MenuOption
from game.ui.battle.presenter import CardFace, Presenter, RuleTexts
from game.ui.battle.view import UnitCard, View
from game.ui.risus.animation import RisusAnimator
from game.ui.risus.menu_options import offers, question
from game.ui.risus.position import staged, view_of
from game.ui.risus.rule_pages import card_face, optional_rule_face, pages, tips
from game.ui.risus.words import ROLLS
from game.ui.skin import Skin


class RisusPresenter(Presenter[State]):
    def __init__(self, skin: Skin) -> None:
        rolls = {purpose.value: words for purpose, (_, words) in ROLLS.items()}
        super().__init__(skin, RisusAnimator(skin).beats, RuleTexts(pages, tips, optional_rule_face), rolls)

    def view(self, state: State) -> View:
        return view_of(self.skin, state)

    def input_mode(self, state: State, choice: Choice) -> InputMode:
        skin, task, unit = self.skin, state.task, choice.unit or ""
        other = task.unit if task.unit != unit else (*task.targets, "")[0]

        def shown(offer: MenuOption) -> View:
            target = offer.plan[0].target
            return staged(view_of(skin, state, unit, target or other), aim=target and (unit, target))

        listed = offers(skin, state, choice)
        return MenuInput(state.setup.board, question(skin, state, choice), choice.side, listed, shown)

    def card(self, name: str, holder: UnitCard | None = None) -> CardFace:
        return card_face(self.skin, name)
