"""Distances are CIEDE2000, after ColorAide's simulation of each kind of colour blindness at its strongest."""

from functools import cache
from itertools import combinations

import pytest
from coloraide import Color

from game.hexes.terrain import Terrain
from game.ui.draw.colours import BAD, CYAN, DIM, FLAG, GOOD, NIGHT, PANEL, RAISED, RANGE, TEXT, YELLOW
from game.ui.draw.features import COVERING, feature_colour
from game.ui.draw.strikes import STRIKE
from game.ui.skin import load_skin, skin_names

pytestmark = pytest.mark.parametrize("eyes", ["usual", "protan", "deutan", "tritan"])
every_skin = pytest.mark.parametrize("name", skin_names())
every_land = pytest.mark.parametrize("land", ["", *load_skin().art("run")["terrain"]])
# About 2 can just be seen. At 10, two colours are plainly different.
APART = 10
READABLE = 4.5


@cache
def seen(colour, eyes):
    return Color(colour) if eyes == "usual" else Color(colour).filter(eyes).clip()


def alike(pairs, eyes):
    distances = {pair: seen(pair[0], eyes).delta_e(seen(pair[1], eyes), method="2000") for pair in pairs}
    return {pair: round(distance, 1) for pair, distance in distances.items() if distance < APART}


def unreadable(pairs, eyes):
    return [pair for pair in pairs if seen(pair[0], eyes).contrast(seen(pair[1], eyes)) < READABLE]


@every_skin
def test_the_sides_differ(name, eyes):
    assert not alike(combinations([side.main for side in load_skin(name).sides], 2), eyes)


@every_skin
@every_land
def test_the_terrains_differ(name, land, eyes):
    terrain = load_skin(name).in_land(land).terrain
    assert not alike(combinations([look.colour for look in terrain.values()], 2), eyes)


@every_skin
@pytest.mark.parametrize("land", load_skin().art("run")["terrain"])
def test_units_marks_ice_and_lava_stand_out_from_a_lands_ground(name, land, eyes):
    skin = load_skin(name).in_land(land)
    covers = [feature_colour(skin, feature) for feature in COVERING]
    things = [*(side.main for side in skin.sides), *covers, RANGE, FLAG, STRIKE]
    assert not alike([(skin.terrain[Terrain.OPEN].colour, thing) for thing in things], eyes)


@every_skin
def test_a_facing_mark_stands_out_from_its_unit_and_the_range_from_the_ground(name, eyes):
    skin = load_skin(name)
    ground = skin.terrain[Terrain.OPEN].colour
    assert not alike([*((YELLOW, side.main) for side in skin.sides), (ground, RANGE)], eyes)


@every_skin
def test_words_can_be_read_on_every_side(name, eyes):
    assert not unreadable([(NIGHT, side.main) for side in load_skin(name).sides], eyes)


def test_good_and_bad_differ(eyes):
    assert not alike([(GOOD, BAD), (YELLOW, BAD)], eyes)


def test_words_can_be_read_on_every_panel(eyes):
    inks = (TEXT, DIM, YELLOW, GOOD, BAD, CYAN)
    assert not unreadable([(ink, paper) for ink in inks for paper in (NIGHT, PANEL)] + [(TEXT, RAISED)], eyes)
