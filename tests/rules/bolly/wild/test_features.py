import pytest

from tests.rules.bolly.wild.wild_table import FAR, Wild


@pytest.mark.parametrize(("at", "needs"), [("F5", None), ("F4", 3), ("F1", 6)])
def test_trees_make_an_attack_from_two_or_more_hexes_need_1_more(at, needs):
    table = Wild("1 F6 N", f"2 {at} N", ground=f"{at} trees").play("A: cannon B")
    assert table.match.ask.needs == needs


def test_trees_never_make_it_more_than_6():
    assert Wild("1 F7 N", "2 F1 N", ground="F1 trees").play("A: cannon B").match.ask.needs == 6


def test_a_move_that_ends_on_ice_slides_one_more_hex_the_way_that_it_came():
    assert Wild("1 F6 N", FAR, ground="F5 ice, F4 ice").play("A: forward, left, pass")["A"].place == "F4 NW"


@pytest.mark.parametrize(
    ("script", "ground"), [("A: forward, pass", "F4 wall"), ("A: forward, pass", "F4 2")]
)
def test_nobody_slides_where_they_could_not_step(script, ground):
    assert Wild("1 F6 N", FAR, ground=f"F5 ice, {ground}").play(script)["A"].place == "F5 N"


def test_standing_on_ice_is_no_slide():
    assert Wild("1 F6 N", FAR, ground="F6 ice").play("A: left, pass")["A"].place == "F6 NW"


def test_a_push_on_to_ice_slides():
    table = Wild("1 F6 N big-boots", "2 F5 N", ground="F4 ice").play("A: punch B")
    assert table["B"].place == "F3 N"


def test_lava_does_1_in_the_damage_step():
    assert Wild("1 F6 N", FAR, ground="F6 lava").end_round(2).lost("A") == 2


def test_a_house_blocks_its_hex_until_a_mark_wrecks_it():
    table = Wild("1 F6 N", "2 F4 S nipper", ground="F5 house")
    assert "forward" not in table.options("A", "move")
    assert table.end_round().feature("F5") is None


def test_a_barrel_can_be_shot_and_blasts_and_pushes_its_neighbours():
    table = Wild("1 F6 N", "2 F2 N", ground="F3 barrel, G3 house").play("A: cannon F3, hit 3").end_round()
    assert (table["B"].place, table.lost("B"), table.feature("F3"), table.feature("G3")) == (
        "F1 N",
        2,
        None,
        None,
    )


def test_barrels_set_each_other_off():
    table = Wild("1 F8 N", "2 F3 N", ground="F5 barrel, F4 barrel").play("A: cannon F5, hit 3").end_round()
    assert (len(table.events("exploded")), table.lost("B")) == (2, 2)


def test_the_first_mecha_to_stop_on_a_crate_mends_2():
    table = Wild("1 F6 N hp=3", FAR, ground="F5 crate").play("A: forward, pass")
    assert (table["A"].hp, table.feature("F5")) == (5, None)


def test_a_bridge_is_open_ground_over_water_or_a_gorge():
    table = Wild("1 F6 N", FAR, ground="F5 water bridge, F4 gorge bridge").play("A: forward, forward, pass")
    assert table["A"].place == "F4 N"


def test_without_the_rule_features_are_scenery():
    table = (
        Wild("1 F6 N", "2 A1 N", ground="F5 house, F4 lava", rules="").play("A: forward, forward").end_round()
    )
    assert (table["A"].place, table.lost("A")) == ("F4 N", 0)
