"""Who won, and what to do next."""

from collections.abc import Mapping, Sequence

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from game.bad_input import either
from game.engine.dice_stats import dice_stats
from game.engine.match import Match, Turn
from game.engine.rulebook import FACES, Over, Roll
from game.ui.battle.aims import why_it_ended
from game.ui.draw.canvas import Canvas, clip
from game.ui.draw.colours import TEXT, YELLOW, Colour
from game.ui.draw.tokens import faded
from game.ui.menu import Item
from game.ui.screens.base import GameScreen
from game.ui.screens.side_words import side_names
from game.ui.skin import Skin
from game.ui.widgets.lists import MenuList
from game.ui.widgets.live import Words
from game.ui.widgets.picture import Picture
from game.ui.widgets.table import TextTable

_WHY = {
    "last-standing": "The last one standing, in round {round}.",
    "nobody-left": "Nobody is left standing after round {round}.",
    "stalemate": "Nobody fought for a long time, so the game stopped in round {round}.",
}
_OTHERWISE = "The game ended in round {round}."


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


class EndScreen(GameScreen):
    def __init__(self, match: Match, items: Sequence[Item]) -> None:
        super().__init__()
        assert isinstance(match.ask, Over)
        self.match, self.over, self._items = match, match.ask, items
        self.menu = MenuList(self._said_items)

    @property
    def skin(self) -> Skin:
        return super().skin.dressed(self.match.setup.sides)

    def _said_items(self) -> list[Item]:
        say = self.skin.say
        return [item._replace(label=say(item.label), about=say(item.about)) for item in self._items]

    def headline(self) -> str:
        winners, setup = self.over.winners, self.match.setup
        if not winners:
            return "It's a draw!"
        # Between people who fought each other, "you" would not say who.
        if setup.humans and set(setup.humans) <= set(winners):
            return "You win!"
        if setup.allies(winners[0]):
            return f"Team {setup.side(winners[0]).team} wins!"
        names = either((self.skin.side_name(setup, side) for side in winners), "and")
        return f"{names} {'wins' if len(winners) == 1 else 'win'}!"

    def reason(self) -> str:
        winners, setup = self.over.winners, self.match.setup
        if by_aim := why_it_ended(self.skin, self.match):
            return by_aim
        # A rulebook's own ways to end are among its skin's events.
        if own := self.skin.playing(setup.rulebook).events.get(f"over-{self.over.why}"):
            return own.format(round=self.match.round)
        if winners and setup.allies(winners[0]):
            team = f"Team {setup.side(winners[0]).team} won in round {self.match.round}"
            return f"{team}: {side_names(self.skin, setup, sorted(winners))}."
        return self.skin.say(_WHY.get(self.over.why, _OTHERWISE), round=self.match.round)

    def body(self) -> ComposeResult:
        banner = Words(clip(self.headline().upper(), 78), id="banner")
        banner.styles.background = self.skin.side(self.over.winners[0]).main if self.over.winners else TEXT
        yield banner
        yield Words(self.reason(), id="reason", classes="dim")
        with Horizontal():
            yield Picture(self._draw_winner)
            yield Vertical(
                self._dice_table(), Words(self._dice_note(), classes="dim"), self.menu, id="results"
            )

    def _draw_winner(self, canvas: Canvas) -> None:
        if not self.over.winners:
            figure = self.skin.figure(1, "giant")
            canvas.paint(2, 2, [[pixel and faded(pixel, "inactive") for pixel in row] for row in figure])
            return
        canvas.paint(2, 2, self.skin.figure(self.over.winners[0], "giant"))
        for number in range(14):
            confetti = self.skin.sides[number % len(self.skin.sides)].main
            canvas.write(1 + number * 7 % 25, number * 5 % 2, "*+•"[number % 3], confetti)

    def _dice_table(self) -> TextTable:
        """Each side's luck, so that nobody need wonder whether the dice were fair."""
        match, skin = self.match, self.skin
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
        times = {1: "once", 2: "twice"}.get(match.retries, f"{match.retries} times")
        return f"{dice} A round was tried again {times}." if match.retries else dice

    def prompt(self) -> tuple[str, Colour]:
        return self.menu.about, YELLOW

    def key_words(self) -> Mapping[str, str]:
        return {"escape": "see the board" if self.match.rulebook.needs_map else "look back"}
