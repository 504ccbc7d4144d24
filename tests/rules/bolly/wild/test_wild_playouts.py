import pytest

from game.rules.bolly.wild.marks import marks
from game.storage.saves.reading import open_save
from tests.rules.bolly.wild.mixes import BOLLY, wild_mix
from tests.rules.playout import random_answers
from tests.storage.saves.test_optional_rules import check_round_trip
from tests.storage.saves.test_reading import SAMPLES


@pytest.mark.parametrize("seed", range(30))
def test_any_mix_plays_soundly_to_an_end_and_is_saved_whole(seed, tmp_path):
    match = wild_mix(seed)
    for answer in random_answers(match):
        assert not match.state.unit(match.ask.unit or "A").critter
        match.answer(answer)
        assert BOLLY.fault(match.state) is None
        if len(match.turns) == 25:
            check_round_trip(match, tmp_path / "game.json")


def test_the_sample_save_opens_with_its_critters_parts_and_changed_ground():
    match = open_save(SAMPLES / "save-1-wild.json").match
    assert marks(match.state) and match.state.ground and match.state.unit("A").parts
    assert match.round > 2
