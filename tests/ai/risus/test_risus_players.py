from string import Formatter

import pytest
from attrs import evolve

from game.ai.coach import advise, decisions, why
from game.ai.registry import players_of
from game.ai.risus.futures import futures
from game.ai.risus.reasons import KINDS
from game.ai.risus.search import Search
from game.engine.match import Match
from game.engine.rng import Rng
from game.engine.scenario import Scenario
from game.play.arena import match_for
from game.play.seats import play_out
from game.rules.risus.odds import outlook
from game.storage.designs import stock_designs
from game.ui.battle.reasons import reason_in_words
from game.ui.skin import load_skin
from tests.rules.risus.table import RISUS, Table, infantry, item, mecha, setup_of

THINKERS = ("normal", "hard")


def ace(side, *weapons, **keys):
    return mecha(side, *weapons, **{"piloting": 4} | keys)


def move_of(player, table):
    return str(players_of("risus")[player](table.state, table.match.ask, Rng(1))[0])


def hint(table):
    return advise(RISUS, table.state, table.match.ask).reason


def test_rush_fires_its_whole_salvo_at_the_softest_target():
    table = Table(ace(1, "2x3", "4x3 missile"), ace(2, armor=4), ace(2, armor=3))
    assert move_of("rush", table) == "shoot 2 C x3"


def test_rush_closes_in_when_it_can_do_no_damage():
    assert move_of("rush", Table(ace(1, "5x1 blind", "3", thrusters=2), ace(2))) == "close-in B"


@pytest.mark.parametrize("player", ["rush", *THINKERS])
@pytest.mark.parametrize(("weapon", "answer"), [("4x4", "resist"), ("6", "allow")])
def test_a_gunner_resists_and_a_brawler_need_not(player, weapon, answer):
    table = Table(ace(1, "2", "3x4", thrusters=1), ace(2, weapon, thrusters=3)).play("close-in B")
    assert move_of(player, table) == answer


@pytest.mark.parametrize("player", THINKERS)
def test_it_takes_a_stance_against_a_blow_that_it_cannot_answer_yet(player):
    table = Table(ace(1, "4", thrusters=4), ace(2, "4", thrusters=4)).play("close-in B, allow")
    assert move_of(player, table) == "evade"
    assert [clause.kind for clause in hint(table)] == ["blow-coming", "evades"]


@pytest.mark.parametrize("player", THINKERS)
def test_it_shoots_the_enemy_that_can_hurt_it(player):
    assert move_of(player, Table(ace(1, "4x6"), ace(2, "1"), ace(2, "4x6"))) == "shoot 1 C"


def test_hard_dazzles_before_a_long_fight():
    firefly = ("5x1 blind", "3")
    assert move_of("hard", Table(ace(1, *firefly, thrusters=2), ace(2, "3", thrusters=2))) == "shoot 1 B"


def test_a_hint_quotes_the_true_chance():
    # One die beats one die 15 times in 36, and it must do so twice.
    [clause] = hint(Table(mecha(1, "1x1"), mecha(2, armor=1)))
    assert (clause.kind, clause.facts["chance"]) == ("knocks-out", round(100 * (15 / 36) ** 2))


def test_the_futures_of_an_attack_agree_with_the_odds_shown():
    table = Table(ace(1, "4x3 missile"), ace(2, shield=2, armor=3))
    move = table.match.ask.parse("shoot 1 B x3")
    ends = futures(table.state, move)
    assert sum(chance for _, chance in ends) == pytest.approx(1)
    lost = sum(chance * (3 - state.unit("B").armor) for state, chance in ends)
    assert lost == pytest.approx(outlook(table.state, move).damage)
    assert {state.unit("A").weapons[0].ammo for state, _ in ends} == {0}


def test_a_search_goes_as_deep_as_its_positions_allow():
    table = Table(ace(1, "3x3", "3", thrusters=1), ace(2, "3x3", "3", thrusters=1))
    options = {move: futures(table.state, move) for move in table.match.ask.options}
    depths = []
    for most in (30, 300):
        search = Search(table["A"], frozenset("AB"))
        depths.append(len(search.deepen("A", options, 20, most)))
        assert search.positions == most
    assert 0 < depths[0] < depths[1]


def test_two_careful_players_do_not_wait_for_each_other():
    stock = (stock_designs("risus")["dragonfly"],)
    match = match_for(Scenario(rulebook="risus", stock=stock), ("hard", "hard"), 1, 0)
    assert play_out(match).why == "last-standing"


@pytest.mark.parametrize("skin", ["mecha", "ponies"])
def test_every_clause_has_a_sentence_that_uses_only_its_facts(skin):
    sentences = load_skin(skin).playing("risus").reasons
    for kind, facts in KINDS.items():
        places = {place for _, place, _, _ in Formatter().parse(sentences[kind]) if place}
        assert places <= {"unit", "you", "your", *facts}


@pytest.mark.parametrize(("seed", "rules"), [(1, "blast area-cap"), (2, "wild-shots walk-in crits=damage")])
def test_every_move_of_a_crowded_battle_has_a_reason(seed, rules):
    gear = [item("offensive", 2), item("defensive", 2), item("healing", 2), item("ammunition")]
    drone = [item("offensive", 3, drone=True)]
    units = [
        it
        for side in (1, 2, 3)
        for it in (
            ace(side, "4x2 area", "3x2 missile", "3", gear=gear, thrusters=1),
            ace(side, "4 stun", "4x1 blind", "4", thrusters=2, shield=1, gear=drone),
            infantry(side, 3),
        )
    ]
    setup = setup_of(units, rules)
    players = zip(setup.sides, ("easy", "normal", "rush"), strict=True)
    match = Match(RISUS, evolve(setup, sides=tuple(evolve(it, player=name) for it, name in players)), seed)
    play_out(match)
    reasons = [why(match, decision).reason for decision in decisions(match)]
    assert {reason[0].kind for reason in reasons} >= {"damages", "guards", "boosts"}
    for reason in reasons:
        assert "{" not in reason_in_words(load_skin(), match.setup, reason, False)
