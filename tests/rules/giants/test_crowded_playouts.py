"""Random games that begin where the shared playouts seldom get to: combined, and beside pods."""

from game.engine.match import Match
from game.engine.rng import Rng
from game.rules.giants.rulebook import RULEBOOK
from game.storage.converter import from_json, to_json
from tests.rules.giants.table import BEAR, FIVE, FOX, FROG, KING, Table
from tests.rules.playout import eventful_answers
from tests.rules.test_playouts import check_replay, check_units


def kinds_seen(table, seed):
    match, rng = Match(RULEBOOK, table.match.setup, seed), Rng(seed, "saving")
    for turn in table.match.turns:
        match.answer(turn.answer)
    for answer in eventful_answers(match):
        match.answer(answer)
        check_units(match)
        if not rng.below(10):
            state = match.state
            assert from_json(to_json(state) | {"setup": state.setup}, type(state)) == state
    check_replay(match)
    return {event.kind() for turn in match.turns for event in turn.events}


def test_five_in_one():
    table = Table(*FIVE, (2, KING, "F5"), (2, "person", "D5")).play("go A", "combine", "all")
    seen, rare = set(), {"job-dropped", "shrank", "landed", "dented"}
    for seed in range(60):
        if not seen >= rare:
            seen |= kinds_seen(table, seed)
    assert seen >= rare


def test_at_the_pods():
    units = (1, FOX, "B2"), (1, BEAR, "B3"), (1, FROG, "A2"), (1, "pod", "A3"), (2, "person", "M9")
    seen = set().union(*(kinds_seen(Table(*units), seed) for seed in range(6)))
    assert "pod-tried" in seen
