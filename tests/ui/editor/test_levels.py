import random

import pytest
from attrs import evolve

from game.bad_input import BadInput
from game.engine.aim import AimKind
from game.engine.match import Match
from game.engine.scenario import muster
from game.hexes.board import Board
from game.hexes.coords import parse_hex
from game.hexes.features import Feature
from game.hexes.terrain import Terrain
from game.mapfiles.readers import read_map
from game.rules.bolly.rulebook import RULEBOOK
from game.rules.bolly.wild.critters import CRITTERS
from game.rules.bolly.wild.marks import marks
from game.storage.drafts import waiting_drafts
from game.storage.folders import scenarios_folder
from game.storage.levels import Level
from game.storage.scenarios import Overrides, find_scenario, load_scenario
from game.ui.editor.changes import Symmetry, mirrored, resized
from game.ui.editor.checks import lacks, warnings
from game.ui.editor.document import Document, file_for
from game.ui.editor.level_scene import first_marks
from game.ui.editor.palette import BRUSHES
from game.ui.editor.state import EditorState, Rubber, UnitTool
from tests.ui.editor.test_state import stroke


def new_editor(columns=7, rows=5):
    return EditorState(Level(Board.flat(columns, rows, name="Farm")))


def features(editor):
    return ", ".join(f"{at} {feature}" for at, feature in editor.board.features)


def aim_for(editor, kind):
    editor.change_level(evolve(editor.level, aim=evolve(editor.level.aim, kind=kind)))


def duel(name="Farm"):
    document = Document.new(name)
    stroke(document.editor, UnitTool.YOURS, "A1")
    stroke(document.editor, UnitTool.CRITTER, "C3")
    return document


def test_features_survive_undo_repainting_resizing_and_mirroring():
    editor = new_editor()
    stroke(editor, Feature.TREES, "A1 B2 G5")
    stroke(editor, Rubber.FEATURES, "A1")
    editor.undo()
    editor.filling = True
    stroke(editor, Terrain.SAND, "D3")
    editor.change(resized(editor.board, 5, 5))
    editor.change(mirrored(editor.board, Symmetry.MIRROR))
    assert features(editor) == "A1 trees, B2 trees, D2 trees, E1 trees"


def test_a_feature_lies_only_where_it_makes_sense():
    editor = new_editor()
    stroke(editor, Terrain.GORGE, "A1 A2")
    stroke(editor, Feature.BRIDGE, "B1")
    assert editor.hint == "That needs water or a gorge under it."
    stroke(editor, Feature.BRIDGE, "A1 B1")
    stroke(editor, Feature.HOUSE, "A2 B2 B3")
    stroke(editor, Terrain.WALL, "B3")
    assert features(editor) == "A1 bridge, B2 house"


def test_filling_with_a_feature_stops_at_other_features():
    editor = new_editor(3, 1)
    stroke(editor, Feature.HOUSE, "B1")
    editor.filling = True
    stroke(editor, Feature.ICE, "A1")
    assert features(editor) == "A1 ice, B1 house"


@pytest.mark.parametrize(("presses", "hexes"), [(1, 7), (2, 19), (3, 1)])
def test_a_bigger_brush_paints_all_round_but_places_one_unit(presses, hexes):
    editor = new_editor()
    for _ in range(presses):
        editor.next_size()
    stroke(editor, Terrain.MUD, "D3")
    stroke(editor, UnitTool.CRITTER, "D3")
    assert (editor.board.terrain.count(Terrain.MUD), len(editor.level.units)) == (hexes, 1)


def test_a_unit_keeps_its_footing():
    editor = new_editor()
    stroke(editor, Terrain.GORGE, "A1")
    stroke(editor, Feature.BRIDGE, "A1")
    stroke(editor, UnitTool.YOURS, "A1")
    stroke(editor, UnitTool.CRITTER, "C3")
    before = editor.level
    for brush, at in ((Rubber.FEATURES, "A1"), (Terrain.WALL, "C3"), (Feature.BARREL, "C3")):
        stroke(editor, brush, at)
        assert (editor.level, editor.hint) == (
            before,
            f"Somebody has to stand on {at}. Clear that hex first.",
        )


def test_it_says_what_a_level_lacks_until_nothing_is_missing():
    editor = new_editor()
    aim_for(editor, AimKind.HOUSES)
    assert lacks(editor.level) == [
        "It needs a mecha for you.",
        "It needs a critter or an enemy mecha.",
        "The aim needs houses: paint 1 more, from Things.",
    ]
    for brush, at in ((UnitTool.YOURS, "A1"), (UnitTool.CRITTER, "G5"), (UnitTool.LATER, "G5")):
        stroke(editor, brush, at)
    stroke(editor, Feature.HOUSE, "C3")
    assert lacks(editor.level) == ["It needs a critter that is there in round 1."]
    editor.undo()
    editor.undo()
    stroke(editor, Feature.HOUSE, "D1 D2 D3 D4 D5")
    assert (lacks(editor.level), warnings(editor.level)) == (
        [],
        ["You can't walk to any enemy. Make a path."],
    )


def test_the_aim_stays_on_its_unit_when_the_letters_change():
    editor = new_editor()
    stroke(editor, UnitTool.CRITTER, "C1")
    stroke(editor, UnitTool.CRITTER, "C3")
    aim_for(editor, AimKind.BOSS)
    editor.change_level(evolve(editor.level, target=parse_hex("C3")))
    assert editor.level.scenario().aim.unit == "B"
    stroke(editor, UnitTool.YOURS, "A1")
    assert editor.level.scenario().aim.unit == "C"


def test_any_level_is_drafted_whole_and_a_ready_one_is_played_as_it_was_shown():
    ready = 0
    for seed in range(40):
        rng, document = random.Random(seed), Document.new(f"Mix {seed}")
        editor = document.editor
        for brush in rng.choices([*BRUSHES, *[UnitTool.CRITTER, UnitTool.YOURS] * 5], k=30):
            editor.critter, editor.reach = rng.choice(list(CRITTERS)), rng.randrange(2)
            stroke(editor, brush, str(rng.choice(list(editor.board.hexes()))))
            first_marks(editor.level)
        aim_for(editor, rng.choice(list(AimKind)))
        level, shown = editor.level, first_marks(editor.level)
        document.keep()
        assert [draft.level for draft in waiting_drafts()] == [level]
        if lacks(level):
            document.abandon()
            continue
        ready += 1
        document.save(path := file_for(level.board.name, level=True))
        assert Document.of(path, read_map(path).board).editor.level.scenario() == level.scenario()
        scenario = load_scenario(find_scenario(path.stem), Overrides()).scenario
        match = Match(RULEBOOK, muster(scenario, RULEBOOK, seed), seed)
        assert [(mark.at, mark.by, mark.damage) for mark in shown] == marks(match.state)
    assert ready > 20


def test_what_somebody_typed_into_a_level_is_kept_when_it_is_saved_again():
    path = file_for("Farm", level=True)
    document = duel()
    document.save(path)
    stroke(document.editor, UnitTool.TURN, "C3")
    assert (document.own_file, document.save(path)) == (path, None)
    file = path.with_suffix(".toml")
    file.write_text(typed := f"# For Gran\n{file.read_text()}")
    assert document.changed_elsewhere
    assert Document.of(path, read_map(path).board).save(path).read_text() == typed


def test_a_level_that_would_not_load_writes_nothing():
    document = duel()
    aim_for(document.editor, AimKind.HOLD)
    with pytest.raises(BadInput, match=r"^farm\.toml.*hexes"):
        document.save(file_for("Farm", level=True))
    assert not scenarios_folder().exists()


def test_a_map_that_becomes_a_level_is_left_as_it_was():
    document = Document.new("Farm")
    document.save(file_for("Farm"))
    stroke(document.editor, UnitTool.YOURS, "A1")
    assert document.own_file is None


def test_a_pilot_on_foot_makes_a_level_about_stealing_a_mecha():
    document = Document.new("Heist")
    editor = document.editor
    stroke(editor, UnitTool.PILOT, "A1")
    assert editor.hint.startswith("First place your mecha")
    stroke(editor, UnitTool.YOURS, "D1")
    stroke(editor, UnitTool.CRITTER, "F5")
    aim_for(editor, AimKind.STEAL)
    assert lacks(editor.level) == ["The aim needs a flag.", "The aim needs a pilot on foot, from Units."]
    for brush, at in ((UnitTool.PILOT, "B2"), (UnitTool.PILOT, "A1"), (UnitTool.FLAG, "G1")):
        stroke(editor, brush, at)
    for brush in (UnitTool.ENEMY, Terrain.WALL):
        stroke(editor, brush, "A1")
    assert (len(editor.level.units), warnings(editor.level)) == (2, [])
    document.save(path := file_for("Heist", level=True))
    setup = muster(load_scenario(find_scenario(path.stem), Overrides()).scenario, RULEBOOK, 1)
    on_foot = [str(unit.at) for unit in Match(RULEBOOK, setup, 1).state.units if unit.on_foot]
    assert (setup.aim.kind, on_foot) == (AimKind.STEAL, ["A1"])
    stroke(editor, UnitTool.PILOT, "K9")
    assert warnings(editor.level)[0].startswith("A pilot runs one hex a round.")
    editor.rub_out(parse_hex("K9"))
    assert (len(editor.level.units), editor.level.pilots) == (2, {})


@pytest.mark.parametrize(
    ("old", "new", "lost"),
    [
        ("", "", None),
        ('"Farm"', '"Other"', "its title"),
        ("title", 'about = "Long ago."\ntitle', "its story"),
        ("title", "# For Gran\ntitle", "its comments"),
        ("title", 'cards = "picked"\ntitle', "how it deals cards"),
        ('"wild"', '"wild", "cover"', "its extra rules"),
        ('"normal"', '"human"', "its players, teams or handicaps"),
        ('at = "A1"', "", "some of its units"),
        ("[[units]]", '[aim]\nkind = "ambush"\nside = 2\nrounds = 3\n[[units]]', "all of its aim"),
    ],
)
def test_it_says_on_opening_what_it_cannot_show_and_keeps_the_file_that_had_it(old, new, lost):
    duel().save(path := file_for("Farm", level=True))
    file = path.with_suffix(".toml")
    file.write_text(typed := file.read_text().replace(old, new, 1))
    document = Document.of(path, read_map(path).board)
    assert document.news[:1] == ([f"The editor can't show {lost}."] if lost else [])
    stroke(document.editor, UnitTool.YOURS, "B1")
    kept = document.save(path)
    assert (kept and kept.read_text()) == (lost and typed)
