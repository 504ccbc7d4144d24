import pytest

from game.bad_input import BadInput
from game.campaign.bolly.aftermath import FORFEIT
from game.campaign.bolly.party import HOUSES
from game.campaign.run import SECOND_CHANCES, RunPhase
from game.engine.rulebook import NotAllowed
from game.play.run_figures import figures_of
from game.play.simulate import record_run, simulate
from tests.campaign.bolly import ended, started, winning, with_party, won


def test_a_seed_gives_one_run_and_another_seed_another():
    assert started(4) == started(4)
    assert started(4).route != started(5).route


@pytest.mark.parametrize("winners", [(2,), ()])
def test_a_loss_or_a_draw_costs_houses_and_the_prize(winners):
    run = ended(started().go(0), *winners, A=4)
    assert (run.stage, run.wins, run.score) == (RunPhase.ROUTE, 0, 0)
    assert (run.party.houses, run.party.scrap, run.party.hero.hp) == (HOUSES - FORFEIT, 0, 4)


def test_giving_up_is_a_loss():
    run = started().go(0)
    match = run.battle()
    match.give_up(1)
    assert run.after(match).party.houses == HOUSES - FORFEIT


def test_the_run_ends_with_the_hero_the_last_house_or_a_boss_that_wins():
    run = started().go(0)
    assert ended(run, 2, A=0).stage is RunPhase.LOST
    assert ended(with_party(run, houses=FORFEIT), 2).stage is RunPhase.LOST
    assert ended(with_party(run, houses=FORFEIT + 1), 2).stage is RunPhase.ROUTE
    boss = next(run for run in winning(run) if run.stage is RunPhase.BATTLE and run.stop.is_boss)
    assert ended(boss, 2).stage is RunPhase.LOST


def test_gentle_mode_mends_the_crew_and_gives_new_dice_until_the_chances_are_gone():
    run = started(gentle=True).go(0)
    run = with_party(run, crew=(run.party.hero.with_hp(1),), houses=1)
    seeds = {run.battle().seed}
    for _ in range(SECOND_CHANCES):
        run = ended(run, 2, A=0)
        assert (run.stage, run.party.hero.damage, run.party.houses) == (RunPhase.BATTLE, 0, HOUSES // 2)
        seeds.add(run.battle().seed)
    assert len(seeds) == SECOND_CHANCES + 1
    assert ended(run, 2, A=0).stage is RunPhase.LOST


def test_a_retreat_uses_no_second_chance():
    assert ended(started(gentle=True).go(0), 2).chances == SECOND_CHANCES


def test_only_what_is_offered_can_be_chosen():
    with pytest.raises(NotAllowed):
        started().go(3)
    with pytest.raises(NotAllowed):
        won(started().go(0)).take("cake")


def test_the_computer_plays_a_run_to_its_end_the_same_way_twice():
    record = record_run("bolly", "rush", 1, 1, 0)
    assert record.rounds
    assert record == record_run("bolly", "rush", 1, 1, 0)


def test_simulate_counts_what_happened_and_reports_progress():
    seen = []
    figures = figures_of(simulate("bolly", 7, "random", 1, jobs=1, progress=seen.append))
    assert (figures["runs"], figures["won"], figures["real_choices"]) == (7, 0, 1)
    assert seen == [1, 2, 3, 4, 5, 6, 7]
    assert [count["runs"] for count in figures["starters"].values()] == [2, 1, 1, 1, 1, 1]
    assert figures["stops"]["battle"] >= 7
    assert figures["critters"]["nipper"] >= 7
    assert figures["parts"]["stomp-jets"]["taken"] >= 1
    assert all(0 <= part["acted"] <= 1 for part in figures["parts"].values())
    assert 1 <= figures["rounds"]["median"] <= figures["rounds"]["p95"]
    with pytest.raises(BadInput, match="normal"):
        simulate("bolly", 1, "norml", 1)
