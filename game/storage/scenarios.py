"""Scenario files, and the match options that override them."""

from collections.abc import Collection
from itertools import chain, count
from pathlib import Path
from typing import Annotated, Any

from attrs import asdict, evolve, frozen

from game.bad_input import BadInput, errors_in, safe_line
from game.bundled import bundled
from game.engine.data import Data
from game.engine.scenario import Dealing, Recruit, Scenario, aim_among, resized
from game.engine.setup import FEWEST_SIDES, HUMAN, LONGEST_NAME, MOST_MECHA, NO_BOARD
from game.mapfiles.readers import READERS
from game.rules import DEFAULT_RULEBOOK, RULEBOOKS, rulebook_named
from game.storage import sandbox
from game.storage.converter import from_typed
from game.storage.designs import stock_designs, workshop_of
from game.storage.folders import scenarios_folder
from game.storage.maps import DEFAULT_MAP, LoadedMap, load_map
from game.storage.optional_rules import read_rules, rule_keys, rules_for_map
from game.storage.resolver import Resolver, files_in
from game.storage.scenario_aim import read_aim
from game.storage.scenario_sides import SideKeys, sides_of
from game.storage.scenario_units import Listed, check_fit, check_units, read_unit_design, read_units
from game.storage.schema import Key, Name, copy_as, each, key_names, number
from game.storage.tomlfile import read_toml
from game.storage.values import Given, meaning

_LONGEST_ABOUT = 500
_MIRRORED = "mirrored"


def _map(wanted: Given) -> LoadedMap:
    if not rulebook_named(wanted.rulebook).needs_map:
        unused = f"{wanted.place}: {wanted.rulebook} has no map, so this is not used."
        return LoadedMap(NO_BOARD, (safe_line(unused, 600),))
    name = wanted.text('a name or a file in quotes, such as "open"')
    with errors_in(wanted.place):
        return load_map(name, wanted.file)


@frozen(kw_only=True)
class ScenarioKeys(SideKeys):
    """Each fills the field of `Scenario` that has its name, if there is one."""

    title: Name = ""
    about: Annotated[str, Key(lambda about: safe_line(about.sentence(), _LONGEST_ABOUT))] = ""
    rulebook: Annotated[str, Key(lambda name: name.word(RULEBOOKS, "rulebook"))] = DEFAULT_RULEBOOK
    map: Annotated[LoadedMap | None, Key(_map)] = None
    rules: Annotated[tuple[str, ...], Key(read_rules, gathers=rule_keys)]
    mecha: Annotated[int, Key(number(1, MOST_MECHA))] = 1
    cards: Annotated[str, Key(lambda way: way.word([*Dealing, _MIRRORED], "way to give cards"))] = "rolled"
    units: Annotated[tuple[Listed, ...], Key(read_units)] = ()
    designs: Annotated[
        tuple[Data, ...],
        Key(each(read_unit_design, '["dragonfly", "hedgehog"]'), when=lambda rulebook: rulebook.workshop),
    ] = ()
    # It is read once the rest is known.
    aim: Annotated[Given | None, Key(lambda table: table)] = None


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


def load_scenario(
    file: Path | None, overrides: Overrides, rivals: str = HUMAN, wild_maps: bool = False
) -> LoadedScenario:
    """If nothing says who plays, side 1 is human and `rivals` plays the others.

    With `wild_maps`, a map that wants `wild` switches it on, unless `--rules` is `none`.
    """
    table = _table(file, overrides)
    keys = from_typed(table, ScenarioKeys)
    given, rulebook = dict(table.items()), rulebook_named(table.rulebook)
    sides = sides_of(keys, given, max([FEWEST_SIDES, *(recruit.side for recruit, _ in keys.units)]), rivals)
    loaded = keys.map or (load_map(DEFAULT_MAP) if rulebook.needs_map else LoadedMap(NO_BOARD, ()))
    if wild_maps and loaded.wants_wild and not meaning(overrides.rules or "", ["none"]):
        keys = evolve(keys, rules=rules_for_map(rulebook, keys.rules, loaded))
    if (designs := len(keys.designs)) > len(sides):
        raise given["designs"].refused(
            f"there are {designs} designs for {len(sides)} sides. Give at most one a side."
        )
    listed = [
        Listed(
            evolve(recruit, design=None) if overrides.designs and recruit.side <= designs else recruit, place
        )
        for recruit, place in keys.units
    ]
    units = [recruit for recruit, _ in listed]
    whole = Scenario(loaded.board, sides, rulebook.name, keys.rules, keys.mecha, tuple(units))
    if listed and overrides.mecha:
        check_units([unit for unit in listed if unit.recruit.side > len(sides)], loaded.board, len(sides))
        # A side of critters gets no mecha.
        units = resized(units, [whole.usual_mecha(side + 1) and keys.mecha for side in range(len(sides))])
        listed = [unit for unit in listed if any(unit.recruit is kept for kept in units)]
    check_units(listed, loaded.board, len(sides), keys.rules)
    whole = evolve(whole, aim=read_aim(keys.aim, whole) if keys.aim else None)
    scenario = copy_as(
        Scenario,
        keys,
        board=loaded.board,
        sides=sides,
        units=tuple(units),
        aim=aim_among(whole, units),
        dealing=Dealing.ROLLED if keys.cards == _MIRRORED else Dealing(keys.cards),
        mirrored=keys.cards == _MIRRORED,
        stock=tuple(stock_designs(rulebook.name).values()) if rulebook.workshop else (),
    )
    if rulebook.workshop:
        # The units that are not listed get their side's design.
        for side in range(1, designs + 1):
            if scenario.mecha_of(side) > sum(recruit.side == side for recruit, _ in listed):
                listed.append(Listed(Recruit(side), given["designs"].place))
        for recruit, place in listed:
            check_fit(scenario, recruit, place, rulebook.workshop)
    return LoadedScenario(scenario, loaded.warnings)


def shipped_scenarios(rulebook: str | None = DEFAULT_RULEBOOK) -> dict[str, Path]:
    """One rulebook's, or all, by name and in order. A file's name is its place, a hyphen and its name.

    Those in a folder `unlisted` are only among all. Scripts may name them, so they stay as they are.
    """
    return {
        path.stem.partition("-")[2]: path
        for path in sorted(bundled("assets", "scenarios").rglob("*.toml"))
        if rulebook is None
        or (path.parent.name != "unlisted" and read_toml(path).get("rulebook", DEFAULT_RULEBOOK) == rulebook)
    }


def own_scenarios() -> dict[str, Path]:
    """The user's, by name and in order."""
    return {
        path.stem: path for path in files_in(scenarios_folder(), lambda path: path.suffix.lower() == ".toml")
    }


def load_own_scenarios(rulebook: str, taken: Collection[str]) -> tuple[list[Scenario], list[str]]:
    """The user's for one rulebook, each with a title that is not `taken`; and any that can't be read."""
    found: dict[str, Scenario] = {}
    faults = []
    for name, file in own_scenarios().items():
        try:
            scenario = load_scenario(file, Overrides(), "normal", wild_maps=True).scenario
        except BadInput as fault:
            faults.append(str(fault))
            continue
        title = scenario.title or safe_line(name, LONGEST_NAME)
        titles = chain([title], (f"{title[: LONGEST_NAME - 5]} {number}" for number in count(2)))
        title = next(title for title in titles if title not in found and title not in taken)
        if scenario.rulebook == rulebook:
            found[title] = evolve(scenario, title=title)
    return list(found.values()), faults


def find_scenario(wanted: str) -> Path:
    """A file, or else the name of a scenario that ships with the game, or of one of the user's."""
    resolver, shipped, own = Resolver("scenario", wanted), shipped_scenarios(None), own_scenarios()
    named = [path for name, path in shipped.items() if meaning(wanted, [name])]
    named += [path for name, path in own.items() if meaning(wanted, [name, path.name])]
    return resolver.find(after=named) or resolver.missing([*shipped, *own])


def _table(file: Path | None, overrides: Overrides) -> Given:
    """The file's keys, and the options over them. The rulebook comes first, since it adds keys of its own."""
    table = Given(_read(file) if file else {}, str(file), files=(file,))
    named = table.key("rulebook") if overrides.rulebook is None else Given(overrides.rulebook, "--rulebook")
    name = named.word(RULEBOOKS, "rulebook") if named else DEFAULT_RULEBOOK
    workshop = rulebook_named(name).workshop if overrides.designs is None else workshop_of(name, "--designs")
    design_keys = [field.key for field in workshop.form if field.key != "name"] if workshop else []
    if table.key("name") and any(map(table.key, design_keys)) and not table.key("units"):
        raise table.refused(f"this is a design, not a scenario. Put --rulebook {name} --designs before it.")
    table = evolve(table, rulebook=name)
    options = {
        key: Given(value, f"--{key.replace('_', '-')}", name)
        for key, value in asdict(overrides).items()
        if value is not None
    }
    return table.part(table.table(key_names(ScenarioKeys, name)) | options)


def _read(file: Path) -> dict[str, Any]:
    sandbox.check(file)
    try:
        return read_toml(file)
    except BadInput as fault:
        if file.suffix.lower() not in READERS:
            raise
        raise BadInput(f"{fault} If this is a map, put --map before it.") from None
