import shutil
from pathlib import Path

import pytest
from attrs import evolve

from game.ai.ladder import LADDER
from game.campaign.rivals import RIVALS
from game.engine.aim import Aim, AimKind
from game.engine.match import Match
from game.engine.scenario import Dealing, Recruit, Scenario, muster
from game.engine.setup import Side
from game.play.deal import Deal
from game.play.ladder import against, against_next_rival, climb_in, count_climb, why_uncounted
from game.rules import rulebook_named
from game.storage.maps import load_map
from game.storage.progress import recall, remember

BOLLY = rulebook_named("bolly")


def versus(rival, me=None, **more):
    return Scenario(load_map("open").board, (me or Side(), Side(rival)), **more)


def ended(scenario, loser, seed=1):
    match = Match(BOLLY, Deal(scenario, seed).setup, seed)
    match.give_up(loser)
    return match


def test_the_people_are_the_players_of_the_ladder():
    assert tuple(RIVALS) == LADDER


@pytest.mark.parametrize("word", LADDER)
def test_a_rival_brings_their_cards_and_everyone_else_is_dealt_as_before(word):
    scenario, rival = versus(word, mecha=2), RIVALS[word]
    for seed in range(5):
        dealt, plain = Deal(scenario, seed).setup.units, muster(versus("easy", mecha=2), BOLLY, seed).units
        assert dealt[2] == evolve(
            plain[2], name=rival.name, cards={"weapon": rival.weapon, "special": rival.special}
        )
        assert dealt[:2] + dealt[3:] == plain[:2] + plain[3:]
        assert muster(scenario, BOLLY, seed).units == plain


@pytest.mark.parametrize(
    "more",
    [{"mirrored": True}, {"dealing": Dealing.DEALT}, {"units": (Recruit(2, cards={"weapon": "cannon"}),)}],
)
def test_cards_that_were_promised_stay(more):
    for seed in range(5):
        hands = [
            [unit.cards for unit in Deal(versus(it, **more), seed).setup.units] for it in ("bash", "easy")
        ]
        assert hands[0] == hands[1]


def test_the_next_rival_does_not_get_the_last_ones_name():
    deal = Deal(versus("sprocket"), 1)
    assert Deal(against(deal.start(deal.setup)[1], "bash"), 2).setup.units[1].name == "Bash"


def test_wins_climb_the_ladder_to_a_champion():
    remember("passed", "bolly/aim")
    for word, following in zip(LADDER, (*LADDER[1:], None), strict=True):
        scenario = against_next_rival(versus("easy"))
        assert scenario.sides[1].player == word
        news = count_climb(ended(scenario, loser=2))
        assert (news.next, news.champion) == (following, word == "baron")
    assert climb_in("bolly").opponent == "baron"
    assert recall("passed") == {"bolly/aim"}


def test_other_rulebooks_keep_their_levels():
    assert against_next_rival(versus("easy", rulebook="thrash")).sides[1].player == "easy"


@pytest.mark.parametrize(
    ("scenario", "why"),
    [
        (versus("bash", Side(extra_hp=1)), "extra HP"),
        (evolve(versus("bash"), sides=(Side(), Side("bash", extra_hp=-1))), "extra HP"),
        (versus("bash", Side(extra_mecha=1)), "more mecha"),
        (versus("bash", units=(Recruit(1, parts=("scope",)),)), "more parts"),
        (versus("bash", units=(Recruit(2, hp=1),)), "ready-made"),
        (versus("bash", aim=Aim(AimKind.AMBUSH, 1, rounds=1)), "aim"),
        (versus("bash", units=(Recruit(1), Recruit(1, critter="nipper"))), "critters"),
        (evolve(versus("bash"), sides=(Side(team=1), Side("bash"), Side("hard", team=1))), "two sides"),
    ],
)
def test_an_unfair_win_is_foretold_and_not_stored(scenario, why):
    assert why in why_uncounted(Deal(scenario, 1).setup)
    assert why in count_climb(ended(scenario, loser=2)).words
    assert not climb_in("bolly").beaten


def test_a_win_that_began_as_a_replay_does_not_count():
    match = ended(versus("bash"), loser=2)
    match.taken_over = True
    assert "began as a replay" in count_climb(match).words
    assert not climb_in("bolly").beaten
    assert match.branch(0).taken_over


def test_a_handicap_against_yourself_counts_but_a_stand_in_does_not():
    match = ended(versus("bash", Side(extra_hp=-1)), loser=2)
    match.let_computer_play([1])
    assert "computer finished" in count_climb(match).words
    assert not climb_in("bolly").beaten
    match.take_back(1)
    assert count_climb(match).next == "sprocket"
    assert climb_in("bolly").beaten == {"bash"}


def test_a_tip_comes_after_two_different_losses():
    told = [count_climb(ended(versus("fang"), loser=1, seed=seed)).words for seed in (1, 1, 2, 3)]
    assert [RIVALS["fang"].tip in words for words in told] == [False, False, True, True]
    assert len(recall("lost")) == 2


def test_the_stored_sample_opens(home):
    home.mkdir(exist_ok=True)
    shutil.copy(Path(__file__).parents[1] / "storage/samples/progress-1-ladder.json", home / "progress.json")
    climb = climb_in("bolly")
    assert climb.next == "longshot"
    assert climb.tip("longshot")
    assert climb.greeting("bash") == RIVALS["bash"].says.again
    assert climb.greeting("fang") == RIVALS["fang"].says.hello
