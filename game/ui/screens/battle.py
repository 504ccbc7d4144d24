"""The battle screen: the board, the panel beside it, and the keys and clicks that go to the director."""

from collections.abc import Callable
from functools import partial
from typing import Any

from textual.app import ComposeResult
from textual.containers import Container, Horizontal, Vertical

from game.engine.match import Match
from game.hexes.coords import Hex
from game.ui.battle.director import Director
from game.ui.battle.panel import Panel, draw_log, draw_phases
from game.ui.battle.table import table_for
from game.ui.draw.canvas import Action, Canvas, clip
from game.ui.draw.colours import DIM, NIGHT, TEXT, YELLOW, Colour, mix
from game.ui.keys import Key, key_named
from game.ui.menu import Item
from game.ui.screens.base import GameScreen
from game.ui.screens.cards import CardsScreen
from game.ui.screens.dialogs import AskMenu
from game.ui.screens.reading import Page, ReadingScreen
from game.ui.skin import Skin
from game.ui.widgets.board_view import BoardView
from game.ui.widgets.picture import Picture

_WIDE_FROM = (110, 34)
_PANS = {"shift+left": (-3, 0), "shift+right": (3, 0), "shift+up": (0, -3), "shift+down": (0, 3)}


class BattleScreen(GameScreen):
    def __init__(self, match: Match[Any], skin: Skin, pace: float, over: Callable[[], object]) -> None:
        super().__init__()
        self.match, self._over = match, over
        self.table = table_for(match.setup.rulebook, skin)
        self.director = Director(match, self.table, skin, pace, self.redraw)
        self.view = self.director.view
        self.board = BoardView(skin, match.setup.board)
        self._banner = Picture(self._draw_banner, id="banner")
        self._hovered: Hex | None = None
        self._scrolled = 0
        self._finished = False

    def body(self) -> ComposeResult:
        with Horizontal():
            with Vertical():
                yield Picture(self._draw_strip, id="strip")
                with Container(id="field"):
                    yield self.board
                    yield self._banner
            yield Picture(self._draw_panel, id="panel")
        yield Picture(self._draw_log, id="log")

    def on_mount(self) -> None:
        self.run_worker(self._play())

    async def _play(self) -> None:
        await self.director.run()
        self._finished = True
        self._over()

    @property
    def busy(self) -> bool:
        """Whether the game is going on by itself, wanting nothing from a person."""
        return not (self._finished or self.director.decider)

    def on_screen_resume(self) -> None:
        self.director.watched.set()

    def on_screen_suspend(self) -> None:
        self.director.watched.clear()

    def on_resize(self) -> None:
        width, height = self.app.size
        self.set_class(width >= _WIDE_FROM[0] and height >= _WIDE_FROM[1], "wide")
        self.call_after_refresh(self.redraw)

    def redraw(self) -> None:
        self.director.after_input()
        self.view = self.director.view
        self.board.show(self.view.scene)
        self._banner.display = self.director.handover is not None
        if self._banner.display and self.view.scene.focus:
            # Keep clear of the mecha that is about to act.
            high = self.board.size.height
            self._banner.styles.offset = (
                0,
                high - 6 if self.board.cell_of(self.view.scene.focus[-1]).y <= high // 2 else 0,
            )
        super().redraw()

    # Drawing

    def _about(self) -> tuple[str, str] | None:
        at = self.view.pointer or self._hovered
        return self.table.inspect(self.match.state, at) if at else None

    def _draw_strip(self, canvas: Canvas) -> None:
        x = canvas.write(1, 0, self.skin.title, YELLOW, bold=True)
        x = canvas.write(x + 2, 0, f"Round {self.view.round}", bold=True)
        draw_phases(canvas, x + 2, 0, self.table.phases, self.view.phase, " › ")

    def _draw_panel(self, canvas: Canvas) -> None:
        looking_at, log = self.view.pointer or self._hovered, self.director.log
        panel = Panel(
            self.skin,
            self.view,
            self.table.phases,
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
        if about := self._about():
            whole = bool(self.view.pointer)
            canvas.paragraph(1, 0, canvas.width - 1, f"{about[0]}. {about[1]}", YELLOW, 1 + whole)
            draw_log(canvas, 1, 1, 1 - whole, self.director.log)
        else:
            draw_log(canvas, 1, 0, canvas.height, self.director.log)

    def _draw_banner(self, canvas: Canvas) -> None:
        side = self.director.handover or 1
        colour, x = self.skin.side(side).main, canvas.width // 2 - 20
        canvas.fill(0, 0, canvas.width, canvas.height, colour)
        canvas.fill(x, 0, 13, canvas.height, mix(NIGHT, colour, 0.12))
        canvas.paint(x + 2, 1, self.skin.figure(side, "large"))
        name = clip(self.skin.side_name(self.match.setup, side), 16)
        canvas.write(x + 16, 2, f" {name.upper()}'S TURN ", TEXT, NIGHT, True)
        canvas.write(x + 17, 3, "Swap over! Press any key.", NIGHT)
        canvas.button(0, 0, canvas.width, canvas.height, self._take_over)

    def prompt(self) -> tuple[str, Colour]:
        if self._finished:
            return "The game is over. Press Enter.", YELLOW
        text = self.view.prompt
        if side := self.director.handover:
            text = f"{self.skin.side_name(self.match.setup, side)}, it's your turn! Press any key."
        return text, self.skin.side(self.view.side).main if self.view.side else DIM

    # Keys and clicks

    def keys(self) -> list[Key]:
        if self._finished:
            now = [Key("enter", "results", self._over)]
        elif self.director.handover:
            now = [Key("enter", "ready", self._take_over)]
        else:
            now = [Key("space", "skip ahead", self.director.skip)] if self.busy else list(self.view.keys)
        always = [
            Key("plus", "zoom", partial(self.board.change_zoom, 1), spare=True),
            Key("minus", "zoom", partial(self.board.change_zoom, -1), spare=True),
            Key("c", "cards", self._show_cards, spare=True),
            Key("escape", "menu", self._show_menu),
            self.help_key(),
            Key("q", "", self._show_menu),
            Key("pagedown", "", partial(self.wheel, 3)),
            Key("pageup", "", partial(self.wheel, -3)),
            *(Key(name, "", partial(self.board.pan, *way)) for name, way in _PANS.items()),
        ]
        return now + [key for key in always if not key_named(now, key.name)]

    def pressed(self, name: str) -> Action | None:
        if name.startswith("ctrl+"):
            return None
        waiting = self._take_over if self.director.handover else self.director.skip if self.busy else None
        return super().pressed(name) or waiting

    def wheel(self, by: int) -> None:
        self._scrolled += by

    def _take_over(self) -> None:
        self.director.handover = None

    def on_board_view_clicked(self, message: BoardView.Clicked) -> None:
        decider = self.director.decider
        if self.director.handover:
            self.act(self._take_over)
        elif decider:
            decider.point_at(None)
            self.act(partial(decider.click, message.at))
        else:
            self.director.skip()

    def on_board_view_hovered(self, message: BoardView.Hovered) -> None:
        self._hovered = message.at
        self.redraw()

    def _show(self, at: Hex) -> None:
        self._hovered = at
        self.board.bring_into_view(at)

    def _show_cards(self) -> None:
        self.app.push_screen(CardsScreen(self.match.setup, first=(*self.view.featured, "A")[0]))

    def _show_log(self) -> None:
        self.app.push_screen(ReadingScreen([Page("Log", [("", line) for line in self.director.log])], True))

    def menu_items(self) -> list[Item]:
        return [
            Item("Back to the battle", self.redraw),
            Item("Zoom in", partial(self.board.change_zoom, 1), "Or press + in the battle."),
            Item("Zoom out", partial(self.board.change_zoom, -1), "Or press - in the battle."),
            Item("See the cards", self._show_cards, "What every mecha can do."),
            Item("Read the log", self._show_log, "Everything that has happened."),
            Item("Leave this battle", self.game.to_title, "Go to the title screen."),
            Item("Quit", self.app.exit, "Close the game."),
        ]

    def _show_menu(self) -> None:
        self.app.push_screen(AskMenu("Menu", self.menu_items()))
