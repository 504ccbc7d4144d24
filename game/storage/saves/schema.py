"""The keys of a save file, and a setup as it is stored."""

import re
from typing import Annotated, Any

from attrs import frozen

from game.ai.registry import players_of
from game.bad_input import BadInput
from game.engine.aim import MOST_HOUSES, Aim, AimKind
from game.engine.data import Data
from game.engine.match import StandIn
from game.engine.rulebook import Rulebook
from game.engine.scenario import Recruit
from game.engine.setup import (
    FEWEST_SIDES,
    MOST_EXTRA_HP,
    MOST_EXTRA_MECHA,
    MOST_HP,
    MOST_PARTS,
    MOST_SIDES,
    NO_BOARD,
    NOWHERE,
    PERSONS,
    REVISION,
    Placed,
    Setup,
    Side,
)
from game.engine.teams import check_teams
from game.hexes.board import Board
from game.hexes.coords import Facing, Hex, letters
from game.hexes.features import Feature
from game.mapfiles.hexmap.cells import SIGNS
from game.mapfiles.loaded import HIGHEST_LEVEL, check_size
from game.rules import RULEBOOKS, rulebook_named
from game.storage.design_reader import DesignReader
from game.storage.optional_rules import is_rule, rules_in
from game.storage.scenario_units import Listed, check_units
from game.storage.schema import MOST_ROUNDS, Key, copy_as, number
from game.storage.stored_json import UNCHANGED, Format, read_seed
from game.storage.values import Given

SAVE = Format("hexmecha-save", 1, "saved game", f"{UNCHANGED} Mend it, or use another save.")
_TERRAIN = {symbol: terrain for terrain, symbol in SIGNS.items()}


@frozen
class StoredMap:
    """A string a row: a symbol a hex in `terrain`, and numbers with spaces between in `levels`."""

    name: str
    author: str
    notes: str
    starts: tuple[Hex, ...]
    terrain: tuple[str, ...]
    levels: tuple[str, ...]
    features: tuple[tuple[Hex, Feature], ...] = ()


@frozen(kw_only=True)
class StoredUnit(Placed):
    """With no map, it has no place."""

    at: Hex | None  # type: ignore[assignment]
    facing: Facing | None  # type: ignore[assignment]


@frozen
class StoredSetup:
    rulebook: str
    rules: tuple[str, ...]
    sides: tuple[Side, ...]
    units: tuple[StoredUnit, ...]
    map: StoredMap | None
    aim: Aim | None = None
    revision: Annotated[int, Key(number(1, REVISION))] = 1


@frozen
class StoredMidway:
    answers: tuple[str, ...]
    rolls: int
    state: dict[str, Any]


@frozen
class Stored:
    title: str
    saved: str
    seed: Annotated[str, Key(read_seed)]
    real_dice: bool
    retries: int
    round: int
    finished: bool
    setup: StoredSetup
    answers: tuple[str, ...]
    rolls: int
    state: dict[str, Any]
    midway: StoredMidway | None = None
    gave_up: int | None = None
    stand_ins: tuple[StandIn, ...] = ()
    taken_over: bool = False


def stored_setup(setup: Setup) -> StoredSetup:
    on_map = rulebook_named(setup.rulebook).needs_map
    units = tuple(stored_unit(unit, on_map) for unit in setup.units)
    return copy_as(StoredSetup, setup, units=units, map=_stored_map(setup.board) if on_map else None)


def stored_unit(unit: Placed, on_map: bool) -> StoredUnit:
    return copy_as(StoredUnit, unit) if on_map else copy_as(StoredUnit, unit, at=None, facing=None)


def _stored_map(board: Board) -> StoredMap:
    rows = [slice(start, start + board.columns) for start in range(0, len(board.terrain), board.columns)]
    terrain = tuple("".join(map(SIGNS.__getitem__, board.terrain[row])) for row in rows)
    levels = tuple(" ".join(map(str, board.levels[row])) for row in rows)
    return StoredMap(board.name, board.author, board.notes, board.starts, terrain, levels, board.features)


def setup_of(stored: StoredSetup) -> Setup:
    """Checked as a scenario is. Raises `BadInput` with the key that is wrong."""

    def known(word: str, words: Any, place: str, kind: str) -> None:
        if Given(word, f'"setup.{place}"').word(words, kind) != word:
            raise BadInput(f'"setup.{place}": the {kind} must be spelt as the game spells it')

    known(stored.rulebook, RULEBOOKS, "rulebook", "rulebook")
    rulebook = rulebook_named(stored.rulebook)
    board = _board(stored.map) if rulebook.needs_map else NO_BOARD
    for rule in stored.rules:
        if not is_rule(rulebook, rule):
            known(rule, rulebook.optional_rules, "rules", "optional rule")
    rules_in(Given(list(stored.rules), '"setup.rules"'), rulebook.name)
    Given(len(stored.sides), 'the number of "setup.sides"').number(FEWEST_SIDES, MOST_SIDES)
    for index, side in enumerate(stored.sides):
        known(side.player, [*PERSONS, *players_of(stored.rulebook)], f"sides[{index}]", "player")
        place = f'"setup.sides[{index}]"'
        Given(1 if side.team is None else side.team, f"{place}, team").number(1, MOST_SIDES)
        Given(side.extra_hp, f"{place}, extra_hp").number(-MOST_EXTRA_HP, MOST_EXTRA_HP)
        Given(side.extra_mecha, f"{place}, extra_mecha").number(-MOST_EXTRA_MECHA, MOST_EXTRA_MECHA)
    check_teams(stored.sides, '"setup.sides"')
    listed, units = [], []
    for index, unit in enumerate(stored.units):
        place = f'"setup.units[{index}]"'
        Given(unit.side, f"{place}, side").number(1, len(stored.sides))
        units.append(unit_of(unit, place, rulebook))
        for kind, deck in () if unit.critter else rulebook.decks.items():
            known(unit.cards.get(kind, ""), deck, f"units[{index}].cards", kind)
        if len(unit.cards) > len(rulebook.decks) * (not unit.critter):
            raise BadInput(f"{place}: it has a card too many")
        if unit.critter not in ("", *rulebook.critters):
            raise BadInput(f"{place}: {rulebook.name} has no such critter")
        if not set(unit.parts) <= set(rulebook.parts) or len(unit.parts) > MOST_PARTS * (not unit.critter):
            raise BadInput(f"{place}: it has a part that {rulebook.name} doesn't know, or one too many")
        if len(set(unit.improved).intersection(unit.parts)) < len(unit.improved):
            raise BadInput(f'{place}: "improved" must list only parts that it has, and each once')
        Given(unit.arrives, f"{place}, arrives").number(1, MOST_ROUNDS if unit.critter else 1)
        at = unit.at if rulebook.needs_map else None
        listed.append(Listed(Recruit(unit.side, at, critter=unit.critter, arrives=unit.arrives), place))
    check_units(listed, board, len(stored.sides), stored.rules)
    if len({unit.side for unit in stored.units}) < len(stored.sides):
        raise BadInput('"setup.units": every side must have a unit')
    setup = copy_as(Setup, stored, board=board, units=tuple(units))
    if any(unit.pilot_at for unit in setup.units) and (fault := rulebook.fault(rulebook.start(setup))):
        raise BadInput(f'"setup.units", pilot_at: {fault}')
    if stored.aim:
        _check_aim(stored.aim, setup)
    return setup


def unit_of(unit: StoredUnit, place: str, rulebook: Rulebook) -> Placed:
    """A design need not be legal today, so that a change of prices spoils no save."""
    if rulebook.needs_map and (unit.at is None or unit.facing is None):
        raise BadInput(f'{place}: it must have an "at" and a "facing"')
    values: dict[str, Any] = {} if rulebook.needs_map else {"at": NOWHERE, "facing": Facing.N}
    if workshop := rulebook.workshop:
        reader, given = DesignReader(stored=True), Given(unit, place, rulebook.name)
        values["extras"] = reader.extras(given.part(unit.extras.thawed(), ", extras"))
        if unit.design is not None:
            values["design"] = reader.design(given.part(unit.design.thawed(), ", design"))
        elif workshop.needs_design(values["extras"]):
            raise BadInput(f'{place}: it must have a "design"')
    elif unit.design is not None or unit.extras:
        raise BadInput(f'{place}: {rulebook.name} has no "design" or "extras"')
    _check_health(unit, place, values.get("design"), rulebook)
    return copy_as(Placed, unit, **values)


def _check_health(unit: StoredUnit, place: str, design: Data | None, rulebook: Rulebook) -> None:
    """One that comes damaged from a run may have all the health of its design."""
    for key, health in (("hp", unit.hp), ("full_hp", unit.full_hp)):
        if health is not None:
            derived = rulebook.workshop.appraise(design).derived if design and rulebook.workshop else {}
            Given(health, f'{place}, "{key}"').number(1, max(MOST_HP, derived.get("health", 0)))


def _check_aim(aim: Aim, setup: Setup) -> None:
    Given(aim.side, '"setup.aim.side"').number(1, len(setup.sides))
    if aim.timed:
        Given(aim.rounds, '"setup.aim.rounds"').number(1, MOST_ROUNDS)
    board = setup.board.underfoot_with(setup.rules)
    if not all(map(board.has_footing, aim.hexes)) or (aim.flagged and not aim.hexes):
        raise BadInput('"setup.aim.hexes": it must list hexes that a mecha can stand on')
    foes = {
        letters(number): setup.enemies(placed.side, aim.side) for number, placed in enumerate(setup.units, 1)
    }
    boss = aim.kind is AimKind.BOSS
    if boss or aim.kind is AimKind.GUARD:
        if foes.get(aim.unit or "") != boss:
            raise BadInput(f'"setup.aim.unit": it must be the letter of a {"foe" if boss else "friend"}')
    elif aim.unit not in (None, *foes):
        raise BadInput('"setup.aim.unit": it must be the letter of a unit, or null')
    heroes = (
        letter
        for letter, placed in zip(foes, setup.units, strict=True)
        if not (foes[letter] or placed.critter or placed.pilot_at)
    )
    if aim.hero not in (None, *heroes):
        raise BadInput(
            '"setup.aim.hero": it must be the letter of a friendly mecha with its pilot in, or null'
        )
    Given(aim.houses, '"setup.aim.houses"').number(0, MOST_HOUSES)


def _board(stored: StoredMap | None) -> Board:
    if stored is None:
        raise BadInput('"setup.map": it is missing')
    rows, columns = len(stored.terrain), len(stored.terrain[0]) if stored.terrain else 0
    check_size('"setup.map"', columns, rows)
    if not columns or len(stored.levels) != rows:
        raise BadInput('"setup.map": "terrain" and "levels" must each have a line for every row')
    digits = len(str(HIGHEST_LEVEL))
    numbers = re.compile(rf"-?[0-9]{{1,{digits}}}(?: -?[0-9]{{1,{digits}}}){{{columns - 1}}}")
    for index, (terrain, levels) in enumerate(zip(stored.terrain, stored.levels, strict=True)):
        if len(terrain) != columns or not set(terrain) <= _TERRAIN.keys():
            raise BadInput(f'"setup.map.terrain[{index}]": it must be {columns} of {" ".join(_TERRAIN)}')
        if not numbers.fullmatch(levels):
            raise BadInput(
                f'"setup.map.levels[{index}]": it must be {columns} levels within ±{HIGHEST_LEVEL}'
            )
    board = Board(
        columns,
        rows,
        tuple(map(_TERRAIN.__getitem__, "".join(stored.terrain))),
        tuple(map(int, " ".join(stored.levels).split())),
        stored.starts,
        stored.name,
        stored.author,
        stored.notes,
    ).with_features(dict(stored.features))
    if not all(at in board for at, _ in board.features):
        raise BadInput('"setup.map.features": each must be on the map')
    usable = {at for at in board.starts if board.has_footing(at) or board.underfoot.has_footing(at)}
    if len(usable) < len(board.starts):
        raise BadInput('"setup.map.starts": each must be a different hex that a mecha can stand on')
    return board
