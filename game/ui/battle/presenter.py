"""What a rulebook gives the screens."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Generic, NamedTuple

from game.engine.match import Turn
from game.engine.rulebook import Choice, Move, Roll, State
from game.hexes.board import Board
from game.hexes.coords import Hex
from game.hexes.features import Feature
from game.hexes.terrain import Terrain
from game.rules import DEFAULT_RULEBOOK
from game.ui.battle.ground_words import GROUND_ROLLS
from game.ui.battle.input_mode import InputMode, PlannedAhead
from game.ui.battle.menu_input import MenuOption
from game.ui.battle.record_sheet import RecordSheet
from game.ui.battle.view import Beat, UnitCard, View
from game.ui.page import Chapters, Page, said
from game.ui.skin import Skin


class CardFace(NamedTuple):
    name: str
    figures: tuple[str, ...]
    text: str

    @property
    def in_full(self) -> str:
        return ". ".join([*self.figures, self.text])


class RuleTexts(NamedTuple, Generic[State]):
    """A rulebook's explanations, which a `Presenter` puts in its skin's words."""

    pages: Callable[[Skin], Sequence[Page]]
    tips: Callable[[Skin, State, Choice], Iterator[tuple[str, str]]]
    optional_rule: Callable[[Skin, str], CardFace]


class Presenter(ABC, Generic[State]):
    """`rolls` has, for each purpose, what ends the sentence "Roll a die …"."""

    # The steps of a round, for the strip.
    phases: tuple[str, ...] = ()
    # Whether it gives `record_sheets`, and `ranges`.
    has_sheets = has_ranges = False
    # All that it gives leaves out what these sides can't know. With none, it leaves out nothing.
    viewers: tuple[int, ...] = ()

    def __init__(
        self,
        skin: Skin,
        beats: Callable[[Turn[State]], Iterator[Beat]],
        texts: RuleTexts[State],
        rolls: Mapping[str, str],
    ) -> None:
        self.skin, self.beats, self._texts, self._rolls = skin, beats, texts, rolls

    @abstractmethod
    def view(self, state: State) -> View:
        """The position, with nothing being planned."""

    @abstractmethod
    def input_mode(self, state: State, choice: Choice) -> InputMode: ...

    def obvious(self, state: State, choice: Choice, planned: PlannedAhead | None) -> Move | None:
        """The answer to a choice that is not worth stopping a person for."""
        return None

    def roll_for(self, state: State, roll: Roll) -> str:
        return self.skin.say(self._rolls[roll.purpose])

    def inspect(self, state: State, at: Hex) -> tuple[str, str]:
        """A heading and a few words about a hex."""
        return "No map", "This game has no hexes."

    def danger(self, state: State, side: int) -> Mapping[Hex, int]:
        """Where a side's enemies could hit next, and how hard, from 1 to 3."""
        return {}

    def harm_by_hex(self, state: State, letter: str) -> Mapping[Hex, float]:
        """The harm that a unit can expect on each hex that it could go to, or else on those nearby."""
        return {}

    def record_sheets(self, state: State) -> Sequence[RecordSheet]:
        """One for each card."""
        return ()

    def ranges(self, state: State, letter: str, at: Hex) -> Sequence[MenuOption]:
        """Each weapon that a unit has, with a preview of its reach if the unit stood on a hex."""
        return ()

    def card(self, name: str, holder: UnitCard | None = None) -> CardFace:
        """With a `holder`, its figures are that unit's. Unless a rulebook has cards, an optional rule."""
        return self.optional_rule(name)

    def optional_rule(self, name: str) -> CardFace:
        """Its name, and a sentence that explains it."""
        return self._texts.optional_rule(self.skin, name)

    def tips(self, state: State, choice: Choice) -> Iterator[tuple[str, str]]:
        """What a newcomer might want explained at this choice, most pressing first: a name, and the words."""
        return self._texts.tips(self.skin, state, choice)

    def help(self) -> Sequence[Page]:
        return self._texts.pages(self.skin)


class MapPresenter(Presenter[State]):
    """For a rulebook that is played on hexes."""

    # What each terrain does in this rulebook, and what levels do.
    terrain: Mapping[Terrain, str]
    hills: str
    # The harm in `threats` that each more mark of danger stands for.
    harm_per_mark: float = 1

    @abstractmethod
    def contents(self, state: State, at: Hex) -> Iterable[str]:
        """A sentence or two for each thing on a hex."""

    @abstractmethod
    def threats(self, state: State, side: int) -> Mapping[Hex, float]:
        """The rulebook's map of the harm that a side can expect."""

    def roll_for(self, state: State, roll: Roll) -> str:
        ground = GROUND_ROLLS.get(roll.purpose)
        return self.skin.say(ground[1]) if ground else super().roll_for(state, roll)

    def scenery(self, state: State) -> Board:
        """The map as it looks now."""
        return state.setup.board

    def acting_feature(self, state: State, at: Hex) -> Feature | None:
        """Any other is only scenery."""
        return None

    def inspect(self, state: State, at: Hex) -> tuple[str, str]:
        board, skin = self.scenery(state), self.skin.placed(state.setup)
        terrain, level, feature = board.terrain_at(at), board.level_at(at), board.feature_at(at)
        name, contents = skin.terrain[terrain].name, list(self.contents(state, at))
        ground = skin.say(self.terrain[terrain] + (f" {self.hills}" if level else ""))
        if feature:
            look = skin.playing(DEFAULT_RULEBOOK).cards[feature]
            name = look.name.lower() + f", {name}" * (terrain is not Terrain.OPEN)
            if self.acting_feature(state, at):
                contents.append(f"{look.name}: {look.text}" if contents else look.text)
            else:
                ground = f"Only scenery in this game. {ground}"
        return f"{at}: {name}" + (f", level {level}" if level else ""), " ".join(contents) or ground

    def danger(self, state: State, side: int) -> Mapping[Hex, int]:
        threats = self.threats(state, side)
        return {at: min(3, 1 + int(harm / self.harm_per_mark)) for at, harm in threats.items()}


def pages_of(skin: Skin, chapters: Chapters, screen_advice: Chapters | None = None) -> list[Page]:
    advice = screen_advice or {}
    return [
        Page(skin.say(title), said(skin, entries), screen_advice=said(skin, advice.get(title, ())))
        for title, entries in chapters.items()
    ]
