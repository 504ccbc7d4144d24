"""Giants' side of the battle screen."""

from collections.abc import Iterator, Mapping, Sequence

from attrs import evolve

from game.engine.match import Turn
from game.engine.rulebook import Choice, Roll
from game.hexes.coords import Hex
from game.rules.giants.moves import Purpose
from game.rules.giants.state import State, Step
from game.ui.battle.input_mode import InputMode
from game.ui.battle.menu_input import MenuOption
from game.ui.battle.presenter import CardFace, hex_heading
from game.ui.battle.unit_cards import card_in_words
from game.ui.battle.view import Beat, UnitCard, View
from game.ui.battle.walk_input import WalkInput
from game.ui.giants.animation import GiantsAnimator
from game.ui.giants.assembly import Assembly, parts_in
from game.ui.giants.danger import danger
from game.ui.giants.menu_options import asked_of, lines_of, question
from game.ui.giants.position import card_of, name_of, nearest_enemy, view_of, whole_name
from game.ui.giants.rule_pages import HILLS, TERRAIN, optional_rule_face, pages, tips
from game.ui.giants.words import ROLLS, action_name
from game.ui.page import Page
from game.ui.skin import Skin

_DEALING = (Step.JOB, Step.LEAD, Step.HELP)


class GiantsPresenter:
    phases: tuple[str, ...] = ()

    def __init__(self, skin: Skin) -> None:
        self.skin = skin
        self._animator = GiantsAnimator(skin)

    def view(self, state: State) -> View:
        return view_of(self.skin, state, *filter(None, (state.acting, state.defender)))

    def _crew(self, state: State, lit: str | None) -> Assembly:
        """The giant, with each part's job beside it."""
        skin, parts = self.skin, state.parts_of(state.actor)
        jobs = {part.letter: "free" for part in parts}
        for job in state.jobs:
            name = action_name(skin, job.action).lower()
            jobs |= {job.lead: f"leads {name}"} | dict.fromkeys(job.helpers, f"helps {name}")
        number = next((number for number, unit in enumerate(parts) if unit.letter == lit), None)
        title = whole_name(skin, state, state.actor.letter).upper()
        return Assembly(skin, parts_in(skin, state, parts, jobs), len(parts), title, lit=number)

    def input_mode(self, state: State, choice: Choice) -> InputMode:
        skin, unit = self.skin, asked_of(state, choice)
        other = state.actor if state.step in (Step.DEFEND, Step.AGREE) else nearest_enemy(state, unit) or unit

        def shown(offer: MenuOption) -> View:
            target = offer.plan[0].target if offer.plan else None
            if state.step in (Step.PICK, Step.DEFEND):
                return view_of(skin, state, target or unit.letter, other.letter)
            view = view_of(skin, state, unit.letter, target or other.letter)
            return evolve(view, close_up=self._crew(state, target)) if state.step in _DEALING else view

        return WalkInput(state.board, question(skin, state, choice), lines_of(skin, state, choice), shown)

    def roll_for(self, state: State, roll: Roll) -> str:
        return self.skin.say(ROLLS[Purpose(roll.purpose)][1])

    def beats(self, turn: Turn[State]) -> Iterator[Beat]:
        return self._animator.beats(turn)

    def inspect(self, state: State, at: Hex) -> tuple[str, str]:
        skin, terrain, level = self.skin, state.board.terrain_at(at), state.board.level_at(at)
        title = hex_heading(skin, state.board, at)
        for unit in (unit for unit in (*state.fighters(), *state.pods()) if unit.at == at):
            facts = card_in_words(card_of(skin, state, unit))
            if unit.combined:
                parts = (f"{name_of(skin, state, part.letter)} {part.sp} SP" for part in state.parts_of(unit))
                facts = [skin.say("size {size}", size=state.size_of(unit)), *parts]
            return title, f"{whole_name(skin, state, unit.letter)}: {', '.join(facts)}."
        return title, skin.say(TERRAIN[terrain] + (f" {HILLS}" if level else ""))

    def danger(self, state: State, side: int) -> Mapping[Hex, int]:
        return danger(state, side)

    def card(self, name: str, holder: UnitCard | None = None) -> CardFace:
        """Giants has no cards but its optional rules."""
        return self.optional_rule(name)

    def optional_rule(self, name: str) -> CardFace:
        return optional_rule_face(self.skin, name)

    def tips(self, state: State, choice: Choice) -> Iterator[tuple[str, str]]:
        return tips(self.skin, state, choice)

    def help(self) -> Sequence[Page]:
        return pages(self.skin)
