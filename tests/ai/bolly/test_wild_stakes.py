"""Heroes, houses and flags among critters; parts that need a plan; and what only `hard` sees."""

import pytest
from attrs import evolve

from game.ai.autopilot import Autopilot
from game.ai.bolly import PLAYERS
from game.ai.bolly.wild.forecast import forecast_for
from game.ai.bolly.wild.next_round import threats_after
from game.ai.bolly.wild.stances import Stances
from game.engine.match import Match
from game.engine.rulebook import Choice, Over
from game.rules.bolly.movement import reach
from game.rules.bolly.wild.marks import marks
from game.rules.bolly.wild.preview import after_strikes
from tests.ai.bolly.test_wild import hurt, play_round
from tests.rules.bolly.table import BOLLY, Table
from tests.rules.bolly.wild.mixes import wild_mix

thinkers = pytest.mark.parametrize("player", ["normal", "hard"])


def staked(table, **stakes):
    setup = table.match.setup
    table.match = Match(BOLLY, evolve(setup, aim=evolve(setup.aim, **stakes)), seed=0)
    return table


def play_out(player, table):
    while table.asking != "over":
        play_round(player, table)


@pytest.mark.parametrize(
    ("stakes", "shields"), [({}, True), ({"hero": "A"}, False), ({"hero": "A", "houses": 1}, True)]
)
def test_a_frail_hero_takes_a_blow_only_for_a_house_that_cannot_be_spared(stakes, shields):
    units = "1 H6 NW missiles hp=3", "2 F3 S ram hp=30"
    table = staked(Table(*units, ground="F7 house", rules="wild", aim="hold 9 H6"), **stakes)
    play_round("normal", table)
    assert ("A" in hurt(table)) == shields


@thinkers
def test_one_mecha_crosses_while_the_other_saves_a_house(player):
    units = "1 C8 N", "1 J8 N", "2 B9 S nipper hp=1", "2 A1 S nest hp=60"
    table = Table(*units, ground="B10 house", rules="wild", aim="cross 5 J1")
    play_out(player, table)
    assert table.winners == (1,)
    assert table["B"].place.startswith("J1 ")
    assert table.round == 2
    assert not table.events("house-wrecked")


@thinkers
def test_a_hold_is_won_by_outnumbering_the_critters_that_will_step_up(player):
    table = Table("1 F8 N", "1 G8 N", "2 F3 N nipper hp=30", aim="hold 1 F5 F6 G6")
    play_out(player, table)
    assert table.winners == (1,)


@thinkers
def test_a_stranded_friend_comes_before_a_house(player):
    units = "1 F6 N hatchet", "1 D4 S missiles hp=2", "2 D5 N nipper hp=1", "2 H5 N nipper hp=1"
    table = Table(*units, ground="D4 open 2, H4 house", rules="wild", aim="guard 3 B")
    table.play("A")
    play_round(player, table)
    assert table["C"].status == "destroyed"
    assert table["B"].hp == 2


@thinkers
def test_the_pilot_steals_the_mecha_and_nobody_climbs_out(player):
    units = "1 C3 N", "1 F8 N pilot=F10", "2 A1 S nest hp=60"
    table = Table(*units, rules="on-foot", aim="steal 5 F2")
    play_out(player, table)
    assert table.winners == (1,)
    assert table["B"].place.startswith("F2 ")
    assert not table.events("climbed-out")


@thinkers
@pytest.mark.parametrize(
    ("part", "mecha", "critter", "ground"),
    [
        ("stomp-jets", "F3 N missiles", "F5 SE nipper hp=9", "G6 house"),
        ("swap-beam", "F2 S missiles", "F5 S nipper hp=9", "F6 house"),
        ("master-key", "F7 N missiles", "F5 N shieldback", ""),
        ("tripod", "F6 N", "F4 N spinner", ""),
        ("sneak", "E5 SE hatchet", "F5 N shieldback", ""),
        ("periscope", "F8 N", "F4 N spinner", "F6 open 1, F5 gorge, E5 gorge, G5 gorge, E6 gorge, G6 gorge"),
        ("reverse-gear", "F6 N missiles", "F3 N nest", "E6 wall, E7 wall, G6 wall, G7 wall, F5 gorge"),
        ("pogo", "F6 N hatchet", "F5 S shieldback", "E5 wall, E6 wall, G5 wall, G6 wall"),
        ("bubble", "H7 N missiles", "F5 S nipper hp=30", "F6 house"),
        ("barrel-layer", "F8 N", "F4 N spinner", ""),
        ("fireproof", "F9 N hatchet hp=2", "F1 N nest", "F8 lava"),
    ],
)
def test_a_part_is_used_where_it_helps(player, part, mecha, critter, ground):
    table = Table(f"1 {mecha} {part}", f"2 {critter}", "2 A1 N nest", ground=ground, rules="wild")
    play_round(player, table)
    assert part in {event.part for event in table.events("part-acted")}


@pytest.mark.parametrize(("rounds", "mined"), [(3, True), (2, False)])
def test_a_mine_is_laid_only_if_it_goes_off_in_time(rounds, mined):
    table = Table("1 F6 N missiles stickymines", "2 F5 N nest", aim=f"nests {rounds}")
    play_round("normal", table)
    assert bool(table.events("mine-stuck")) == mined


@pytest.mark.parametrize(("player", "wrecked"), [("normal", 1), ("hard", 0)])
def test_hard_leaves_a_friend_the_only_critter_that_it_can_reach(player, wrecked):
    units = "1 F6 N hatchet", "1 F1 S hatchet", "2 F4 NE zapper hp=1", "2 G7 NE nipper hp=1"
    table = Table(*units, ground="G4 house, H3 house, H6 house", rules="wild")
    table.play("A")
    play_round(player, table)
    assert len(table.events("house-wrecked")) == wrecked


def test_the_threats_that_hard_expects_are_those_that_come():
    table = Table("1 A11 N", "2 F2 N nipper", "2 J2 N zapper", ground="F6 house, J9 house", rules="wild")
    before = table.match.state
    threats = threats_after(before, after_strikes(before).state, 1)
    state = table.end_round().match.state
    assert [(threat.letter, threat.at) for threat in threats] == [(c, state.unit(c).at) for c in "BC"]
    assert {mark.by for mark in marks(state) if state.board.feature_at(mark.at)} == {"B", "C"}
    assert all(threat.harm > 5 for threat in threats)


@thinkers
@pytest.mark.parametrize("seed", range(3))
def test_what_it_remembers_of_a_round_changes_no_score(player, seed):
    match, asked = wild_mix(seed, [player] * 3), []
    while not isinstance(match.ask, Over) and match.round <= 2:
        if isinstance(match.ask, Choice):
            asked.append((match.state, match.ask, PLAYERS[player].weigh(match.state, match.ask)))
        match.answer(asked[-1][2][0].plan[0] if isinstance(match.ask, Choice) else match.seeded_dice())
    for state, ask, weighed in asked[::3]:
        assert PLAYERS[player].weigh(evolve(state, setup=evolve(state.setup)), ask) == weighed


@pytest.mark.parametrize("seed", range(10))
def test_hexes_that_share_a_preview_are_worth_the_same(seed):
    match = wild_mix(seed, ["rush"] * 3)
    pilot, compared = Autopilot(match), 0
    while not isinstance(ask := match.ask, Over) and match.round <= 2:
        state = match.state
        if isinstance(ask, Choice) and ask.step == "move" and not state.unit(ask.unit).stride.begun:
            unit = state.unit(ask.unit)
            forecast = forecast_for(state, unit)
            stances = Stances(state, unit, forecast)
            for there in (unit.moved(at=at) for at in {at for at, _ in reach(state, unit)}):
                assert stances.spot(state, there).idle == forecast.worth(state.with_unit(there))
                compared += 1
        match.answer(pilot.move() if isinstance(ask, Choice) else match.seeded_dice())
    assert compared
