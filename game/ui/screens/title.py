"""The front door."""

import os

from game.storage.folders import home
from game.storage.saves.listing import any_saved_game, any_unfinished_game, newest_is_unfinished
from game.ui.draw.canvas import Canvas
from game.ui.draw.colours import DIM, GROUT, LINE, NIGHT, YELLOW, Colour, mix
from game.ui.keys import Key
from game.ui.menu import Item, Menu
from game.ui.screens.base import GameScreen, page
from game.ui.screens.logo import draw_logo

_DUSK = "#47235e"


def _has_a_run() -> bool:
    """The rules are slow to load, so they are left alone until there has been a run."""
    if not os.path.isdir(home() / "runs"):  # noqa: PTH112 (never raises)
        return False
    from game.storage.runs import played_last

    return played_last() is not None


def _left_unfinished() -> bool:
    return newest_is_unfinished() or _has_a_run()


class FrontScreen(GameScreen):
    """A menu between two giants, under a banner."""

    def __init__(self) -> None:
        super().__init__()
        self.menu = Menu([])

    def draw_banner(self, canvas: Canvas, middle: int, y: int) -> None:
        raise NotImplementedError

    def draw(self, canvas: Canvas) -> None:
        x, y = page(canvas)
        skin, ground = self.skin, y + 19
        for row in range(ground):
            canvas.fill(0, row, canvas.width, 1, mix(NIGHT, _DUSK, (row / ground) ** 2))
            for star in range(row * row * 7 % 61, canvas.width, 61):
                canvas.write(star, row, "+" if star % 4 == 0 else "·", mix(DIM, _DUSK, 0.3))
        self._draw_ground(canvas, ground)
        self.draw_banner(canvas, x + 40, y)
        canvas.paint(x + 2, y + 8, skin.figure(1, "giant"))
        canvas.paint(x + 56, y + 8, [row[::-1] for row in skin.figure(2, "giant")])
        high = self.menu.height
        top = y + 7 + (12 - high) // 2
        canvas.fill(x + 28, top, 24, high + 2, mix(NIGHT, _DUSK, 0.25))
        canvas.frame(x + 28, top, 24, high + 2, mix(LINE, DIM, 0.5))
        self.menu.draw(canvas, x + 30, top + 1, 20, high)

    def _draw_ground(self, canvas: Canvas, top: int) -> None:
        grass = next(iter(self.skin.terrain.values())).colour
        for row in range(top, canvas.height):
            tiles = ("╱    ╲▁▁▁▁", "╲▁▁▁▁╱    ")[(row - top) % 2] * (canvas.width // 10 + 1)
            canvas.write(0, row, tiles, GROUT, grass)

    def prompt(self) -> tuple[str, Colour]:
        return self.skin.say(self.menu.item.about), YELLOW


class TitleScreen(FrontScreen):
    way_back = Item("Title screen", about="Back to the start.")

    def on_mount(self) -> None:
        self._last_game: object = None
        self.menu = Menu(self._items())
        if self.game.settings.played or self.game.settings.welcomed:
            self._light("Play")
        # Reading a save must not hold up the first picture.
        self.call_after_refresh(self._light_the_way_on)

    def on_screen_resume(self) -> None:
        lit, self.menu = self.menu.item.label, Menu(self._items())
        self._light(lit)
        if self.game.autosave is not self._last_game:
            self._last_game = self.game.autosave
            self._light("Play")
            self._light_the_way_on()

    def _light(self, label: str) -> None:
        labels = [item.label for item in self.menu.items]
        self.menu.index = labels.index(label if label in labels else "Play")

    def _light_the_way_on(self) -> None:
        if _left_unfinished():
            self._light("Continue")
            self.redraw()

    def _items(self) -> list[Item]:
        game = self.game
        go_on = Item("Continue", game.resume_latest, "Go on with your last game.")
        saves = Item("Saved games", game.show_saves, "Go on with any game, or watch it again.")
        return [
            Item(
                "Learn to play", game.show_lessons, "New here? Press Enter for short lessons, then puzzles."
            ),
            Item("Play", lambda: game.set_up(people=1), "Battle the computer. Press Enter!"),
            Item("Two players", lambda: game.set_up(people=2), "Battle a friend at this keyboard."),
            *([go_on] if any_unfinished_game() or _has_a_run() else []),
            *([saves] if any_saved_game() else []),
            Item("Maps", game.show_maps, "Paint a map of your own, or look through them all."),
            Item(
                "Campaign", game.show_campaign, "Ten battles, with a prize for each win. How far can you get?"
            ),
            Item("More games", game.show_more_games, "Other rules, where you build your own mecha."),
            Item("How to play", lambda: game.show_help([]), "The rules, in a few short pages."),
            Item("Settings", game.show_settings, "Ponies or robots, speed, colours and keys."),
            Item("Quit", game.exit, "Close the game."),
        ]

    def draw_banner(self, canvas: Canvas, middle: int, y: int) -> None:
        draw_logo(canvas, middle, y + 1, self.skin)
        canvas.centre(middle, y + 6, f" {self.skin.tagline} ", DIM)

    def keys(self) -> list[Key]:
        return [*self.menu.keys("start"), self.help_key(), Key("q", "quit", self.app.exit)]
