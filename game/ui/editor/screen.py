"""The editor's screen: the map, the brushes and buttons beside it, and what the keys and the mouse do."""

import asyncio
from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from typing import ClassVar

from attrs import evolve
from textual import events
from textual.app import ComposeResult
from textual.containers import Container, Grid, Vertical
from textual.content import Content
from textual.geometry import clamp

from game.hexes.coords import Hex
from game.hexes.terrain import Terrain
from game.storage.levels import Level
from game.ui.bindings import Bindings, bind
from game.ui.draw.colours import CYAN, DIM, GOOD, YELLOW, Colour
from game.ui.draw.scene import Brackets, Scene
from game.ui.editor.checks import warnings
from game.ui.editor.document import Document
from game.ui.editor.level_forms import AimForm, CritterList, UnitForm
from game.ui.editor.level_scene import scene_of
from game.ui.editor.painting_view import PaintingView
from game.ui.editor.palette import BRUSHES, DIGITS, PAGES, PageTabs, Palette, page_of
from game.ui.editor.placing import turned
from game.ui.editor.questions import SAVED, Questions
from game.ui.editor.size_form import SizeForm
from game.ui.editor.state import Brush, Tool, UnitTool
from game.ui.editor.trial import play_level, try_level
from game.ui.editor.words import brush_words, help_pages, hex_words, map_size, ready_words, what_to_do
from game.ui.keymap import spell
from game.ui.screens.base import GameScreen
from game.ui.screens.reading import ReadingScreen
from game.ui.skin import Skin
from game.ui.widgets.fields import next_of
from game.ui.widgets.key_button import KeyButton
from game.ui.widgets.live import Words, styled
from game.ui.widgets.scrolling import Scroller

_ARROWS = {"left": (-1, 0), "up": (0, -1), "down": (0, 1), "right": (1, 0)}
_BUTTONS = [
    bind("b", "brush_size", "brush"),
    bind("f", "fill", "fill"),
    bind("m", "mirror", "mirror"),
    bind("a", "aim", "aim"),
    bind("u", "undo", "undo"),
    bind("y", "redo", "redo"),
    bind("plus", "zoom(1)", "closer"),
    bind("minus", "zoom(-1)", "further"),
    bind("z", "resize", "size"),
    bind("n", "rename", "name"),
    bind("t", "try", "try it"),
    bind("s", "save", "save"),
]


class EditorScreen(GameScreen):
    BINDINGS: ClassVar[Bindings] = [
        *(bind(name, f"move{way}", "move") for name, way in _ARROWS.items()),
        *(bind(f"shift+{name}", f"pan{way}") for name, way in _ARROWS.items()),
        bind("space", "paint", "paint"),
        bind("enter", "paint"),
        bind("d", "pen", "pen down"),
        bind("tab", "next_brush(1)", "next tool"),
        bind("shift+tab", "next_brush(-1)"),
        *(bind(digit, f"pick({digit!r})") for digit in sorted(set(DIGITS.values()))),
        bind("p", "next_page"),
        bind("r", "turn", "turn"),
        bind("c", "change", "change"),
        bind("x", "rub_out", "rub out"),
        bind("delete", "rub_out"),
        bind("backspace", "rub_out"),
        *_BUTTONS,
        bind("escape", "menu", "menu"),
        bind("q", "menu"),
    ]
    AUTO_FOCUS = ""

    def __init__(self, document: Document, skin: Skin) -> None:
        super().__init__()
        self.document, self.editor = document, document.editor
        self.board = PaintingView(skin, self.editor.board)
        # The middle of a new map, and in sight on a huge one.
        self.cursor = Hex(min(6, self.editor.board.columns), min(5, self.editor.board.rows))
        self._pen_down = False
        self._changed = asyncio.Event()
        self._shown: tuple[Level | None, Scene] = None, Scene()
        # The level that the warnings are about.
        self.checked: Level | None = None
        self._warnings: list[str] = []

    def body(self) -> ComposeResult:
        editor = self.editor
        with Grid():
            yield self.board
            with Container(id="status"):
                yield Words(lambda: editor.board.name, id="name")
                yield Words(partial(map_size, self.document), id="size")
                yield Words(lambda: hex_words(self.skin, editor.level, self.cursor), id="here")
            with Vertical(id="tools"):
                yield PageTabs(editor, self._show_page)
                with Vertical(id="brushes"):
                    yield Palette(list(Terrain), self.skin, editor, self._choose).add_class("grounds")
                    for brushes in (list(Tool), PAGES["Things"], PAGES["Units"]):
                        yield Palette(brushes, self.skin, editor, self._choose)
                    yield Words(lambda: styled(brush_words(self.skin, editor), DIM), id="about")
                with Grid(id="buttons"):
                    for binding in _BUTTONS:
                        yield KeyButton(binding, partial(self._button_look, binding.action))
            yield Scroller(Words(self._verdict), can_focus=False)

    def on_resize(self) -> None:
        """A big window gives the map its whole height."""
        width, height = self.app.size
        self.set_class(width >= 110 and height >= 36, "wide")

    def on_mount(self) -> None:
        self.run_worker(self._look_after())

    def on_unmount(self) -> None:
        self.document.keep()

    async def _look_after(self) -> None:
        """The draft and the warnings follow in the background, so that a huge map doesn't stall the brush."""
        found: list[str] = []
        while True:
            self._changed.clear()
            level = self.editor.level
            trouble = await asyncio.to_thread(self.document.keep)
            if level is not self.checked:
                found = list(map(self.skin.say, await asyncio.to_thread(warnings, level)))
            self.checked, self._warnings = level, [trouble, *found] if trouble else found
            self.redraw()
            with suppress(TimeoutError):
                await asyncio.wait_for(self._changed.wait(), 2)

    def redraw(self) -> None:
        level, board = self.editor.level, self.editor.board
        self.cursor = Hex(clamp(self.cursor.column, 1, board.columns), clamp(self.cursor.row, 1, board.rows))
        if board is not self.board.board:
            self.board.set_board(board)
        if level is not self._shown[0]:
            self._shown = level, scene_of(self.skin, level)
            self._changed.set()
        self.board.paints = self.editor.brush is not Tool.SCROLL
        brushed = self.editor.under_brush(self.cursor)
        cursor = Brackets(self.cursor, CYAN if self._pen_down else YELLOW)
        outline = frozenset(brushed if len(brushed) > 1 else ())
        self.board.show(evolve(self._shown[1], brackets=(cursor,), in_range=outline))
        super().redraw()

    def _button_look(self, action: str) -> str:
        editor = self.editor
        if {"fill": editor.filling, "mirror": editor.mirroring, "brush_size": editor.reach}.get(action):
            return "on"
        return "" if {"undo": editor.done, "redo": editor.undone}.get(action, True) else "idle"

    def _verdict(self) -> Content:
        if self._warnings:
            return styled(" ".join(self._warnings), YELLOW)
        return styled(spell(ready_words(self.skin, self.checked)) if self.checked else "", GOOD)

    def _show_warnings(self) -> None:
        self.game.tell("About this map", self._warnings)

    def on_click(self, event: events.Click) -> None:
        if self.query_one(Scroller).region.contains_point(event.screen_offset):
            self.act(self._show_warnings)

    def on_painting_view_stroked(self, message: PaintingView.Stroked) -> None:
        if self.is_active:
            if message.first:
                self._pen_down = False
                self.editor.lift()
            hexes = [at for at in message.hexes if at in self.editor.board]
            self.cursor = hexes[-1] if hexes else self.cursor
            self.editor.touch(hexes)
            if hexes and message.first and self.editor.brush is UnitTool.CHANGE:
                self.act(self.action_change)
            self.redraw()

    def prompt(self) -> tuple[str, Colour]:
        hint, saved = self.editor.hint, self.editor.hint.startswith(SAVED)
        # A file's name is not put into the skin's words.
        hint = hint if saved else self.skin.say(hint)
        return (hint, CYAN) if hint else (what_to_do(self.skin, self.editor, self._pen_down), YELLOW)

    def key_words(self) -> Mapping[str, str]:
        """The buttons show their own keys."""
        words = {binding.key: "" for binding in _BUTTONS} | ({"d": "pen up"} if self._pen_down else {})
        return words | ({"space": "use"} if isinstance(self.editor.brush, UnitTool) else {})

    def _pick(self, brush: Brush, side: int = 0) -> None:
        self._pen_down = False
        self.editor.pick(brush, side)

    def action_pick(self, digit: str) -> None:
        for brush in PAGES[page_of(self.editor.brush)]:
            if DIGITS.get(brush) == digit:
                self._choose(brush)

    def _choose(self, brush: Brush, side: int = 0) -> None:
        self._pick(brush, side)
        if brush is UnitTool.CRITTER:
            self.game.ask(CritterList(self.editor.critter), partial(setattr, self.editor, "critter"))

    def _show_page(self, page: str) -> None:
        if page != page_of(self.editor.brush):
            self._pick(PAGES[page][0])

    def action_next_page(self) -> None:
        self._show_page(next_of(list(PAGES), page_of(self.editor.brush), 1))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        level, at = self.editor.level, self.cursor
        if action == "rub_out":
            return at in level.spots or bool(level.board.feature_at(at))
        if action == "pen":
            return self.editor.paints
        return action not in ("turn", "change") or level.unit_at(at) is not None

    def action_turn(self) -> None:
        if unit := self.editor.level.unit_at(self.cursor):
            self.editor.change_unit(turned(unit))

    def action_change(self) -> None:
        if unit := self.editor.level.unit_at(self.cursor):
            self.game.ask(UnitForm(unit), self.editor.change_unit)

    def action_rub_out(self) -> None:
        self.editor.rub_out(self.cursor)

    def action_aim(self) -> None:
        self.game.ask(AimForm(self.editor.level), self.editor.change_level)

    def action_brush_size(self) -> None:
        self.editor.next_size()

    def action_next_brush(self, by: int) -> None:
        self._pick(next_of(BRUSHES, self.editor.brush, by))

    def action_paint(self) -> None:
        if not self._pen_down:
            self.editor.lift()
        self.editor.touch([self.cursor])
        self.board.bring_into_view(self.cursor)
        if self.editor.brush is UnitTool.CHANGE:
            self.action_change()

    def action_move(self, across: int, down: int) -> None:
        self.editor.hint = ""
        if (at := Hex(self.cursor.column + across, self.cursor.row + down)) in self.editor.board:
            self.cursor = at
        self.board.bring_into_view(self.cursor)
        if self._pen_down:
            self.action_paint()

    def action_pan(self, across: int, down: int) -> None:
        self.board.pan(3 * across, 3 * down)

    def action_zoom(self, by: int) -> None:
        self.board.change_zoom(by)

    def action_pen(self) -> None:
        if self._pen_down:
            self._pen_down, self.editor.hint = False, ""
        else:
            self.action_paint()
            self._pen_down = not self.editor.filling

    def action_fill(self) -> None:
        self.editor.filling, self.editor.hint, self._pen_down = not self.editor.filling, "", False

    def action_undo(self) -> None:
        self.editor.undo()

    def action_redo(self) -> None:
        self.editor.redo()

    def action_resize(self) -> None:
        self.game.ask(SizeForm(self.editor.level), self.editor.change)

    def action_try(self) -> None:
        try_level(self.game, self.editor.level)

    def action_help(self) -> None:
        self.app.push_screen(ReadingScreen(help_pages(self.skin)))

    @property
    def _questions(self) -> Questions:
        return Questions(self.game, self.document)

    def action_mirror(self) -> None:
        self._questions.mirror()

    def action_rename(self) -> None:
        self._questions.name()

    def action_save(self) -> None:
        self._questions.save()

    def action_menu(self) -> None:
        show_warnings = self._show_warnings if self._warnings else None
        self._questions.menu(show_warnings, lambda: play_level(self.game, self.editor.level), self.close)
