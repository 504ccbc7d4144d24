"""Risus's side of the battle screen."""

from collections.abc import Iterator, Mapping, Sequence

from game.engine.match import Turn
from game.engine.rulebook import Choice, Roll
from game.hexes.coords import Hex
from game.rules.risus.moves import Purpose
from game.rules.risus.state import State
from game.ui.battle.input_mode import InputMode
from game.ui.battle.menu_input import MenuInput, MenuOption
from game.ui.battle.presenter import CardFace
from game.ui.battle.view import Beat, UnitCard, View
from game.ui.page import Page
from game.ui.risus.animation import RisusAnimator
from game.ui.risus.menu_options import offers, question
from game.ui.risus.position import staged, view_of
from game.ui.risus.rule_pages import card_face, optional_rule_face, pages, tips
from game.ui.risus.words import ROLLS
from game.ui.skin import Skin


class RisusPresenter:
    phases: tuple[str, ...] = ()

    def __init__(self, skin: Skin) -> None:
        self.skin = skin
        self._animator = RisusAnimator(skin)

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

    def roll_for(self, state: State, roll: Roll) -> str:
        return self.skin.say(ROLLS[Purpose(roll.purpose)][1])

    def beats(self, turn: Turn[State]) -> Iterator[Beat]:
        return self._animator.beats(turn)

    def inspect(self, state: State, at: Hex) -> tuple[str, str]:
        return "No map", "This game has no hexes."

    def danger(self, state: State, side: int) -> Mapping[Hex, int]:
        return {}

    def card(self, name: str, holder: UnitCard | None = None) -> CardFace:
        return card_face(self.skin, name)

    def optional_rule(self, name: str) -> CardFace:
        return optional_rule_face(self.skin, name)

    def tips(self, state: State, choice: Choice) -> Iterator[tuple[str, str]]:
        return tips(self.skin, state, choice)

    def help(self) -> Sequence[Page]:
        return pages(self.skin)
