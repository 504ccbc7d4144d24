from itertools import pairwise

import pytest

from game.campaign.bolly.aftermath import TOWED_HP
from game.campaign.bolly.battle import HOUSES_TO_KEEP
from game.campaign.bolly.events import EVENTS
from game.campaign.bolly.ground import MIDDLE
from game.campaign.bolly.lands import LANDS
from game.campaign.bolly.party import TOOLS, TRAPS, Upgrade
from game.campaign.rivals import RIVALS
from game.campaign.route import StopKind, lands_of
from game.campaign.rules import PARTNERS_SIDE
from game.engine.aim import AimKind
from game.engine.rulebook import Choice
from game.hexes.terrain import Terrain
from game.rules.bolly.rulebook import RULEBOOK
from game.rules.bolly.wild.critters import CRITTERS
from game.rules.bolly.wild.marks import marks
from tests.campaign.bolly import at, started, told, with_party, won


def stops_of(run):
    return [stop for row in run.route for stop in row]


def setup_of(run, stop):
    return run.campaign.setup(run.party, stop, run.seed_of(stop))


@pytest.mark.parametrize("seed", range(20))
def test_three_lands_whose_stops_can_be_reached_and_differ_from_their_neighbours(seed):
    route = started(seed, teaching=seed % 2).route
    lands = lands_of(route)
    assert [len(land) for land in lands] == [4, 4, 4]
    assert len({land[0][0].theme for land in lands}) == 3
    assert all(land[-1][0].foes[0].critter == LANDS[land[0][0].theme].boss for land in lands)
    for row, ahead in pairwise(route):
        assert {lane for stop in row for lane in stop.onward} == set(range(len(ahead)))
        assert len({stop.sign for stop in row}) == len(row)


def test_every_critter_rival_event_and_aim_turns_up():
    stops = [stop for seed in range(25) for stop in stops_of(started(seed))]
    assert {foe.critter for stop in stops for foe in stop.foes} - {""} == set(CRITTERS)
    assert {stop.name for stop in stops} - {""} == {*RIVALS, *EVENTS}
    assert {stop.aim for stop in stops if stop.is_fight} == set(AimKind) - {AimKind.DUEL, AimKind.AMBUSH}


@pytest.mark.parametrize("seed", range(6))
def test_every_battle_is_a_possible_position_with_houses_and_more_critters_to_come(seed):
    run = started(seed, tier=1 + seed % 3)
    fights = [stop for stop in stops_of(run) if stop.is_fight]
    marked = 0
    for stop in fights:
        setup = setup_of(run, stop)
        state = RULEBOOK.start(setup)
        assert RULEBOOK.fault(state) is None
        assert len({unit.at for unit in setup.units}) == len(setup.units)
        assert setup.board.houses >= 4
        assert any(unit.arrives > 1 or unit.critter == "nest" for unit in setup.units)
        assert not setup.timed or max(unit.arrives for unit in setup.units) <= setup.aim.rounds
        marked += any(
            setup.board.feature_at(mark.at) == "house" or state.unit_at(mark.at) for mark in marks(state)
        )
    assert marked >= 0.7 * len(fights)


@pytest.mark.parametrize("seed", range(8))
def test_each_boss_has_what_its_trick_needs(seed):
    run = started(seed)
    for stop in (stop for stop in stops_of(run) if stop.is_boss):
        setup = setup_of(run, stop)
        needs = {
            "thunderhorn": Terrain.WALL in setup.board.terrain,
            "magma-toad": Terrain.WATER in setup.board.terrain,
            "beam-queen": any(unit.critter == "nest" for unit in setup.units),
            "iron-crab": True,
        }
        assert needs[setup.units[2].critter]
        assert (setup.aim.unit, setup.aim.hero) == ("C", "A")


def test_the_first_land_of_a_first_run_brings_one_new_thing_at_a_time():
    first, second, _, boss = lands_of(started(3, teaching=True).route)[0]

    def things(stop):
        return {stop.aim, stop.bonus, *(foe.critter for foe in stop.foes)} - {""}

    assert things(first[0]) == {AimKind.HOUSES, "nipper"}
    assert all(len(things(stop) - things(first[0])) == 1 for stop in second)
    assert {foe.critter for foe in boss[0].foes} == {"thunderhorn", "nipper"}
    assert started(3).route[0] != first
    board = setup_of(started(3), first[0]).board
    assert ({*board.terrain}, {*board.levels}, len(board.features)) == ({Terrain.OPEN}, {0}, board.houses)
    board = setup_of(started(3), boss[0]).board
    assert ({*board.terrain}, len(board.features)) == ({Terrain.OPEN, Terrain.WALL}, board.houses)


@pytest.mark.parametrize("seed", range(4))
def test_a_new_players_later_critters_come_up_away_from_the_corners(seed):
    run = started(seed, teaching=True)
    later = [unit.at for unit in setup_of(run, run.route[0][0]).units if unit.arrives > 1]
    assert [at.distance(MIDDLE) <= 3 for at in later] == [True, True]


def test_nobody_starts_a_crossing_within_six_hexes_of_a_flag():
    run = started()
    stop = next(stop for stop in stops_of(run) if stop.aim is AimKind.CROSS)
    for seed in range(4):
        setup = run.campaign.setup(run.party, stop, seed)
        assert min(unit.at.distance(flag) for unit in setup.units[:2] for flag in setup.aim.hexes) == 7


def test_each_tier_adds_critters_from_another_land():
    for tier in (1, 2, 3):
        for stop in (stop for stop in stops_of(started(3, tier=tier)) if stop.sign == AimKind.HOUSES):
            land = LANDS[stop.theme]
            assert (
                sum(foe.critter not in (*land.common, *land.tough) for foe in stop.foes)
                == (0, 1, 3)[tier - 1]
            )


def test_a_battle_is_lost_with_the_runs_last_house():
    run = at(started(), aim=AimKind.HOUSES)
    built = run.battle().setup.board.houses
    assert run.battle().setup.aim.houses == HOUSES_TO_KEEP
    assert with_party(run, houses=1).battle().setup.aim.houses == built
    assert with_party(at(started(), aim=AimKind.HOLD), houses=2).battle().setup.aim.houses == built - 1


def test_a_friend_to_guard_cannot_walk_off_its_rock():
    setup = at(started(), aim=AimKind.GUARD).battle().setup
    rock = setup.units[2].at
    assert setup.aim.unit == "C"
    assert all(setup.board.climb(rock, beside) is None for beside in rock.neighbours())


def test_a_second_person_plays_the_team_mate():
    run = started(pilot="Ada", partner="Sam", colour=3).go(0)
    match = run.battle()
    assert [(unit.name, unit.side) for unit in match.setup.units[:2]] == [("Ada", 1), ("Sam", PARTNERS_SIDE)]
    assert (match.setup.humans, match.setup.allies(1), match.setup.side(1).colour) == ((1, 3), (3,), 3)
    assert isinstance(match.ask, Choice)
    assert run.battle("normal").setup.humans == ()


def test_damage_carries_over_and_a_wrecked_mate_loses_its_newest_part():
    run = won(started().go(0), A=4, B=0)
    hero, mate = run.party.crew
    assert (hero.hp, mate.hp, mate.parts) == (4, TOWED_HP, ())
    assert "fell off" in told(run.story[-1].lines)


def test_tools_mend_and_traps_weaken():
    run = with_party(at(started(), StopKind.RIVAL), upgrades=(Upgrade.TOOLS, Upgrade.TRAPS))
    assert run.battle().setup.units[2].hp == run.stop.foes[0].hp - TRAPS
    assert won(run, A=4).party.hero.hp == 4 + TOOLS


def test_a_rival_remembers_the_part_that_was_taken():
    run = at(started(), StopKind.RIVAL)
    stop, rival = run.stop, RIVALS[run.stop.name]
    assert told([run.campaign.briefing(run.party, stop).talk]) == rival.says.hello
    run = won(run)
    part = run.party.prizes[0].what
    assert part in stop.foes[0].parts
    while run.camp:
        run = run.take(run.camp.offers[0].word)
    briefing = run.campaign.briefing(run.party, stop)
    assert told([briefing.talk]) == f"{rival.says.again} And I want my {part} back!"
    parts = briefing.foes[0].recruit.parts
    assert (part in parts, len(parts)) == (False, len(stop.foes[0].parts))
