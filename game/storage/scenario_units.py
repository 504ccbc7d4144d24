"""The `[[units]]` of a scenario or a lesson."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Annotated, NamedTuple

from attrs import evolve, frozen

from game.bad_input import BadInput
from game.engine.data import Data
from game.engine.design import Workshop
from game.engine.scenario import Recruit, Scenario
from game.engine.setup import MOST_HP, MOST_MECHA, MOST_SIDES
from game.hexes.board import Board
from game.hexes.coords import Facing, Hex
from game.rules import rulebook_named
from game.storage.converter import from_typed
from game.storage.design_reader import DesignReader, extra_keys
from game.storage.schema import Key, Name, copy_as, number
from game.storage.values import Given

_ON_MAP = Key(when=lambda rulebook: rulebook.needs_map)
HitPoints = Annotated[int | None, Key(number(1, MOST_HP))]


def _cards(cards: Given) -> dict[str, str]:
    return {kind: card.word(rulebook_named(cards.rulebook).decks[kind], kind) for kind, card in cards.items()}


def _extras(extras: Given) -> Data:
    return DesignReader().extras(extras)


def read_unit_design(design: Given) -> Data:
    return DesignReader().design(design)


@frozen(kw_only=True)
class UnitKeys:
    """Each fills the field of `Recruit` that has its name."""

    side: Annotated[int, Key(number(1, MOST_SIDES), example="1")]
    at: Annotated[Hex | None, _ON_MAP] = None
    facing: Annotated[Facing | None, _ON_MAP] = None
    cards: Annotated[Mapping[str, str], Key(_cards, gathers=lambda rulebook: rulebook.decks)]
    design: Annotated[Data | None, Key(read_unit_design, when=lambda rulebook: rulebook.workshop)] = None
    extras: Annotated[Data, Key(_extras, gathers=extra_keys)]
    name: Name = ""
    hp: HitPoints = None


class Listed(NamedTuple):
    """A unit, and its place in the file."""

    recruit: Recruit
    place: str


def read_units(units: Given) -> tuple[Listed, ...]:
    if not isinstance(units.value, list) or not all(isinstance(unit, dict) for unit in units.value):
        raise units.refused("start each unit with a [[units]] line, in double brackets.")
    tables = (
        evolve(unit, place=f"{units.file}, unit {count}", heading="[[units]]")
        for count, unit in enumerate(units, 1)
    )
    return tuple(Listed(copy_as(Recruit, from_typed(unit, UnitKeys)), unit.place) for unit in tables)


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


def check_units(listed: Sequence[Listed], board: Board, sides: int) -> None:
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
