"""The big pictures and thumbnails, and what each rulebook's units are drawn from."""

from itertools import combinations

import pytest

from game.bad_input import BadInput
from game.engine.data import Data
from game.engine.scenario import Recruit
from game.rules import rulebook_named
from game.storage.designs import stock_designs, workshop_of
from game.ui.draw.portrait import BODY_LEFT, portrait, thumbnail
from game.ui.draw.scene import Body, Build
from game.ui.registry import build_for
from game.ui.skin import load_skin
from game.ui.workshop.screen import WorkshopScreen
from game.ui.workshop.state import changed
from tests.ui.driver import on_screen, playing
from tests.ui.skins.test_own_skins import written

WEAPONS, SPECIALS = rulebook_named("bolly").decks.values()
FRAMES = ("mecha", "tank", "jet", "monster", "person", "pod")


@pytest.fixture(params=["mecha", "ponies"])
def skin(request):
    return load_skin(request.param)


def apart(one, other):
    return sum(a != b for rows in zip(one, other, strict=True) for a, b in zip(*rows, strict=True))


def outline(sprite):
    return [[bool(pixel) for pixel in row] for row in sprite]


def test_every_pair_of_cards_has_its_own_picture(skin):
    pictures = [portrait(skin, 1, Build("mecha", (a,), (b,))) for a in WEAPONS for b in SPECIALS]
    assert min(apart(*pair) for pair in combinations(pictures, 2)) >= 25


def test_weapons_and_frames_differ_in_shape_and_on_thumbnails(skin):
    builds = [*(Build("mecha", (weapon,)) for weapon in WEAPONS), *map(Build, FRAMES)]
    for one, other in combinations(builds, 2):
        assert apart(outline(portrait(skin, 1, one)), outline(portrait(skin, 1, other))) >= 10
        assert thumbnail(skin, 1, one) != thumbnail(skin, 1, other)


def test_every_piece_shows_and_an_unknown_one_is_left_out(skin):
    bare = portrait(skin, 1, Build())
    for name in skin.art("portraits")["pieces"]:
        assert apart(bare, portrait(skin, 1, Build(gear=(name,)))) >= 6, name
    assert portrait(skin, 1, Build("teapot", ("spoon",), ("lid",))) == bare


def test_six_parts_all_show_at_once(skin):
    parts = ("big-boots", "wings", "drone", "radar", "battery", "repair-kit")
    whole = portrait(skin, 1, Build("mecha", ("cannon",), parts))
    for fewer in combinations(parts, 5):
        assert apart(whole, portrait(skin, 1, Build("mecha", ("cannon",), fewer))) >= 4


def test_damage_has_five_stages(skin):
    assert len({portrait(skin, 1, Build(), tenths / 10) for tenths in range(11)}) == 5
    assert portrait(skin, 1, Build(), 0.99) != portrait(skin, 1, Build(), 1)


@pytest.mark.parametrize("frame", FRAMES)
def test_the_sizes_are_fixed(skin, frame):
    build = Build(frame, tuple(WEAPONS), tuple(SPECIALS))
    for damage in (0, 0.5, 1):
        assert [len(row) for row in portrait(skin, 2, build, damage)] == [30] * 22
    for body in Body:
        assert [len(row) for row in thumbnail(skin, 2, build, body)] == [9] * 6


def test_a_users_own_figure_is_the_body():
    written("own", f"[bodies]\ngiant = {['V' * 11] * 15}")
    skin = load_skin("own")
    body = [list(row[BODY_LEFT : BODY_LEFT + 22]) for row in portrait(skin, 1, Build())]
    assert body == skin.figure(1, "giant") != load_skin().figure(1, "giant")


def test_a_user_can_redraw_and_move_a_piece():
    written("own", '[portraits.pieces.cannon]\nmount = "head"\nx = -11\ny = -2\nsprite = ["VV"]')
    skin = load_skin("own")
    assert portrait(skin, 1, Build("mecha", ("cannon",)))[0][3:6] == (skin.paints["V"],) * 2 + (None,)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ('mount = "hed"', 'Did you mean "head"'),
        ('x = "far"', "whole number"),
        ('sprite = ["?"]', "not a paint"),
    ],
)
def test_a_mistake_in_a_piece_is_told(line, words):
    written("own", f"[portraits.pieces.cannon]\n{line}")
    with pytest.raises(BadInput, match=words):
        load_skin("own")


@pytest.mark.parametrize("rulebook", ["risus", "thrash", "giants"])
def test_stock_designs_look_different_and_use_pieces_that_exist(rulebook):
    pieces, stock = load_skin().art("portraits")["pieces"], stock_designs(rulebook).values()
    builds = {build_for(rulebook, Recruit(1, design=design)) for design in stock}
    assert len(builds) == len(stock)
    assert {name for build in builds for name in (*build.weapons, *build.gear)} <= pieces.keys()


@pytest.mark.parametrize(
    ("rulebook", "place", "value", "shown"),
    [
        ("risus", ("shield",), 1, "shield"),
        ("risus", ("thrusters",), 4, "wings"),
        ("risus", ("weapons", 0, "tags"), ["missile"], "missiles"),
        ("thrash", ("frame", "legs"), "tracked", "treads"),
        ("thrash", ("frame", "arms"), 0, "tank"),
        ("thrash", ("booster",), {}, "wings"),
        ("thrash", ("weapons", 1, "entangle"), True, "harpoon"),
        ("giants", ("modules",), ["plasma-cannon"], "cannon"),
    ],
)
def test_a_designs_picture_changes_with_its_parts(rulebook, place, value, shown):
    fresh = workshop_of(rulebook).fresh
    before, after = (build_for(rulebook, Recruit(1, design=d)) for d in (fresh, changed(fresh, place, value)))
    assert shown not in (before.frame, *before.weapons, *before.gear)
    assert shown in (after.frame, *after.weapons, *after.gear)


@pytest.mark.parametrize(
    ("extras", "frame"),
    [({"kind": "vehicle"}, "tank"), ({"kind": "monster"}, "monster"), ({"infantry": 2}, "person")],
)
def test_a_risus_unit_is_drawn_as_its_kind(extras, frame):
    design = None if "infantry" in extras else workshop_of("risus").fresh
    assert build_for("risus", Recruit(1, design=design, extras=Data(extras))).frame == frame


def test_a_design_with_no_weapons_left_still_has_a_picture():
    design = changed(workshop_of("risus").fresh, ("weapons",), None)
    assert build_for("risus", Recruit(1, design=design)).weapons == ()


@on_screen
async def test_the_workshops_picture_changes_as_you_build():
    async with playing() as person:
        await person.app.push_screen(WorkshopScreen("risus"))
        await person.wait()
        picture = person.app.screen.query_one("DesignSheet Picture")
        before = picture.canvas.rows
        await person.press(*["down"] * 3, "right")
        assert person.app.screen.state.design["shield"] == 1
        assert picture.canvas.rows != before
        await person.press("u")
        assert picture.canvas.rows == before
