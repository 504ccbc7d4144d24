"""Teams, and extra HP as a handicap."""

from tests.rules.bolly.table import Table


def test_there_are_no_attacks_on_allies():
    table = Table("1 F6 N", "2 F5 S", "3 F3 S", teams=(1, 1, 2), rules="charge")
    assert table.options("A", "declare") == {"cannon C"}


def test_sides_with_no_team_are_enemies_of_everyone():
    table = Table("1 F7 N", "2 F5 S", "3 F3 S", teams=(None, None, 1))
    assert table.options("A", "declare") == {"cannon B", "cannon C"}


def test_a_team_wins_together():
    assert Table("1 F6 N", "2 F5 N hp=1", "3 A1 N", teams=(1, 2, 1)).play("A: punch B").winners == (1, 3)


def test_a_fallen_side_wins_with_its_team():
    table = Table("1 F6 N hp=1", "2 F5 S hp=1", "3 A1 S", teams=(1, 2, 1))
    assert table.play("A: punch B, B: punch A").winners == (1, 3)


def test_allies_coming_closer_does_not_stop_a_round_being_quiet():
    table = Table("1 A6 N", "2 A3 N", "3 K4 N", teams=(1, 1, 2)).play("A: forward").end_round(12)
    assert (table.winners, table.round) == ((), 12)


def test_each_side_of_a_team_has_its_own_pilot():
    table = Table("1 F6 N", "2 F5 N hp=1", "2 A1 N", "3 K1 N", teams=(1, 2, 2), rules="one-pilot")
    assert (table.play("A: punch B").owners("CD"), table.round) == (["inactive", 3], 2)


def test_a_pilot_can_neither_grab_an_allys_mecha_nor_board_its_remote_one():
    table = Table("1 F7 N", "2 A1 N", "2 F5 N", "3 K1 N", teams=(1, 1, 2), rules="one-pilot on-foot")
    assert table.play("A: climb-out F6").options("E", "declare") == set()
    assert {move for move in table.options("E", "move") if "board" in move} == {"board A"}


def test_extra_hp_goes_to_each_mecha_of_the_side_on_top_of_armour():
    table = Table("1 A1 S", "1 C1 S jump-jets", "2 E1 S", extra_hp=(3, -2))
    assert [table[letter].hp for letter in "ABC"] == [13, 9, 8]


def test_a_handicap_leaves_at_least_1_hp():
    assert Table("1 A1 S", "2 E1 S", extra_hp=(0, -20))["B"].hp == 1


def test_a_handicap_also_changes_the_hp_that_a_scenario_gives():
    table = Table("1 A1 S hp=3", "1 C1 S hp=98", "2 E1 S hp=3", extra_hp=(2, -5))
    assert [table[letter].hp for letter in "ABC"] == [5, 99, 1]


def test_a_pilot_on_foot_gets_no_extra_hp():
    assert Table("1 F6 N", "2 A1 S", extra_hp=(5, 0), rules="on-foot").play("A: climb-out F5")["C"].hp == 1
