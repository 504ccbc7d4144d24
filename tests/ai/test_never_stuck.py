"""From `easy` up, the computer gets to an enemy that only passes, and beats it."""

import pytest
from attrs import evolve

from game.ai.ladder import LADDER
from game.engine.rulebook import Over
from game.engine.scenario import Recruit
from game.engine.setup import Side
from game.hexes.board import Board
from game.hexes.coords import Hex
from game.hexes.terrain import Terrain
from game.rules import RULEBOOKS, rulebook_named
from tests.ai.awkward import awkward_battle, match_of, play_against_passers
from tests.ai.bolly.asking import apart, column_of
from tests.rules.bolly.table import Table

PLAYERS = ["easy", "normal", "hard"]
WITH_A_MAP = [name for name in RULEBOOKS if rulebook_named(name).needs_map]
TWO_GATES = column_of("F", "wall", but=(2, 6))


def side_1_is_last_standing(match):
    return isinstance(match.ask, Over) and 1 in match.ask.winners and match.ask.why == "last-standing"


@pytest.mark.parametrize("player", PLAYERS)
@pytest.mark.parametrize("rulebook", WITH_A_MAP)
def test_it_beats_a_passer_on_awkward_maps(rulebook, player):
    # Each ground comes twice, at least once with a team-mate in the way.
    played = {seed: play_against_passers(awkward_battle(rulebook, player, seed)) for seed in range(10)}
    assert [seed for seed, match in played.items() if not side_1_is_last_standing(match)] == []


@pytest.mark.parametrize("rival", LADDER[:-1])
def test_no_habit_keeps_a_rival_from_beating_a_passer(rival):
    played = {seed: play_against_passers(awkward_battle("bolly", rival, seed)) for seed in range(5)}
    assert [seed for seed, match in played.items() if not side_1_is_last_standing(match)] == []


@pytest.mark.parametrize("rulebook", WITH_A_MAP)
def test_cover_does_not_keep_it_waiting_behind_a_wall(rulebook):
    assert side_1_is_last_standing(play_against_passers(awkward_battle(rulebook, "normal", 21, ("cover",))))


@pytest.mark.parametrize("player", PLAYERS)
@pytest.mark.parametrize("ground", [Terrain.SAND, Terrain.MUD, Terrain.WATER])
def test_giants_cross_ground_that_takes_a_roll_at_every_step(ground, player):
    board = Board(9, 2, (ground,) * 18, (0,) * 18)
    units = (Recruit(1, Hex(1, 1)), Recruit(2, Hex(9, 1), hp=2))
    assert side_1_is_last_standing(
        play_against_passers(match_of("giants", board, (Side(player), Side()), units, 3))
    )


def test_giants_do_not_combine_and_split_for_ever_beside_a_wreck():
    units = (Recruit(1, Hex(2, 2)), Recruit(1, Hex(3, 2)), Recruit(2, Hex(3, 3), hp=1))
    for seed in range(8):
        match = play_against_passers(
            match_of("giants", Board.flat(5, 5), (Side("normal"), Side()), units, seed)
        )
        assert side_1_is_last_standing(match)
        assert "combine" not in [str(turn.answer) for turn in match.turns]


def played_by(player, table, rounds=60):
    sides = table.match.setup.sides
    table.match = table.match.branch(len(table.match.turns), (evolve(sides[0], player=player), *sides[1:]))
    play_against_passers(table.match, rounds)
    return table


@pytest.mark.parametrize("player", PLAYERS)
def test_it_goes_round_an_empty_mecha(player):
    table = Table("1 D2 SE hatchet", "2 F2 NE pilot=H2", ground=TWO_GATES, rules="on-foot")
    assert played_by(player, table).winners == (1,)


@pytest.mark.parametrize("player", ["normal", "hard"])
def test_the_hatchet_closes_in_and_the_missiles_make_room(player):
    # The missiles stand on the one hex that the enemy can't turn to strike.
    table = Table("1 F7 N missiles", "1 H7 NW hatchet", "2 F6 N hatchet", extra_hp=(0, 20))
    played_by(player, table, rounds=4)
    assert apart(table, "B", "C") == 1
    assert apart(table, "A", "C") >= 4
