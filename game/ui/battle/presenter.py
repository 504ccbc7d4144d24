"""What a rulebook gives the screens."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple, Protocol

from game.engine.match import Turn
from game.engine.rulebook import Choice, Roll, State
from game.hexes.board import Board
from game.hexes.coords import Hex
from game.ui.battle.input_mode import InputMode
from game.ui.battle.view import Beat, UnitCard, View
from game.ui.page import Page
from game.ui.skin import Skin


class CardFace(NamedTuple):
    name: str
    figures: tuple[str, ...]
    text: str


class Presenter(Protocol[State]):
    # The steps of a round, for the strip.
    phases: tuple[str, ...]

    def view(self, state: State) -> View:
        """The position, with nothing being planned."""

    def input_mode(self, state: State, choice: Choice) -> InputMode: ...

    def roll_for(self, state: State, roll: Roll) -> str:
        """What a roll is for, to end the sentence "Roll a die …"."""

    def beats(self, turn: Turn[State]) -> Iterator[Beat]: ...

    def inspect(self, state: State, at: Hex) -> tuple[str, str]:
        """A heading and a few words about a hex."""

    def danger(self, state: State, side: int) -> Mapping[Hex, int]:
        """Where a side's enemies could hit next, and how hard, from 1 to 3. Empty if there is no board."""

    def card(self, name: str, holder: UnitCard | None = None) -> CardFace:
        """With a `holder`, its figures are that unit's."""

    def optional_rule(self, name: str) -> CardFace:
        """An optional rule: its name, and a sentence that explains it."""

    def tips(self, state: State, choice: Choice) -> Iterator[tuple[str, str]]:
        """What a newcomer might want explained at this choice, most pressing first: a name, and the words."""

    def help(self) -> Sequence[Page]: ...


def hex_heading(skin: Skin, board: Board, at: Hex) -> str:
    level = board.level_at(at)
    return f"{at}: {skin.terrain[board.terrain_at(at)].name}" + (f", level {level}" if level else "")
