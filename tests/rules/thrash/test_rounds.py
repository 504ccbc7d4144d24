"""Initiative, turns and the end."""

import pytest

from game.engine.aim import Aim, AimKind
from game.engine.dice_stats import dice_stats
from game.engine.setup import Side
from game.rules.thrash.rulebook import RULEBOOK
from tests.rules.thrash.table import Table, duel, mecha

PUNCH = "punch B, pass, hit 6, damage 3 4, soak 3"


@pytest.mark.parametrize(
    ("response", "faces", "order"),
    [
        (5, (3, 4), "BA"),
        (7, (3, 4), "AB"),
        (6, (3, 4), "AB"),
        (4, (5, 4), "BA"),
        (5, (4, 4, 2, 2, 1, 9), "BA"),
    ],
)
def test_initiative_is_a_d10_and_response_then_response_then_a_reroll(response, faces, order):
    table = Table(mecha("F6", 5, 5, 5, 5, response), mecha("F2"), rolled=False)
    table.play(", ".join(f"initiative {face}" for face in faces))
    assert "".join(table.state.order) == order


def test_ap_left_over_pays_for_reactions_and_comes_back_with_the_turn():
    table = duel().play(f"{PUNCH}, pass, punch A")
    assert table.options == {"dodge", "block", "pass"}
    table.play("block, hit 1")
    assert table["A"].ap == 2
    assert table.next_round()["A"].ap == 9


def test_a_target_with_no_ap_is_not_asked():
    assert duel().put("B", ap=1).play("punch B").asking == "A hit"


def test_steady_clears_shock():
    table = duel()
    assert "steady" not in table.options
    table.put("A", shock=12).play("steady")
    assert (table["A"].shock, table["A"].ap) == (0, 5)


@pytest.mark.parametrize(("generator", "ep"), [("finite", 10), ("rechargeable", 15), ("cycling", 12)])
def test_generators(generator, ep):
    table = duel(frame={"generator": generator}).put("A", ep=10).next_round()
    if "recharge" in table.options:
        assert "recharge" not in table.play("recharge").options
    assert table["A"].ep == ep


def test_nothing_exceeds_its_maximum():
    table = duel(frame={"generator": "cycling"}, traits={"nanotech": 1}).put("A", ep=24, health=49)
    table.next_round(2)
    assert (table["A"].ep, table["A"].health) == (25, 50)


@pytest.mark.parametrize(("damage", "fate"), [("10 10", "wrecked"), ("10 9", "disabled")])
def test_the_last_side_standing_wins_at_once(damage, fate):
    table = duel(foe={"hp": 1}, frame={"strength": 1}).play(f"kick B, pass, hit 10, damage {damage}")
    assert table.match.ask.winners == (1,)
    assert RULEBOOK.describe(table.state)["B"]["fate"] == fate


def test_a_mecha_that_is_out_frees_its_hex_and_loses_its_turn():
    table = Table(mecha("F6"), mecha("F5", hp=1), mecha("A1")).play(f"{PUNCH}, walk F5, pass")
    assert table.asking == "C action"


def test_after_round_25_the_largest_share_of_health_wins():
    table = duel(frame={"health": 20}).put("A", health=55).put("B", health=40).next_round(24)
    assert table.asking == "A action"
    assert (table.next_round().match.ask.winners, table.match.round) == ((2,), 25)


def test_level_shares_are_a_draw():
    assert duel().next_round(25).match.ask.winners == ()


def test_a_team_pools_its_health_and_wins_together():
    sides = (Side(team=1), Side(), Side(team=1))
    table = Table(mecha("F6"), mecha("F5"), mecha("F7"), sides=sides).put("A", health=10).put("B", health=29)
    assert "punch C" not in table.options
    assert table.next_round(25).match.ask.winners == (1, 3)


def test_a_timed_aim_outlasts_round_25():
    table = Table(mecha("F6"), mecha("F2"), aim=Aim(AimKind.AMBUSH, 2, rounds=26)).next_round(26)
    assert (table.match.ask.winners, table.match.round) == ((2,), 26)


def test_a_handicap_is_health():
    table = Table(mecha("F6"), mecha("F2"), sides=(Side(extra_hp=7), Side(extra_hp=-3)))
    assert [unit.health for unit in table.state.units] == [57, 47]


def test_the_tally_sets_damage_against_the_odds():
    table = duel()
    expected = table.odds("punch B").expected
    found = dice_stats(table.play(PUNCH).match)[1]
    assert (found.dealt, found.expected) == (10, expected)
