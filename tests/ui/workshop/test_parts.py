"""The workshop's lines, from a form with every kind of field."""

from types import SimpleNamespace

import pytest

from game.engine.data import Data
from game.engine.form import Designs, Flag, Group, Groups, Number, Text, Word, Words
from game.ui.workshop.parts import Parts
from game.ui.workshop.state import DesignState

GUN = (
    Word("kind", "Kind", words={"gun": "", "club": ""}, default="gun"),
    Number("shots", "Shots", least=5, most=15, step=5, absent="endless", when=lambda it: "kind" not in it),
)
FORM = (
    Text("name", "Name", required=True),
    Group("frame", "Frame", fields=(Number("size", "Size", least=-1, most=1, default=0),)),
    Group("booster", "Booster", fields=(Flag("ground", "Ground"),), fresh=Data()),
    Words("tags", "Tags", words={"red": "", "fast": ""}),
    Groups("arms", "Arms", fields=GUN, fresh={"gun": Data()}),
    Designs("drones", "Drones", many=True),
    Designs("other", "Other form"),
)
DRONE = Data({"name": "Bee"})


class Hands:
    """Takes the first answer to every question."""

    def __init__(self):
        self.bench = DesignState("any", Data({"name": "Rex"}))
        self.parts = Parts(self.bench, self)

    def ask_text(self, label, now, then):
        then("")

    def ask_which(self, label, choices):
        next(iter(choices.values()))()

    def ask_design(self, then):
        then(DRONE)

    def go_to(self, place):
        assert place in [line.place for line in self.parts.lines()]

    def __getitem__(self, label):
        return next(line for line in self.parts.lines() if line.label == label)

    @property
    def built(self):
        return {key: it for key, it in self.bench.design.thawed().items() if key != "name"}


@pytest.fixture
def hands(monkeypatch):
    workshop = SimpleNamespace(shown_form=lambda rules: FORM)
    monkeypatch.setattr("game.ui.workshop.state.rated", lambda *given: None)
    monkeypatch.setattr("game.ui.workshop.state.workshop_of", lambda name: workshop)
    return Hands()


def test_a_number_stops_at_its_ends_and_its_default_is_left_out(hands):
    hands["Frame"].press()
    for _ in range(3):
        hands["Size"].change(-1)
    assert hands.built == {"frame": {"size": -1}}
    hands["Size"].change(1)
    assert hands.built == {} and not hands.bench.unsaved


def test_a_part_is_added_taken_off_and_brought_back(hands):
    hands["+ Booster"].press()
    hands["Ground"].press()
    hands["Ground"].press()
    assert hands.built == {"booster": {}}
    hands["Booster"].remove()
    assert hands.built == {}
    hands.bench.undo()
    assert hands.built == {"booster": {}}


def test_below_the_least_a_number_is_left_out(hands):
    hands["+ Arms"].press()
    seen = []
    for by in (1, 1, -1, -1, -1):
        hands["Shots"].change(by)
        seen.append(hands["Shots"].value)
    assert seen == ["5", "10", "5", "endless", "endless"]


def test_a_key_that_no_longer_suits_stays_until_it_is_taken_off(hands):
    hands["+ Arms"].press()
    hands["Shots"].change(1)
    hands["Kind"].change(1)
    hands["Shots"].remove()
    assert hands.built == {"arms": [{"kind": "club"}]}
    assert "Shots" not in [line.label for line in hands.parts.lines()]


def test_words_are_ticked_and_designs_are_held_whole(hands):
    for label in ("Tags", "Fast", "Red", "Fast", "+ Drones", "+ Drones", "+ Other form"):
        hands[label].press()
    hands["Drones"].remove()
    assert hands.built == {"tags": ["red"], "drones": [{"name": "Bee"}], "other": {"name": "Bee"}}


def test_a_name_cannot_be_emptied(hands):
    hands["Name"].press()
    assert hands.bench.name == "Rex"
