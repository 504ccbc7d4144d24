import pytest

from tests.rules.risus.table import Table, mecha

HIT = "shoot 1 B, hit 6, dodge 1"
CRITICAL = f"{HIT}, damage 6, armor 1 1 1"


def test_a_hit_then_damage():
    table = Table(mecha(1, "2x3", piloting=4), mecha(2, "1x1", piloting=2))
    table.play("shoot 1 B, hit 4 3 5 2, dodge 4 4, damage 6 3, armor 2 3")
    assert [(it.total, it.against, it.won) for it in table.events("contested")] == [
        (14, 8, True),
        (9, 5, True),
    ]
    assert (table["B"].armor, table["A"].weapons[0].ammo, table.asking) == (1, 2, "B action")
    assert len(table.events("rolled")) == 4 and not table.events("critical")


@pytest.mark.parametrize("rolls", ["hit 3, dodge 3", "hit 6, dodge 1, damage 4, armor 2 2"])
def test_a_tie_fails_and_costs_only_the_ammo(rolls):
    table = Table(mecha(1, "1x2"), mecha(2)).play(f"shoot 1 B, {rolls}")
    assert (table["A"].armor, table["B"].armor, table["A"].weapons[0].ammo) == (2, 2, 1)


def test_an_empty_gun_is_not_offered():
    table = Table(mecha(1, "1x1", "2x1"), mecha(2)).play("shoot 1 B, hit 1, dodge 1")
    assert table.options == {"shoot 2 B"}


@pytest.mark.parametrize(
    ("stance", "faces", "total"), [("pass", "5 5", 1), ("pass", "6 5", 7), ("evade", "5 5", 11)]
)
def test_thrusters_help_a_dodge_and_count_in_full_when_evading(stance, faces, total):
    table = Table(mecha(1, thrusters=2), mecha(2, "1x1"))
    table.play(f"{stance}, shoot 1 A, hit 6, dodge 1, thrusters {faces}")
    assert table.events("contested")[0].against == total


@pytest.mark.parametrize(("rules", "left"), [("", 2), ("brittle-shields", 1)])
def test_a_shield_adds_its_sixes_and_wears(rules, left):
    table = Table(mecha(1, "1x1"), mecha(2, shield=3), rules=rules)
    table.play(f"{HIT}, damage 6, armor 1 1, shield 6 6 5")
    assert (table.events("contested")[1].against, table["B"].shield, table["B"].armor) == (14, left, 2)


@pytest.mark.parametrize(("faces", "left"), [("1", 0), ("6 6 6", 2), ("1 1 1", 1)])
def test_all_defensive_costs_only_shield(faces, left):
    table = Table(mecha(1, "1x1 stun-damage"), mecha(2, shield=len(faces.split())), mecha(3, "1x1"))
    table.play(f"B: defend, C: {HIT}, damage 6, shield {faces}")
    assert (table["B"].shield, table["B"].armor, bool(table["B"].stance)) == (left, 2, left > 0)


def test_all_defensive_stops_a_stun():
    table = Table(mecha(1, "1x1 stun"), mecha(2, shield=3)).play(f"B: defend, {HIT}, damage 6, shield 1 1 1")
    assert not table.events("stunned")


def test_a_salvo_is_spent_first_and_stops_when_the_target_is_out():
    table = Table(mecha(1, "1x4 missile"), mecha(2, armor=1))
    table.play("shoot 1 B x3, hit 1, dodge 1, hit 6, dodge 1, damage 3, armor 2")
    assert (table["A"].weapons[0].ammo, table.asking) == (1, "over")


def test_salvo_cap():
    assert len(Table(mecha(1, "1x4 missile"), mecha(2)).options) == 4
    assert Table(mecha(1, "1x4 missile"), mecha(2), rules="salvo-cap").options == {
        "shoot 1 B",
        "shoot 1 B x2",
    }


@pytest.mark.parametrize(("tag", "armor"), [("stun", 2), ("stun-damage", 1)])
def test_a_stun_costs_one_action_however_often_it_lands(tag, armor):
    table = Table(mecha(1, f"1x2 {tag}"), mecha(2, "1x1"), mecha(3, "1x1 stun"))
    table.play(f"B: pass, C: {HIT}, damage 6, armor 1 1, {HIT}, damage 5, armor 2 2")
    assert (table["B"].armor, table.asking) == (armor, "A action")
    assert table.play("pass").asking == "B action"
    assert len(table.events("turn-lost")) == 1 and not table.events("critical")


def test_blind_is_against_uncapped_piloting_with_no_shield():
    table = Table(mecha(1, "1x1 blind"), mecha(2, piloting=3, handling=1, shield=2))
    table.play(f"B: defend, {HIT}, blind 6, piloting 1 1 1")
    assert (table["B"].piloting, table["B"].armor, table["B"].shield) == (2, 2, 2)


def test_blind_stops_at_one():
    assert Table(mecha(1, "1x1 blind"), mecha(2)).play(f"{HIT}, blind 6, piloting 1")["B"].piloting == 1


def test_area_rolls_once_and_each_target_rolls_its_own():
    table = Table(mecha(1, "1x2 area"), mecha(2), mecha(2), mecha(2))
    table.play("shoot 1 all, hit 4, dodge 1, dodge 5, dodge 2, damage 5, armor 2 2, armor 3 3")
    assert ([table[it].armor for it in "BCD"], table["A"].weapons[0].ammo) == ([1, 2, 2], 1)


def test_area_may_pick_its_targets_up_to_the_cap():
    table = Table(mecha(1, "1x2 area"), *[mecha(2)] * 4, rules="area-cap")
    assert "shoot 1 all" not in table.options
    assert table.play("shoot 1 C").options == {"also B", "also D", "also E"}
    assert table.play("also E, also B").events("attacked")[0].targets == ("C", "E", "B")
    assert Table(mecha(1, "1x2 area"), mecha(2), mecha(2)).play("shoot 1 C, pass").asking == "A hit 1"


def test_area_leaves_locked_enemies_alone():
    assert Table(mecha(1, "1x2 area"), mecha(2), mecha(2), mecha(1), locks="BD").options == {"shoot 1 C"}


@pytest.mark.parametrize(
    ("rule", "faces", "armor"),
    [
        ("damage", "4 4 4 4 3", 3),
        ("damage", "4 4 4 4 4", 2),
        ("damage", "6 6 6 6 6", 0),
        ("off", "6 6 6 6 6", 3),
    ],
)
def test_damage_criticals(rule, faces, armor):
    table = Table(mecha(1, "5x2"), mecha(2, armor=4), rules=f"crits={rule}")
    assert table.play(f"{HIT}, damage {faces}, armor 1 2 3 4")["B"].armor == armor
    assert "structure" not in table.asking


@pytest.mark.parametrize(
    ("roll", "ranks"),
    [
        ("1", (2, 1, 1, 1, 2, 0)),
        ("2", (2, 2, 0, 1, 2, 0)),
        ("3", (2, 2, 1, 0, 2, 0)),
        ("4, weapon 4", (2, 2, 1, 1, 1, 0)),
        ("4, weapon 3", (1, 2, 1, 1, 2, 0)),
        ("5", (2, 2, 1, 1, 2, 1)),
        ("6", (1, 2, 1, 1, 2, 0)),
    ],
)
def test_the_structure_table(roll, ranks):
    table = Table(mecha(1, "1x2"), mecha(2, "1", "2", armor=3, piloting=2, thrusters=1, shield=1))
    it = table.play(f"{HIT} 1, thrusters 1, damage 6, armor 1 1 1, shield 1, structure {roll}")["B"]
    stuns = len(table.events("stunned"))
    assert (it.armor, it.piloting, it.thrusters, it.shield, it.weapons[1].dice, stuns) == ranks


@pytest.mark.parametrize("face", [1, 2, 3, 4])
def test_a_missing_part_costs_armor_instead(face):
    assert Table(mecha(1, "1x2"), mecha(2, armor=3)).play(f"{CRITICAL}, structure {face}")["B"].armor == 1


def test_a_spare_face_is_rolled_again_when_picking_a_weapon():
    table = Table(mecha(1, "1x2"), mecha(2, *"2222", armor=3)).play(
        f"{CRITICAL}, structure 4, weapon 5, weapon 3"
    )
    assert [it.dice for it in table["B"].weapons] == [2, 2, 1, 2]


@pytest.mark.parametrize(
    ("damage", "faces", "safe"),
    [(3, "3 3 4", True), (3, "3 3 3", False), (4, "5 5 4", False), (4, "5 5 5", True)],
)
def test_risky_eject(damage, faces, safe):
    table = Table(mecha(1, "1x1"), mecha(2, armor=1, piloting=3, handling=1), rules="risky-eject")
    assert table.play(f"{HIT}, damage {damage}, armor 2, eject {faces}")["B"].ejected is safe


@pytest.mark.parametrize(
    ("kind", "rules", "ejected"),
    [("mecha", "", True), ("vehicle", "risky-eject", None), ("monster", "risky-eject", None)],
)
def test_only_mecha_eject(kind, rules, ejected):
    table = Table(mecha(1, "1x1"), mecha(2, armor=1, kind=kind), rules=rules).play(
        f"{HIT}, damage 6, armor 1"
    )
    assert (table["B"].ejected, table.asking) == (ejected, "over")
