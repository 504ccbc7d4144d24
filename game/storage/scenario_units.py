"""The `[[units]]` of a scenario or a lesson."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from typing import Annotated, NamedTuple

from attrs import evolve, frozen

from game.bad_input import BadInput
from game.engine.data import Data
from game.engine.design import Workshop
from game.engine.rulebook import Rulebook
from game.engine.scenario import Recruit, Scenario
from game.engine.setup import MOST_CRITTERS, MOST_HP, MOST_MECHA, MOST_PARTS, MOST_SIDES
from game.hexes.board import Board
from game.hexes.coords import Facing, Hex
from game.hexes.features import WILD, Feature
from game.rules import rulebook_named
from game.rules.bolly.wild.parts import PARTS
from game.storage.converter import from_typed
from game.storage.design_reader import DesignReader, extra_keys
from game.storage.schema import MOST_ROUNDS, Key, Name, copy_as, number
from game.storage.values import Given

ON_FOOT = "on-foot"
_ON_MAP = Key(when=lambda rulebook: rulebook.needs_map)
HitPoints = Annotated[int | None, Key(number(1, MOST_HP))]


def has_wild(rulebook: Rulebook) -> bool:
    """Whether it has parts and critters, and features that act."""
    return WILD in rulebook.optional_rules


def _critter(given: Given) -> str:
    return given.word(rulebook_named(given.rulebook).critters, "critter")


def _parts(given: Given) -> tuple[str, ...]:
    known = rulebook_named(given.rulebook).parts
    parts = [part.word(known, "part") for part in given.listed('["scope", "big-boots"]')]
    if twice := next((part for part, count in Counter(parts).items() if count > 1), None):
        raise given.refused(f'"{twice}" is given twice. Keep one.')
    if len(parts) > MOST_PARTS:
        raise given.refused(f"there are {len(parts)} parts. The most is {MOST_PARTS}.")
    return tuple(parts)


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
    pilot_at: Annotated[Hex | None, Key(when=lambda rulebook: ON_FOOT in rulebook.optional_rules)] = None
    parts: Annotated[tuple[str, ...], Key(_parts, when=has_wild)] = ()
    improved: Annotated[tuple[str, ...], Key(_parts, when=has_wild)] = ()
    critter: Annotated[str, Key(_critter, when=has_wild)] = ""
    arrives: Annotated[int, Key(number(1, MOST_ROUNDS), when=has_wild)] = 1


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
    return tuple(Listed(_recruit(unit), unit.place) for unit in tables)


def _recruit(table: Given) -> Recruit:
    keys = from_typed(table, UnitKeys)
    for_mecha = [*keys.cards, *(key for key in ("parts", "improved", "pilot_at") if getattr(keys, key))]
    if keys.critter and for_mecha:
        raise table.refused(f'a critter has no "{for_mecha[0]}". Leave out that, or "critter".')
    for part in keys.improved:
        given = table.key("improved") or table
        if not PARTS[part].improves:
            raise given.refused(f'"{part}" can\'t be improved. Leave it out.')
        if part not in keys.parts:
            raise given.refused(f'this unit has no "{part}". Add it to its "parts" too.')
    if keys.arrives > 1 and not keys.critter:
        raise table.refused('only a critter can come late. Leave out "arrives", or add critter = "nipper".')
    return copy_as(Recruit, keys)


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


def footing_fault(board: Board, rules: Collection[str], at: Hex) -> str | None:
    """Why nothing can stand there, with the cure."""
    here, feature = f"[{at.column}, {at.row}]", board.feature_at(at)
    if at not in board:
        return (
            f'{here} is off the map "{board.name}". '
            f"Use columns 1 to {board.columns} and rows 1 to {board.rows}."
        )
    if board.underfoot_with(rules).has_footing(at):
        return None
    if feature is Feature.BRIDGE:
        return f'{here} ({at}) is a bridge: only scenery without the rule "{WILD}". Add it to the rules.'
    what = feature if feature and feature.blocks and WILD in rules else board.terrain_at(at)
    return f'{here} ({at}) is a {what} on the map "{board.name}". Pick a hex that a mecha can stand on.'


def check_units(listed: Sequence[Listed], board: Board, sides: int, rules: Collection[str] = ()) -> None:
    """A critter that comes late may share a hex: it waits until that is free."""
    taken: dict[Hex, str] = {}
    counts: Counter[tuple[int, str]] = Counter()
    for recruit, place in listed:
        if recruit.side > sides:
            raise BadInput(
                f'{place}, "side": there is no side {recruit.side} in a match of {sides} sides. '
                f"Use 1 to {sides}, or add a player to the sides."
            )
        kind, most = ("critters", MOST_CRITTERS) if recruit.critter else ("mecha", MOST_MECHA)
        counts[recruit.side, kind] += 1
        if counts[recruit.side, kind] > most:
            raise BadInput(f"{place}: side {recruit.side} has too many {kind}. The most is {most}.")
        if recruit.pilot_at and ON_FOOT not in rules:
            raise BadInput(f'{place}, "pilot_at": this needs the rule "{ON_FOOT}". Add it to the rules.')
        for key, at in (("at", recruit.at), ("pilot_at", recruit.pilot_at)):
            if at is None:
                continue
            if fault := footing_fault(board, rules, at):
                raise BadInput(f'{place}, "{key}": {fault}')
            if recruit.arrives > 1:
                continue
            if at in taken:
                raise BadInput(
                    f'{place}, "{key}": [{at.column}, {at.row}] ({at}) is taken by {taken[at]}. '
                    "Give each unit a hex of its own."
                )
            taken[at] = place.rpartition(", ")[2]
