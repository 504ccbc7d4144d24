"""The list of saved games."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from datetime import datetime
from pathlib import Path
from typing import ClassVar

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content

from game.bad_input import BadInput, safe_line
from game.engine.match import Match
from game.engine.rulebook import Over
from game.engine.setup import HUMAN, LONGEST_NAME
from game.engine.teams import camps
from game.storage.saves import manage
from game.storage.saves.listing import SaveList
from game.storage.saves.reading import open_save, read_stored
from game.storage.saves.schema import Stored
from game.ui.battle_flow import replay, resume
from game.ui.bindings import Bindings, bind
from game.ui.draw.canvas import Canvas, clip
from game.ui.draw.colours import YELLOW, Colour
from game.ui.draw.minimap import draw_minimap
from game.ui.menu import Item
from game.ui.registry import UIS, presenter_for
from game.ui.screens.base import GameScreen
from game.ui.screens.dialogs import ask_menu, ask_text
from game.ui.screens.more_games import OTHER_GAMES
from game.ui.screens.scenario_builder import draw_sides
from game.ui.widgets.lists import RowList, item_words
from game.ui.widgets.live import Heading, Words, styled
from game.ui.widgets.picture import Picture


def when(stored: Stored) -> str:
    with suppress(ValueError, OverflowError, OSError):
        saved = datetime.fromisoformat(stored.saved).astimezone()
        days = (datetime.now().date() - saved.date()).days
        day = {0: "Today", 1: "Yesterday"}.get(days, f"{saved.day} {saved:%b %Y}")
        return f"{day} {saved:%H:%M}"
    return "Some time ago"


class SaveRows(RowList[int]):
    """A row is a place in `paths`. Only the saves that come into view are read."""

    def __init__(self, item_of: Callable[[Path], Item]) -> None:
        super().__init__(lambda: self._places, look_first=True)
        self._item_of = item_of
        self.list_again()

    def list_again(self) -> None:
        self.paths = SaveList()
        self._places = range(len(self.paths))
        if self.is_mounted:
            self.redraw()

    @property
    def path(self) -> Path:
        return self.paths[self.row or 0]

    def lines_in(self, row: int) -> int:
        return 2

    def words(self, row: int, lit: bool, width: int) -> Content:
        return item_words(self._item_of(self.paths[row]), lit, width)

    def choose(self, row: int) -> None:
        if action := self._item_of(self.paths[row]).action:
            action()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return bool(self.paths)


class SavedGamesScreen(GameScreen):
    BINDINGS: ClassVar[Bindings] = [
        bind("w", "watch", "watch"),
        bind("r", "rename", "rename"),
        bind("d", "delete", "delete"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._stored, self._opened = manage.SaveCache(read_stored), manage.SaveCache(open_save)
        self.saves = SaveRows(self._item)
        self._open_lit_save()

    def body(self) -> ComposeResult:
        with Horizontal():
            with Vertical(classes="left"):
                yield Heading("Saved games")
                yield Words("There are none yet. Every game that you play is saved here.", "none", "dim")
                yield self.saves
            with Vertical(classes="beside"):
                yield Words(lambda: self._problem, id="problem")
                yield Picture(self._draw_preview)
                yield Words(self._players, id="players")

    def on_screen_resume(self) -> None:
        if self.saves.paths.out_of_date:
            self.saves.list_again()

    def _open_lit_save(self) -> None:
        opened = self._opened.get(self.saves.path) if self.saves.paths else None
        self._match: Match | None = None if opened is None or isinstance(opened, BadInput) else opened.match
        self._problem = str(opened) if isinstance(opened, BadInput) else ""
        self.set_class(opened is None, "empty").set_class(bool(self._problem), "broken")

    def redraw(self) -> None:
        self._open_lit_save()
        super().redraw()

    def _item(self, path: Path) -> Item:
        if isinstance(stored := self._stored.get(path), BadInput):
            return Item(safe_line(path.name), self._go_on, "This save can't be opened.", "Can't be opened")
        sides = zip(stored.setup.sides, self.skin.dressed(stored.setup.sides).sides, strict=False)
        names = [
            side.name or (look.name if side.player == HUMAN else f"{side.player} computer")
            for side, look in sides
        ]
        teams = camps(stored.setup.sides[: len(names)])
        who = " v ".join(" & ".join(names[side - 1] for side in team) for team in teams)
        stage = "finished" if stored.finished else f"round {stored.round}"
        about = (
            "Press Enter to see how it ended." if stored.finished else "Press Enter to go on with this game."
        )
        if stored.setup.rulebook in OTHER_GAMES:
            about = f"{self.skin.say(UIS[stored.setup.rulebook].name)}. {about}"
        return Item(stored.title or who, self._go_on, about, f"{when(stored)}, {stage}")

    def _draw_preview(self, canvas: Canvas) -> None:
        if (match := self._match) is None:
            return
        setup, box = match.setup, (0, 0, canvas.width, canvas.height)
        skin = self.skin.dressed(setup.sides)
        view = presenter_for(setup.rulebook, skin).view(match.state)
        if match.rulebook.needs_map:
            spots = [(piece.at, piece.token.side) for piece in view.scene.pieces]
            draw_minimap(canvas, box, skin, setup.board, spots)
        else:
            sides = range(1, len(setup.sides) + 1)
            fielded = [[card.name for card in view.cards if card.side == side] for side in sides]
            draw_sides(canvas, box, skin, fielded)

    def _players(self) -> Content:
        """Under the map's name, if there is a map."""
        if (match := self._match) is None:
            return Content()
        setup = match.setup
        lines = [styled(setup.board.name, bold=True)] if match.rulebook.needs_map else []
        for number, side in enumerate(setup.sides, 1):
            player = "a person" if side.player == HUMAN else f"{side.player} computer"
            won = ", won" if isinstance(match.ask, Over) and number in match.ask.winners else ""
            team = f", team {side.team}" if setup.allies(number) else ""
            text = f"{clip(self.skin.side_name(setup, number), 14 - len(team))}: {player}{team}{won}"
            lines.append(styled(text, self.skin.dressed(setup.sides).side(number).main))
        return Content("\n").join(lines)

    def prompt(self) -> tuple[str, Colour]:
        return self._item(self.saves.path).about if self.saves.paths else "Press Esc to go back.", YELLOW

    def key_words(self) -> Mapping[str, str]:
        return {"enter": "play"}

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return bool(self.saves.paths) or action in ("close", "help")

    @contextmanager
    def _telling_faults(self) -> Iterator[None]:
        try:
            yield
        except BadInput as fault:
            self.game.tell("That didn't work", [str(fault)])

    def _go_on(self) -> None:
        with self._telling_faults():
            resume(self.game, open_save(self.saves.path))

    def action_watch(self) -> None:
        with self._telling_faults():
            opened = open_save(self.saves.path)
            replay(self.game, opened.match, opened.news)

    def action_rename(self) -> None:
        path = self.saves.path

        def rename(title: str) -> None:
            with self._telling_faults():
                manage.rename(path, title)
            self.saves.list_again()

        with self._telling_faults():
            ask_text(
                self.game, "What shall this game be called?", read_stored(path).title, LONGEST_NAME, rename
            )

    def action_delete(self) -> None:
        path = self.saves.path

        def delete() -> None:
            with self._telling_faults():
                manage.delete(path)
            self.saves.list_again()

        items = [
            Item("No, keep it", self.redraw),
            Item("Yes, delete it", delete, "It can't be brought back."),
        ]
        shown = self._item(path)
        ask_menu(self.game, "Delete this game?", items, f"{shown.label}. {shown.detail}.")
