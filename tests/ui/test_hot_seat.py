import io
import shutil

from game.storage.profile_changes import add_profile, change_profile
from game.storage.profiles import current_profile
from game.storage.saves.listing import saved_games
from game.storage.saves.reading import open_save
from game.ui.plain.console import Console
from game.ui.plain.game import until_leaving
from game.ui.plain.set_up import SetUpMenu
from game.ui.skin import load_skin
from tests.play.test_rivalry import SAMPLE
from tests.ui.driver import on_screen, playing


def ada_leads_sam(home):
    change_profile("1", name="Ada", robot="Sparky")
    shutil.copy(SAMPLE, home / "tallies.json")


@on_screen
async def test_two_people_give_their_names_in_one_step_and_are_remembered():
    async with playing() as person:
        await person.choose("With a friend", "Two players")
        await person.press("up", "enter", *"Ada", "enter", *"[b]Sam", "enter")
        assert "ADA 0, [B]SAM 0" in person.text
        await person.press("enter", "enter")
        assert [side.name for side in person.match.setup.sides] == ["Ada", "[b]Sam"]
    assert current_profile().name == "Ada"
    async with playing() as person:
        await person.choose("With a friend", "Two players")
        assert "ADA 0, [B]SAM 0" in person.text


@on_screen
async def test_a_name_does_not_stay_on_a_side_that_the_computer_takes():
    change_profile("1", name="Ada")
    add_profile("Sam"), add_profile("Kim")
    async with playing() as person:
        await person.press("enter")
        await person.choose("With a friend", "Two players")
        await person.press("up", "right")
        assert "ADA 0, KIM 0" in person.text
        await person.go_to("Kim")
        await person.press("right")
        assert "KIM" not in person.text.upper()
        assert [side.name for side in person.app.screen.scenario.sides] == ["Ada", ""]


@on_screen
async def test_help_is_offered_on_the_set_up_and_end_screens_and_never_forced(home):
    ada_leads_sam(home)
    async with playing() as person:
        await person.choose("With a friend", "Two players")
        assert "ADA 3, SAM 1" in person.text
        await person.press("enter", "enter")
        assert (person.match.setup.side(2).extra_hp, person.match.setup.units[0].name) == (0, "Sparky")
        await person.press("escape")
        await person.click("Give up")
        await person.click("Yes, Sam gives up")
        assert "Ada 4, Sam 1" in person.text
        assert "► Rematch  " in person.text
        person.app.screen._opened = 0
        await person.click("Rematch, +3 HP for Sam")
        await person.press("enter")
        assert person.match.setup.side(2).extra_hp == 3
        person.app.to_title()
        await person.pilot.pause()
        await person.choose("With a friend", "Two players")
        await person.click("No, thanks")
        assert person.app.screen.scenario.sides[1].extra_hp == 3


def test_plain_mode_names_the_players_and_offers_help(home):
    ada_leads_sam(home)
    console = Console(
        load_skin(), io.StringIO("names\n2\nKim\nnames\nSam\ncloser\nstart\n"), said := io.StringIO()
    )
    with until_leaving(console):
        SetUpMenu(console, 2).run()
    assert "Games won: Ada 0, Kim 0." in said.getvalue()
    assert "Games won: Ada 3, Sam 1." in said.getvalue()
    setup = open_save(saved_games()[0]).match.setup
    assert [(side.name, side.extra_hp) for side in setup.sides] == [("Ada", 0), ("Sam", 2)]
    assert setup.units[0].name == "Sparky"
