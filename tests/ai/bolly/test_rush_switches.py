from tests.ai.bolly.asking import move, plan
from tests.ai.bolly.test_rush import worths
from tests.rules.bolly.table import Table


def test_a_charge_is_worth_its_damage_less_one():
    table = Table("1 F9 N", "2 F5 S", rules="charge").play("A: forward, forward, forward, pass")
    assert worths(table)["charge"] == 2
    assert plan("rush", table, "A", "declare") == "charge B"


def test_it_takes_a_longer_way_for_a_harder_charge():
    table = Table("1 F9 N missiles", "2 F4 S", rules="charge")
    assert move("rush", table, "A").place == "F5 N"
    assert move("rush", Table("1 F9 N missiles", "2 F4 S"), "A").place == "F8 N"


def test_it_steps_out_from_behind_cover_to_shoot():
    table = Table("1 F8 N missiles", "2 F4 S", ground="F6 wall", rules="cover")
    move("rush", table, "A")
    assert "missiles B" in table.options("A", "declare")


def test_it_never_climbs_out():
    table = Table("1 F6 N", "2 F5 S stickymines", rules="on-foot").play("B: stickymines A, mine 1, mine 1")
    assert plan("rush", table, "A", "move") == "pass"


def test_on_foot_it_boards_the_nearest_mecha():
    table = Table("1 F8 N", "2 F2 S", rules="on-foot").play("A: climb-out F7").end_round()
    assert plan("rush", table, "C", "move") == "board A"


def test_on_foot_it_walks_to_the_nearest_enemy_grabs_and_holds_on():
    table = Table("1 F8 N hp=1", "2 F5 N", "2 F11 N", rules="one-pilot on-foot")
    table.play("A: climb-out F7, C: cannon A, hit 6, damage 1")
    assert move("rush", table, "D").place == "F6"
    assert plan("rush", table, "D", "declare") == "grab B"
    assert plan("rush", table.play("grab B, grab 5"), "D", "move") == "pass"
