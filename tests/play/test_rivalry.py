import json
import shutil
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from pathlib import Path

import pytest
from attrs import evolve

from game.bad_input import BadInput
from game.engine.match import Match
from game.engine.scenario import Scenario, muster
from game.engine.setup import GUEST, MOST_EXTRA_HP, Side
from game.hexes.board import Board
from game.play.hot_seat import HotSeat
from game.play.rivalry import HP_STEPS, MOST_STEPS, count_game, rivalry_in
from game.rules import RULEBOOKS, rulebook_named
from game.storage.profile_changes import add_profile, change_profile
from game.storage.saves.reading import open_save
from game.storage.saves.writing import Autosave
from game.storage.tallies import Result, read_tallies, record

SAMPLE = Path(__file__).parents[1] / "storage" / "samples" / "tallies-1.json"
ADA, SAM = Side(name="Ada"), Side(name="Sam")
_seeds = count()


def between(*sides, rulebook="bolly", **more):
    return Scenario(Board.flat(11, 9), sides, rulebook, **more)


def lost_by(side, scenario):
    rulebook = rulebook_named(scenario.rulebook)
    match = Match(rulebook, muster(scenario, rulebook, 0), next(_seeds))
    match.give_up(side)
    return match


def offers(losers, takes=True, rulebook="bolly"):
    """The extra HP on offer after each game."""
    scenario, made = between(ADA, SAM, rulebook=rulebook), []
    for loser in losers:
        offer = count_game(lost_by(int(loser), scenario)).offer
        made.append(offer and (offer.name, offer.extra_hp))
        scenario = offer.applied(scenario) if offer and takes else scenario
    return made


def test_a_game_counts_once_however_often_it_is_opened():
    match = lost_by(2, between(ADA, SAM))
    assert count_game(match).score == "Ada 1, Sam 0"
    (autosave := Autosave(match)).write()
    assert count_game(open_save(autosave.path).match).score == "Ada 1, Sam 0"
    (other_ending := match.branch(0)).give_up(1)
    assert count_game(other_ending).score == "Ada 1, Sam 0"


def test_the_tally_follows_the_people_to_any_seat_screen_or_rulebook():
    count_game(lost_by(2, between(ADA, SAM)))
    swapped = between(Side(GUEST, "SAM"), ADA, rulebook="risus")
    assert count_game(lost_by(1, swapped)).score == "SAM 0, Ada 2"
    assert rivalry_in(between(ADA, Side(name="Kim"))).score == "Ada 0, Kim 0"


def test_a_game_that_the_computer_finished_is_not_counted():
    match = lost_by(2, between(ADA, SAM))
    match.let_computer_play([1])
    assert count_game(match).score.startswith("Ada 0, Sam 0. The computer finished")


@pytest.mark.parametrize(
    "sides",
    [
        (ADA, Side()),
        (ADA, Side(name="ada")),
        (ADA, Side("easy", "Sam")),
        (evolve(ADA, team=1), evolve(SAM, team=1), Side("easy")),
    ],
)
def test_there_is_no_tally_without_two_named_people_against_each_other(sides, home):
    assert count_game(lost_by(1, between(*sides))) == ("", None, None)
    assert not (home / "tallies.json").exists()


def test_help_grows_with_losses_and_shrinks_with_wins():
    assert offers("222211") == [None, *(("Sam", hp) for hp in (1, 2, 3, 2, 1))]


def test_help_ends_and_the_one_who_lost_to_it_is_not_offered_any():
    assert offers("22111") == [None, ("Sam", 1), ("Sam", 0), None, ("Ada", 1)]


def test_help_that_is_turned_down_grows_to_a_limit_and_goes_after_a_win():
    made = offers("2222221", takes=False, rulebook="thrash")
    assert made == [None, *(("Sam", hp) for hp in (5, 10, 15, 20, 20)), None]


def test_taking_turns_to_win_brings_no_offer():
    assert offers("1212") == [None] * 4


@pytest.mark.parametrize("rulebook", RULEBOOKS)
def test_the_most_help_is_a_handicap_that_a_save_can_hold(rulebook):
    assert 0 < HP_STEPS[rulebook] * MOST_STEPS <= MOST_EXTRA_HP


def test_version_1_opens(home):
    home.mkdir()
    shutil.copy(SAMPLE, home / "tallies.json")
    rivalry = rivalry_in(between(ADA, SAM))
    assert (rivalry.score, rivalry.offer[:3]) == ("Ada 3, Sam 1", (2, "Sam", 2))
    assert (HotSeat().friend.name, read_tallies().whole) == ("Sam", True)


def test_a_damaged_file_is_kept_and_what_can_be_read_still_counts(home):
    home.mkdir()
    data = json.loads(SAMPLE.read_text())
    data["games"][0]["winners"] = 7
    (home / "tallies.json").write_text(damaged := json.dumps(data))
    score, _, news = count_game(lost_by(2, between(ADA, SAM)))
    [kept] = home.glob("tallies-*.json")
    assert (score, kept.read_text(), kept.name in news) == ("Ada 4, Sam 0", damaged, True)


def test_a_newer_file_is_left_alone(home):
    home.mkdir()
    (home / "tallies.json").write_text(newer := '{"format": "hexmecha-tallies", "version": 99}')
    assert "newer version" in count_game(lost_by(2, between(ADA, SAM))).news
    assert (home / "tallies.json").read_text() == newer


def test_games_that_end_at_once_are_all_counted():
    results = [Result(str(number), "bolly", ("Ada", "Sam"), ("Ada",)) for number in range(8)]
    with ThreadPoolExecutor(4) as windows:
        assert set(windows.map(record, results)) == {None}
    assert len(read_tallies().games) == 8


def test_profiles_bring_their_names_colours_and_robots_and_change_no_deal():
    change_profile("1", name="Ada", robot="Sparky", colour=3)
    change_profile(add_profile("Sam").id, robot="Bolt")
    people, bare = HotSeat(), between(Side(), Side(extra_mecha=1), mecha=2)
    named, unnamed = (
        muster(it, rulebook_named("bolly"), 5) for it in (people.with_robots(people.seated(bare)), bare)
    )
    assert [side.name for side in named.sides] == ["Ada", "Sam"]
    assert named.side(1).colour == 3
    assert [unit.name for unit in named.units] == ["Sparky", "", "Bolt", "", ""]
    assert tuple(evolve(unit, name="") for unit in named.units) == unnamed.units


def test_a_visitor_is_remembered_and_cannot_take_the_players_name():
    (people := HotSeat()).name_me("Ada")
    with pytest.raises(BadInput, match="Ada is playing already"):
        people.name_friend("ADA")
    people.name_friend("Gran")
    people.remember(people.seated(between(Side(), Side())))
    assert (HotSeat().me.name, HotSeat().friend.name) == ("Ada", "Gran")
