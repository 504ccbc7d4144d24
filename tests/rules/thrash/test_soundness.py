"""A position from a file is refused unless it could have come about."""

import pytest
from attrs import evolve

from game.engine.match import Match, Midway
from game.hexes.coords import Hex
from game.rules.thrash.rulebook import RULEBOOK
from game.rules.thrash.state import Attack, Boost, Dropped, Hold, Kit, State, Status, Step, Turn
from game.storage.converter import from_json, to_json
from tests.rules.thrash.designs import design
from tests.rules.thrash.table import duel


@pytest.mark.parametrize(
    "changes",
    [
        {"kit": Kit(design(9, 9, 9, 9, 9))}, {"side": 2}, {"form": 1}, {"at": Hex(6, 5)}, {"at": Hex(40, 1)},
        {"health": 0}, {"health": 51}, {"ep": -1}, {"ap": 10}, {"shots": ()}, {"shield": 1}, {"barrier": 1},
        {"pilot": None}, {"shock": 31}, {"pace": 4}, {"boost": Boost.FLY, "run": 1}, {"jammed": 7},
        {"dropped": (Dropped(7, Hex(1, 1)),)}, {"held": Hold("Z", 0)}, {"status": Status.WAITING},
        {"shut_down": 5}, {"turn": Turn(used=(9,))}, {"turn": Turn(steps=-3)},
    ],
    ids=lambda changes: next(iter(changes)),
)  # fmt: skip
def test_an_impossible_unit(changes):
    state = duel().state
    assert RULEBOOK.fault(state) is None
    assert RULEBOOK.fault(state.with_unit(state.unit("A")._replace(**changes)))


@pytest.mark.parametrize(
    "changes",
    [
        {"round": 0}, {"round": 26}, {"order": ("A", "A")}, {"order": ("Z", "A")}, {"done": 2}, {"units": ()},
        {"initiative": ((11,), (1,))}, {"attack": Attack(0, "B")}, {"leaving": Hex(1, 1)},
        {"step": Step.HIT, "attack": Attack(0, "Z")},
        *({"step": step} for step in (Step.OVER, Step.BEGIN, Step.HIT, Step.STICKY, Step.HOLD, Step.CLOAK)),
    ],
    ids=lambda changes: next(iter(changes)),
)  # fmt: skip
def test_an_impossible_turn(changes):
    assert RULEBOOK.fault(evolve(duel().state, **changes))


def test_a_stored_position_plays_on():
    table = duel(pod=design()).play("punch B, block, hit 6, damage 3 4")
    state = from_json({**to_json(table.state), "setup": table.match.setup}, State)
    assert (state, RULEBOOK.fault(state)) == (table.state, None)
    match = Match(RULEBOOK, state.setup, 0, midway=Midway(state, 0))
    assert match.answer((3,)).events[-1].amount == 8
