"""The optional rules. Each is one file, and the round calls on them through the hooks of `Switch`."""

from functools import cache

from game.rules.bolly.state import State
from game.rules.bolly.switches.charge import Charge
from game.rules.bolly.switches.cover import Cover
from game.rules.bolly.switches.on_foot import OnFoot
from game.rules.bolly.switches.one_pilot import OnePilot
from game.rules.bolly.switches.switch import Switch

NAMES = (Charge.name, OnePilot.name, OnFoot.name, Cover.name)
PRESETS = {"First game": (), "Full game": NAMES[:3], "Everything": NAMES}
# In the order that their hooks run: riders fall before the pilots are counted.
_SWITCHES = (Charge(), OnFoot(), OnePilot(), Cover())


def switched_on(state: State) -> tuple[Switch, ...]:
    return _named(state.setup.rules)


@cache
def _named(rules: tuple[str, ...]) -> tuple[Switch, ...]:
    return tuple(switch for switch in _SWITCHES if switch.name in rules)
