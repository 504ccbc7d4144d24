"""The optional rule `on-foot`: grabbing a mecha, riding it and taking its cockpit."""

import pytest

from tests.rules.bolly.table import Table


def beside(mount="2 F5 N", *others, rules="on-foot", **more):
    """Side 1's pilot has just climbed out of A, behind B. Returns the table and the pilot's letter."""
    table = Table("1 F7 N", mount, *others, rules=rules, **more).play("A: climb-out F6")
    return table, table.events("climbed-out")[0].unit


def riding(*mecha, **more):
    """The same, in round 2, after a grab."""
    table, pilot = beside(*mecha, **more)
    return table.play(f"{pilot}: grab B, grab 5")


def test_a_pilot_may_grab_any_enemy_mecha_next_to_it_even_as_it_climbs_out():
    table, pilot = beside("2 F5 N", "2 E7 N", "2 F4 N", "1 G6 N")
    assert table.options(pilot, "declare") == {"grab B", "grab C"}


def test_a_pilot_cannot_grab_a_pilot():
    table = Table("1 F7 N", "2 F4 N", rules="on-foot").play("A: climb-out F6, B: climb-out F5")
    assert table.options("C", "declare") == set()


@pytest.mark.parametrize("face", range(1, 7))
def test_a_grab_needs_5_or_more(face):
    pilot = beside()[0].play(f"C: grab B, grab {face}")["C"]
    assert (pilot.riding, pilot.place) == (("B", "F5") if face >= 5 else (None, "F6"))


def test_a_grab_can_be_dodged():
    table = beside("2 F5 N super-dodge")[0].play("C: grab B, B: dodge C")
    assert (table["C"].riding, table.round) == (None, 2)


def test_a_grab_takes_hold_after_the_physical_step_so_a_punch_still_lands():
    assert beside("2 F5 S")[0].play("C: grab B, B: punch C, grab 6").winners == (2,)


def test_but_a_shot_from_the_grabbed_mecha_is_called_off():
    table = beside("2 F5 S")[0].play("C: grab B, B: cannon C, grab 6")
    assert (table["C"].hp, table.round) == (1, 2)


def test_another_mechas_shot_follows_the_pilot_to_its_new_hex():
    table = beside("2 F5 N", "2 F2 S")[0].play("D: grab B, C: cannon D, grab 6")
    assert (table.asking, table.match.ask.needs) == ("C hit", 3)


@pytest.mark.parametrize(("move", "to"), [("forward, forward", "F3"), ("jump H5 S", "H5")])
def test_a_rider_rides_along(move, to):
    assert riding("2 F5 N jump-jets").play(f"B: {move}")["C"].place == to


def test_a_rider_leaves_its_old_hex_free():
    assert riding("2 F5 S").play("B: forward")["B"].place == "F6 S"


def test_a_rider_is_dragged_with_its_mecha():
    table = riding("2 F5 N", "1 F2 S harpoon").play("C: harpoon B, cockpit 1, hit 6, damage 1, cable 1")
    assert (table["B"].place, table["D"].place) == ("F4 N", "F4")


def test_from_the_next_round_on_it_rolls_for_the_cockpit_each_physical_step():
    table = riding()
    assert (table.round, table.asked("cockpit")) == (2, "")
    table.play("cockpit 1, cockpit 2, cockpit 3, cockpit 4, cockpit 5")
    assert (table.round, table.owners("BC"), table.asked("declare")) == (7, [2, 1], "C")


def test_a_6_takes_the_mecha_as_it_stands_and_tips_its_pilot_out():
    table = riding("2 F5 SE hatchet hp=3").play("cockpit 6")
    assert table.owners("ABCD") == ["inactive", 1, "aboard", 2]
    assert (table["B"].place, table["B"].hp, table["B"].weapon) == ("F5 SE", 3, "hatchet")


def test_taking_a_cockpit_calls_off_shots_as_a_theft_does():
    table = riding("2 F5 N", "2 F2 S", "1 G3 N").play("B: cannon D, C: cannon E, cockpit 6")
    assert (len(table.events("called-off")), table.round) == (2, 3)


def test_the_cockpit_roll_comes_after_the_declared_attacks_and_cannot_be_dodged():
    table = beside("2 F5 N hatchet super-dodge", "1 F4 N")[0].play("D: grab B, grab 5")
    table.play("B: hatchet C, damage 1")
    assert (table.asking, table.asked("dodge")) == ("D cockpit", "B")


def test_under_one_pilot_a_remote_mecha_that_is_taken_holds_the_pilot():
    table = Table("1 F7 N", "2 A1 N", "2 F5 N", rules="on-foot one-pilot")
    table.play("A: climb-out F6, D: grab C, grab 5, cockpit 6")
    assert (table.owners("AC"), table["A"].remote, table["C"].remote) == ([1, 1], True, False)
    assert table.events("tipped-out") == []


def test_two_riders_that_take_each_others_mecha_swap_them():
    table = Table("1 F6 N", "2 F5 N", rules="on-foot one-pilot").play("A: climb-out G6, B: climb-out E6")
    table.play("C: grab B, D: grab A, grab 5, grab 5, cockpit 6, cockpit 6")
    assert table.owners("ABCD") == [2, 1, "aboard", "aboard"]


def test_of_two_riders_the_earlier_in_initiative_gets_it_and_the_other_rides_on():
    table = beside("2 F5 N", "3 F3 N")[0].play("C: climb-out F4, D: grab B, E: grab B, grab 5, grab 5")
    table.play("initiative 1, initiative 2, initiative 3, cockpit 6, cockpit 6")
    assert (table["B"].side, table["D"].riding) == (3, "B")
    assert table.play("cockpit 6")["B"].side == 1


def test_a_rider_can_be_attacked_by_any_mecha_but_the_one_it_rides():
    table = riding("2 F5 N", "2 F4 S")
    assert table.options("C", "declare") == {"cannon D", "punch D"}
    assert "B" not in table.asked("declare")
    table.play("C: cannon D, cockpit 1, damage 1")
    assert (table["B"].hp, table["D"].status, table["D"].riding) == (10, "destroyed", None)


def test_damage_to_the_mecha_does_not_touch_its_rider():
    table = riding("2 F5 N", "1 F4 S").play("C: punch B, cockpit 1")
    assert (table["B"].hp, table["D"].hp) == (9, 1)


def test_a_rider_goes_down_with_the_mecha():
    table = riding("2 F5 N hp=1", "1 F4 S").play("C: punch B, cockpit 1")
    assert table.owners("BD") == ["destroyed", "destroyed"]


def test_a_mine_takes_the_rider_too_and_under_one_pilot_its_side():
    table = riding("2 F5 N", "1 F4 S stickymines", "3 A1 N", rules="on-foot one-pilot")
    table.play("C: stickymines B" + ", cockpit 1, mine 1" * 3)
    assert (table.owners("BCE"), table.winners) == (["destroyed", "inactive", "destroyed"], (3,))


def test_a_pilot_wounded_as_it_takes_a_cockpit_goes_down_and_the_mecha_goes_inactive():
    table = riding("2 F5 N", "2 F4 S").play("C: punch D, cockpit 6")
    assert (table.owners("BDE"), table.winners) == (["inactive", "destroyed", 2], (2,))


def test_a_rider_may_let_go_as_its_move():
    table = riding(ground="G5 wall, G6 2")
    assert table.options("C", "move") == {"let-go F4", "let-go F6", "let-go E5", "let-go E6"}
    table.play("C: let-go E5, B: forward").end_round()
    assert (table["C"].place, table["C"].riding, table.asked("cockpit")) == ("E5", None, "")


def test_a_rider_stays_on_a_mecha_that_goes_inactive_and_may_board_it():
    table = riding().play("B: climb-out F4").end_round()
    assert (table["C"].riding, table.asked("cockpit")) == ("B", "")
    assert table.play("C: board B").owners("BC") == [1, "aboard"]


@pytest.mark.parametrize(("rules", "boards"), [("on-foot", False), ("on-foot one-pilot", True)])
def test_a_rider_stays_on_a_mecha_that_turns_friendly_and_may_board_it_if_it_is_remote(rules, boards):
    table = riding("2 F5 N", "1 F4 S can-opener", rules=rules)
    table.play("C: can-opener B, can-opener 6, cockpit 1").end_round()
    assert (table["D"].riding, table.asked("cockpit")) == ("B", "D")
    assert ("board B" in table.options("D", "move")) == boards


def test_riding_for_ever_is_a_stalemate():
    table = riding().play(", ".join(["cockpit 1"] * 12))
    assert (table.winners, table.round) == ((), 13)
