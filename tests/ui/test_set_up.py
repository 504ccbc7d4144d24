from game.storage.maps import known_maps
from tests.ui.driver import on_screen, playing


@on_screen
async def test_every_choice_on_the_form_reaches_the_battle():
    async with playing() as person:
        await person.press("enter", "down", "right", "down", "right", "down", "left", "down", "down", "right")
        await person.press("down", "n", *"Ada", "enter", "down", "down", "right")
        assert "Ada" in person.text
        form = person.app.screen.scenario
        assert form.board.name in person.text
        assert known_maps()[1].name in form.board.name.lower()
        assert (form.mecha, form.dealing, len(form.sides)) == (2, "picked", 3)
        await person.press("enter")
        await person.click("Hatchet")
        await person.press("enter")
        await person.click("Armour")
        await person.press(*["enter"] * (1 + 2 * (2 * len(person.app.screen.setup.humans) - 1)))
        setup = person.match.setup
        assert setup.units[0].cards == {"weapon": "hatchet", "special": "armour"}
        assert (len(setup.units), setup.sides[0].name, setup.board) == (6, "Ada", form.board)


@on_screen
async def test_a_map_file_is_found_and_a_bad_one_says_what_is_wrong(tmp_path, monkeypatch):
    folder = tmp_path / "drawings"
    folder.mkdir()
    (folder / "bad.hexmap").write_text(". . .\n. watr .\n")
    (folder / "good.hexmap").write_text("name: My [b]Pond\nA ~ B\n. ~ .\n")
    monkeypatch.chdir(folder)
    async with playing() as person:
        await person.press("enter", "down", "f", "enter", "down")
        assert '"water"' in person.text
        await person.press("down", "enter", "enter", "enter")
        assert person.match.setup.board.name == "My [b]Pond"


@on_screen
async def test_a_map_with_no_room_says_so_and_keeps_the_form(tmp_path):
    (tmp_path / "tiny.hexmap").write_text("A . B\n")
    async with playing() as person:
        await person.press("enter", "down", "f", "t")
        person.app.screen.query_one("Input").value = str(tmp_path / "tiny.hexmap")
        await person.press("enter", "down", "right", "enter")
        assert "no room for 4 mecha" in person.text
        await person.press("enter")
        assert "SET UP A BATTLE" in person.text
