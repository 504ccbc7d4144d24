"""The lessons and puzzles under `assets/lessons`."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated

from attrs import field, frozen

from game.bundled import bundled
from game.engine.scenario import Scenario
from game.engine.setup import HUMAN, NO_BOARD, Side
from game.hexes.board import Board
from game.hexes.coords import Hex
from game.mapfiles.hexmap.cells import parse_cell
from game.mapfiles.loaded import board_of
from game.rules import rulebook_named
from game.storage.converter import from_typed
from game.storage.optional_rules import read_rules, rule_keys
from game.storage.scenario_sides import Players
from game.storage.scenario_units import Listed, check_units, read_units
from game.storage.schema import MOST_ROUNDS, Key, Sentence, copy_as, each, number
from game.storage.tomlfile import read_toml
from game.storage.values import Given

MUSTS = ("win", "reach", "hit", "stay-safe", "keep-houses")


def _board(grid: Given) -> Board:
    rows = [line.split() for line in grid.text().splitlines() if line.strip()]
    cells = [cell for row in rows for cell in map(parse_cell, row) if cell]
    if not rows or any(len(row) != len(rows[0]) for row in rows) or len(cells) != len(rows) * len(rows[0]):
        raise grid.refused("give rows of the same length, with the signs of a .hexmap, like: . ~ m 1 #")
    return board_of(cells, len(rows[0]), "")


def _face(face: Given) -> int:
    return face.number(1, rulebook_named(face.rulebook).largest_die)


@frozen(kw_only=True)
class LessonKeys:
    title: Sentence
    about: Sentence
    # The top line, and what passes: `reach` needs a `flag`.
    goal: Sentence
    must: Annotated[tuple[str, ...], Key(each(lambda must: must.word(MUSTS, "goal"), '["win"]'), '["win"]')]
    praise: Sentence
    # What to say after a failure: by the first of these kinds of event that happened, or else `nudge`.
    nudges: Mapping[str, Sentence] = field(factory=dict)
    nudge: Sentence  # The hint, too.
    units: Annotated[tuple[Listed, ...], Key(read_units, "[{side = 1}, {side = 2}]")]
    map: Annotated[Board, Key(_board)] = NO_BOARD
    rules: Annotated[tuple[str, ...], Key(read_rules, gathers=rule_keys)]
    sides: Players = (HUMAN, "normal")
    rounds: Annotated[int | None, Key(number(1, MOST_ROUNDS))] = None
    flag: Hex | None = None
    # The steps in which the learner passes unasked, and those in which the foe only does `foe_does`.
    skip: tuple[str, ...] = ()
    foe_waits: tuple[str, ...] = ()
    foe_does: tuple[str, ...] = ()
    # The faces that come up, round and round, by the purpose of the roll.
    dice: Mapping[str, Annotated[tuple[int, ...], Key(each(_face, "[2, 5]"))]] = field(factory=dict)
    # What to say while the learner decides, by step.
    says: Mapping[str, Sentence] = field(factory=dict)
    # The learner's moves for "Show me how".
    answer: tuple[str, ...] = ()


@frozen(kw_only=True)
class Lesson(LessonKeys):
    """A lesson or a puzzle. The learner is side 1. `name` is what its tick is stored under."""

    name: str
    puzzle: bool
    scenario: Scenario


def shipped_lessons(rulebook: str) -> list[Lesson]:
    """Lessons, then puzzles. A file's name is its place, a hyphen, and its name."""
    folder = bundled("assets", "lessons", rulebook)
    return [
        read_lesson(path, rulebook, kind == "puzzles")
        for kind in ("lessons", "puzzles")
        for path in sorted((folder / kind).glob("*.toml"), key=lambda path: int(path.stem.partition("-")[0]))
    ]


def read_lesson(path: Path, rulebook: str, puzzle: bool) -> Lesson:
    table = Given(read_toml(path), str(path), rulebook, (path,))
    keys = from_typed(table, LessonKeys)
    if rulebook_named(rulebook).needs_map and keys.map is NO_BOARD:
        raise table.lacks("map", 'map = ". . ~ ."')
    check_units(keys.units, keys.map, len(keys.sides), keys.rules)
    if "reach" in keys.must and not (keys.flag and keys.map.has_footing(keys.flag)):
        raise table.part(None, ', "flag"').refused('give a hex to stand on, such as flag = "C2".')
    sides, units = tuple(map(Side, keys.sides)), tuple(recruit for recruit, _ in keys.units)
    scenario = copy_as(Scenario, keys, board=keys.map, sides=sides, rulebook=rulebook, units=units)
    name, rounds = f"{rulebook}/{path.stem.partition('-')[2]}", keys.rounds or (1 if puzzle else None)
    return copy_as(Lesson, keys, name=name, puzzle=puzzle, scenario=scenario, rounds=rounds)
