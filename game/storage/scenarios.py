"""Scenario files, and the match options that override them."""

from collections import Counter
from collections.abc import Collection
from pathlib import Path

from attrs import asdict, frozen

from game.ai.players import players_of
from game.bad_input import BadInput
from game.engine.scenario import Dealing, Recruit, Scenario
from game.engine.setup import FEWEST_SIDES, HUMAN, MOST_MECHA, MOST_SIDES, Side
from game.mapfiles.readers import READERS
from game.rules import DEFAULT_RULEBOOK, RULEBOOKS, rulebook_named
from game.storage.maps import DEFAULT_MAP, LoadedMap, load_map
from game.storage.recruits import Listed, check_units, read_name, read_units
from game.storage.tomlfile import read_toml
from game.storage.values import Given, meaning

KEYS = ("rulebook", "map", "rules", "sides", "names", "mecha", "cards", "units")


@frozen
class Overrides:
    """Match options as they were typed, each named for the key that it overrides."""

    rulebook: str | None = None
    map: str | None = None
    rules: str | None = None
    sides: str | None = None
    mecha: int | None = None
    cards: str | None = None


@frozen
class LoadedScenario:
    scenario: Scenario
    warnings: tuple[str, ...] = ()


def load_scenario(file: Path | None, overrides: Overrides, rivals: str = HUMAN) -> LoadedScenario:
    """If nothing says who plays, side 1 is human and `rivals` plays the others."""
    keys = _keys_of(file) if file else {}
    keys |= {key: Given(value, f"--{key}") for key, value in asdict(overrides).items() if value is not None}
    name = keys["rulebook"].word(RULEBOOKS, "rulebook") if "rulebook" in keys else DEFAULT_RULEBOOK
    rulebook = rulebook_named(name)
    rules = _rules(keys["rules"], rulebook.switches) if "rules" in keys else ()
    mecha = keys["mecha"].number(1, MOST_MECHA) if "mecha" in keys else 1
    ways = [way.value for way in Dealing]
    dealing = Dealing(keys["cards"].word(ways, "way to give cards")) if "cards" in keys else Dealing.ROLLED
    listed = read_units(keys["units"], str(file), rulebook, KEYS) if "units" in keys else []
    if "sides" in keys:
        players = _players(keys["sides"], name)
    else:
        count = max([FEWEST_SIDES, *(recruit.side for recruit, _ in listed)])
        players = [HUMAN, *[rivals] * (count - 1)]
    names = _names(keys["names"], len(players), overrides.sides is None) if "names" in keys else []
    sides = tuple(map(Side, players, names + [""] * len(players)))
    loaded = _map(keys.get("map"), file if overrides.map is None else None)
    if listed and overrides.mecha:
        listed = _resized(listed, len(sides), mecha)
    check_units(listed, loaded.board, len(sides))
    units = tuple(recruit for recruit, _ in listed)
    return LoadedScenario(Scenario(loaded.board, sides, name, rules, mecha, units, dealing), loaded.warnings)


def _keys_of(file: Path) -> dict[str, Given]:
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


def _players(sides: Given, rulebook: str) -> list[str]:
    players = sides.items('["human", "normal"]')
    if not FEWEST_SIDES <= len(players) <= MOST_SIDES:
        raise sides.refused(
            f"a match has {FEWEST_SIDES} to {MOST_SIDES} sides, not {len(players)}. "
            "Name a player for each, such as human, normal."
        )
    known = [HUMAN, *players_of(rulebook)]
    return [player.word(known, "player") for player in players]


def _names(names: Given, sides: int, all_needed: bool) -> list[str]:
    given = names.items('["Ada", "Sam"]')
    if all_needed and len(given) > sides:
        raise names.refused(f"there are {len(given)} names for {sides} sides. Give at most one a side.")
    return [read_name(name) for name in given]


def _map(wanted: Given | None, file: Path | None) -> LoadedMap:
    if wanted is None:
        return load_map(DEFAULT_MAP)
    name = wanted.text('a name or a file in quotes, such as "open"')
    try:
        return load_map(name, file.parent if file else None)
    except BadInput as fault:
        raise wanted.refused(str(fault)) from None


def _resized(listed: list[Listed], sides: int, mecha: int) -> list[Listed]:
    """Each side's first units, and then dealt ones to make up the number."""
    counts: Counter[int] = Counter()
    kept = []
    for unit in listed:
        counts[unit.recruit.side] += 1
        if counts[unit.recruit.side] <= mecha:
            kept.append(unit)
    dealt = [Recruit(side) for side in range(1, sides + 1) for _ in range(mecha - counts[side])]
    return kept + [Listed(recruit, "--mecha") for recruit in dealt]
