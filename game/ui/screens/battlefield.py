"""The board or the stage, with its panel and log: what a battle and a replay have in common."""

from collections.abc import Awaitable, Callable, Sequence
from functools import partial

from attrs import evolve
from rich.cells import cell_len
from textual.app import ComposeResult
from textual.containers import Container, Horizontal, Vertical
from textual.content import Content
from textual.geometry import Size

from game.hexes.coords import Hex
from game.storage.settings import CHOICES
from game.ui.battle.aims import flagged
from game.ui.battle.event_player import EventPlayer
from game.ui.battle.headings import Headings, order_line
from game.ui.battle.log_lines import LogLines, hexes_in
from game.ui.battle.panel import CardList, share_rows, share_rows_for_touch
from game.ui.battle.tray import Tray, note_lines
from game.ui.battle.unit_cards import card_in_words
from game.ui.battle.view import Note, Talk, UnitCard
from game.ui.draw.canvas import Canvas, clip
from game.ui.draw.colours import CYAN, DIM, NIGHT, PANEL, YELLOW, mix
from game.ui.draw.faces import draw_speaker, rival_face
from game.ui.keymap import spell
from game.ui.keys import Key, key_named
from game.ui.menu import Item
from game.ui.page import Page
from game.ui.screens.base import Result
from game.ui.screens.cards import CardsScreen
from game.ui.screens.dialogs import ask_menu
from game.ui.screens.modes import ModeScreen
from game.ui.screens.reading import ReadingScreen
from game.ui.screens.record_sheet import RecordSheetScreen
from game.ui.screens.settings import setting_words
from game.ui.skin import Skin
from game.ui.widgets.board_view import BoardView
from game.ui.widgets.live import ClickableLines, FittedLines, styled
from game.ui.widgets.picture import Picture
from game.ui.widgets.touch import is_touched

_WIDE_FROM = (110, 34)
# Of the rows that battle.tcss gives the prompt and the keys, and the log under a small board.
_FOOT_HIGH = _LOG_HIGH = 2
# A tablet that is held upright has the panel under the board, where touch.tcss gives it so many rows.
_UPRIGHT_FROM, _UPRIGHT_PANEL_HIGH = 42, 11
# The hexes in so many of the log's latest entries show their names, while the log shows them.
_NAMED_ENTRIES = 2
_PANS = {"shift+left": (-3, 0), "shift+right": (3, 0), "shift+up": (0, -3), "shift+down": (0, 3)}


class Battlefield(ModeScreen[Result]):
    """Subclasses give `keys_now`, `menu_items` and `prompt`."""

    # Those that a subclass puts above the battle.
    extra_rows = 0

    def __init__(self, event_player: EventPlayer, skin: Skin) -> None:
        super().__init__()
        self.event_player, self.match, self.presenter = (
            event_player,
            event_player.match,
            event_player.presenter,
        )
        self.view, self.rulebook = event_player.view, self.match.setup.rulebook
        self.board = BoardView(
            skin.dressed(self.match.setup.sides).placed(self.match.setup), self.match.setup.board
        )
        self.staged = self.view.stage is not None
        self._hovered: Hex | None = None
        self._wide = self._was_covered = False
        self._cards = CardList(self._show)
        self._tray = Tray(lambda: self.view, self.staged, self._rival_picture)
        self._log = LogLines(self._entries, self._over_log, self._show_log, id="log")
        self._side_log = LogLines(self._entries, self._over_log, self._show_log, id="side-log")
        self._strip = FittedLines(lambda size: [self._strip_words(size)], id="strip")
        self._heading = FittedLines(lambda size: self._headings().over_panel(size), id="heading")
        self._working = ClickableLines(self._working_lines, self._show_working, id="working")
        self._close_up = Vertical(
            Picture(self._draw_close_up),
            LogLines(self._entries, tuple, self._show_log),
            id="close-up",
        )

    @property
    def skin(self) -> Skin:
        return super().skin.dressed(self.match.setup.sides).playing(self.match.setup.rulebook)

    @property
    def deciding(self) -> int | None:
        """The side that must decide now, where people share the keyboard."""
        return None

    @property
    def has_goal(self) -> bool:
        return False

    @property
    def covered(self) -> bool:
        """While the screen passes from one person to another."""
        return False

    @property
    def offers_ranges(self) -> bool:
        return False

    def show_ranges(self, letter: str) -> None:
        """Only with `offers_ranges`."""
        raise NotImplementedError

    def spare_tip(self) -> str:
        """For a row under the board that has nothing else to show."""
        return ""

    def goal_line(self, width: int) -> Content:
        """It takes the strip's place, with `has_goal`."""
        raise NotImplementedError

    def body(self) -> ComposeResult:
        self.event_player.close_ups = self.game.settings.close_ups == "on"
        self.board.start_at_zoom(self.game.settings.zoom)
        self._share_out()
        with Vertical(id="battle"):
            yield self._strip
            with Horizontal():
                with Container(id="field"):
                    yield from (Picture(self._draw_stage), self._tray) if self.staged else (self.board,)
                    yield from () if self.view.working is None else (self._working,)
                with Vertical(id="panel"):
                    yield self._heading
                    yield self._cards
                    yield from () if self.staged else (self._tray,)
                    yield self._side_log
            yield self._log
            yield self._close_up

    def project(self, work: Callable[[], Awaitable[None]], group: str = "default") -> None:
        """Stops the rest of its group. Work that is stopped before it begins is never called."""
        self.run_worker(work, group=group, exclusive=True)

    def on_screen_resume(self) -> None:
        self.event_player.watched.set()

    def on_screen_suspend(self) -> None:
        self.event_player.watched.clear()

    def redraw(self) -> None:
        view = self.event_player.view
        # An aim ends a match as the next round is about to begin.
        round = min(view.round, self.match.round) if self.match.setup.aim else view.round
        # Its advice decides how much of the log is in view.
        self.view = view
        scene = evolve(
            flagged(view.scene, self.match.setup), craters=self.event_player.craters, named=self._named()
        )
        self.view = evolve(view, round=round, scene=scene)
        if side := self.deciding:
            self.view = evolve(self.view, prompt=self._addressed_to(side, view.prompt))
        if not self.staged:
            self.board.show(self.view.scene)
        if self._was_covered and not self.covered:
            # Where the last person was looking would give them away.
            self._hovered = None
            self.board.frame_afresh()
        self._was_covered = self.covered
        self._share_out()
        super().redraw()

    def _addressed_to(self, side: int, prompt: str) -> str:
        """With the player's name first, if there is room."""
        name = self.skin.side_name(self.match.setup, side)
        named = prompt if prompt.startswith(name) else f"{name}: {prompt}"
        return named if cell_len(spell(named)) < self.app.size.width else prompt

    def _share_out(self) -> None:
        """Gives each part its rows and its colour. Textual lays them out again only if one has changed."""
        view, (width, height), side = self.view, self.app.size, self.deciding
        touched = is_touched(self)
        # A cell is twice as high as it is wide.
        upright = touched and not self.staged and height >= _UPRIGHT_FROM and 2 * height > width
        self._wide = wide = width >= _WIDE_FROM[0] and height >= _WIDE_FROM[1] and not upright
        self.set_class(upright, "upright")
        self.set_class(wide, "wide")
        self._close_up.display = bool(view.close_up and not view.pointer)
        self._strip.display = strip = not wide or self.has_goal or len(self.match.setup.humans) > 1
        self._heading.styles.height = heading = 2 if wide else self._small_heading_high
        height -= _FOOT_HIGH + self.extra_rows + strip + (0 if wide else _LOG_HIGH)
        if upright:
            rows = share_rows_for_touch(view, _UPRIGHT_PANEL_HIGH - heading, wide, tray_apart=True)
            rows = rows._replace(tray=_UPRIGHT_PANEL_HIGH)
        elif touched:
            # The page has the keys, so their row is free.
            rows = share_rows_for_touch(view, height + 1 - heading, wide, tray_apart=self.staged)
        else:
            rows = share_rows(view, height - heading, wide)
        tint = mix(NIGHT, self.skin.side(side).main, 0.24) if side else PANEL
        self._cards.show(self.skin, view, rows, wide and not self.staged, tint)
        self._tray.fit(height // (2 if touched else 3) if self.staged else rows.tray, tint)

    @property
    def _small_heading_high(self) -> int:
        """It has what a goal leaves the strip no room for."""
        return self.has_goal * (1 + (self.view.order is not None and len(self.match.setup.humans) > 1))

    def _working_lines(self, size: Size) -> list[Content]:
        notes = self.view.working.lines if self.view.working else ()
        if len(notes) < size.height:
            return [*note_lines(notes, *size), styled(spell(self.spare_tip()), DIM)]
        return [styled(clip(note.text, size.width), note.ink) for note in notes]

    def _show_working(self) -> None:
        if self.view.working and self.view.working.page:
            self.app.push_screen(ReadingScreen([self.view.working.page]))

    def _entries(self) -> Sequence[str]:
        return () if self.covered else self.event_player.log

    def _named(self) -> tuple[Hex, ...]:
        pointed = self._log.pointed or self._side_log.pointed
        log = self._side_log if self._wide else self._log
        entries = [pointed] if pointed else log.in_view(_NAMED_ENTRIES)
        return tuple(at for entry in entries for at in hexes_in(entry) if at in self.match.setup.board)

    def on_log_lines_pointed(self) -> None:
        if not self.staged and (self._log.pointed or self._side_log.pointed):
            hidden = [at for at in self._named() if not self.board.size.contains(*self.board.cell_of(at))]
            self.board.bring_into_view(*hidden)
        self.redraw()

    def _about(self) -> str:
        """The hex that the mouse or the pointer is on."""
        at = self.view.pointer or self._hovered
        if not at:
            return ""
        title, text = self.presenter.inspect(self.match.state, at)
        return f"{title}. {self.skin.say('A flag is here. ') * (at in self.view.scene.flags)}{text}"

    def _over_log(self) -> list[Note]:
        advice, about = Note(self.view.advice, CYAN), Note(self._about(), YELLOW)
        if self.view.pointer:
            return [about]
        if self._wide:
            return [advice, about]
        talk = self.event_player.talk
        # The next round's first line would push it out of so short a log.
        shown = (self.view.prompt, *self.event_player.log[-1:])
        if talk and talk.quoted not in shown and not (advice.text or about.text):
            return [Note(talk.quoted, self.skin.side(talk.side).main)]
        return [advice if advice.text else about._replace(text=clip(about.text, self.app.size.width - 1))]

    def _rival_picture(self) -> Callable[[Canvas], None] | None:
        """Of the one who has just spoken, or else of the one who is moving."""
        talk, side, skin = self.event_player.talk, self.view.side, self.skin
        if not talk and side and (word := self.event_player.talker.rivals.get(side)):
            talk = Talk(word, side, skin.side_name(self.match.setup, side))
        if not talk:
            return None
        face, ink = rival_face(skin, talk.rival), skin.side(talk.side).main
        return partial(draw_speaker, face=face, name=talk.name, ink=ink, words=talk.words)

    def _headings(self) -> Headings:
        setup, side, say = self.match.setup, self.deciding, self.skin.say
        player = (self.skin.side_name(setup, side), self.skin.side(side)) if side else None
        phases = tuple(map(say, self.presenter.phases))
        order = None if self.view.order is None else partial(order_line, self.skin, self.view.order)
        return Headings(self.skin.title, self.view.round, phases, say(self.view.phase), player, order)

    def _strip_words(self, size: Size) -> Content:
        # On a small screen, advice has the place where a hovered hex is usually described.
        if not self._wide and self.view.advice and not self.view.pointer and (about := self._about()):
            return styled(clip(f" {about}", size.width), YELLOW)
        if self.has_goal:
            return self.goal_line(size.width)
        return self._headings().strip(size.width, with_round=not self._wide)

    def _draw_stage(self, canvas: Canvas) -> None:
        if self.view.stage:
            self.view.stage.draw(canvas, canvas.height)

    def _draw_close_up(self, canvas: Canvas) -> None:
        if self.view.close_up:
            self.view.close_up.draw(canvas, canvas.height)

    def keys_now(self) -> list[Key]:
        raise NotImplementedError

    def keys(self) -> list[Key]:
        now = self.keys_now()
        on_the_map = [
            Key("plus", "zoom", partial(self.board.change_zoom, 1), spare=True),
            Key("minus", "zoom", partial(self.board.change_zoom, -1), spare=True),
            *(Key(name, "", partial(self.board.pan, *way)) for name, way in _PANS.items()),
        ]
        working = self.view.working
        cards = Key("c", "sheet" if self.presenter.has_sheets else "cards", self._show_cards, spare=True)
        always = [
            *[Key("o", "odds", self._show_working, spare=True)] * bool(working and working.page),
            *[cards] * self.presenter.has_sheets,
            *([] if self.staged else on_the_map),
            *[cards] * (not self.presenter.has_sheets),
            Key("escape", "menu", self._show_menu),
            self.help_key(),
            Key("q", "", self._show_menu),
            Key("pagedown", "", self._cards.scroll_page_down),
            Key("pageup", "", self._cards.scroll_page_up),
        ]
        return now + [key for key in always if not key_named(now, key.name)]

    def on_board_view_hovered(self, message: BoardView.Hovered) -> None:
        self._hovered = message.at
        self.redraw()

    def _show(self, card: UnitCard) -> None:
        if not (self.staged or card.unseen):
            self._hovered = card.at
            self.board.bring_into_view(card.at)
        if self.staged or self.presenter.has_sheets:
            self._show_cards(card.letter)

    def first_card(self) -> str:
        """The unit whose cards open, unless one was clicked."""
        return (*self.view.featured, "A")[0]

    def _show_cards(self, first: str = "") -> None:
        first = first or self.first_card()
        if sheets := self.presenter.record_sheets(self.event_player.shown):
            self.game.ask(RecordSheetScreen(self.skin, sheets, first, self.offers_ranges), self.show_ranges)
        elif self.match.rulebook.decks:
            self.app.push_screen(CardsScreen(self.match.setup, first=first, now=self.view.cards))
        else:
            cards = sorted(self.view.cards, key=lambda card: card.letter != first)
            lines = [
                (f"{card.letter} {clip(card.name, 16)}", ", ".join(card_in_words(card))) for card in cards
            ]
            self.app.push_screen(ReadingScreen([Page("Cards", lines)]))

    def _show_log(self) -> None:
        lines = [("", line) for line in self._entries()]
        self.app.push_screen(ReadingScreen([Page("Log", lines)], from_the_end=True))

    def menu_items(self) -> tuple[list[Item], list[Item]]:
        """Those to go before the ones about the view, and those to go after."""
        raise NotImplementedError

    def _ask_speed(self) -> None:
        def choose(speed: str) -> None:
            self.game.change_settings(evolve(self.game.settings, speed=speed))
            self.event_player.pace = self.game.settings.pace

        speeds = [Item(setting_words("speed", speed), partial(choose, speed)) for speed in CHOICES["speed"]]
        ask_menu(self.game, "Speed", speeds, first=CHOICES["speed"].index(self.game.settings.speed))

    def _show_menu(self) -> None:
        first, last = self.menu_items()
        zoom = [
            Item("Zoom in", partial(self.board.change_zoom, 1), "Or press + on the map."),
            Item("Zoom out", partial(self.board.change_zoom, -1), "Or press - on the map."),
        ]
        view = [
            *([] if self.staged else zoom),
            Item(
                f"See the {'record sheets' if self.presenter.has_sheets else 'cards'}",
                self._show_cards,
                self.skin.say("What every mecha can do."),
            ),
            Item("Speed", self._ask_speed, "How fast moves and dice are shown."),
            Item("Read the log", self._show_log, "Everything that has happened."),
        ]
        ask_menu(self.game, "Menu", [*first, *view, *last])
