import asyncio
from itertools import islice, product

import pytest
from textual.app import App

from game.hexes.board import Board
from game.hexes.coords import Facing, Hex
from game.hexes.features import Feature
from game.rules.bolly.wild.critters import CRITTERS
from game.ui.draw.art import cells_of
from game.ui.draw.canvas import Canvas
from game.ui.draw.critters import critter_letters
from game.ui.draw.ground import ground_at
from game.ui.draw.look import Look, look_now, use_look
from game.ui.draw.minimap import draw_minimap
from game.ui.draw.scene import Build, Health, Piece, Scene, Shove, StrikeMark, Tag, Token
from game.ui.draw.stamps import stamps_for
from game.ui.draw.zoom import COMPACT, ZOOMS
from game.ui.registry import presenter_for
from game.ui.skin import load_skin
from game.ui.widgets.board_view import BoardView
from tests.rules.bolly.wild.mixes import wild_mix
from tests.rules.playout import random_answers

SKINS = {name: load_skin(name) for name in ("mecha", "ponies")}
MECHA = SKINS["mecha"]
FLAT, HERE, FAR = Board.flat(5, 3), Hex(3, 2), Hex(1, 1)
ASCII = Look("none", unicode=False)


@pytest.fixture(
    params=[*product([Look()], ZOOMS), *product([ASCII], ZOOMS[:-1])],
    ids=lambda it: f"{it[0].letters}-{it[1].name}",
)
def zoom(request):
    before = look_now()
    use_look(request.param[0])
    yield request.param[1]
    use_look(before)


def cells(zoom, scene, board=FLAT, skin=MECHA):
    ground = [
        (ground_at(skin, zoom, scene.ground or board, at, None, board), *zoom.origin(at))
        for at in board.hexes()
    ]
    stamps, (wide, high) = ground + stamps_for(skin, zoom, scene, board), zoom.cells(board)
    return [cells_of(wide, tuple((art, x, y - 2 * line) for art, x, y in stamps)) for line in range(high)]


def text(*args, **kwargs):
    """With no colour at all."""
    return "\n".join("".join(cell[0] for cell in row) for row in cells(*args, **kwargs))


def unit(frame, facing=Facing.SE):
    return Piece(Token(2, "Z", facing, build=Build(frame), health=Health(7, 9)), HERE)


def picture(*args, **kwargs):
    return text(*args, **kwargs) if look_now().outlined else str(cells(*args, **kwargs))


@pytest.mark.parametrize("skin", SKINS)
def test_every_critter_has_its_own_picture(zoom, skin):
    frames = ["mecha", *CRITTERS]
    pictures = {picture(zoom, Scene((unit(frame),)), skin=SKINS[skin]) for frame in frames}
    assert len(pictures) == len(frames)


def test_ponies_meet_critters_of_their_own():
    for name in CRITTERS:
        assert SKINS["ponies"].art("board_critters")[name]["big"] != MECHA.art("board_critters")[name]["big"]


@pytest.mark.parametrize("name", CRITTERS)
def test_only_a_boss_towers_over_its_hex(name):
    top = COMPACT.top_left_cell(HERE)[1] // 2
    assert (cells(COMPACT, Scene((unit(name),)))[:top] != cells(COMPACT, Scene())[:top]) == CRITTERS[
        name
    ].boss


@pytest.mark.parametrize("skin", SKINS)
def test_every_feature_and_rubble_has_its_own_picture(zoom, skin):
    boards = [FLAT, *(FLAT.with_features({HERE: feature}) for feature in Feature)]
    pictures = {picture(zoom, Scene(), board, SKINS[skin]) for board in boards}
    wrecked = picture(zoom, Scene(ground=FLAT), FLAT.with_features({HERE: Feature.HOUSE}), SKINS[skin])
    assert len(pictures | {wrecked}) == len(boards) + 1


@pytest.mark.parametrize("facing", Facing)
def test_a_mark_under_a_unit_hides_nothing_that_is_written(zoom, facing):
    shown = text(zoom, Scene((unit("ram", facing),), strikes=(StrikeMark(HERE, "Q", FAR, 3),)))
    arrows = "▲↗↘▼↙↖" if look_now().unicode else ("^", "NE", "SE", "v", "SW", "NW")
    assert [part for part in ("-3", "Q", "Z", "7", arrows[facing]) if part not in shown] == []


def test_marks_on_one_hex_add_up_and_name_their_makers(zoom):
    two = (StrikeMark(HERE, "D", FAR, 1), StrikeMark(HERE, "C", FAR, 2))
    assert "-3CD" in text(zoom, Scene(strikes=two), FLAT.with_features({HERE: Feature.HOUSE}))
    many = tuple(StrikeMark(HERE, letter, FAR, 1) for letter in "CDEFGHIJ")
    assert "-8C" in (shown := text(zoom, Scene(strikes=many))) and "+" in shown


def test_small_empty_hexes_that_are_marked_alike_share_a_label():
    line = tuple(StrikeMark(HERE.ahead(Facing.S, step), "C", FAR, 2) for step in (0, 1))
    assert text(COMPACT, Scene(strikes=line)).count("-2C") == 1
    assert (
        text(COMPACT, Scene(strikes=line), FLAT.with_features({line[1].at: Feature.HOUSE})).count("-2C") == 2
    )


def test_a_foreseen_mark_is_counted_apart(zoom):
    shown = text(zoom, Scene(strikes=(StrikeMark(HERE, "C", FAR, 2), StrikeMark(HERE, "D", FAR, 1, True))))
    assert "-2C" in shown and "-1?D" in shown


@pytest.mark.parametrize(("way", "bumps"), list(product(Facing, (False, True))))
def test_a_shove_points_its_way_and_shows_a_bump(way, bumps):
    shown = text(COMPACT, Scene(shoves=(Shove(HERE, HERE.ahead(way), bumps),)))
    assert "↑↗↘↓↙↖"[way] in shown and ("*" in shown) == bumps


def test_an_arrival_shows_what_is_coming(zoom):
    scenes = [Scene(arrivals=(unit(name),)) for name in ("nipper", "ram")]
    assert picture(zoom, scenes[0]) != picture(zoom, scenes[1])
    assert "soon" in (shown := text(zoom, scenes[0])) and "Z" not in shown


def test_the_small_map_shows_features(zoom):
    canvas = Canvas(30, 12)
    draw_minimap(canvas, (0, 0, 30, 12), MECHA, FLAT.with_features({HERE: Feature.BARREL}))
    assert Feature.BARREL.sign in {cell[0] for row in canvas.rows for cell in row}


def test_the_view_follows_the_ground_as_it_changes():
    async def lines_shown():
        view = BoardView(MECHA, FLAT.with_features({HERE: Feature.HOUSE}))
        view.styles.height = "100%"
        async with App().run_test() as pilot:
            await pilot.app.mount(view)
            await pilot.pause()
            shown = []
            for scene in (Scene(), Scene(ground=FLAT), Scene()):
                view.show(scene)
                shown.append([list(strip) for strip in view.render_lines(view.size.region)])
            return shown

    whole, wrecked, undone = asyncio.run(lines_shown())
    assert whole == undone != wrecked


@pytest.mark.parametrize("seed", range(3))
def test_the_scenes_of_a_random_wild_battle_can_be_drawn(zoom, seed):
    match, presenter = wild_mix(seed), presenter_for("bolly", MECHA)
    scenes = []
    for answer in islice(random_answers(match), 25):
        if hasattr(match.ask, "options"):
            scenes.append(presenter.input_mode(match.state, match.ask).view().scene)
        match.answer(answer)
    assert any(scene.strikes for scene in scenes)
    for scene in scenes:
        assert stamps_for(MECHA, zoom, scene, match.setup.board)


def test_a_critters_tag_and_arrow_leave_the_mark_above_it_readable(zoom):
    house = HERE.ahead(Facing.N)
    ground = FLAT.with_features({house: Feature.HOUSE})
    for tags in ({}, {HERE: Tag("4+", "#ffffff")}):
        scene = Scene((unit("nipper", Facing.N),), strikes=(StrikeMark(house, "Z", HERE, 2),), tags=tags)
        shown = text(zoom, scene, ground)
        assert "-2Z" in shown and ("4+" in shown) == bool(tags)


@pytest.mark.parametrize(("skin", "name"), list(product(SKINS, CRITTERS)))
def test_no_letter_of_a_figure_reads_as_a_digit_of_its_hp(skin, name):
    assert critter_letters(SKINS[skin], name)[-3][2] not in "0123456789oOl"
