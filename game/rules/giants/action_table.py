"""What each action rolls, costs and needs."""

from typing import NamedTuple

from game.rules.giants.robot import Module, Stat
from game.rules.giants.state import Action, Unit

DODGE_EP, UPKEEP_EP, RECHARGE_EP = 1, 1, 2
# The successes that a pod needs in one roll.
NEEDS = {Action.DIG: 10, Action.OPEN: 1}


class ActionSpec(NamedTuple):
    stat: Stat | None = None
    bonus: int = 0
    reach: int = 1
    ep: int = 0
    module: Module | None = None


ACTION_RULES = {
    Action.PUNCH: ActionSpec(Stat.POWER, 2),
    Action.SHOOT: ActionSpec(Stat.SCANNER),
    Action.ROCKET_PUNCH: ActionSpec(Stat.POWER, 2, 3, 1, Module.ROCKET_PUNCH),
    Action.PLASMA_CANNON: ActionSpec(Stat.DESIGN, 2, 4, 1, Module.PLASMA_CANNON),
    Action.SHOCKWAVE: ActionSpec(Stat.DESIGN, 0, 2, 2, Module.SHOCKWAVE),
    Action.REPAIR: ActionSpec(Stat.ENERGY, ep=2, module=Module.REPAIR_KIT),
    Action.DIG: ActionSpec(Stat.POWER),
    Action.OPEN: ActionSpec(Stat.DESIGN),
    Action.DASH: ActionSpec(),
    Action.RECHARGE: ActionSpec(),
    Action.ASSIST: ActionSpec(),
    Action.COMBINE: ActionSpec(reach=3, module=Module.LINK),
}
ATTACKS = (Action.PUNCH, Action.SHOOT, Action.ROCKET_PUNCH, Action.PLASMA_CANNON, Action.SHOCKWAVE)
# Those whose move names nobody.
UNAIMED = (Action.SHOCKWAVE, Action.DASH, Action.RECHARGE, Action.COMBINE)


def reach_of(unit: Unit, action: Action) -> int:
    return ACTION_RULES[action].reach + unit.robot.stats.scanner * (action is Action.SHOOT)
