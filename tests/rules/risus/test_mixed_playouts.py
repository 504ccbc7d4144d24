"""Random games with the gear and odd units that the shared playouts never deal."""

import pytest

from game.engine.match import Match
from game.engine.rng import Rng
from game.engine.rulebook import Choice, Over, spell
from game.rules.risus.odds import outlook
from tests.rules.risus.table import RISUS, infantry, item, mecha, setup_of

GUNS = ("3x3 missile", "3x2 area stun-damage", "5x2", "4x2 blind", "2x2 stun missile", "3", "2 blind")
GEAR = (
    item("defensive", 2),
    item("defensive", guards="shield"),
    item("healing", 2),
    item("offensive", 2),
    item("offensive", 3, drone=True),
    item("ammunition", 2),
    item("special", 3, acts_as=["healing", "offensive"]),
)


def random_unit(rng, side):
    gear = rng.shuffled(GEAR)[:3]
    if not rng.below(4):
        return infantry(side, 3, gear=gear)
    keys = rng.pick(({}, {"squad": "small"}, {"kind": "monster"}, {"flight_kit": False}))
    ranks = {"thrusters": rng.below(3), "shield": rng.below(3), "piloting": 2 + rng.below(3)}
    return mecha(side, *rng.shuffled(GUNS)[:3], gear=gear, **ranks, **keys)


@pytest.mark.parametrize("seed", range(4))
def test_every_position_is_sound_and_every_option_has_odds(seed):
    rng = Rng(seed, "mixed")
    rules = [it for it in RISUS.optional_rules if "=" not in it and rng.below(2)]
    rules.append(rng.pick([it for it in RISUS.optional_rules if "=" in it]))
    units = [random_unit(rng, 1 + number % (2 + seed % 2)) for number in range(5)]
    match = Match(RISUS, setup_of(units, " ".join(rules)), seed)
    while not isinstance(ask := match.ask, Over):
        answer = rng.pick(ask.options) if isinstance(ask, Choice) else match.seeded_dice()
        if isinstance(ask, Choice):
            assert len(set(map(str, ask.options))) == len(ask.options) > 1
            assert all(0 <= it.out <= it.hurt <= 1 + 1e-9 for it in outlook(match.state, answer).enemies)
        assert ask.parse(spell(answer)) == answer
        match.answer(answer)
        assert RISUS.fault(match.state) is None
    assert match.round <= 20
