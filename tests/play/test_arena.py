import pytest
from attrs import evolve

from game.ai.results import ArenaResult, Outcome
from game.bad_input import BadInput
from game.engine.scenario import Recruit, Scenario
from game.engine.setup import Side
from game.play.arena import match_for, run_arena
from game.play.parallel import GAMES_A_JOB
from tests.rules.bolly.table import board_with

DUEL = Scenario(board_with("F5 water, F6 mud, E4 wall", starts="B5 J5"))
PLAYERS = ("normal", "rush")


def test_games_come_in_pairs_with_the_same_cards_and_map_and_the_seats_swapped():
    setups = [match_for(evolve(DUEL, mecha=3), PLAYERS, 1, number).setup for number in range(4)]
    assert [tuple(side.player for side in setup.sides) for setup in setups] == [PLAYERS, PLAYERS[::-1]] * 2
    assert setups[0].units == setups[1].units != setups[2].units == setups[3].units
    assert {setup.board for setup in setups} == {DUEL.board}


@pytest.mark.parametrize("games", [1, 2, 5])
def test_it_plays_exactly_the_games_asked_for(games):
    result = run_arena(DUEL, PLAYERS, games, 1, 1).as_json()
    assert result["games"] == result["wins"] + result["draws"] + result["losses"] == games


def test_the_result_is_the_same_for_any_number_of_jobs():
    games = 2 * GAMES_A_JOB + 1
    assert run_arena(DUEL, PLAYERS, games, 3, jobs=1) == run_arena(DUEL, PLAYERS, games, 3, jobs=2)


def test_another_seed_gives_other_games():
    assert run_arena(DUEL, PLAYERS, 6, 1, 1) != run_arena(DUEL, PLAYERS, 6, 2, 1)


def test_the_score_is_the_first_players_in_either_seat():
    assert run_arena(DUEL, ("rush", "random"), 10, 1, 1).score > 0.8
    assert run_arena(DUEL, ("random", "rush"), 10, 1, 1).score < 0.2


def test_with_more_than_two_sides_the_players_take_every_other_one():
    scenario = evolve(DUEL, sides=(Side(),) * 3)
    seats = [[side.player for side in match_for(scenario, PLAYERS, 1, game).setup.sides] for game in (0, 1)]
    assert seats == [["normal", "rush", "normal"], ["rush", "normal", "rush"]]
    assert run_arena(scenario, ("rush", "random"), 6, 1, 1).score > 0.5


def test_the_summary():
    games = [(1, 3, (1.0, 2.0)), (1, 4, (3.0,)), (0.5, 6, ()), (0, 9, (4.0, 50.0))]
    result = ArenaResult(tuple(Outcome(points, "", rounds, ms) for points, rounds, ms in games))
    assert result.as_json() == {
        "games": 4,
        "wins": 2,
        "draws": 1,
        "losses": 1,
        "score": 0.625,
        "margin": pytest.approx(0.4063, abs=1e-4),
        "rounds": {"median": 5, "max": 9},
        "decision_ms": {"median": 3, "p99": 50, "max": 50},
    }


def test_a_whole_move_is_timed_as_one_decision():
    [outcome] = run_arena(DUEL, ("rush", "rush"), 1, 1, 1).outcomes
    # A move, a react, a declaration and a dodge, and one more plan after each bad terrain roll.
    assert 2 * outcome.rounds <= len(outcome.decision_ms) <= 4 * outcome.rounds


@pytest.mark.parametrize(
    ("players", "games", "message"),
    [(("normal", "rsh"), 2, 'Did you mean "rush"'), (("human", "rush"), 2, "human"), (PLAYERS, 0, "1 game")],
)
def test_bad_requests_are_refused(players, games, message):
    with pytest.raises(BadInput, match=message):
        run_arena(DUEL, players, games, 1, 1)


def test_progress_is_told_of_each_game_and_can_stop_the_rest():
    told = []
    run_arena(DUEL, ("rush", "rush"), 3, 1, 1, told.append)
    assert told == [1, 2, 3]

    def give_up(played):
        raise InterruptedError(played)

    with pytest.raises(InterruptedError, match="1"):
        run_arena(DUEL, ("rush", "rush"), 10**6, 1, 1, give_up)


def test_a_card_scores_for_whoever_had_more_of_it():
    games = [(1, {"axe": 1, "bow": -1}), (0, {"axe": -2}), (0.5, {"axe": 1}), (0, {"axe": 0})]
    result = ArenaResult(tuple(Outcome(points, "", 1, (), edge) for points, edge in games))
    rows = [(row["card"], row["games"], row["score"]) for row in result.cards_as_json(["cap", "bow", "axe"])]
    assert rows == [("axe", 3, pytest.approx(2.5 / 3)), ("bow", 1, 0), ("cap", 0, None)]


def test_the_edge_in_cards_follows_the_first_player_from_seat_to_seat():
    hands = (
        Recruit(1, cards={"weapon": "hatchet", "special": "armour"}),
        Recruit(2, cards={"weapon": "cannon", "special": "armour"}),
    )
    outcomes = run_arena(evolve(DUEL, units=hands), ("rush", "rush"), 2, 1).outcomes
    assert [it.edge for it in outcomes] == [{"hatchet": way, "cannon": -way, "armour": 0} for way in (1, -1)]
