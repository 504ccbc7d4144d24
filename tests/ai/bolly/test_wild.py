import pytest

from game.ai.autopilot import Autopilot
from game.ai.coach import advise
from game.engine.rulebook import Choice, Over
from game.ui.battle.reasons import reason_in_words
from game.ui.skin import load_skin
from tests.rules.bolly.wild.mixes import wild_mix

PLAYERS = ("rush", "easy", "normal", "hard")


def hint(match):
    advice = advise(match.rulebook, match.state, match.ask)
    return reason_in_words(load_skin(), match.setup, advice.reason, to_its_owner=True)


@pytest.mark.parametrize("seed", range(12))
def test_every_player_and_the_hints_cope_with_any_mix(seed):
    match = wild_mix(seed, [PLAYERS[(seed + side) % len(PLAYERS)] for side in range(3)])
    pilot = Autopilot(match)
    while not isinstance(match.ask, Over) and match.round <= 3:
        if isinstance(match.ask, Choice) and len(match.turns) % 4 == 0:
            assert hint(match).endswith(".")
        match.answer(pilot.move() if isinstance(match.ask, Choice) else match.seeded_dice())
        assert match.rulebook.fault(match.state) is None
