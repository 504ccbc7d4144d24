import pytest

from game.rules.risus.odds import outlook
from tests.rules.risus.table import Table, item, mecha

HIT = "shoot 1 B, hit 6, dodge 1"
WOUND = "hit 6, dodge 1, damage 5, armor 2 2"


@pytest.mark.parametrize(("answer", "armor", "dice"), [("guard 1", 2, 0), ("pass", 1, 1)])
def test_a_defensive_item_may_take_the_loss(answer, armor, dice):
    table = Table(mecha(1, "1x2"), mecha(2, gear=[item("defensive")])).play(f"shoot 1 B, {WOUND}, {answer}")
    assert (table["B"].armor, table["B"].gear[0].dice) == (armor, dice)


@pytest.mark.parametrize(
    "gear", [item("defensive", guards="shield"), item("defensive", dice=0), item("wealth")]
)
def test_an_item_guards_only_its_part_and_only_with_dice(gear):
    assert Table(mecha(1, "1x2"), mecha(2, gear=[gear])).play(f"shoot 1 B, {WOUND}")["B"].armor == 1


def test_shield_and_piloting_can_be_guarded():
    gear = [item("defensive", guards="shield"), item("defensive", guards="piloting")]
    table = Table(mecha(1, "1x1", "1x1 blind"), mecha(2, shield=1, piloting=2, handling=1, gear=gear))
    table.play(f"{HIT}, damage 1, armor 1 1, shield 6, guard 1")
    table.play("A: shoot 2 B, hit 6, dodge 1, blind 6, piloting 1 1, guard 2")
    assert (table["B"].shield, table["B"].piloting) == (1, 2)


def test_each_die_of_a_critical_is_guarded_by_itself():
    table = Table(mecha(1, "1x2"), mecha(2, gear=[item("defensive")]), rules="crits=damage")
    assert table.play(f"{HIT}, damage 4, armor 1 1, guard 1")["B"].armor == 1


def test_healing_moves_a_die_up_to_the_whole_rank():
    table = Table(mecha(1, shield=1, lost={"armor": 1}, gear=[item("healing", 2)]), mecha(2))
    assert table.options == {"heal 1 armor", "defend"}
    table.play("heal 1 armor")
    assert (table["A"].armor, table["A"].gear[0].dice, table.options) == (2, 1, {"defend"})


def test_an_offensive_item_helps_one_roll_a_turn():
    table = Table(mecha(1, "1x3 missile", gear=[item("offensive", 2)]), mecha(2))
    table.play("shoot 1 B x2, hit 6, dodge 1, boost 1, damage 1, boost 6 5, armor 3 3, hit 6, dodge 1")
    assert (table.events("contested")[1].total, table["B"].armor, table.asking) == (7, 1, "A damage 1")
    assert table.play(f"damage 1, armor 1, {HIT}").asking == "A boost"


@pytest.mark.parametrize(("face", "armor", "dice"), [(4, 2, 1), (3, 1, 2)])
def test_an_offensive_item_in_use_may_lose_a_die_for_the_armor(face, armor, dice):
    table = Table(mecha(1, "1x3", gear=[item("offensive", 2)]), mecha(2, "1x3"))
    table.play(f"{HIT}, boost 1, damage 1, boost 1 1, armor 3 3, shoot 1 A, {WOUND}, gear {face}")
    assert (table["A"].armor, table["A"].gear[0].dice) == (armor, dice)


def test_an_offensive_item_is_safe_if_it_did_not_help():
    table = Table(mecha(1, "1x3", gear=[item("offensive")]), mecha(2, "1x3"))
    assert table.play(f"{HIT}, pass, damage 1, armor 3 3, shoot 1 A, {WOUND}")["A"].armor == 1


def test_a_drone_makes_both_rolls_with_its_own_dice():
    owner = mecha(1, gear=[item("offensive", 2, drone=True)])
    assert Table(owner, mecha(2)).play("drone 1 B, hit 1 1, dodge 1, damage 3 2, armor 2 2")["B"].armor == 1
    assert Table(owner, mecha(2), locks="AB").options == {"strike 1 B"}


def test_ammunition_helps_one_ranged_roll_and_is_gone():
    owner = mecha(1, "1x3", "1", gear=[item("ammunition", 2), item("offensive")])
    table = Table(owner, mecha(2)).play(f"{HIT}, boost 1, damage 1, boost 6 1, armor 3 3")
    assert (table["B"].armor, table["A"].gear[0].dice) == (1, 0)
    assert Table(owner, mecha(2), locks="AB").play("strike 2 B, hit 6, dodge 1").options == {"boost 2"}


def test_a_special_item_has_two_uses_and_one_pool():
    gear = [item("special", 2, acts_as=["defensive", "healing"])]
    table = Table(mecha(1, "1x3"), mecha(2, armor=3, lost={"armor": 1}, gear=gear))
    table.play(f"shoot 1 B, {WOUND}, guard 1, heal 1 armor")
    assert (table["B"].armor, table["B"].gear[0].dice) == (3, 0)


def test_thrusters_can_be_guarded():
    table = Table(mecha(1, "1x2"), mecha(2, thrusters=1, gear=[item("defensive", guards="thrusters")]))
    table.play(f"{HIT}, thrusters 1, damage 6, armor 1 1, structure 2, guard 1")
    assert (table["B"].thrusters, table["B"].gear[0].dice) == (1, 0)


@pytest.mark.parametrize(("kind", "dice"), [("offensive", 1), ("ammunition", 0)])
def test_handy_gear_may_help_to_hit_in_place_of_the_damage(kind, dice):
    table = Table(mecha(1, "1x3", gear=[item(kind)]), mecha(2), rules="handy-gear")
    table.play("shoot 1 B, boost 1, hit 1, boost 6, dodge 6")
    assert (table.asking, table["A"].gear[0].dice) == ("A damage 1", dice)
    kept = Table(mecha(1, "1x3", gear=[item(kind)]), mecha(2), rules="handy-gear")
    assert kept.play("shoot 1 B, pass, hit 6, dodge 1").asking == "A boost"


def test_the_odds_weigh_help_to_hit_against_help_to_damage():
    table = Table(mecha(1, "1x3", gear=[item("offensive")]), mecha(2, armor=1), rules="handy-gear")
    now, later = (outlook(table.state, move).enemies[0] for move in table.play("shoot 1 B").match.ask.options)
    plain, helped = 15 / 36, 1 / 6 + 5 / 6 * 15 / 36
    assert (now.hit, later.hit) == pytest.approx((helped, plain))
    assert now.hurt == pytest.approx(helped * plain) == later.hurt


def test_handy_gear_helps_a_blinding_weapon():
    table = Table(mecha(1, "1x3 blind", gear=[item("offensive")]), mecha(2, piloting=2), rules="handy-gear")
    table.play("shoot 1 B, pass, hit 6, dodge 1 1, boost 1, blind 1, boost 6, piloting 3 3")
    assert table["B"].piloting == 1


def test_special_gear_acts_alone_but_does_not_help_itself():
    owner = mecha(1, gear=[item("special", 2, acts_as=["offensive", "healing"])])
    assert Table(owner, mecha(2, "1x1")).asking == "B action"
    table = Table(owner, mecha(2), rules="handy-gear")
    assert table.play("drone 1 B, hit 1 1, dodge 1, damage 3 2, armor 2 2")["B"].armor == 1
