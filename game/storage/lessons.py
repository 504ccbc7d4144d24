"""The lessons and puzzles under `assets/lessons`. docs/learning.md describes their keys."""

from collections.abc import Mapping
from pathlib import Path

from attrs import frozen

from game.bad_input import BadInput
from game.bundled import bundled
from game.engine.scenario import Scenario
from game.engine.setup import NO_BOARD
from game.hexes.board import Board
from game.hexes.coords import Hex, parse_hex
from game.mapfiles.hexmap.cells import parse_cell
from game.rules import rulebook_named
from game.storage.recruits import check_units, read_units
from game.storage.sides import read_sides
from game.storage.tomlfile import read_toml
from game.storage.values import Given

_NEEDED = ("title", "about", "goal", "must", "praise", "nudge", "units")
_KEYS = (
    *_NEEDED, "map", "rules", "sides", "rounds", "flag", "skip", "foe_waits", "foe_does", "dice", "says",
    "nudges", "answer",
)  # fmt: skip
MUSTS = ("win", "reach", "hit", "stay-safe")
_MOST_ROUNDS = 99


@frozen
class Lesson:
    """A lesson or a puzzle. The learner is side 1. `name` is what its tick is stored under."""

    name: str
    puzzle: bool
    scenario: Scenario
    goal: str
    must: tuple[str, ...]
    flag: Hex | None
    rounds: int | None
    praise: str
    # What to say after a failure: by the first of these kinds of event that happened, or else `nudge`.
    nudges: Mapping[str, str]
    nudge: str
    # What to say while the learner decides, by step.
    says: Mapping[str, str]
    # The steps in which the learner passes unasked, and those in which the foe only does `foe_does`.
    skip: tuple[str, ...]
    foe_waits: tuple[str, ...]
    foe_does: tuple[str, ...]
    # The faces that come up, round and round, by the purpose of the roll.
    dice: Mapping[str, tuple[int, ...]]
    answer: tuple[str, ...]


def shipped_lessons(rulebook: str) -> list[Lesson]:
    """Lessons, then puzzles. A file's name is its place, a hyphen, and its name."""
    folder = bundled("assets", "lessons", rulebook)
    return [
        read_lesson(path, rulebook, kind == "puzzles")
        for kind in ("lessons", "puzzles")
        for path in sorted((folder / kind).glob("*.toml"))
    ]


def read_lesson(path: Path, rulebook: str, puzzle: bool) -> Lesson:
    keys = Given(read_toml(path), str(path)).table(_KEYS)
    book = rulebook_named(rulebook)
    if missing := next((key for key in (*_NEEDED, *["map"] * book.needs_map) if key not in keys), None):
        raise BadInput(f'{path}: there is no "{missing}". Add a line that begins {missing} =')

    def listed(key: str) -> list[Given]:
        return keys[key].items('["one", "two"]') if key in keys else []

    def words(key: str) -> tuple[str, ...]:
        return tuple(given.text() for given in listed(key))

    board = _board(keys["map"]) if book.needs_map else NO_BOARD
    units = read_units(keys["units"], path, book, _KEYS)
    sides = read_sides(keys, rulebook, 2, "normal")
    check_units(units, board, len(sides))
    must = tuple(given.word(MUSTS, "goal") for given in listed("must"))
    flag = parse_hex(keys["flag"].text()) if "flag" in keys else None
    if "reach" in must and not (flag and board.has_footing(flag)):
        raise BadInput(f'{path}, "flag": give a hex to stand on, such as flag = "C2".')
    scenario = Scenario(
        board,
        sides,
        rulebook,
        tuple(given.word(book.optional_rules, "optional rule") for given in listed("rules")),
        units=tuple(recruit for recruit, _ in units),
        title=_sentence(keys["title"]),
        about=_sentence(keys["about"]),
    )
    return Lesson(
        name=f"{rulebook}/{path.stem.partition('-')[2]}",
        puzzle=puzzle,
        scenario=scenario,
        goal=_sentence(keys["goal"]),
        must=must,
        flag=flag,
        rounds=keys["rounds"].number(1, _MOST_ROUNDS) if "rounds" in keys else 1 if puzzle else None,
        praise=_sentence(keys["praise"]),
        nudges={kind: _sentence(given) for kind, given in _table(keys.get("nudges")).items()},
        nudge=_sentence(keys["nudge"]),
        says={step: _sentence(given) for step, given in _table(keys.get("says")).items()},
        skip=words("skip"),
        foe_waits=words("foe_waits"),
        foe_does=words("foe_does"),
        dice={
            purpose: tuple(face.number(1, book.largest_die) for face in given.items("[2, 5]"))
            for purpose, given in _table(keys.get("dice")).items()
        },
        answer=words("answer"),
    )


def _sentence(given: Given) -> str:
    return " ".join(given.text().split())


def _table(given: Given | None) -> dict[str, Given]:
    """With keys of the rulebook's own."""
    return given.table(list(given.value) if isinstance(given.value, dict) else []) if given else {}


def _board(grid: Given) -> Board:
    rows = [line.split() for line in grid.text().splitlines() if line.strip()]
    cells = [cell for row in rows for cell in map(parse_cell, row) if cell]
    if not rows or any(len(row) != len(rows[0]) for row in rows) or len(cells) != len(rows) * len(rows[0]):
        raise grid.refused("give rows of the same length, with the signs of a .hexmap, like: . ~ m 1 #")
    return Board(
        len(rows[0]), len(rows), tuple(cell.terrain for cell in cells), tuple(cell.level for cell in cells)
    )
