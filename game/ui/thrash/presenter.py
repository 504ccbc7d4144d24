"""Thrash's side of the battle screen."""

from attrs import evolve

from game.engine.rulebook import PASS, Choice, Move
from game.hexes.coords import Hex
from game.rules.thrash.state import State, Status, Step, Unit
from game.rules.thrash.threats import danger, harm_by_hex
from game.ui.battle.input_mode import InputMode, PlannedAhead
from game.ui.battle.menu_input import MenuOption
from game.ui.battle.presenter import MapPresenter, RuleTexts
from game.ui.battle.record_sheet import RecordSheet
from game.ui.battle.view import View
from game.ui.battle.walk_input import WalkInput
from game.ui.skin import Skin
from game.ui.thrash.animation import ThrashAnimator
from game.ui.thrash.conditions import conditions
from game.ui.thrash.menu_options import lines_of, question
from game.ui.thrash.obvious import obvious
from game.ui.thrash.position import name_of, nearest_enemy, view_of, weapon_name
from game.ui.thrash.ranges import weapon_ranges
from game.ui.thrash.record_sheet import record_sheet
from game.ui.thrash.rule_pages import HILLS, TERRAIN, optional_rule_face, pages, tips
from game.ui.thrash.sums import defence_working
from game.ui.thrash.words import ROLLS


class ThrashPresenter(MapPresenter[State]):
    terrain, hills = TERRAIN, HILLS
    threats = staticmethod(danger)
    harm_by_hex = staticmethod(harm_by_hex)
    # In health.
    harm_per_mark = 8
    has_sheets = has_ranges = True

    def __init__(self, skin: Skin) -> None:
        rolls = {purpose: words for purpose, (_, words) in ROLLS.items()}
        super().__init__(skin, ThrashAnimator(skin).beats, RuleTexts(pages, tips, optional_rule_face), rolls)

    def view(self, state: State) -> View:
        actor = state.whose_turn()
        featured = [*([actor.letter] if actor else []), *([state.attack.target] if state.attack else [])]
        return view_of(self.skin, state, *featured)

    def input_mode(self, state: State, choice: Choice) -> InputMode:
        skin, unit = self.skin, state.unit(choice.unit or "")
        other = state.actor if choice.step == Step.REACT else nearest_enemy(state, unit) or unit

        def shown(offer: MenuOption) -> View:
            target = offer.plan[0].target if offer.plan else None
            view = view_of(skin, state, unit.letter, target or other.letter)
            return evolve(view, working=defence_working(skin, state, unit))

        walker = WalkInput(state.board, question(skin, state, choice), lines_of(skin, state, choice), shown)
        if (
            choice.step == Step.ACTION
            and unit.turn.used
            and not any(option.target for option in choice.options)
        ):
            walker.suggest((PASS,))
        return walker

    def obvious(self, state: State, choice: Choice, planned: PlannedAhead | None) -> Move | None:
        return obvious(state, choice)

    def record_sheets(self, state: State) -> list[RecordSheet]:
        return [
            record_sheet(self.skin, state, unit) for unit in state.units if unit.status is not Status.WAITING
        ]

    def ranges(self, state: State, letter: str, at: Hex) -> list[MenuOption]:
        return weapon_ranges(self.skin, state, state.unit(letter)._replace(at=at))

    def contents(self, state: State, at: Hex) -> list[str]:
        return [self._about(state, unit) for unit in state.active() if unit.at == at] + [
            f"{name_of(self.skin, state, unit.letter)}'s {unit.machine.weapons[index].name} lies here."
            for unit in state.active()
            for index, lies_at in unit.dropped
            if lies_at == at
        ]

    def _about(self, state: State, unit: Unit) -> str:
        how = "".join(f", {each.word.lower()}" for each in conditions(self.skin, state, unit))
        arms = "".join(
            f" {weapon_name(self.skin, weapon)}: range {weapon.range}."
            for weapon in unit.machine.weapons
            if weapon.mount and not weapon.stowed
        )
        return f"{name_of(self.skin, state, unit.letter)} ({unit.name}){how}.{arms}"
