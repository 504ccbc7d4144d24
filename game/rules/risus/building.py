"""From a design and a scenario's extras to a unit, and back to what it carries into another battle."""

from collections.abc import Sequence
from typing import Any

from attrs import evolve

from game.engine.data import Data
from game.engine.setup import Placed
from game.rules.risus.form import SQUADS, USUAL_HANDLING, USUAL_PILOTING
from game.rules.risus.optional import PLACES, setting
from game.rules.risus.state import GearKind, Item, Kind, Part, Unit, Weapon, Whole

PILOT_SPLIT = 8


def gunnery_of(extras: Data) -> int:
    """If a scenario gives none, it is as near to the piloting as the split allows."""
    piloting = extras.get("piloting", USUAL_PILOTING)
    return int(extras.get("gunnery", max(1, min(piloting, PILOT_SPLIT - piloting))))


def item_of(keys: Data) -> Item:
    kind, roles = GearKind(keys["kind"]), tuple(map(GearKind, keys.get("acts_as", ())))
    guards = Part(keys.get("guards", "armor")) if GearKind.DEFENSIVE in (kind, *roles) else None
    return Item(
        kind,
        keys["rank"],
        keys.get("dice", keys["rank"]),
        keys.get("name", ""),
        guards,
        roles,
        one_use=keys.get("one_use", False),
        drone=keys.get("drone", False),
    )


def keys_of(item: Item) -> Data:
    """What `item_of` reads."""
    optional = {
        "name": item.name,
        "guards": item.guards and item.guards.value,
        "acts_as": [role.value for role in item.acts_as],
        "one_use": item.one_use,
        "drone": item.drone,
    }
    given = {key: value for key, value in optional.items() if value}
    return Data({"kind": item.kind.value, "rank": item.rank, "dice": item.dice, **given})


def losses_of(unit: Unit) -> Data:
    """The `lost` extra that brings it to another battle as it is now."""
    lost: dict[str, Any] = {part.value: unit.full_rank(part) - unit.rank(part) for part in Part}
    lost["weapons"] = [
        {"dice": whole.dice - weapon.dice, "ammo": (whole.ammo or 0) - (weapon.ammo or 0)}
        for whole, weapon in zip(unit.full.weapons, unit.weapons, strict=True)
    ]
    return Data(lost)


def _weapons(tables: Sequence[Data], bonus: int = 0) -> tuple[Weapon, ...]:
    return tuple(
        Weapon(
            design["name"],
            design["dice"] + bonus,
            "ammo" in design,
            design.get("ammo"),
            design.get("tags", ()),
        )
        for design in tables
    )


def _whole(design: Data, extras: Data) -> Whole:
    if rank := extras.get("infantry"):
        own = (Weapon("Rifles", rank, ranged=True), Weapon("Fists", rank))
        return Whole(extras.get("armor", rank), 0, 0, rank, _weapons(extras.get("weapons", ())) or own)
    bonus = SQUADS.get(extras.get("squad", ""), 0)
    return Whole(
        design["armor"] + bonus,
        design.get("thrusters", 0),
        design.get("shield", 0),
        extras.get("piloting", USUAL_PILOTING),
        _weapons(design.get("weapons", ()), bonus),
    )


def _worn(unit: Unit, lost: Data) -> Unit:
    """Nothing goes below its floor, and a unit that takes the field has some armor."""
    for part in (Part.PILOTING, Part.THRUSTERS, Part.SHIELD):
        unit = unit.changed(part, -min(lost.get(part, 0), unit.rank(part) - (part is Part.PILOTING)))
    for index, (weapon, gone) in enumerate(zip(unit.weapons, lost.get("weapons", ()), strict=False)):
        ammo = None if weapon.ammo is None else max(0, weapon.ammo - gone.get("ammo", 0))
        unit = unit.with_weapon(index, dice=max(1, weapon.dice - gone.get("dice", 0)), ammo=ammo)
    return unit.changed(Part.ARMOR, -min(lost.get("armor", 0), unit.armor - 1))


def build(letter: str, placed: Placed, rules: Sequence[str], extra_hp: int = 0) -> Unit:
    """A scenario's `hp` and a side's handicap are armor."""
    design, extras = placed.design or Data(), placed.extras
    whole, infantry = _whole(design, extras), "infantry" in extras
    gear = tuple(map(item_of, extras.get("gear", ())))
    place = setting(rules, "place")
    unit = Unit(
        letter,
        placed.side,
        placed.name or design.get("name", "Infantry"),
        whole.armor,
        whole.thrusters,
        whole.shield,
        whole.piloting,
        whole.weapons,
        whole,
        whole.armor,
        handling=None if infantry else design.get("handling", USUAL_HANDLING),
        gunnery=gunnery_of(extras) if "gunnery" in rules and not infantry else None,
        penalty=max(0, PLACES.get(place, 0) - design.get("protection", {}).get(place, 0)),
        kind=Kind.INFANTRY if infantry else Kind(extras.get("kind", "mecha")),
        squad=extras.get("squad", ""),
        unarmored=infantry and "armor" not in extras,
        unarmed=infantry and not extras.get("weapons"),
        flight_kit=extras.get("flight_kit", True) or any(item.works_as(GearKind.TOOLS) for item in gear),
        gear=gear,
    )
    armor, most = placed.health(whole.armor, extra_hp)
    best = unit.changed(Part.ARMOR, most - unit.armor)
    full = Whole(best.armor, best.thrusters, best.shield, best.piloting, best.weapons)
    unit = _worn(best.changed(Part.ARMOR, armor - best.armor), extras.get("lost", Data()))
    return evolve(unit, full=full, starting_armor=unit.armor)
