"""A map or a level being made: the tool in hand, strokes, undo and redo."""

from collections.abc import Iterable
from enum import Enum

from attrs import evolve

from game.engine.scenario import Recruit
from game.engine.setup import MOST_SIDES
from game.hexes.board import Board
from game.hexes.coords import Hex
from game.hexes.features import Feature
from game.hexes.terrain import Terrain
from game.mapfiles.hexmap.cells import start_name
from game.rules.bolly.wild.critters import CRITTERS
from game.storage.levels import FOES, YOU, Level
from game.ui.editor.changes import (
    can_lie_on,
    painted,
    patch,
    raised,
    twin,
    twin_hex,
    with_feature,
    with_start,
)
from game.ui.editor.placing import (
    can_stand,
    cleared,
    delayed,
    first_facing,
    has_room,
    most_like,
    turned,
    with_board,
    with_flags,
    with_pilot,
    with_unit,
)

# A step holds a whole board, so a huge map remembers fewer.
_HEXES_REMEMBERED = 10_000_000
_FEATURE_WEIGHT = 8
# How far the brush reaches from its middle.
_REACHES = 3
_TAKEN = "Somebody is there already. Press X to take them away."


class Tool(Enum):
    RAISE = "raise"
    LOWER = "lower"
    START = "start"
    SCROLL = "scroll"


class Rubber(Enum):
    FEATURES = "rub out"


class UnitTool(Enum):
    YOURS = "your mecha"
    ENEMY = "enemy mecha"
    CRITTER = "critter"
    TURN = "turn"
    LATER = "come later"
    CHANGE = "change"
    FLAG = "flag"
    REMOVE = "take away"
    PILOT = "pilot on foot"


Brush = Terrain | Tool | Feature | Rubber | UnitTool


def _brushed(board: Board, indexes: set[int], brush: Terrain | Tool | Feature | Rubber) -> Board:
    if isinstance(brush, Terrain):
        return painted(board, indexes, brush)
    if isinstance(brush, Tool):
        return raised(board, indexes, 1 if brush is Tool.RAISE else -1)
    return with_feature(board, indexes, brush if isinstance(brush, Feature) else None)


class EditorState:
    def __init__(self, level: Level) -> None:
        self.level = level
        # The first that shows on a new map.
        self.brush: Brush = next(kind for kind in Terrain if kind is not Terrain.OPEN)
        # Whose start `Tool.START` places.
        self.side = 1
        self.critter = next(iter(CRITTERS))
        self.filling = self.mirroring = False
        self.reach = 0
        # Why the last touch didn't do all that was asked, in the game's own words.
        self.hint = ""
        self.done: list[Level] = []
        self.undone: list[Level] = []
        # The hexes that this stroke has touched, and whether it has changed any.
        self._touched: set[int] = set()
        self._begun = False

    @property
    def board(self) -> Board:
        return self.level.board

    @property
    def paints(self) -> bool:
        """Whether the tool in hand works on many hexes: it can be dragged, made bigger, and fill."""
        if isinstance(self.brush, UnitTool):
            return self.brush is UnitTool.REMOVE
        return self.brush not in (Tool.START, Tool.SCROLL)

    def under_brush(self, at: Hex) -> list[Hex]:
        reach = self.reach if self.paints and not self.filling else 0
        return [each for each in (at, *at.within(reach)) if each in self.board]

    def next_size(self) -> None:
        self.reach, self.filling = (self.reach + 1) % _REACHES, False
        self.hint = f"The brush is {('small', 'big', 'huge')[self.reach]} now."

    def pick(self, brush: Brush, side: int = 0) -> None:
        """Picking starts again goes on to the next side."""
        self.lift()
        last = min(len(self.board.starts) + 1, MOST_SIDES)
        if brush is Tool.START:
            self.side = min(side, last) or (self.side % last + 1 if self.brush is brush else 1)
        self.brush, self.hint = brush, ""

    def touch(self, hexes: Iterable[Hex]) -> None:
        """Everything until `lift` is one step to undo, and changes each hex once."""
        board, brush, fresh = self.board, self.brush, set[int]()
        if not self._touched:
            self.hint = ""
        for at in hexes:
            if brush is Tool.START:
                return self._place_start(at)
            if isinstance(brush, UnitTool) and not self.paints:
                return self._place(brush, at)
            if not self.filling:
                fresh.update(map(board.index, self.under_brush(at)))
            elif not (fresh or self._touched):
                fresh = patch(board, at, by_feature=isinstance(brush, Feature | Rubber))
        if self.mirroring:
            fresh |= {twin(board, index) for index in fresh}
        fresh -= self._touched
        if brush is not Tool.SCROLL and fresh:
            self._touched |= fresh
            self._paint(brush, fresh)
        return None

    def _paint(self, brush: Brush, indexes: set[int]) -> None:
        level, before = self.level, self.board
        if isinstance(brush, UnitTool):
            self._stroke(cleared(level, {before.hex_at(index) for index in indexes}))
            return
        board = _brushed(before, indexes, brush)
        taken = {before.index(at) for at in level.spots if not can_stand(board, at)} & indexes
        self._stroke(evolve(level, board=_brushed(before, indexes - taken, brush) if taken else board))
        blocks = (
            brush.blocks
            if isinstance(brush, Feature)
            else isinstance(brush, Terrain) and not brush.ground.footing
        )
        if taken:
            self.hint = f"Somebody has to stand on {before.hex_at(min(taken))}. Clear that hex first."
        elif blocks and any(before.index(at) in indexes for at in before.starts):
            what = "that" if isinstance(brush, Feature) else f"a {brush}"
            self.hint = f"A start can't be on {what}. Move the start first."
        elif isinstance(brush, Feature):
            fits = self._begun or any(can_lie_on(brush, before.terrain[index]) for index in indexes)
            needs = "water or a gorge" if brush is Feature.BRIDGE else "ground to stand on"
            self.hint = "" if fits else f"That needs {needs} under it."

    def _place(self, tool: UnitTool, at: Hex) -> None:
        """One hex a stroke, except for flags."""
        level, unit = self.level, self.level.unit_at(at)
        if (self._touched and tool is not UnitTool.FLAG) or self.board.index(at) in self._touched:
            return
        first = not self._touched
        self._touched.add(self.board.index(at))
        if tool in (UnitTool.TURN, UnitTool.LATER, UnitTool.CHANGE):
            self._adjust(tool, unit)
        elif not can_stand(level.board, at):
            self.hint = "Nobody can stand there. Try another hex."
        elif tool is UnitTool.PILOT:
            self._place_pilot(at)
        elif tool is not UnitTool.FLAG:
            self._place_unit(tool, at)
        elif first and at in level.flags:
            flags = tuple(flag for flag in level.flags if flag != at)
            self._stroke(evolve(level, aim=evolve(level.aim, hexes=flags)))
        else:
            self._stroke(with_flags(level, [at]))
            self.hint = "" if level.aim.flagged else "The aim is now to get to a flag. Press A to change it."

    def _place_unit(self, tool: UnitTool, at: Hex) -> None:
        """On one like it, this turns that one."""
        level, there = self.level, self.level.unit_at(at)
        side, critter = YOU if tool is UnitTool.YOURS else FOES, self.critter * (tool is UnitTool.CRITTER)
        unit = Recruit(side, at, first_facing(level, side, at, bool(critter)), critter=critter)
        if there and (there.side, there.critter) == (side, critter):
            self._stroke(with_unit(level, turned(there)))
        elif there or at in level.pilots:
            self.hint = _TAKEN
        elif has_room(level, unit):
            self._stroke(with_unit(level, unit))
        else:
            self.hint = f"There is only room for {most_like(unit)} of those."

    def _place_pilot(self, at: Hex) -> None:
        """It is the pilot who is out already, or else the one from the last of your mecha."""
        level = self.level
        yours = [unit for unit in reversed(level.units) if unit.side == YOU and not unit.critter]
        if not yours:
            self.hint = "First place your mecha. Then the pilot has to walk to it."
        elif level.unit_at(at) or at in level.pilots:
            self.hint = _TAKEN
        else:
            mecha = max(yours, key=lambda unit: bool(unit.pilot_at))
            self._stroke(with_pilot(level, mecha, at))
            self.hint = f"The mecha on {mecha.at} is empty. The aim is to take it to a flag."

    def _adjust(self, tool: UnitTool, unit: Recruit | None) -> None:
        if unit is None:
            self.hint = "Nobody is on that hex."
        elif tool is UnitTool.TURN:
            self._stroke(with_unit(self.level, turned(unit)))
        elif tool is UnitTool.LATER and not unit.critter:
            self.hint = "Only a critter can come later."
        elif tool is UnitTool.LATER:
            self._stroke(with_unit(self.level, delayed(unit)))
            self.hint = f"It comes in round {delayed(unit).arrives}."

    def _place_start(self, at: Hex) -> None:
        if self._touched:
            return
        before = self.board
        self._touched.add(before.index(at))
        side = self.side = min(self.side, len(before.starts) + 1)
        board = with_start(before, side, at)
        # Sides face each other in pairs: 1 and 2, 3 and 4.
        partner, other = side + (1 if side % 2 else -1), twin_hex(board, at)
        if self.mirroring and board.starts[side - 1 : side] == (at,) and other not in board.starts:
            board = with_start(board, partner, other)
        self._stroke(evolve(self.level, board=board))
        if not board.has_footing(at):
            self.hint = f"Nobody can start on a {board.terrain_at(at)}."
        elif not can_stand(board, at):
            self.hint = "Nobody can start there. Press X to clear the hex."
        elif board.starts == before.starts:
            self.hint = f"That is start {start_name(board.starts.index(at))}. Try another hex."
        elif len(before.starts) < len(board.starts) == 1:
            # A battle needs two.
            self.side = 2

    def _stroke(self, level: Level) -> None:
        if level == self.level:
            return
        if not self._begun:
            self.done.append(self.level)
            weight = len(level.board.terrain) + _FEATURE_WEIGHT * len(level.board.features)
            del self.done[: -(_HEXES_REMEMBERED // weight)]
        self.level, self._begun, self.undone = level, True, []

    def lift(self) -> None:
        self._touched, self._begun = set(), False

    def change(self, board: Board) -> None:
        self.change_level(with_board(self.level, board))

    def change_unit(self, unit: Recruit) -> None:
        self.change_level(with_unit(self.level, unit))

    def rub_out(self, at: Hex) -> None:
        """Whoever and whichever flag is on a hex, or else its feature."""
        if at in self.level.spots:
            self.change_level(cleared(self.level, {at}))
        else:
            self.lift()
            self._paint(Rubber.FEATURES, {self.board.index(at)})
            self.lift()

    def change_level(self, level: Level) -> None:
        """As one step."""
        self.lift()
        self._stroke(level)
        self.lift()
        self.hint = ""

    def undo(self) -> None:
        self._step(self.done, self.undone, "undo")

    def redo(self) -> None:
        self._step(self.undone, self.done, "redo")

    def _step(self, source: list[Level], other: list[Level], word: str) -> None:
        self.lift()
        if source:
            other.append(self.level)
            self.level, self.hint = source.pop(), ""
        else:
            self.hint = f"There is nothing to {word}."
