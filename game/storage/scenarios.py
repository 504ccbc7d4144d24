"""Scenario files, and the match options that override them."""

import os
from pathlib import Path
from typing import Any

from attrs import asdict, evolve, frozen

from game.bad_input import BadInput, safe_line, suggest
from game.bundled import bundled
from game.engine.data import Data
from game.engine.rulebook import Rulebook
from game.engine.scenario import Dealing, Recruit, Scenario, resized
from game.engine.setup import FEWEST_SIDES, HUMAN, MOST_MECHA, NO_BOARD
from game.mapfiles.readers import READERS
from game.rules import DEFAULT_RULEBOOK, RULEBOOKS, rulebook_named
from game.storage import sandbox
from game.storage.designs import given_design, stock_designs, workshop_of
from game.storage.maps import DEFAULT_MAP, LoadedMap, load_map
from game.storage.recruits import Listed, check_fit, check_units, read_units
from game.storage.rules import read_rules, settings_of
from game.storage.sides import read_sides
from game.storage.tomlfile import read_toml
from game.storage.values import Given, meaning, read_name

KEYS = (
    "title", "about", "rulebook", "map", "rules", "sides", "names", "teams", "extra_hp", "extra_mecha",
    "mecha", "cards", "units",
)  # fmt: skip
_LONGEST_ABOUT = 500
_MIRRORED = "mirrored"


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
    designs: str | None = None


@frozen
class LoadedScenario:
    scenario: Scenario
    warnings: tuple[str, ...] = ()


def load_scenario(file: Path | None, overrides: Overrides, rivals: str = HUMAN) -> LoadedScenario:
    """If nothing says who plays, side 1 is human and `rivals` plays the others."""
    options = {
        key: Given(value, f"--{key.replace('_', '-')}")
        for key, value in asdict(overrides).items()
        if value is not None
    }
    rulebook, keys = _keys_of(file, options.get("rulebook"))
    keys |= options
    name = rulebook.name
    rules = read_rules(keys, rulebook.optional_rules)
    mecha = keys["mecha"].number(1, MOST_MECHA) if "mecha" in keys else 1
    ways = [*(way.value for way in Dealing), _MIRRORED]
    way = keys["cards"].word(ways, "way to give cards") if "cards" in keys else Dealing.ROLLED
    listed = read_units(keys["units"], file, rulebook, _top_keys(rulebook)) if "units" in keys else []
    sides = read_sides(keys, name, max([FEWEST_SIDES, *(recruit.side for recruit, _ in listed)]), rivals)
    loaded = _map(keys.get("map"), file if overrides.map is None else None, rulebook)
    designs = _designs(keys["designs"], name, len(sides), file) if "designs" in keys else ()
    if overrides.designs is not None:
        listed = [
            Listed(evolve(recruit, design=None) if recruit.side <= len(designs) else recruit, place)
            for recruit, place in listed
        ]
    units = [recruit for recruit, _ in listed]
    if listed and overrides.mecha:
        strays = [unit for unit in listed if unit.recruit.side > len(sides)]
        check_units(strays, loaded.board, len(sides))
        units = resized(units, [mecha] * len(sides))
        listed = [unit for unit in listed if any(unit.recruit is kept for kept in units)]
    check_units(listed, loaded.board, len(sides))
    scenario = Scenario(
        loaded.board,
        sides,
        name,
        rules,
        mecha,
        tuple(units),
        Dealing.ROLLED if way == _MIRRORED else Dealing(way),
        read_name(keys["title"]) if "title" in keys else "",
        _about(keys["about"]) if "about" in keys else "",
        tuple(stock_designs(name).values()) if rulebook.workshop else (),
        designs,
        mirrored=way == _MIRRORED,
    )
    if rulebook.workshop:
        # The units that are not listed, which get their side's design.
        rest = [
            Listed(Recruit(side), keys["designs"].place)
            for side in range(1, len(designs) + 1)
            if scenario.mecha_of(side) > sum(recruit.side == side for recruit, _ in listed)
        ]
        for recruit, place in (*listed, *rest):
            check_fit(scenario, recruit, place, rulebook.workshop)
    return LoadedScenario(scenario, loaded.warnings)


def shipped_scenarios(rulebook: str | None = DEFAULT_RULEBOOK) -> dict[str, Path]:
    """One rulebook's, or all, by name and in order. A file's name is its place, a hyphen and its name."""
    return {
        path.stem.partition("-")[2]: path
        for path in sorted(bundled("assets", "scenarios").rglob("*.toml"))
        if rulebook is None or read_toml(path).get("rulebook", DEFAULT_RULEBOOK) == rulebook
    }


def find_scenario(wanted: str) -> Path:
    """A file, or else the name of a scenario that ships with the game."""
    path, shipped = Path(wanted), shipped_scenarios(None)
    sandbox.check(path)
    # Unlike pathlib's, these functions don't raise on a name that no file could have.
    if os.path.isfile(path):  # noqa: PTH113
        return path
    if name := meaning(wanted, shipped):
        return shipped[name]
    if os.path.exists(path) or path.suffix or len(path.parts) > 1:  # noqa: PTH110
        # The reader says what is wrong with it.
        return path
    cure = f"{suggest(wanted, shipped)} The path of a scenario file works too."
    raise BadInput(f'There is no scenario "{safe_line(wanted, 40)}". {cure}')


def _about(about: Given) -> str:
    return safe_line(" ".join(about.text().split()), _LONGEST_ABOUT)


def _top_keys(rulebook: Rulebook) -> tuple[str, ...]:
    return (*KEYS, *(["designs"] if rulebook.workshop else []), *settings_of(rulebook.optional_rules))


def _keys_of(file: Path | None, option: Given | None) -> tuple[Rulebook, dict[str, Given]]:
    """The rulebook comes first, since it adds keys of its own."""
    table = Given(_read(file) if file else {}, str(file))
    named = option or table.key("rulebook")
    rulebook = rulebook_named(named.word(RULEBOOKS, "rulebook") if named else DEFAULT_RULEBOOK)
    form = rulebook.workshop.form if rulebook.workshop else ()
    if (
        table.key("name")
        and any(table.key(field.key) for field in form if field.key != "name")
        and not table.key("units")
    ):
        raise table.refused(
            f"this is a design, not a scenario. Put --rulebook {rulebook.name} --designs before it."
        )
    return rulebook, table.table(_top_keys(rulebook))


def _read(file: Path) -> dict[str, Any]:
    sandbox.check(file)
    try:
        return read_toml(file)
    except BadInput as fault:
        if file.suffix.lower() not in READERS:
            raise
        raise BadInput(f"{fault} If this is a map, put --map before it.") from None


def _designs(given: Given, rulebook: str, sides: int, file: Path | None) -> tuple[Data, ...]:
    workshop_of(rulebook, given.place)
    named = given.items('["dragonfly", "hedgehog"]')
    if len(named) > sides:
        raise given.refused(f"there are {len(named)} designs for {sides} sides. Give at most one a side.")
    return tuple(given_design(other, rulebook, None if given.is_option else file) for other in named)


def _map(wanted: Given | None, file: Path | None, rulebook: Rulebook) -> LoadedMap:
    if not rulebook.needs_map:
        unused = (
            [safe_line(f"{wanted.place}: {rulebook.name} has no map, so this is not used.", 600)]
            if wanted
            else []
        )
        return LoadedMap(NO_BOARD, tuple(unused))
    if wanted is None:
        return load_map(DEFAULT_MAP)
    name = wanted.text('a name or a file in quotes, such as "open"')
    try:
        return load_map(name, file.parent if file else None)
    except BadInput as fault:
        raise wanted.refused(str(fault)) from None
