"""Each part does what its sentence says, and announces itself."""

import pytest

from game.rules.bolly.wild.parts import PARTS
from tests.rules.bolly.wild.wild_table import FAR, Wild

SHOT = "A: cannon B, hit 6, damage 1"
# The part, the rest of A, the other units, the ground, what is played, and what must then be true.
CASES = [
    ("big-boots", "", "2 F5 N", "", "A: punch B", lambda t: t["B"].place == "F4 N"),
    ("boom-shells", "", "2 F4 S", "", SHOT, lambda t: t["B"].place == "F3 S"),
    ("bumpers", "big-boots", "2 F5 N", "F4 wall", "A: punch B", lambda t: t.lost("B") == 4),
    ("stomp-jets", "", "2 F3 S", "", "A: jump F4 N", lambda t: t["B"].place == "F2 S"),
    ("winch", "harpoon", "2 F3 S", "", "A: harpoon B, hit 6, damage 1", lambda t: t["B"].place == "F4 S"),
    (
        "whirl-fists",
        "rocket-fists",
        "2 F5 S, 2 F3 S",
        "",
        "A: rocket-fists B, damage 1",
        lambda t: t["C"].facing == "N",
    ),
    ("flippers", "", "2 A1 N", "F5 water", "A: forward", lambda t: t.asking == "A move"),
    ("wellies", "", "2 A1 N", "F6 mud", "A: forward", lambda t: t["A"].place == "F5 N"),
    ("reverse-gear", "", "2 A1 N", "F7 1", "A: back", lambda t: (t["A"].place, t["A"].mp) == ("F7 N", 2)),
    ("skates", "", "2 A1 N", "", "A: forward, left, left", lambda t: t["A"].mp == 2),
    ("run-up", "", "2 F2 N", "", "A: forward, forward, forward, A: punch B", lambda t: t.lost("B") == 2),
    ("pogo", "", "2 F5 N", "", "A: hop", lambda t: (t["A"].place, t["A"].mp) == ("F4 N", 3)),
    ("kickback", "", "2 F4 N", "", SHOT, lambda t: t["A"].place == "F7 N"),
    ("turbo", "", "2 A1 N", "", "A: " + ", ".join(["forward"] * 5), lambda t: t["A"].place == "F1 N"),
    ("scope", "", "2 F3 N", "", "A: cannon B", lambda t: t.match.ask.needs == 2),
    ("turret", "", "2 F8 S", "", SHOT, lambda t: t.lost("B") == 1),
    ("ricochet", "", "2 F4 N, 2 F1 N", "", SHOT, lambda t: t.lost("C") == 1),
    ("tripod", "", "2 F4 N", "", SHOT, lambda t: t.lost("B") == 3),
    ("sneak", "", "2 F4 N", "", SHOT, lambda t: t.lost("B") == 3),
    ("periscope", "", "2 F4 N", "F6 1", "A: cannon B, damage 1", lambda t: t.lost("B") == 2),
    ("quick-loader", "missiles", "2 F5 N", "", "A: missiles B, damage 2", lambda t: t.lost("B") == 2),
    ("fire-shells", "", "2 F4 N", "", SHOT, lambda t: (t.feature("F4"), t.lost("B")) == ("lava", 2)),
    ("fireproof", "hp=3", "2 F5 N", "F6 lava", "A: punch B", lambda t: t["A"].hp == 4),
    ("big-bang", "", "2 F4 N hp=1, 2 F3 N", "", SHOT, lambda t: (t["C"].place, t.lost("C")) == ("F2 N", 2)),
    ("barrel-layer", "", "2 F5 N", "", "A: punch B", lambda t: t.feature("F4") == "barrel"),
    (
        "short-fuse",
        "stickymines",
        "2 F5 N",
        "",
        "A: stickymines B",
        lambda t: (t["B"].mines, t["A"].uses) == ([2], 2),
    ),
    ("zap-armour", "", "2 F5 S nipper", "", "A: pass, pass, pass", lambda t: t.lost("B") == 1),
    (
        "lucky-die",
        "",
        "2 F2 N",
        "",
        "A: cannon B, hit 1, damage 1, A: cannon B, hit 1",
        lambda t: t.lost("B") == 1,
    ),
    (
        "master-key",
        "",
        f"2 F5 N nipper, {FAR}",
        "",
        "A: master-key B, master-key 3",
        lambda t: t["B"].side == 1,
    ),
    (
        "swap-beam",
        "",
        "2 F3 NE",
        "",
        "A: swap-beam B",
        lambda t: (t["A"].place, t["B"].place) == ("F3 N", "F6 NE"),
    ),
    ("decoy", "", "2 F4 N nipper", "F2 house", "A: pass, pass, pass", lambda t: t.marked() == ["F6"]),
    ("bubble", "", "2 F5 S", "", "B: punch A, B: punch A", lambda t: t.lost("A") == 1),
    ("scrap-eater", "hp=3", f"2 F5 N hp=1, {FAR}", "", "A: punch B", lambda t: t["A"].hp == 4),
]


@pytest.mark.parametrize(
    ("part", "more", "others", "ground", "script", "holds"), CASES, ids=[case[0] for case in CASES]
)
def test_a_part_does_what_it_says(part, more, others, ground, script, holds):
    table = Wild(f"1 F6 N {part} {more}", *others.split(", "), ground=ground).play(script)
    assert holds(table)
    assert part in table.acted()


def test_every_part_has_a_case():
    assert [case[0] for case in CASES] == list(PARTS)


def test_a_bonus_needs_its_moment():
    table = Wild("1 F6 N run-up tripod sneak periscope", "2 F4 S").play("A: forward, A: punch B").end_round()
    assert (table.lost("B"), table.acted()) == (1, set())


def test_skates_a_run_up_and_big_boots_make_a_bowling_ball():
    table = Wild("1 F6 NE skates run-up big-boots", "2 F1 S", rules="charge")
    table.play("A: left, forward, forward, forward, forward, A: charge B").end_round()
    assert table.lost("B") == 4 + 1 + 1


@pytest.mark.parametrize("ground", ["F5 house", "F5 barrel", "F5 wall", "F5 gorge", "F5 2"])
def test_a_pogo_hops_over_whatever_is_in_the_way(ground):
    assert Wild("1 F6 N pogo", FAR, ground=ground).play("A: hop")["A"].place == "F4 N"


def test_a_pogo_needs_something_in_the_way_and_somewhere_to_land():
    for ground in ("", "F5 house, F4 house"):
        assert "hop" not in Wild("1 F6 N pogo", FAR, ground=ground).options("A", "move")


def test_a_punch_in_wellies_turns_a_mark_away_and_a_shot_does_not():
    for script, lost in (("A: punch B", 0), ("A: cannon B", 3)):
        table = Wild("1 F6 N wellies", "2 F5 S shieldback").play(script)
        assert (table.lost("A"), "wellies" in table.acted()) == (lost, not lost)


def test_a_periscope_works_beside_a_house():
    assert Wild("1 F6 N periscope", "2 F4 N", ground="F7 house").play("A: cannon B, damage 1").lost("B") == 2


def test_fireproof_melts_a_foe_into_lava_that_mends():
    table = Wild("1 F6 N fireproof hp=3", "2 F5 N hp=1", "2 A1 N").play("A: punch B")
    assert table.feature("F5") == "lava"
    assert table.play("A: forward").end_round()["A"].hp == 4


@pytest.mark.parametrize(("critter", "lost"), [("F4 S nipper", 1), ("F3 S nipper", 0), ("F5 S spinner", 1)])
def test_zap_armour_answers_once_a_strike_within_a_hex(critter, lost):
    assert Wild("1 F6 N zap-armour", f"2 {critter}").end_round().lost("B") == lost


def test_a_decoy_takes_no_credit_for_a_boss():
    table = Wild("1 F6 N decoy", "2 F2 N thunderhorn").end_round()
    assert ("F6" in table.marked(), table.acted()) == (True, set())


def test_a_part_that_changes_nothing_keeps_quiet():
    table = Wild("1 F6 N kickback ricochet fire-shells", "2 F4 N", ground="F7 wall, F4 water").play(SHOT)
    assert table.acted() == set()


@pytest.mark.parametrize("parts", ["barrel-layer boom-shells", "boom-shells barrel-layer"])
def test_a_push_sets_off_the_barrel_that_was_just_laid(parts):
    assert Wild(f"1 F6 N {parts}", "2 F4 N").play(SHOT).lost("B") == 1 + 1 + 2


def test_no_barrel_is_laid_by_a_house_or_on_a_flag():
    for more in ({"ground": "F3 house"}, {"aim": "hold 3 F4"}):
        assert Wild("1 F6 N barrel-layer", "2 F5 N", **more).play("A: punch B").acted() == set()


@pytest.mark.parametrize(("critter", "lost"), [("shieldback", 5), ("thunderhorn", 4)])
def test_a_short_fuse_goes_off_at_once_on_a_critter(critter, lost):
    table = Wild("1 F6 N stickymines short-fuse", f"2 F5 N {critter}", FAR).play("A: stickymines B")
    assert (table.events("harmed")[0].amount, table["B"].mines, table["A"].uses) == (lost, [], 2)


@pytest.mark.parametrize(("friend", "hp", "acted"), [("hp=3", 4, {"scrap-eater"}), ("", 10, set())])
def test_a_whole_scrap_eater_mends_a_hurt_friend(friend, hp, acted):
    table = Wild("1 F6 N scrap-eater", f"1 K9 N {friend}", "2 F5 N hp=1", FAR).play("A: punch C")
    table.end_round(table.round == 1)
    assert (table["B"].hp, table.acted()) == (hp, acted)


@pytest.mark.parametrize(("holder", "left"), [("1 F6", "house"), ("1 F7", None), ("2 F6", None)])
def test_a_bubble_saves_a_house_of_its_own_side_beside_it(holder, left):
    table = Wild(f"{holder} N bubble", "1 A1 N", "2 F4 S nipper", ground="F5 house").end_round()
    assert (table.feature("F5"), bool(table.acted())) == (left, bool(left))


def test_a_bonus_that_changes_no_odds_keeps_quiet():
    assert Wild("1 F6 N scope tripod", "2 F5 S shieldback").play("A: cannon B").acted() == set()
