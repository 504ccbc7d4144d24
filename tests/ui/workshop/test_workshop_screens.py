"""More games, the workshop and setting up with designs, by keys and clicks."""

import re

from game.engine.data import Data
from game.engine.setup import Side
from game.storage.designs import own_designs, stock_designs, workshop_of, write_design
from game.storage.folders import designs_folder, home
from game.ui import battle_flow
from game.ui.workshop import trial
from game.ui.workshop.screen import WorkshopScreen
from tests.ui.driver import on_screen, playing

FRESH = workshop_of("risus").fresh


async def in_workshop(person, *given, **more):
    await person.app.push_screen(WorkshopScreen("risus", *given, **more))
    await person.wait()


@on_screen
async def test_from_the_title_to_a_fight_with_a_new_design():
    async with playing() as person:
        for words in ("More games", "Risus Mecha", "Workshop"):
            await person.click(words)
        await person.press("down", "right", "f")
        assert "Take off" in person.text and "Not ready yet" in person.text
        await person.press("enter", "u", "left")
        built = person.app.screen.state.design
        cost = workshop_of("risus").appraise(built).cost
        assert built["armor"] == 1 and f"Costs {cost} of 60 points: {60 - cost} left" in person.text
        await person.press("f")
        assert "Map" not in person.text
        await person.press("enter", "enter")
        assert person.match.setup.units[0].design == built
        assert person.match.setup.units[1].design in stock_designs("risus").values()


@on_screen
async def test_unsaved_work_outlives_the_program_and_saving_replaces_nothing_unasked():
    other = Data({**FRESH, "shield": 1})
    write_design(designs_folder() / "my-mecha.toml", "risus", other)
    async with playing() as person:
        await in_workshop(person)
        await person.press("down", "left")
    async with playing() as person:
        await in_workshop(person)
        assert person.app.screen.state.design["armor"] == 1
        await person.press("escape", "enter")
        assert "Replace it?" in person.text
        await person.press("enter", *"../[b]", "enter")
        assert "With a friend" in person.text
    saved = own_designs("risus")
    assert saved["my-mecha"] == other and (saved["b"]["name"], saved["b"]["armor"]) == ("../[b]", 1)
    assert not list((home() / "unsaved-designs").rglob("*.toml"))


@on_screen
async def test_a_test_gives_a_rate_against_each_of_the_stock(monkeypatch):
    monkeypatch.setattr(trial, "DUELS", 2)
    async with playing() as person:
        await in_workshop(person)
        await person.press("t")
        await person.app.workers.wait_for_complete()
        await person.pilot.pause(0.15)
        for name, design in stock_designs("risus").items():
            tally = " +".join(map(str, person.app.screen.results[name].tally))
            assert any(re.search(f"{design['name']}.* {tally} ", line) for line in person.lines)
        assert "From 12 duels" in person.text and "Won Drawn Lost" in person.text


@on_screen
async def test_the_set_up_screen_shows_the_balance_and_evens_it_up():
    async with playing() as person:
        screen = battle_flow.set_up(person.app, 1, "giants", Data({"name": "Tall", "size": 30}))
        await person.wait()
        assert "fair" in screen.scenario.rules and "Blue far ahead" in person.text
        await person.click("Balance")
        await person.press("b")
        assert "About even" in person.text
        await person.click("Start the battle!")
        await person.press("enter")
        assert [unit.design["size"] for unit in person.match.setup.units] == [30, 30]


@on_screen
async def test_a_run_gets_back_only_a_design_within_its_budget():
    handed, cost = [], workshop_of("risus").appraise(FRESH).cost
    async with playing() as person:
        await in_workshop(person, FRESH, cost + 10, done=handed.append, fee=lambda it: f"{it['armor']} coins")
        await person.press("down", "right")
        assert f"{FRESH['armor'] + 1} coins" in person.text
        await person.press("right", "d", "enter")
        assert not handed
        await person.press("left", "d")
        assert [it["armor"] for it in handed] == [FRESH["armor"] + 1]


@on_screen
async def test_a_setting_takes_one_value_and_an_unfit_design_is_refused():
    write_design(designs_folder() / "big.toml", "risus", Data({**FRESH, "name": "Big", "armor": 6}))
    async with playing() as person:
        screen = battle_flow.set_up(person.app, 1, "risus")
        await person.wait()
        usual = screen.scenario.rules
        await person.press("down", "down", "e", *["down"] * (1 + len(usual)), "right", "right", "enter")
        assert screen.scenario.rules == (*usual, "crits=damage")
        await person.press(*["down"] * (2 + len(usual)), "l", "enter")
        assert "It can't fight" in person.text and screen.scenario.design_of(1) is None


@on_screen
async def test_a_picked_design_that_breaks_the_rules_does_not_start():
    async with playing() as person:
        battle_flow.set_up(person.app, 1, "risus", stock_designs("risus")["hedgehog"]).builder.set(
            rules=("missile-tax",)
        )
        await person.wait()
        await person.press("enter")
        assert "That won't work" in person.text and "Hedgehog can't fight" in person.text


@on_screen
async def test_a_rematch_keeps_a_design_picked_at_the_last_moment():
    async with playing() as person:
        battle_flow.set_up(person.app, 2, "risus").builder.set(sides=(Side("rush"), Side("rush")))
        await person.wait()
        await person.press("enter", "down", "enter")
        picked = person.match.setup.units[0].design
        assert "► Rematch" in person.text
        await person.press("enter")
        assert person.app.screen.setup.units[0].design == picked


@on_screen
async def test_a_bill_that_is_too_long_keeps_its_top_and_its_total():
    async with playing(size=(80, 28)) as person:
        await person.app.push_screen(WorkshopScreen("giants"))
        await person.wait()
        first = person.app.screen.state.appraisal.bill[0][0].capitalize()
        assert person.text.index(f"{first} ·") < person.text.index("…and more") < person.text.index("Total")


@on_screen
async def test_the_mouse_changes_a_value_unfolds_a_part_and_presses_a_button():
    async with playing() as person:
        await in_workshop(person)
        state = person.app.screen.state
        await person.click(re.search(r"Handling +(◄ +4)", person.text)[1])
        assert state.design == Data({**FRESH, "handling": 3})
        await person.click("Undo")
        await person.click("▼ dice 2")
        assert state.design == FRESH and "▲ dice 2" in person.text


@on_screen
async def test_news_stays_until_the_marker_moves():
    async with playing() as person:
        await in_workshop(person)
        await person.press("s")
        await person.resize(100, 30)
        assert person.prompt.startswith("Saved as my-mecha.toml")
        await person.press("down")
        assert person.prompt == "Press ← or → to change it."


@on_screen
async def test_a_part_that_unfolds_at_the_foot_of_the_list_scrolls_into_view():
    async with playing() as person:
        await person.app.push_screen(WorkshopScreen("thrash"))
        await person.wait()
        await person.go_to("Sword")
        await person.press("right")
        await person.pilot.pause(0.05)
        inside = [line for line in person.app.screen.part_list.rows if line.depth]
        assert "► Sword" in person.text and f"  {inside[-1].label} " in person.text
        assert person.app.screen.part_list.scroll_y > 0


@on_screen
async def test_a_picked_design_is_loaded():
    async with playing() as person:
        await in_workshop(person)
        await person.press("l")
        await person.click("Hedgehog")
        await person.press("enter")
        assert person.app.screen.state.design == stock_designs("risus")["hedgehog"]
        assert "WORKSHOP Hedgehog" in person.text
