"""The front door."""

import os
from collections.abc import Mapping
from functools import partial
from typing import ClassVar

from game.rules import DEFAULT_RULEBOOK
from game.storage.folders import profile_folder
from game.storage.profiles import current_profile
from game.storage.saves.listing import any_unfinished_game, newest_is_unfinished
from game.ui.bindings import HELP, Bindings, bind
from game.ui.draw.canvas import Canvas, clip
from game.ui.draw.colours import DIM, PANEL, YELLOW
from game.ui.keymap import label_of
from game.ui.looks import in_colour
from game.ui.menu import Item
from game.ui.screens.front import FrontScreen
from game.ui.screens.logo import draw_logo
from game.ui.screens.players import PlayersScreen
from game.ui.skin import GIANT_WIDE, Skin


def _has_set_out() -> bool:
    return os.path.isdir(profile_folder() / "runs")  # noqa: PTH112 (never raises)


def _has_a_run() -> bool:
    """The rules are slow to load, so they are left alone until there has been a run."""
    if not _has_set_out():
        return False
    from game.storage.runs import played_last

    return played_last() is not None


def _left_unfinished() -> bool:
    return newest_is_unfinished() or _has_a_run()


class TitleScreen(FrontScreen, inherit_bindings=False):
    """What its menu leads to is imported when it is chosen, so that the title is up as soon as it can be."""

    BINDINGS: ClassVar[Bindings] = [bind("p", "players", "players"), bind("q", "app.quit", "quit"), HELP]
    way_back = Item("Title screen", about="Back to the start.")

    def __init__(self) -> None:
        super().__init__()
        self._items: list[Item] = []
        self._last_game: object = None
        self._player = current_profile()

    @property
    def dressed(self) -> Skin:
        return in_colour(self.skin, self._player.colour)

    def items(self) -> list[Item]:
        self._items = self._items or self._list()
        return self._items

    def on_mount(self) -> None:
        self._light_the_start()

    def _light_the_start(self) -> None:
        has_begun = self.game.settings.played or self.game.settings.welcomed
        self.menu.light("Adventure" if _has_set_out() else "Play" if has_begun else "Learn to play")
        # Reading a save must not hold up the first picture.
        self.call_after_refresh(self._light_the_way_on)

    def on_screen_resume(self) -> None:
        lit, self._items = self.menu.row, []
        self.menu.redraw()
        self.menu.light("Adventure" if lit and lit.label == "Adventure" else "Play")
        before, self._player = self._player, current_profile()
        if before.id != self._player.id:
            self._last_game = self.game.autosave
            self._light_the_start()
        elif self.game.autosave is not self._last_game:
            self._last_game = self.game.autosave
            self._light_the_way_on()
        elif lit:
            self.menu.light(lit.label)

    def _light_the_way_on(self) -> None:
        if _left_unfinished():
            self.menu.light("Continue")
            self.redraw()

    def _list(self) -> list[Item]:
        go_on = Item("Continue", self._continue, "Go on with your last game.")
        return [
            Item("Play", partial(self._play, people=1), "Battle the computer. Press Enter!"),
            Item("Adventure", self._campaign, "Choose a mecha, win parts for it, and cross three lands!"),
            Item("Learn to play", self._learn, "New here? Press Enter for short lessons, then puzzles."),
            *([go_on] if any_unfinished_game() or _has_a_run() else []),
            Item(
                "With a friend", self._with_a_friend, "Battle a friend, at this keyboard or another screen."
            ),
            Item("More games", self._more_games, "Other rules, where you build your own mecha."),
            Item("Maps and saves", self._maps_and_saves, "Paint a map of your own, or open a saved game."),
            Item("Settings", self._settings, "Ponies or robots, speed, colours and keys."),
        ]

    def _ask(self, heading: str, *items: Item) -> None:
        from game.ui.screens.dialogs import ask_menu

        ask_menu(self.game, heading, [*items, Item("Back", lambda: None, "Back to the title screen.")])

    def _with_a_friend(self) -> None:
        self._ask(
            "With a friend",
            Item("Two players", partial(self._play, people=2), "Battle a friend at this keyboard."),
            Item("Two screens", self._two_screens, "Battle a friend at another computer or tablet."),
        )

    def _maps_and_saves(self) -> None:
        self._ask(
            "Maps and saves",
            Item("Maps", self._maps, "Paint a map of your own, or look through them all."),
            Item("Saved games", self._saves, "Go on with any game, or watch it again."),
        )

    def action_players(self) -> None:
        self.app.push_screen(PlayersScreen())

    def _learn(self) -> None:
        from game.ui.learn.lesson_list import show_lessons

        show_lessons(self.game, DEFAULT_RULEBOOK)

    def _play(self, people: int) -> None:
        from game.ui.battle_flow import set_up

        set_up(self.game, people)

    def _two_screens(self) -> None:
        from game.ui.network.menu import TwoScreensMenu

        self.app.push_screen(TwoScreensMenu())

    def _continue(self) -> None:
        from game.storage.runs import RunFolder, played_last
        from game.ui.battle_flow import resume_latest
        from game.ui.campaign.start import resume_campaign

        if rulebook := played_last():
            resume_campaign(self.game, RunFolder(rulebook))
        else:
            resume_latest(self.game)

    def _saves(self) -> None:
        from game.ui.screens.saved_games import SavedGamesScreen

        self.app.push_screen(SavedGamesScreen())

    def _maps(self) -> None:
        from game.ui.screens.map_shelf import show_maps

        show_maps(self.game)

    def _campaign(self) -> None:
        from game.ui.campaign.start import show_campaign

        show_campaign(self.game)

    def _more_games(self) -> None:
        from game.ui.screens.more_games import MoreGamesScreen

        self.app.push_screen(MoreGamesScreen())

    def _settings(self) -> None:
        from game.ui.screens.settings import SettingsScreen

        self.app.push_screen(SettingsScreen())

    def draw_banner(self, canvas: Canvas, middle: int, y: int) -> None:
        draw_logo(canvas, middle, y + 1, self.skin)
        canvas.centre(middle, y + 6, f" {self.skin.tagline} ", DIM)
        self._draw_name_plate(canvas, middle - 38, y + 19)

    def _draw_name_plate(self, canvas: Canvas, x: int, y: int) -> None:
        """Under the player's giant. A click on either shows the players."""
        player, wide = self._player, GIANT_WIDE
        canvas.fill(x, y, wide, 2, PANEL)
        canvas.centre(x + wide // 2, y, clip(player.label, wide - 2), YELLOW, bold=True)
        canvas.centre(x + wide // 2, y + 1, f"{label_of('p')}: change player", DIM)
        canvas.button(x, y - 11, wide, 14, self.action_players)

    def key_words(self) -> Mapping[str, str]:
        return {"enter": "start", HELP.key: "how to play"}
