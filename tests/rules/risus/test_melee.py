import pytest

from tests.rules.risus.table import Table, mecha

MISS = "shoot 1 B, hit 1, dodge 1"


def fast(side, *weapons, **keys):
    return mecha(side, *weapons, **{"thrusters": 1} | keys)


def test_a_close_in_is_pending_so_the_target_shoots_once():
    table = Table(fast(1, thrusters=2), fast(2, "1x3", "1")).play(
        "close-in B, resist, close-in 3 3, resist 5"
    )
    assert (table["A"].closing, table.locks) == ("B", "")
    table.play("shoot 1 A, hit 1, dodge 1, thrusters 1 1")
    assert (table.locks, table.options) == ("AB", {"strike 1 B", "disengage", "evade"})
    assert table.play("pass").options == {"strike 2 A", "disengage", "evade"}


def test_a_tied_close_in_fails():
    assert Table(fast(1), fast(2)).play("close-in B, resist, close-in 4, resist 4")["A"].closing is None


def test_closing_in_needs_no_roll_if_allowed_or_the_target_has_no_thrusters():
    assert Table(fast(1), fast(2)).play("close-in B, allow")["A"].closing == "B"
    assert Table(fast(1), mecha(2)).play("close-in B").locks == "AB"


def test_a_pending_close_in_does_not_stop_the_target_resisting_another():
    table = Table(fast(1), fast(2), fast(1)).play("close-in B, allow, C: close-in B")
    assert table.asking == "B resist"


def test_closing_in_on_a_locked_target_is_automatic_and_holds_though_it_disengages():
    table = Table(fast(1), fast(2), fast(1), locks="BC").play("close-in B, disengage, allow")
    assert table.locks == ""
    assert table.until("A").locks == "AB"


def test_a_stunned_unit_still_locks_and_resists():
    table = Table(fast(1), fast(2, "1x1 stun")).play("close-in B, allow")
    table.play("shoot 1 A, hit 6, dodge 1, thrusters 1, damage 6, armor 1 1")
    assert (table.locks, table.asking) == ("AB", "B action")
    assert table.play("disengage").asking == "A resist"


@pytest.mark.parametrize(
    ("answers", "locks"),
    [
        ("resist, disengage 4, resist 1, resist 4", "AB AC"),
        ("resist, disengage 5, resist 1, resist 4", ""),
        ("allow, disengage 2, resist 1", ""),
    ],
)
def test_disengaging_is_against_the_best_of_those_who_resist(answers, locks):
    assert (
        Table(fast(1), fast(2), fast(2), locks="AB AC").play(f"disengage, resist, {answers}").locks == locks
    )


def test_with_no_thrusters_a_mecha_can_only_walk_in_unresisted():
    assert Table(mecha(1, shield=1), mecha(2)).options == {"defend"}
    for answer, closing, locks in (("allow", "B", ""), ("resist", None, "AB")):
        assert (
            Table(mecha(1), mecha(2), rules="walk-in").play(f"close-in B, {answer}")["A"].closing == closing
        )
        assert (
            Table(mecha(1), mecha(2), rules="walk-in", locks="AB").play(f"disengage, {answer}").locks == locks
        )


def test_going_out_drops_locks_and_pending_ones():
    table = Table(fast(1), mecha(2, armor=1), mecha(1), mecha(2), locks="BC")
    table.play("close-in B, C: strike 1 B, hit 6, dodge 1, damage 3, armor 2")
    assert (table.locks, table["A"].closing) == ("", None)


@pytest.mark.parametrize(("face", "victim"), [(3, "C"), (4, "E")])
def test_a_miss_hits_a_friend_anywhere_in_the_melee(face, victim):
    table = Table(mecha(1, "1x1"), mecha(2), mecha(1), mecha(2), mecha(1), locks="BC CD DE")
    table.play(f"{MISS}, stray {face}, damage 5, armor 2 2")
    assert [it for it in "BCDE" if table[it].armor == 1] == [victim]


def test_a_missed_blow_or_a_melee_with_no_friends_has_no_stray():
    shot = Table(mecha(1, "1x1"), mecha(2), mecha(3), locks="BC", rules="wild-shots").play(MISS)
    blow = Table(mecha(1), mecha(2), mecha(1), locks="AB BC").play("strike 1 B, hit 1, dodge 1")
    assert shot.asking == blow.asking == "B action"


@pytest.mark.parametrize(("face", "victim"), [(3, "D"), (4, "C")])
def test_wild_shots(face, victim):
    table = Table(mecha(1, "1x1"), mecha(2), mecha(1), mecha(2), locks="BC CD", rules="wild-shots")
    assert table.play(f"{MISS}, wild {face}, damage 1").asking == f"{victim} armor 2"


@pytest.mark.parametrize(("gun", "targets"), [("1x1 missile", "BC"), ("5x1", "BC"), ("4x1", "B")])
def test_which_weapons_blast(gun, targets):
    table = Table(mecha(1, gun), mecha(2), mecha(1), locks="BC", rules="blast").play("shoot 1 B")
    assert table.events("attacked")[0].targets == tuple(targets)


def test_a_blast_hurts_friends_and_never_strays():
    table = Table(mecha(1, "1x2 missile"), mecha(2), mecha(1), locks="BC", rules="blast")
    table.play("shoot 1 B x2, hit 1, dodge 1, dodge 1, hit 3, dodge 4, dodge 2, damage 5, armor 2 2")
    assert (table["B"].armor, table["C"].armor, table.events("strayed")) == (2, 1, [])
