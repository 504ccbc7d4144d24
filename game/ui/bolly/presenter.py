"""Bolly's side of the battle screen."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from game.engine.match import Turn
from game.engine.rulebook import Choice, Roll
from game.hexes.coords import Hex
from game.rules.bolly.rulebook import RULEBOOK
from game.rules.bolly.state import State, Step, Unit
from game.rules.bolly.threats import danger
from game.ui.battle.input_mode import InputMode
from game.ui.battle.presenter import CardFace, hex_heading
from game.ui.battle.view import Beat, UnitCard, View
from game.ui.bolly.animation import BollyAnimator
from game.ui.bolly.fighting import Attacker, Dodger
from game.ui.bolly.planning_a_move import MovePlanner
from game.ui.bolly.position import PHASES, body_of, view_of
from game.ui.bolly.reacting import Reactor
from game.ui.bolly.rule_pages import HILLS, TERRAIN, card_face, optional_rule_face, pages, tips
from game.ui.bolly.words import COMPASS
from game.ui.draw.scene import Body
from game.ui.page import Page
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
    "water": "to cross the water",
    "mud": "to get out of the mud",
    "sand": "to get out of the sand",
    "hit": "to hit",
    "damage": "for damage",
    "can-opener": "to steal the mecha",
    "mine": "to shake off the mine",
    "cable": "to snap the cable",
    "grab": "to climb on",
    "cockpit": "to open the cockpit",
}
# Nothing moves and shoots further than this.
_DANGER_SHOWN = 12
_WHO_DRIVES = {Body.PILOTED: " has the pilot, and", Body.REMOTE: " is remote, and"}


class BollyPresenter:
    phases: tuple[str, ...] = PHASES

    def __init__(self, skin: Skin) -> None:
        self.skin = skin
        self._animator = BollyAnimator(skin)

    def view(self, state: State) -> View:
        letter = getattr(RULEBOOK.asks(state), "unit", None)
        return view_of(self.skin, state, *([letter] if letter else []))

    def input_mode(self, state: State, choice: Choice) -> InputMode:
        return _INPUT_MODES[choice.step](self.skin, state, choice)

    def roll_for(self, state: State, roll: Roll) -> str:
        return self.skin.say(_ROLLS[roll.purpose])

    def beats(self, turn: Turn[State]) -> Iterator[Beat]:
        return self._animator.beats(turn)

    def inspect(self, state: State, at: Hex) -> tuple[str, str]:
        terrain, level = state.board.terrain_at(at), state.board.level_at(at)
        title = hex_heading(self.skin, state.board, at)
        text = self.skin.say(TERRAIN[terrain] + (f" {HILLS}" if level else ""))
        here = [self._about(state, unit) for unit in state.units if unit.at == at and unit.on_board]
        return title, " ".join(reversed(here)) or text

    def _about(self, state: State, unit: Unit) -> str:
        name = self.skin.unit_name(state.setup, unit.letter)
        if unit.on_foot:
            return f"{name} is {self.skin.say('riding' if unit.riding else 'on foot')}."
        if not unit.active:
            return self.skin.say("{name} is switched off, and blocks this hex.").format(name=name)
        weapon, who = self.card(unit.weapon), self.skin.say(_WHO_DRIVES.get(body_of(state, unit), ""))
        return (
            f"{name}{who} faces {COMPASS[unit.facing]}. {weapon.name}: {', '.join(weapon.figures).lower()}."
        )

    def danger(self, state: State, side: int) -> Mapping[Hex, int]:
        near = dict.fromkeys(at for unit in state.active() for at in unit.at.within(_DANGER_SHOWN))
        return {at: min(3, 1 + int(damage)) for at, damage in danger(state, side, near).items()}

    def optional_rule(self, name: str) -> CardFace:
        return optional_rule_face(self.skin, name)

    def card(self, name: str, holder: UnitCard | None = None) -> CardFace:
        return card_face(self.skin, name, holder.health.full if holder else None)

    def tips(self, state: State, choice: Choice) -> Iterator[tuple[str, str]]:
        return tips(self.skin, state, choice)

    def help(self) -> Sequence[Page]:
        return pages(self.skin)
