"""Choosing the map, the sides and how cards are given."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from attrs import evolve

from game.ai.players import players_of
from game.bad_input import BadInput
from game.engine.scenario import Dealing, Scenario
from game.engine.setup import FEWEST_SIDES, HUMAN, LONGEST_NAME, MOST_MECHA, MOST_SIDES, Side
from game.hexes.board import Board
from game.hexes.starts import starts_for
from game.storage.maps import known_maps, load_map
from game.ui.draw.canvas import Action, Canvas, clip
from game.ui.draw.colours import DIM, GOOD, NIGHT, PANEL, TEXT, YELLOW, Colour
from game.ui.draw.minimap import draw_minimap
from game.ui.keys import Key
from game.ui.screens.base import GameScreen, heading
from game.ui.screens.dialogs import AskText
from game.ui.screens.map_browser import MapBrowser

_PLAYERS = {
    HUMAN: "A person at this keyboard.",
    "random": "The computer, doing any old thing.",
    "rush": "The computer, running straight at you.",
    "normal": "The computer, thinking ahead.",
}
_DEALINGS = {
    Dealing.ROLLED: "The die picks each weapon and special.",
    Dealing.DEALT: "Cards come from a shuffled deck, so they don't repeat.",
    Dealing.PICKED: "You pick your own weapons and specials.",
}
_DICE = {
    False: ("The game rolls", "The game rolls the dice for you."),
    True: ("Real dice", "Roll a real die on the table, and press the number that it shows."),
}
_FORM_WIDE = 42


class Field(NamedTuple):
    """One line of the form. ← and → call `change`. `more` is a second thing to do, on its own key."""

    label: str
    value: str
    about: str
    change: Callable[[int], None]
    more: Key | None = None
    ink: Colour = TEXT


def _next(options: Sequence[Any], now: Any, by: int) -> Any:
    return options[(options.index(now) + by) % len(options)] if now in options else options[0]


class SetUpScreen(GameScreen):
    def __init__(self, scenario: Scenario, map_name: str) -> None:
        super().__init__()
        self.scenario, self._map_name = scenario, map_name
        self._real_dice = False
        # -1 is the Start button.
        self._row = -1

    def _set(self, **changes: Any) -> None:
        self.scenario = evolve(self.scenario, **changes)

    def _next_map(self, by: int) -> None:
        names = [entry.name for entry in known_maps()]
        for _ in names:
            self._map_name = _next(names, self._map_name, by)
            try:
                return self._set(board=load_map(self._map_name).board)
            except BadInput:
                # The browser says what is wrong with it.
                continue
        return None

    def _swap_dice(self, by: int) -> None:
        self._real_dice = not self._real_dice

    def _use_map(self, board: Board) -> None:
        self._set(board=board)

    def _next_count(self, by: int) -> None:
        sides = self.scenario.sides
        count = _next(range(FEWEST_SIDES, MOST_SIDES + 1), len(sides), by)
        self._set(sides=(*sides, *[Side(sides[-1].player)] * MOST_SIDES)[:count])

    def _set_side(self, index: int, **changes: Any) -> None:
        sides = list(self.scenario.sides)
        sides[index] = evolve(sides[index], **changes)
        self._set(sides=tuple(sides))

    def _side_field(self, index: int, side: Side) -> Field:
        look, players = self.skin.sides[index], [HUMAN, *players_of(self.scenario.rulebook)]

        def rename() -> None:
            question = f"What is the {look.name} side called?"
            self.app.push_screen(
                AskText(question, side.name, LONGEST_NAME, lambda name: self._set_side(index, name=name))
            )

        return Field(
            side.name or look.name,
            "Person" if side.player == HUMAN else f"AI: {side.player}",
            _PLAYERS[side.player],
            lambda by: self._set_side(index, player=_next(players, side.player, by)),
            Key("n", "name", rename),
            look.main,
        )

    def fields(self) -> list[Field]:
        now = self.scenario
        browse = Key("f", "find", lambda: self.app.push_screen(MapBrowser(self._use_map)))
        return [
            Field(
                "Map", now.board.name, "Where to fight. Press F to find a map file.", self._next_map, browse
            ),
            Field(
                "Mecha a side",
                str(now.mecha),
                "More mecha make a longer battle.",
                lambda by: self._set(mecha=_next(range(1, MOST_MECHA + 1), now.mecha, by)),
            ),
            Field(
                "Cards",
                now.dealing.capitalize(),
                _DEALINGS[now.dealing],
                lambda by: self._set(dealing=_next(list(Dealing), now.dealing, by)),
            ),
            Field("Dice", *_DICE[self._real_dice], self._swap_dice),
            Field("Sides", str(len(now.sides)), "How many sides are fighting.", self._next_count),
            *(self._side_field(index, side) for index, side in enumerate(now.sides)),
        ]

    def _move(self, by: int) -> None:
        self._row = (self._row + 1 + by) % (len(self.fields()) + 1) - 1

    def _click(self, row: int, action: Action) -> None:
        self._row = row
        action()

    def _start(self) -> None:
        self.game.deal(self.scenario, self._real_dice)

    def draw(self, canvas: Canvas) -> None:
        heading(canvas, "Set up a battle")
        fields = self.fields()
        ready = self._row < 0
        canvas.fill(1, 2, _FORM_WIDE, 1, YELLOW if ready else GOOD)
        canvas.write(1, 2, "► Start the battle!" if ready else "  Start the battle!", NIGHT, bold=True)
        canvas.button(1, 2, _FORM_WIDE, 1, self._start)
        step = 2 if 2 * len(fields) + 3 <= canvas.height else 1
        for row, field in enumerate(fields):
            self._draw_field(canvas, 4 + step * row, row, field)
        board, left = self.scenario.board, _FORM_WIDE + 3
        wide = canvas.width - left - 1
        starts = starts_for(board, len(self.scenario.sides))
        spots = [(at, side) for side, at in enumerate(starts, 1)]
        draw_minimap(canvas, (left, 0, wide, canvas.height - 3), self.skin, board, spots)
        canvas.paragraph(
            left, canvas.height - 3, wide, f"{board.columns}x{board.rows}. {board.notes}", DIM, 3
        )

    def _draw_field(self, canvas: Canvas, y: int, row: int, field: Field) -> None:
        here = row == self._row
        ink, paper = (NIGHT, YELLOW) if here else (TEXT, PANEL)
        canvas.write(1, y, f"{'►' if here else ' '} {clip(field.label, 12)}", field.ink, bold=True)
        canvas.fill(16, y, 20, 1, paper)
        canvas.write(16, y, " ◄" + " " * 16 + "► ", ink if here else DIM)
        canvas.centre(26, y, clip(field.value, 16), ink, bold=here)
        canvas.button(1, y, 15, 1, partial(self._click, row, self.redraw))
        canvas.button(16, y, 4, 1, partial(self._click, row, partial(field.change, -1)))
        canvas.button(20, y, 16, 1, partial(self._click, row, partial(field.change, 1)))
        if field.more:
            canvas.write(37, y, f" {field.more.does} ", DIM, PANEL)
            canvas.button(37, y, 6, 1, partial(self._click, row, field.more.action))

    def prompt(self) -> tuple[str, Colour]:
        if self._row < 0:
            return "Press Enter to start, or ↓ to change something first.", YELLOW
        return self.fields()[self._row].about, YELLOW

    def keys(self) -> list[Key]:
        keys = [Key("up", "choose", partial(self._move, -1)), Key("down", "choose", partial(self._move, 1))]
        if self._row >= 0:
            field = self.fields()[self._row]
            keys += [
                Key("left", "change", partial(field.change, -1)),
                Key("right", "change", partial(field.change, 1)),
            ]
            keys += [field.more] if field.more else []
        return [*keys, Key("enter", "start", self._start), self.back_key(), self.help_key()]
