import pytest

from tests.mapfiles.tiled.drawn import json_layer, layer, load, picture, tmj, tmx

NAMES = ["Dirt", "Deep Sea", "Rocks"]
CORNERS = [[1, 1, 1, 2], [1, 1, 2, 2], [3, 3, 3, 3], [2, 2, 2, 2]]
WANG_IDS = [[mark for corner in corners for mark in (0, corner)] for corners in CORNERS]
NAMED = '<tile id="3" type="mud"/>'


def commas(numbers):
    return ",".join(map(str, numbers))


def xml_map(inside):
    return tmx(layer([1, 2, 3, 4]), 4, tilesets=f'<tileset firstgid="1">{inside}{NAMED}</tileset>')


COLOURS = "".join(f'<wangcolor name="{name}"/>' for name in NAMES)
MARKS = "".join(f'<wangtile tileid="{at}" wangid="{commas(marks)}"/>' for at, marks in enumerate(WANG_IDS))
OLD_NAMES = "".join(f'<terrain name="{name}"/>' for name in NAMES)
OLD_MARKS = "".join(
    f'<tile id="{at}" terrain="{commas(n - 1 for n in it)}"/>' for at, it in enumerate(CORNERS)
)
JSON_SET = {
    "colors": [{"name": name} for name in NAMES],
    "wangtiles": [{"tileid": at, "wangid": marks} for at, marks in enumerate(WANG_IDS)],
}
JSON_TILESET = {"firstgid": 1, "wangsets": [7, JSON_SET], "tiles": [{"id": 3, "type": "mud"}]}


@pytest.mark.parametrize(
    "text",
    [
        xml_map(f"<wangsets><wangset>{COLOURS}{MARKS}</wangset></wangsets>"),
        xml_map(f"<terraintypes>{OLD_NAMES}</terraintypes>{OLD_MARKS}"),
        tmj([json_layer([1, 2, 3, 4])], 4, tilesets=[JSON_TILESET]),
    ],
    ids=["xml", "old xml", "json"],
)
def test_a_tile_with_no_name_takes_the_terrain_on_most_of_it(tmp_path, text):
    loaded = load(tmp_path, text)
    assert (picture(loaded), loaded.warnings) == (". ~ # m", ())
