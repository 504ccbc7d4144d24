"""The board or the stage, with its panel and log: what a battle and a replay have in common."""

from collections.abc import Awaitable, Callable
from functools import partial

from attrs import evolve
from textual.app import ComposeResult
from textual.containers import Container, Horizontal, Vertical

from game.hexes.coords import Hex
from game.ui.battle.aims import flagged
from game.ui.battle.event_player import EventPlayer
from game.ui.battle.panel import Panel, draw_log, draw_phases
from game.ui.battle.stage import draw_stage
from game.ui.battle.unit_cards import card_in_words
from game.ui.battle.view import UnitCard
from game.ui.draw.canvas import Canvas, clip
from game.ui.draw.colours import CYAN, YELLOW
from game.ui.keys import Key, key_named
from game.ui.menu import Item
from game.ui.page import Page
from game.ui.screens.base import Result
from game.ui.screens.cards import CardsScreen
from game.ui.screens.dialogs import ask_menu
from game.ui.screens.modes import ModeScreen
from game.ui.screens.reading import ReadingScreen
from game.ui.skin import Skin
from game.ui.widgets.board_view import BoardView
from game.ui.widgets.picture import Picture

_WIDE_FROM = (110, 34)
_PANS = {"shift+left": (-3, 0), "shift+right": (3, 0), "shift+up": (0, -3), "shift+down": (0, 3)}


class Battlefield(ModeScreen[Result]):
    """Subclasses give `keys_now`, `menu_items` and `prompt`."""

    def __init__(self, event_player: EventPlayer, skin: Skin) -> None:
        super().__init__()
        self.event_player, self.match, self.presenter = (
            event_player,
            event_player.match,
            event_player.presenter,
        )
        self.view, self.rulebook = event_player.view, self.match.setup.rulebook
        self.board = BoardView(skin.dressed(self.match.setup.sides), self.match.setup.board)
        self.staged = self.view.stage is not None
        self._close_up = Picture(self._draw_close_up, id="close-up")
        self._close_up.display = False
        self._hovered: Hex | None = None
        self._scrolled = 0

    @property
    def skin(self) -> Skin:
        return super().skin.dressed(self.match.setup.sides).playing(self.match.setup.rulebook)

    def over_board(self) -> ComposeResult:
        yield from ()

    def body(self) -> ComposeResult:
        self.event_player.close_ups = self.game.settings.close_ups == "on"
        self.board.start_at_zoom(self.game.settings.zoom)
        with Horizontal():
            with Vertical():
                yield Picture(self._draw_strip, id="strip")
                with Container(id="field"):
                    yield Picture(self._draw_stage, id="stage") if self.staged else self.board
                    yield self._close_up
                    yield from self.over_board()
            yield Picture(self._draw_panel, id="panel")
        yield Picture(self._draw_log, id="log")

    def project(self, work: Callable[[], Awaitable[None]], group: str = "default") -> None:
        """Stops the rest of its group. Work that is stopped before it begins is never called."""
        self.run_worker(work, group=group, exclusive=True)

    def on_screen_resume(self) -> None:
        self.event_player.watched.set()

    def on_screen_suspend(self) -> None:
        self.event_player.watched.clear()

    def on_resize(self) -> None:
        width, height = self.app.size
        self.set_class(width >= _WIDE_FROM[0] and height >= _WIDE_FROM[1], "wide")
        self.call_after_refresh(self.redraw)

    def redraw(self) -> None:
        view = self.event_player.view
        # An aim ends a match as the next round is about to begin.
        round = min(view.round, self.match.round) if self.match.setup.aim else view.round
        scene = evolve(flagged(view.scene, self.match.setup), craters=self.event_player.craters)
        self.view = evolve(view, round=round, scene=scene)
        self._close_up.display = bool(view.close_up and not view.pointer)
        if not self.staged:
            self.board.show(self.view.scene)
        super().redraw()

    def _about(self) -> tuple[str, str] | None:
        at = self.view.pointer or self._hovered
        if not at:
            return None
        title, text = self.presenter.inspect(self.match.state, at)
        return title, self.skin.say("A flag is here. ") + text if at in self.view.scene.flags else text

    def _draw_strip(self, canvas: Canvas) -> None:
        x = canvas.write(1, 0, self.skin.title, YELLOW, bold=True)
        x = canvas.write(x + 2, 0, f"Round {self.view.round}", bold=True)
        phases = [self.skin.say(phase) for phase in self.presenter.phases]
        draw_phases(canvas, x + 2, 0, phases, self.skin.say(self.view.phase), " › ")

    def _draw_stage(self, canvas: Canvas) -> None:
        draw_stage(canvas, self.view)

    def _draw_close_up(self, canvas: Canvas) -> None:
        if self.view.close_up:
            self.view.close_up.draw(canvas, canvas.height)

    def _draw_panel(self, canvas: Canvas) -> None:
        # A stage has the menu and the dice in front of it.
        view = (
            evolve(self.view, notes=(), chips=(), menu=None, dice=(), pools=()) if self.staged else self.view
        )
        looking_at, log = self.view.pointer or self._hovered, self.event_player.log
        panel = Panel(
            self.skin,
            view,
            self.presenter.phases,
            log,
            self._about(),
            looking_at,
            self._scrolled,
            self.wheel,
            self._show,
        )
        panel.draw(canvas, self.has_class("wide"))

    def _draw_log(self, canvas: Canvas) -> None:
        canvas.button(0, 0, canvas.width, canvas.height, self._show_log)
        if self.view.advice and not self.view.pointer:
            canvas.paragraph(1, 0, canvas.width - 1, self.view.advice, CYAN, canvas.height)
        elif about := self._about():
            whole = bool(self.view.pointer)
            canvas.paragraph(1, 0, canvas.width - 1, f"{about[0]}. {about[1]}", YELLOW, 1 + whole)
            draw_log(canvas, 1, 1, 1 - whole, self.event_player.log)
        else:
            draw_log(canvas, 1, 0, canvas.height, self.event_player.log)

    def keys_now(self) -> list[Key]:
        raise NotImplementedError

    def keys(self) -> list[Key]:
        now = self.keys_now()
        on_the_map = [
            Key("plus", "zoom", partial(self.board.change_zoom, 1), spare=True),
            Key("minus", "zoom", partial(self.board.change_zoom, -1), spare=True),
            *(Key(name, "", partial(self.board.pan, *way)) for name, way in _PANS.items()),
        ]
        always = [
            *([] if self.staged else on_the_map),
            Key("c", "cards", self._show_cards, spare=True),
            Key("escape", "menu", self._show_menu),
            self.help_key(),
            Key("q", "", self._show_menu),
            Key("pagedown", "", partial(self.wheel, 3)),
            Key("pageup", "", partial(self.wheel, -3)),
        ]
        return now + [key for key in always if not key_named(now, key.name)]

    def on_mouse_scroll_up(self) -> None:
        self.act(partial(self.wheel, -1))

    def on_mouse_scroll_down(self) -> None:
        self.act(partial(self.wheel, 1))

    def wheel(self, by: int) -> None:
        self._scrolled += by

    def on_board_view_hovered(self, message: BoardView.Hovered) -> None:
        self._hovered = message.at
        self.redraw()

    def _show(self, card: UnitCard) -> None:
        if self.staged:
            self._show_cards(card.letter)
        else:
            self._hovered = card.at
            self.board.bring_into_view(card.at)

    def _show_cards(self, first: str = "") -> None:
        if self.match.rulebook.decks:
            first = first or (*self.view.featured, "A")[0]
            self.app.push_screen(CardsScreen(self.match.setup, first=first, now=self.view.cards))
        else:
            cards = sorted(self.view.cards, key=lambda card: card.letter != first)
            lines = [
                (f"{card.letter} {clip(card.name, 16)}", ", ".join(card_in_words(card))) for card in cards
            ]
            self.app.push_screen(ReadingScreen([Page("Cards", lines)]))

    def _show_log(self) -> None:
        lines = [("", line) for line in self.event_player.log]
        self.app.push_screen(ReadingScreen([Page("Log", lines)], from_the_end=True))

    def menu_items(self) -> tuple[list[Item], list[Item]]:
        """Those to go before the ones about the view, and those to go after."""
        raise NotImplementedError

    def _show_menu(self) -> None:
        first, last = self.menu_items()
        zoom = [
            Item("Zoom in", partial(self.board.change_zoom, 1), "Or press + on the map."),
            Item("Zoom out", partial(self.board.change_zoom, -1), "Or press - on the map."),
        ]
        view = [
            *([] if self.staged else zoom),
            Item("See the cards", self._show_cards, self.skin.say("What every mecha can do.")),
            Item("Read the log", self._show_log, "Everything that has happened."),
        ]
        ask_menu(self.game, "Menu", [*first, *view, *last])
