"""The battle that the set-up forms are filling in, and a picture of it."""

from functools import lru_cache
from typing import Any

from attrs import evolve

from game.bad_input import BadInput
from game.engine.scenario import Scenario, muster
from game.engine.setup import Setup
from game.hexes.board import Board
from game.mapfiles.checks import remarks
from game.rules import rulebook_named
from game.ui.draw.canvas import Canvas, clip
from game.ui.draw.colours import BAD, DIM, TEXT, YELLOW, Colour
from game.ui.draw.minimap import draw_minimap
from game.ui.screens.side_words import handicap
from game.ui.skin import Skin


@lru_cache(maxsize=1)
def _remarks(board: Board) -> str:
    return " ".join(remarks(board))


class Draft:
    def __init__(self, scenario: Scenario) -> None:
        self.scenario = scenario
        self._tried: tuple[Scenario, Setup | BadInput] | None = None

    def set(self, **changes: Any) -> None:
        self.scenario = evolve(self.scenario, **changes)

    def rearrange(self, **changes: Any) -> None:
        """A change that a ready-made scenario's units and story can't outlast."""
        self.set(units=(), title="", about="", **changes)

    def set_side(self, number: int, **changes: Any) -> None:
        sides = list(self.scenario.sides)
        sides[number - 1] = evolve(sides[number - 1], **changes)
        self.set(sides=tuple(sides))

    def _mustered(self) -> Setup | BadInput:
        """Any seed will do, since the seed moves nobody."""
        if self._tried is None or self._tried[0] is not self.scenario:
            try:
                self._tried = self.scenario, muster(self.scenario, rulebook_named(self.scenario.rulebook), 0)
            except BadInput as problem:
                self._tried = self.scenario, problem
        return self._tried[1]

    def remark(self, skin: Skin) -> tuple[str, Colour]:
        """What stops the battle from starting, what is odd about its map, or else its story."""
        mustered = self._mustered()
        if isinstance(mustered, BadInput):
            return skin.say(str(mustered)), BAD
        odd = _remarks(self.scenario.board)
        return (skin.say(odd), YELLOW) if odd else (self.scenario.about, TEXT)

    def draw(self, canvas: Canvas, x: int, width: int, skin: Skin) -> None:
        """The map with every mecha on it; and under it the teams and handicaps, or else the map's notes."""
        board, mustered, skin = self.scenario.board, self._mustered(), skin.dressed(self.scenario.sides)
        lines = []
        for side, look in zip(self.scenario.sides, skin.sides, strict=False):
            if words := ", ".join([*([f"team {side.team}"] if side.team else []), *handicap(skin, side)]):
                lines.append((f"{clip(side.name or look.name, width - len(words) - 2)}: {words}", look.main))
        below = canvas.height - (len(lines) or 3)
        spots = [] if isinstance(mustered, BadInput) else [(unit.at, unit.side) for unit in mustered.units]
        draw_minimap(canvas, (x, 0, width, below), skin, board, spots)
        for y, (line, ink) in enumerate(lines, below):
            canvas.write(x, y, line, ink)
        if not lines:
            canvas.paragraph(x, below, width, f"{board.columns}x{board.rows}. {board.notes}", DIM, 3)
