"""The sandbox can't be taken down, so each test has a process of its own."""

import json
import subprocess
import sys
import textwrap

import pytest

from game.bundled import bundled

START = """
import os, sys, pytest
from pathlib import Path
from game.bad_input import BadInput
from game.storage import sandbox
from game.storage.maps import find_map, known_maps, load_map, write_map
outside, home = Path(sys.argv[1]), Path(os.environ["HEXMECHA_HOME"])
def refused(action, *args):
    with pytest.raises(BadInput, match="game's own folders") as caught:
        action(*args)
    return str(caught.value)
"""


@pytest.fixture
def visit(home, tmp_path):
    # Its name begins as the game's folder's does.
    outside = tmp_path / "home-private"
    for folder in (outside, home / "maps", home / "games", home / "skins"):
        folder.mkdir(parents=True)
    for file in (outside / "secret.hexmap", home / "maps" / "mine.hexmap"):
        file.write_bytes(bundled("maps", "open.hexmap").read_bytes())
    (outside / "skin.toml").write_text('title = "SECRET"')
    try:
        (home / "door").symlink_to(outside)
    except OSError:
        pytest.skip("this system makes no links")
    (home / "loop").symlink_to(home / "loop")
    (home / "maps" / "link.hexmap").symlink_to(outside / "secret.hexmap")
    (home / "games" / "link.json").symlink_to(outside / "secret.hexmap")
    (home / "skins" / "link.toml").symlink_to(outside / "skin.toml")

    def run(code, before=""):
        files = {path: path.read_bytes() for path in outside.iterdir()}
        script = "\n".join([START, textwrap.dedent(before), "sandbox.enable()", textwrap.dedent(code)])
        done = subprocess.run([sys.executable, "-c", script, outside], capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        assert files == {path: path.read_bytes() for path in outside.iterdir()}

    run.outside = outside
    return run


def test_maps_scenarios_saves_and_skins_come_only_from_the_games_folders(visit):
    visit(
        """
        from game.storage.saves.reading import open_save
        from game.storage.scenarios import Overrides, find_scenario, load_scenario
        board = load_map("mine").board
        assert load_scenario(find_scenario("bull-run"), Overrides())
        assert [it.name for it in known_maps() if not it.built_in] == ["mine"]
        ways = ["../home-private/secret.hexmap", "door/secret.hexmap", "loop/../door/secret.hexmap"]
        for way in [*ways, "maps/link.hexmap", (outside / "secret.hexmap").as_posix()]:
            refused(load_map, way)
            refused(write_map, board, Path(way), True)
            Path("s.toml").write_text(f'map = "{way}"')
            refused(load_scenario, Path("s.toml"), Overrides())
        there, not_there = refused(find_map, "door/secret.hexmap"), refused(find_map, "door/other.hexmap")
        assert there.replace("secret", "other") == not_there
        refused(load_scenario, outside / "skin.toml", Overrides())
        refused(open_save, home / "games" / "link.json")
        refused(load_skin, "link")
        refused(load_skin, str(outside / "skin.toml"))
        assert sandbox.may_read(find_map("open")) and not sandbox.may_write(find_map("open"))
        for action in (os.listdir, os.rmdir, lambda it: (it / "new").write_text("")):
            pytest.raises(PermissionError, action, outside)
        """,
        before="""
        from game.ui.skin import load_skin
        assert load_map("link") and load_skin(str(outside / "skin.toml")).title == "SECRET"
        """,
    )


def test_a_map_cannot_bring_in_a_tileset_from_outside(visit, home):
    tileset = {"type": "tileset", "tiles": [{"id": 0, "type": "water"}]}
    (visit.outside / "tiles.tsj").write_text(json.dumps(tileset))
    size = {"width": 4, "height": 4}
    tiled = {
        **size, "orientation": "hexagonal", "staggeraxis": "x", "staggerindex": "odd",
        "tilewidth": 32, "tileheight": 28, "hexsidelength": 16,
        "layers": [{**size, "type": "tilelayer", "data": [1] * 16}],
        "tilesets": [{"firstgid": 1, "source": "../../home-private/tiles.tsj"}],
    }  # fmt: skip
    (home / "maps" / "lake.tmj").write_text(json.dumps(tiled))
    visit(
        'assert "water" not in load_map("lake").board.terrain',
        before='assert "water" in load_map("lake").board.terrain',
    )


def test_the_map_browser_and_the_editor_stay_inside(visit):
    visit(
        """
        from game.storage.drafts import Draft, new_draft_path, origin_of
        from game.storage.levels import Level
        from game.ui.editor.document import Document, file_for
        from game.ui.screens.map_shelf import show_maps

        board, secret = load_map("ford").board, outside / "secret.hexmap"
        document = Document.recovered(Draft(new_draft_path(), Level(board), origin_of(secret)))
        assert document.origin is None
        refused(document.save, secret)
        document.save(file_for("../../copy"))
        assert load_map("copy").board == board and not os.listdir(".scratch")

        @on_screen
        async def browse():
            async with playing() as person:
                show_maps(person.app)
                await person.wait()
                for label in ("Other folders", "Up one folder"):
                    await person.go_to(label)
                    assert "door" not in person.text and "link" not in person.text
                    await person.press("enter")
                assert "mine (yours)" in person.text
                for typed in ("..", "door"):
                    await person.press("t", *typed, "enter")
                    assert "in a browser" in person.text and "secret" not in person.text
                    await person.press("enter")
        browse()
        """,
        before="from tests.ui.driver import on_screen, playing",
    )


def test_designs_come_only_from_the_games_folders(visit):
    visit(
        """
        write_design(Path("designs/mine.toml"), "risus", design := find_design("firefly", "risus"))
        assert own_designs("risus") == {"mine": design}
        for way in ("../home-private/skin.toml", "door/skin.toml", "skins/link.toml"):
            refused(read_design, Path(way))
            refused(find_design, way, "risus")
            refused(write_design, Path(way), "risus", design)
        """,
        before="from game.storage.designs import own_designs, read_design, write_design; "
        "from tests.storage.named_designs import find_design",
    )
