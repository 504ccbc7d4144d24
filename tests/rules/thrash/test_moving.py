"""Walking, legs and boosters."""

import pytest

from game.hexes.coords import parse_hex
from game.rules.thrash.movement import allowance, routes, steps_left
from game.rules.thrash.moves import Refusal
from tests.rules.thrash.designs import melee
from tests.rules.thrash.table import Table, duel, mecha


def walker(ground="", **keys):
    return duel("A1", ground=ground, **keys)


def test_a_step_is_1_ap_within_the_allowance():
    table = walker().play("walk F5, walk F4, walk F3, walk F2")
    assert table["A"].ap == 5
    assert table.play("walk F1").asking == "B action"


def test_one_level_is_two_steps_and_two_levels_walls_gorges_and_mecha_block():
    table = duel("G6", ground="F5 1, F7 2, E6 wall, E7 -1, G7 gorge, H7 wall")
    assert {it for it in table.options if it.startswith(("walk", "leap"))} == {"walk F5", "walk E7"}
    assert table.play("walk E7")["A"].ap == 7


@pytest.mark.parametrize(("face", "ap"), [(2, 6), (3, 8)])
def test_water_may_cost_2_ap_after_paying(face, ap):
    assert walker("F5 water").play(f"walk F5, water {face}")["A"].ap == ap


@pytest.mark.parametrize("kind", ["mud", "sand"])
def test_failing_to_leave_is_free_but_ends_walking(kind):
    table = duel(ground=f"F6 {kind}").play(f"walk F7, {kind} 3")
    assert (table["A"].ap, table.options) == (9, {"punch B", "kick B", "ram B", "pass"})
    assert table.next_round().play(f"walk F7, {kind} 4")["A"].at == parse_hex("F7")


def test_a_leap_over_one_gorge_hex_is_4_steps():
    assert walker("F5 gorge, F4 1").play("leap F4")["A"].ap == 5
    assert "leap F4" not in walker("F5 gorge, F4 2").options


def test_a_longer_route_is_kept_if_it_has_fewer_rolls():
    table = walker("F5 mud")
    ways = routes(table.state, table["A"])[parse_hex("F4")]
    assert [(way.cost.ap, len(way.risks)) for way in ways] == [(2, 1), (3, 0)]
    assert table.play(", ".join(map(str, ways[1].moves)))["A"].ap == 6


def test_pace_is_a_third_of_how_far_it_got_and_adds_to_defence():
    table = duel("F2").play("walk F5, walk F4, walk F3, pass")
    assert table.odds("punch A").needs == 7
    assert table.next_round().play("walk F4, walk F5, walk F4, walk F3, pass").odds("punch A").needs == 6


@pytest.mark.parametrize(
    ("legs", "steps", "kicks", "mud", "water", "climb", "stability"),
    [
        ("humanoid", 5, True, True, True, 2, 30),
        ("reverse", 6, True, True, True, 2, 30),
        ("quad", 5, True, False, True, 2, 32),
        ("spider", 4, True, True, True, 1, 32),
        ("wheeled", 5, False, True, True, 2, 30),
        ("tracked", 4, False, False, True, 2, 32),
        ("hover", 6, False, False, False, 2, 28),
    ],
)
def test_legs(legs, steps, kicks, mud, water, climb, stability):
    table = duel(ground="F6 mud, F7 water, E6 1", frame={"legs": legs})
    risks = {risk.terrain for risk in table.route("F7").risks}
    assert (steps_left(table["A"]), "kick B" in table.options) == (steps, kicks)
    assert ("mud" in risks, "water" in risks, table.route("E6").steps) == (mud, water, climb)
    for shock, down in ((stability - 10, False), (stability - 9, True)):
        table = duel(foe={"frame": {"legs": legs}}).put("B", shock=shock)
        assert table.play("punch B, pass, hit 6, damage 3 4, soak 3")["B"].down == down


def test_with_no_legs_it_moves_only_by_flying():
    keys = {"frame": {"legs": "none"}, "booster": {"thrift": 1}}
    assert duel(**keys).play("off").options == {"punch B", "ram B", "pass"}
    assert "fly F8" in duel(**keys).play("fly").options


@pytest.mark.parametrize(
    ("keys", "steps"),
    [({"frame": {"move": 2}}, 7), ({"weapons": [melee(move=1)]}, 6), ({"weapons": [melee(move=-1)]}, 4)],
)
def test_the_frame_and_melee_weapons_change_the_allowance(keys, steps):
    assert steps_left(walker(**keys)["A"]) == steps


def test_a_flyer_crosses_anything_and_rolls_nothing():
    table = walker("F6 mud, F5 wall, F4 gorge, F3 water 4", booster={"speed": 1}).play("fly")
    assert not {"fly F5", "fly F4", "walk F7"} & table.options
    table.play("fly F3")
    assert (table["A"].ap, steps_left(table["A"]), table.asking) == (6, 3, "A action")


@pytest.mark.parametrize(
    ("thrift", "spent"), [(3, [1, 0, 0, 1, 0, 0, 0, 1]), (1, [1, 1, 0, 1]), (0, [2, 1, 1])]
)
def test_worked_example_a_booster_costs_1_ep_to_start_and_more_as_it_runs(thrift, spent):
    table = walker(booster={"thrift": thrift})
    for _ in spent:
        table.play("fly").next_round()
    assert [event.ep for event in table.events("boosted")] == spent


def test_the_last_ep_is_never_spent():
    table = walker(booster={}).play("fly").put("A", ep=1).next_round()
    assert (table.asking, table["A"].flying, table["A"].ep) == ("A action", False, 1)


def test_a_robot_boosts_for_nothing():
    assert walker(booster={}, kind="robot").play("fly")["A"].ep == 25


def test_a_runway_costs_half_its_ap_to_take_off_and_it_must_keep_moving():
    table = walker(booster={"runway": True}).play("fly")
    assert table["A"].ap == 4
    table.play("fly F5").next_round().play("fly")
    assert table["A"].ap == 9
    assert not table.play("pass")["A"].flying


def test_worked_example_a_skimmer_has_twice_the_steps_and_pays_for_the_odd_ones():
    table = Table(mecha("F11", 7, 7, 4, 6, 4, booster={"ground": True}), mecha("A1")).play("skim")
    assert (allowance(table["A"]), table["A"].ap) == (12, 10)
    assert [table.play(f"walk F{row}")["A"].ap for row in (10, 9, 8, 7)] == [9, 9, 8, 8]
    assert table.play("pass")["A"].boost == "skim"
    assert table.next_round().play("skim, pass")["A"].boost == "off"


def test_a_running_water_mode_skips_water_rolls():
    keys = {"booster": {"modes": ["water"]}}
    assert walker("F5 water", **keys).play("swim, walk F5").asking == "A action"
    assert walker("F5 water", **keys).play("off, walk F5").asking == "A water"


def test_space_does_nothing_here():
    assert walker(booster={"modes": ["space"]}).asking == "A action"


def test_worked_example_teleport_reaches_twice_power_once_a_turn():
    table = Table(mecha("A1", 5, 5, 6, 5, 5, traits={"teleport": 1}), mecha("K1"), ground="A2 wall")
    far = [parse_hex(it.split()[1]) for it in table.options if it.startswith("teleport")]
    assert max(map(parse_hex("A1").distance, far)) == 12
    assert not {"teleport A2", "teleport K1"} & table.options
    table.play("teleport F6")
    assert (table["A"].ap, table["A"].ep) == (3, 27)


def test_instant_and_aerial_teleports():
    table = walker(traits={"teleport": 1, "teleport_instant": 1}).play("teleport K11")
    assert (table["A"].ap, "teleport F6" in table.options) == (6, False)
    for aerial in (0, 1):
        table = walker(traits={"teleport": 1, "teleport_aerial": aerial}, booster={}).play("fly")
        assert ("teleport K11" in table.options) == aerial


def test_cover_uses_the_height_of_a_flyer():
    keys = {"booster": {}, "weapons": [{"name": "Gun", "kind": "gun", "die": 6}], "rules": "cover"}
    assert duel("F3", ground="F5 2", **keys).play("off").cost("gun1 B") is Refusal.HILL_IN_THE_WAY
    assert "gun1 B" in duel("F3", ground="F5 2", **keys).play("fly").options
    assert duel("F3", ground="F5 wall", **keys).play("fly").cost("gun1 B") is Refusal.WALL_IN_THE_WAY
    assert "gun1 B" in duel("F3", ground="F5 wall", **keys | {"rules": ""}).play("off").options
