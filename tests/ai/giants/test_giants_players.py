from string import Formatter

import pytest
from attrs import evolve

from game.ai.coach import decisions, why
from game.ai.giants import ADVISER, PLAYERS
from game.ai.giants.goals import end_of
from game.ai.giants.reasons import KINDS
from game.engine.rng import Rng
from game.engine.rulebook import Move
from game.play.arena import match_for
from game.play.seats import play_out
from game.storage.scenarios import Overrides, load_scenario, shipped_scenarios
from game.ui.battle.reasons import reason_in_words
from game.ui.skin import load_skin
from tests.rules.giants.table import BEAR, FIVE, FOX, FROG, KING, OWL, OX, Table, robot

THINKERS = ["normal", "hard"]
PAIR = [(1, FOX, "C5"), (1, OWL, "C4")]


def plan(player, table, state=None):
    return [str(move) for move in PLAYERS[player](state or table.state, table.ask, Rng(0))]


def played_by(table, *players):
    setup = table.state.setup
    sides = tuple(evolve(side, player=it) for side, it in zip(setup.sides, players, strict=True))
    return evolve(table.state, setup=evolve(setup, sides=sides))


@pytest.mark.parametrize("player", THINKERS)
def test_five_combine_against_the_king(player):
    table = Table(*FIVE, (2, KING, "I5")).play("go A")
    table.play(*plan(player, table))
    assert plan(player, table) == ["all"]


def test_rush_takes_the_hardest_attack_and_never_combines():
    assert plan("rush", Table(*FIVE, (2, KING, "G5")).play("go A"))[-1] == "punch F"
    assert plan("rush", Table((1, OWL, "C5"), (2, FOX, "C6"))) == ["shoot B"]


@pytest.mark.parametrize("player", THINKERS)
@pytest.mark.parametrize(
    "rest",
    [[(2, FOX, "D5", 1)], [(2, "person", "E5")], [(2, OX, "F5"), (1, "pod", "K2"), (1, "pod", "K8")]],
    ids=["one blow from winning", "a person", "pods"],
)
def test_it_does_not_combine_when_that_would_not_pay(player, rest):
    table = Table(*PAIR, *rest).play("go A")
    assert "combine" in table.options
    assert "combine" not in plan(player, table)


@pytest.mark.parametrize("player", THINKERS)
def test_it_does_not_combine_with_no_energy_to_stay_together(player):
    table = Table(*PAIR, (2, OX, "F5")).play("go A")
    assert "combine" in plan(player, table)
    tired = table.state.with_unit(table["B"]._replace(ep=1))
    assert "combine" not in plan(player, table, tired)


@pytest.mark.parametrize("player", THINKERS)
def test_it_leaves_a_persons_robot_alone(player):
    table = Table((1, FOX, "C5"), (2, OWL, "C4"), (3, OX, "F5"), teams=(1, 1, 2))
    assert "combine" in plan(player, table, played_by(table, player, "normal", "rush"))
    assert "combine" not in plan(player, table, played_by(table, player, "human", "rush"))


@pytest.mark.parametrize("player", PLAYERS)
def test_both_sides_play_for_the_pods(player):
    assert plan(player, Table((1, BEAR, "I2"), (2, "person", "A9"), (1, "pod", "K2")))[-1] == "dig C"
    table = Table((1, "person", "G2"), (2, FROG, "A2"), (2, "pod", "K2"))
    table.play(*plan(player, table)[:2])
    assert table["A"].at.distance(table["C"].at) == 2


@pytest.mark.parametrize("skin", ["mecha", "ponies"])
def test_every_clause_has_a_sentence_that_uses_only_its_facts(skin):
    sentences = load_skin(skin).playing("giants").reasons
    for kind, facts in KINDS.items():
        places = {place for _, place, _, _ in Formatter().parse(sentences[kind]) if place}
        assert places <= {"unit", "you", "your", *facts}


@pytest.mark.parametrize("name", shipped_scenarios("giants"))
@pytest.mark.parametrize("players", [("hard", "easy"), ("random", "rush")])
def test_every_decision_has_a_reason_and_a_score(name, players):
    match = match_for(load_scenario(shipped_scenarios("giants")[name], Overrides()).scenario, players, 1, 0)
    play_out(match)
    for it in decisions(match)[:60]:
        assert "{" not in reason_in_words(load_skin(), match.setup, why(match, it).reason, False)
        assert abs(ADVISER.score(it.state, it.choice, it.plan)) < 100


def test_it_steps_off_a_bosses_marks_and_jumps_out_of_a_giant_that_cannot():
    def hint(table):
        return ADVISER.scores(table.state, table.ask)[0][0]

    table = Table((1, FOX, "D5"), (2, KING, "H5"), rules=("team-play",)).play("pass", "pass")
    assert end_of(table["A"], hint(table)) not in table["B"].marks
    slow = robot(modules=["link"], speed=1)
    units = (1, FOX, "D5"), (1, slow, "C5"), (2, OX, "H5")
    table = Table(*units, rules=("team-play",)).play("go A", "combine", "pass")
    assert hint(table) == (Move("split"),)
    table = Table(units[0], (1, FOX, "C5"), units[2], rules=("team-play",)).play("go A", "combine", "pass")
    assert hint(table) == (Move("together"),)
