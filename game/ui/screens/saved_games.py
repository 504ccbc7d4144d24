"""The list of saved games."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import ClassVar

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content

from game.bad_input import BadInput, safe_line
from game.engine.match import Match
from game.engine.rulebook import Over
from game.engine.setup import LONGEST_NAME
from game.storage.saves import manage
from game.storage.saves.listing import SaveList
from game.storage.saves.reading import open_save, read_stored
from game.ui.battle.audience import unseen
from game.ui.battle.view import UnitCard
from game.ui.battle_flow import offer_to_resume, replay
from game.ui.bindings import Bindings, bind
from game.ui.draw.canvas import Action, Canvas, clip
from game.ui.draw.colours import DIM, YELLOW, Colour
from game.ui.draw.minimap import draw_minimap
from game.ui.menu import Item
from game.ui.registry import presenter_for
from game.ui.save_words import describe_save, player_words
from game.ui.screens.base import GameScreen
from game.ui.screens.dialogs import ask_menu, ask_text
from game.ui.screens.scenario_builder import draw_sides
from game.ui.widgets.lists import RowList, item_words
from game.ui.widgets.live import Heading, Words, spread, styled
from game.ui.widgets.picture import Picture

_STAGE_WIDE = 18
# With more sides than this, each has one line under the picture.
_ROOMY_SIDES = 3


def _units_left(cards: Sequence[UnitCard]) -> str:
    standing = [card.health for card in cards if not card.out]
    if not standing:
        return "none left"
    return f"{len(standing)} left, ♥{sum(health.left for health in standing)}"


class SaveRows(RowList[int]):
    """A row is a place in `paths`. Only the saves that come into view are read."""

    def __init__(self, words_of: Callable[[Path, bool, int], Content], go_on: Action) -> None:
        super().__init__(lambda: self._places, look_first=True)
        self._words_of, self._go_on = words_of, go_on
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
        return self._words_of(self.paths[row], lit, width)

    def choose(self, row: int) -> None:
        self._go_on()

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
        self._described = manage.SaveCache(lambda path: describe_save(path, self.skin))
        self._opened = manage.SaveCache(open_save)
        self.saves = SaveRows(self._row_words, self._go_on)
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

    def _row_words(self, path: Path, lit: bool, width: int) -> Content:
        if isinstance(save := self._described.get(path), BadInput):
            return item_words(Item(safe_line(path.name), detail="Can't be opened"), lit, width)
        stage, dim = clip(save.stage, _STAGE_WIDE), "" if lit else DIM
        # A long title must not push the rulebook out.
        title = clip(save.title, width - len(f"  , {save.rulebook} {save.when}"))
        what = styled(f"  {save._replace(title=title).what}", dim)
        return Content("\n").join(
            (
                spread(Content(("► " if lit else "  ") + save.who), Content(stage), width),
                spread(what, styled(save.when, dim), width).stylize("not bold"),
            )
        )

    def _draw_preview(self, canvas: Canvas) -> None:
        if (match := self._match) is None:
            return
        setup, box = match.setup, (0, 0, canvas.width, canvas.height)
        skin = self.skin.dressed(setup.sides)
        view = presenter_for(setup.rulebook, skin).view(match.state)
        if match.rulebook.needs_map:
            hidden = unseen(match, setup.humans)
            spots = [(at, token.side) for token, at, *_ in view.scene.pieces if token.letter not in hidden]
            draw_minimap(canvas, box, skin, setup.board, spots)
        else:
            sides = range(1, len(setup.sides) + 1)
            fielded = [[card.name for card in view.cards if card.side == side] for side in sides]
            draw_sides(canvas, box, skin, fielded)

    def _players(self) -> Content:
        """How each side stands, under the map's name if there is a map."""
        if (match := self._match) is None:
            return Content()
        setup, skin = match.setup, self.skin.dressed(match.setup.sides)
        cards = presenter_for(setup.rulebook, skin).view(match.state).cards
        lines = [styled(setup.board.name, bold=True)] if match.rulebook.needs_map else []
        for number, side in enumerate(setup.sides, 1):
            won = ", won" if isinstance(match.ask, Over) and number in match.ask.winners else ""
            team = f", team {side.team}" if setup.allies(number) else ""
            name = clip(skin.side_name(setup, number), 12)
            lines.append(styled(f"{name}{team}{won}", skin.side(number).main, bold=True))
            left = _units_left([card for card in cards if card.side == number])
            if len(setup.sides) > _ROOMY_SIDES:
                lines[-1] += f": {left}"
            else:
                lines += [styled(f" {player_words(side)}", DIM), Content(f" {left}")]
        return Content("\n").join(lines)

    def prompt(self) -> tuple[str, Colour]:
        if not self.saves.paths:
            return "Press Esc to go back.", YELLOW
        if isinstance(save := self._described.get(self.saves.path), BadInput):
            return "This save can't be opened.", YELLOW
        return f"Press Enter to {'see how it ended' if save.finished else 'go on with this game'}.", YELLOW

    def key_words(self) -> Mapping[str, str]:
        return {"enter": "play"}

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return bool(self.saves.paths) or action in ("close", "help")

    def _go_on(self) -> None:
        with self.game.refusals_told():
            offer_to_resume(self.game, open_save(self.saves.path))

    def action_watch(self) -> None:
        with self.game.refusals_told():
            opened = open_save(self.saves.path)
            replay(self.game, opened.match, opened.news)

    def action_rename(self) -> None:
        path = self.saves.path

        def rename(title: str) -> None:
            with self.game.refusals_told():
                manage.rename(path, title)
            self.saves.list_again()

        with self.game.refusals_told():
            ask_text(
                self.game, "What shall this game be called?", read_stored(path).title, LONGEST_NAME, rename
            )

    def action_delete(self) -> None:
        path = self.saves.path

        def delete() -> None:
            with self.game.refusals_told():
                manage.delete(path)
            self.saves.list_again()

        items = [
            Item("No, keep it", self.redraw),
            Item("Yes, delete it", delete, "It can't be brought back."),
        ]
        save = self._described.get(path)
        shown = safe_line(path.name) if isinstance(save, BadInput) else save.sentence
        ask_menu(self.game, "Delete this game?", items, f"{shown}.")
