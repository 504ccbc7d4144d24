import pytest

from game.ai.bolly.rush import POINT, worth
from game.rules.bolly.attacks import open_attacks
from tests.ai.bolly.asking import across, apart, move, plan
from tests.rules.bolly.table import Table


def worths(table):
    state = table.match.state
    return {found[0].name: worth(state, *found) / POINT for found in open_attacks(state, state.unit("A"))}


@pytest.mark.parametrize(
    ("weapon", "at", "expected"),
    [("cannon", "F5", 1.5), ("cannon", "F3", 1), ("missiles", "F2", 1.75), ("harpoon", "F2", 1)],
)
def test_an_attacks_worth_is_its_chance_to_hit_times_its_mean_damage(weapon, at, expected):
    assert worths(Table(f"1 F6 N {weapon}", f"2 {at} S"))[weapon] == expected


def test_a_mine_is_worth_three_and_a_half_and_nothing_on_a_target_that_carries_one():
    table = Table("1 F6 N stickymines", "2 F5 S")
    assert worths(table)["stickymines"] == 3.5
    table.play("A: stickymines B, mine 1")
    assert worths(table)["stickymines"] == 0


def test_the_can_opener_is_worth_one_and_a_half():
    assert worths(Table("1 F6 N can-opener", "2 F5 S"))["can-opener"] == 1.5


def test_the_stance_with_the_best_attack_comes_before_the_shorter_walk():
    table = Table("1 F9 N missiles", "2 F3 S")
    move("rush", table, "A")
    assert apart(table) == 4


def test_it_aims_at_enemies_where_they_stand_now_whatever_they_can_do_back():
    assert move("rush", Table("1 F9 N cannon hp=1", "2 F4 S hatchet"), "A").place == "F5 N"


def test_with_no_attack_it_takes_the_shorter_walk_not_the_straight_line():
    table = Table("1 F8 NE hatchet", "2 F4 S", ground=across(6, "wall", but="K"))
    assert move("rush", table, "A").at[0] >= 9


def test_it_walks_to_the_nearest_enemy():
    assert move("rush", Table("1 A7 N hatchet", "2 K11 N", "2 A1 S"), "A").place == "A3 N"


def test_it_takes_the_straight_distance_if_no_enemy_can_be_walked_to():
    assert move("rush", Table("1 F10 N hatchet", "2 F2 S", ground=across(6, "wall")), "A").place == "F7 N"


def test_of_equal_walks_it_takes_the_fewer_turns_to_face_along_the_walk():
    # Four MP are one short of turning about and climbing out.
    pit = "F6 -1, E6 wall, G6 wall, E7 wall, G7 wall, F7 wall"
    assert move("rush", Table("1 F6 S hatchet", "2 F1 S", ground=pit), "A").place == "F6 N"


def test_it_picks_the_first_by_letter():
    table = Table("1 A11 N", "1 F6 N", "2 F5 S").play("initiative 6, initiative 1")
    assert plan("rush", table) == "A"


def test_it_moves_by_the_fewest_mp():
    assert plan("rush", Table("1 F7 N jump-jets", "2 F5 S"), "A", "move") == "forward, pass"


def test_it_stays_put_when_nothing_is_better():
    assert plan("rush", Table("1 F6 N", "2 F5 S"), "A", "move") == "pass"


def test_it_moves_as_if_every_terrain_roll_went_well():
    table = Table("1 F9 N hatchet", "2 F4 S", ground="F8 water, F7 mud, F6 sand")
    assert plan("rush", table, "A", "move") == "forward, forward, forward, forward, pass"


def test_it_leaps():
    table = Table("1 F10 N hatchet", "2 F4 S", ground=across(6, "gorge"))
    assert plan("rush", table, "A", "move") == "forward, forward, forward, leap, pass"


def test_it_jumps():
    table = Table("1 F7 N hatchet jump-jets", "2 F4 S", ground=across(6, "wall"))
    assert plan("rush", table, "A", "move") == "jump F5 N, pass"


def test_it_plans_again_if_a_roll_goes_badly():
    table = Table("1 F6 NE", "2 K1 S", ground="F6 mud").play("A: forward, mud 1")
    assert table.match.turns[-1].ends_plan
    assert "forward" not in plan("rush", table)


def test_it_reacts_to_the_best_of_its_three_stances():
    assert plan("rush", Table("1 F6 SE", "2 F4 S"), "A", "react") == "left"


def test_it_stays_in_a_tie_when_it_reacts():
    # G5 lies evenly between north and north-east.
    for facing in ("N", "NE"):
        assert plan("rush", Table(f"1 F6 {facing}", "2 G5 S"), "A", "react") == "pass"


def test_it_declares_the_attack_of_greatest_worth():
    assert plan("rush", Table("1 F6 N", "2 F3 S hp=1", "2 F4 S"), "A", "declare") == "cannon C"


def test_in_a_tie_it_declares_at_the_target_with_the_least_hp():
    assert plan("rush", Table("1 F6 N", "2 F5 S", "2 G6 S hp=2"), "A", "declare") == "cannon C"


def test_different_attacks_of_the_same_worth_are_an_exact_tie():
    # A punch, and a harpoon at range 4, are both worth 1; so is a cannon at range 3, which 4/6 * 1.5 is.
    assert worths(Table("1 F6 N cannon", "2 F3 S"))["cannon"] == worths(Table("1 F6 N", "2 F5 S"))["punch"]


@pytest.mark.parametrize(("at", "answer"), [("F3", "dodge A"), ("F2", "pass")])
def test_it_dodges_any_attack_worth_one_or_more(at, answer):
    table = Table("1 F6 N", f"2 {at} S super-dodge hp=1").play("A: cannon B")
    assert plan("rush", table, "B", "dodge") == answer
