import json
from pathlib import Path

import pytest
from attrs import evolve

from game.bad_input import BadInput
from game.engine.rulebook import Over
from game.storage.saves.reading import open_save
from game.storage.saves.writing import Autosave
from tests.rules.bolly.table import Table

SAMPLE = Path(__file__).parents[1] / "samples" / "save-1-aim.json"


def theft():
    table = Table("1 F6 N pilot=F7", "2 A1 N", rules="on-foot", aim="steal 5 F5")
    table.match.real_dice = True
    return table.play("C: board A").end_round().play("A: forward, pass")


def saved(tmp_path, match, change=lambda data: None):
    path = tmp_path / "game.json"
    Autosave(match, path).write()
    data = json.loads(path.read_text())
    change(data)
    path.write_text(json.dumps(data))
    return path


def test_the_sample_opens():
    opened = open_save(SAMPLE)
    played = theft().match.state
    as_saved = evolve(played, setup=evolve(played.setup, revision=1), closest_walk=None)
    assert (opened.broke, opened.match.state) == ("", as_saved)


@pytest.mark.parametrize("replays", [True, False])
@pytest.mark.parametrize("ended", [True, False])
def test_a_save_keeps_the_aim_and_whether_it_was_met(tmp_path, replays, ended):
    match = theft().end_round(ended).match
    opened = open_save(saved(tmp_path, match, lambda data: replays or data["answers"].insert(0, "dance")))
    assert (not opened.broke, isinstance(match.ask, Over)) == (replays, ended)
    for it in (opened.match, open_save(saved(tmp_path, opened.match)).match):
        assert (it.setup, it.ask, it.round) == (match.setup, match.ask, 2)


@pytest.mark.parametrize(
    ("change", "place"),
    [
        ({"kind": "picnic"}, "kind"),
        ({"side": 3}, "side"),
        ({"rounds": 0}, "rounds"),
        ({"hexes": []}, "hexes"),
        ({"hexes": ["Z40"]}, "hexes"),
        ({"unit": "?"}, "unit"),
        ({"kind": "boss", "unit": "A"}, "unit"),
        ({"kind": "guard", "unit": "B"}, "unit"),
    ],
)
def test_a_wrong_aim_is_named(tmp_path, change, place):
    with pytest.raises(BadInput, match=f"game.json.*setup.aim.{place}"):
        open_save(saved(tmp_path, theft().match, lambda data: data["setup"]["aim"].update(change)))


@pytest.mark.parametrize(("at", "rules"), [("Z40", ["on-foot"]), ("A1", ["on-foot"]), ("F7", [])])
def test_a_pilot_must_have_somewhere_to_start(tmp_path, at, rules):
    def change(data):
        data["setup"]["units"][0]["pilot_at"], data["setup"]["rules"] = at, rules

    with pytest.raises(BadInput, match="pilot_at"):
        open_save(saved(tmp_path, theft().match, change))
