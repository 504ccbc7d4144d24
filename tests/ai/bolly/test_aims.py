"""Positions in which the aim, and not the fight, decides the move."""

import pytest

from game.ai.coach import advise
from game.engine.rulebook import Choice, Over
from game.hexes.coords import Hex, parse_hex
from game.ui.battle.reasons import reason_in_words
from game.ui.skin import load_skin
from tests.ai.bolly.asking import across, apart, move, plan
from tests.rules.bolly.table import BOLLY, Table

everyone = pytest.mark.parametrize("player", ["easy", "normal", "hard"])


def alone(player, table):
    """Side 1 is the player's, and the rest stand idle. How it ends."""
    match = table.match
    while not isinstance(match.ask, Over):
        if not isinstance(match.ask, Choice):
            match.answer(match.seeded_dice())
        else:
            match.answer(
                match.ask.parse(plan(player, table).split(", ")[0] if match.ask.side == 1 else "pass")
            )
    return match.ask


def place(unit):
    return str(Hex(*unit.at))


@everyone
def test_it_leaps_a_gorge_to_the_flag_with_an_enemy_behind_it(player):
    table = Table("1 F10 N", "2 A11 N hp=60", ground=across(6, "gorge"), aim="cross 4 F2")
    assert alone(player, table) == Over((1,), "aim-met")


@everyone
def test_it_walks_to_the_mecha_and_gets_away(player):
    table = Table("1 F6 S pilot=F9", "2 K11 N hp=60", rules="on-foot", aim="steal 6 F1")
    assert alone(player, table) == Over((1,), "aim-met")


@everyone
@pytest.mark.parametrize(("mecha", "letter"), [(("1 F6 N", "2 F8 N"), "A"), (("1 F8 N", "2 F6 N"), "B")])
def test_either_side_gives_up_a_shot_for_the_hill_in_the_last_round(player, mecha, letter):
    assert place(move(player, Table(*mecha, aim="hold 1 F2"), letter)) == "F2"


@everyone
def test_it_sets_off_for_the_hill_in_time(player):
    assert alone(player, Table("1 F10 S", "2 F11 S hp=60", aim="hold 6 F1")) == Over((1,), "aim-met")


@everyone
def test_it_stands_on_the_only_flag_when_the_runner_is_near(player):
    table = Table("1 F6 N", "2 F1 S", aim="cross 5 F3")
    assert place(move(player, table, "B")) == "F3"


@everyone
def test_the_friend_keeps_out_of_trouble(player):
    mecha = "1 F6 S hatchet", "1 A1 N", "2 F4 S"
    friend, fighter = Table(*mecha, aim="guard 6 A"), Table(*mecha)
    for table in (friend, fighter):
        move(player, table, "A")
    assert apart(friend, "A", "C") > apart(fighter, "A", "C")


@everyone
def test_the_ambushed_stay_out_of_reach(player):
    table = Table("1 F7 S missiles", "2 F3 S hatchet", aim="ambush 6")
    move(player, table, "A")
    assert apart(table) >= 6


@pytest.mark.parametrize("player", ["normal", "hard"])
@pytest.mark.parametrize(("side", "aim"), [(1, "boss 0"), (2, "guard 6")])
@pytest.mark.parametrize("named", "BC")
def test_it_shoots_at_the_one_that_matters(player, side, aim, named):
    table = Table(f"{side} F8 N", f"{3 - side} E5 N", f"{3 - side} G5 N", aim=f"{aim} {named}")
    assert plan(player, table, "A", "declare") == f"cannon {named}"


@everyone
def test_it_goes_round_an_enemy_that_plugs_the_near_gap(player):
    table = Table("1 F7 N", "2 F6 S hp=60", ground=across(6, "wall", but="FI"), aim="cross 6 F3")
    assert alone(player, table) == Over((1,), "aim-met")


@everyone
def test_a_hunter_passes_the_escort_by(player):
    table = Table("2 F6 S hatchet", "1 F11 N", "1 F4 N", aim="guard 6 B")
    assert Hex(*move(player, table, "A").at).distance(parse_hex("F11")) <= 2


@everyone
def test_the_boss_never_leaves_its_mecha_to_steal_another(player):
    table = Table("1 F6 N hp=60", "2 F5 S missiles can-opener", "2 A1 N", aim="boss 0 B")
    assert plan(player, table, "B", "declare") == "punch A"


@pytest.mark.parametrize(
    ("aim", "words"),
    [
        ("cross 5 F3", "ending the round on this flag wins"),
        ("cross 5 F1", "closer to the flags"),
        ("hold 1 F3", "flags count when time is up"),
        ("guard 5 A", "it pays to keep away"),
    ],
)
def test_a_hint_speaks_of_the_aim(aim, words):
    table = Table("1 F6 N", "2 F11 N hatchet", aim=aim)
    table.options("A", "move")
    advice = advise(BOLLY, table.match.state, table.match.ask)
    assert words in reason_in_words(load_skin(), table.match.setup, advice.reason, True).lower()
