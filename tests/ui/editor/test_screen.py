import asyncio

from attrs import evolve
from textual import events

from game.hexes.coords import parse_hex
from game.hexes.terrain import Terrain
from game.storage.drafts import waiting_drafts
from game.storage.folders import maps_folder
from game.storage.maps import load_map
from game.storage.saves.listing import saved_games
from game.ui.editor import screen
from game.ui.editor.screen import EditorScreen
from game.ui.editor.state import Tool
from tests.hexes.boards import board_with
from tests.ui.driver import on_screen, playing

NEW = ("up", "up", "enter", "enter", "n")


def cell(person, name):
    view = person.app.screen.board
    return view.cell_of(parse_hex(name)) + view.region.offset


async def drag(person, start, end):
    await person.pilot.mouse_down(offset=cell(person, start))
    await person.pilot._post_mouse_events([events.MouseMove], offset=cell(person, end), button=1)
    await person.pilot.mouse_up(offset=cell(person, end))
    await person.wait()


async def shown(person, words):
    async with asyncio.timeout(10):
        while words not in person.text:
            await person.pilot.pause(0.01)


def new_map(ground, columns=11, rows=9, starts="", name="My Map"):
    return evolve(board_with(ground, columns, rows, starts), name=name)


@on_screen
async def test_a_map_is_painted_resized_named_and_saved_by_keys():
    async with playing() as person:
        await person.press(*NEW, "d", "up", "d", "7", "space", "9", "left", "space", "m", "enter")
        await person.press("z", "down", "left", "enter", "s", "P", "enter")
        assert "Saved as p.hexmap" in person.prompt
        assert load_map("p").board == new_map("F5 water, F4 water 1", 11, 8, "E4 G4", "P")
        await person.press("escape", "up", "up", "enter")
        assert "p (yours)" in person.text
    assert not list(waiting_drafts())


@on_screen
async def test_by_mouse_a_drag_is_one_step_and_warnings_follow_it():
    async with playing() as person:
        await person.choose("Maps and saves", "Maps")
        for words in ("N New", "Start"):
            await person.click(words)
        await drag(person, "A5", "A5")
        await drag(person, "K5", "K5")
        await person.click("Wall")
        await drag(person, "F1", "F9")
        await shown(person, "can't walk from start A to start B")
        await person.click("Undo")
        await shown(person, "ready to play")
        for words in ("Redo", "Save", "done"):
            await person.click(words)
        wall = ", ".join(f"F{row} wall" for row in range(1, 10))
        assert load_map("my-map").board == new_map(wall, starts="A5 K5")


@on_screen
async def test_another_map_is_not_replaced_unasked_and_leaving_asks_first():
    maps_folder().mkdir(parents=True)
    (maps_folder() / "my-map.hexmap").write_text("A . B\n")
    async with playing() as person:
        await person.press(*NEW, "space", "escape", "up", "up", "enter")
        assert "Save first?" in person.text
        await person.press("enter", "enter")
        assert "my-map.hexmap is one of your maps" in person.text
        await person.press("enter")
        assert "my-map-2 (yours)" in person.text
    assert (maps_folder() / "my-map.hexmap").read_text() == "A . B\n"


@on_screen
async def test_a_trial_comes_back_with_no_save_and_unsaved_work_is_offered_next_time():
    async with playing() as person:
        await person.press(*NEW, "space", "t")
        assert person.match.setup.board == new_map("F5 water")
        await person.press("enter", "escape")
        await person.click("Back to the editor")
        assert isinstance(person.app.screen, EditorScreen)
    assert not saved_games()
    async with playing() as person:
        await person.choose("Maps and saves", "Maps")
        await person.click("Go on with it")
        assert person.app.screen.editor.board == new_map("F5 water")
        await person.press("escape", "up", "up", "enter", "up", "enter")
    assert not list(waiting_drafts())


@on_screen
async def test_bad_and_big_files_leave_the_list_usable_and_a_map_can_be_played():
    maps_folder().mkdir(parents=True)
    (maps_folder() / "bad.hexmap").write_text(". . .\n. watr .\n")
    (maps_folder() / "wide.hexmap").write_text((". " * 120 + "\n") * 120)
    async with playing() as person:
        await person.press("up", "up", "enter", "enter", "up", "up", "e")
        assert "That map won't load" in person.text
        await person.press("enter", "down")
        await shown(person, "wide, 120x120")
        await person.click("P Play")
        assert person.app.screen.scenario.board.name == "wide"


@on_screen
async def test_a_painted_map_is_saved_and_then_played_on_from_the_menu():
    async with playing() as person:
        await person.press(*NEW, "space", "t")
        assert "Press E to go back" in person.lines[0]
        await person.press("e", "escape")
        await person.click("Play on this map")
        await person.press(*"Pond", "enter")
        scenario = person.app.screen.scenario
        assert scenario.board == load_map("pond").board == new_map("F5 water", name="Pond")
        await person.press("escape", "escape")
        await person.click("Play on this map")
        assert person.app.screen.scenario == scenario


@on_screen
async def test_tab_goes_round_every_brush_and_a_hint_lasts_until_the_next_move():
    async with playing() as person:
        await person.press(*NEW, "1")
        editor, held = person.app.screen.editor, []
        for _ in (*Terrain, *Tool):
            held.append(editor.brush)
            await person.press("tab")
        assert held == [*Terrain, *Tool]
        await person.press("shift+tab", "u")
        assert (editor.brush, person.prompt) == (Tool.SCROLL, "There is nothing to undo.")
        await person.press("left")
        assert "Drag the map" in person.prompt


@on_screen
async def test_a_side_is_picked_by_a_click_and_so_are_the_warnings_read():
    async with playing() as person:
        await person.press(*NEW, "9", "space", "right", "right", "space", "left", "6", "f", "space")
        await shown(person, "can't walk")
        await person.click(" B  C")
        assert "place start B" in person.prompt
        await person.click("can't walk")
        assert "About this map" in person.text


@on_screen
async def test_the_palette_scrolls_when_the_table_has_more_terrains_than_fit(monkeypatch):
    more = [str.__new__(Terrain, f"kind {number}") for number in range(20)]
    for kind in more:
        kind._name_ = kind._value_ = str.__str__(kind)
    monkeypatch.setattr(screen, "Terrain", [*Terrain, *more])
    monkeypatch.setattr(screen, "BRUSHES", (*Terrain, *more, *Tool))
    async with playing() as person:
        skin = person.app.skin
        looks = {kind: evolve(skin.terrain[Terrain.MUD], name=kind._name_) for kind in more}
        person.app.skin = evolve(skin, own_terrain={**skin.terrain, **looks})
        await person.press(*NEW)
        assert "Kind 19" not in person.text
        await person.press("7", "shift+tab")
        assert "paint kind 19" in person.prompt
        assert all(words in person.text for words in ("Kind 19", "Raise", "Scroll", "Save"))
        await person.click("Kind 18")
        assert person.app.screen.editor.brush is more[18]


@on_screen
async def test_a_level_is_made_by_keys_tried_saved_opened_again_and_played_from_the_shelf():
    async with playing() as person:
        await person.press(*NEW, "p", "4", "space", "p", "left", "left", "space")
        await shown(person, "It needs a critter")
        await person.press("c", "right", "down", "down", "right", "escape", "s")
        assert "Not ready to save" in person.text
        await person.press("enter", "3", "down", "enter", *["right"] * 4, "space", "a", "right", "enter")
        await shown(person, "ready: save the houses, 5 rounds")
        assert [str(mark.at) for mark in person.app.screen.board.scene.strikes[:2]] == ["G5", "F4"]
        level = person.app.screen.editor.level
        await person.press("t")
        yours, zapper = person.match.setup.units
        assert (yours.cards["weapon"], yours.parts, zapper.critter) == (
            "rocket-fists",
            ("big-boots",),
            "zapper",
        )
        await person.press("e", "s", *"Farm", "enter", "escape", "up", "up", "enter")
        assert "farm (your level)" in person.text
        await person.press("e")
        again = person.app.screen.editor.level
        assert again == evolve(level, board=evolve(level.board, name="Farm"))
        await person.press("escape", "up", "up", "enter", "p", "enter")
        assert person.match.setup.aim == level.scenario().aim
    assert not list(waiting_drafts())


@on_screen
async def test_an_unfinished_level_is_made_by_mouse_and_kept_on_leaving():
    async with playing() as person:
        await person.choose("Maps and saves", "Maps")
        for words in ("N New", "Units", "Enemy mecha"):
            await person.click(words)
        await drag(person, "C3", "E3")
        await person.click("Flag")
        await drag(person, "K1", "K2")
        level = person.app.screen.editor.level
        assert ([str(unit.at) for unit in level.units], list(map(str, level.flags))) == (["C3"], ["K1", "K2"])
        await person.press("escape", "up", "up", "enter")
        await person.click("Keep it for later")
    assert [draft.level for draft in waiting_drafts()] == [level]
