import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.hexes.coords import Hex
from game.mapfiles.tiled import read
from tests.mapfiles.tiled.drawn import (
    ENCODINGS,
    PACKERS,
    chunk,
    json_layer,
    layer,
    load,
    packed,
    picture,
    raw_layer,
    refusal,
    tmj,
    tmx,
)

GIDS = [1, 2 | 0x80000000, 3 | 0x40000000, 4 | 0x20000000, 0, 6 | 0xF0000000]
SEEN = ". ~ m / s # x"


@pytest.mark.parametrize("how", ENCODINGS)
def test_each_xml_encoding_with_flip_bits(tmp_path, how):
    loaded = load(tmp_path, tmx(layer(GIDS, how, 'offsetx="99"'), 3, 2, renderorder="left-up"))
    assert (picture(loaded), loaded.warnings, loaded.board.name) == (SEEN, (), "isle")


@pytest.mark.parametrize(
    "drawn",
    [
        json_layer(GIDS),
        json_layer([float(gid) for gid in GIDS]),
        *(json_layer(packed(GIDS, how), encoding="base64", compression=how) for how in PACKERS),
    ],
)
def test_each_json_encoding_whatever_the_file_is_called(tmp_path, drawn):
    assert picture(load(tmp_path, tmj([drawn], 3, 2))) == SEEN


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("wrap", ["{}", "\n  {}\n\n", "```xml\n{}```\n"])
def test_an_old_file_with_a_doctype_loads_however_saved(tmp_path, encoding, wrap):
    head = '<?xml version="1.0" encoding="UTF-8"?>\n<!DOCTYPE map SYSTEM "map.dtd">\n<!-- café -->'
    (tmp_path / "map.dtd").write_text("<!ENTITY never 'read'>")
    path = tmp_path / "isle"
    path.write_text(wrap.format(head + tmx(layer(GIDS), 3, 2)), encoding=encoding, newline="\r\n")
    assert picture(read(path)) == SEEN


def test_groups_are_entered_and_hidden_things_skipped(tmp_path):
    body = (
        f"{layer([1, 1, 1])}<group><group>{layer([2, 2, 0])}</group></group>{layer([0, 3, 0])}"
        f'<group visible="0">{layer([5, 5, 5])}</group>' + raw_layer("?", "zstd", 'visible="0"')
    )
    assert picture(load(tmp_path, tmx(body, 3))) == "~ m ."
    groups = [
        {"type": "group", "layers": [json_layer([2])]},
        {"type": "group", "visible": False, "layers": [json_layer([5])]},
        {"type": "imagelayer", "image": "sky.png"},
    ]
    assert picture(load(tmp_path, tmj(groups))) == "~"


def test_a_hex_takes_its_topmost_named_tile(tmp_path):
    loaded = load(tmp_path, tmx(layer([7, 40, 0, 0, 7]) + layer([41, 3, 42, 0, 2]), 5))
    assert picture(loaded) == ".1 m . # ~"
    (warning,) = loaded.warnings
    assert "40, 41, 42" in warning and "isle.legend" in warning


@pytest.mark.parametrize(
    ("axis", "index", "seen"),
    [
        ("x", "odd", SEEN),
        ("x", "even", "# . ~ m / # s # x"),
        ("y", "odd", ". s / ~ # / m x"),
        ("y", "even", "# . s / # ~ # / # m x"),
        (None, None, ". s / ~ # / m x"),
    ],
)
def test_stagger(tmp_path, axis, index, seen):
    assert picture(load(tmp_path, tmx(layer(GIDS), 3, 2, staggeraxis=axis, staggerindex=index))) == seen


@pytest.mark.parametrize("how", ENCODINGS)
def test_an_infinite_map_is_cropped_to_its_tiles(tmp_path, how):
    chunks = chunk(-2, -2, 2, [0, 0, 0, 2], how) + chunk(0, 0, 2, [3, 0, 0, 0], how)
    body = raw_layer(chunks + chunk(10**9, 0, 1, [0], how), how) + raw_layer("\n", how)
    assert picture(load(tmp_path, tmx(body, 5000, 5000, infinite=1))) == "# ~ # / # # m"
    assert picture(load(tmp_path, tmx(body, infinite=1, staggerindex="even"))) == "~ # / # m"


def test_json_chunks(tmp_path):
    chunks = [{"x": -4, "y": 6, "width": 2, "height": 1, "data": packed([2, 3], "zlib")}]
    drawn = {"type": "tilelayer", "encoding": "base64", "compression": "zlib", "chunks": chunks}
    assert picture(load(tmp_path, tmj([drawn], infinite=True, staggeraxis="y"))) == "~ / m"


def test_starts(tmp_path):
    body = """<objectgroup>
      <object name="RedSpawn" x="64" y="14"/> <object name="restart" x="40" y="28"/>
      <object class="start_2" x="-84" y="-86" width="200" height="200"/>
      <object type="START" gid="1" x="0" y="92" width="32" height="100"/>
      <object name="start" x="64" y="15"/> <object name="start" x="64" y="42"/>
      <object name="start" y="1e400"/>
    </objectgroup><objectgroup visible="0"><object name="start" x="40" y="28"/></objectgroup>"""
    loaded = load(tmp_path, tmx(layer([1, 1, 1, 1, 1, 5]) + body, 3, 2))
    assert loaded.board.starts == (Hex(3, 1), Hex(1, 1), Hex(1, 2))
    assert len(loaded.warnings) == 3


@given(st.sampled_from("xy"), st.sampled_from(["odd", "even"]), st.integers(-90, 90), st.integers(-90, 90))
def test_a_start_lands_on_the_tile_under_it(tmp_path_factory, axis, index, x, y):
    x, y = x + 0.13, y + 0.29

    def centre(tile):
        across, down = tile
        if axis == "x":
            return across * 24 + 16, down * 28 + 14 + 14 * (across % 2 == (index == "odd"))
        return across * 32 + 16 + 16 * (down % 2 == (index == "odd")), down * 22 + 14

    tiles = [(across, down) for down in range(-7, 7) for across in range(-7, 7)]
    under = min(tiles, key=lambda tile: math.dist(centre(tile), (x, y)))
    body = raw_layer(chunk(-7, -7, 14, [1 + (tile == under) for tile in tiles]))
    body += f'<objectgroup><object name="start" x="{x}" y="{y}"/></objectgroup>'
    text = tmx(body, infinite=1, staggeraxis=axis, staggerindex=index)
    board = load(tmp_path_factory.mktemp("start"), text).board
    assert board.terrain_at(board.starts[0]) == "water"


START = '<objectgroup name="marks"><object name="start" x="{}"/></objectgroup>'


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (" \n", ["empty"]),
        ("\n\n<map>\n<layer></map>", ["line 4", "XML"]),
        ('{\n"width": ,}', ["line 2", "JSON"]),
        ("[1]", ["not a Tiled map"]),
        ("<html/>", ["not a Tiled map"]),
        ("<tileset/>", ["tileset, not a map"]),
        (tmx(layer([1]), orientation="isometric"), ["isometric", "hexagonal"]),
        (tmx(layer([1]), orientation=None), ["missing", "hexagonal"]),
        (tmx(layer([1]), None), ["size", "width"]),
        (tmx(layer([1]), 1, "tall"), ["height", "tall"]),
        (tmx(layer([1]), 1.5), ["width", "1.5"]),
        (tmx(layer([1]), tilewidth="wide"), ["tilewidth", "wide"]),
        (tmx(layer([1]), staggeraxis="z"), ["staggeraxis", '"z"']),
        (tmx(layer([1]) + START.format(1), tileheight=0), ["tile size"]),
        (tmx(layer([1]) + START.format("nan")), ["marks", "nan"]),
        (tmx(layer([]), 0), ["empty"]),
        (tmx(""), ["empty"]),
        (tmx(layer([0])), ["empty"]),
        (tmx(layer([1], more='visible="0"')), ["empty"]),
        *((tmx(layer([1] * 5, how), 3, 2), ["ground", "has 5", "needs 6"]) for how in ENCODINGS),
        (tmx(layer([1] * 7, "zlib"), 3, 2), ["has 7", "needs 6"]),
        (tmx(raw_layer("1,2x3"), 2), ["ground", '"2x3"']),
        (tmx(raw_layer("1,,2"), 2), ["damaged"]),
        (tmx(raw_layer("-1")), ['"-1"']),
        (tmx(layer([2**32 + 1])), ["damaged"]),
        (tmx(layer([2**64 + 1])), ["damaged"]),
        (tmx(raw_layer("AQ!AAA==", "")), ["base64"]),
        (tmx(raw_layer("AQAA", "")), ["3 bytes"]),
        (tmx(raw_layer("AQAAAA==", "zlib")), ["unpacked"]),
        (tmx(raw_layer(packed([1], "gzip")[:-4], "gzip")), ["cut short"]),
        (tmx(raw_layer("AQAAAA==", "zstd")), ["zstd", "CSV", "zlib"]),
        (tmx(raw_layer(chunk(0, 0, 1, [1]))), ["infinite"]),
        (tmx(raw_layer('<chunk y="0" width="1" height="1">1</chunk>'), infinite=1), ["ground", "no x"]),
        (tmj([json_layer([None])]), ["ground", "damaged"]),
        (tmj([json_layer(7)]), ["ground", "damaged"]),
        (tmj("none"), ["layers", "damaged"]),
    ],
    ids=lambda value: value[-1] if isinstance(value, list) else "",
)
def test_refusals(tmp_path, text, words):
    message = refusal(tmp_path, text).removeprefix(str(tmp_path))
    assert all(word in message for word in words), message
