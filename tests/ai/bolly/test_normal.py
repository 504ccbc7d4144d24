import pytest
from attrs import evolve

from game.ai.bolly.evaluator import Evaluator
from game.ai.bolly.weights import Weights
from game.hexes.coords import FACINGS, Hex
from game.rules.bolly.movement import reach
from tests.ai.bolly.asking import across, apart, column_of, hunt, move, plan
from tests.rules.bolly.table import Table


def second(*mecha, ground=""):
    """A moves last: the others have stood still."""
    return Table(*mecha, ground=ground).play("initiative 1, initiative 6")


def in_sight_of(table, letter):
    """Whether A is in a mecha's arc, or would be after its free turn."""
    unit = table.match.state.unit(letter)
    return any(unit.at.in_arc(way, Hex(*table["A"].at)) for way in FACINGS if way.turns_to(unit.facing) <= 1)


def test_rocket_fists_spin_the_enemy_that_has_a_shot_to_lose():
    table = Table("1 F6 N rocket-fists", "2 E5 S hatchet", "2 G5 S blunderbuss")
    assert plan("normal", table, "A", "declare") == "rocket-fists C"


def test_rocket_fists_do_not_spin_a_shooter_back_again():
    table = Table("1 F6 N rocket-fists", "1 F2 S rocket-fists", "2 F4 S blunderbuss", "2 H3 S hatchet")
    table.play("A: rocket-fists C")
    assert plan("normal", table, "B", "declare") == "rocket-fists D"


def test_a_cannon_shoots_from_beyond_a_hatchets_reach():
    table = second("1 F8 N cannon", "2 F4 S hatchet")
    move("normal", table, "A")
    assert apart(table) > 1
    assert "cannon B" in table.options("A", "declare")


def test_a_loaded_blunderbuss_closes_in_and_an_empty_one_keeps_off():
    table = second("1 F7 N blunderbuss", "2 F4 S harpoon")
    move("normal", table, "A")
    assert apart(table) == 1
    table = Table("1 F7 N blunderbuss", "2 F4 S harpoon").play("A: blunderbuss B, hit 6, damage 1")
    move("normal", table.play("initiative 1, initiative 6"), "A")
    assert apart(table) > 4 or not in_sight_of(table, "B")


def test_missiles_back_off_to_their_range():
    table = second("1 F6 SE missiles", "2 F4 S blunderbuss")
    move("normal", table, "A")
    assert apart(table) >= 4
    table.play(f"A: {plan('normal', table, 'A', 'react')}")
    assert plan("normal", table, "A", "declare") == "missiles B"


def test_a_hatchet_strikes_from_behind():
    table = second("1 G6 S hatchet", "2 F6 N hatchet")
    move("normal", table, "A")
    assert apart(table) == 1
    assert not in_sight_of(table, "B")


def test_a_harpoon_reels_in_the_missiles():
    table = Table("1 F6 N harpoon", "2 E5 S cannon", "2 G5 S missiles")
    assert plan("normal", table, "A", "declare") == "harpoon C"


def test_stickymines_go_on_a_healthy_enemy_and_not_on_one_that_a_punch_would_finish():
    assert plan("normal", Table("1 F6 N stickymines", "2 F5 S"), "A", "declare") == "stickymines B"
    assert plan("normal", Table("1 F6 N stickymines", "2 F5 S hp=1"), "A", "declare") != "stickymines B"


def test_more_engine_reaches_an_enemy_six_hexes_off():
    assert move("normal", second("1 F10 N hatchet more-engine", "2 F4 S"), "A").at == [6, 5]


def test_jump_jets_cross_a_wall():
    table = Table("1 F11 N hatchet jump-jets", "2 F1 S", ground=across(6, "wall"))
    assert hunt("normal", table)
    assert table.events("jumped")


def test_armour_makes_the_same_blow_less_of_a_danger():
    def danger(special):
        table = second(f"1 F6 N {special}", "2 F5 S hatchet")
        table.options("A", "move")
        unit = table.match.state.unit("A")
        return Evaluator(table.match.state, unit, Weights()).stance(unit.stride).danger

    assert danger("more-engine") < danger("armour") < 0


def test_the_can_opener_is_tried_on_an_enemy_that_would_take_long_to_wear_down():
    assert plan("normal", Table("1 F6 N can-opener", "2 F5 S hp=10"), "A", "declare") == "can-opener B"
    assert plan("normal", Table("1 F6 N can-opener", "2 F5 S hp=2"), "A", "declare") == "cannon B"


@pytest.mark.parametrize(
    ("attack", "hp", "answer"), [("hatchet", 6, "dodge A"), ("punch", 6, "pass"), ("punch", 1, "dodge A")]
)
def test_super_dodge_is_kept_for_heavy_or_deadly_blows(attack, hp, answer):
    table = Table("1 F6 N hatchet", f"2 F5 S super-dodge hp={hp}").play(f"A: {attack} B")
    assert plan("normal", table, "B", "dodge") == answer


def test_moving_first_it_stays_out_of_a_hatchets_reach():
    table = Table("1 F9 N cannon", "2 F1 S hatchet")
    move("normal", table, "A")
    assert apart(table) == 6


def test_it_finishes_off_a_weak_enemy():
    assert plan("normal", Table("1 F6 N", "2 F5 S", "2 G5 S hp=1"), "A", "declare") == "cannon C"


def test_it_wastes_no_attack_on_an_enemy_that_is_sure_to_fall():
    table = Table("1 F6 N", "1 F4 S", "2 F5 S hp=1", "2 H5 S").play("A: cannon C")
    assert plan("normal", table, "B", "declare") == "cannon D"


def test_it_moves_first_the_mecha_that_gains_least_by_waiting():
    table = Table("1 F4 N hatchet", "1 A11 N hatchet", "2 K1 S").play("initiative 6, initiative 1")
    assert plan("normal", table) == "B"


@pytest.mark.parametrize(
    "ground",
    [
        pytest.param(across(6, "wall", but="K"), id="wall"),
        pytest.param(f"{across(7, 'wall', but='A')}, {across(4, 'wall', but='K')}", id="maze"),
        pytest.param(f"{across(6, '2', but='A')}, A6 1", id="cliff"),
        pytest.param(", ".join(across(row, "water") for row in (5, 6, 7)), id="river"),
        pytest.param(", ".join(across(row, "mud") for row in (5, 6)), id="mud"),
        pytest.param(across(6, "gorge"), id="gorge"),
    ],
)
def test_it_finds_its_way_to_the_enemy(ground):
    assert hunt("normal", Table("1 F9 N hatchet", "2 F2 S", ground=ground))


def test_at_the_brink_of_a_gorge_it_goes_back_for_a_run_up():
    table = Table("1 E6 NE hatchet", "2 H6 NW", ground=column_of("F", "gorge"))
    assert hunt("normal", table)
    assert table.events("leapt")


def test_with_no_way_across_it_walks_round_to_where_its_weapon_reaches():
    ground = f"{across(4, 'wall')}, {across(7, 'wall', but='K')}"
    assert hunt("normal", Table("1 F9 N blunderbuss", "2 F3 S", ground=ground))


def test_it_goes_round_mud_when_that_is_as_good():
    for mud in ("F7", "G8"):
        table = second("1 F8 N hatchet more-engine", "2 G6 S", ground=f"{mud} mud")
        move("normal", table, "A")
        assert apart(table) == 1
        assert not table.asked("mud")


def test_a_terrain_roll_on_the_way_counts_against_a_route():
    table = second("1 F9 N hatchet", "2 F4 S", ground="F8 mud")
    table.options("A", "move")
    state = table.match.state
    route = reach(state, state.unit("A"))[Hex(6, 5), FACINGS[0]]
    terms = Evaluator(state, state.unit("A"), Weights()).route(route)
    assert terms.terrain < 0 < terms.attack
    assert terms.total == pytest.approx(sum(terms))


def test_outmatched_it_still_fights_rather_than_wait_for_a_draw():
    table = second("1 F9 N hatchet hp=1", "2 F4 S blunderbuss hp=30")
    table.match.state = evolve(table.match.state, quiet=Weights().patience)
    move("normal", table, "A")
    assert apart(table) == 1


def test_even_moving_first_every_round_it_gives_no_ground_on_the_way_in():
    table = Table("1 F11 N hatchet", "2 F1 S blunderbuss")
    assert hunt("normal", table, rounds=6)
    gaps = [event.at.distance(Hex(6, 1)) for event in table.events("move-ended") if event.unit == "A"]
    assert gaps == sorted(gaps, reverse=True)
