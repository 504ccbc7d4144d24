from functools import cache, reduce

import pytest

from game.engine.rng import Rng
from game.engine.rulebook import Over, Roll
from game.rules.bolly.state import Status
from game.ui.bolly.after_event import after_event
from game.ui.registry import presenter_for
from game.ui.skin import load_skin
from tests.rules.bolly.wild.mixes import wild_mix
from tests.ui.skins.war import war_words

MIXES = range(30)


@cache
def played(seed):
    match, rng = wild_mix(seed), Rng(seed, "wild events")
    while not isinstance(match.ask, Over) and match.round < 7:
        match.answer(match.seeded_dice() if isinstance(match.ask, Roll) else rng.pick(match.ask.options))
    return match


def what_shows(state):
    units = {
        unit.letter: (
            unit.side,
            unit.at,
            unit.facing,
            unit.hp,
            unit.wounds,
            unit.status,
            unit.angry,
            unit.spent,
        )
        for unit in state.units
        if unit.status is Status.ACTIVE and not unit.on_foot
    }
    return units, state.scenery


@pytest.mark.parametrize("seed", MIXES)
def test_a_turns_events_lead_to_the_rulebooks_position(seed):
    match = played(seed)
    afters = [*(turn.before for turn in match.turns[1:]), match.state]
    for turn, after in zip(match.turns, afters, strict=True):
        assert what_shows(reduce(after_event, turn.events, turn.before)) == what_shows(after), turn.events


@pytest.mark.parametrize("seed", MIXES)
def test_ponies_tell_any_mix_with_no_war_word(seed):
    presenter = presenter_for("bolly", load_skin("ponies"))
    told = " ".join(beat.words for turn in played(seed).turns for beat in presenter.beats(turn))
    assert told.strip()
    assert war_words(told) == set()
