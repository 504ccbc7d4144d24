"""What each thing that can be bought does to one attack, from its cost to the health that it takes."""

import pytest

from game.rules.thrash.moves import Refusal
from tests.rules.thrash.designs import gun, melee
from tests.rules.thrash.table import Table, duel, mecha


def strike(table, attack, reaction="pass"):
    """The AP, the face that hits, the damage dice, and the health lost to dice of 3."""
    ap, health = table["A"].ap, table["B"].health
    needs = table.play(f"{attack}, {reaction}").match.ask.needs
    roll = table.play(f"hit {needs}").match.ask
    table.play(f"damage{' 3' * roll.dice}, soak 3")
    return ap - table["A"].ap, needs, f"{roll.dice}d{roll.sides}", health - table["B"].health


@pytest.mark.parametrize(
    ("keys", "attack", "result"),
    [
        ({}, "punch B", (5, 6, "2d6", 9)),
        ({}, "kick B", (7, 7, "2d10", 9)),
        ({}, "ram B", (6, 6, "2d4", 9)),
        ({"frame": {"strength": 2}}, "punch B", (5, 6, "2d6", 11)),
        ({"frame": {"strength": 7}, "traits": {"exceptional_strength": 2}}, "punch B", (5, 6, "2d6", 16)),
        ({"frame": {"response": 2}}, "punch B", (5, 4, "2d6", 9)),
        ({"frame": {"size": -1}}, "punch B", (5, 5, "2d6", 9)),
        ({"pilot": {"style": 6}}, "punch B", (5, 4, "2d6", 9)),
        ({"pilot": {"link": True}}, "punch B", (5, 5, "2d6", 9)),
        ({"traits": {"agile": 1}}, "punch B", (5, 4, "2d6", 9)),
        ({"traits": {"knuckles": 2, "feet": 1}}, "punch B", (5, 6, "2d6", 13)),
        ({"traits": {"knuckles": 2, "feet": 1}}, "kick B", (7, 7, "2d10", 11)),
        ({"traits": {"bad_aim": 2}}, "punch B", (5, 8, "2d6", 9)),
        ({"traits": {"crew": 1}, "frame": {"response": 1}}, "punch B", (5, 9, "2d6", 9)),
        ({"traits": {"ether": 2}, "frame": {"response": 2}}, "blast B", (6, 6, "2d6", 9)),
        ({"kind": "suit"}, "punch B", (5, 2, "1d6", 9)),
        ({"weapons": [gun(mount="arm")] * 2}, "punch B", (5, 8, "2d6", 9)),
        ({"weapons": [gun()]}, "gun1 B", (6, 8, "1d6", 1)),
        ({"weapons": [melee()]}, "melee1 B", (5, 6, "2d6", 9)),
        ({"weapons": [melee(ap=3, accuracy=2, damage=4)]}, "melee1 B", (3, 4, "2d6", 13)),
        ({"weapons": [melee(edge="energy")]}, "melee1 B", (4, 5, "2d6", 10)),
        ({"weapons": [melee(edge="vibro")]}, "melee1 B", (5, 6, "4d6", 15)),
        ({"foe": {"frame": {"armour": 8}}}, "punch B", (5, 6, "2d6", 7)),
        ({"foe": {"frame": {"stamina": 4}}}, "punch B", (5, 6, "2d6", 8)),
        ({"foe": {"frame": {"size": 2}}}, "punch B", (5, 4, "2d6", 9)),
        ({"foe": {"pilot": {"style": 2}}}, "punch B", (5, 4, "2d6", 9)),
        ({"foe": {"pilot": {"link": True}}}, "punch B", (5, 7, "2d6", 9)),
        ({"foe": {"traits": {"weak_points": 1}}}, "aim-punch B", (5, 9, "2d6", 14)),
        ({"foe": {"traits": {"weak_points": 3}}}, "aim-punch B", (5, 7, "2d6", 14)),
        ({"foe": {"traits": {"ecm": 2}}}, "punch B", (5, 8, "2d6", 9)),
        ({"foe": {"traits": {"ecm": 2}}, "traits": {"eccm": 1}}, "punch B", (5, 7, "2d6", 9)),
    ],
)
def test_next_to_the_target(keys, attack, result):
    assert strike(duel(**keys), attack) == result


@pytest.mark.parametrize(
    ("weapon", "traits", "result"),
    [
        (gun(3), {}, (6, 6, "3d6", 7)),
        (gun(3), {"agile": 1}, (6, 6, "3d6", 7)),
        (gun(2, 8), {}, (8, 6, "2d8", 4)),
        (gun(2, 10, ap=8, accuracy=3), {}, (8, 3, "2d10", 4)),
        (gun(3, beam=True), {}, (6, 6, "3d6", 10)),
        (gun(3, beam=True, damage=2), {}, (6, 6, "3d6", 12)),
        (melee(reach=2), {}, (5, 6, "2d6", 9)),
    ],
)
def test_from_two_hexes_away(weapon, traits, result):
    assert strike(duel("F4", weapons=[weapon], traits=traits), f"{weapon['kind']}1 B") == result


def test_range_and_reach_are_limits():
    assert duel("F2", weapons=[gun(range=3)]).cost("gun1 B") is Refusal.TOO_FAR
    assert duel("F4", weapons=[melee()]).cost("melee1 B") is Refusal.TOO_FAR


def test_agile_helps_a_dodge():
    table = duel(frame={"response": 4}, foe={"traits": {"agile": 1}})
    assert [table.odds("punch B", it).needs for it in ("pass", "dodge")] == [2, 7]


def test_slow_lock_counts_only_after_moving():
    table = duel(traits={"slow_lock": 1})
    assert table.odds("punch B").needs == 6
    assert table.play("walk E6").odds("punch B").needs == 8


@pytest.mark.parametrize(
    ("foe", "kicks"), [({}, 2), ({"frame": {"health": 5}}, 3), ({"traits": {"poor_armour": 1}}, 2)]
)
def test_health_is_how_long_it_lasts(foe, kicks):
    table = duel(foe=foe)
    damage = "5 5" if "traits" in foe else "10 10"
    while table.asking != "over":
        table.put("B", ap=0).play(f"kick B, hit 10, damage {damage}").next_round()
    assert table.state.round == kicks


def test_frame_stability_keeps_it_standing():
    for more, down in ((0, True), (2, False)):
        table = duel(foe={"frame": {"stability": more}}).put("B", shock=22)
        strike(table, "punch B")
        assert table["B"].down == down


def test_frame_ep_and_power_feed_the_booster_and_the_recharge():
    assert duel(frame={"ep": 10}, booster={}).play("fly")["A"].ep == 33
    table = duel(frame={"power": 3, "generator": "rechargeable"}).put("A", ep=1)
    assert table.play("recharge")["A"].ep == 9


def test_arms_and_hands_decide_what_can_be_used():
    def usable(**keys):
        return {it.split()[0] for it in duel(**keys).options} - {"walk", "pass", "kick", "ram"}

    assert usable(frame={"arms": 0}) == set()
    assert usable(weapons=[melee(hands=2), gun()]) == {"punch", "melee1"}
    assert usable(weapons=[melee(hands=2), gun()], frame={"arms": 4}) == {"punch", "melee1", "gun2"}


@pytest.mark.parametrize(("key", "arms"), [("torso_points", 0), ("leg_points", 0), ("arm_points", 2)])
def test_more_hardpoints_carry_more_guns(key, arms):
    count = 3 + 2 * arms
    for bought in (0, 1):
        frame = {"legs": "reverse", "arms": arms, key: bought}
        table = duel(frame=frame, weapons=[gun(mount="hardpoint")] * count)
        assert (f"gun{count} B" in table.options) == bought


def test_ecm_reaches_twice_response_and_only_the_strongest_counts():
    def needs(*jammers):
        others = (mecha(at, 5, 5, 5, 5, 2, side=2, traits={"ecm": level}) for at, level in jammers)
        return Table(mecha("F6"), mecha("F5"), *others).odds("punch B").needs

    assert [needs(("F1", 2)), needs(("F2", 2)), needs(("F2", 2), ("F3", 1))] == [6, 8, 8]


@pytest.mark.parametrize(("at", "needs"), [("F8", 6), ("F9", 8)])
def test_spare_eccm_covers_friends_nearby(at, needs):
    table = Table(mecha("F6"), mecha("F5", traits={"ecm": 2}), mecha(at, side=1, traits={"eccm": 4}))
    assert table.odds("punch B").needs == needs


@pytest.mark.parametrize(("sensors", "needs"), [(0, 9), (2, 7), (3, 6)])
def test_a_cloak_lasts_until_its_next_turn_and_sensors_see_through_it(sensors, needs):
    table = duel(traits={"cloak": 1}, foe={"traits": {"sensors": sensors}}).play("cloak, pass")
    assert (table["A"].ep, table.odds("punch A").needs) == (24, needs)
    assert table.next_round().play("pass, pass").odds("punch A").needs == 6


def test_a_barrier_takes_damage_less_a_quarter_of_power_and_refills_five_rounds_after_it_empties():
    table = duel(foe={"traits": {"barrier": 2}}).play("punch B, barrier, hit 6, damage 1 1")
    assert (table["B"].barrier, table["B"].health, table["B"].ap, table["B"].ep) == (2, 50, 9, 24)
    table.next_round().play("punch B, barrier, hit 6, damage 3 4, soak 3")
    assert table["B"].health == 50 - (12 - 1 - 2 - 2)
    assert table.next_round(5)["B"].barrier == 0
    assert table.put("B", ep=1).next_round()["B"].barrier == 0
    table.put("B", ep=2).next_round()
    assert (table["B"].barrier, table["B"].ep) == (8, 1)


def test_a_tailgunner_speeds_the_first_gun_only():
    table = duel(weapons=[gun(ap=5), gun(ap=5)], traits={"tailgunner": 1, "passengers": 1})
    assert table.cost("punch B").ap == 5
    assert (table.play("gun2 B, pass, hit 1")["A"].ap, table.cost("gun1 B").ap) == (6, 5)


def test_the_blast_has_three_uses():
    table = duel(traits={"ether": 1})
    for _ in range(3):
        table.play("blast B, pass, hit 1").next_round()
    assert table.cost("blast B") is Refusal.NO_SHOTS


def test_only_a_weak_point_can_be_aimed_at():
    assert "aim-punch B" not in duel().options


@pytest.mark.parametrize(
    ("stat", "effect"),
    [
        ("stamina", lambda table: table["A"].health),
        ("power", lambda table: table["A"].ep),
        ("move", lambda table: table["A"].ap),
        ("response", lambda table: -strike(table, "punch B")[1]),
    ],
)
def test_an_exceptional_stat_counts_beyond_ten(stat, effect):
    def with_stat(level):
        stats = {"strength": 1, "stamina": 1, "power": 1, "move": 4, "response": 1, stat: level}
        foe = {"pilot": {"style": 6}}
        return effect(duel(stats=stats, traits={f"exceptional_{stat}": 1}, pilot={"style": 3}, foe=foe))

    assert with_stat(11) > with_stat(10)
