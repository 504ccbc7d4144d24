import json
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.hexes.areas import areas
from game.hexes.paths import walking_distances
from game.hexes.terrain import Terrain
from game.mapfiles.generator import ALL_THEMES, generate
from game.mapfiles.generator.land import Land
from game.mapfiles.generator.themes import THEMES
from game.mapfiles.generator.wild_themes import WILD_THEMES
from tests.cli.running import run

sizes, seeds, themes = st.integers(3, 24), st.integers(0, 10**6), st.sampled_from(list(ALL_THEMES))


@given(sizes, sizes, seeds, themes)
def test_every_map_is_connected_and_the_same_from_both_starts(columns, rows, seed, theme):
    board, twin = generate(columns, rows, seed, theme), Land(columns, rows, seed).twin
    one, two = (walking_distances(board, [start]) for start in board.starts)
    assert len(areas(board)) == 1
    assert 2 <= one[board.starts[1]] <= 18
    for at in board.hexes():
        assert (board.terrain_at(at), board.level_at(at)) == (
            board.terrain_at(twin(at)),
            board.level_at(twin(at)),
        )
        assert one[at] == two[twin(at)]
        assert board.feature_at(at) == board.feature_at(twin(at))


@given(sizes, sizes, seeds, st.sampled_from(list(WILD_THEMES)))
def test_features_close_no_way_and_keep_clear_of_the_starts(columns, rows, seed, theme):
    board = generate(columns, rows, seed, theme)
    assert len(areas(board.underfoot)) == 1
    assert all(at.distance(start) > 1 for at, _ in board.features for start in board.starts)


@pytest.mark.parametrize(
    ("theme", "wanted"),
    {"village": "trees house", "icefield": "ice", "volcano": "lava", "scrapyard": "barrel crate"}.items(),
)
def test_a_wild_theme_has_its_features_and_leaves_room_to_fight(theme, wanted):
    for seed in range(20):
        board = generate(11, 9, seed, theme)
        assert set(wanted.split()) <= set(board.feature_map.values())
        assert len(board.features) < len(board.terrain) * 0.45


def test_a_seed_alone_picks_a_theme_with_no_features():
    picked = {generate(5, 5, seed).notes.split("Theme ")[1].split(",")[0] for seed in range(60)}
    assert picked == set(THEMES) == {"rivers", "canyons", "hills", "swamp", "desert", "ruins"}


def test_a_seed_gives_one_map_and_other_seeds_give_others():
    assert generate(15, 11, 7) == generate(15, 11, 7)
    assert len({generate(15, 11, seed, "rivers").terrain for seed in range(20)}) == 20


@pytest.mark.parametrize(
    ("theme", "mark"),
    {"rivers": "water", "canyons": "gorge", "swamp": "mud", "desert": "sand", "ruins": "wall"}.items(),
)
def test_a_theme_has_its_terrain_in_patches_and_leaves_room_to_fight(theme, mark):
    for seed in range(5):
        board = generate(15, 11, seed, theme)
        marked = [at for at in board.hexes() if board.terrain_at(at) == mark]
        alone = [at for at in marked if not set(marked).intersection(at.neighbours())]
        assert len(marked) >= 6 and len(alone) <= len(marked) / 2
        assert Counter(board.terrain)[Terrain.OPEN] > len(board.terrain) / 2


def test_hills_rise_by_contours():
    assert {0, 1, 2} <= set(generate(15, 11, 1, "hills").levels)


def test_the_command_writes_a_map_that_loads_with_no_warning(tmp_path):
    out = tmp_path / "new.hexmap"
    assert run("map", "generate", out, "--size", "12X9", "--theme", "Swamp", "--seed", 4).exit_code == 0
    checked = json.loads(run("map", "check", out, "--json").stdout)
    assert (checked["columns"], checked["rows"], checked["warnings"]) == (12, 9, [])
    assert sum(checked["terrain"], []) == list(generate(12, 9, 4, "swamp").terrain)  # noqa: RUF017


@pytest.mark.parametrize(
    ("option", "value", "cure"),
    [
        ("--size", "big", "15x11"),
        ("--size", "2x9", "at least 3"),
        ("--size", "999x999", "250,000"),
        ("--theme", "rivr", "rivers"),
    ],
)
def test_a_bad_option_is_refused_and_nothing_is_written(tmp_path, option, value, cure):
    result = run("map", "generate", tmp_path / "new.hexmap", option, value)
    assert (result.exit_code, cure in result.stderr, list(tmp_path.glob("new*"))) == (2, True, [])
