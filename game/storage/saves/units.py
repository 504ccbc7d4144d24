"""The units of a setup, as a save holds them."""

from collections.abc import Mapping

from attrs import asdict, evolve, field, frozen

from game.bad_input import BadInput
from game.engine.data import Data
from game.engine.rulebook import Rulebook
from game.engine.setup import MOST_HP, NOWHERE, Placed
from game.hexes.coords import Facing, Hex
from game.storage.designs import stored_reader
from game.storage.values import Given


@frozen(kw_only=True)
class StoredUnit:
    """A `Placed`, but with no map it has no place."""

    side: int
    at: Hex | None
    facing: Facing | None
    cards: Mapping[str, str]
    name: str = ""
    hp: int | None = None
    pilot_at: Hex | None = None
    full_hp: int | None = None
    design: Data | None = None
    extras: Data = field(factory=Data)


def stored_unit(unit: Placed, on_map: bool) -> StoredUnit:
    stored = StoredUnit(**asdict(unit, recurse=False))
    return stored if on_map else evolve(stored, at=None, facing=None)


def unit_of(unit: StoredUnit, place: str, rulebook: Rulebook) -> Placed:
    """A design need not be legal today, so that a change of prices spoils no save."""
    for key, points in (("hp", unit.hp), ("full_hp", unit.full_hp)):
        if points is not None:
            Given(points, f"{place}, {key}").number(1, MOST_HP)
    values = asdict(unit, recurse=False)
    if not rulebook.needs_map:
        values |= {"at": NOWHERE, "facing": Facing.N}
    elif unit.at is None or unit.facing is None:
        raise BadInput(f'{place}: it must have an "at" and a "facing"')
    if workshop := rulebook.workshop:
        reader = stored_reader(rulebook.name)
        values["extras"] = reader.table(Given(unit.extras.thawed(), f"{place}, extras"), workshop.extras)
        if unit.design is not None:
            values["design"] = reader.design(Given(unit.design.thawed(), f"{place}, design"))
        elif workshop.needs_design(values["extras"]):
            raise BadInput(f'{place}: it must have a "design"')
    elif unit.design is not None or unit.extras:
        raise BadInput(f'{place}: {rulebook.name} has no "design" or "extras"')
    return Placed(**values)
