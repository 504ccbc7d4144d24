"""Every figure in a hint is checked by playing the hint and asking the rules."""

from collections import Counter

import pytest

from game.ai.bolly.evaluator import Terms
from game.ai.bolly.reasons import deciding_terms
from game.ai.bolly.weighing import Weighed
from game.ai.coach import advise
from game.engine.rulebook import Choice, Over, Roll
from game.hexes.coords import parse_hex
from game.hexes.ground import STICKY
from game.rules.bolly.attacks import attack_named, odds, unready
from game.rules.bolly.cards import Instant, Lasting
from game.rules.bolly.movement import routes
from game.rules.bolly.odds import Odds
from game.rules.bolly.steps.declaring import can_dodge
from game.rules.bolly.threats import danger
from game.ui.battle.reasons import reason_in_words
from game.ui.skin import load_skin
from tests.rules.bolly.table import BOLLY, Table
from tests.rules.playout import random_match

WORDS_ONLY = {"safer", "next-round", "closer", "faces-the-way", "as-good", "no-need-to-turn", "goes-first"}
WORDS_ONLY |= {"rescue", "to-a-mecha", "boards", "escapes", "holds-fire"}


def played(advice):
    """The position once the plan has gone well, and the rolls that it took."""
    state, rolls = advice.state, 0
    for move in advice.plan:
        ask = BOLLY.asks(state)
        if not isinstance(ask, Choice) or (ask.unit, ask.step) != (advice.choice.unit, advice.choice.step):
            break
        state, _ = BOLLY.answer(state, move)
        while isinstance(ask := BOLLY.asks(state), Roll) and ask.purpose in ("water", "mud", "sand"):
            state, rolls = BOLLY.answer(state, (6,))[0], rolls + 1
    return state, rolls


def turned(stride, ways):
    return [stride._replace(facing=stride.facing.turned(way)) for way in ways]


def shots(state, unit, card, target, strides):
    found = (odds(state, unit, attack_named(state, unit, card), target, stride) for stride in strides)
    return [it for it in found if isinstance(it, Odds)]


def check(advice, kind, facts):
    before = advice.state
    unit = before.unit(facts["unit"])
    if advice.choice.step in ("move", "react"):
        after, rolls = played(advice)
        unit = unit.moved(**after.unit(unit.letter).stride._asdict())
    state = before.with_unit(unit)
    if kind in ("hits", "cannot-miss", "in-reach"):
        ways = (0,) if facts["when"] == "from-here" else (-1, 1)
        found = shots(state, unit, facts["card"], state.unit(facts["target"]), turned(unit.stride, ways))
        assert facts["needs"] in [it.needs for it in found]
        assert (kind == "cannot-miss") <= (facts["needs"] == 1)
        assert (kind == "cannot-miss") <= (not can_dodge(state.unit(facts["target"])))
        assert bool(facts["unless"]) == (facts["target"] not in state.order)
    elif kind in ("out-of-reach", "hard-to-hit"):
        enemy = state.unit(facts["enemy"])
        ends = [enemy.stride] if enemy.letter in state.order else [it.end for it in routes(state, enemy)]
        reacts = advice.choice.step == "move" or state.order.index(enemy.letter) > state.done
        strides = [it for end in ends for it in turned(end, (-1, 0, 1) if reacts else (0,))]
        needs = [it.needs for it in shots(state, enemy, facts["card"], unit, strides)]
        assert facts["card"] == enemy.weapon
        assert all(it >= facts["needs"] for it in needs) if kind == "hard-to-hit" else not needs
    elif kind in ("shot", "sure-shot", "dodgeable-shot", "finishes", "could-finish") or kind.startswith(
        "tries"
    ):
        target = state.unit(facts["target"])
        [found] = shots(state, unit, facts["card"], target, [unit.stride])
        assert str(advice.plan[0]) == f"{facts['card']} {facts['target']}"
        assert (facts["needs"], facts["most"], facts["hp"]) == (found.needs, max(found.damage), target.hp)
        assert ("finish" in kind) <= (target.hp <= max(found.damage))
        assert (kind == "finishes") <= (target.hp < target.full_hp)
        assert (kind == "sure-shot") <= (not can_dodge(target))
    elif kind in ("dodges", "dodges-trick", "saves-dodge", "risks-it"):
        enemy = state.unit(facts["enemy"])
        [found] = shots(state, enemy, facts["card"], unit, [enemy.stride])
        assert (facts["most"], facts["hp"]) == (max(found.damage), unit.hp)
        if kind == "dodges-trick":
            assert attack_named(state, enemy, facts["card"]).effect in (
                Lasting.MINE,
                Instant.THEFT,
                Instant.RIDE,
            )
    elif kind == "lies-in-wait":
        assert not unready(unit, attack_named(state, unit, facts["card"]), state.round)
        assert facts["enemy"] not in state.order
    elif kind == "firm":
        assert state.board.terrain_at(unit.at) not in STICKY
    elif kind == "no-rolls":
        assert rolls == 0
    else:
        assert kind in WORDS_ONLY


def test_every_figure_in_a_hint_is_true_of_the_position():
    said = Counter()
    for seed in range(24):
        match = random_match("bolly", seed, 2, 1 + seed % 2)
        while not isinstance(match.ask, Over) and match.round < 5:
            if isinstance(match.ask, Roll):
                match.answer(match.seeded_dice())
                continue
            advice = advise(BOLLY, match.state, match.ask)
            for kind, facts in advice.reason:
                check(advice, kind, facts)
                said[kind] += 1
            assert len(reason_in_words(load_skin(), match.setup, advice.reason, False)) <= 146
            for move in (*advice.picked, *advice.plan):
                if isinstance(match.ask, Choice) and move in match.ask.options:
                    match.answer(move)
    assert said.keys() >= {"hits", "out-of-reach", "hard-to-hit", "shot", "finishes", "dodges", "closer"}


def test_the_reason_is_the_term_that_sets_a_plan_apart_and_not_the_biggest():
    mine, other = Terms(9, -1, 0.01, 0, 0, 0), Terms(9, -3, 0, 0, 0, 0)
    assert deciding_terms(mine, [Weighed((), mine), Weighed((), other)]) == ["danger"]


def test_a_hint_names_the_shot():
    table = Table("1 F9 N cannon", "2 F1 S hatchet").play("initiative 1, initiative 6")
    table.play("B: forward, forward, pass")
    advice = advise(BOLLY, table.match.state, table.match.ask)
    words = reason_in_words(load_skin(), table.match.setup, advice.reason, True)
    assert "your cannon can hit Bolt on 3+" in words


@pytest.mark.parametrize(("at", "hit"), [("F6", True), ("F7", False), ("F1", True)])
def test_danger_reaches_as_far_as_a_walk_and_a_swing(at, hit):
    state = Table("1 A9 N", "2 F1 S hatchet").match.state
    assert (parse_hex(at) in danger(state, 1, state.board.hexes())) == hit


def test_an_enemy_that_has_moved_is_a_danger_only_from_where_it_stands():
    table = Table("1 A9 N", "2 F4 S hatchet").play("initiative 1, initiative 6, B: pass")
    state = table.match.state
    found = danger(state, 1, state.board.hexes())
    assert set(found) == set(parse_hex("F4").neighbours()) - {parse_hex("F3")}
    assert set(found.values()) == {3.5}
