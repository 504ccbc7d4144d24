"""The optional rules, and what the settings among them come to."""

from collections.abc import Mapping, Sequence

from game.engine.design import FAIR

# Each place, and the most protection that a mecha can have against it.
PLACES = {"desert": 1, "tundra": 1, "forest": 1, "underwater": 2, "space": 2}

HANDY_GEAR, EARLY_END = "handy-gear", "early-end"

ABOUT = {
    FAIR: "Many missiles at once miss more. Shoot, and you are easy to catch. Heavy armor has gaps.",
    HANDY_GEAR: "Gear can help you hit or dazzle too, and special gear can shoot by itself.",
    EARLY_END: "The battle stops once nobody can catch up.",
    "crits=off": "No critical hits.",
    "crits=damage": "A critical hit costs 2 armor, or all of it.",
    "crits=structure": "A critical hit breaks a part. This is the usual rule.",
    **{f"place={place}": f"Pilots lose dice without {place} protection." for place in PLACES},
    "gunnery": "Pilots shoot with gunnery, not piloting.",
    "walk-in": "With no thrusters, you may close in or disengage if nobody resists.",
    "brittle-shields": "A shield loses a die for every six that it rolls.",
    "wild-shots": "A missed shot into a melee may hit another enemy.",
    "blast": "Missiles and big guns attack everyone in a melee.",
    "salvo-cap": "Fire at most 2 missiles at once.",
    "area-cap": "An area weapon attacks at most 3 enemies.",
    "missile-tax": "Each missile costs 1 more point.",
    "risky-eject": "Pilots must roll to get out safely.",
    "super": "100 points to spend, and ranks up to 10.",
}
NAMES = tuple(ABOUT)
PRESETS: Mapping[str, tuple[str, ...]] = {
    "simple": ("crits=off",),
    "standard": (),
    "tournament": ("walk-in", "salvo-cap", "area-cap", "missile-tax"),
    "wild": ("crits=damage", "brittle-shields", "wild-shots", "blast", "risky-eject"),
}


def setting(rules: Sequence[str], name: str, default: str = "") -> str:
    return next((rule.partition("=")[2] for rule in rules if rule.startswith(f"{name}=")), default)


def crits(rules: Sequence[str]) -> str:
    return setting(rules, "crits", "structure")


def top_rank(rules: Sequence[str]) -> int:
    return 10 if "super" in rules else 6


def usual_budget(rules: Sequence[str]) -> int:
    return 100 if "super" in rules else 60
