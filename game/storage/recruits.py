"""The `[[units]]` of a scenario file."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from attrs import evolve

from game.bad_input import BadInput, either, safe_line
from game.engine.data import Data
from game.engine.design import Workshop
from game.engine.rulebook import Rulebook
from game.engine.scenario import Recruit, Scenario
from game.engine.setup import MOST_HP, MOST_MECHA, MOST_SIDES
from game.hexes.board import Board
from game.hexes.coords import Facing, Hex, parse_hex
from game.storage.designs import given_design
from game.storage.forms import FormReader, keys_of
from game.storage.values import Given, meaning, read_name, whole_number

_COMPASS = {"north": "n", "south": "s", "east": "e", "west": "w"}
_AT = 'a column and a row, such as [3, 4] or "C4"'


class Listed(NamedTuple):
    """A unit, and its place in the file."""

    recruit: Recruit
    place: str


def read_units(
    units: Given, file: Path | None, rulebook: Rulebook, top_keys: Collection[str]
) -> list[Listed]:
    if not isinstance(units.value, list) or not all(isinstance(unit, dict) for unit in units.value):
        raise units.refused("start each unit with a [[units]] line, in double brackets.")
    place = ("at", "facing") if rulebook.needs_map else ()
    built = ("design", *keys_of(rulebook.workshop.extras)) if rulebook.workshop else ()
    keys = ("side", *place, *rulebook.decks, *built, "name", "hp")
    listed = []
    for number, unit in enumerate(units.value, 1):
        given = Given(unit, f"{file}, unit {number}")
        # TOML puts whatever follows a unit into that unit.
        stray = next((key for key in unit if meaning(key, top_keys) and not meaning(key, keys)), None)
        if stray and not meaning(stray.strip()[:-1], keys):
            raise given.refused(
                f'"{safe_line(stray)}" is not for one unit. Move it above the first [[units]].'
            )
        table = given.table(keys)
        listed.append(
            Listed(_built(_recruit(given, table, rulebook), given, table, rulebook, file), given.place)
        )
    return listed


def _built(
    recruit: Recruit, unit: Given, keys: dict[str, Given], rulebook: Rulebook, file: Path | None
) -> Recruit:
    if rulebook.workshop is None:
        return recruit
    named = partial(given_design, rulebook=rulebook.name, file=file)
    extras = FormReader(named).fields(unit, keys, rulebook.workshop.extras)
    return evolve(recruit, design=named(keys["design"]) if "design" in keys else None, extras=extras)


def check_fit(scenario: Scenario, recruit: Recruit, place: str, workshop: Workshop) -> None:
    """A unit that is to be dealt a design is fit if any of the stock would suit it."""
    designs: Sequence[Data | None] = [recruit.design]
    if recruit.design is None and workshop.needs_design(recruit.extras):
        chosen = scenario.design_of(recruit.side)
        designs = [chosen] if chosen else scenario.stock or [workshop.fresh]
    faults = [workshop.unfit(design, recruit.extras, scenario.rules) for design in designs]
    if all(faults):
        who = f'"{designs[0]["name"]}"' if len(designs) == 1 and designs[0] else "this unit"
        raise BadInput(f"{place}: {who} can't take part. {' '.join(faults[0][:3])}")


def _recruit(unit: Given, keys: dict[str, Given], rulebook: Rulebook) -> Recruit:
    if "side" not in keys:
        raise unit.refused('it has no "side". Add a line such as side = 1.')
    return Recruit(
        keys["side"].number(1, MOST_SIDES),
        _hex(keys["at"]) if "at" in keys else None,
        _facing(keys["facing"]) if "facing" in keys else None,
        {kind: keys[kind].word(cards, kind) for kind, cards in rulebook.decks.items() if kind in keys},
        read_name(keys["name"]) if "name" in keys else "",
        keys["hp"].number(1, MOST_HP) if "hp" in keys else None,
    )


def _hex(at: Given) -> Hex:
    match at.value:
        case str(name) if found := parse_hex(name):
            return found
        case [across, down]:
            column, row = whole_number(across), whole_number(down)
            if column is not None and row is not None:
                return Hex(column, row)
    raise at.not_a(_AT)


def _facing(facing: Given) -> Facing:
    cure = either(Facing.__members__)
    typed = re.sub("|".join(_COMPASS), lambda way: _COMPASS[way[0]], facing.text(cure).lower())
    if name := meaning(typed, Facing.__members__):
        return Facing[name]
    raise facing.not_a(cure)


def check_units(listed: list[Listed], board: Board, sides: int) -> None:
    taken: dict[Hex, str] = {}
    counts: Counter[int] = Counter()
    for recruit, place in listed:
        if recruit.side > sides:
            raise BadInput(
                f'{place}, "side": there is no side {recruit.side} in a match of {sides} sides. '
                f"Use 1 to {sides}, or add a player to the sides."
            )
        counts[recruit.side] += 1
        if counts[recruit.side] > MOST_MECHA:
            raise BadInput(f"{place}: side {recruit.side} has too many mecha. The most is {MOST_MECHA}.")
        if (at := recruit.at) is None:
            continue
        here = f'{place}, "at": [{at.column}, {at.row}]'
        if at not in board:
            raise BadInput(
                f'{here} is off the map "{board.name}". '
                f"Use columns 1 to {board.columns} and rows 1 to {board.rows}."
            )
        if not board.has_footing(at):
            raise BadInput(
                f'{here} ({at}) is a {board.terrain_at(at)} on the map "{board.name}". '
                "Pick a hex that a mecha can stand on."
            )
        if at in taken:
            raise BadInput(f"{here} ({at}) is taken by {taken[at]}. Give each unit a hex of its own.")
        taken[at] = place.rpartition(", ")[2]
