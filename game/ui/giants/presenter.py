"""Giants' side of the battle screen."""

from collections.abc import Iterator

from attrs import evolve

from game.engine.rulebook import Choice, Move
from game.hexes.coords import Hex
from game.rules.giants.blows import blow_damage
from game.rules.giants.state import State, Step
from game.rules.giants.threats import danger, harm_by_hex
from game.ui.battle.input_mode import InputMode, PlannedAhead
from game.ui.battle.menu_input import MenuOption
from game.ui.battle.presenter import MapPresenter, RuleTexts
from game.ui.battle.unit_cards import card_in_words
from game.ui.battle.view import View
from game.ui.battle.walk_input import WalkInput
from game.ui.giants.animation import GiantsAnimator
from game.ui.giants.blows import BLOWS
from game.ui.giants.menu_options import asked_of, lines_of, question
from game.ui.giants.obvious import obvious
from game.ui.giants.position import card_of, name_of, nearest_enemy, view_of, whole_name
from game.ui.giants.rule_pages import HILLS, TERRAIN, optional_rule_face, pages, tips
from game.ui.giants.words import ROLLS
from game.ui.skin import Skin


class GiantsPresenter(MapPresenter[State]):
    terrain, hills = TERRAIN, HILLS
    threats = staticmethod(danger)
    harm_by_hex = staticmethod(harm_by_hex)
    # As a share of a unit's full SP.
    harm_per_mark = 0.15

    def __init__(self, skin: Skin) -> None:
        rolls = {purpose: words for purpose, (_, words) in ROLLS.items()}
        super().__init__(skin, GiantsAnimator(skin).beats, RuleTexts(pages, tips, optional_rule_face), rolls)

    def view(self, state: State) -> View:
        return view_of(self.skin, state, *filter(None, (state.acting, state.defender)))

    def input_mode(self, state: State, choice: Choice) -> InputMode:
        skin, unit = self.skin, asked_of(state, choice)
        other = state.actor if state.step in (Step.DEFEND, Step.AGREE) else nearest_enemy(state, unit) or unit

        def shown(offer: MenuOption) -> View:
            return evolve(position(offer), side=choice.side)

        def position(offer: MenuOption) -> View:
            target = offer.plan[0].target if offer.plan else None
            if state.step in (Step.PICK, Step.DEFEND):
                return view_of(skin, state, target or unit.letter, other.letter)
            return view_of(skin, state, unit.letter, target or other.letter)

        return WalkInput(state.board, question(skin, state, choice), lines_of(skin, state, choice), shown)

    def obvious(self, state: State, choice: Choice, planned: PlannedAhead | None) -> Move | None:
        return obvious(state, choice)

    def contents(self, state: State, at: Hex) -> Iterator[str]:
        skin = self.skin
        for unit in state.units:
            if unit.blow and at in unit.marks:
                name, text = BLOWS[unit.blow]
                yield skin.say(
                    "{blow} coming, for {damage} SP. {text}", blow=name, damage=blow_damage(unit), text=text
                )
            if unit.parked and unit.parked.at == at:
                yield skin.say("{name} waits here, empty.", name=skin.unit_name(state.setup, unit.letter))
        for unit in (unit for unit in (*state.fighters(), *state.pods()) if unit.at == at):
            facts = card_in_words(card_of(skin, state, unit))
            if unit.combined:
                parts = (f"{name_of(skin, state, part.letter)} {part.sp} SP" for part in state.parts_of(unit))
                facts = [skin.say("size {size}", size=state.size_of(unit)), *parts]
            yield f"{whole_name(skin, state, unit.letter)}: {', '.join(facts)}."
