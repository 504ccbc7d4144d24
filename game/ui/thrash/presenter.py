"""Thrash's side of the battle screen."""

from collections.abc import Iterator

from attrs import evolve

from game.engine.rulebook import PASS, Choice, Move
from game.hexes.coords import Hex
from game.rules.thrash.hiding import hiders, knows_insides, seen_by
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
from game.ui.thrash.position import enemy_in_mind, name_of, view_of, weapon_name
from game.ui.thrash.ranges import weapon_ranges
from game.ui.thrash.record_sheet import record_sheet
from game.ui.thrash.rule_pages import HILLS, TERRAIN, optional_rule_face, pages, tips
from game.ui.thrash.sums import defence_working
from game.ui.thrash.words import ROLLS


class ThrashPresenter(MapPresenter[State]):
    terrain, hills = TERRAIN, HILLS
    # In health.
    harm_per_mark = 8
    has_sheets = has_ranges = True

    def __init__(self, skin: Skin) -> None:
        rolls = {purpose: words for purpose, (_, words) in ROLLS.items()}
        animator = ThrashAnimator(skin)
        animator.viewers = lambda: self.viewers
        super().__init__(skin, animator.beats, RuleTexts(pages, tips, optional_rule_face), rolls)

    def threats(self, state: State, side: int) -> dict[Hex, float]:
        return danger(seen_by(state, (side,)), side)

    def harm_by_hex(self, state: State, letter: str) -> dict[Hex, float]:
        return harm_by_hex(seen_by(state, (state.unit(letter).side,)), letter)

    def view(self, state: State) -> View:
        state = seen_by(state, self.viewers)
        actor = state.whose_turn()
        featured = [*([actor.letter] if actor else []), *([state.attack.target] if state.attack else [])]
        return view_of(self.skin, state, *featured)

    def input_mode(self, state: State, choice: Choice) -> InputMode:
        state = seen_by(state, (choice.side,))
        skin, unit = self.skin, state.unit(choice.unit or "")
        other = state.actor if choice.step == Step.REACT else enemy_in_mind(state, unit) or unit

        def shown(offer: MenuOption) -> View:
            target = offer.plan[0].target if offer.plan else None
            view = view_of(skin, state, unit.letter, target or other.letter)
            return evolve(view, working=defence_working(skin, state, unit))

        walker = WalkInput(state.board, question(skin, state, choice), lines_of(skin, state, choice), shown)
        if (
            choice.step == Step.ACTION
            and unit.turn.used
            and not (unit.traces or hiders(state, unit))
            and not any(option.target for option in choice.options)
        ):
            walker.suggest((PASS,))
        return walker

    def obvious(self, state: State, choice: Choice, planned: PlannedAhead | None) -> Move | None:
        return obvious(state, choice)

    def _knows(self, state: State, unit: Unit) -> bool:
        return not self.viewers or knows_insides(state, self.viewers, unit)

    def record_sheets(self, state: State) -> list[RecordSheet]:
        state = seen_by(state, self.viewers)
        fielded = (unit for unit in state.units if unit.status is not Status.WAITING)
        return [record_sheet(self.skin, state, unit, self._knows(state, unit)) for unit in fielded]

    def ranges(self, state: State, letter: str, at: Hex) -> list[MenuOption]:
        state = seen_by(state, self.viewers)
        unit = state.unit(letter)
        return weapon_ranges(self.skin, state, unit._replace(at=at), self._knows(state, unit))

    def contents(self, state: State, at: Hex) -> Iterator[str]:
        state = seen_by(state, self.viewers)
        for unit in state.units:
            name = name_of(self.skin, state, unit.letter)
            if unit.at == at and unit.status is Status.UNSEEN:
                yield f"{name} was last seen here."
            elif unit.at == at and unit.active:
                yield self._about(state, unit)
            for index, lies_at in unit.dropped if unit.active else ():
                if lies_at == at:
                    yield f"{name}'s {unit.machine.weapons[index].name} lies here."

    def _about(self, state: State, unit: Unit) -> str:
        how = "".join(f", {each.word.lower()}" for each in conditions(self.skin, state, unit))
        arms = "".join(
            f" {weapon_name(self.skin, weapon)}: range {weapon.range}."
            for weapon in unit.machine.weapons
            if weapon.mount and not weapon.stowed
        )
        return f"{name_of(self.skin, state, unit.letter)} ({unit.name}){how}.{arms}"
