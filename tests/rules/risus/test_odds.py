"""The odds are checked against the rulebook itself, by playing out every way that the dice can fall."""

from collections import Counter
from functools import cache
from itertools import product

import pytest
from attrs import evolve

from game.engine.rulebook import Choice, Over
from game.rules.risus.actions import attack_of
from game.rules.risus.odds import MOST_WORK, forecast, outlook, shot_of, strays
from game.rules.risus.state import Step
from tests.rules.risus.table import RISUS, Table, infantry, item, mecha


def endings(start, move):
    """Each position as the turn ends, with its chance. Foes resist and guard: the first options."""

    @cache
    def after(state, answer):
        state, _ = RISUS.answer(state, answer)
        ask = RISUS.asks(state)
        if isinstance(ask, Over) or state.step is Step.ACTION:
            return {state: 1.0}
        return onward(state)

    @cache
    def onward(state):
        ask = RISUS.asks(state)
        if isinstance(ask, Choice):
            return after(state, ask.options[0])
        found = Counter()
        for dice in product(range(1, 7), repeat=ask.dice):
            for ending, chance in after(state, tuple(sorted(dice))).items():
                found[ending] += chance / 6**ask.dice
        return found

    return after(start, move)


def mean(found, figure):
    return pytest.approx(sum(chance * figure(state) for state, chance in found.items()))


def toughness(unit):
    return unit.armor + sum(it.dice for it in unit.gear)


def armed(side, **keys):
    """With a choice to make on its turn, which is where `endings` stops."""
    return mecha(side, "1x1", "2", **keys)


CASES = {
    "structure": (Table(mecha(1, "2x1"), armed(2, shield=1)), "shoot 1 B"),
    "salvo": (
        Table(mecha(1, "1x2 missile"), armed(2, armor=1, gear=[item("defensive")]), rules="crits=damage"),
        "shoot 1 B x2",
    ),
    "blind": (Table(mecha(1, "1x1 blind"), armed(2, piloting=2, handling=1)), "shoot 1 B"),
    "evading": (Table(mecha(1, "1x1"), armed(2, armor=1, thrusters=1)).play("B: evade"), "shoot 1 B"),
    "defending": (
        Table(mecha(1, "1x2 missile"), armed(2, armor=1, shield=2)).play("B: defend"),
        "shoot 1 B x2",
    ),
    "area": (Table(mecha(1, "1x1 area"), armed(2, armor=1), infantry(2, 2)), "shoot 1 all"),
    "stun": (Table(mecha(1, "1x1 stun"), armed(2), armed(2)), "shoot 1 C"),
    "stray": (
        Table(
            mecha(1, "1x1"),
            armed(2, armor=1),
            armed(1, armor=1),
            armed(2, armor=1),
            locks="BC CD",
            rules="wild-shots",
        ),
        "shoot 1 B",
    ),
    "blast": (
        Table(mecha(1, "1x1 missile"), armed(2, armor=1), armed(1, armor=1), locks="BC", rules="blast"),
        "shoot 1 B",
    ),
    "boost": (
        Table(mecha(1, "1x1", gear=[item("ammunition")]), armed(2, armor=1)).play(
            "shoot 1 B, hit 6, dodge 1"
        ),
        "boost 1",
    ),
    "drone": (Table(mecha(1, gear=[item("offensive", drone=True)]), armed(2, armor=1)), "drone 1 B"),
    "exposed": (
        Table(armed(1, armor=1, gear=[item("offensive")]), armed(2)).play(
            "shoot 1 B, hit 6, dodge 1, boost 1, damage 1, boost 1, armor 1 1"
        ),
        "shoot 1 A",
    ),
}


@pytest.mark.parametrize("name", CASES)
def test_an_attack_s_odds_are_exact(name):
    table, words = CASES[name]
    move = table.match.ask.parse(words)
    odds, found = outlook(table.state, move), endings(table.state, move)
    assert odds.enemies
    assert not odds.estimated
    for seen in (*odds.enemies, *odds.friends, *(astray(table, move) if name == "stray" else ())):
        was = table[seen.target]
        fates = Counter()
        for state, chance in found.items():
            fates[state.unit(was.letter)] += chance
        check(seen, was, fates, name)


def astray(table, move):
    attack = attack_of(table.state, table["A"], move)
    shot, shares = shot_of(table.state, attack)._replace(hit=()), strays(table.state, attack)
    assert set(shares) == {"C", "D"}
    for letter, share in shares.items():
        hit = forecast(shot, table[letter], MOST_WORK)
        yield evolve(
            hit, **{it: share * getattr(hit, it) for it in ("damage", "hurt", "out", "blind", "shield")}
        )


def check(seen, was, fates, name):
    assert seen.damage == mean(fates, lambda it: toughness(was) - toughness(it))
    assert seen.hurt == mean(fates, lambda it: toughness(it) < toughness(was))
    assert seen.out == mean(fates, lambda it: not it.active)
    assert seen.blind == mean(fates, lambda it: it.active and it.piloting < was.piloting)
    assert seen.shield == mean(fates, lambda it: was.shield - it.shield)
    # Elsewhere the target's turn comes next, and uses up the stun.
    if name == "stun":
        assert 0 < seen.stun == mean(fates, lambda it: it.stunned)


def test_the_odds_of_closing_in_and_disengaging_are_exact():
    units = (armed(1, thrusters=2), armed(2, thrusters=1), armed(2, thrusters=2))
    table = Table(*units)
    move = table.match.ask.parse("close-in C")
    assert outlook(table.state, move).success == mean(
        endings(table.state, move), lambda it: bool(it.units[0].closing)
    )
    table = Table(*units, locks="AB AC")
    move = table.match.ask.parse("disengage")
    success = outlook(table.state, move).success
    assert success == mean(endings(table.state, move), lambda it: not it.locks)
    resist, allow = table.play("disengage").match.ask.options
    assert outlook(table.state, resist).success == success < outlook(table.state, allow).success


def test_the_chance_to_hit_and_to_stray():
    table = Table(mecha(1, "1x1"), mecha(2), mecha(1), locks="BC")
    odds = outlook(table.state, table.match.ask.parse("shoot 1 B"))
    assert (odds.enemies[0].hit, odds.stray) == pytest.approx((15 / 36, 21 / 36))


def test_each_target_added_to_an_area_attack_adds_its_damage():
    table = Table(mecha(1, "2x1 area"), mecha(2), mecha(2)).play("shoot 1 B")
    also, fire = (outlook(table.state, move).damage for move in table.match.ask.options)
    assert also == pytest.approx(2 * fire) and fire > 0
