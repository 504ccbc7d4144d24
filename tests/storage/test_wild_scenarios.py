"""Parts, critters and aims in scenario files."""

from pathlib import Path

import pytest
from attrs import evolve

from game.bad_input import BadInput
from game.engine.aim import Aim, AimKind
from game.engine.scenario import Recruit
from game.hexes.board import Board
from game.hexes.coords import Hex
from game.hexes.features import Feature
from game.hexes.terrain import Terrain
from game.play.deal import Deal
from game.storage.folders import scenarios_folder
from game.storage.saves.schema import setup_of, stored_setup
from game.storage.scenario_units import Listed, check_units
from game.storage.scenarios import Overrides, find_scenario, load_own_scenarios, load_scenario
from tests.cli.running import lines

SAMPLE = Path(__file__).parent / "samples" / "version-1-wild.toml"
MECHA = "[[units]]\nside = 1\n"
NIPPER = '[[units]]\nside = 2\ncritter = "nipper"\n'


@pytest.fixture
def load(tmp_path):
    def load(text, **options):
        (tmp_path / "wild.toml").write_text(text, encoding="utf-8")
        return load_scenario(tmp_path / "wild.toml", Overrides(**options)).scenario

    return load


def test_parts_and_critters_are_spelt_loosely(load):
    units = load(f'{MECHA}Parts = "Big Boots, scope"\n[[units]]\nside = 2\ncritter = "Beam Queen"').units
    assert units == (Recruit(1, parts=("big-boots", "scope")), Recruit(2, critter="beam-queen"))


def test_critters_are_not_counted_as_mecha_and_late_ones_share_a_hex(load):
    scenario = load(f'{NIPPER}at = "C3"\n' + f'{NIPPER}at = "C3"\narrives = 2\n' * 39, mecha=3)
    assert [scenario.mecha_of(side) for side in (1, 2)] == [3, 0]
    assert len(Deal(scenario, 1).setup.units) == 43


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (MECHA + 'parts = ["scop"]', 'unit 1, "parts": there is no part "scop". Did you mean "scope"'),
        (MECHA + 'parts = "scope, Scope"', '"scope" is given twice'),
        (MECHA + 'parts = "scope,pogo,turbo,decoy,bubble,sneak,tripod"', "7 parts. The most is 6"),
        (MECHA + 'improved = "scope"', '"improved": this unit has no "scope". Add it'),
        (MECHA + 'parts = "pogo"\nimproved = "pogo"', '"pogo" can\'t be improved'),
        (NIPPER + 'improved = ["scope"]', 'a critter has no "improved"'),
        (f'[aim]\nkind = "duel"\nhero = "B"\n{MECHA}{NIPPER}', '"hero": "B" is not a friendly mecha.* Use A'),
        ('[aim]\nkind = "duel"\nhero = "A"', r"Add one as \[\[units\]\]"),
        ('[aim]\nkind = "duel"\nhero = true', "a letter or a name in quotes"),
        ('[aim]\nkind = "ambush"\nrounds = 3\nhouses = 1', "has no houses"),
        ('rulebook = "thrash"\n[aim]\nkind = "duel"\nhero = "A"', "thrash has no hero"),
        (MECHA + "arrives = 2", "only a critter can come late"),
        (NIPPER + 'weapon = "cannon"', 'a critter has no "weapon"'),
        (NIPPER + 'parts = ["scope"]', 'a critter has no "parts"'),
        (NIPPER * 41, "unit 41: side 2 has too many critters. The most is 40"),
        (f'{NIPPER}at = "C3"\n' * 2, "is taken by unit 1"),
        ('rulebook = "thrash"\n' + NIPPER, 'there is no key "critter"'),
        (MECHA + 'pilot_at = "A1"', 'needs the rule "on-foot"'),
        ('aim = "ambush"', r"start it with an \[aim\] line"),
        ("[aim]\nrounds = 3", 'it has no "kind"'),
        ('[aim]\nkind = "ambsh"', 'Did you mean "ambush"'),
        ('[aim]\nkind = "ambush"', 'it has no "rounds"'),
        ('[aim]\nkind = "ambush"\nrounds = 3\nmecha = 2', r"Move it above the first \[aim\]"),
        ('[aim]\nkind = "ambush"\nrounds = 3\nside = 3', '"side": there is no side 3'),
        ('[aim]\nkind = "ambush"\nrounds = 3\nunit = "A"', '"unit": the aim "ambush" does not use this'),
        ('[aim]\nkind = "hold"\nrounds = 3', 'it has no "hexes"'),
        ('[aim]\nkind = "hold"\nrounds = 3\nhexes = ["Z9"]', "off the map"),
        ('[aim]\nkind = "houses"\nrounds = 3\nhouses = 1', "has no houses"),
        ('[aim]\nkind = "nests"\nrounds = 3\n' + NIPPER, "starts with no nest"),
        ('[aim]\nkind = "steal"\nrounds = 3\nhexes = "A1"', "needs a pilot on foot"),
        (f'[aim]\nkind = "boss"\nunit = "A"\n{MECHA}{NIPPER}', '"A" is not an enemy .* Use B'),
        (f'[aim]\nkind = "guard"\nrounds = 2\nunit = "B"\n{MECHA}{NIPPER}', "not a friend"),
        ('rulebook = "risus"\n[aim]\nkind = "hold"', "risus can't play .* Use duel, ambush, guard or boss"),
    ],
)
def test_each_mistake_is_named(load, text, words):
    with pytest.raises(BadInput, match=f"wild.toml.*{words}"):
        load(text)


@pytest.mark.parametrize("hexes", ['["C4"]', '"c4"', "[3, 4]", "[[3, 4]]", '"C4, C4"'])
def test_flags_are_typed_in_any_way(load, hexes):
    aim = load(f'[aim]\nkind = "Cross"\nrounds = 3\nhexes = {hexes}').aim
    assert aim == Aim(AimKind.CROSS, 1, (Hex(3, 4),), rounds=3)


def test_the_boss_is_still_the_boss_when_a_mecha_stays_at_home(load):
    text = f'[aim]\nkind = "boss"\nunit = "nipper"\n{MECHA * 2}{NIPPER}'
    assert load(text).aim.unit == "C"
    assert load(text, mecha=1).aim.unit == "B"
    deal = Deal(load(text, extra_mecha="-1,0"), 1)
    assert deal.setup.aim.unit == Deal(deal.start(deal.setup)[1], 2).setup.aim.unit == "B"


def test_any_aim_takes_a_hero_and_houses(load):
    text = 'map = "village"\nrules = "wild"\n[aim]\nkind = "duel"\nhouses = 2\nhero = "zed"\n'
    assert load(f'{text}{NIPPER}{MECHA}name = "Zed"').aim == Aim(AimKind.DUEL, houses=2, hero="B")


def test_the_hero_is_still_the_hero_when_a_mecha_stays_at_home(load):
    text = f'[aim]\nkind = "duel"\nside = 2\nhero = "C"\n{MECHA * 2}[[units]]\nside = 2'
    assert load(text, mecha=1).aim.hero == "B"


def test_a_save_keeps_the_hero_the_houses_and_improved_parts(load):
    text = f'map = "village"\nrules = "wild"\n[aim]\nkind = "duel"\nhouses = 2\nhero = "A"\n{MECHA}'
    setup = Deal(load(f'{text}parts = "scope, pogo"\nimproved = "Scope"\n{NIPPER}'), 1).setup
    assert setup.units[0].improved == ("scope",)
    stored = stored_setup(setup)
    assert setup_of(stored) == setup
    for spoilt, words in (
        (evolve(stored, aim=evolve(setup.aim, hero="B")), "setup.aim.hero"),
        (evolve(stored, aim=evolve(setup.aim, houses=-1)), "setup.aim.houses"),
        (evolve(stored, units=(evolve(stored.units[0], parts=()), stored.units[1])), '"improved" must'),
    ):
        with pytest.raises(BadInput, match=words):
            setup_of(spoilt)


def test_a_guarded_friend_cannot_stay_at_home(load):
    with pytest.raises(BadInput, match="is left out"):
        load(f'[aim]\nkind = "guard"\nrounds = 2\nunit = "B"\n{MECHA * 2}', mecha=1)


def test_with_wild_on_a_bridge_bears_a_unit_and_a_house_does_not():
    bridge, house = Hex(1, 1), Hex(2, 1)
    board = Board.flat(2, 1).with_terrain({bridge: Terrain.GORGE})
    board = board.with_features({bridge: Feature.BRIDGE, house: Feature.HOUSE})
    for at, fine, refused, words in ((bridge, ["wild"], [], "scenery"), (house, [], ["wild"], "is a house")):
        check_units([Listed(Recruit(1, at), "unit 1")], board, 2, fine)
        with pytest.raises(BadInput, match=words):
            check_units([Listed(Recruit(1, at), "unit 1")], board, 2, refused)


def test_a_pilot_steals_a_mecha_in_the_referee(tmp_path):
    (file := tmp_path / "steal.toml").write_text(
        'rules = ["on-foot"]\n[aim]\nkind = "steal"\nrounds = 6\nhexes = ["B4"]\n'
        f'{MECHA}at = "B2"\npilot_at = "B1"\nweapon = "cannon"\n[[units]]\nside = 2\ncritter = "nest"'
    )
    [last] = lines("referee", file, "--sides", "normal,normal", "--seed", 1)
    assert last["why"] == "aim-met"


def test_the_users_own_are_found_by_name():
    scenarios_folder().mkdir(parents=True)
    (file := scenarios_folder() / "My Level.toml").write_text(NIPPER)
    assert find_scenario("my-level") == find_scenario("my level.toml") == file


def test_the_sample_opens_whole():
    scenario = load_scenario(SAMPLE, Overrides()).scenario
    assert scenario.aim == Aim(AimKind.HOUSES, rounds=4, houses=1)
    assert [(unit.parts, unit.critter, unit.arrives) for unit in scenario.units] == [
        (("scope", "big-boots"), "", 1),
        ((), "nipper", 1),
        ((), "ram", 3),
    ]


@pytest.mark.parametrize(
    ("rules", "wild_maps", "on"),
    [(None, True, ("wild",)), ("cover", True, ("cover", "wild")), ("none", True, ()), (None, False, ())],
)
def test_a_typed_map_with_features_switches_wild_on_only_where_people_play(rules, wild_maps, on):
    options = Overrides(map=str(SAMPLE.with_suffix(".hexmap")), rules=rules)
    assert load_scenario(None, options, wild_maps=wild_maps).scenario.rules == on


def test_the_users_own_get_titles_of_their_own_and_a_bad_one_spoils_no_other():
    scenarios_folder().mkdir(parents=True)
    for name, text in {"a": 'title = "Hijack"', "b": "", "c": "mecha = 0", "d": 'rulebook = "risus"'}.items():
        (scenarios_folder() / f"{name}.toml").write_text(text)
    scenarios, [fault] = load_own_scenarios("bolly", ["Hijack"])
    assert [scenario.title for scenario in scenarios] == ["Hijack 2", "b"]
    assert 'c.toml, "mecha"' in fault


def test_the_arena_plays_a_scenario():
    [result] = lines("arena", "rush", "random", SAMPLE, "--games", 2, "--jobs", 1, "--json")
    assert result["games"] == 2
    assert result["rounds"]["max"] <= 4
