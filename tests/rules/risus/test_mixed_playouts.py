"""Random games with the gear and odd units that the shared playouts never deal."""

import pytest

from game.engine.luck import Luck
from game.engine.match import Match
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


def random_unit(luck, side):
    gear = luck.shuffled(GEAR)[:3]
    if not luck.below(4):
        return infantry(side, 3, gear=gear)
    keys = luck.pick(({}, {"squad": "small"}, {"kind": "monster"}, {"flight_kit": False}))
    ranks = {"thrusters": luck.below(3), "shield": luck.below(3), "piloting": 2 + luck.below(3)}
    return mecha(side, *luck.shuffled(GUNS)[:3], gear=gear, **ranks, **keys)


@pytest.mark.parametrize("seed", range(4))
def test_every_position_is_sound_and_every_option_has_odds(seed):
    luck = Luck(seed, "mixed")
    rules = [it for it in RISUS.switches if "=" not in it and luck.below(2)]
    rules.append(luck.pick([it for it in RISUS.switches if "=" in it]))
    units = [random_unit(luck, 1 + number % (2 + seed % 2)) for number in range(5)]
    match = Match(RISUS, setup_of(units, " ".join(rules)), seed)
    while not isinstance(ask := match.ask, Over):
        answer = luck.pick(ask.options) if isinstance(ask, Choice) else match.seeded_dice()
        if isinstance(ask, Choice):
            assert len(set(map(str, ask.options))) == len(ask.options) > 1
            assert all(0 <= it.out <= it.hurt <= 1 + 1e-9 for it in outlook(match.state, answer).enemies)
        assert ask.parse(spell(answer)) == answer
        match.answer(answer)
        assert RISUS.fault(match.state) is None
    assert match.round <= 20
