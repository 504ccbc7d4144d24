"""Beyond the limit on work, odds are estimated."""

import random

import pytest
from attrs import evolve

from game.ai.coach import advise
from game.ai.registry import players_of
from game.engine.rng import Rng
from game.rules.risus.estimates import estimate
from game.rules.risus.fates import fates
from game.rules.risus.odds import forecast, outlook, shot_of
from game.rules.risus.state import Stance, Step, Task
from tests.rules.risus.table import RISUS, Table, item, mecha

PLENTY = 10**9


def first_shot(table):
    return shot_of(table.state, Task(Step.HIT, "A", weapon=0))


def armies(rank, *weapons):
    return Table(*(mecha(side, *weapons, armor=rank, shield=rank, squad="big") for side in (1, 2)))


@pytest.mark.parametrize("seed", range(24))
def test_an_estimate_is_near_the_exact_odds(seed):
    rng = random.Random(seed)
    shots, tag = rng.randint(1, 4), rng.choice(["", "", "stun", "blind", "stun-damage"])
    ranks = {"armor": rng.randint(1, 5), "shield": rng.randint(1, 3), "thrusters": rng.randint(0, 3)}
    table = Table(
        mecha(1, f"{rng.randint(2, 6)}x{shots} missile {tag}", piloting=rng.randint(2, 4)),
        mecha(2, **ranks, piloting=rng.randint(1, 3), gear=[item("defensive", 2)] * (seed % 5 == 0)),
        rules=rng.choice(["", "crits=damage", "crits=off", "brittle-shields"]),
    )
    target = evolve(table["B"], stance=None if seed % 7 else Stance.DEFENSIVE)
    exact = forecast(first_shot(table), target, PLENTY, shots)
    rough = estimate(first_shot(table), target, shots, PLENTY)
    assert not exact.estimated and sum(rough.lost.values()) == pytest.approx(1)
    assert (1 - rough.lost.get(0, 0), rough.out) == pytest.approx((exact.hurt, exact.out), abs=0.1)
    assert (rough.stun, rough.blind) == pytest.approx((exact.stun, exact.blind), abs=0.15)
    assert sum(dice * it for dice, it in rough.lost.items()) == pytest.approx(exact.damage, abs=0.3)


@pytest.mark.parametrize("shots", [5, 12, 30])
def test_a_long_volley_estimated_with_no_work_to_spare_is_near_one_with_plenty(shots):
    table = armies(14, "24x30 missile")
    quick, careful = (forecast(first_shot(table), table["B"], it, shots) for it in (0, 20_000))
    assert quick.estimated and careful.estimated
    assert quick.damage == pytest.approx(careful.damage, rel=0.25, abs=0.2)


def test_whether_odds_are_exact_does_not_depend_on_what_was_asked_before():
    table = armies(3, "4x5 missile")
    shot, target = first_shot(table), table["B"]
    assert fates(shot, target, 5, 5001) is None
    assert fates(shot, target, 5, PLENTY)
    assert fates(shot, target, 5, 5002) is None


def test_huge_squads_have_odds_hints_and_moves():
    table = armies(30, "40x25 missile")
    state, ask = table.state, table.match.ask
    small, large = (outlook(state, ask.parse(f"shoot 1 B x{it}")) for it in (2, 25))
    assert large.estimated and 0 < small.damage < large.damage <= table["B"].armor
    assert advise(RISUS, state, ask).reason[0].kind.endswith("-about")
    for name in ("easy", "normal", "hard"):
        assert players_of("risus")[name](state, ask, Rng(1))[0].word == "shoot"
