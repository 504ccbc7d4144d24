"""Each side's luck in a finished battle, so that nobody need wonder whether the dice were fair."""

from collections.abc import Sequence

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Vertical

from game.engine.dice_stats import dice_stats
from game.engine.match import Match, Turn
from game.engine.rulebook import FACES, Roll
from game.ui.battle.sentences import how_often
from game.ui.draw.canvas import clip
from game.ui.draw.colours import YELLOW, Colour
from game.ui.screens.base import GameScreen
from game.ui.widgets.live import Heading, Words
from game.ui.widgets.table import TextTable


def _in_all(turns: Sequence[Turn], side: int) -> list[str]:
    """How many dice a side rolled, what they came to, and what average dice would have."""
    dice = [
        (face, turn.ask.sides)
        for turn in turns
        if isinstance(turn.ask, Roll) and isinstance(turn.answer, tuple) and turn.ask.side == side
        for face in turn.answer
    ]
    return [
        str(len(dice)),
        str(sum(face for face, _ in dice)),
        f"{sum(sides + 1 for _, sides in dice) / 2:.0f}",
    ]


class DiceScreen(GameScreen):
    def __init__(self, match: Match) -> None:
        super().__init__()
        self.match = match

    def body(self) -> ComposeResult:
        with Vertical(id="luck"):
            yield Heading("The dice")
            yield self._dice_table()
            yield Words(self._dice_note(), classes="dim")

    def _dice_table(self) -> TextTable:
        match, skin = self.match, self.skin.dressed(self.match.setup.sides)
        # Faces of different dice can't share a column.
        mixed = any(isinstance(turn.ask, Roll) and turn.ask.sides != len(FACES) for turn in match.turns)
        counted = ["rolled", "total", "average"] if mixed else [f"{face:2}" for face in FACES]
        rows: list[list[str | Text]] = [
            [
                Text(clip(skin.side_name(match.setup, side), 9), f"bold {skin.side(side).main}"),
                *(_in_all(match.turns, side) if mixed else (str(luck.faces[face]) for face in FACES)),
                str(luck.dealt),
                f"{luck.expected:.1f}",
            ]
            for side, luck in dice_stats(match).items()
        ]
        # Textual's padding would leave no room for a count of three digits.
        figures = [f"  {heading}" for heading in (*counted, clip(skin.say("damage"), 7), "expected")]
        table = TextTable(["Dice", *figures], rows)
        table.cell_padding = 0
        return table

    def _dice_note(self) -> str:
        match = self.match
        dice = "Real dice." if match.real_dice else f"Game number {match.seed}."
        return f"{dice} A round was tried again {how_often(match.retries)}." if match.retries else dice

    def prompt(self) -> tuple[str, Colour]:
        return self.skin.say("Expected is the damage that average dice would have done."), YELLOW
