import io
from contextlib import suppress

import pytest
from attrs import evolve

from game.engine.aim import AimKind
from game.engine.match import Match
from game.engine.rulebook import Over
from game.engine.setup import Side
from game.ui import battle_flow
from game.ui.battle.aims import aim_in_brief, aim_name, goal_of, why_it_ended
from game.ui.draw.scene import FLAG_SIGN
from game.ui.plain.battle import play_to_end
from game.ui.plain.console import Console, Leaving
from game.ui.skin import load_skin
from tests.rules.bolly.table import BOLLY, Table
from tests.ui.driver import on_screen, playing
from tests.ui.skins.war import war_words


def against_the_computer(aim):
    """The foe is walled in, far away."""
    setup = Table("1 F6 N", "2 A1 N hatchet", ground="A2 wall, B1 wall", aim=aim).match.setup
    return Match(BOLLY, evolve(setup, sides=(Side(), Side("normal"))), 1)


async def pass_round(person):
    match, this = person.match, person.match.round
    while match.round == this and not isinstance(match.ask, Over):
        await person.press("enter")


@on_screen
async def test_the_screen_shows_the_aim_its_flags_the_time_left_and_why_it_ended():
    async with playing() as person:
        battle_flow.play(person.app, against_the_computer("hold 2 F6 G6 H6"))
        await person.wait()
        assert "Now 1 against 0." in person.lines[0]
        assert "2 rounds left" in person.lines[0]
        assert "\n".join(person.lines[1:]).count(FLAG_SIGN) == 3
        await pass_round(person)
        assert "Last round!" in person.lines[0]
        await pass_round(person)
        assert "You held the hill, 1 against 0, when round 2 ended." in person.text


def test_plain_mode_tells_the_aim_and_offers_the_way_to_it():
    out, match = io.StringIO(), against_the_computer("cross 3 J9")
    with suppress(Leaving):
        play_to_end(Console(load_skin(), io.StringIO("aim\npicture\n" + "1\n" * 6), out), match, lambda: None)
    told = " ".join(out.getvalue().split())
    assert "Round 1. Cross the gorge: End a round on a flag. Flags: J9. 3 rounds left." in told
    assert "The nearest flag to Atlas is J9" in told
    assert " .! " in told
    assert "You got across to a flag in round 3." in told


@pytest.mark.parametrize("kind", AimKind)
def test_every_aim_has_gentle_words_that_fit(kind):
    skin = load_skin("ponies")
    about = {"boss": "C3 B", "houses": "1"}.get(kind, "C3 A")
    table = Table("1 F6 N", "2 A1 N", ground="K9 house", rules="wild", aim=f"{kind} 1 {about}")
    match = table.end_round().match
    goal, why = goal_of(skin, match, match.state), why_it_ended(skin, match)
    assert bool(why) == match.setup.aim.timed
    assert len(goal) <= 62
    with_houses = Table(
        "1 F6 N", "2 A1 N", ground="K9 house", rules="wild", aim=f"{kind} 1 {about}, houses 1"
    )
    assert len(goal_of(skin, with_houses.match, with_houses.match.state)) <= (60 if match.setup.timed else 78)
    assert not war_words(" ".join([skin.say(aim_name(kind)), skin.say(aim_in_brief(kind)), goal, why]))


@pytest.mark.parametrize(
    ("aim", "nipper", "why"),
    [
        ("hold 3 F6, hero A", "F5", "Atlas, the hero, was knocked out in round 1."),
        ("hold 3 F6, houses 2", "K8", "Too many houses were wrecked, in round 1."),
    ],
)
def test_any_aim_says_that_the_hero_or_the_houses_were_lost(aim, nipper, why):
    table = Table("1 F6 N hp=1", f"2 {nipper} S nipper", ground="K9 house, A1 house", rules="wild", aim=aim)
    match = table.match
    assert goal_of(load_skin(), match, match.state).endswith("Houses: 2, keep 2.") == ("houses" in aim)
    table.end_round()
    assert why_it_ended(load_skin(), match) == why
    assert not war_words(why_it_ended(load_skin("ponies"), match))


@on_screen
async def test_the_heros_card_is_marked_and_an_improved_part_has_a_plus():
    async with playing() as person:
        setup = Table("1 F6 N scope+ pogo", "2 A1 N", aim="duel 0, hero A").match.setup
        battle_flow.play(person.app, Match(BOLLY, evolve(setup, sides=(Side(), Side("normal"))), 1))
        await person.wait()
        assert "HERO" in person.text
        assert "Scope+, Pogo" in person.text
