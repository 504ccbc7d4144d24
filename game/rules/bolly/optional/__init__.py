"""The optional rules. Each is one file, and the round calls on them through the hooks of `OptionalRule`."""

from functools import cache

from game.rules.bolly.optional.base import OptionalRule
from game.rules.bolly.optional.charge import Charge
from game.rules.bolly.optional.cover import Cover
from game.rules.bolly.optional.on_foot import OnFoot
from game.rules.bolly.optional.one_pilot import OnePilot
from game.rules.bolly.optional.wild import Wild
from game.rules.bolly.state import State

NAMES = (Charge.name, OnePilot.name, OnFoot.name, Cover.name, Wild.name)
PRESETS = {"First game": (), "Full game": NAMES[:3], "Everything": NAMES[:4]}
# In the order that their hooks run: riders fall before the pilots are counted.
_OPTIONAL_RULES = (Charge(), OnFoot(), OnePilot(), Cover(), Wild())


def rules_in_play(state: State) -> tuple[OptionalRule, ...]:
    return _named(state.setup.rules)


@cache
def _named(rules: tuple[str, ...]) -> tuple[OptionalRule, ...]:
    return tuple(rule for rule in _OPTIONAL_RULES if rule.name in rules)
