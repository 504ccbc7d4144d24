"""Teams and handicaps, up to the first roll."""

from collections import Counter

import pytest

from game.bad_input import BadInput
from game.engine.scenario import Recruit, Scenario, muster, scenario_of
from game.engine.setup import Side
from game.play.arena import match_for
from tests.hexes.boards import board_with
from tests.rules.bolly.table import BOLLY

OPEN = board_with("", 11, 9, "B5 J5")


def teamed(*teams, board=OPEN):
    return Scenario(board, tuple(Side(team=team) for team in teams))


def places(scenario):
    return [unit.at for unit in muster(scenario, BOLLY, 1).units]


def test_only_team_mates_are_friends():
    setup = muster(teamed(1, 1, 2, None, None), BOLLY, 1)
    assert [setup.allies(side) for side in range(1, 6)] == [(2,), (1,), (), (), ()]
    assert setup.enemies(4, 5) and setup.enemies(1, 3) and not setup.enemies(4, 4)


def test_team_mates_share_a_start_if_the_map_has_too_few():
    one, two, three, four = places(teamed(1, 2, 1, 2))
    assert (one, two) == OPEN.starts
    assert (one.distance(three), two.distance(four)) == (1, 1)


@pytest.mark.parametrize(("teams", "starts"), [((1, 1, 2, 2), "B2 B8 J2 J8"), ((1, 2, 1, 2), "B2 J2 B8 J8")])
def test_team_mates_get_neighbouring_starts(teams, starts):
    board = board_with("", 11, 9, "B2 J2 B8 J8")
    assert " ".join(map(str, places(teamed(*teams, board=board)))) == starts


def test_one_team_for_everyone_is_refused():
    with pytest.raises(BadInput, match="everyone is on team 2"):
        places(teamed(2, 2, 2))


@pytest.mark.parametrize(("mecha", "extra", "fielded"), [(2, 1, 3), (2, -1, 1), (2, -5, 1), (10, 5, 12)])
def test_extra_mecha_stay_in_bounds_and_a_rematch_has_as_many(mecha, extra, fielded):
    setup = muster(Scenario(OPEN, (Side(extra_mecha=extra), Side()), mecha=mecha), BOLLY, 1)
    for it in (setup, muster(scenario_of(setup), BOLLY, 2)):
        assert Counter(unit.side for unit in it.units) == {1: fielded, 2: mecha}


def test_extra_mecha_add_to_listed_units_or_drop_the_last():
    units = tuple(Recruit(side, name=name) for side, name in [(1, "a"), (1, "b"), (2, "c")])
    setup = muster(Scenario(OPEN, (Side(extra_mecha=-1), Side(extra_mecha=1)), units=units), BOLLY, 1)
    assert [(unit.side, unit.name) for unit in setup.units] == [(1, "a"), (2, "c"), (2, "")]


def test_in_the_arena_a_player_has_a_whole_team():
    games = [match_for(teamed(1, 1, 2, 2), ("rush", "random"), 1, number) for number in (0, 1)]
    players = [" ".join(side.player for side in game.setup.sides) for game in games]
    assert players == ["rush rush random random", "random random rush rush"]
