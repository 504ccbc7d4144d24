"""The game on screen. It opens the title, and no screen imports it."""

import gc
from collections.abc import Callable, Sequence

from game.rules import DEFAULT_RULEBOOK
from game.storage.profiles import Profile, all_profiles, current_profile, use_profile, use_usual_profile
from game.storage.startup import file_news, new_stranded_warnings
from game.ui.game_app import GameApp
from game.ui.keys import Key
from game.ui.menu import Item
from game.ui.screens.base import GameScreen
from game.ui.screens.title import TitleScreen
from game.ui.skin import Skin

# Seconds after which the first screen is up, and slow things can be loaded behind it.
SETTLED = 0.3

Opening = Callable[[GameApp], object]
ProfileWatcher = Callable[[GameApp, Profile], object]


class Hexmecha(GameApp):
    """`opening` goes on from the title screen. With neither it nor a `profile`, it asks who is playing.

    `on_profile` is called once it is settled who is playing, and whenever that changes.
    """

    def __init__(
        self,
        opening: Opening | None = None,
        seed: int | None = None,
        pace: float | None = None,
        skin: Skin | None = None,
        profile: Profile | None = None,
        on_profile: ProfileWatcher | None = None,
    ) -> None:
        if profile:
            use_profile(profile)
        use_usual_profile()
        super().__init__(seed, pace, skin)
        self._opening, self._on_profile = opening, on_profile
        self._asks_who = not (opening or profile) and len(all_profiles()) > 1
        self._greeted: str | None = None
        # What ended the program, if an error did. Its traceback belongs in a report, not on the screen.
        self.error: Exception | None = None
        self.error_console.quiet = True

    def on_mount(self) -> None:
        self.use_settings()
        self.push_screen(title := TitleScreen())
        if self._opening:
            self._opening(self)
        self.set_timer(SETTLED, self._warm_up)
        if self._asks_who:
            title.action_players()
        else:
            self._greet(current_profile())

    def play_as(self, profile: Profile) -> None:
        super().play_as(profile)
        if profile.id != self._greeted:
            self._greet(profile)

    def _greet(self, profile: Profile) -> None:
        self._greeted = profile.id
        if self._on_profile:
            self._on_profile(self, profile)
        self.tell("About your skin", self.skin_news)
        for news in reversed([*file_news(), *new_stranded_warnings()]):
            self.tell("About your files", [news])

    def _warm_up(self) -> None:
        from game.hexes.paths import load_pathfinder

        if not gc.isenabled():
            # What is loaded by now stays for good, so the collector need never look through it.
            gc.freeze()
            gc.enable()
        self.run_worker(load_pathfinder, thread=True)

    def _handle_exception(self, error: Exception) -> None:
        """Textual has no public way to learn what stopped it."""
        self.error = self.error or getattr(error, "error", error)
        super()._handle_exception(error)

    def tell(self, title: str, news: Sequence[str]) -> None:
        if news:
            from game.ui.screens.dialogs import ask_menu

            ask_menu(self, title, [Item("OK", lambda: None, "Press Enter.")], " ".join(news))

    def show_help(self, keys: Sequence[Key] = ()) -> None:
        from game.ui.registry import presenter_for
        from game.ui.screens.reading import ReadingScreen, keys_page

        screens = [screen for screen in reversed(self.screen_stack) if isinstance(screen, GameScreen)]
        rulebook = next((screen.rulebook for screen in screens if screen.rulebook), DEFAULT_RULEBOOK)
        pages = presenter_for(rulebook, screens[0].skin).help()
        self.push_screen(ReadingScreen([*pages, keys_page(keys)] if keys else pages))


def run(
    opening: Opening | None = None,
    seed: int | None = None,
    skin: Skin | None = None,
    profile: Profile | None = None,
    on_profile: ProfileWatcher | None = None,
) -> None:
    """An unexpected error is raised once the terminal is itself again."""
    game = Hexmecha(opening, seed, skin=skin, profile=profile, on_profile=on_profile)
    game.run()
    if game.error:
        if game.autosave and game.autosave.safe:
            game.error.add_note(
                f'Your game is saved in {game.autosave.path}. "hexmecha resume" goes on with it.'
            )
        raise game.error
    if game.return_code:
        raise SystemExit(game.return_code)
