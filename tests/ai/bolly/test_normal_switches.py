"""For each thing that `normal` knows of the optional rules, a position in which it shows it."""

import pytest

from game.hexes.sight import blockers
from game.rules.bolly.movement import routes
from tests.ai.bolly.asking import across, apart, hunt, move, plan
from tests.rules.bolly.table import Table

SECOND = "initiative 1, initiative 6"


def in_cover(table):
    state = table.match.state
    return bool(blockers(state.board, state.unit("A").at, state.unit("B").at))


def mined(*others, rules, rounds=2):
    """A has had a mine on it for some rounds, and B, who stuck it there, has moved off to the north."""
    table = Table("1 F6 N", "2 F5 S hatchet stickymines", *others, rules=rules)
    table.play("B: stickymines A, mine 1")
    for _ in range(rounds - 1):
        table.play("B: left, left, left, forward, mine 1")
    return table.play(SECOND)


def test_it_lines_up_a_charge():
    table = Table("1 F9 N cannon", "2 F4 N harpoon", rules="charge").play(SECOND)
    assert move("normal", table, "A").place.startswith("F5")
    if (turn := plan("normal", table, "A", "react")) != "pass":
        table.play(turn)
    assert plan("normal", table, "A", "declare") == "charge B"


def test_it_does_not_charge_to_its_death_when_a_punch_will_do():
    table = Table("1 F8 N missiles hp=1", "2 F5 N", rules="charge").play("A: forward, forward, pass")
    assert plan("normal", table, "A", "declare") == "punch B"


def hardest_charge_on_a(table):
    state = table.match.state
    ends = (route.end for route in routes(state, state.unit("B")))
    target = state.unit("A").at
    lined_up = (end for end in ends if target in (end.at.ahead(end.facing.turned(way)) for way in (-1, 0, 1)))
    return max((end.travelled for end in lined_up), default=0)


def test_it_keeps_out_of_a_charges_way():
    runs = {}
    for rules in ("", "charge"):
        table = Table("1 F9 N harpoon hp=4", "2 F1 S cannon", rules=rules)
        move("normal", table, "A")
        runs[rules] = hardest_charge_on_a(table)
    assert runs == {"": 3, "charge": 0}


@pytest.mark.parametrize(("rules", "target"), [("one-pilot", "B"), ("", "C")])
def test_it_hunts_the_enemys_pilot(rules, target):
    table = Table("1 F6 N cannon", "2 E5 S hp=6", "2 G5 S hp=5", rules=rules)
    assert plan("normal", table, "A", "declare") == f"cannon {target}"


def test_it_guards_its_pilot():
    gaps = {}
    for rules in ("", "one-pilot"):
        table = Table("1 F8 N hp=6", "2 F2 S", "1 A11 N", "1 K11 N", rules=rules)
        move("normal", table, "A")
        gaps[rules] = apart(table)
    assert gaps[""] <= 3 < gaps["one-pilot"]


def test_it_climbs_out_when_a_mine_is_about_to_go_off_and_no_sooner():
    rules = "one-pilot on-foot"
    assert plan("normal", mined("1 A11 N", rules=rules), "A", "move").startswith("climb-out")
    assert "climb-out" not in plan("normal", mined("1 A11 N", rules=rules, rounds=1), "A", "move")


def test_it_leaves_a_wreck_for_a_sound_mecha():
    table = Table("1 F9 N hp=1", "1 F11 N", "2 A1 S hatchet", rules="on-foot")
    table.play("B: climb-out E11").end_round()
    assert plan("normal", table, "A", "move") == "climb-out F10"


def test_a_sound_mecha_is_not_left():
    table = Table("1 F9 N", "1 F11 N hp=1", "2 A1 S hatchet", rules="on-foot")
    table.play("B: climb-out E11").end_round()
    assert "climb-out" not in plan("normal", table, "A", "move")


def test_a_pilot_walks_to_the_better_mecha_and_climbs_aboard():
    table = Table("1 F8 N hp=1", "2 F11 N pilot=K1", "2 A1 S hatchet", rules="on-foot")
    table.play("A: climb-out F9").end_round()
    assert move("normal", table, "E").place == "F10"
    assert plan("normal", table.end_round(), "E", "move") == "board B"


def test_a_remote_mecha_comes_for_its_pilot():
    table = Table("1 F10 N", "1 F5 S", "2 F1 N hatchet", ground=across(3, "wall"), rules="one-pilot on-foot")
    table.play("A: climb-out F11")
    move("normal", table, "B")
    assert apart(table, "B", "D") < 4


def test_a_pilot_with_nothing_to_board_grabs_and_rides():
    table = Table("1 F8 N hp=1", "2 F4 N hatchet", "2 F11 N", rules="one-pilot on-foot")
    table.play("A: climb-out F7, C: cannon A, hit 6, damage 1").play(SECOND)
    move("normal", table, "D")
    table.end_round().play(SECOND)
    assert move("normal", table, "D").place == "F5"
    assert plan("normal", table, "D", "declare") == "grab B"
    table.play("grab B, grab 5")
    assert plan("normal", table, "D", "move") == "pass"


def ridden(friend):
    """D, the pilot from B, has hold of A."""
    table = Table("1 F6 N hatchet", "2 F8 N hp=3", friend, rules="on-foot")
    return table.play("B: climb-out F7, D: grab A, grab 5")


def test_it_shoots_a_rider_off_a_friend():
    table = ridden("1 F1 S blunderbuss")
    table.play("A: pass")
    move("normal", table, "C")
    if (turn := plan("normal", table, "C", "react")) != "pass":
        table.play(turn)
    assert plan("normal", table, "C", "declare").endswith(" D")


def test_a_ridden_mecha_brings_its_rider_to_a_friend():
    table = ridden("1 F1 S hatchet").play("initiative 6, initiative 1, C, pass")
    move("normal", table, "A")
    assert apart(table, "A", "C") == 1


@pytest.mark.parametrize(("enemy_move", "end"), [("pass", "F5"), ("climb-out G6", "E5")])
def test_it_keeps_out_of_a_grabs_way(enemy_move, end):
    """The straight way to B ends at F5, beside G6."""
    table = Table("1 F7 N hatchet", "2 F4 N hp=3", "3 H6 NE missiles", rules="on-foot", teams=(1, 2, 2))
    table.play(f"initiative 1, initiative 6, initiative 5, C: {enemy_move}")
    assert move("normal", table, "A").place.startswith(end)


def test_it_punches_a_pilot_whose_grab_would_foil_a_shot():
    table = Table("1 F6 N cannon", "2 F4 N", rules="on-foot").play("B: climb-out F5")
    assert plan("normal", table, "A", "declare") == "punch C"


@pytest.mark.parametrize("screen", ["wall", "2"])
def test_it_hides_from_a_gun_that_it_cannot_answer(screen):
    hides = {}
    for rules in ("", "cover"):
        table = Table("1 F10 N hatchet", "2 F2 S missiles", ground=f"E6 {screen}, D6 {screen}", rules=rules)
        move("normal", table.play(SECOND), "A")
        hides[rules] = in_cover(table)
    assert hides == {"": False, "cover": True}


def test_it_moves_to_get_a_clear_line():
    table = Table("1 F8 N missiles", "2 F3 N hatchet", ground="F6 wall", rules="cover").play(SECOND)
    move("normal", table, "A")
    assert not in_cover(table)


def test_with_no_way_across_it_finds_a_gap_to_shoot_through():
    ground = f"{across(5, 'wall', but='K')}, K5 gorge, K6 gorge, J6 gorge"
    assert hunt("normal", Table("1 A8 N cannon", "2 K3 N hatchet", ground=ground, rules="cover"))
