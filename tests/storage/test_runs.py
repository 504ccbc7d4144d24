import json
import os
import shutil
from datetime import date
from functools import cache
from pathlib import Path

import pytest
from attrs import evolve

from game.bad_input import BadInput
from game.campaign.run import Chapter, RunPhase
from game.engine.rng import Rng
from game.engine.rulebook import Over, Roll
from game.storage import fame
from game.storage.run_file import text_of
from game.storage.runs import RunAutosave, RunFolder, bring_back, other_runs, played_last, run_path
from game.storage.saves.writing import Autosave
from tests.campaign.bolly import started, with_party, won
from tests.storage.stored_runs import open_run, save_run

SAMPLES = Path(__file__).parent / "samples"
DAY = date(2026, 3, 1)


@cache
def fresh(seed=1, **choices):
    return started(seed, **choices)


def answer(match):
    ask = match.ask
    match.answer(match.seeded_dice() if isinstance(ask, Roll) else Rng(len(match.turns)).pick(ask.options))


def in_battle(seed=1, answers=6):
    run = fresh(seed).go(0)
    match = run.battle()
    for _ in range(answers):
        answer(match)
    save_run(run, match)
    return run, match


def window():
    folder = RunFolder("bolly")
    return RunAutosave(folder, *folder.open())


def play(autosave, answers):
    """Returns what the player was told."""
    return [news for _ in range(answers) if (news := answer(autosave.match) or autosave.write())]


def answers_in(other):
    return len(RunFolder("bolly", other.folder).open()[1].turns)


def ended(wins, tier=1, **changes):
    story = tuple(Chapter(depth, 0, True, 5) for depth in range(1, wins + 1))
    return evolve(
        fresh(), stage=RunPhase.WON if wins == 10 else RunPhase.LOST, story=story, tier=tier, **changes
    )


def kept(home, pattern="bolly-*/run.json"):
    return sorted(path.read_bytes() for path in (home / "runs").glob(pattern))


def test_reloading_changes_nothing_at_any_step_of_a_run(home):
    run, stages = fresh(10**30, pilot="Zoë {0} [b]", tier=2), set()
    folder = RunFolder("bolly")
    while not run.over:
        assert folder.save(run) is None
        again, match = open_run("bolly")
        assert again == run
        assert (match is not None) == (run.stage is RunPhase.BATTLE)
        stages.add(run.stage)
        if match:
            assert (match.setup, match.seed) == (run.battle().setup, run.battle().seed)
            run = won(again)
        else:
            run = (
                again.take(Rng(run.steps).pick(run.camp.open_offers).word)
                if run.camp
                else again.go(run.choices[-1].lane)
            )
    folder.save(run)
    assert (run.stage, stages) == (RunPhase.WON, {RunPhase.ROUTE, RunPhase.BATTLE, RunPhase.CAMP})
    assert (open_run("bolly"), played_last(), kept(home)) == (None, None, [])


def test_reloading_changes_nothing_at_any_answer_of_a_battle():
    in_battle(answers=0)
    autosave = window()
    run, match = fresh().go(0), autosave.match
    while not isinstance(match.ask, Over) and len(match.turns) < 40:
        answer(match)
        assert (autosave.write(), autosave.safe) == (None, True)
        again, reopened = open_run("bolly")
        assert (again, reopened.turns, reopened.state, reopened.rolls) == (
            run,
            match.turns,
            match.state,
            match.rolls,
        )


def test_a_second_chance_does_not_reopen_the_lost_battle():
    run = with_party(fresh(gentle=True).go(0), houses=1)
    match = run.battle()
    answer(match)
    RunAutosave(folder := RunFolder("bolly"), run, match).write()
    match.ask = Over((2,), "last-standing")
    run = run.after(match)
    assert folder.save(run) is None
    again, second = open_run("bolly")
    assert (again, second.turns) == (run, [])
    assert second.seed != match.seed


@pytest.mark.parametrize("seed", [1, 2])
def test_a_replaced_run_is_kept_with_its_battle(home, seed):
    in_battle()
    before = kept(home, "bolly/*.json")
    assert "is kept as" in save_run(fresh(seed))
    assert kept(home, "bolly-*/*.json") == before
    assert open_run("bolly") == (fresh(seed), None)


def test_a_stale_battle_goes_on_beside_the_other_windows():
    in_battle(answers=2)
    busy, stale = window(), window()
    assert play(busy, 7) == []
    [news] = play(stale, 3)
    assert "Other runs" in news
    assert play(busy, 1) == []
    assert len(open_run("bolly")[1].turns) == 10
    assert list(map(answers_in, other_runs("bolly"))) == [5]


@pytest.mark.parametrize("lane", [0, 1])
def test_a_stale_route_leaves_the_other_windows_battle_alone(home, lane):
    save_run(fresh())
    busy, stale = RunFolder("bolly"), RunFolder("bolly")
    run = busy.open()[0].go(0)
    late = stale.open()[0].go(lane)
    assert play(RunAutosave(busy, run, run.battle()), 8) == []
    before = kept(home, "bolly/*")
    assert "that run is safe" in stale.save(late)
    assert play(RunAutosave(stale, late, late.battle()), 1) == []
    assert kept(home, "bolly/*") == before
    assert list(map(answers_in, other_runs("bolly"))) == [1]


def test_a_window_follows_its_run_when_that_is_set_aside_and_brought_back():
    in_battle(answers=2)
    busy = window()
    save_run(fresh(2))
    [news] = play(busy, 2)
    assert "set this run aside" in news
    assert open_run("bolly") == (fresh(2), None)
    [other] = other_runs("bolly")
    bring_back(other)
    assert play(busy, 1) == []
    assert len(open_run("bolly")[1].turns) == 5
    assert [other.run for other in other_runs("bolly")] == [fresh(2)]


def test_a_new_run_says_so_only_if_it_sets_aside_something_unseen():
    in_battle()
    (stale := RunFolder("bolly")).open()
    play(window(), 1)
    assert "Another run was here" in stale.start(fresh(2))
    (folder := RunFolder("bolly")).open()
    assert folder.start(fresh(3)) is None
    assert {other.run.seed for other in other_runs("bolly")} == {1, 2}


def test_a_battle_that_the_run_does_not_know_of_is_kept(home):
    in_battle()
    battle = kept(home, "bolly/battle-1.json")
    run_path("bolly").write_text(text_of(fresh()))
    folder = RunFolder("bolly")
    assert "Another battle" in folder.save(folder.open()[0].go(1))
    assert kept(home, "bolly/battle-1-*") == battle


def edited(path, keys, value):
    inner = data = json.loads(path.read_text())
    for key in keys[:-1]:
        inner = inner[key]
    inner[keys[-1]] = value
    path.write_text(json.dumps(data))


@pytest.mark.parametrize(
    "keys, value, place",
    [
        (["format"], "other", '"format"'),
        (["rulebook"], "../x", '"rulebook"'),
        (["seed"], "1e3", '"seed"'),
        (["tier"], 9, '"tier"'),
        (["stage"], "battle", '"stage"'),
        (["path"], [7], '"path[0]"'),
        (["party"], {"hp": 1}, '"party'),
        (["party", "crew", 0, "parts"], ["wings"], '"party"'),
        (["party", "houses"], 0, '"party"'),
        (["party", "place"], "moon", '"party"'),
        (["party", "best", "told", "text"], "{a.__class__}", '"party"'),
        (["colour"], 7, '"colour"'),
        (["route"], [], '"route"'),
        (["route", 3, 0, "onward"], [5], '"route[3][0].onward"'),
        (["route", 3, 0, "theme"], "moon", '"route[3][0]"'),
        (["story", 0, "lines"], [{"text": "{a.__class__}", "facts": {"a": ""}}], '"story[0].lines"'),
    ],
)
def test_a_damaged_run_is_named_and_set_aside(home, keys, value, place):
    save_run(won(fresh().go(0)))
    edited(path := run_path("bolly"), keys, value)
    damaged = path.read_bytes()
    with pytest.raises(BadInput) as refusal:
        open_run("bolly")
    assert all(part in str(refusal.value) for part in (str(path), place, "It is kept as"))
    assert (kept(home), open_run("bolly")) == ([damaged], None)


def test_a_damaged_battle_starts_again_and_the_run_is_safe(home):
    run, match = in_battle()
    run_path("bolly").with_name("battle-1.json").write_text("{")
    with pytest.raises(BadInput, match="The run is safe"):
        open_run("bolly")
    again, battle = open_run("bolly")
    assert (again, battle.seed, battle.turns) == (run, match.seed, [])
    assert kept(home, "bolly/battle-1-*") == [b"{"]


def test_a_run_from_a_newer_version_stays_where_it_is():
    save_run(fresh())
    edited(run_path("bolly"), ["version"], 3)
    with pytest.raises(BadInput, match="newer version"):
        open_run("bolly")
    assert run_path("bolly").exists()


def test_a_failure_to_save_is_told_once(home):
    home.write_text("a file in the way")
    run = fresh().go(0)
    autosave = RunAutosave(RunFolder("bolly"), run, run.battle())
    assert "can't be saved" in autosave.write()
    assert (autosave.write(), autosave.safe, open_run("bolly")) == (None, False, None)
    assert "can't be saved" in save_run(run)
    assert "can't be saved" in fame.record(ended(1), DAY)


def test_the_run_or_the_game_played_last_goes_on():
    assert played_last() is None
    _, match = in_battle()
    (game := Autosave(match)).write()
    now = run_path("bolly").stat().st_mtime
    for later, expected in ((100, None), (-100, "bolly")):
        os.utime(game.path, (now + later, now + later))
        assert played_last() == expected


def test_the_hall_has_the_best_ten_once_each():
    for run in [fresh(), *(ended(wins, pilot=name) for wins in range(9) for name in "ABA")]:
        assert fame.record(run, DAY) is None
    assert [(it.wins, it.pilot) for it in fame.hall("bolly")] == [
        (n, it) for n in (8, 7, 6, 5, 4) for it in "AB"
    ]
    assert fame.hall("risus") == []


def test_each_win_unlocks_the_next_tier():
    seen = []
    for run in (ended(9), ended(10, gentle=True), ended(9, 2), ended(10, 2), ended(10, 3)):
        fame.record(run, DAY)
        seen.append(fame.unlocked("bolly"))
    assert (seen, fame.unlocked("risus")) == ([1, 2, 2, 3, 3], 1)


def test_a_damaged_hall_keeps_what_can_be_read_and_a_newer_one_is_not_touched(home):
    fame.record(ended(1), DAY)
    fame.record(ended(10), DAY)
    edited(path := home / "fame.json", ["runs", 0, "score"], "lots")
    damaged = path.read_bytes()
    assert "kept as" in fame.record(ended(2), DAY)
    assert [it.wins for it in fame.hall("bolly")] == [10, 2]
    assert [it.read_bytes() for it in home.glob("fame-*")] == [damaged]
    edited(path, ["version"], fame.FAME.version + 1)
    newer = path.read_bytes()
    assert "newer version" in fame.record(ended(3), DAY)
    assert path.read_bytes() == newer


def test_the_samples_open(home):
    shutil.copytree(SAMPLES / "run-1", run_path("bolly").parent)
    shutil.copy(SAMPLES / "fame-1.json", home / "fame.json")
    run, match = open_run("bolly")
    assert (run.pilot, run.seed, run.wins, run.stage, match.round) == ("Ace", 7, 1, RunPhase.BATTLE, 2)
    assert [(it.pilot, it.score, it.day) for it in fame.hall("bolly")] == [("Ace", 2000, "2026-03-01")]
    assert fame.unlocked("bolly") == 2
