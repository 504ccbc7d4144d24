"""The `[aim]` of a scenario or a lesson."""

from collections.abc import Sequence
from typing import Annotated

from attrs import evolve, frozen

from game.bad_input import either, safe_line
from game.engine.aim import MOST_HOUSES, Aim, AimKind
from game.engine.rulebook import Rulebook
from game.engine.scenario import Recruit, Scenario
from game.engine.setup import MOST_SIDES, Setup
from game.hexes.coords import Hex, letters
from game.hexes.features import WILD, Feature
from game.rules import rulebook_named
from game.rules.bolly.wild.critters import CRITTERS
from game.storage.converter import from_typed
from game.storage.scenario_units import ON_FOOT, footing_fault, has_wild
from game.storage.schema import MOST_ROUNDS, Key, number
from game.storage.values import Given, meaning, whole_number

_EXAMPLES = {"rounds": "5", "hexes": '["C4", "D4"]', "unit": '"B"', "houses": "2"}


def aims_of(rulebook: Rulebook) -> list[AimKind]:
    """The kinds that it can play."""
    needs = {
        AimKind.HOLD: rulebook.needs_map,
        AimKind.CROSS: rulebook.needs_map,
        AimKind.STEAL: ON_FOOT in rulebook.optional_rules,
        AimKind.HOUSES: has_wild(rulebook),
        AimKind.NESTS: has_wild(rulebook),
    }
    return [kind for kind in AimKind if needs.get(kind, True)]


def _kind(given: Given) -> AimKind:
    playable = aims_of(rulebook_named(given.rulebook))
    if (kind := meaning(str(given.value)[:20], AimKind)) and kind not in playable:
        raise given.refused(f'{given.rulebook} can\'t play the aim "{kind}". Use {either(playable)}.')
    return AimKind(given.word(playable, "aim"))


def _hexes(given: Given) -> tuple[Hex, ...]:
    hexes = given.listed(_EXAMPLES["hexes"])
    if len(hexes) == 2 and all(whole_number(part.value) is not None for part in hexes):
        return (given.part([part.value for part in hexes]).hex(),)
    return tuple(dict.fromkeys(at.hex() for at in hexes))


def _unit(given: Given) -> str:
    return given.text('a letter or a name in quotes, such as "B"')


@frozen(kw_only=True)
class AimKeys:
    kind: Annotated[AimKind, Key(_kind, '"ambush"')]
    side: Annotated[int, Key(number(1, MOST_SIDES))] = 1
    rounds: Annotated[int, Key(number(1, MOST_ROUNDS))] = 0
    houses: Annotated[int, Key(number(1, MOST_HOUSES))] = 0
    hexes: Annotated[tuple[Hex, ...], Key(_hexes)] = ()
    unit: Annotated[str, Key(_unit)] = ""
    hero: Annotated[str, Key(_unit)] = ""


def read_aim(table: Given, scenario: Scenario) -> Aim | None:
    """It is checked against the scenario's map, rules and units. A bare duel is what a match is anyway."""
    if not isinstance(table.value, dict):
        raise table.refused('start it with an [aim] line, in single brackets, and then kind = "ambush".')
    table = evolve(table, heading="[aim]")
    keys = from_typed(table, AimKeys)
    aim = Aim(keys.kind, keys.side, keys.hexes, None, keys.rounds, keys.houses)

    def at(key: str) -> Given:
        return table.key(key) or table

    named = aim.kind in (AimKind.GUARD, AimKind.BOSS)
    for key in () if has_wild(rulebook_named(scenario.rulebook)) else ("houses", "hero"):
        if getattr(keys, key):
            raise at(key).refused(f"{scenario.rulebook} has no {key}. Leave this out.")
    has_houses = aim.kind is AimKind.HOUSES or bool(aim.houses)
    used = {"rounds": aim.timed, "hexes": aim.flagged, "unit": named, "houses": has_houses}
    for key, is_used in used.items():
        if is_used and not getattr(keys, key):
            raise table.lacks(key, f"{key} = {_EXAMPLES[key]}")
        if getattr(keys, key) and not is_used:
            raise at(key).refused(f'the aim "{aim.kind}" does not use this. Leave it out.')
    if aim.side > (sides := len(scenario.sides)):
        raise at("side").refused(
            f"there is no side {aim.side} in a match of {sides} sides. Use 1 to {sides}."
        )
    for flag in aim.hexes:
        if fault := footing_fault(scenario.board, scenario.rules, flag):
            raise at("hexes").refused(fault)
    teams = Setup(scenario.rulebook, scenario.board, scenario.sides, ())
    foes = [unit for unit in scenario.units if teams.enemies(unit.side, aim.side)]
    if has_houses:
        _check_houses(at("houses"), aim, scenario)
    if aim.kind is AimKind.NESTS and not any(
        foe.critter and CRITTERS[foe.critter].hatches and foe.arrives == 1 for foe in foes
    ):
        raise at("kind").refused(
            'the enemy starts with no nest. Give it a unit with critter = "nest", and no "arrives".'
        )
    if aim.kind is AimKind.STEAL and not any(unit.pilot_at and unit not in foes for unit in scenario.units):
        raise at("kind").refused(
            f"stealing needs a pilot on foot. Give the mecha that is to be taken side = {aim.side}, "
            'and its pilot\'s hex, such as pilot_at = "A1".'
        )
    friends = [unit for unit in scenario.units if unit not in foes]
    if named:
        among, who = (foes, "an enemy") if aim.kind is AimKind.BOSS else (friends, "a friend")
        aim = evolve(
            aim, unit=_letter(at("unit"), scenario.units, among, f"{who} that is there from round 1")
        )
    if keys.hero:
        among = [unit for unit in friends if not (unit.critter or unit.pilot_at)]
        aim = evolve(
            aim, hero=_letter(at("hero"), scenario.units, among, "a friendly mecha with its pilot in")
        )
    return None if aim.kind is AimKind.DUEL and not (aim.hero or aim.houses) else aim


def _check_houses(given: Given, aim: Aim, scenario: Scenario) -> None:
    board, houses = scenario.board, scenario.board.houses
    if houses < aim.houses:
        cure = f"Use 1 to {houses}." if houses else f"Put some on it with the sign {Feature.HOUSE.sign}."
        raise given.refused(f'the map "{board.name}" has {houses or "no"} house{"s" * (houses != 1)}. {cure}')
    if WILD not in scenario.rules:
        raise given.refused(f'houses are only scenery without the rule "{WILD}". Add it to the rules.')


def _letter(given: Given, units: Sequence[Recruit], among: Sequence[Recruit], who: str) -> str:
    """Units are lettered from A, in the order of the file."""
    typed, lettered = given.text(), {letters(count): unit for count, unit in enumerate(units, 1)}
    fitting = [letter for letter, unit in lettered.items() if unit in among and unit.arrives == 1]
    called = (
        letter for letter in fitting if meaning(typed, [lettered[letter].name, lettered[letter].critter])
    )
    if letter := meaning(typed, fitting) or next(called, None):
        return letter
    cure = f"Use {either(fitting[:12])}: units are lettered in order." if fitting else "Add one as [[units]]."
    raise given.refused(f'"{safe_line(typed, 40)}" is not {who}. {cure}')
