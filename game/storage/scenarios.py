"""Scenario files, and the match options that override them."""

import os
from collections.abc import Collection
from pathlib import Path

from attrs import asdict, frozen

from game.bad_input import BadInput, plain, suggest
from game.bundled import bundled
from game.engine.scenario import Dealing, Scenario, resized
from game.engine.setup import FEWEST_SIDES, HUMAN, MOST_MECHA
from game.mapfiles.readers import READERS
from game.rules import DEFAULT_RULEBOOK, RULEBOOKS, rulebook_named
from game.storage import fence
from game.storage.maps import DEFAULT_MAP, LoadedMap, load_map
from game.storage.recruits import check_units, read_name, read_units
from game.storage.sides import read_sides
from game.storage.tomlfile import read_toml
from game.storage.values import Given, meaning

KEYS = (
    "title", "about", "rulebook", "map", "rules", "sides", "names", "teams", "extra_hp", "extra_mecha",
    "mecha", "cards", "units",
)  # fmt: skip
_LONGEST_ABOUT = 500


@frozen
class Overrides:
    """Match options as they were typed, each named for the key that it overrides."""

    rulebook: str | None = None
    map: str | None = None
    rules: str | None = None
    sides: str | None = None
    mecha: int | None = None
    cards: str | None = None
    teams: str | None = None
    extra_hp: str | None = None
    extra_mecha: str | None = None


@frozen
class LoadedScenario:
    scenario: Scenario
    warnings: tuple[str, ...] = ()


def load_scenario(file: Path | None, overrides: Overrides, rivals: str = HUMAN) -> LoadedScenario:
    """If nothing says who plays, side 1 is human and `rivals` plays the others."""
    keys = _keys_of(file) if file else {}
    for key, value in asdict(overrides).items():
        if value is not None:
            keys[key] = Given(value, f"--{key.replace('_', '-')}")
    name = keys["rulebook"].word(RULEBOOKS, "rulebook") if "rulebook" in keys else DEFAULT_RULEBOOK
    rulebook = rulebook_named(name)
    rules = _rules(keys["rules"], rulebook.switches) if "rules" in keys else ()
    mecha = keys["mecha"].number(1, MOST_MECHA) if "mecha" in keys else 1
    ways = [way.value for way in Dealing]
    dealing = Dealing(keys["cards"].word(ways, "way to give cards")) if "cards" in keys else Dealing.ROLLED
    listed = read_units(keys["units"], str(file), rulebook, KEYS) if "units" in keys else []
    sides = read_sides(keys, name, max([FEWEST_SIDES, *(recruit.side for recruit, _ in listed)]), rivals)
    loaded = _map(keys.get("map"), file if overrides.map is None else None)
    units = [recruit for recruit, _ in listed]
    if listed and overrides.mecha:
        strays = [unit for unit in listed if unit.recruit.side > len(sides)]
        check_units(strays, loaded.board, len(sides))
        units = resized(units, [mecha] * len(sides))
        listed = [unit for unit in listed if any(unit.recruit is kept for kept in units)]
    check_units(listed, loaded.board, len(sides))
    title = read_name(keys["title"]) if "title" in keys else ""
    about = _about(keys["about"]) if "about" in keys else ""
    scenario = Scenario(loaded.board, sides, name, rules, mecha, tuple(units), dealing, title, about)
    return LoadedScenario(scenario, loaded.warnings)


def shipped_scenarios() -> dict[str, Path]:
    """By name, in the order that they are listed. A file's name is its place, a hyphen, and its name."""
    return {
        path.stem.partition("-")[2]: path for path in sorted(bundled("assets", "scenarios").glob("*.toml"))
    }


def find_scenario(wanted: str) -> Path:
    """A file, or else the name of a scenario that ships with the game."""
    path, shipped = Path(wanted), shipped_scenarios()
    fence.check(path)
    # Unlike pathlib's, these functions don't raise on a name that no file could have.
    if os.path.isfile(path):  # noqa: PTH113
        return path
    if name := meaning(wanted, shipped):
        return shipped[name]
    if os.path.exists(path) or path.suffix or len(path.parts) > 1:  # noqa: PTH110
        # The reader says what is wrong with it.
        return path
    cure = f"{suggest(wanted, shipped)} The path of a scenario file works too."
    raise BadInput(f'There is no scenario "{plain(wanted, 40)}". {cure}')


def _about(about: Given) -> str:
    return plain(" ".join(about.text().split()), _LONGEST_ABOUT)


def _keys_of(file: Path) -> dict[str, Given]:
    fence.check(file)
    try:
        return Given(read_toml(file), str(file)).table(KEYS)
    except BadInput as fault:
        if file.suffix.lower() not in READERS:
            raise
        raise BadInput(f"{fault} If this is a map, put --map before it.") from None


def _rules(rules: Given, switches: Collection[str]) -> tuple[str, ...]:
    named = [rule for rule in rules.items('["charge"]') if not meaning(rule.text(), ["none"])]
    chosen = {rule.word(switches, "optional rule") for rule in named}
    return tuple(switch for switch in switches if switch in chosen)


def _map(wanted: Given | None, file: Path | None) -> LoadedMap:
    if wanted is None:
        return load_map(DEFAULT_MAP)
    name = wanted.text('a name or a file in quotes, such as "open"')
    try:
        return load_map(name, file.parent if file else None)
    except BadInput as fault:
        raise wanted.refused(str(fault)) from None
