"""What every screen may ask of the running game. It knows no screen."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from inspect import iscoroutine
from typing import TYPE_CHECKING, TypeVar

from textual import events
from textual.dom import DOMNode
from textual.filter import LineFilter
from textual.screen import Screen
from textual.scrollbar import ScrollBar, ScrollBarRender
from textual.widget import Widget

from game.bad_input import BadInput
from game.bundled import bundled
from game.storage.folders import profile_id
from game.storage.profiles import Profile, use_profile
from game.storage.settings import Settings, load_settings, save_settings
from game.ui.draw.canvas import Action
from game.ui.draw.colours import NAMED
from game.ui.draw.look import look_now, use_look
from game.ui.keymap import swaps_in_use, use_keys
from game.ui.keys import Key
from game.ui.looks import usual_skin
from game.ui.skin import Skin
from game.ui.terminal import chosen, filters, found_by
from game.ui.terminal_app import TerminalApp
from game.ui.widgets.live import Live

if TYPE_CHECKING:
    from game.storage.saves.writing import Autosave

SMALLEST = (80, 24)
Result = TypeVar("Result")


class _WholeCells(ScrollBarRender):
    """Eighths of a cell are missing from ASCII and from the old Windows console."""

    VERTICAL_BARS = HORIZONTAL_BARS = [" "]  # noqa: RUF012


ScrollBar.renderer = _WholeCells


class GameApp(TerminalApp):
    """`seed` is for the first game. `pace` and `skin` override the settings."""

    TITLE = "hexmecha"
    CSS_PATH = bundled("assets", "styles", "base.tcss")
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False

    def __init__(self, seed: int | None = None, pace: float | None = None, skin: Skin | None = None) -> None:
        self.settings = load_settings()
        super().__init__()
        self.animation_level = "none"
        self._given_skin, self._given_pace = skin, pace
        self.skin, self.skin_news = self.skin_for(self.settings)
        self.pace = self.settings.pace if pace is None else pace
        self.first_seed, self._styles_loaded = seed, False
        # The latest game to be played.
        self.autosave: Autosave | None = None
        # A failure to save is told once a visit to Settings, and not at each press of an arrow.
        self.settings_news: str | None = None

    def tell(self, title: str, news: Sequence[str]) -> None:
        """Shows a notice, if there is any news."""
        raise NotImplementedError

    @contextmanager
    def refusals_told(self, title: str = "That didn't work") -> Iterator[None]:
        """A `BadInput` ends the block, and is shown in a notice."""
        try:
            yield
        except BadInput as problem:
            self.tell(title, [str(problem)])

    def release_save(self) -> None:
        """A battle that this window has only just left may still be closing, and holding its save."""
        if self.autosave:
            self.autosave.release()

    def skin_for(self, settings: Settings) -> tuple[Skin, list[str]]:
        """With what was wrong, if it is not the one that they name."""
        return (self._given_skin, []) if self._given_skin else usual_skin(settings.skin)

    def play_as(self, profile: Profile) -> None:
        """From now on, with that player's files, settings, skin and keys."""
        is_another = profile.id != profile_id()
        use_profile(profile)
        if is_another:
            self.settings, self.autosave = load_settings(), None
            self.skin, self.skin_news = self.skin_for(self.settings)
            self.pace = self.settings.pace if self._given_pace is None else self._given_pace
            self._show_settings()

    def show_help(self, keys: Sequence[Key] = ()) -> None:
        """The rules of the game that is being played, and a page for these keys."""
        raise NotImplementedError

    def get_theme_variable_defaults(self) -> dict[str, str]:
        return NAMED

    def get_line_filters(self) -> Sequence[LineFilter]:
        # Not Textual's own, whose NO_COLOR filter would overrule the settings.
        return filters(look_now())

    def load_styles(self) -> None:
        """All but the title's. Parsing them at the start would hold the title up by a tenth."""
        if not self._styles_loaded:
            self._styles_loaded = True
            sheets = bundled("assets", "styles").glob("*.tcss")
            self.stylesheet.read_all(sorted(sheet for sheet in sheets if sheet.stem != "base"))

    def use_settings(self) -> None:
        use_look(chosen(self.settings, found_by(self)))
        use_keys(self.settings.keys)
        self.set_keymap(swaps_in_use())

    def _show_settings(self) -> None:
        self.use_settings()
        for widget in self.screen.walk_children(Widget, with_self=True):
            widget.refresh()

    def change_settings(self, settings: Settings) -> None:
        before, self.settings = self.settings, settings
        self._show_settings()
        told, self.settings_news = self.settings_news, save_settings(settings, before)
        if self.settings_news and self.settings_news != told:
            self.tell("About your settings", [self.settings_news])
        if settings.speed != before.speed:
            self.pace = settings.pace
        if settings.skin != before.skin:
            self._given_skin = None
            self.skin, news = self.skin_for(settings)
            self.tell("About that skin", news)

    def ask(self, screen: Screen[Result], then: Callable[[Result], object]) -> None:
        """Shows a screen that returns a result. `then` is not called if it is left without one."""

        def answered(result: Result | None) -> None:
            if result is not None:
                then(result)
                self._redraw(self.screen)

        self.push_screen(screen, answered)

    def back_to(self, screen: DOMNode) -> None:
        while self.screen is not screen:
            self.pop_screen()

    def to_title(self) -> None:
        self.back_to(self.screen_stack[1])

    @property
    def too_small(self) -> bool:
        return self.size.width < SMALLEST[0] or self.size.height < SMALLEST[1]

    def act(self, screen: DOMNode, action: Action) -> None:
        """What a click asks for. It takes its turn among the keys, unless its screen has gone by then."""

        async def run() -> None:
            if self.return_code is None and screen is self.screen and not self.too_small:
                if iscoroutine(result := action()):
                    await result
                self._redraw(screen)

        self.call_later(run)

    async def deliver(self, event: events.Key) -> None:
        if not self.too_small or event.key in ("ctrl+c", "ctrl+q"):
            screen = self.screen
            await super().deliver(event)
            self._redraw(screen)

    def _redraw(self, screen: DOMNode) -> None:
        if screen in self.screen_stack and isinstance(screen, Live):
            screen.redraw()
