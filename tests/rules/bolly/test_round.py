"""The steps of a round, and their order."""

from tests.rules.bolly.table import Table

THREE = ("1 B2 S", "2 F2 S", "3 J2 S")


def initiative(*faces):
    return ", ".join(f"initiative {face}" for face in faces)


def test_each_side_rolls_initiative_and_the_highest_moves_first():
    table = Table(*THREE).play(initiative(3, 1, 5)).end_round()
    assert (table.asked("initiative"), table.asked("move")) == ("1 2 3", "C A B")


def test_initiative_is_rolled_every_round():
    table = Table(*THREE).play(initiative(6, 5, 4)).end_round()
    assert table.round == 2
    assert table.play(initiative(1, 2, 3)).end_round().asked("move") == "A B C C B A"


def test_tied_sides_roll_again_until_they_are_parted():
    table = Table("1 B2 S", "2 F2 S").play(initiative(4, 4, 2, 2, 1, 3))
    assert (table.asked("initiative"), table.asking) == ("1 2 1 2 1 2", "B move")


def test_a_second_roll_only_parts_those_who_tied():
    table = Table(*THREE).play(initiative(2, 3, 2, 5, 6)).end_round()
    assert (table.asked("initiative"), table.asked("move")) == ("1 2 3 1 3", "B C A")


def test_two_ties_are_rolled_again_in_side_order_and_do_not_mix():
    table = Table(*THREE, "4 F9 N").play(initiative(2, 5, 2, 5, 6, 1, 1, 2)).end_round()
    assert (table.asked("initiative"), table.asked("move")) == ("1 2 3 4 1 2 3 4", "D B A C")


def test_a_side_that_is_out_rolls_no_initiative():
    table = Table("1 F6 N", "2 F5 N hp=1", "3 A1 S").play("A: punch B").end_round()
    assert table.asked("initiative") == "1 2 3 1 3"


def test_sides_take_turns_to_move_a_mecha_of_their_choice():
    table = Table("1 A9 N", "1 B9 N", "1 C9 N", "2 J1 S", "2 K1 S").play(initiative(1, 2))
    table.play("E, pass, B, pass, pass, C, pass, pass")
    assert table.asked("move") == "E B D C A"
    assert table.asked("pick") == "2 1 1"


def test_reacting_and_declaring_follow_the_order_of_moving():
    table = Table("1 E7 N", "1 G7 N", "2 E4 S", "2 G4 S").play(initiative(1, 2))
    table.play("D, pass, B, pass, pass, pass").end_round()
    assert table.asked("move") == table.asked("react") == table.asked("declare") == "D B C A"


def test_after_all_have_moved_each_may_turn_once_for_free():
    table = Table("1 F9 N", "2 A1 S").play("A: forward, forward, forward, forward, pass")
    assert table.options("A", "react") == {"left", "right"}
    assert (table.play("right")["A"].place, table.asking) == ("F5 NE", "B react")


def test_a_mecha_stuck_in_mud_may_still_react_and_attack():
    table = Table("1 F6 N", "2 G7 S", ground="F6 mud").play("A: forward, mud 1, pass, pass, right")
    assert table.options("A", "declare") == {"cannon B", "punch B"}


def test_a_mecha_names_at_most_one_attack():
    table = Table("1 F6 N stickymines", "2 F5 S", "2 F3 S")
    assert table.options("A", "declare") == {"cannon B", "cannon C", "punch B", "stickymines B"}
    assert table.play("punch B").asking == "B declare"
    assert table.end_round().asked("declare").count("A") == 1


def test_physical_attacks_are_rolled_before_shots_each_hit_then_damage_in_the_order_declared():
    table = Table("1 E7 N cannon", "2 E5 S rocket-fists", "3 G7 N rocket-fists", "4 G5 S cannon")
    table.play(initiative(6, 4, 5, 3)).play("A: cannon D, C: rocket-fists B, B: rocket-fists C, D: cannon A")
    table.play("C: hit 6, C: damage 1, B: hit 6, B: damage 1, A: hit 6, A: damage 1, D: hit 6, D: damage 1")
    assert [table[letter].hp for letter in "ABCD"] == [9, 9, 9, 9]


def test_saves_come_after_shooting_mines_before_cables_and_then_damage_lands():
    table = Table("1 F8 N harpoon", "1 F4 S stickymines", "2 F5 S")
    table.play("A: harpoon C, B: stickymines C, hit 3, damage 6, mine 1")
    assert (table.asking, table["C"].hp) == ("C cable", 10)
    assert table.play("cable 1")["C"].hp == 7


def test_a_doomed_mecha_still_gets_its_attack():
    table = Table("1 F6 N hatchet", "2 F5 S blunderbuss hp=1")
    table.play("A: hatchet B, blunderbuss A, A: damage 6, B: damage 4")
    assert (table["A"].hp, table["B"].hp, table["B"].status) == (6, 0, "destroyed")


def test_damage_from_several_attacks_adds_up():
    table = Table("1 F6 N hatchet", "2 F5 S", "3 F4 S").play("A: hatchet B, C: cannon B, damage 5, damage 4")
    assert table["B"].hp == 3


def test_a_destroyed_mecha_does_nothing_and_is_no_target():
    table = Table("1 F6 N", "2 F5 S hp=1", "2 F3 S").play("A: punch B").end_round()
    assert table.options("A", "declare") == {"cannon C"}
    assert table.end_round().asked("move") == table.asked("react") == "A B C A C"
