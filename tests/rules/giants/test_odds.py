"""The odds, against every way that the dice can fall through the rulebook itself."""

from collections import Counter
from math import comb

import pytest

from game.engine.rulebook import Roll
from game.rules.giants import odds as giants_odds
from game.rules.giants.odds import attack_odds, expected_repair, task_chance
from game.rules.giants.rulebook import RULEBOOK
from game.rules.giants.state import Action, Job, Support
from tests.rules.giants.table import BEAR, FOX, FROG, HARE, OX, Table, robot


def falls(ask):
    """Each distinct result, with its chance. Sixes matter only in an attack."""
    n = ask.dice
    for hits in range(n + 1):
        chance = comb(n, hits) / 2**n
        for sixes in range(hits + 1) if ask.purpose == "attack" else [0]:
            share = comb(hits, sixes) * 2 ** (hits - sixes) / 3**hits if ask.purpose == "attack" else 1
            yield (6,) * sixes + (4,) * (hits - sixes) + (1,) * (n - hits), chance * share


def sp_after(state, letter):
    ask = RULEBOOK.asks(state)
    if not isinstance(ask, Roll) or ask.purpose == "initiative":
        return {state.unit(letter).sp: 1}
    found = Counter()
    for faces, chance in falls(ask):
        for sp, then in sp_after(RULEBOOK.answer(state, faces)[0], letter).items():
            found[sp] += chance * then
    return found


@pytest.mark.parametrize("defence", ["brace B", "dodge B"])
@pytest.mark.parametrize(
    ("attacker", "target", "habits"),
    [(FOX, BEAR, ()), (HARE, OX, ("support-roll",)), (robot(7), FOX, ()), ("person", robot(2), ())],
)
def test_attack_odds_are_those_of_the_dice(attacker, target, habits, defence):
    table = Table((1, attacker, "C4"), (2, target, "C5")).play(*habits, "punch B", defence)
    odds = attack_odds(table.state, Job(Action.PUNCH, "A"), table["B"], defence == "dodge B")
    counted = sp_after(table.state, "B")
    assert odds.losses == pytest.approx(
        [counted[table["B"].sp - n] for n in range(len(odds.losses))], abs=1e-9
    )
    assert sum(odds.losses) == pytest.approx(1)


def test_repairs_and_tasks():
    table = Table((1, FROG, "C4", 10), (1, "pod", "C5"), (2, OX, "I5"))
    assert task_chance(table.state, Job(Action.OPEN, "A")) == pytest.approx(1 / 2)
    assert task_chance(table.state, Job(Action.DIG, "A")) == pytest.approx(1 / 2 + comb(20, 10) / 2**21)
    assert expected_repair(table.state, Job(Action.REPAIR, "A"), table["A"]) == pytest.approx((31 + 26) / 32)


def test_the_largest_built_pools():
    units = (
        (1, robot(100, power=5, toughness=5, pilot={"power": 4, "heart": 1, "speed": 1}), "C4"),
        (2, "person", "C5"),
    )
    table = Table(*units)
    assert attack_odds(table.state, Job(Action.PUNCH, "A"), table["B"]).knockout == pytest.approx(1)
    assert attack_odds(table.state, Job(Action.PUNCH, "B"), table["A"]).damage == pytest.approx(4 / 6)
    assert table.play("punch B").ask.dice == 900


@pytest.mark.parametrize("size", [5, 6, 8])
def test_a_big_attack_on_a_brace_is_estimated_near_its_exact_odds(size, monkeypatch):
    stats = {"power": 4, "toughness": 4}
    helped = Table(
        *((1, robot(size, **stats), f"B{row}") for row in range(1, 9)), (2, robot(5, **stats), "C5", 24)
    )
    state = helped.state.with_unit(helped["A"]._replace(support=Support.ROLL))
    job = Job(Action.PUNCH, "A", tuple("BCDEFGH"))
    rough = attack_odds(state, job, helped["I"])
    monkeypatch.setattr(giants_odds, "MOST_WORK", 10**9)
    monkeypatch.setattr(giants_odds, "_odds", giants_odds._odds.__wrapped__)
    exact = attack_odds(state, job, helped["I"])
    assert rough.estimated and not exact.estimated
    assert rough.losses == pytest.approx(exact.losses, abs=0.05)
    assert rough.expected == pytest.approx(exact.expected, abs=0.15)
