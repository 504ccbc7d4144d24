from game.engine.setup import Side
from game.storage.folders import scenarios_folder
from game.storage.maps import known_maps
from game.ui.registry import presenter_for
from tests.rules.bolly.table import BOLLY
from tests.ui.driver import on_screen, playing


@on_screen
async def test_every_choice_on_the_form_reaches_the_battle():
    async with playing() as person:
        await person.press("enter", "down", "down", "right")
        await person.go_to("Rules")
        await person.press("right", "down", "right", "down", "left")
        await person.go_to("Sides")
        await person.press("right", "down", "e", "down", "enter", *"Ada", "enter", "escape")
        await person.press("down", "down", "right")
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
        assert setup.rules == ("charge", "one-pilot", "on-foot")


@on_screen
async def test_a_map_file_is_found_and_a_bad_one_says_what_is_wrong(tmp_path, monkeypatch):
    folder = tmp_path / "drawings"
    folder.mkdir()
    (folder / "bad.hexmap").write_text(". . .\n. watr .\n")
    (folder / "good.hexmap").write_text("name: My [b]Pond\nA ~ B\n. ~ .\n")
    monkeypatch.chdir(folder)
    async with playing() as person:
        await person.press("enter", "down", "down", "f", "enter", "down")
        assert '"water"' in person.text
        await person.press("down", "enter", "enter", "enter")
        assert person.match.setup.board.name == "My [b]Pond"


@on_screen
async def test_a_map_with_no_room_says_so_and_keeps_the_form(tmp_path):
    (tmp_path / "tiny.hexmap").write_text("A . B\n")
    async with playing() as person:
        await person.press("enter", "down", "down", "f", "t")
        person.app.screen.query_one("Input").value = str(tmp_path / "tiny.hexmap")
        await person.press("enter")
        await person.go_to("Mecha a side")
        await person.press("right", "enter")
        assert "no room for 4 mecha" in person.text
        await person.press("enter")
        assert "SET UP A BATTLE" in person.text


@on_screen
async def test_each_switch_is_explained_in_full_and_has_its_own_line():
    async with playing() as person:
        await person.press("enter")
        await person.go_to("Rules")
        await person.press("left")
        assert "Everything" in person.text
        await person.press("e", "down", "right")
        beside = " ".join(" ".join(line[44:] for line in person.lines).split())
        table = presenter_for("bolly", person.app.skin)
        assert all(table.optional_rule(switch).text in beside for switch in BOLLY.optional_rules)
        await person.press("enter", "enter", "enter")
        assert person.match.setup.rules == ("one-pilot", "on-foot", "cover")


@on_screen
async def test_teams_and_handicaps_are_set_by_mouse_with_six_sides():
    async with playing() as person:
        await person.press("enter", "up", "up", "up", "left")
        assert "Bronze" in person.text
        for words in ("edit", "No team", "None", "None", "Done"):
            await person.click(words)
        assert "Magpie: team 1, +1 HP, +1 mecha" in person.text
        await person.press(*["up"] * 5, "e", "down", "down", "right", "enter", "enter")
        assert "On team 1 with Magpie." in person.text
        assert person.app.screen.setup.sides[5] == Side("magpie", "", 1, 1, 1)


@on_screen
async def test_a_scenario_is_previewed_and_the_players_own_battle_is_kept():
    async with playing() as person:
        await person.choose("With a friend", "Two players")
        await person.press("down", "down", "right", "up")
        own = person.app.screen.scenario
        await person.press("l", "down")
        assert "Big engines" in person.text
        await person.press("enter", "left")
        assert person.app.screen.scenario == own
        await person.press("right", "enter", "enter")
        setup = person.match.setup
        assert (setup.rules, setup.humans, person.app.autosave.title) == (("charge",), (1, 2), "Bull Run")


@on_screen
async def test_another_map_leaves_a_scenarios_units_behind():
    async with playing() as person:
        await person.press("enter", "down", "right", "down", "right", "enter", "enter")
        assert (person.match.setup.rules, len(person.match.setup.units)) == (("charge",), 2)


@on_screen
async def test_surprise_me_makes_a_new_map_each_time():
    async with playing() as person:
        await person.press("enter")
        await person.click("Make a new map")
        first = person.app.screen.builder.scenario.board
        await person.press("enter")
        second = person.app.screen.builder.scenario.board
        await person.click("Start the battle")
        await person.press("enter")
        assert first != second == person.match.setup.board and "seed" in second.notes


@on_screen
async def test_critters_an_aim_and_parts_reach_the_battle():
    async with playing() as person:
        await person.press("enter")
        await person.go_to("Critters")
        await person.press("right", "down", "right")
        assert "Smash the nests" in person.text
        await person.go_to("Blue")
        await person.press("e")
        await person.go_to("Parts")
        await person.press("right", "p", "down", "down", "right")
        assert "Bumpers: " in person.text
        await person.press("enter", "escape", "enter", "enter")
        setup = person.match.setup
        assert (setup.units[0].parts, setup.aim.kind) == (("big-boots", "boom-shells", "bumpers"), "nests")
        assert all(unit.critter for unit in setup.units[1:])


@on_screen
async def test_the_users_own_scenario_is_listed_and_played():
    scenarios_folder().mkdir(parents=True)
    (scenarios_folder() / "Bug hunt.toml").write_text('map = "village"\n[[units]]\nside = 2\ncritter = "ram"')
    async with playing() as person:
        await person.press("enter", "down", "left")
        assert "Bug hunt" in person.text
        await person.press("enter", "enter")
        assert (person.match.setup.units[0].critter, person.match.setup.rules) == ("ram", ("wild",))
