import pytest
from attrs import evolve

from game.engine.aim import Aim, AimKind
from game.engine.rulebook import Over
from game.rules.risus.state import Step, Task
from tests.rules.risus.table import RISUS, Table, mecha

WOUND = "hit 6, dodge 1, damage 5, armor 2 2"


def test_initiative_is_rolled_once_with_ties_again_and_sides_alternate():
    table = Table(*(mecha(side, "1x1") for side in (1, 1, 1, 2, 3, 3)), rolled=False)
    table.play("initiative 4, initiative 2, initiative 4, initiative 1, initiative 3")
    assert len(table.events("initiative-rolled")) == 5 and len(table.events("initiative-tied")) == 1
    table.play(", ".join(["pass"] * 11))
    assert "".join(it.unit for it in table.events("turn-began")) == "EADFBC" * 2


def test_a_stance_lasts_until_the_next_turn_which_can_have_none():
    table = Table(mecha(1, thrusters=1, shield=1), mecha(2, "1x1")).play("evade")
    assert table["A"].stance == "evasive"
    table.play("shoot 1 A, hit 1, dodge 1, thrusters 1")
    assert (table["A"].stance, table.options) == (None, {"close-in B"})
    assert table.play("pass").options == {"close-in B", "evade", "defend"}


def test_two_quiet_rounds_end_it_on_the_share_of_armor_left():
    table = Table(mecha(1, "1x2", armor=1), mecha(2)).play(f"shoot 1 B, {WOUND}, pass")
    assert table.asking == "A action"
    assert (table.play("pass").match.ask, table.match.round) == (Over((1,), "most-armor"), 3)


def test_round_20_is_the_last_and_a_tie_is_a_draw():
    table = Table(mecha(1, "1x30"), mecha(2)).play(", ".join(["shoot 1 B, hit 1, dodge 1"] * 20))
    assert (table.match.ask, table.match.round) == (Over((), "level-armor"), 20)


def test_a_team_wins_together():
    table = Table(mecha(1, "1x2"), mecha(2), mecha(3, armor=1), teams=(1, 1, 2))
    assert table.options == {"shoot 1 C"}
    assert table.play("shoot 1 C, hit 6, dodge 1, damage 3, armor 2").match.ask == Over(
        (1, 2), "last-standing"
    )


def test_there_is_no_count_while_a_timed_aim_runs():
    table = Table(mecha(1, "1x1"), mecha(2), aim=Aim(AimKind.AMBUSH, rounds=4))
    assert table.play("pass, pass, pass, pass").match.ask == Over((1,), "aim-met")


def test_the_tally_counts_armor_dealt_against_the_odds():
    table = Table(mecha(1, "1x1"), mecha(2, "1x1"), rules="crits=off").play(f"shoot 1 B, {WOUND}")
    rows = [row for turn in table.match.turns for row in RISUS.damage(turn.before, turn.events)]
    assert rows == [(1, 0, pytest.approx(15 / 36 * 20 / 216)), (1, 1, 0)]


@pytest.mark.parametrize(
    "spoil",
    [
        lambda it: evolve(it, units=it.units[:1]),
        lambda it: it.with_unit(evolve(it.units[0], armor=3)),
        lambda it: it.with_unit(evolve(it.units[0], side=2)),
        lambda it: it.with_unit(evolve(it.units[0], closing="Z")),
        lambda it: it.with_unit(it.units[0].with_weapon(0, ammo=-1)),
        lambda it: evolve(it, locks=(("A", "A"),)),
        lambda it: evolve(it, order=("A",)),
        lambda it: evolve(it, todo=()),
        lambda it: evolve(it, todo=it.todo[1:]),
        lambda it: evolve(it, todo=(Task(Step.HIT, "A", ("B",), weapon=4), *it.todo)),
        lambda it: evolve(it, rolls=((9,),)),
    ],
)
def test_an_impossible_position_is_a_fault(spoil):
    assert RISUS.fault(spoil(Table(mecha(1, "1x1"), mecha(2, "1x1")).state))


def test_an_aim_is_judged_even_if_nobody_can_act():
    table = Table(mecha(1), mecha(2), aim=Aim(AimKind.AMBUSH, rounds=4))
    assert table.match.ask == Over((1,), "aim-met")
