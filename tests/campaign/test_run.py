from itertools import pairwise

import pytest
from attrs import evolve

from game.bad_input import BadInput
from game.campaign.route import BATTLES
from game.campaign.run import SECOND_CHANCES, RunPhase, new_run
from game.engine.aim import AimKind
from game.engine.rulebook import NotAllowed, Over
from game.play.simulate import play_run, simulate, step


def ended(run, *winners):
    match = run.battle()
    match.ask = Over(winners, "last-standing")
    return run.after(match)


def test_a_seed_gives_one_run_and_another_seed_another():
    assert new_run("bolly", 4) == new_run("bolly", 4)
    assert new_run("bolly", 4).route != new_run("bolly", 5).route


@pytest.mark.parametrize("seed", range(20))
def test_every_stop_can_be_reached_and_neighbours_differ(seed):
    route = new_run("bolly", seed).route
    assert len(route) == BATTLES
    for row, ahead in pairwise(route):
        assert {lane for stop in row for lane in stop.onward} == set(range(len(ahead)))
        assert len({stop.theme for stop in row}) == len({stop.prize.split()[0] for stop in row}) == len(row)


@pytest.mark.parametrize("seed", range(8))
def test_any_way_to_the_boss_meets_every_aim_and_one_new_thing_at_a_time(seed):
    run, aims, rules = new_run("bolly", seed), set(), set()
    while not run.over:
        if run.stage is RunPhase.BATTLE:
            stop = run.stop
            new = set(stop.rules) - rules
            assert {line.facts["card"] for line in run.campaign.briefing(run.party, stop).news} == new
            assert len(new - {"on-foot"}) + (stop.aim not in aims) <= 1
            aims, rules = aims | {stop.aim}, rules | new
            run = ended(run, 1)
        else:
            run = step(run, "random")
        assert run.campaign.fault(run.party) is None
    assert (run.stage, aims) == (RunPhase.WON, set(AimKind) - {AimKind.HOUSES, AimKind.NESTS})


def test_a_loss_or_a_draw_ends_the_run():
    run = new_run("bolly", 1).go(0)
    assert ended(run, 2).stage is ended(run).stage is RunPhase.LOST


def test_gentle_mode_mends_the_crew_and_gives_new_dice_until_the_chances_are_gone():
    run = new_run("bolly", 1, gentle=True).go(0)
    run = evolve(run, party=run.party.with_mecha(0, run.party.crew[0].with_hp(1)))
    seeds = {run.battle().seed}
    for _ in range(SECOND_CHANCES):
        run = ended(run, 2)
        assert (run.stage, run.party.crew[0].damage) == (RunPhase.BATTLE, 0)
        seeds.add(run.battle().seed)
    assert len(seeds) == SECOND_CHANCES + 1
    assert ended(run, 2).stage is RunPhase.LOST


def test_only_what_is_offered_can_be_chosen():
    run = new_run("bolly", 1)
    with pytest.raises(NotAllowed):
        run.go(2)
    with pytest.raises(NotAllowed):
        ended(run.go(0), 1).take("cake")


def test_each_tier_has_stronger_foes():
    first, second, third = (
        sum(foe.hp for row in new_run("bolly", 3, tier).route for stop in row for foe in stop.foes)
        for tier in (1, 2, 3)
    )
    assert first < second < third


def test_the_computer_plays_a_run_to_its_end_the_same_way_twice():
    run = play_run("bolly", "easy", 1, 1, 0)
    assert run.over
    assert run == play_run("bolly", "easy", 1, 1, 0)


def test_simulate_counts_wins_and_reports_progress():
    seen = []
    assert simulate("bolly", 3, "random", 1, jobs=1, progress=seen.append) == 0
    assert seen == [1, 2, 3]
    with pytest.raises(BadInput, match="normal"):
        simulate("bolly", 1, "norml", 1)
