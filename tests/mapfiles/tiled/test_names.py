import json

import pytest

from tests.mapfiles.tiled.drawn import TILES, json_layer, layer, load, picture, refusal, tmj, tmx


def properties(*members):
    return "<properties>" + "".join(f"<property {each}/>" for each in members) + "</properties>"


def one_tile(said, inside=""):
    return tmx(layer([1]), tilesets=f'<tileset firstgid="1"><tile id="0" {said}>{inside}</tile></tileset>')


def seen(loaded):
    """A question mark follows if anything was warned of."""
    return picture(loaded) + "?" * len(loaded.warnings)


@pytest.mark.parametrize(
    ("label", "expected"),
    [
        ("deepWater2", "~"),
        ("LAVA_pits", "x"),
        ("Hills", ".1"),
        ("snowMountain", ".2"),
        ("river bridge", "."),
        ("sea-wall", "#"),
        ("sandHill", "s"),
        ("caféBog", "m"),
        ("waterfall", ".?"),
        ("éwater", ".?"),
        ("DEEPWater", ".?"),
        ("aSea", "~"),
    ],
)
def test_words(tmp_path, label, expected):
    assert seen(load(tmp_path, one_tile(f'class="{label}"'))) == expected


NESTED = properties('name="a" value="Swamp"', 'name="level" value="5"')


@pytest.mark.parametrize(
    ("said", "inside", "expected"),
    [
        ('type="wall"', properties('name="Terrain" value="mud"'), "m"),
        ('type="wall"', properties('name="terrain" value="odd"'), "#"),
        ('type="grass"', properties('name="note" value="lake"'), "~"),
        (
            "",
            properties('name="water" type="bool" value="true"', 'name="a" type="file" value="sea.ogg"'),
            ".?",
        ),
        ("", f'<properties><property name="b" type="class">{NESTED}</property></properties>', "m"),
        ("", '<properties><property name="note">dry\ndesert</property></properties>', "s"),
        ("", r'<image source="walls/sea\dune_01.png"/>', "s"),
        ("", '<objectgroup><object type="wall"/></objectgroup>', ".?"),
        ('type="hill"', properties('name="elevation" value="4"', 'name="LEVEL" type="int" value="0"'), "."),
        ('type="sea"', properties('name="level" value="1.5"', 'name="Elevation" value="-2"'), "~-2"),
        ("", properties('name="level" type="int" value="3"'), ".3"),
    ],
)
def test_where_names_and_levels_come_from(tmp_path, said, inside, expected):
    assert seen(load(tmp_path, one_tile(said, inside))) == expected


@pytest.mark.parametrize(
    ("tileset", "expected"),
    [
        (
            {
                "tiles": [
                    {"id": 0, "properties": [{"name": "a", "type": "class", "value": {"b": {"c": "bog"}}}]}
                ]
            },
            "m",
        ),
        ({"tiles": [{"id": 0, "properties": [{"name": "level", "value": True}]}], "image": "sea.png"}, ".?"),
        ({"tiles": {"0": {"image": "sea.png"}}, "tileproperties": {"0": {"Level": "2"}}}, "~2"),
        ({"tileproperties": {"0": {"terrain": "sand", "note": "wall"}}}, "s"),
    ],
)
def test_json_tilesets_old_and_new_inside_and_outside(tmp_path, tileset, expected):
    assert seen(load(tmp_path, tmj([json_layer([1])], tilesets=[{"firstgid": 1} | tileset]))) == expected
    (tmp_path / "set.tsx").write_text(json.dumps(tileset))
    assert (
        seen(load(tmp_path, tmx(layer([1]), tilesets='<tileset firstgid="1" source="set.tsx"/>'))) == expected
    )


def test_a_level_past_the_limit_is_refused_only_on_the_board(tmp_path):
    text = one_tile("", properties('name="level" value="1000"'))
    assert "1000, is too far" in refusal(tmp_path, text)
    (tmp_path / "isle.legend").write_text("1 mud 999")
    assert seen(load(tmp_path, text)) == "m999"


def test_a_gid_belongs_to_the_last_tileset_that_starts_at_or_below_it(tmp_path):
    tilesets = (
        f'<tileset firstgid="3"><tile id="1" type="pit"/></tileset><tileset firstgid="1">{TILES}</tileset>'
    )
    assert seen(load(tmp_path, tmx(layer([2, 3, 4]), 3, tilesets=tilesets))) == "~ . x?"


def test_a_tileset_is_sought_by_its_path_then_by_its_name(tmp_path):
    text = tmx(layer([1]), tilesets=r'<tileset firstgid="1" source="art\set.tsx"/>')
    assert "set.tsx" in load(tmp_path, text).warnings[0]
    (tmp_path / "set.tsx").write_text('<tileset><tile id="0" type="mud"/></tileset>')
    assert seen(load(tmp_path, text)) == "m"
    (tmp_path / "art").mkdir()
    (tmp_path / "art/set.tsx").write_text('<tileset><tile id="0" type="sea"/></tileset>')
    assert seen(load(tmp_path, text)) == "~"


@pytest.mark.parametrize("inside", ["", "<tileset>", "{}", "<map/>", "\0"])
def test_an_unreadable_tileset_is_a_warning(tmp_path, inside):
    (tmp_path / "set.tsx").write_text(inside)
    assert seen(load(tmp_path, tmx(layer([1]), tilesets='<tileset firstgid="1" source="set.tsx"/>'))) == ".??"


@pytest.mark.parametrize(
    "legend",
    [
        "# mine\n\n7 mud  # a hill no more\n40 water -1\n",
        "7,Mud,\r\n,,\r\n40,WATER,-1.0",
        '"7";"mud"\n 2147483688\twater\t-1',
        "```\n7 mud\n40 water -1\n```",
    ],
)
def test_a_legend_overrides_the_tileset(tmp_path, legend):
    (tmp_path / "isle.legend").write_text(legend, encoding="utf-16")
    assert seen(load(tmp_path, tmx(layer([7, 40, 4]), 3))) == "m ~-1 s"


def test_the_later_of_two_legend_lines_counts(tmp_path):
    (tmp_path / "isle.legend").write_text("1 mud\n1 sand")
    assert seen(load(tmp_path, tmx(layer([1])))) == "s?"


@pytest.mark.parametrize("line", ["7", "7 watr", "x mud", "0 mud", "7 mud high", "7 mud 1000", "7 mud 1 2"])
def test_a_bad_legend_line(tmp_path, line):
    (tmp_path / "isle.legend").write_text(f"# mine\n{line}")
    assert f'isle.legend, line 2: "{line}"' in refusal(tmp_path, tmx(layer([1])))


def test_a_loose_word_counts_only_where_it_was_written_as_a_ground(tmp_path):
    stated = '<properties><property name="terrain" value="rock"/></properties>'
    tiles = f'<tile id="0" type="grass_rock"/><tile id="1" type="rock"/><tile id="2">{stated}</tile>'
    (tmp_path / "isle.legend").write_text("4 Ponds\n5 mountain\n")
    text = tmx(layer([1, 2, 3, 4, 5]), 5, tilesets=f'<tileset firstgid="1">{tiles}</tileset>')
    assert seen(load(tmp_path, text)) == ". . # ~ .2?"
