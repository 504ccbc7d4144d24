"""Units that can hurt nobody."""

import pytest
from attrs import evolve

from game.engine.data import Data
from game.engine.design import rated
from game.engine.rulebook import Over
from game.play.arena import try_design
from game.rules.risus.odds import outlook
from game.storage.designs import stock_designs
from tests.rules.risus.table import RISUS, Table, item, mecha

UNARMED = Data({"name": "Bare", "armor": 3, "thrusters": 1})
WOUND = "shoot 1 B, hit 6, dodge 1, damage 5, armor 2 2"


def test_an_unarmed_design_is_legal_with_a_warning():
    price = rated(RISUS.workshop, UNARMED)
    assert price.legal and "no damage" in price.warnings[0]


def test_a_critical_hit_on_its_weapons_costs_armor():
    table = Table(mecha(1, "1x1"), evolve(mecha(2), design=UNARMED))
    assert outlook(table.state, table.match.ask.parse("shoot 1 B")).damage > 0
    table.play("shoot 1 B, hit 6, dodge 1, thrusters 1, damage 6, armor 1 1 1, structure 4")
    assert table["B"].armor == 1


@pytest.mark.parametrize("player", ["normal", "hard"])
def test_two_unarmed_computers_do_not_drag_it_out(player):
    [result] = try_design("risus", UNARMED, {"it": UNARMED}, 1, players=(player, player)).values()
    assert result.outcomes[0].rounds == 2


def test_an_unarmed_design_never_wins():
    assert all(it.score <= 0.5 for it in try_design("risus", UNARMED, stock_designs("risus"), 1).values())


@pytest.mark.parametrize("harmless", ["1", "1x3 stun", "1x3 blind"])
def test_the_battle_ends_when_those_behind_can_do_no_damage(harmless):
    table = Table(mecha(1, "1x3"), mecha(2, harmless), rules="early-end").play(WOUND)
    if "x" in harmless:
        table.play("pass")
    assert table.match.ask == Over((1,), "uncatchable")
    assert Table(mecha(1, "1x3"), mecha(2, harmless)).play(WOUND).until("A").state.round == 2


@pytest.mark.parametrize("foe", [mecha(2, "1x1"), mecha(2, gear=[item("healing")])])
def test_it_goes_on_while_they_could_catch_up(foe):
    assert Table(mecha(1, "1x3"), foe, rules="early-end").play(WOUND).until("A").state.round == 2


def test_it_goes_on_while_an_armed_side_is_only_level():
    assert Table(mecha(1, "1x3"), mecha(2), rules="early-end").play("pass").state.round == 2


def test_it_is_a_draw_at_once_when_nobody_can_do_damage():
    table = Table(mecha(1, "1 stun"), mecha(2, "1 stun"), rules="early-end", locks="AB")
    assert table.play("pass, pass").match.ask == Over((), "all-harmless")
