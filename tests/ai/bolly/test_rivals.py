"""Each rival has its style, in plain and wild matches, and none does anything pointless."""

import pytest

from benchmarks.instruments.conduct import against_a_post, conduct, mean_of
from game.ai.advice import Clause
from game.ai.bolly.weights import Habit
from game.ai.ladder import LADDER, rival_behind, sharp
from game.ai.registry import adviser_of, levels_of, players_of
from game.campaign.bolly.journey import route
from game.campaign.route import StopKind
from game.campaign.rules import Start
from game.engine.rng import Rng
from game.engine.scenario import Scenario
from game.play.arena import match_for
from game.storage.maps import load_map
from game.ui.battle.reasons import reason_in_words
from game.ui.skin import load_skin
from tests.ai.bolly.asking import apart, move, plan
from tests.rules.bolly.table import Table

plain_and_wild = pytest.mark.parametrize("rules", ["", "wild"])


def moving_last(*units, rules=""):
    """Side 2 has stayed where it was."""
    table = Table(*units, rules=rules).play("initiative 1, initiative 6")
    table.options("A", "move")
    assert len(table.match.state.order) == len(units)
    return table


def test_rivals_are_players_but_not_levels():
    assert list(levels_of("bolly")) == ["random", "rush", "easy", "normal", "hard"]
    others = [name for name in players_of("bolly") if name not in levels_of("bolly")]
    assert [rival_behind(name) for name in others] == [*LADDER, *LADDER]
    assert rival_behind("hard") is None


@plain_and_wild
@pytest.mark.parametrize("player", ["easy", *LADDER])
def test_it_does_nothing_pointless_against_a_foe_that_never_moves(player, rules):
    scenario = Scenario(load_map("open").board, rules=tuple(rules.split()))
    matches = [match_for(scenario, (player, "random"), 5, 2 * number) for number in range(6)]
    seen = [one for match in matches for one in conduct(against_a_post(match, player, rounds=6), player)]
    assert mean_of(seen, "turns from a target") == mean_of(seen, "holds fire") == 0
    # The others may back off to reload, or from a blow that they see coming.
    if player in ("easy", "sprocket", "bash"):
        assert mean_of(seen, "walks off") == 0


@plain_and_wild
@pytest.mark.parametrize(("player", "gap"), [("sprocket", 3), ("bash", 1), ("longshot", 4)])
def test_each_shoots_from_its_own_distance(player, gap, rules):
    table = moving_last("1 F7 N harpoon", "2 F4 S cannon", rules=rules)
    move(player, table, "A")
    assert apart(table) == gap


@plain_and_wild
def test_bash_comes_no_closer_than_its_weapon_works(rules):
    table = moving_last("1 F9 N missiles", "2 F4 S cannon", rules=rules)
    move("bash", table, "A")
    assert apart(table) == 4


@plain_and_wild
@pytest.mark.parametrize("player", ["fang", sharp("fang")])
def test_fang_passes_up_a_sure_hit_for_the_weakest(player, rules):
    units = "1 F6 N cannon", "2 F5 S cannon", "2 F3 S cannon hp=4"
    assert plan("normal", Table(*units, rules=rules), "A", "declare") == "cannon B"
    assert plan(player, Table(*units, rules=rules), "A", "declare") == "cannon C"


@plain_and_wild
@pytest.mark.parametrize("player", ["magpie", sharp("magpie")])
def test_magpie_would_rather_steal(player, rules):
    units = "1 F6 N hatchet can-opener", "2 F5 S cannon"
    assert plan("normal", Table(*units, rules=rules), "A", "declare") == "hatchet B"
    assert plan(player, Table(*units, rules=rules), "A", "declare") == "can-opener B"


@pytest.mark.parametrize(
    ("player", "habit"), [("sprocket", "settles"), ("bash", "closes-in"), ("longshot", "keeps-away")]
)
def test_why_names_the_habit(player, habit):
    table = moving_last("1 F7 N harpoon", "2 F5 NE cannon hp=5")
    state, ask = table.match.state, table.match.ask
    chosen = players_of("bolly")[player](state, ask, Rng(0))
    reason = adviser_of("bolly").reason(player, state, ask, chosen)
    assert f"habit-{habit}" in [clause.kind for clause in reason]


@pytest.mark.parametrize("habit", Habit)
def test_every_habit_has_its_words(habit):
    setup, reason = Table("1 F7 N", "2 F5 S").match.setup, (Clause(f"habit-{habit}", {"unit": "A"}),)
    assert " likes to " in reason_in_words(load_skin(), setup, reason, False)


@pytest.mark.parametrize(("tier", "player_for"), [(1, str), (2, sharp), (3, sharp)])
def test_a_rival_in_a_run_plays_in_its_own_style(tier, player_for):
    stops = [stop for column in route(1, Start(tier)) for stop in column if stop.kind is StopKind.RIVAL]
    assert len(stops) == 3
    assert [stop.player for stop in stops] == [player_for(stop.name) for stop in stops]
