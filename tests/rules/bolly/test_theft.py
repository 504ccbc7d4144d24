"""The can-opener."""

import pytest

from tests.rules.bolly.table import Table

THIEF = "1 F6 N can-opener"
SPARE = "2 A1 S"
STEAL = "A: can-opener B, can-opener 6"


@pytest.mark.parametrize("face", range(1, 6))
def test_less_than_a_6_does_nothing(face):
    table = Table(THIEF, "2 F5 S").play(f"A: can-opener B, can-opener {face}")
    assert (table.owners("AB"), table["B"].hp) == ([1, 2], 10)


def test_on_a_6_you_take_the_target_as_it_stands_and_your_old_mecha_goes_inactive():
    table = Table(THIEF, "2 F5 SE hatchet jump-jets hp=3", SPARE).play(STEAL)
    stolen = table["B"]
    assert table.owners("AB") == ["inactive", 1]
    assert (stolen.place, stolen.hp, stolen.weapon, stolen.special) == ("F5 SE", 3, "hatchet", "jump-jets")
    assert table.options("B", "move") and table.match.ask.side == 1


def test_stealing_the_last_enemy_wins():
    assert Table(THIEF, "2 F5 S").play(STEAL).winners == (1,)


def test_a_stolen_mecha_keeps_the_mines_on_it_and_the_new_owner_rolls():
    table = Table(THIEF, "2 F5 S", "1 F4 S stickymines", SPARE)
    table.play("A: can-opener B, C: stickymines B, can-opener 6")
    assert (table.asking, table.match.ask.side) == ("B mine", 1)
    assert table.play("mine 1, mine 1, mine 1")["B"].status == "destroyed"


def test_a_stolen_mecha_keeps_its_spent_cards():
    table = Table(THIEF, "2 F5 S super-dodge", SPARE).play(f"A: punch B, B: dodge A, {STEAL}")
    assert (table["B"].side, table["B"].uses) == (1, 1)


def test_two_mecha_that_open_each_other_swap_sides():
    table = Table(THIEF, "2 F5 S can-opener").play(
        "A: can-opener B, can-opener A, can-opener 6, can-opener 6"
    )
    assert (table.owners("AB"), table.round) == ([2, 1], 2)


@pytest.mark.parametrize(("third", "after"), [(1, ["inactive", 1, 3]), (6, [1, 3, "inactive"])])
def test_of_two_thieves_the_earlier_in_initiative_gets_it_and_the_other_keeps_its_own(third, after):
    table = Table(THIEF, "2 F5 S", "3 F4 S can-opener").play(
        f"initiative 4, initiative 3, initiative {third}"
    )
    table.play("A: can-opener B, C: can-opener B" if third == 1 else "C: can-opener B, A: can-opener B")
    assert table.play("can-opener 6, can-opener 6").owners("ABC") == after


def test_it_is_the_sides_initiative_that_counts_not_which_thief_moved_first():
    table = Table("1 A1 S", THIEF, "2 F5 S", "3 F4 S can-opener")
    assert table.play("D: can-opener C, B: can-opener C, can-opener 6, can-opener 6")["C"].side == 1


def test_a_thief_that_is_stolen_as_it_steals_still_gets_away():
    table = Table(THIEF, "2 F5 N can-opener", "3 F4 N")
    table.play("A: can-opener B, B: can-opener C, can-opener 6, can-opener 6")
    assert table.owners("ABC") == ["inactive", 1, 2]


def test_the_victims_physical_attack_is_still_rolled_and_its_damage_lands():
    table = Table(THIEF, "2 F5 S hatchet", SPARE).play("A: can-opener B, hatchet A, can-opener 6, damage 4")
    assert (table["A"].hp, table["A"].status) == (2, "inactive")


def test_damage_already_rolled_can_destroy_the_prize():
    table = Table(THIEF, "2 F5 S hp=1", "3 F4 S").play("A: can-opener B, C: punch B, can-opener 6")
    assert (table.owners("AB"), table.winners) == (["inactive", "destroyed"], (3,))


@pytest.mark.parametrize(
    "shot",
    [
        pytest.param("B: blunderbuss D", id="the shooter was stolen"),
        pytest.param("C: blunderbuss A", id="the target went inactive"),
        pytest.param("C: blunderbuss B", id="the target was stolen"),
    ],
)
def test_a_theft_calls_off_shots_at_no_cost(shot):
    table = Table(THIEF, "2 F5 S blunderbuss", "3 F4 S blunderbuss", "4 F7 S")
    table.play(f"A: can-opener B, {shot}, can-opener 6")
    assert (table.round, table[shot[0]].reloading) == (2, False)


def test_an_inactive_mecha_blocks_its_hex_does_nothing_and_cannot_be_attacked():
    table = Table(THIEF, "2 F5 S", "2 F7 N").play(STEAL)
    assert table.options("B", "move") == table.options("C", "move") == {"left", "right"}
    assert table.options("C", "declare") == {"cannon B"}
    assert table.end_round().asked("move") == table.asked("react") == "A B C B C"


def test_a_mine_on_an_inactive_mecha_goes_off_on_time_with_no_save():
    table = Table(THIEF, "2 F5 S stickymines", SPARE).play("A: can-opener B, stickymines A, can-opener 6")
    assert table.end_round()["A"].status == "inactive"
    assert table.end_round()["A"].status == "destroyed"
    assert table.play("B: forward")["B"].place == "F6 S"
