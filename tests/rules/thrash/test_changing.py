"""Forms, gestalts and pods."""

import pytest

from game.engine.aim import Aim, AimKind
from game.hexes.coords import parse_hex
from game.rules.thrash.moves import Refusal
from game.rules.thrash.roster import share_left
from game.rules.thrash.rulebook import RULEBOOK
from tests.rules.thrash.designs import design, gun
from tests.rules.thrash.table import Table, duel, mecha

JET = {"name": "Jet", "frame": {"arms": 0, "legs": "none", "armour": 4}, "booster": {}}
PARTS = [design(), design(5, 3, 2, 5, 5)]


def on_board(table):
    return "".join(RULEBOOK.describe(table.state))


def gestalt(**keys):
    """A is made of C (50 health, 25 EP) and D (30 and 10), and has 100 health and 10 EP."""
    return Table(mecha("F6", 5, 10, 2, 5, 5, parts=PARTS, **keys), mecha("F7"))


@pytest.mark.parametrize(("change", "ap"), [("normal", 5), ("fast", 7), ("slow", 0)])
def test_what_a_change_of_form_costs(change, ap):
    assert duel(forms=[JET], change=change).play("form1")["A"].ap == ap


def test_a_form_has_its_own_frame_and_booster_and_stows_what_it_cannot_mount():
    table = duel(forms=[JET], weapons=[gun(ap=4)], booster={"ground": True}).play("skim, form1")
    assert (table["A"].boost, table.asking) == ("off", "B action")
    assert table.odds("punch A").blow.toughness == 9
    assert table.next_round().options == {"off", "fly"}
    assert table.play("off").cost("gun1 B") is Refusal.STOWED
    assert "gun1 B" in table.play("form0").options
    assert table.cost("form1") is Refusal.ONCE_A_TURN


def test_a_stowed_shield_cannot_be_raised():
    assert "shield" not in duel(forms=[JET], traits={"shield": 1}).play("form1, punch A").options


def test_a_gestalt_takes_the_field_as_its_parts():
    table = gestalt()
    assert (on_board(table), table["C"].at, table["D"].at.distance(table["C"].at)) == ("BCD", (6, 6), 1)


def test_merging_pools_health_and_the_gestalt_acts_next_round():
    table = gestalt().put("D", health=11)
    before = share_left(table.state, [1])
    table.play("pass, merge")
    whole = table["A"]
    assert (on_board(table), whole.at, whole.health, table.state.round) == ("AB", parse_hex("F6"), 77, 2)
    assert (table["C"].ep, table["D"].ep, whole.ep) == (13, 5, 9)
    assert share_left(table.state, [1]) == pytest.approx(before, abs=0.01)


@pytest.mark.parametrize(("change", "ap"), [("normal", 4), ("fast", 2), ("slow", 9)])
def test_what_merging_costs(change, ap):
    assert gestalt(change=change).play("pass").cost("merge").ap == ap


def test_parts_must_all_be_there_touching_and_able_to_pay():
    assert gestalt().put("D", at=parse_hex("F4")).play("pass").cost("merge") is Refusal.PARTS_APART
    assert gestalt().put("D", ep=5).play("pass").cost("merge") is Refusal.NO_EP
    table = gestalt().put("C", health=1).play("punch C, pass, hit 10, damage 1 1, pass")
    assert table.cost("merge") is Refusal.PART_LOST


def test_a_chain_is_enough():
    table = Table(mecha("F6", parts=[design()] * 3), mecha("A1")).put("E", at=parse_hex("F4"))
    assert "merge" in table.put("D", at=parse_hex("F5")).play("pass").options


def test_a_gestalt_drains_and_splits_at_0_ep():
    table = gestalt().play("pass, merge").put("A", health=41, ep=1)
    assert "split" not in table.options
    table.next_round()
    assert (on_board(table), table.asking) == ("BCD", "B action")
    assert [(table[it].health, table[it].ep, table[it].ap) for it in "CD"] == [(21, 13, 0), (13, 5, 0)]


def test_if_a_gestalt_is_out_so_are_its_parts():
    table = gestalt().play("pass, merge").put("A", health=1).play("pass, punch A, pass, hit 10, damage 1 1")
    assert (table.match.ask.winners, table["C"].out, table["D"].out) == ((2,), True, True)


def test_a_reverse_gestalt_starts_merged_loses_no_ep_and_may_split_and_merge_again():
    table = gestalt(merged=True).next_round()
    assert (on_board(table), table["A"].ep, table.cost("split").ap) == ("AB", 10, 4)
    assert (on_board(table.play("split")), table.asking) == ("BCD", "B action")
    assert on_board(table.next_round().play("pass, merge")) == "AB"


def test_a_boss_that_is_in_parts_is_not_beaten():
    table = Table(mecha("F2"), mecha("F6", parts=PARTS), aim=Aim(AimKind.BOSS, 1, unit="B"))
    assert table.next_round().asking == "A action"


def test_a_pod_takes_the_hex_with_no_ap_and_counts_for_nothing():
    table = duel(foe={"pod": design(), "hp": 1}).play("punch B, pass, hit 10, damage 1 1")
    assert (table["C"].active, table["C"].at, table["C"].ap) == (True, parse_hex("F5"), 0)
    assert table.next_round().play("pass").asking == "C action"
    assert table.put("A", health=1).next_round(24).match.ask.winners == (1,)
