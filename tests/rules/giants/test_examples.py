"""The worked examples of the manual."""

import pytest

from game.rules.giants.pools import Pool, Role, Source, Task, pool_now
from game.rules.giants.robot import Stat, crew_needed
from tests.rules.giants.table import FIVE, KING, Table, robot


def pool_of(dice):
    return Pool(Stat.SPEED, (Source("A", False, Role.LEAD, dice, dice),))


def test_six_sp_at_size_five_are_thirty_hp():
    table = Table((1, "person", "C4"), (2, robot(toughness=1, energy=1), "C5"))
    assert table["B"].sp == 6
    for dealt in range(3, 31, 3):
        table.play("punch B", "brace B", "6 6 6")
        assert (table["B"].sp, table["B"].dents) == (6 - dealt // 5, dealt % 5)
        if dealt < 30:
            table.play("pass")
    assert table.ask.winners == (1,)


def test_a_pool_of_three_is_fifteen_dice_against_a_person():
    table = Table((1, robot(scanner=2), "C4"), (2, "person", "C5")).play("shoot B")
    assert (pool_now(table.state).base, table.ask.dice) == (3, 15)


def test_tasks():
    assert [pool_of(6).for_task(task, 5).dice for task in Task] == [30, 6, 2]
    assert [pool_of(6).for_task(Task.DELICATE, size).dice for size in (10, 11)] == [1, 0]


def test_a_supporter_takes_half_or_rolls():
    units = (1, robot(scanner=4, pilot={"smarts": 3, "heart": 1}), "C4"), (2, robot(), "C5")
    assert Table(*units).play("shoot B", "brace B").ask.dice == 5
    table = Table(*units).play("support-roll", "shoot B", "brace B")
    assert (table.ask.purpose, table.ask.dice) == ("support", 3)
    assert table.play("6 4 1").ask.dice == 6


@pytest.mark.parametrize(("large", "small", "times"), [(10, 5, 2), (20, 10, 2), (25, 5, 5)])
def test_only_the_larger_is_scaled(large, small, times):
    units = (1, robot(large), "C4"), (2, robot(small), "C5")
    table = Table(*units).play("punch B", "brace B")
    assert table.ask.dice == 5 * times
    assert table.play("4").ask.dice == 3
    table = Table(*units).play("pass", "punch A", "brace A")
    assert table.ask.dice == 5
    assert table.play("4").ask.dice == 3 * times


@pytest.mark.parametrize(
    ("answers", "crews"),
    [
        (("help D", "pass", "punch", "lead C", "help E"), [1, 2, 2]),
        (("help D", "help E", "pass", "punch"), [1, 3, 1]),
    ],
)
def test_five_parts_dash_shoot_and_punch(answers, crews):
    table = Table(*FIVE, (2, KING, "I5")).play("go A", "combine", "all", "pass", "together")
    assert table.state.size_of(table["A"]) == 25
    table.play("dash", "lead A", "shoot", "lead B", *answers)
    assert [len(job.crew) for job in table.state.jobs] == crews
    assert table.ask.step == "dash"


def test_crews():
    assert [crew_needed(size) for size in (10, 20, 100)] == [1, 2, 10]
    assert [crew_needed(size, ["crew=warship"]) for size in (20, 30, 40, 100)] == [2, 4, 8, 512]
    heroic = [crew_needed(size, ["crew=heroic"]) for size in (10, 20, 21, 40, 41, 5120, 5121)]
    assert heroic == [1, 2, 3, 3, 4, 10, 11]
    assert crew_needed(40, ["crew-step=25"]) == 2
