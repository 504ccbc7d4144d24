"""The optional rule `one-pilot`."""

from tests.rules.bolly.table import Table


def game(*mecha, **more):
    return Table(*mecha, rules="one-pilot", **more)


def pilots(table, letters):
    return "".join(it for it in letters if table[it].status == "active" and not table[it].remote)


def test_the_pilot_starts_in_the_sides_first_mecha_and_the_others_are_remote():
    mecha = ("2 A1 S", "1 C1 S", "1 E1 S", "2 G1 S", "1 I1 S")
    assert pilots(game(*mecha), "ABCDE") == "AB"
    assert pilots(Table(*mecha), "ABCDE") == "ABCDE"


def test_a_remote_mecha_moves_and_fights_as_usual():
    assert game("1 A1 S", "1 F7 N", "2 F5 N").play("B: forward, B: punch C")["C"].hp == 9


def test_when_the_pilot_goes_down_so_does_the_side_and_its_mecha_go_inactive():
    table = game("1 F6 N", "2 F5 N hp=1", "2 A1 N").play("A: punch B")
    assert (table.owners("BC"), table.winners) == (["destroyed", "inactive"], (1,))
    assert [event.side for event in table.events("pilot-lost")] == [2]


def test_losing_a_remote_mecha_loses_only_that():
    table = game("1 F6 N", "2 A1 N", "2 F5 N hp=1").play("A: punch C")
    assert (table.owners("BC"), table.round) == ([2, "destroyed"], 2)


def test_the_other_sides_play_on():
    table = game("1 F6 N", "2 F5 N hp=1", "2 A1 N", "3 K1 N").play("A: punch B").end_round()
    assert table.asked("initiative") == "1 2 3 1 3"


def test_the_remote_mecha_of_a_doomed_pilot_still_get_their_attacks():
    table = game("1 F6 N hp=1", "2 F5 N hp=1", "2 F7 N", "1 A1 N").play("A: punch B, C: cannon A, damage 1")
    assert (table.owners("CD"), table.winners) == (["inactive", "inactive"], ())


def test_a_mine_takes_the_pilot_and_the_side():
    table = game("1 F6 N stickymines", "2 F5 N", "2 A1 N").play("A: stickymines B, mine 1, mine 1, mine 1")
    assert table.winners == (1,)


def test_a_thief_that_holds_the_pilot_carries_the_pilot_over():
    table = game("1 F6 N can-opener", "2 A1 N", "2 F5 N").play("A: can-opener C, can-opener 6")
    assert (table.owners("ABC"), pilots(table, "ABC")) == (["inactive", 2, 1], "BC")


def test_any_other_theft_gives_the_side_a_remote_mecha():
    table = game("1 K1 N", "1 F6 N can-opener", "2 A1 N", "2 F5 N").play("B: can-opener D, can-opener 6")
    assert (table.owners("ABCD"), pilots(table, "ABCD")) == ([1, "inactive", 2, 1], "AC")


def test_a_pilot_whose_mecha_is_stolen_is_out_and_the_side_goes_down_before_it_can_shoot():
    table = game("1 K1 N", "1 F6 N can-opener", "2 F5 N", "2 K3 N")
    table.play("B: can-opener C, D: cannon A, can-opener 6")
    assert (table.owners("CD"), table["C"].remote, table.winners) == ([1, "inactive"], True, (1,))


def test_two_pilots_that_open_each_other_swap_mecha_and_both_sides_play_on():
    table = game("1 F6 N can-opener", "2 F5 S can-opener", "1 A1 N", "2 K1 N")
    table.play("A: can-opener B, B: can-opener A, can-opener 6, can-opener 6")
    assert (table.owners("ABCD"), pilots(table, "ABCD")) == ([2, 1, 1, 2], "AB")


def test_a_pilot_that_swaps_with_a_remote_mecha_takes_the_controls_along():
    table = game("1 F6 N can-opener", "2 K1 N", "2 F5 S can-opener")
    table.play("A: can-opener C, C: can-opener A, can-opener 6, can-opener 6")
    assert (table.owners("ABC"), pilots(table, "ABC")) == ([2, 2, 1], "BC")


def test_three_pilots_that_steal_in_a_ring_all_move_up_one():
    table = game("1 F6 N can-opener", "2 F5 SE can-opener", "3 G6 SW can-opener")
    table.play("A: can-opener B, B: can-opener C, C: can-opener A" + ", can-opener 6" * 3)
    assert (table.owners("ABC"), pilots(table, "ABC")) == ([3, 1, 2], "ABC")


def test_a_side_that_loses_its_pilot_as_a_remote_mecha_steals_loses_the_prize_too():
    table = game("1 F6 N can-opener", "2 F5 N", "2 B6 N can-opener", "1 B5 N")
    table.play("A: can-opener B, C: can-opener D, can-opener 6, can-opener 6")
    assert (table.owners("ABCD"), table.winners) == (["inactive", 1, "inactive", "inactive"], (1,))
