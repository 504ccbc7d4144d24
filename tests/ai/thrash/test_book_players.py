"""The players and the hints under `book`."""

import pytest
from attrs import evolve

from game.ai.autopilot import Autopilot
from game.ai.coach import advise, decisions, why
from game.ai.registry import adviser_of
from game.ai.thrash.damage import best_defences, defences, harm
from game.ai.thrash.hunting import guesses
from game.engine.rulebook import PASS
from game.engine.setup import Side
from game.hexes.coords import parse_hex
from game.play.arena import match_for
from game.play.seats import play_out
from game.rules.thrash.rulebook import RULEBOOK
from game.rules.thrash.state import LAST_ROUND, Attack, Boost, Reaction, Trace
from game.storage.scenarios import Overrides, load_scenario, shipped_scenarios
from game.ui.battle.reasons import reason_in_words
from game.ui.skin import load_skin
from tests.ai.awkward import play_against_passers
from tests.rules.thrash.designs import gun, melee
from tests.rules.thrash.table import Table, duel, mecha

PLAYERS = ("rush", "easy", "normal", "hard")
RIFLE, SWORD = gun(4, 6, ap=4), melee(damage=4, accuracy=4)
WINGS = {"thrift": 5}


def hint(table):
    """Its moves, and the kinds of its reasons."""
    advice = advise(RULEBOOK, table.state, table.match.ask)
    assert "{" not in reason_in_words(load_skin(), table.match.setup, advice.reason, True)
    return [str(move) for move in advice.plan], [clause.kind for clause in advice.reason]


def move_of(player, table):
    return str(Autopilot(table.match, player).move())


def beats_a_passer(player, table):
    match = table.match.branch(len(table.match.turns), (Side(player), Side()))
    play_against_passers(match)
    return (match.ask.winners, match.ask.why) == ((1,), "last-standing")


def hiding(at, last_seen="F2", **changes):
    """A's turn. B is hidden from it."""
    table = duel(at, {"traits": {"cloak": 1}, "weapons": [RIFLE], "hp": 10}, rules="book", weapons=[RIFLE])
    return table.put("B", cloaked=True, traces=(Trace(1, parse_hex(last_seen), 1),), **changes)


@pytest.mark.parametrize("player", ["normal", "hard"])
def test_it_shoots_an_enemy_that_is_nearly_out_rather_than_guard_against_it(player):
    table = Table(mecha("F8", weapons=[gun(3, ap=4)]), mecha("F4", weapons=[RIFLE], hp=3), rules="book")
    assert move_of(player, table.put("B", ap=0)) == "gun1 B"


def test_it_plans_as_many_attacks_as_its_ap_pays_for():
    table = duel("F3", rules="book", weapons=[gun(2, 6, ap=1)]).put("B", ap=0, shut_down=2)
    for _ in range(9):
        assert move_of("normal", table) == "gun1 B"
        table.play("gun1 B, hit 1")


def test_the_chance_of_a_knock_out_counts_every_attack():
    table = duel("F3", rules="book", weapons=[RIFLE]).put("B", ap=0)
    totals = {0: 1.0}
    for _ in range(4):
        before, totals = totals, {}
        for total, chance in before.items():
            for loss, share in table.odds("gun1 B").spread().items():
                totals[total + loss] = totals.get(total + loss, 0) + chance * share
    met = defences(table.state, table["A"], table["B"], Attack(0, "B"))
    expected = sum(chance for total, chance in totals.items() if total >= 25)
    assert harm((met,) * 4, 0, 25, 99).out == pytest.approx(expected)


def test_a_barrier_is_counted_on_for_the_whole_round():
    table = duel("F3", {"traits": {"barrier": 1}}, rules="book", weapons=[RIFLE])
    met = best_defences((defences(table.state, table["A"], table["B"], Attack(0, "B")),) * 3, 0)
    assert [it.odds.blow.reaction for it in met] == [Reaction.BARRIER] * 3
    assert hint(table.put("B", ap=0).play("gun1 B")) == (["barrier"], ["barrier-all-round"])


def test_it_wastes_no_shot_on_a_spent_barrier_that_is_still_up():
    table = duel("F3", {"traits": {"barrier": 1}}, rules="book", weapons=[gun(4, 6, ap=2, shots=5)])
    assert "gun1 B" not in hint(table.put("B", barrier=0, barrier_round=1))[0]


def test_a_flyer_climbs_until_its_gun_reaches():
    table = Table(mecha("F11", weapons=[gun(4, 8, ap=5)], booster=WINGS), mecha("F1"), rules="book")
    moves, reasons = hint(table.play("fly").put("B", ap=0))
    assert ("climb" in moves, moves[-1], reasons[-1]) == (True, "gun1 B", "climbs-for-range")


def test_a_flyer_dives_to_strike_and_climbs_out_of_reach():
    table = duel(foe={"weapons": [SWORD]}, rules="book", weapons=[SWORD], booster=WINGS).play("fly")
    moves, reasons = hint(table.put("B", ap=0))
    assert (moves[-2:], reasons[-1]) == (["dive", "melee1 B"], "gets-level")
    moves, reasons = hint(table.play("dive, melee1 B, hit 1").put("A", ap=1))
    assert (moves, reasons[0]) == (["climb", "pass"], "climbs-clear")


def test_a_flyer_comes_down_before_its_energy_runs_out():
    table = duel("F1", rules="book", booster={}).put("A", boost=Boost.FLY, run=1, altitude=4)
    assert hint(table) == (["fly"], ["stays-up"])
    moves, reasons = hint(table.play("fly").put("A", ep=1))
    assert (moves.count("dive") >= 3, reasons[0]) == (True, "comes-down")


def test_the_review_judges_a_climb_that_a_person_makes():
    table = duel("F1", rules="book", booster={}).play("fly").put("A", ep=1)
    ask, adviser = table.match.ask, adviser_of("thrash")
    climbs = (ask.parse("climb"),) * 3
    assert adviser.unfinished(ask, climbs)
    assert adviser.score(table.state, ask, climbs) < adviser.score(table.state, ask, (PASS,)) - 1


@pytest.mark.parametrize("player", PLAYERS)
def test_a_sword_gets_to_the_height_of_its_target(player):
    table = Table(mecha("F8", weapons=[SWORD]), mecha("F5", hp=10), rules="book", ground="F5 2, F4 2, F3 1")
    assert beats_a_passer(player, table)


@pytest.mark.parametrize("player", PLAYERS)
def test_a_flying_sword_dives_on_its_target(player):
    flyer = mecha("F8", weapons=[SWORD], booster=WINGS, frame={"legs": "none"})
    assert beats_a_passer(player, Table(flyer, mecha("F2", hp=10), rules="book"))


def test_it_cloaks_shoots_from_hiding_and_slips_away_when_found():
    heavy = {"weapons": [gun(4, 10, ap=8, accuracy=4)]}
    table = duel("F2", heavy, rules="book", weapons=[gun(4, 8, ap=6)], traits={"cloak": 4, "silent": 1})
    assert hint(table) == (["cloak"], ["hides"])
    assert hint(table.play("cloak"))[1][-1] == "from-hiding"
    moves, reasons = hint(table.put("A", traces=()))
    assert ("gun1 B" in moves, reasons[0]) == (False, "slips-away")


def test_it_shows_itself_for_the_count_of_health():
    table = duel("F1", rules="book", traits={"cloak": 1})
    advice = advise(RULEBOOK, evolve(table.state, round=LAST_ROUND), table.match.ask)
    assert (advice.plan, advice.reason[0].kind) == ((PASS,), "shows-itself")


def test_it_goes_to_the_trail_and_searches():
    moves, reasons = hint(hiding("A1", "K11"))
    assert (moves[-1], reasons) == ("search", ["searches"])
    assert parse_hex(moves[-2].split()[1]).distance(parse_hex("K11")) <= 4


def test_it_looks_elsewhere_once_the_trail_is_cold():
    state = RULEBOOK.seen_by(hiding("A1").state, (1,))
    places = [guesses(evolve(state, round=number), state.actor)[0].at for number in (1, 3, 4, 6, 9)]
    assert [at == parse_hex("F2") for at in places] == [True, True, False, True, False]
    assert places[2] != places[4]


def test_it_looks_within_range_of_a_friend_who_was_hit():
    sniper = mecha("A11", weapons=[gun(range=3)], traits={"cloak": 1})
    table = Table(mecha("F6"), sniper, mecha("B10", side=1), rules="book").put("C", lost=9)
    state = RULEBOOK.seen_by(table.put("B", cloaked=True, traces=(Trace(1, parse_hex("K1"), 1),)).state, (1,))
    assert guesses(state, state.actor)[0].at.distance(parse_hex("B10")) == 3


@pytest.mark.parametrize("player", PLAYERS)
def test_nobody_peeks_at_what_is_hidden(player):
    near, far = hiding("F5"), hiding("K11", ep=2, ap=0, shots=(0, 3, None, None, None), shock=9)
    assert near.state != far.state
    assert move_of(player, near) == move_of(player, far)


def test_nor_do_the_hints():
    near, far = hiding("F5"), hiding("K11", ep=2, ap=0, shock=9)
    assert hint(near) == hint(far) != hint(hiding("F5", "K11"))


def test_it_ejects_only_if_the_stand_in_fights_better():
    keys = {"weapons": [RIFLE], "traits": {"eject": 2, "sealed": 1, "autopilot": 2}, "pilot": {"style": 2}}
    assert hint(duel("F3", rules="book place=space", **keys)) == (["eject"], ["ejects"])
    assert "eject" not in hint(duel("F3", rules="book", **keys))[0]
    alone = duel("F3", rules="book", weapons=[RIFLE], traits={"eject": 1}).put("A", health=1)
    assert "eject" not in hint(alone)[0]


def test_it_picks_on_the_enemy_that_is_not_running_out_of_air():
    sealed = {"traits": {"sealed": 1}}
    units = mecha("F6", weapons=[RIFLE], **sealed), mecha("F1", hp=30), mecha("F11", side=2, **sealed)
    for rules, shot in (("book", "gun1 B"), ("book place=sea", "gun1 C")):
        assert hint(Table(*units, rules=rules).put("B", ap=0).put("C", ap=0))[0][-1] == shot


@pytest.mark.parametrize("name", ["sky-high", "out-of-air", "space-pirates", "night-moth", "thunderhead"])
def test_each_scenario_is_played_out_with_a_reason_for_every_move(name):
    loaded = load_scenario(shipped_scenarios("thrash")[name], Overrides())
    match = match_for(loaded.scenario, ("easy", "rush"), 1, 0)
    assert (loaded.warnings, play_out(match).why) == ((), "last-standing")
    for decision in decisions(match):
        assert "{" not in reason_in_words(load_skin(), match.setup, why(match, decision).reason, False)
