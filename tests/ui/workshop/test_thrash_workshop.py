"""What the workshop and the set-up screen do for Thrash: odds, groups, rules and points."""

import pytest

from game.storage.designs import example_designs
from game.ui import battle_flow
from game.ui.thrash.prospects import prospects_of
from game.ui.workshop.screen import WorkshopScreen
from tests.rules.thrash.designs import design, gun
from tests.ui.driver import on_screen, playing

PALADIN = example_designs("thrash")["paladin"]


def test_the_odds_are_the_rulebooks_and_count_every_attack():
    """Style 4 and Response 5 need a 6 against 15. Its 9 AP pay for two shots, if the rules allow."""
    made = design(weapons=[gun(ap=4)])
    usual, by_the_book = (prospects_of(made, rules).at(("weapons", 0)) for rules in ((), ("book",)))
    assert (usual.chance, usual.attacks, by_the_book.attacks) == (0.5, 1, 2)
    assert by_the_book.damage == pytest.approx(2 * usual.damage) and 0.5 < usual.damage < 1.75


def test_a_wild_design_gets_odds_only_where_they_can_be_counted():
    made = design(0, 0, 0, 0, 0, weapons=[gun(10**8), gun(1, 0), gun(ap=12, mount="built-in")], pod=design())
    assert [(it.place, it.attacks) for it in prospects_of(made, ("book",)).weapons if it.place] == [
        (("weapons", 2), 0)
    ]


@on_screen
async def test_the_paladin_goes_from_the_workshop_to_a_battle_by_the_book():
    async with playing() as person:
        await person.app.push_screen(WorkshopScreen("thrash", PALADIN))
        await person.wait()
        assert "points=67" in person.text and "70% hit" in person.text
        await person.go_to("By the book")
        await person.press("right", "f", "enter", "enter")
        assert "Vibro sword" in person.text
        await person.press("enter")
        assert (person.match.setup.rules, person.match.setup.units[0].design) == (
            ("book", "points=67"),
            PALADIN,
        )


@on_screen
async def test_the_set_up_screen_offers_the_points_that_a_design_needs():
    async with playing() as person:
        screen = battle_flow.set_up(person.app, 1, "thrash")
        await person.wait()
        await person.press(*["down"] * 6, "t", "5", "enter")
        assert "from 10 to 10000" in person.text
        await person.press("enter", "right", "down", "down", "l")
        assert screen.scenario.rules == ("fair", "points=65")
        await person.go_to("Paladin")
        await person.press("enter", "enter")
        assert (screen.scenario.rules, screen.scenario.design_of(1)) == (("fair", "points=67"), PALADIN)
