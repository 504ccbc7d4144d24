"""Who won, and what to do next."""

from collections.abc import Sequence
from functools import cached_property

from game.bad_input import either
from game.engine.dice_stats import dice_stats
from game.engine.match import Match, Turn
from game.engine.rulebook import FACES, Over, Roll
from game.ui.battle.aims import why_it_ended
from game.ui.draw.canvas import Canvas, clip
from game.ui.draw.colours import DIM, NIGHT, TEXT, YELLOW, Colour
from game.ui.draw.tokens import faded
from game.ui.keys import Key
from game.ui.menu import Item, Menu
from game.ui.screens.base import page
from game.ui.screens.canvas_screen import CanvasScreen
from game.ui.screens.side_words import side_names
from game.ui.skin import Skin

_WHY = {
    "last-standing": "The last one standing, in round {round}.",
    "nobody-left": "Nobody is left standing after round {round}.",
    "stalemate": "Nobody fought for a long time, so the game stopped in round {round}.",
}
_OTHERWISE = "The game ended in round {round}."


def _in_all(turns: Sequence[Turn], side: int) -> str:
    """How many dice a side rolled, what they came to, and what average dice would have."""
    dice = [
        (face, turn.ask.sides)
        for turn in turns
        if isinstance(turn.ask, Roll) and isinstance(turn.answer, tuple) and turn.ask.side == side
        for face in turn.answer
    ]
    return f"{len(dice):8}{sum(face for face, _ in dice):7}{sum(sides + 1 for _, sides in dice) / 2:9.0f}"


class EndScreen(CanvasScreen):
    def __init__(self, match: Match, items: Sequence[Item]) -> None:
        super().__init__()
        assert isinstance(match.ask, Over)
        self.match, self.over, self._items = match, match.ask, items

    @property
    def skin(self) -> Skin:
        return super().skin.dressed(self.match.setup.sides)

    @cached_property
    def menu(self) -> Menu:
        say = self.skin.say
        return Menu([item._replace(label=say(item.label), about=say(item.about)) for item in self._items])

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

    def draw(self, canvas: Canvas) -> None:
        x, y = page(canvas)
        winners = self.over.winners
        colour = self.skin.side(winners[0]).main if winners else TEXT
        canvas.fill(0, y, canvas.width, 3, colour)
        canvas.centre(x + 40, y + 1, clip(self.headline().upper(), 78), NIGHT, bold=True)
        canvas.centre(x + 40, y + 3, clip(self.reason(), 78), DIM)
        if not winners:
            grey = [
                [pixel and faded(pixel, "inactive") for pixel in row] for row in self.skin.figure(1, "giant")
            ]
            canvas.paint(x + 2, y + 6, grey)
        else:
            canvas.paint(x + 2, y + 6, self.skin.figure(winners[0], "giant"))
            for number in range(14):
                confetti = self.skin.sides[number % len(self.skin.sides)].main
                canvas.write(x + 1 + number * 7 % 25, y + 4 + number * 5 % 2, "*+•"[number % 3], confetti)
        y = self._draw_dice(canvas, x + 28, y + 5)
        self.menu.draw(canvas, x + 28, y + 1, 30, self.menu.height)

    def _draw_dice(self, canvas: Canvas, x: int, y: int) -> int:
        """Each side's luck, so that nobody need wonder whether the dice were fair. Returns the next row."""
        match = self.match
        faces, damage = "".join(f"{face:4}" for face in FACES), clip(self.skin.say("damage"), 7)
        # Faces of different dice can't share a column.
        if mixed := any(isinstance(turn.ask, Roll) and turn.ask.sides != len(FACES) for turn in match.turns):
            faces = f"{'rolled':>8}{'total':>7}{'average':>9}"
        canvas.write(x, y, f"{'Dice':8}{faces}{damage:>8}  expected", DIM)
        for side, luck in dice_stats(match).items():
            y += 1
            canvas.write(
                x, y, clip(self.skin.side_name(match.setup, side), 9), self.skin.side(side).main, bold=True
            )
            counts = "".join(f"{luck.faces[face]:4}" for face in FACES)
            counts = _in_all(match.turns, side) if mixed else counts
            canvas.write(x + 9, y, f"{counts[1:]}{luck.dealt:8}{luck.expected:10.1f}")
        dice = "Real dice." if match.real_dice else f"Game number {match.seed}."
        times = {1: "once", 2: "twice"}.get(match.retries, f"{match.retries} times")
        again = f" A round was tried again {times}." if match.retries else ""
        canvas.write(x, y + 1, clip(dice, 50 - len(again)) + again, DIM)
        return y + 2

    def prompt(self) -> tuple[str, Colour]:
        return self.menu.item.about, YELLOW

    def keys(self) -> list[Key]:
        return [
            *self.menu.keys(),
            self.back_key("see the board" if self.match.rulebook.needs_map else "look back"),
            self.help_key(),
        ]
