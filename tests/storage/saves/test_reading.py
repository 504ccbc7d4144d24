import json
import tempfile
from itertools import islice
from pathlib import Path

import pytest
from attrs import evolve
from hypothesis import given, settings
from hypothesis import strategies as st

from game.bad_input import BadInput
from game.engine.rng import Rng
from game.engine.rulebook import Over
from game.rules import RULEBOOKS
from game.rules.bolly import cards
from game.storage.converter import to_json
from game.storage.saves import manage
from game.storage.saves.reading import agrees, open_save
from game.storage.saves.writing import Autosave
from game.ui.registry import presenter_for
from game.ui.skin import load_skin
from tests.rules.playout import random_answers, random_match

SAMPLES = Path(__file__).parents[1] / "samples"


def saved(path=None, answers=60, seed=1, rulebook="bolly"):
    autosave = Autosave(random_match(rulebook, seed, 2 + seed % 2, 2), path)
    for answer in islice(random_answers(autosave.match), answers):
        autosave.match.answer(answer)
    assert autosave.write() is None
    return autosave


def edited(path, change):
    data = json.loads(path.read_text())
    change(data)
    path.write_text(json.dumps(data, indent=1))
    return path


def play_on(match, answers=10**6):
    for answer in islice(random_answers(match), answers):
        match.answer(answer)
    return match.state


@settings(max_examples=25)
@given(st.sampled_from(list(RULEBOOKS)), st.integers(-(2**70), 2**70), st.integers(0, 400), st.booleans())
def test_saving_and_loading_at_any_point_changes_nothing(rulebook, seed, answers, replays):
    with tempfile.TemporaryDirectory() as folder:
        autosave = saved(Path(folder, "game.json"), answers, seed, rulebook)
        if not replays:
            edited(autosave.path, lambda data: data["answers"].insert(0, "an old rule"))
        match, loaded = autosave.match, open_save(autosave.path).match
    assert (loaded.setup, loaded.seed, loaded.state, loaded.ask) == (
        match.setup,
        match.seed,
        match.state,
        match.ask,
    )
    assert loaded.turns == (match.turns if replays else [])
    assert play_on(loaded, 100) == play_on(match, 100)


def test_after_a_rule_fix_a_save_goes_on_from_its_position_and_says_so(monkeypatch):
    autosave = saved()
    before = json.loads(autosave.path.read_text())["answers"]
    for name, special in cards.SPECIALS.items():
        monkeypatch.setitem(cards.SPECIALS, name, evolve(special, mp=special.mp + 1))
    opened = open_save(autosave.path)
    assert "saved position" in opened.news[0]
    assert opened.match.state == autosave.match.state

    play_on(opened.match, 20)
    Autosave(opened.match, autosave.path).write()
    again = open_save(autosave.path)
    assert (again.news, again.match.state) == ([], opened.match.state)
    assert list(again.match.midway.answers) == before


def test_after_a_fix_that_takes_mp_away_a_save_still_opens(monkeypatch):
    autosave = saved(answers=2)
    for name, special in cards.SPECIALS.items():
        monkeypatch.setitem(cards.SPECIALS, name, evolve(special, mp=special.mp - 1, uses=0))
    assert open_save(autosave.path).match.state == autosave.match.state


@pytest.mark.parametrize("name", sorted(path.name for path in SAMPLES.glob("save-*.json")))
def test_each_released_version_opens_whole_and_plays_to_the_end(name):
    opened, data = open_save(SAMPLES / name), json.loads((SAMPLES / name).read_text())
    assert (opened.match.round, str(opened.match.seed)) == (data["round"], data["seed"])
    assert agrees(data["state"], to_json(opened.match.state))
    play_on(opened.match)
    assert isinstance(opened.match.ask, Over)


@pytest.mark.parametrize(
    ("change", "says"),
    [
        (lambda data: data.update(version=2), "newer version"),
        (lambda data: data.update(format="other"), "not a saved game"),
        (lambda data: data.pop("answers"), '"answers": it is missing'),
        (lambda data: data.update(seed=12), '"seed": it must be text in quotes'),
        (
            lambda data: data["setup"]["units"][1].update(facing="up"),
            '"setup.units[1].facing": it must be N, NE',
        ),
        (lambda data: data["setup"]["units"][0]["cards"].update(weapon="canon"), 'Did you mean "cannon"'),
        (lambda data: data["setup"]["map"]["terrain"].append("."), '"setup.map"'),
        (
            lambda data: data["state"]["units"][0].update(hp="lots"),
            '"state.units[0].hp": it must be a whole number',
        ),
        (lambda data: data["state"]["units"][0].update(hp=500), "unit A has HP out of range"),
        (lambda data: data.update(state={}), '"state.units": it is missing'),
    ],
)
def test_a_save_that_was_edited_wrongly_says_where_and_is_left_alone(change, says):
    path = edited(saved().path, change)
    before = path.read_bytes()
    with pytest.raises(BadInput) as refusal:
        open_save(path)
    assert says in str(refusal.value)
    assert path.name in str(refusal.value)
    assert path.read_bytes() == before


@pytest.mark.parametrize(
    ("text", "says"), [("", "empty"), ("[" * 10**5, "deeper than 64"), ("9" * 9000, "too long")], ids=range(3)
)
def test_what_is_no_save_at_all(tmp_path, text, says):
    (tmp_path / "game.json").write_text(text)
    with pytest.raises(BadInput, match=says):
        open_save(tmp_path / "game.json")


def test_a_save_cut_short_anywhere_says_so_and_does_not_hide_the_others():
    good, cut = saved().path, saved().path
    text = cut.read_text()
    for length in range(1, len(text) - 2, 97):
        cut.write_text(text[:length])
        with pytest.raises(BadInput, match=r"line \d+: it is cut short"):
            open_save(cut)
    opened, skipped = manage.latest_game()
    path = opened.file.path
    assert (path, len(skipped)) == (good, 1)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_save_that_notepad_has_saved_again_opens(encoding):
    autosave = saved()
    autosave.path.write_text(autosave.path.read_text(), encoding=encoding, newline="\r\n")
    assert open_save(autosave.path).match.turns == autosave.match.turns


def spots(data):
    for key in data if isinstance(data, dict) else range(len(data)):
        yield data, key
        if isinstance(data[key], dict | list):
            yield from spots(data[key])


@pytest.mark.parametrize("seed", range(4))
def test_fuzzed_saves_are_refused_cleanly_or_can_be_played_and_shown(seed):
    rng, outcomes = Rng(seed, "fuzz"), set()
    odd = [
        None,
        True,
        -1,
        0,
        1,
        2,
        7,
        10**30,
        0.5,
        "",
        "A",
        "ZZ",
        "A1",
        "\x1b[2J",
        "\ud800",
        [],
        {},
        [[]],
        ["A"],
    ]
    for _ in range(5):
        path = saved(answers=rng.below(150), seed=rng.below(99)).path
        text = path.read_text()
        for _ in range(30):
            data = json.loads(text)
            everywhere = list(spots(data))
            holder, key = rng.pick(everywhere if rng.below(2) else list(spots(data["state"])))
            other, other_key = rng.pick(everywhere)
            if rng.below(6):
                holder[key] = json.loads(json.dumps(rng.pick([*odd, *[other[other_key]] * 5])))
            else:
                del holder[key]
            path.write_text(json.dumps(data))
            try:
                match = open_save(path).match
            except BadInput as refusal:
                assert str(refusal).isprintable()
                assert path.name in str(refusal)
                outcomes.add("refused")
                continue
            play_on(match, 30)
            assert presenter_for(match.setup.rulebook, load_skin()).view(match.state).cards
            assert Autosave(match, path).write() is None
            outcomes.add("played")
    assert outcomes == {"refused", "played"}
