"""A sentence with a figure or a promise takes it from the state."""

from attrs import evolve

from game.ai.registry import adviser_of
from game.engine.data import Data
from game.engine.rulebook import Choice, Move
from game.engine.setup import Placed, Setup, Side
from game.hexes.board import Board
from game.hexes.coords import Facing, Hex
from game.rules.bolly.rulebook import RULEBOOK
from game.rules.bolly.state import Step
from game.ui.battle.reasons import reason_in_words
from game.ui.bolly.aiming import outlook
from game.ui.registry import narrator_for, presenter_for
from game.ui.risus.menu_options import offers
from game.ui.skin import load_skin
from tests.rules.risus.table import Table, infantry, mecha

SKIN = load_skin()
RISUS_SKIN = SKIN.playing("risus")
ATTACK = Choice(1, "A", Step.DECLARE, ())


def duel(special="jump-jets", row=3, facing=Facing.N, extra_hp=0, rules=()):
    units = (
        Placed(1, Hex(3, 4), facing, Data({"weapon": "hatchet", "special": "armour"})),
        Placed(2, Hex(3, row), Facing.S, Data({"weapon": "cannon", "special": special})),
    )
    return RULEBOOK.start(Setup("bolly", Board.flat(6, 6), (Side(extra_hp=extra_hp), Side()), units, rules))


def about_the_blow(state):
    blow = (Move("hatchet", "B"),)
    hint = reason_in_words(SKIN, state.setup, adviser_of("bolly").reason("hard", state, ATTACK, blow), True)
    item = presenter_for("bolly", SKIN).input_mode(state, ATTACK).menu.item
    return hint, f"{item.about} {item.detail}", narrator_for("bolly", SKIN).plan(state, ATTACK, blow)


def test_a_blow_is_sure_only_when_its_target_has_no_dodge_left():
    state = duel("super-dodge")
    assert all("dodge" in it and "can't miss" not in it and "100%" not in it for it in about_the_blow(state))
    spent = state.with_unit(evolve(state.unit("B"), uses=0))
    assert all("can't miss" in it for it in about_the_blow(spent))


def test_only_a_hurt_enemy_has_only_so_much_left():
    state = duel()
    assert "all 6 of its HP" in about_the_blow(state)[0]
    assert "only 4 HP left" in about_the_blow(state.with_unit(evolve(state.unit("B"), hp=4)))[0]


def test_armour_tells_its_holders_health_or_what_it_adds():
    state, table = duel(extra_hp=-2), presenter_for("bolly", SKIN)
    assert table.card("armour", table.view(state).cards[0]).text.startswith("8 health")
    assert "8 health" in dict(table.tips(state, Choice(1, "A", Step.MOVE, ())))["armour"]
    assert table.card("armour").text.startswith("+4 health")


def test_a_charge_is_spoken_of_only_near_an_enemy():
    def told(**keys):
        state = duel(rules=("charge",), **keys)
        notes = outlook(SKIN, state, state.unit("A"), state.unit("A").stride)
        return [it.text for it in notes if "Charge" in it.text]

    assert told() == ["Charge Bolt: 1 HP"]
    assert told(facing=Facing.NE) == ["Charge would do 1"]
    assert told(row=1) == []


def log_of(table):
    animator = presenter_for("risus", SKIN)
    return " ".join(beat.words for turn in table.match.turns for beat in animator.beats(turn))


def test_a_dazzle_that_can_do_nothing_comes_last_and_is_told_as_wasted():
    table = Table(mecha(1, "2x2 blind", thrusters=1), mecha(2, piloting=1))
    listed = offers(RISUS_SKIN, table.state, table.match.ask)
    assert (listed[-1].plan[0], listed[-1].odds) == (table.match.ask.options[0], "no effect")
    log = log_of(table.play("shoot 1 B, hit 6, dodge 1, blind 6 6, piloting 1"))
    assert "can't be dazzled" in log and "is dazzled" not in log
    table = Table(mecha(1, "2x2 blind"), infantry(2, 1))
    assert "can't be dazzled" in log_of(table.play("shoot 1 B, hit 6, dodge 1"))


def test_a_dazzle_that_can_work_is_offered_and_told():
    table = Table(mecha(1, "2x2 blind"), mecha(2, piloting=2))
    assert "dazzle" in offers(RISUS_SKIN, table.state, table.match.ask)[0].odds
    assert "is dazzled" in log_of(table.play("shoot 1 B, hit 6, dodge 1 1, blind 6 6, piloting 1 1"))


def test_estimated_odds_say_about_and_a_long_list_keeps_round_salvos():
    army = {"armor": 30, "shield": 30, "squad": "big"}
    table = Table(mecha(1, "40x90 missile", **army), *[mecha(2, **army)] * 6)
    state, ask = table.state, table.match.ask
    salvos = [it for it in offers(RISUS_SKIN, state, ask) if it.plan[0].target == "B"]
    assert sorted(it.plan[0].shots for it in salvos) == [1, 2, 3, 5, 10, 25, 90]
    assert all("about" in it.odds and "100%" not in it.odds for it in salvos if it.plan[0].shots > 2)
    typed = narrator_for("risus", SKIN).understand(state, ask, "Shoot 1 b x37")
    assert typed.plan == (ask.parse("shoot 1 B x37"),)
