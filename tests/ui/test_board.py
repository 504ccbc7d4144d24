"""What the board shows, and which part of it."""

import re
from itertools import product

import pytest

from game.hexes.board import Board
from game.hexes.coords import Facing, Hex
from game.hexes.terrain import Terrain
from game.rules.bolly.cards import WEAPONS
from game.ui.draw.art import cells_of
from game.ui.draw.camera import best_zoom, framed, pointers
from game.ui.draw.colours import RANGE, YELLOW
from game.ui.draw.ground import ground_art, ground_at
from game.ui.draw.look import Look, use_look
from game.ui.draw.scene import Build, Health, Mark, Piece, Scene, Tag, Token
from game.ui.draw.stamps import stamps_for
from game.ui.draw.zoom import COMPACT, LARGE, MEDIUM, zooms_now
from game.ui.skin import load_skin
from tests.ui.driver import on_screen, playing, position

SKIN, FLAT, MIDDLE, WINDOW = load_skin(), Board.flat(5, 5), Hex(3, 3), (56, 19)


@pytest.fixture(params=[Look(), Look("none", False)], ids=["pixels", "ascii"])
def zooms(request):
    use_look(request.param)
    yield zooms_now()
    use_look(Look())


def cells(zoom, scene, skin=SKIN, board=FLAT):
    ground = [
        (ground_at(skin, zoom, board, at, scene.marks.get(at)), *zoom.origin(at)) for at in board.hexes()
    ]
    stamps = ground + stamps_for(skin, zoom, scene)
    wide, high = zoom.cells(board)
    return [cells_of(wide, tuple((art, x, y - 2 * line) for art, x, y in stamps)) for line in range(high)]


def text(*drawn, **more):
    return "\n".join("".join(cell[0] for cell in row) for row in cells(*drawn, **more))


def alone(**looks):
    return Scene((Piece(Token(1, "A", Facing.NE, **looks), MIDDLE),))


def test_two_neighbours_facing_marks_never_merge(zooms):
    for zoom, at, way, mine, theirs in product(zooms, (MIDDLE, Hex(4, 3)), Facing, Facing, Facing):
        scene = Scene((Piece(Token(1, "A", mine), at), Piece(Token(2, "B", theirs), at.ahead(way))))
        one, other = (
            {
                ((x + across) // 2, (y + down) // 2): glyph
                for down, row in art.glyphs.items()
                for across, glyph in row
            }
            for art, x, y in stamps_for(SKIN, zoom, scene)[-2:]
        )
        assert all(YELLOW in (glyph.ink, glyph.paper) for glyph in (*one.values(), *other.values()))
        assert not one.keys() & other.keys()
        alike = {glyph.paper for glyph in one.values()} == {glyph.paper for glyph in other.values()}
        touching = any(abs(a - c) <= 1 and abs(b - d) <= 1 for (a, b), (c, d) in product(one, other))
        assert not (touching and alike)


@pytest.mark.parametrize("name", ["mecha", "ponies"])
def test_every_weapon_and_frame_has_its_own_shape_and_keeps_its_letter(name, zooms):
    builds = [Build(weapons=(weapon,)) for weapon in WEAPONS]
    builds += map(Build, ("tank", "jet", "monster", "person"))
    for zoom in zooms[1:]:
        pictures = {text(zoom, alone(build=build), load_skin(name)) for build in builds}
        assert len(pictures) == len(builds)
        assert all("A" in picture for picture in pictures)


def test_hp_tags_and_names_are_written_on_the_board(zooms):
    pieces = alone(health=Health(10, 10, 3)).pieces
    for zoom in zooms:
        shown = text(zoom, Scene(pieces, tags={MIDDLE: Tag("4+", RANGE)}, named=(Hex(5, 5),)))
        assert all(word in shown for word in ("10", "-3", "4+", "E5"))


def test_in_a_crowd_a_tag_keeps_clear_of_the_hp_and_the_head():
    for facing, at in product(Facing, (MIDDLE, Hex(4, 3))):
        pieces = tuple(
            Piece(Token(2, "B", facing, health=Health(2, 6)), spot) for spot in (at, *at.neighbours())
        )
        bare = text(COMPACT, Scene(pieces)).splitlines()
        tagged = text(COMPACT, Scene(pieces, tags={at: Tag("5+", RANGE)})).splitlines()
        [row] = [number for number, line in enumerate(tagged) if line != bare[number]]
        assert row > COMPACT.top_left_cell(at)[1] // 2
        assert re.search(r"[^2♥B]5\+[^2♥B]", tagged[row])


def test_no_terrain_breaks_the_line_between_two_hexes():
    for terrain, column in product((Terrain.OPEN, Terrain.WATER, Terrain.MUD), range(1, 27, 2)):
        art = ground_art(SKIN, COMPACT, Hex(column, 1), terrain, 0, 0, Mark())
        assert "".join(cell[0] for cell in cells_of(7, ((art, 0, -4),)))[2:5] == "▁▁▁"


def test_the_range_shows_without_colour_and_hides_no_label(zooms):
    marks = dict.fromkeys(FLAT.hexes(), Mark(label="!!"))
    for zoom in zooms[1:]:
        outlined = text(zoom, Scene(marks=marks, in_range=frozenset(MIDDLE.within(1))))
        assert outlined != text(zoom, Scene(marks=marks))
        assert outlined.count("!!") == len(marks)


def test_wrecks_and_craters_differ_from_each_other_and_from_bare_ground(zooms):
    scenes = (Scene(), Scene(wrecks=alone().pieces), Scene(craters=frozenset({MIDDLE})))
    assert all(len({text(zoom, scene) for scene in scenes}) == 3 for zoom in zooms)


def test_a_hill_has_a_cliff_on_the_hex_below():
    hill = position("1 A1 N", "2 A2 N", ground="C3 open 1").board
    below, far = (ground_at(SKIN, MEDIUM, hill, at, None).pixels for at in (Hex(3, 4), Hex(3, 6)))
    assert below[0] != far[0] and below[7] == far[7]


def test_a_skin_that_redraws_only_the_bodies_has_them_on_the_board(tmp_path):
    path = tmp_path / "slime.toml"
    path.write_text(f"version = 1\n[bodies]\nmedium = {['V' * 14] * 4}\nlarge = {['V' * 9] * 5}\n")
    for zoom in zooms_now():
        papers = {cell[2] for row in cells(zoom, alone(), load_skin(str(path))) for cell in row}
        assert SKIN.paints["V"] in papers


@pytest.mark.parametrize(
    ("size", "window", "zoom"),
    [((11, 9), WINDOW, COMPACT), ((11, 9), (89, 36), MEDIUM), ((12, 7), (89, 37), MEDIUM),
     ((200, 200), (89, 37), MEDIUM), ((7, 5), (89, 37), LARGE),
     ((6, 4), (56, 17), COMPACT), ((6, 4), (56, 18), MEDIUM)],
)  # fmt: skip
def test_the_board_uses_the_room_that_it_has(size, window, zoom):
    assert best_zoom(Board.flat(*size), window, COMPACT) is zoom


def test_the_camera_takes_in_both_fighters_and_then_stays():
    me, foe = Hex(20, 20), Hex(25, 21)
    scene = Scene((Piece(Token(1, "A", None), me), Piece(Token(2, "B", None), foe)))
    corner = framed(COMPACT, WINDOW, (0, 0), [me], [foe])
    assert not pointers(SKIN, COMPACT, WINDOW, corner, scene)
    assert framed(COMPACT, WINDOW, corner, [foe, Hex(22, 20)]) == corner


def test_the_camera_gives_up_its_margin_to_show_the_enemy():
    me, foe, window = Hex(2, 5), Hex(10, 5), (56, 19)
    scene = Scene((Piece(Token(1, "A", None), me), Piece(Token(2, "B", None), foe)))
    assert not pointers(SKIN, COMPACT, window, framed(COMPACT, window, (0, 0), [foe, me]), scene)


@on_screen
async def test_a_unit_out_of_view_has_a_pointer_that_can_be_clicked():
    async with playing(position("1 F10 N", "2 F1 S"), real_dice=True) as person:
        await person.press("6", "1")
        board = person.battle.board
        assert not board.size.contains(*board.cell_of(Hex(6, 1)))
        await person.click("↑ see B")
        assert board.size.contains(*board.cell_of(Hex(6, 1)))
        assert "↓ see A" in person.text


def test_a_pointer_keeps_off_a_unit_at_the_edge():
    scene = Scene((Piece(Token(1, "A", None), Hex(9, 3)), Piece(Token(2, "B", None), Hex(11, 3))))
    [pointer] = pointers(SKIN, COMPACT, WINDOW, (0, 0), scene)
    assert pointer.at == Hex(11, 3) and pointer.y not in range(6, 9)
