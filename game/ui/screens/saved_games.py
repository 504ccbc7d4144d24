"""The list of saved games."""

from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from functools import partial
from pathlib import Path

from game.bad_input import BadInput, safe_line
from game.engine.rulebook import Over
from game.engine.setup import HUMAN, LONGEST_NAME
from game.engine.teams import camps
from game.hexes.coords import Hex
from game.storage.saves import shelf
from game.storage.saves.layout import Stored
from game.storage.saves.listing import SaveList
from game.storage.saves.reading import open_save, read_stored
from game.ui.battle_flow import replay, resume
from game.ui.draw.canvas import Canvas, clip
from game.ui.draw.colours import BAD, DIM, YELLOW, Colour
from game.ui.draw.minimap import draw_minimap
from game.ui.keys import Key
from game.ui.menu import Item, Menu
from game.ui.registry import UIS, presenter_for
from game.ui.screens.battle_plan import draw_sides
from game.ui.screens.canvas_screen import CanvasScreen, heading
from game.ui.screens.dialogs import ask_menu, ask_text
from game.ui.screens.more_games import OTHER_GAMES

_LIST_WIDE = 38


def when(stored: Stored) -> str:
    with suppress(ValueError, OverflowError, OSError):
        saved = datetime.fromisoformat(stored.saved).astimezone()
        days = (datetime.now().date() - saved.date()).days
        day = {0: "Today", 1: "Yesterday"}.get(days, f"{saved.day} {saved:%b %Y}")
        return f"{day} {saved:%H:%M}"
    return "Some time ago"


class SavedGamesScreen(CanvasScreen):
    def __init__(self) -> None:
        super().__init__()
        self.menu = Menu([])
        self._list()
        self._stored, self._opened = shelf.SaveCache(read_stored), shelf.SaveCache(open_save)

    def on_screen_resume(self) -> None:
        if self._paths.out_of_date:
            self._list()

    def _list(self) -> None:
        self._paths, index = SaveList(), self.menu.index
        self.menu = Menu([Item("", self._go_on, detail="...")] * len(self._paths), look_first=True)
        self.menu.index = max(0, min(index, len(self._paths) - 1))

    def _fill_in(self, reach: int) -> None:
        """Only the saves that are near the highlight are read."""
        index = self.menu.index
        for near in range(max(0, index - reach), min(index + reach + 1, len(self._paths))):
            self.menu.items[near] = self._item(self._paths[near])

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

    @property
    def _path(self) -> Path:
        return self._paths[self.menu.index]

    def _try(self, action: Callable[[], object]) -> None:
        try:
            action()
        except BadInput as fault:
            self.game.tell("That didn't work", [str(fault)])

    def _go_on(self) -> None:
        self._try(lambda: resume(self.game, open_save(self._path)))

    def _watch(self) -> None:
        opened = open_save(self._path)
        replay(self.game, opened.match, opened.news)

    def _rename(self) -> None:
        path = self._path
        title = read_stored(path).title
        then = lambda title: self._try(partial(shelf.rename, path, title))  # noqa: E731
        ask_text(self.game, "What shall this game be called?", title, LONGEST_NAME, then)

    def _delete(self) -> None:
        self._fill_in(0)
        path = self._path

        def delete() -> None:
            self._try(partial(shelf.delete, path))
            self._list()

        items = [
            Item("No, keep it", self.redraw),
            Item("Yes, delete it", delete, "It can't be brought back."),
        ]
        ask_menu(self.game, "Delete this game?", items, f"{self.menu.item.label}. {self.menu.item.detail}.")

    def wheel(self, by: int) -> None:
        self.menu.move(by)

    def draw(self, canvas: Canvas) -> None:
        heading(canvas, "Saved games")
        if not self._paths:
            canvas.write(2, 2, "There are none yet. Every game that you play is saved here.", DIM)
            return
        self._fill_in(canvas.height // 2)
        self.menu.draw(canvas, 1, 2, _LIST_WIDE, canvas.height - 2)
        left, opened = _LIST_WIDE + 3, self._opened.get(self._path)
        wide = canvas.width - left - 1
        if isinstance(opened, BadInput):
            canvas.paragraph(left, 2, wide, str(opened), BAD)
            return
        match, setup = opened.match, opened.match.setup
        skin = self.skin.dressed(setup.sides)
        view = presenter_for(setup.rulebook, skin).view(match.state)
        top = canvas.height - len(setup.sides) - 1
        if match.rulebook.needs_map:
            spots: list[tuple[Hex, int]] = [(piece.at, piece.token.side) for piece in view.scene.pieces]
            draw_minimap(canvas, (left, 0, wide, top), skin, setup.board, spots)
            canvas.write(left, top, clip(setup.board.name, wide), bold=True)
        else:
            sides = range(1, len(setup.sides) + 1)
            fielded = [[card.name for card in view.cards if card.side == side] for side in sides]
            draw_sides(canvas, (left, 0, wide, top), skin, fielded)
        for number, side in enumerate(setup.sides, 1):
            player = "a person" if side.player == HUMAN else f"{side.player} computer"
            won = ", won" if isinstance(match.ask, Over) and number in match.ask.winners else ""
            team = f", team {side.team}" if setup.allies(number) else ""
            text = f"{clip(self.skin.side_name(setup, number), 14 - len(team))}: {player}{team}{won}"
            canvas.write(left, top + number, text, skin.side(number).main)

    def prompt(self) -> tuple[str, Colour]:
        self._fill_in(0)
        return self.menu.item.about if self._paths else "Press Esc to go back.", YELLOW

    def keys(self) -> list[Key]:
        keys = [
            *self.menu.keys("play"),
            Key("w", "watch", partial(self._try, self._watch)),
            Key("r", "rename", partial(self._try, self._rename)),
            Key("d", "delete", self._delete),
        ]
        return [*(keys if self._paths else []), self.back_key(), self.help_key()]
