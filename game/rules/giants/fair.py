"""`fair`: a robot that is built only for a slugging match is easier to hit."""

from functools import lru_cache

from game.rules.giants.action_table import ACTION_RULES, ATTACKS
from game.rules.giants.robot import USUAL_SIZE, Kind, Robot, Stat
from game.rules.giants.state import Action

FREE_BULK = 16


def usual_dice(robot: Robot, stat: Stat) -> int:
    """Alone, with the higher stat leading and the other giving half."""
    low, high = sorted((robot.stats.of(stat), robot.pilot.of(stat) if robot.pilot else 0))
    return high + low // 2


def bulk_of(robot: Robot) -> int:
    """The dice of its best action, before any bonus, and best defence, and half its SP at the usual size."""
    defence = max(usual_dice(robot, Stat.TOUGHNESS), usual_dice(robot, Stat.SPEED))
    specs = (ACTION_RULES[action] for action in (*ATTACKS, Action.REPAIR))
    best = max(usual_dice(robot, it.stat) for it in specs if it.stat and it.module in (None, *robot.modules))
    return best + defence + robot._replace(size=USUAL_SIZE).sp // 2


@lru_cache(maxsize=256)
def bulk_dice(robot: Robot) -> int:
    """What every attack on it gains, and every roll to catch its dodge."""
    return max(0, bulk_of(robot) - FREE_BULK) if robot.kind is Kind.ROBOT else 0
