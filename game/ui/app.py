"""The game on screen, and the way from each screen to the next.

Screens are imported when they are first shown, so that the title is up as soon as it can be.
"""

from __future__ import annotations

import gc
from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from attrs import evolve
from textual.filter import LineFilter
from textual.screen import Screen

from game.bad_input import BadInput
from game.bundled import bundled
from game.engine.data import Data
from game.engine.setup import Setup
from game.rules import DEFAULT_RULEBOOK
from game.storage.settings import Settings, load_settings, save_settings
from game.storage.startup import file_news, new_stranded_warnings
from game.ui.keys import Key
from game.ui.looks import usual_skin
from game.ui.menu import Item
from game.ui.screens.title import TitleScreen
from game.ui.skin import Skin
from game.ui.terminal import filters
from game.ui.terminal_app import TerminalApp

if TYPE_CHECKING:
    from game.engine.match import Match
    from game.engine.scenario import Scenario
    from game.storage.keeping import TrackedPath
    from game.storage.saves.reading import Opened
    from game.storage.saves.writing import Autosave
    from game.ui.screens.battle import BattleScreen
    from game.ui.screens.set_up import SetUpScreen

# Seconds after which the first screen is up, and slow things can be loaded behind it.
SETTLED = 0.3

Opening = Callable[["Hexmecha"], object]


def _rulebook_on(screen: object) -> str | None:
    """A screen that belongs to one rulebook has its name as `rulebook`, or has a `match`."""
    match = getattr(screen, "match", None)
    return match.setup.rulebook if match else getattr(screen, "rulebook", None)


class Hexmecha(TerminalApp):
    """`opening` goes on from the title screen. `seed` is for the first game. The rest override settings."""

    TITLE = "hexmecha"
    CSS_PATH = bundled("assets", "game.tcss")
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False

    def __init__(
        self,
        opening: Opening | None = None,
        seed: int | None = None,
        pace: float | None = None,
        skin: Skin | None = None,
    ) -> None:
        self.settings = load_settings()
        super().__init__()
        self.skin, self._skin_news = (skin, []) if skin else usual_skin(self.settings.skin)
        self.pace = self.settings.pace if pace is None else pace
        # The latest game to be played, and the error that ended the program, if one did.
        self.autosave: Autosave | None = None
        self.error: Exception | None = None
        self._opening, self._seed = opening, seed
        self._settings_news: str | None = None

    def on_mount(self) -> None:
        self.push_screen(TitleScreen())
        if self._opening:
            self._opening(self)
        self.set_timer(SETTLED, self._warm_up)
        self.tell("About your skin", self._skin_news)
        for news in reversed([*file_news(), *new_stranded_warnings()]):
            self.tell("About your files", [news])

    def _warm_up(self) -> None:
        from game.hexes.paths import load_pathfinder

        if not gc.isenabled():
            # What is loaded by now stays for good, so the collector need never look through it.
            gc.freeze()
            gc.enable()
        self.run_worker(load_pathfinder, thread=True)

    def get_line_filters(self) -> Sequence[LineFilter]:
        return [*super().get_line_filters(), *filters(self.settings)]

    def change_settings(self, settings: Settings) -> None:
        before, self.settings = self.settings, settings
        # A failure is told once a visit to Settings, and not at each press of an arrow.
        told, self._settings_news = self._settings_news, save_settings(settings, before)
        if self._settings_news and self._settings_news != told:
            self.tell("About your settings", [self._settings_news])
        if settings.speed != before.speed:
            self.pace = settings.pace
        if settings.skin != before.skin:
            self.skin, news = usual_skin(settings.skin)
            self.tell("About that skin", news)

    def _handle_exception(self, error: Exception) -> None:
        """Textual restores the terminal. Its traceback belongs in a report, not on the screen."""
        self.error = self.error or getattr(error, "error", error)
        super()._handle_exception(error)
        self._exit_renderables.clear()

    def back_to(self, screen: Screen[Any]) -> None:
        while self.screen is not screen:
            self.pop_screen()

    def to_title(self) -> None:
        self.back_to(self.screen_stack[1])

    def _lobby(self) -> tuple[Screen[Any], Item]:
        """Where battles start from and end: the topmost screen with a `way_back`, and that."""
        ways = ((screen, getattr(screen, "way_back", None)) for screen in reversed(self.screen_stack))
        return next((screen, way) for screen, way in ways if way)

    def _to_lobby(self) -> None:
        self.back_to(self._lobby()[0])

    def tell(self, title: str, news: Sequence[str]) -> None:
        from game.ui.screens.dialogs import notice

        if news:
            self.push_screen(notice(title, " ".join(news)))

    def set_up(
        self, people: int, rulebook: str = DEFAULT_RULEBOOK, design: Data | None = None
    ) -> SetUpScreen:
        """`design` is for side 1."""
        from game.ui.screens.set_up import SetUpScreen, usual_battle

        screen = SetUpScreen(*usual_battle(rulebook, people, self.settings.played, design))
        self._to_lobby()
        self.push_screen(screen)
        return screen

    def deal(
        self, scenario: Scenario, real_dice: bool, show_cards: bool = True, warnings: Sequence[str] = ()
    ) -> None:
        from game.engine.match import Match
        from game.engine.rng import new_seed
        from game.engine.scenario import Dealing, as_named
        from game.rules import rulebook_named
        from game.ui.screens.battle_plan import muster_fit
        from game.ui.screens.cards import CardsScreen

        seed, self._seed = new_seed() if self._seed is None else self._seed, None
        rulebook = rulebook_named(scenario.rulebook)
        try:
            setup = muster_fit(scenario, seed)
        except BadInput as problem:
            self.tell("That won't work", [str(problem)])
            return

        def start(final: Setup) -> None:
            again = as_named(scenario, final)
            # A rematch keeps the designs that were picked by hand.
            units = tuple(
                recruit if dealt.design == unit.design else evolve(recruit, design=unit.design)
                for recruit, dealt, unit in zip(again.units, setup.units, final.units, strict=True)
            )
            self.play(
                Match(rulebook, final, seed, real_dice), evolve(again, units=units), title=scenario.title
            )

        theirs = [index for index, unit in enumerate(setup.units) if unit.side in setup.humans]
        picking = theirs if scenario.dealing is Dealing.PICKED and rulebook.decks else []
        if show_cards or picking:
            self.push_screen(CardsScreen(setup, start, picking))
        else:
            start(setup)
        if scenario.about and not show_cards:
            self.tell(scenario.title or "About this battle", [scenario.about])
        self.tell("About this map", warnings)

    def play(
        self,
        match: Match,
        scenario: Scenario | None = None,
        file: TrackedPath | None = None,
        title: str = "",
    ) -> BattleScreen:
        """`scenario` is what a rematch deals again. With no `file`, the game gets a new save."""
        from game.engine.scenario import scenario_of
        from game.storage.saves.writing import Autosave
        from game.ui.screens.battle import BattleScreen

        self.autosave = Autosave(match, file, title)
        over = partial(self._show_end, scenario or scenario_of(match.setup))
        self._to_lobby()
        battle = BattleScreen(match, self.autosave, self.skin, self.pace, over)
        self.push_screen(battle)
        if file is None and (news := self.autosave.write()):
            self.tell("About saving", [news])
        return battle

    def resume(self, opened: Opened, news: Sequence[str] = ()) -> None:
        self.play(opened.match, file=opened.file, title=opened.stored.title)
        self.tell("About this game", [*opened.news, *news[:1]])

    def resume_latest(self) -> None:
        from game.storage.runs import RunFolder, played_last
        from game.storage.saves.shelf import latest_game
        from game.ui.campaign.start import resume_campaign

        if rulebook := played_last():
            resume_campaign(self, RunFolder(rulebook))
            return
        try:
            self.resume(*latest_game())
        except BadInput as problem:
            self.tell("That didn't work", [str(problem)])

    def replay(self, match: Match, news: Sequence[str] = ()) -> None:
        from game.ui.screens.replay import ReplayScreen

        self.push_screen(ReplayScreen(match, self.skin, self.pace))
        self.tell("About this game", news)

    def review(self, match: Match) -> None:
        from game.ui.screens.coach import ReviewScreen

        def try_it(again: Match) -> None:
            battle = self.play(again)
            battle.call_after_refresh(battle.hint)

        self.push_screen(ReviewScreen(match, self.skin, try_it))

    def show_lessons(self, rulebook: str = DEFAULT_RULEBOOK) -> None:
        from game.ui.learn.menu import show_lessons

        show_lessons(self, rulebook)
        if not self.settings.welcomed:
            self.change_settings(evolve(self.settings, welcomed=True))

    def show_settings(self) -> None:
        from game.ui.screens.settings import SettingsScreen

        self._settings_news = None
        self.push_screen(SettingsScreen())

    def show_saves(self) -> None:
        from game.ui.screens.saved_games import SavedGamesScreen

        self.push_screen(SavedGamesScreen())

    def show_maps(self) -> None:
        from game.ui.screens.map_shelf import show_maps

        show_maps(self)

    def show_campaign(self, rulebook: str = DEFAULT_RULEBOOK) -> None:
        from game.ui.campaign.start import show_campaign

        show_campaign(self, rulebook)

    def show_more_games(self) -> None:
        from game.ui.screens.more_games import MoreGamesScreen

        self.push_screen(MoreGamesScreen())

    def _show_end(self, scenario: Scenario, battle: BattleScreen) -> None:
        from game.engine.match import Match
        from game.engine.rng import new_seed
        from game.ui.screens.end import EndScreen

        match = battle.match

        def same_cards() -> None:
            again = Match(match.rulebook, match.setup, new_seed(), match.real_dice)
            self.play(again, scenario, title=scenario.title)

        review = Item(
            "Big moments", partial(self.review, match), "The coach shows the choices that mattered most."
        )
        held, dealt = ("cards", "cards") if match.rulebook.decks else ("designs", "surprises")
        new_battle = partial(self.set_up, len(match.setup.humans), match.setup.rulebook)
        other = "another map" if match.rulebook.needs_map else "other rules"
        items = [
            Item(
                "Rematch",
                partial(self.deal, scenario, match.real_dice),
                f"The same battle, with new {dealt}.",
            ),
            Item(f"Rematch, same {held}", same_cards, "The same mecha, with new dice."),
            *([review] if match.setup.humans else []),
            *battle.retry_item(),
            Item(
                "Watch it again", partial(self.replay, match), "See the whole game, and take over anywhere."
            ),
            Item("New battle", new_battle, f"Try {other}, or more mecha."),
            self._lobby()[1]._replace(action=self._to_lobby),
        ]
        self.push_screen(EndScreen(match, items))
        if not self.settings.played:
            self.change_settings(evolve(self.settings, played=True))

    def show_help(self, keys: Sequence[Key]) -> None:
        from game.ui.registry import presenter_for
        from game.ui.screens.reading import ReadingScreen, keys_page

        rulebook = next(filter(None, map(_rulebook_on, reversed(self.screen_stack))), DEFAULT_RULEBOOK)
        pages = presenter_for(rulebook, self.skin).help()
        self.push_screen(ReadingScreen([*pages, keys_page(keys)] if keys else pages))


def run(opening: Opening | None = None, seed: int | None = None, skin: Skin | None = None) -> None:
    """An unexpected error is raised once the terminal is itself again."""
    game = Hexmecha(opening, seed, skin=skin)
    game.run()
    if game.error:
        if game.autosave and game.autosave.safe:
            game.error.add_note(
                f'Your game is saved in {game.autosave.path}. "hexmecha resume" goes on with it.'
            )
        raise game.error
    if game.return_code:
        raise SystemExit(game.return_code)
