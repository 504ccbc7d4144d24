"""`easy` slips at random, so each test looks at all that it does over many streams of luck."""

from attrs import evolve

from game.ai.bolly import PLAYERS
from game.ai.bolly.easy import WAKES_UP
from game.engine.rng import Rng
from game.hexes.coords import Hex
from game.rules.bolly.movement import route_of
from tests.ai.bolly.asking import apart, move
from tests.ai.bolly.test_normal import second
from tests.rules.bolly.table import Table


def plans(table, letter, step):
    table.options(letter, step)
    assert table.asking == f"{letter} {step}"
    return {PLAYERS["easy"](table.match.state, table.match.ask, Rng(seed)) for seed in range(30)}


def words(table, letter, step):
    return {str(plan[0]) for plan in plans(table, letter, step)}


def ends(table):
    found, state = plans(table, "A", "move"), table.match.state
    return [route_of(state, state.unit("A"), plan).end for plan in found]


def test_far_from_the_fight_it_always_comes_at_full_speed():
    assert {end.at for end in ends(second("1 F11 N hatchet", "2 F1 S"))} == {Hex(6, 7)}


def test_it_walks_into_a_hatchets_reach_where_normal_would_not():
    table = Table("1 F10 N hatchet", "2 F1 S hatchet")
    assert any(end.at.distance(Hex(6, 1)) <= 5 for end in ends(table))
    move("normal", table, "A")
    assert apart(table) > 5


def test_it_never_stops_short_of_its_only_attack():
    assert {end.at.distance(Hex(6, 4)) for end in ends(second("1 F8 N hatchet", "2 F4 S"))} == {1}


def test_it_settles_for_a_long_shot():
    assert {end.at for end in ends(second("1 F8 N cannon", "2 F4 S"))} == {Hex(6, 8)}


def test_with_its_enemy_in_front_it_never_turns_away():
    table = Table("1 F6 N hatchet", "2 F5 S")
    assert words(table, "A", "react") == {"pass"}


def test_it_never_forgets_its_free_turn():
    assert words(Table("1 F6 N hatchet", "2 G7 S"), "A", "react") == {"right"}


def test_it_may_pick_the_wrong_target_but_always_attacks_and_with_its_weapon():
    table = Table("1 F6 N hatchet", "2 F5 S", "2 G6 S hp=1")
    assert words(table, "A", "declare") == {"hatchet B", "hatchet C"}


def test_it_punches_when_it_has_nothing_else():
    assert words(Table("1 F6 N missiles", "2 F5 S"), "A", "declare") == {"punch B"}


def test_it_uses_its_special():
    assert "stickymines B" in words(Table("1 F6 N stickymines", "2 F5 S"), "A", "declare")
    assert "can-opener B" in words(Table("1 F6 N can-opener", "2 F5 S"), "A", "declare")


def test_it_may_waste_a_dodge_on_a_punch():
    table = Table("1 F6 N hatchet", "2 F5 S super-dodge").play("A: punch B")
    assert words(table, "B", "dodge") == {"dodge A", "pass"}


def test_it_stops_slipping_when_a_draw_is_near():
    table = Table("1 F6 N hatchet", "2 F5 S super-dodge").play("A: hatchet B")
    assert words(table, "B", "dodge") == {"dodge A", "pass"}
    table.match.state = evolve(table.match.state, quiet=WAKES_UP)
    assert words(table, "B", "dodge") == {"dodge A"}
