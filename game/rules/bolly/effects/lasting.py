"""The rule of each lasting effect. They are listed apart from instant ones, since a theft ends them."""

from typing import assert_never

from game.rules.bolly.cards import Lasting
from game.rules.bolly.effects import cable, mine
from game.rules.bolly.effects.base import LastingRule


def _rule(effect: Lasting) -> LastingRule:
    match effect:
        case Lasting.MINE:
            return mine.MineRule()
        case Lasting.CABLE:
            return cable.CableRule()
    assert_never(effect)


LASTING_RULES = {effect: _rule(effect) for effect in Lasting}
