"""Levels from the editor. Each is a scenario file, with its map beside it under the same name."""

import os
import tempfile
from contextlib import suppress
from pathlib import Path

import tomli_w
from attrs import evolve, frozen

from game.bad_input import BadInput
from game.engine.aim import Aim, AimKind
from game.engine.scenario import Recruit, Scenario
from game.engine.setup import Side
from game.hexes.board import Board
from game.hexes.coords import Hex, letters, number_of
from game.hexes.features import WILD
from game.mapfiles.textfile import read_text
from game.rules import DEFAULT_RULEBOOK, rulebook_named
from game.rules.bolly.wild.critters import CRITTERS
from game.storage.folders import scenarios_folder
from game.storage.optional_rules import in_order
from game.storage.replacing import replace_file
from game.storage.resolver import files_in
from game.storage.scenario_units import ON_FOOT
from game.storage.scenarios import Overrides, load_scenario

YOU, FOES = 1, 2
_SIDES = (Side(), Side("normal"))
_USUAL_ROUNDS = 5
_NO_AIM = Aim(AimKind.DUEL, YOU, rounds=_USUAL_ROUNDS, houses=1)


@frozen
class Level:
    """Every unit has a hex of its own and a facing. With no units and no aim, it is only a map.

    `aim` keeps what was set for any kind, and `target` is the hex of the unit that it was pointed at.
    """

    board: Board
    units: tuple[Recruit, ...] = ()
    aim: Aim = _NO_AIM
    target: Hex | None = None

    @property
    def only_map(self) -> bool:
        return not self.units and self.aim.kind is AimKind.DUEL

    @property
    def houses(self) -> int:
        return self.board.houses

    @property
    def flags(self) -> tuple[Hex, ...]:
        return self.aim.hexes if self.aim.flagged else ()

    @property
    def pilots(self) -> dict[Hex, Recruit]:
        """Where a pilot starts on foot, and the empty mecha that is theirs to take."""
        return {unit.pilot_at: unit for unit in self.units if unit.pilot_at}

    @property
    def spots(self) -> tuple[Hex, ...]:
        """Every hex on which somebody must be able to stand."""
        return (*(unit.at for unit in self.units if unit.at), *self.pilots, *self.flags)

    def unit_at(self, at: Hex) -> Recruit | None:
        return next((unit for unit in self.units if unit.at == at), None)

    def letter_of(self, unit: Recruit) -> str:
        return letters(self.units.index(unit) + 1)

    def possible_targets(self) -> list[Recruit]:
        """Who the aim could be about, the likeliest first."""
        if self.aim.kind is AimKind.GUARD:
            return [unit for unit in reversed(self.units) if unit.side == YOU]
        foes = [unit for unit in self.units if unit.side == FOES and unit.arrives == 1]
        foes.sort(key=lambda foe: 1 if not foe.critter else 0 if CRITTERS[foe.critter].boss else 2)
        return foes if self.aim.kind is AimKind.BOSS else []

    def target_unit(self) -> Recruit | None:
        units = self.possible_targets()
        return next((unit for unit in units if unit.at == self.target), units[0] if units else None)

    def scenario(self) -> Scenario:
        aim, target = self.aim, self.target_unit()
        aim = evolve(
            aim,
            hexes=self.flags,
            unit=self.letter_of(target) if target else None,
            rounds=aim.rounds if aim.timed else 0,
            houses=aim.houses if aim.kind is AimKind.HOUSES else 0,
        )
        return Scenario(
            self.board,
            _SIDES,
            rules=in_order(rulebook_named(DEFAULT_RULEBOOK), [WILD, *[ON_FOOT] * bool(self.pilots)]),
            units=self.units,
            title=self.board.name,
            aim=None if aim.kind is AimKind.DUEL else aim,
        )


def scenario_beside(map_path: Path) -> Path | None:
    """Where a map's level is kept, if the map is in the scenarios folder."""
    return map_path.with_suffix(".toml") if map_path.parent == scenarios_folder() else None


def is_level(map_path: Path) -> bool:
    return (file := scenario_beside(map_path)) is not None and os.path.lexists(file)


def level_maps() -> list[Path]:
    return files_in(scenarios_folder(), lambda path: path.suffix == ".hexmap" and is_level(path))


def _read_scenario(file: Path) -> Scenario:
    return load_scenario(file, Overrides(), rivals=_SIDES[1].player).scenario


def read_level(file: Path) -> Level:
    """As much of a scenario as the editor can show. Raises `BadInput`."""
    scenario = _read_scenario(file)
    if scenario.rulebook != DEFAULT_RULEBOOK:
        raise BadInput(f"{file}: the editor makes only {DEFAULT_RULEBOOK} levels. Change this one by typing.")
    middle = scenario.board.middle
    units = {
        unit.at: evolve(unit, facing=unit.at.facing_towards(middle)) if unit.facing is None else unit
        for unit in reversed(scenario.units)
        if unit.at and unit.side in (YOU, FOES)
    }
    level = Level(scenario.board, tuple(reversed(units.values())))
    if not (aim := scenario.aim) or aim.side != YOU:
        return level
    named = scenario.units[number_of(aim.unit) - 1 :] if aim.unit else ()
    aim = evolve(aim, unit=None, hero=None, rounds=aim.rounds or _USUAL_ROUNDS, houses=aim.houses or 1)
    return evolve(level, aim=aim, target=named[0].at if named else None)


def left_out(file: Path, level: Level) -> list[str]:
    """What a scenario file has that `level`, which was read from it, does not. Raises `BadInput`."""
    typed, shown = _read_scenario(file), level.scenario()
    # Units that are left out change the others' letters.
    aims = [each.aim and evolve(each.aim, unit=None) for each in (typed, shown)]
    lost = {
        "its title": typed.title not in ("", shown.title),
        "its story": typed.about,
        "the map that it names": typed.board != shown.board,
        "its extra rules": set(typed.rules) - set(shown.rules),
        "its players, teams or handicaps": typed.sides != shown.sides,
        "how it deals cards": (typed.dealing, typed.mirrored) != (shown.dealing, shown.mirrored),
        "some of its units": len(typed.recruits()) > len(level.units),
        "all of its aim": aims[0] != aims[1],
        "its comments": any(line.lstrip().startswith("#") for line in read_text(file).splitlines()),
    }
    return [what for what, is_lost in lost.items() if is_lost]


def unit_table(unit: Recruit) -> dict[str, object]:
    """As in `[[units]]`."""
    assert unit.at and unit.facing is not None
    table = {
        "side": unit.side,
        "critter": unit.critter,
        "at": str(unit.at),
        "facing": unit.facing.name,
        "pilot_at": unit.pilot_at and str(unit.pilot_at),
        "arrives": unit.arrives > 1 and unit.arrives,
        **dict(sorted(unit.cards.items())),
        "parts": list(unit.parts),
        "improved": list(unit.improved),
        "name": unit.name,
        "hp": unit.hp,
    }
    return {key: value for key, value in table.items() if value}


def scenario_text(level: Level, map_name: str) -> str:
    scenario = level.scenario()
    sides = [side.player for side in scenario.sides]
    parts: list[str] = [
        tomli_w.dumps({"title": scenario.title, "map": map_name, "rules": scenario.rules, "sides": sides})
    ]
    if aim := scenario.aim:
        table = {
            "kind": aim.kind.value,
            "side": aim.side,
            "rounds": aim.rounds,
            "houses": aim.houses,
            "hexes": list(map(str, aim.hexes)),
            "unit": aim.unit,
        }
        parts.append(tomli_w.dumps({"aim": {key: value for key, value in table.items() if value}}))
    # Left to itself, tomli-w would put short tables inline, unlike the manual's.
    parts += (f"[[units]]\n{tomli_w.dumps(unit_table(unit))}" for unit in scenario.units)
    return "\n".join(parts)


def check_level(level: Level, map_name: str, map_text: str) -> None:
    """Raises `BadInput` unless the game could load it, or OSError."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, map_name).write_bytes(map_text.encode(errors="replace"))
        trial = Path(folder, map_name).with_suffix(".toml")
        trial.write_bytes(scenario_text(level, map_name).encode(errors="replace"))
        try:
            read_level(trial)
        except BadInput as problem:
            raise BadInput(str(problem).replace(f"{folder}{os.sep}", "")) from None


def holds_only_a_level(file: Path, map_name: str) -> bool:
    """False once somebody has typed in something that the editor would lose, if only a comment."""
    with suppress(BadInput):
        return read_text(file).split() == scenario_text(read_level(file), map_name).split()
    return False


def write_level(level: Level, map_path: Path, map_text: str, *, was_read: bool) -> Path | None:
    """Both files, as `replace_file` does. Raises `BadInput` or OSError."""
    check_level(level, map_path.name, map_text)
    file = map_path.with_suffix(".toml")
    whole = was_read and holds_only_a_level(file, map_path.name)
    kept_map = replace_file(map_path, map_text, was_read=was_read)
    return replace_file(file, scenario_text(level, map_path.name), was_read=whole) or kept_map
