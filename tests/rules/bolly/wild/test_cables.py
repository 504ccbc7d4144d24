"""A cable on a critter, and what the preview says of it."""

import pytest

from game.rules.bolly.state import Declaration
from game.rules.bolly.wild.events import Pushed
from game.rules.bolly.wild.preview import after_attacks, after_strikes
from tests.rules.bolly.table import Table


def pushes(events):
    return [str(event.to) for event in events if isinstance(event, Pushed)]


@pytest.mark.parametrize(
    ("critter", "ground", "expected"),
    [
        ("spinner", "", ["F4", "F5"]),
        ("spinner", "F4 water", ["F4"]),
        ("popper", "", ["F4"]),
        ("magma-toad", "", ["F4"]),
    ],
)
def test_a_cable_drags_back_no_boss_and_no_critter_that_is_beaten_or_in_water(critter, ground, expected):
    table = Table(
        "1 F7 N harpoon boom-shells", f"2 F5 NE {critter}", "2 A1 S nest", ground=ground, rules="wild"
    )
    fought = after_attacks(table.match.state, (Declaration("A", "harpoon", "B"),))
    assert pushes(fought.events + after_strikes(fought.state).events) == expected
    table.play("A: harpoon B, hit 6, damage 1")
    table.end_round()
    assert pushes(table.events("pushed")) == expected
