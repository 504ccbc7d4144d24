"""What `fair` adds: wide attacks, overload, and by the book three attacks a turn."""

import pytest
from attrs import evolve

from benchmarks.tuning.design_search import FOUND
from game.ai.registry import players_of
from game.engine.data import Data
from game.engine.rng import Rng
from game.rules.thrash.build.rating import overload_of
from game.rules.thrash.build.workshop import WORKSHOP
from game.rules.thrash.moves import Refusal
from game.rules.thrash.threats import threats_on
from game.storage.designs import read_design, stock_designs
from tests.rules.thrash.designs import design, gun
from tests.rules.thrash.table import Table, duel, mecha

CANNON = {"weapons": [gun(4, ap=4)]}
# A plain attack on it needs a 10.
SLIPPERY = {"pilot": {"style": 6}, "frame": {"size": -2}}


def found(name):
    return read_design(FOUND / "thrash" / f"{name}.toml")[1]


def overloaded(by, rules="fair", **keys):
    foe = evolve(mecha("F3", **keys), extras=Data({"overload": by}))
    return Table(mecha("F6", **CANNON), foe, rules=rules)


@pytest.mark.parametrize(
    ("rules", "size", "offered"),
    [("fair", -2, True), ("fair", -1, False), ("book fair", -2, True), ("", -2, False)],
)
def test_a_wide_attack_is_on_offer_once_a_plain_one_needs_an_8(rules, size, offered):
    table = duel("F3", {"frame": {"size": size}}, rules=rules, **CANNON)
    assert table.odds("gun1 B").needs == 6 - size
    assert ("wide-gun1 B" in table.options) is offered


def test_a_wide_attack_hits_on_a_3_for_half_and_cant_be_dodged():
    table = duel("F3", SLIPPERY, rules="fair", **CANNON).play("wide-gun1 B")
    assert table.options == {"block", "pass"}
    table.play("pass, hit 3, damage 5 5 5 4, soak 3")
    assert table["B"].health == 50 - 9
    assert "gun1 B" not in table.options


def test_a_wide_attack_misses_on_a_2():
    assert duel("F3", SLIPPERY, rules="fair", **CANNON).play("wide-gun1 B, pass, hit 2").events("missed")


@pytest.mark.parametrize("player", ["normal", "hard"])
def test_the_computer_goes_wide_at_a_slippery_mecha(player):
    table = duel("F3", SLIPPERY, rules="fair", **CANNON)
    plan = players_of("thrash")[player](table.state, table.match.ask, Rng(1, "test"))
    assert str(plan[-1]) == "wide-gun1 B"


def test_the_danger_on_a_hex_counts_wide_attacks():
    plain, fair = (duel("F3", SLIPPERY, rules=rules, **CANNON) for rules in ("", "fair"))
    dangers = [threats_on(it.state, it["B"], it["B"].at)[0].worst for it in (plain, fair)]
    assert dangers[1] > 2 * dangers[0]


@pytest.mark.parametrize(("rules", "lost"), [("fair", 27), ("", 18)])
def test_overload_adds_to_what_is_not_soaked(rules, lost):
    table = overloaded(50, rules).play("gun1 B, pass, hit 9, damage 5 5 5 5, soak 3")
    assert table["B"].health == 50 - lost


def test_overload_wears_a_shield_out_sooner():
    table = overloaded(100, traits={"shield": 2}).play("gun1 B, shield, hit 9, damage 5 5 5 5, soak 3")
    assert (table["B"].shield, table["B"].health) == (0, 50 - 2 * (20 - 12 - 2))


@pytest.mark.parametrize("rules", [("fair",), ("book", "fair")])
def test_no_stock_design_is_overloaded(rules):
    assert {overload_of(it, rules) for it in stock_designs("thrash").values()} == {0}


def test_overloads_stay_as_they_are_since_saves_depend_on_them():
    pinned = {"barn-door": 110, "duellist": 308, "kite": 53, "nesting-doll": 53, "wisp": 32}
    assert {name: overload_of(found(name), ("fair",)) for name in pinned} == pinned
    assert overload_of(found("kite"), ("book", "fair")) == 74


def test_more_points_buy_more_strength():
    assert overload_of(found("kite"), ("fair", "points=120")) == 0


def test_a_pod_shares_its_mechas_overload():
    table = Table(evolve(mecha("F6"), design=found("nesting-doll")), mecha("F3"), rules="fair")
    assert table["C"].kit.overload == table["A"].kit.overload > 0


@pytest.mark.parametrize(
    "abuse",
    [
        {"weapons": [gun(4, ap=1, accuracy=4, shots=30)]},
        {"weapons": [gun(12, ap=4, accuracy=4)], "pilot": {"style": 0}, "frame": {"health": 20}},
        {"weapons": [gun(12, ap=4, accuracy=4)], "traits": {"bad_sensors": 20}},
    ],
)
def test_by_the_book_what_is_too_good_for_its_points_is_overloaded(abuse):
    made, rules = design(1, 10, 1, 8, 10, **abuse), ("book", "fair")
    assert WORKSHOP.appraise(made, rules).legal
    assert overload_of(made, rules) >= 25


def test_by_the_book_a_turn_has_three_attacks():
    book, fair = (duel("F3", rules=rules, weapons=[gun(ap=1)]) for rules in ("book", "book fair"))
    for table in (book, fair):
        table.play(", ".join(["gun1 B, pass, hit 1"] * 3))
    assert "gun1 B" in book.options
    assert fair.cost("gun1 B") is Refusal.THREE_ATTACKS
