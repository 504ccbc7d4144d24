"""The end of a run: its story and its score."""

from collections.abc import Sequence
from functools import partial

from game.campaign.run import Run, RunPhase
from game.ui.campaign.base import RunScreen
from game.ui.campaign.route_view import draw_route, route_height
from game.ui.campaign.words import outcome, story
from game.ui.draw.canvas import Canvas, clip, wrap
from game.ui.draw.colours import BAD, DIM, GOOD, NIGHT, TEXT, YELLOW, Colour
from game.ui.draw.tokens import faded
from game.ui.keys import Key
from game.ui.screens.base import page


class EndingScreen(RunScreen):
    """`news` is of a place in the hall of fame, or a tier unlocked."""

    def __init__(self, run: Run, news: Sequence[str]) -> None:
        super().__init__(run)
        self._news, self._first = news, 0

    def wheel(self, by: int) -> None:
        self._first += by

    def draw(self, canvas: Canvas) -> None:
        run, skin, won = self.run, self.skin, self.run.stage is RunPhase.WON
        width, height = min(canvas.width, 110), min(canvas.height, 36)
        x, y = page(canvas, width, height)
        middle, bottom = x + width // 2, y + height
        canvas.fill(0, y, canvas.width, 2, YELLOW if won else DIM)
        canvas.centre(middle, y, "★ CHAMPION! ★" if won else "THE END OF THE ROAD", NIGHT, bold=True)
        canvas.centre(middle, y + 1, clip(outcome(run, skin), width - 2), NIGHT)
        draw_route(canvas, (x, y + 2 + (height > 26), width), run)
        y += 2 + route_height(1) + 2 * (height > 26)
        figure = skin.figure(1, "giant")
        canvas.paint(
            x + 1, y, figure if won else [[pixel and faded(pixel, "inactive") for pixel in r] for r in figure]
        )
        canvas.centre(x + 12, y + 12, f" Score {run.score} ", NIGHT, YELLOW, True)
        canvas.centre(x + 12, y + 13, f"Tier {run.tier}{', gentle' * run.gentle}", DIM)
        canvas.centre(x + 12, y + 14, clip(f"Run number {run.seed}", 24), DIM)
        for line in self._news:
            y = canvas.paragraph(x + 26, y, width - 27, f"★ {line}", GOOD)
        self._draw_story(canvas, x + 26, y + bool(self._news), width - 28, bottom)

    def _draw_story(self, canvas: Canvas, x: int, y: int, width: int, bottom: int) -> None:
        lines = [
            ("   " * bool(number) + line, TEXT if chapter.won else BAD)
            for chapter, words in zip(self.run.story, story(self.run, self.skin), strict=True)
            for number, line in enumerate(wrap(words, width - 3))
        ]
        room = bottom - y
        self._first = max(0, min(self._first, len(lines) - room))
        for row, (line, ink) in enumerate(lines[self._first :][:room], y):
            canvas.write(x, row, line, ink)
        ends = (self._first, y, "▲", -room), (self._first + room < len(lines), bottom - 1, "▼", room)
        for more, row, arrow, by in ends:
            if more:
                canvas.write(x + width, row, arrow, NIGHT, DIM)
                canvas.button(x + width - 1, row, 3, 1, partial(self.wheel, by))

    def prompt(self) -> tuple[str, Colour]:
        cheer = "You did it!" if self.run.stage is RunPhase.WON else "Every run is different."
        return f"{cheer} Press Enter to set up a new run.", YELLOW

    def keys(self) -> list[Key]:
        return [
            Key("up", "read", partial(self.wheel, -1)),
            Key("down", "read", partial(self.wheel, 1)),
            Key("enter", "go on", self.close),
            self.back_key(""),
            self.help_key(),
        ]
