"""Design files, and scenarios that name them."""

from pathlib import Path

import pytest

from game.bad_input import BadInput
from game.engine.data import Data
from game.engine.form import Designs
from game.engine.scenario import muster, scenario_of
from game.engine.setup import NO_BOARD
from game.rules import rulebook_named
from game.storage.design_files import rulebooks_with_designs
from game.storage.designs import own_designs, read_design, stock_designs, write_design
from game.storage.scenarios import Overrides, load_scenario
from tests.storage.named_designs import find_design

SAMPLES = Path(__file__).parent / "samples"
TEXT = (SAMPLES / "design-1.toml").read_text()
SCENARIO = SAMPLES / "version-1-designs.toml"
RISUS = rulebook_named("risus")
STOCK = stock_designs("risus")
FLEA = Data(
    {
        **{"name": "Sand Flea", "armor": 2, "thrusters": 2, "shield": 1, "handling": 4},
        "protection": {"desert": 1},
        "weapons": [
            {"name": "Pop Rockets", "dice": 3, "ammo": 3, "tags": ["missile"]},
            {"name": "Pincers", "dice": 2},
        ],
    }
)


def written(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path


@pytest.mark.parametrize(
    ("old", "new"),
    [("", ""), ("armor = 2", 'Armour = "2"'), ('["missile"]', '"Missile"'), ('"risus"', "“Risus”")],
)
def test_the_sample_reads_the_same_however_it_is_typed(tmp_path, old, new):
    assert read_design(written(tmp_path / "a.toml", TEXT.replace(old, new))) == ("risus", FLEA)


@pytest.mark.parametrize(
    ("old", "new", "says"),
    [
        ("thrusters", "thursters", 'no key "thursters". Did you mean "thrusters"'),
        ("ammo", "amo", '"weapons" 1: there is no key "amo". Did you mean "ammo"'),
        ('"missile"', '"misile"', '"tags".*Did you mean "missile"'),
        ("desert", "dessert", 'Did you mean "desert"'),
        ("armor = 2", "armor = 2.5", '"armor": 2.5 won\'t do. Give a whole number'),
        ("armor = 2", "armor = true", "Give a whole number"),
        ("armor = 2", "", 'it has no "armor". Add a line such as armor = 1'),
        ("dice = 2", "", '"weapons" 2: it has no "dice"'),
        ("dice = 2", "dice = 2\nshield = 1", '"shield" does not go here. Move it above'),
        ('rulebook = "risus"', "", 'it has no "rulebook"'),
        ('"risus"', '"bolly"', "bolly has no designs"),
    ],
)
def test_a_fault_is_named_with_its_place_and_cure(tmp_path, old, new, says):
    with pytest.raises(BadInput, match=f"a.toml.*{says}"):
        read_design(written(tmp_path / "a.toml", TEXT.replace(old, new)))


@pytest.mark.parametrize("rulebook", rulebooks_with_designs())
def test_the_stock_is_legal_and_comes_back_as_it_was_written(tmp_path, rulebook):
    workshop, stock = rulebook_named(rulebook).workshop, stock_designs(rulebook)
    assert stock
    for design in (*stock.values(), Data({**workshop.fresh, "name": 'Zoë "[b]" \\ #1'})):
        assert workshop.appraise(design).problems == ()
        write_design(tmp_path / "a.toml", rulebook, design)
        assert read_design(tmp_path / "a.toml") == (rulebook, design)


def test_a_name_means_the_stock_then_a_neighbour_then_your_own(home, tmp_path):
    written(home / "designs" / "mine.toml.txt", TEXT)
    written(home / "designs" / "dragonfly.toml", TEXT.replace("Sand", "Own"))
    written(home / "designs" / "broken.toml", "armor = ")
    written(tmp_path / "near" / "mine.toml", TEXT.replace("Sand", "Near"))
    assert list(own_designs("risus")) == ["dragonfly", "mine"]
    assert find_design("Dragonfly", "risus") == STOCK["dragonfly"]
    assert find_design("dragonfly.toml", "risus")["name"] == "Own Flea"
    assert find_design("mine", "risus", tmp_path / "near")["name"] == "Near Flea"
    assert find_design("mine", "risus") == find_design("sand flea", "risus") == FLEA
    with pytest.raises(BadInput, match='Did you mean "hedgehog"'):
        find_design("hedghog", "risus")


@pytest.fixture
def with_parts(monkeypatch, tmp_path):
    monkeypatch.setattr(RISUS.workshop, "form", (*RISUS.workshop.form, Designs("parts", "Parts", many=True)))
    return lambda name, *parts: written(tmp_path / f"{name}.toml", f"parts = {list(parts)}\n{TEXT}")


def test_designs_within_a_design_are_held_whole_and_survive_writing(with_parts, tmp_path):
    with_parts("leg")
    _, giant = read_design(with_parts("giant", "leg", "leg.toml", "hedgehog"))
    assert giant["parts"] == (*[Data({**FLEA, "parts": []})] * 2, STOCK["hedgehog"])
    write_design(tmp_path / "far" / "copy.toml", "risus", giant)
    assert read_design(tmp_path / "far" / "copy.toml")[1] == giant


def test_a_design_within_itself_or_a_flood_of_them_is_refused(with_parts):
    with_parts("egg", "hen")
    with pytest.raises(BadInput, match=r"hen.toml would be a part of itself"):
        read_design(with_parts("hen", "egg"))
    for level in range(7):
        top = with_parts(f"level-{level}", *[f"level-{level - 1}"] * (9 if level else 0))
    with pytest.raises(BadInput, match="too many designs"):
        read_design(top)


def mustered(file=None, seed=1, **options):
    return muster(load_scenario(file, Overrides(**options)).scenario, RISUS, seed)


def test_a_scenario_gives_designs_extras_and_settings_and_a_rematch_keeps_them():
    setup = mustered(SCENARIO)
    assert (setup.board, setup.rules) == (NO_BOARD, ("place=desert", "blast"))
    assert [unit.design for unit in setup.units] == [FLEA, STOCK["brass-badger"], None]
    assert setup.units[0].extras == Data({"piloting": 5, "gear": [{"kind": "healing", "rank": 2}]})
    assert muster(scenario_of(setup), RISUS, 2) == setup


def test_options_override_designs_and_only_the_settings_that_they_name():
    units = mustered(SCENARIO, designs="firefly,hedgehog").units
    assert [unit.design for unit in units] == [STOCK["firefly"], STOCK["hedgehog"], None]
    assert mustered(SCENARIO, rules="Crits = off").rules == ("crits=off", "place=desert")
    assert mustered(SCENARIO, rules="place=space").rules == ("place=space",)
    assert mustered(SCENARIO, rules="none").rules == ()


def test_the_stock_is_dealt_without_repeats_or_mirrored():
    assert {it.design for it in mustered(rulebook="risus", mecha=3, cards="dealt").units} == {*STOCK.values()}
    designs = [unit.design for unit in mustered(rulebook="risus", mecha=4, cards="mirrored").units]
    assert designs[:4] == designs[4:]
    assert len(set(designs)) > 1


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ('place = "desrt"', '"place".*Did you mean "desert"'),
        ('rules = ["crits=of"]', 'Did you mean "off"'),
        ('crits = false\nrules = ["crits=damage"]', "crits=off and crits=damage can't both be on"),
        ('designs = ["dear"]', '"designs": "Sand Flea" can\'t take part. It costs 70'),
        ('designs = "firefly, firefly, firefly"', "3 designs for 2 sides"),
        ('[[units]]\nside = 1\ndesign = "dear"', "unit 1.*It costs 70"),
        ("[[units]]\nside = 1\npiloting = 9", "unit 1.*Piloting is 9"),
        ("[[units]]\nside = 1\npilotting = 3", 'Did you mean "piloting"'),
        ('[[units]]\nside = 1\nat = "A1"', 'no key "at"'),
        ('[[units]]\nside = 1\nplace = "space"', "Move it above the first"),
        (TEXT.partition("\n")[2], "this is a design, not a scenario"),
    ],
)
def test_a_faulty_scenario_is_refused(tmp_path, text, says):
    written(tmp_path / "dear.toml", TEXT.replace("armor = 2", "armor = 3"))
    with pytest.raises(BadInput, match=f"s.toml.*{says}"):
        mustered(written(tmp_path / "s.toml", f'rulebook = "risus"\n{text}'))
