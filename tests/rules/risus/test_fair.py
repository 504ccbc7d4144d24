import pytest

from game.rules.risus.odds import outlook
from tests.rules.risus.table import Table, infantry, mecha


@pytest.mark.parametrize(
    ("rules", "shot", "dice"),
    [("", "shoot 1 B x2", 4), ("fair", "shoot 1 B x2", 3), ("fair", "shoot 1 B", 4)],
)
def test_a_salvo_rolls_a_die_less_to_hit(rules, shot, dice):
    table = Table(mecha(1, "2x3 missile", piloting=4), mecha(2), rules=rules)
    assert table.play(shot).asking == f"A hit {dice}"


def test_the_odds_know_that_a_salvo_is_hurried():
    table = Table(mecha(1, "2x3 missile", piloting=2), mecha(2), rules="fair")
    salvo = outlook(table.state, table.match.ask.parse("shoot 1 B x3"))
    assert salvo.enemies[0].hit == pytest.approx(15 / 36)


@pytest.mark.parametrize(("armor", "dice"), [(2, 4), (3, 3), (4, 2), (6, 1)])
def test_heavy_armor_takes_dice_off_a_dodge(armor, dice):
    table = Table(mecha(1, "2x3"), mecha(2, armor=armor, piloting=4), rules="fair")
    assert table.play("shoot 1 B, hit 6").asking == f"B dodge {dice}"


@pytest.mark.parametrize(("locks", "attack", "dice"), [("", "shoot 1 B", 4), ("AB", "strike 2 B", 2)])
def test_heavy_armor_stops_shots_but_not_blows(locks, attack, dice):
    table = Table(mecha(1, "1x3", "1"), mecha(2, armor=4), rules="fair", locks=locks)
    assert table.play(f"{attack}, hit 6, dodge 1, damage 1").asking == f"B armor {dice}"


def test_infantry_is_never_heavy():
    table = Table(mecha(1, "2x3"), infantry(2, 4), rules="fair")
    assert table.play("shoot 1 B, hit 6").asking == "B dodge 4"


@pytest.mark.parametrize(("rules", "caught"), [("fair", "A"), ("", None)])
def test_a_shooter_cannot_resist_a_close_in(rules, caught):
    table = Table(mecha(1, "2x3", thrusters=6), mecha(2, thrusters=1), rules=rules)
    table.play("shoot 1 B, hit 1, dodge 6, thrusters 1, close-in A")
    assert table["B"].closing == caught


@pytest.mark.parametrize(("rules", "caught"), [("fair", "A"), ("", None)])
def test_nor_can_one_whose_drone_shot(rules, caught):
    drone = {"kind": "offensive", "rank": 1, "drone": True}
    table = Table(mecha(1, thrusters=6, gear=[drone]), mecha(2, thrusters=1), rules=rules)
    table.play("drone 1 B, hit 1, dodge 6, thrusters 1, close-in A")
    assert table["B"].closing == caught


def test_it_can_again_after_a_turn_without_shooting():
    table = Table(mecha(1, "2x3", thrusters=6), mecha(2, thrusters=1), rules="fair")
    table.play("shoot 1 B, hit 1, dodge 6, thrusters 1, pass, pass, close-in A")
    assert table.asking == "A resist"
