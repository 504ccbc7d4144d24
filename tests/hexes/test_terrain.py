"""What every entry in the table of terrains needs. A new terrain that lacks something fails here."""

import pytest

from game.engine.rulebook import Roll
from game.hexes.board import Board
from game.hexes.coords import Hex
from game.hexes.ground import Risk, risks_between
from game.hexes.terrain import Terrain
from game.mapfiles.hexmap.cells import STARTS, parse_cell
from game.mapfiles.landforms import sure_ground
from game.ui.draw.terrain_art import TERRAIN_ART
from game.ui.registry import presenter_for
from game.ui.skin import load_skin, skin_names


@pytest.mark.parametrize("terrain", Terrain)
def test_a_terrain_is_typed_by_its_symbol_or_its_name(terrain):
    symbol = terrain.ground.symbol
    assert len(symbol) == 1
    assert symbol.upper() not in f"{STARTS}0123456789+-,;\"' "
    assert parse_cell(symbol).terrain is terrain
    assert parse_cell(terrain.value).terrain is terrain
    assert sure_ground([terrain.value]).terrain is terrain


def test_each_terrain_has_a_texture_of_its_own_and_a_look_in_every_skin():
    assert len({TERRAIN_ART[terrain].texture for terrain in Terrain}) == len(Terrain)
    for name in skin_names():
        assert set(load_skin(name).terrain) == set(Terrain)


@pytest.mark.parametrize("rulebook", ["bolly", "thrash", "giants"])
def test_each_rulebook_explains_each_terrain_and_its_rolls(rulebook):
    presenter = presenter_for(rulebook, load_skin())
    for terrain in Terrain:
        for needs in filter(None, (terrain.ground.enter_needs, terrain.ground.leave_needs)):
            assert f"Roll {needs} or more" in presenter.terrain[terrain]
            assert presenter.roll_for(None, Roll(1, "A", terrain.value)).endswith(f" the {terrain}")


def test_a_step_from_mud_into_water_rolls_to_leave_and_then_to_enter():
    board = Board(1, 2, (Terrain.MUD, Terrain.WATER), (0, 0))
    mud, water = board.hexes()
    assert risks_between(board, mud, water) == (
        Risk(mud, Terrain.MUD, 4, leaving=True),
        Risk(water, Terrain.WATER, 3, loses=2),
    )
    assert risks_between(board, water, mud) == ()


def test_beyond_the_edge_has_no_footing_and_blocks_sight():
    ground = Board.flat(1, 1).ground_at(Hex(2, 1))
    assert (ground.footing, ground.blocks_sight) == (False, True)
