import json
import shutil
from pathlib import Path

import pytest

from game.campaign.run import RunPhase
from game.engine.rulebook import Over
from game.play.simulate import step
from game.storage.runs import run_path
from tests.campaign.bolly import winning, won, words
from tests.storage.stored_runs import open_run, save_run

SAMPLES = Path(__file__).parent / "samples"


def opened(name):
    shutil.copytree(SAMPLES / name, run_path("bolly").parent)
    return json.loads(run_path("bolly").read_text()), *open_run("bolly")


@pytest.mark.parametrize("name", ["run-1", "run-1-prizes", "run-1-spare", "run-1-steal", "run-2"])
def test_a_stored_run_keeps_its_route_crew_and_upgrades_and_can_be_finished(name):
    stored, run, _ = opened(name)
    assert [(mecha.name, mecha.plating, mecha.damage) for mecha in run.party.crew] == [
        (mecha["name"], mecha["plating"], mecha["damage"]) for mecha in stored["party"]["crew"]
    ]
    assert list(run.party.upgrades) == stored["party"]["upgrades"]
    *states, last = winning(run, "normal")
    for state in states[::4]:
        save_run(state)
        assert open_run("bolly")[0] == state
    assert last.stage is RunPhase.WON
    assert [[(stop.aim, [foe.name for foe in stop.foes]) for stop in row] for row in last.route] == [
        [(stop["aim"], [foe["name"] for foe in stop["foes"]]) for stop in row] for row in stored["route"]
    ]


def test_an_old_stop_is_fought_and_gives_the_prize_that_it_promised():
    _, run, _ = opened("run-1")
    assert words(won(run))[0] == run.stop.prize
    assert len(step(run, "rush").story) == len(run.story) + 1


def test_a_card_that_was_waiting_for_a_mecha_still_brings_its_hp():
    stored, run, _ = opened("run-1-spare")
    mate = run.take("1").party.crew[1]
    assert stored["party"]["spare"] in mate.cards.values()
    assert mate.plating == run.party.crew[1].plating + 4


def test_the_crew_waited_while_the_pilot_went_alone():
    _, run, match = opened("run-1-steal")
    assert match.turns
    match.ask = Over((1,), "aim-met")
    assert run.after(match).party.crew[: len(run.party.crew)] == run.party.crew
