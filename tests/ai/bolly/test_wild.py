import pytest

from game.ai.autopilot import Autopilot
from game.ai.coach import advise
from game.engine.rulebook import Choice, Over
from game.ui.battle.reasons import reason_in_words
from game.ui.skin import load_skin
from tests.rules.bolly.table import Table
from tests.rules.bolly.wild.mixes import wild_mix

PLAYERS = ("rush", "easy", "normal", "hard")


def hint(match):
    advice = advise(match.rulebook, match.state, match.ask)
    return reason_in_words(load_skin(), match.setup, advice.reason, to_its_owner=True)


@pytest.mark.parametrize("seed", range(12))
def test_every_player_and_the_hints_cope_with_any_mix(seed):
    match = wild_mix(seed, [PLAYERS[(seed + side) % len(PLAYERS)] for side in range(3)])
    pilot = Autopilot(match)
    while not isinstance(match.ask, Over) and match.round <= 3:
        if isinstance(match.ask, Choice) and len(match.turns) % 4 == 0:
            assert hint(match).endswith(".")
        match.answer(pilot.move() if isinstance(match.ask, Choice) else match.seeded_dice())
        assert match.rulebook.fault(match.state) is None


def play_round(player, table):
    """Every roll is a 6. Returns the hint that came before each of its moves and attacks."""
    match, pilot, hints, this = table.match, Autopilot(table.match, player), [], table.round
    while not isinstance(match.ask, Over) and table.round == this:
        ask = match.ask
        if isinstance(ask, Choice) and ask.unit:
            begun = match.state.unit(ask.unit).stride.begun
            hints += [hint(match)] if ask.step == "declare" or (ask.step == "move" and not begun) else []
        match.answer(pilot.move() if isinstance(ask, Choice) else (6,))
    return " ".join(hints)


def hurt(table):
    return {event.unit for event in table.events("hurt")}


@pytest.mark.parametrize(("player", "struck"), [("rush", True), ("easy", False), ("normal", False)])
def test_all_but_rush_step_off_a_mark(player, struck):
    table = Table("1 F6 N", "2 F5 S nipper hp=9")
    play_round(player, table)
    assert ("A" in hurt(table)) == struck


def test_it_pushes_a_critter_off_a_house_and_says_so():
    table = Table("1 E5 SE missiles big-boots", "2 F5 S nipper hp=9", ground="F6 house", rules="wild")
    assert "your punch can push Nipper B off the house." in play_round("normal", table)
    assert not table.events("house-wrecked")


def test_it_pushes_a_critter_into_a_gorge():
    table = Table("1 F8 N big-boots", "2 F5 N spinner", "2 A1 N nest", ground="F4 gorge")
    assert "can send Spinner B into the gorge" in play_round("normal", table)
    assert table["B"].status == "destroyed"


def test_it_spins_a_critter_away_from_a_house():
    table = Table("1 H5 NW rocket-fists", "2 F5 S nipper hp=9", ground="F6 house", rules="wild")
    assert "can spin Nipper B away from the house" in play_round("normal", table)
    assert not table.events("house-wrecked")


def test_it_stands_in_a_rams_way_to_save_a_house():
    table = Table("1 H6 NW missiles", "2 F3 S ram hp=9", ground="F7 house", rules="wild")
    assert "Ram B's way saves a house" in play_round("normal", table)
    assert "A" in hurt(table)
    assert not table.events("house-wrecked")


def test_it_shoots_a_barrel_among_critters():
    table = Table(
        "1 F9 N", "2 F3 N nipper", "2 E4 N nipper", "2 G4 N nipper", ground="F4 barrel", rules="wild"
    )
    assert "can set off a barrel" in play_round("normal", table)
    assert table.winners == (1,)


def test_it_blocks_an_arrival():
    table = Table("1 F9 N hatchet", "2 A1 N nest", "2 F7 S ram arrives=2")
    assert "keeps a newcomer out" in play_round("normal", table)
    assert table.events("arrival-blocked")


def test_it_plays_a_bosss_trick():
    table = Table("1 F8 N big-boots", "2 F5 N magma-toad", ground="F4 water")
    assert "trick" in play_round("normal", table)
    assert [event.amount for event in table.events("harmed") if event.cause == "trick"] == [4]


def test_two_mecha_save_a_house_each():
    units = "1 F4 S", "1 F3 S", "2 E5 S nipper hp=1", "2 G5 S nipper hp=1"
    table = Table(*units, ground="E6 house, G6 house", rules="wild")
    play_round("normal", table)
    assert table.winners == (1,)
    assert not table.events("house-wrecked")


def test_it_leaves_lava_for_a_crate():
    table = Table("1 F9 N hatchet hp=2", "2 F1 N nest", ground="F9 lava, G8 crate", rules="wild")
    play_round("normal", table)
    assert table["A"].hp == 4


def test_it_goes_for_the_nests_when_they_are_the_aim():
    table = Table("1 F6 N hatchet", "2 F3 N nest", "2 G6 N nipper", aim="nests 1")
    play_round("normal", table)
    assert table.winners == (1,)
