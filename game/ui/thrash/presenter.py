"""Thrash's side of the battle screen."""

from collections.abc import Iterator, Mapping, Sequence

from game.engine.match import Turn
from game.engine.rulebook import PASS, Choice, Roll
from game.hexes.coords import Hex
from game.rules.thrash.moves import Purpose
from game.rules.thrash.state import State, Step, Unit
from game.ui.battle.input_mode import InputMode
from game.ui.battle.menu_input import MenuOption
from game.ui.battle.presenter import CardFace, hex_heading
from game.ui.battle.view import Beat, UnitCard, View
from game.ui.battle.walk_input import WalkInput
from game.ui.page import Page
from game.ui.skin import Skin
from game.ui.thrash.animation import ThrashAnimator
from game.ui.thrash.danger import danger
from game.ui.thrash.menu_options import lines_of, question
from game.ui.thrash.position import conditions, name_of, nearest_enemy, view_of, weapon_name
from game.ui.thrash.rule_pages import HILLS, TERRAIN, optional_rule_face, pages, tips
from game.ui.thrash.words import ROLLS


class ThrashPresenter:
    phases: tuple[str, ...] = ()

    def __init__(self, skin: Skin) -> None:
        self.skin = skin
        self._animator = ThrashAnimator(skin)

    def view(self, state: State) -> View:
        actor = state.whose_turn()
        featured = [*([actor.letter] if actor else []), *([state.attack.target] if state.attack else [])]
        return view_of(self.skin, state, *featured)

    def input_mode(self, state: State, choice: Choice) -> InputMode:
        skin, unit = self.skin, state.unit(choice.unit or "")
        other = state.actor if choice.step == Step.REACT else nearest_enemy(state, unit) or unit

        def shown(offer: MenuOption) -> View:
            target = offer.plan[0].target if offer.plan else None
            return view_of(skin, state, unit.letter, target or other.letter)

        walker = WalkInput(state.board, question(skin, state, choice), lines_of(skin, state, choice), shown)
        if (
            choice.step == Step.ACTION
            and unit.turn.used
            and not any(option.target for option in choice.options)
        ):
            walker.suggest((PASS,))
        return walker

    def roll_for(self, state: State, roll: Roll) -> str:
        return self.skin.say(ROLLS[Purpose(roll.purpose)][1])

    def beats(self, turn: Turn[State]) -> Iterator[Beat]:
        return self._animator.beats(turn)

    def inspect(self, state: State, at: Hex) -> tuple[str, str]:
        skin, terrain, level = self.skin, state.board.terrain_at(at), state.board.level_at(at)
        title = hex_heading(skin, state.board, at)
        here = [self._about(state, unit) for unit in state.active() if unit.at == at]
        here += [
            f"{name_of(skin, state, unit.letter)}'s {unit.machine.weapons[dropped.weapon].name} lies here."
            for unit in state.active()
            for dropped in unit.dropped
            if dropped.at == at
        ]
        return title, " ".join(here) or skin.say(TERRAIN[terrain] + (f" {HILLS}" if level else ""))

    def _about(self, state: State, unit: Unit) -> str:
        how = "".join(f", {word.lower()}" for word, _ in conditions(self.skin, unit))
        arms = "".join(
            f" {weapon_name(self.skin, weapon)}: range {weapon.range}."
            for weapon in unit.machine.weapons
            if weapon.mount and not weapon.stowed
        )
        return f"{name_of(self.skin, state, unit.letter)} ({unit.name}){how}.{arms}"

    def danger(self, state: State, side: int) -> Mapping[Hex, int]:
        return danger(state, side)

    def card(self, name: str, holder: UnitCard | None = None) -> CardFace:
        """Thrash has no cards but its optional rules."""
        return self.optional_rule(name)

    def optional_rule(self, name: str) -> CardFace:
        return optional_rule_face(self.skin, name)

    def tips(self, state: State, choice: Choice) -> Iterator[tuple[str, str]]:
        return tips(self.skin, state, choice)

    def help(self) -> Sequence[Page]:
        return pages(self.skin)
