"""Bolly's side of the battle screen."""

from collections.abc import Callable

from game.bad_input import either
from game.engine.rulebook import Choice, Move
from game.hexes.board import Board
from game.hexes.coords import Hex
from game.hexes.features import Feature
from game.rules.bolly.rulebook import RULEBOOK
from game.rules.bolly.state import State, Step, Unit
from game.rules.bolly.threats import danger, harm_by_hex
from game.ui.battle.input_mode import InputMode, PlannedAhead
from game.ui.battle.presenter import CardFace, MapPresenter, RuleTexts
from game.ui.battle.view import UnitCard, View
from game.ui.bolly.animation import BollyAnimator
from game.ui.bolly.critter_words import about_critter, about_marks
from game.ui.bolly.effects import EFFECT_ROLLS
from game.ui.bolly.fighting import Attacker, Dodger
from game.ui.bolly.move_planner import MovePlanner
from game.ui.bolly.obvious import obvious
from game.ui.bolly.position import PHASES, body_of, view_of
from game.ui.bolly.reacting import Reactor
from game.ui.bolly.rule_pages import pages, tips
from game.ui.bolly.rule_text import HILLS, TERRAIN, card_face, optional_rule_face
from game.ui.bolly.words import COMPASS, part_name
from game.ui.draw.scene import Body
from game.ui.skin import Skin

_INPUT_MODES: dict[str, Callable[[Skin, State, Choice], InputMode]] = {
    Step.PICK: MovePlanner,
    Step.MOVE: MovePlanner,
    Step.REACT: Reactor,
    Step.DECLARE: Attacker,
    Step.DODGE: Dodger,
}
_ROLLS = {
    "initiative": "to see who moves first",
    "hit": "to hit",
    "damage": "for damage",
    "can-opener": "to steal the mecha",
    **EFFECT_ROLLS,
    "grab": "to climb on",
    "cockpit": "to open the cockpit",
}
_WHO_DRIVES = {Body.PILOTED: " has the pilot, and", Body.REMOTE: " is remote, and"}


class BollyPresenter(MapPresenter[State]):
    phases = PHASES
    terrain, hills = TERRAIN, HILLS
    threats = staticmethod(danger)
    harm_by_hex = staticmethod(harm_by_hex)

    def __init__(self, skin: Skin) -> None:
        super().__init__(skin, BollyAnimator(skin).beats, RuleTexts(pages, tips, optional_rule_face), _ROLLS)

    def view(self, state: State) -> View:
        letter = getattr(RULEBOOK.asks(state), "unit", None)
        return view_of(self.skin, state, *([letter] if letter else []))

    def input_mode(self, state: State, choice: Choice) -> InputMode:
        return _INPUT_MODES[choice.step](self.skin, state, choice)

    def obvious(self, state: State, choice: Choice, planned: PlannedAhead | None) -> Move | None:
        return obvious(state, choice, planned)

    def contents(self, state: State, at: Hex) -> list[str]:
        units = (unit for unit in reversed(state.units) if unit.at == at and unit.on_board)
        return [*(self._about(state, unit) for unit in units), *about_marks(self.skin, state, at)]

    def scenery(self, state: State) -> Board:
        return state.scenery

    def acting_feature(self, state: State, at: Hex) -> Feature | None:
        return state.board.feature_at(at)

    def _about(self, state: State, unit: Unit) -> str:
        name = self.skin.unit_name(state.setup, unit.letter)
        if unit.critter:
            return about_critter(self.skin, state, unit)
        if unit.on_foot:
            return f"{name} is {self.skin.say('riding' if unit.riding else 'on foot')}."
        if not unit.active:
            return self.skin.say("{name} is switched off, and blocks this hex.").format(name=name)
        weapon, who = self.card(unit.weapon), self.skin.say(_WHO_DRIVES.get(body_of(state, unit), ""))
        parts = [part_name(self.skin, unit, part).lower() for part in unit.parts]
        about = (
            f"{name}{who} faces {COMPASS[unit.facing]}. {weapon.name}: {', '.join(weapon.figures).lower()}."
        )
        return f"{about} It has {either(parts, 'and')}." if parts else about

    def card(self, name: str, holder: UnitCard | None = None) -> CardFace:
        return (
            card_face(self.skin, name, holder.health.full, holder.hero)
            if holder
            else card_face(self.skin, name)
        )
