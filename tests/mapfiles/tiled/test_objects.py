import json

import pytest

from tests.mapfiles.tiled.drawn import layer, load, tmx

FLAGS = '<tileset firstgid="1" {}><tile id="0" type="grass"/><tile id="1" class="spawn"/></tileset>'


def loaded(folder, objects, tileset="", **head):
    """Hex C2 is centred on 64, 42."""
    return load(folder, tmx(layer([1] * 25) + objects, 5, 5, FLAGS.format(tileset), **head))


def test_the_offsets_of_groups_and_layers_add_up(tmp_path):
    inner = '<objectgroup offsetx="-24" offsety="28"><object name="start" x="16" y="-14"/></objectgroup>'
    assert loaded(tmp_path, f'<group offsetx="72" offsety="28">{inner}</group>').board.starts == ((3, 2),)


@pytest.mark.parametrize(
    ("alignment", "x", "y"),
    [
        ("unspecified", 14, 92),
        ("topleft", 14, -8),
        ("center", 64, 42),
        ("right", 114, 42),
        ("bottom", 64, 92),
    ],
)
def test_a_tile_object_has_its_tilesets_anchor_and_its_tiles_class(tmp_path, alignment, x, y):
    flag = f'<object gid="{2 + 2**31}" x="{x}" y="{y}" width="100" height="100"/>'
    objects = f'<objectgroup><object gid="2" class="chest" x="16" y="14"/>{flag}</objectgroup>'
    assert loaded(tmp_path, objects, f'objectalignment="{alignment}"').board.starts == ((3, 2),)


def test_an_odd_tile_size_counts_as_one_less(tmp_path):
    objects = '<objectgroup><object name="start" x="16" y="113"/></objectgroup>'
    assert loaded(tmp_path, objects, tileheight=29).board.starts == ((1, 5),)


def test_an_object_inherits_from_its_template(tmp_path):
    (tmp_path / "kit").mkdir()
    (tmp_path / "kit/flags.tsx").write_text(FLAGS.format('objectalignment="topleft"'))
    (tmp_path / "kit/flag.tx").write_text(
        '<template><tileset firstgid="5" source="flags.tsx"/>'
        '<object gid="6" width="96" height="56"/></template>'
    )
    (tmp_path / "dot.tj").write_text(json.dumps({"type": "template", "object": {"name": "Start"}}))
    objects = """<objectgroup>
      <object template="kit/flag.tx" x="16" y="14"/> <object template="dot.tj" x="16" y="14"/>
      <object template="dot.tj" name="tree" x="16" y="42"/> <object template="gone.tx" x="16" y="70"/>
    </objectgroup>"""
    found = loaded(tmp_path, objects)
    assert found.board.starts == ((3, 2), (1, 1))
    assert ['starts may be missing: "gone.tx"' in warning for warning in found.warnings] == [True]
