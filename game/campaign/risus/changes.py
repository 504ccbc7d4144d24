"""The small changes that can be made to a design, one at a time."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from game.campaign.rules import Line
from game.engine.data import Data
from game.rules.risus.form import USUAL_HANDLING, WEAPONS
from game.rules.risus.optional import PLACES

# Each rank's usual value, what it is for, and its icon.
_RANKS = {
    "armor": (0, "Harder to hurt, and one more hit before you are out.", "plates"),
    "thrusters": (0, "For closing in, getting away and dodging.", "improve"),
    "shield": (0, "It helps your armor, and can block.", "shield"),
    "handling": (USUAL_HANDLING, "It helps only if your pilot has that many dice.", "improve"),
}
_WEAPONS = {
    "dice": ("die", "dice", "More dice beat more armor."),
    "ammo": ("shot", "shots", "Shots in each battle."),
}


class Change(NamedTuple):
    word: str
    label: Line
    about: str
    design: Data
    icon: str = "bolt"


def _with(design: Data, **keys: Any) -> Data:
    return Data({**design, **keys})


def steps(design: Data, by: int) -> Iterator[Change]:
    """Up or down by one, legal or not."""
    for key, (usual, about, icon) in _RANKS.items():
        rank = design.get(key, usual) + by
        yield Change(key, Line(f"{key.capitalize()} {rank}"), about, _with(design, **{key: rank}), icon)
    weapons, protection = design.get("weapons", ()), design.get("protection", {})
    for index, weapon in enumerate(weapons):
        before, after, name = weapons[:index], weapons[index + 1 :], {"weapon": weapon["name"]}
        for key in (key for key in _WEAPONS if key in weapon):
            count, (one, many, about) = weapon[key] + by, _WEAPONS[key]
            changed = _with(design, weapons=(*before, _with(weapon, **{key: count}), *after))
            label = Line(f"{count} {one if count == 1 else many}: {{weapon}}", name)
            yield Change(f"{key} {index}", label, about, changed)
        if by < 0:
            yield Change(
                f"drop {index}", Line("No {weapon}", name), "", _with(design, weapons=(*before, *after))
            )
    for kind, fresh in WEAPONS.fresh.items() if by > 0 else ():
        about = f"A {kind} with {fresh['dice']} dice."
        yield Change(
            kind,
            Line("A new gun" if "ammo" in fresh else "A new fist"),
            about,
            _with(design, weapons=(*weapons, fresh)),
        )
    for place in PLACES:
        rank = protection.get(place, 0) + by
        label, about = (
            Line(f"{place.capitalize()} {rank}"),
            f"{place.capitalize()} protection saves your pilot a die there.",
        )
        yield Change(place, label, about, _with(design, protection={**protection, place: rank}), "shield")
