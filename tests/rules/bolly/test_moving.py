"""The board, moving and terrain."""

import pytest

from tests.rules.bolly.table import Table

FAR = "2 A1 S"
TURNS = {"left", "right"}
RUN = "A: forward, forward, forward"


@pytest.mark.parametrize(
    "place", ["F6 N F5", "F6 NE G6", "F6 SE G7", "F6 S F7", "F6 SW E7", "F6 NW E6", "E6 NE F5", "E6 SW D6"]
)
def test_forward_is_one_hex_the_way_you_face_for_1_mp(place):
    at, facing, to = place.split()
    table = Table(f"1 {at} {facing}", FAR).play("A: forward")
    assert (table["A"].place, table["A"].mp) == (f"{to} {facing}", 3)


@pytest.mark.parametrize(("turn", "facing"), [("left", "NW"), ("right", "NE")])
def test_a_turn_is_60_degrees_for_1_mp(turn, facing):
    table = Table("1 F6 N", FAR).play(f"A: {turn}")
    assert (table["A"].place, table["A"].mp) == (f"F6 {facing}", 3)


def test_no_reversing_and_no_sidestep():
    assert Table("1 F6 N", FAR).options("A", "move") == {"forward", "left", "right"}


def test_the_move_ends_when_4_mp_are_spent():
    assert Table("1 F6 N", FAR).play("A: forward, left, forward, right").asking == "B move"


def test_more_engine_gives_5_mp():
    table = Table("1 F9 N more-engine", FAR).play(f"{RUN}, forward, forward")
    assert (table["A"].place, table.asking) == ("F4 N", "B move")


def test_unused_mp_is_lost():
    assert Table("1 F6 N", FAR).play("A: forward, pass").end_round()["A"].mp == 4


@pytest.mark.parametrize("side", [1, 2])
def test_nobody_moves_through_a_friend_or_an_enemy(side):
    assert Table("1 F6 N", f"{side} F5 N", FAR).options("A", "move") == TURNS


@pytest.mark.parametrize("place", ["F1 N", "F11 S", "A6 NW", "K6 SE", "E1 NE", "F11 SW"])
def test_the_edge_is_a_wall(place):
    assert Table(f"1 {place}", FAR).options("A", "move") == TURNS


def test_a_destroyed_mecha_frees_its_hex():
    table = Table("1 F6 N", "2 F5 N hp=1", FAR).play("A: punch B").end_round()
    assert table.play("A: forward")["A"].place == "F5 N"


@pytest.mark.parametrize("ground", ["F5 wall", "F5 gorge", "F5 2", "F5 -2", "F6 3, F5 1"])
def test_walls_gorges_and_cliffs_cannot_be_walked(ground):
    assert Table("1 F6 N", FAR, ground=ground).options("A", "move") == TURNS


@pytest.mark.parametrize(
    ("ground", "left"), [("F5 1", 2), ("F5 -1", 2), ("F6 5, F5 4", 2), ("F6 2, F5 2", 3)]
)
def test_a_level_up_or_down_costs_1_mp_on_top_of_the_step(ground, left):
    assert Table("1 F6 N", FAR, ground=ground).play("A: forward")["A"].mp == left


def test_a_slope_cannot_be_taken_with_1_mp():
    assert Table("1 F9 N", FAR, ground="F5 1").play(RUN).options("A", "move") == TURNS


@pytest.mark.parametrize(("face", "left"), [(1, 1), (2, 1), (3, 3), (6, 3)])
def test_entering_water_loses_2_mp_on_1_or_2(face, left):
    table = Table("1 F6 N", FAR, ground="F5 water").play(f"A: forward, water {face}")
    assert (table["A"].place, table["A"].mp) == ("F5 N", left)


def test_water_never_takes_mp_below_0():
    table = Table("1 F9 N", FAR, ground="F6 water").play(f"{RUN}, water 1")
    assert (table["A"].mp, table.asking) == (0, "B move")
    assert table.end_round()["A"].mp == 4


def test_each_water_hex_is_rolled_for_on_entering_and_at_no_other_time():
    table = Table("1 F6 NE", FAR, ground="F6 water, F5 water, F4 water")
    table.play("A: left, forward, water 3, forward, water 3, forward").end_round()
    assert (table["A"].place, table.asked("water")) == ("F3 N", "A A")


@pytest.mark.parametrize("sticky", ["mud", "sand"])
class TestMudAndSand:
    def test_going_in_and_turning_take_no_roll(self, sticky):
        table = Table("1 F6 N", FAR, ground=f"F5 {sticky}").play("A: forward, left").end_round()
        assert table["A"].place == "F5 NW"

    def test_4_or_more_leaves(self, sticky):
        table = Table("1 F6 N", FAR, ground=f"F6 {sticky}").play(f"A: forward, {sticky} 4")
        assert (table["A"].place, table["A"].mp) == ("F5 N", 3)

    def test_a_failure_costs_nothing_but_leaves_only_turning_until_next_round(self, sticky):
        table = Table("1 F6 N", FAR, ground=f"F6 {sticky}").play(f"A: forward, {sticky} 3")
        assert (table["A"].place, table["A"].mp) == ("F6 N", 4)
        assert table.options("A", "move") == TURNS
        assert table.play("left").options("A", "move") == TURNS
        assert table.end_round().play(f"A: forward, {sticky} 6")["A"].place == "E6 NW"

    def test_a_failure_rules_out_jumping_and_leaping(self, sticky):
        jets = Table("1 F6 N jump-jets", FAR, ground=f"F6 {sticky}").play(f"A: forward, {sticky} 1")
        runner = Table("1 F9 N", FAR, ground=f"F6 {sticky}, F5 gorge").play(f"{RUN}, leap, {sticky} 3")
        assert jets.options("A", "move") == runner.options("A", "move") == TURNS

    def test_stepping_into_water_takes_both_rolls(self, sticky):
        table = Table("1 F6 N", FAR, ground=f"F6 {sticky}, F5 water")
        assert table.play(f"A: forward, {sticky} 4, water 2")["A"].mp == 1


def test_after_three_hexes_forward_1_mp_leaps_a_gorge():
    table = Table("1 F9 N more-engine", FAR, ground="F5 gorge").play(RUN)
    assert table.options("A", "move") == {"leap", "left", "right"}
    assert (table.play("leap")["A"].place, table["A"].mp) == ("F4 N", 1)


def test_a_turn_before_the_run_up_does_no_harm():
    table = Table("1 F9 NE more-engine", FAR, ground="F5 gorge").play(f"A: left, {RUN}, leap")
    assert table["A"].place == "F4 N"


@pytest.mark.parametrize(
    ("start", "moves"),
    [
        pytest.param("F8 N", "A: forward, forward", id="too short"),
        pytest.param("E9 NE", "A: forward, left, forward, forward", id="a turn in it"),
        pytest.param("C8 NE", f"{RUN}, left", id="a turn after it"),
    ],
)
def test_no_leap_without_a_straight_run_up(start, moves):
    table = Table(f"1 {start} more-engine", FAR, ground="F5 gorge").play(moves)
    assert (table["A"].place, table.options("A", "move")) == ("F6 N", TURNS)


def test_last_rounds_run_up_does_not_count():
    assert Table("1 F9 N", FAR, ground="F5 gorge").play(RUN).end_round().options("A", "move") == TURNS


@pytest.mark.parametrize("beyond", ["F4 gorge", "F4 wall", "F4 2", "F4 -2"])
def test_a_leap_needs_a_landing(beyond):
    table = Table("1 F9 N more-engine", FAR, ground=f"F5 gorge, {beyond}")
    assert table.play(RUN).options("A", "move") == TURNS


def test_no_leap_onto_a_mecha_off_the_map_or_over_a_wall():
    assert Table("1 F9 N", "2 F4 N", ground="F5 gorge").play(RUN).options("A", "move") == TURNS
    assert Table("1 F5 N", FAR, ground="F1 gorge").play(RUN).options("A", "move") == TURNS
    assert Table("1 F9 N", FAR, ground="F5 wall").play(RUN).options("A", "move") == TURNS


def test_a_leap_pays_for_the_level_of_the_far_bank():
    ground = "F5 gorge -9, F4 1"
    assert Table("1 F9 N", FAR, ground=ground).play(RUN).options("A", "move") == TURNS
    table = Table("1 F9 N more-engine", FAR, ground=ground).play(f"{RUN}, leap")
    assert (table["A"].place, table.asking) == ("F4 N", "B move")


def test_a_leap_out_of_mud_and_into_water_takes_the_usual_rolls():
    table = Table("1 F9 N more-engine", FAR, ground="F6 mud, F5 gorge, F4 water")
    assert table.play(f"{RUN}, leap, mud 4, water 1").asking == "B move"
    assert table["A"].place == "F4 N"


def landings(table):
    return [move.split()[1] for move in table.options("A", "move") if move.startswith("jump")]


def test_jets_land_on_any_hex_1_or_2_away_at_any_facing():
    ring_1, ring_2 = "F5 G6 G7 F7 E7 E6", "F4 G5 H5 H6 H7 G8 F8 E8 D7 D6 D5 E5"
    assert sorted(landings(Table("1 F6 N jump-jets", FAR))) == sorted(f"{ring_1} {ring_2}".split() * 6)


def test_jets_need_a_free_hex_with_footing():
    table = Table("1 A1 S jump-jets", "2 A2 S", ground="B1 wall, C1 gorge")
    assert set(landings(table)) == {"A3", "B2", "C2"}


@pytest.mark.parametrize("between", ["F5 wall", "F5 gorge", "F5 9"])
def test_jets_cross_anything_with_no_terrain_roll_as_the_whole_move(between):
    table = Table("1 F6 N jump-jets", FAR, ground=f"F6 mud, {between}, F4 water 5").play("A: jump F4 SW")
    assert (table["A"].place, table.asking) == ("F4 SW", "B move")


@pytest.mark.parametrize("first", ["forward", "left"])
def test_no_jump_once_the_move_has_begun(first):
    assert landings(Table("1 F6 N jump-jets", FAR).play(f"A: {first}")) == []


def test_jets_work_every_round_and_hop_over_mecha():
    table = Table("1 F9 N jump-jets", "2 F8 N")
    for row in (7, 5, 3):
        assert table.play(f"A: jump F{row} N").end_round()["A"].place == f"F{row} N"
