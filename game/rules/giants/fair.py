"""`fair`: a robot that is built only for a slugging match is easier to hit."""

from functools import lru_cache

from game.rules.giants.action_table import ACTION_RULES, ATTACKS
from game.rules.giants.robot import USUAL_SIZE, Kind, Robot, Stat, divided_up
from game.rules.giants.state import Action

FREE_BULK, BULK_A_DIE = 41, 2


def usual_dice(robot: Robot, stat: Stat) -> int:
    """Alone, with the higher stat leading and the other giving half."""
    low, high = sorted((robot.stats.of(stat), robot.pilot.of(stat) if robot.pilot else 0))
    return high + low // 2


def bulk_of(robot: Robot) -> int:
    """Its SP at the usual size, and the dice of its best two stats for acting, and of its two defences."""
    specs = (ACTION_RULES[action] for action in (*ATTACKS, Action.REPAIR))
    able = [spec for spec in specs if spec.stat and spec.module in (None, *robot.modules)]
    stats, with_bonus = {spec.stat for spec in able}, {spec.stat for spec in able if spec.bonus}
    *_, second, best = sorted(usual_dice(robot, stat) + (stat in with_bonus) for stat in stats if stat)
    brace, dodge = usual_dice(robot, Stat.TOUGHNESS), usual_dice(robot, Stat.SPEED)
    # A robot that dodges very well has no need to brace.
    defence = max(2 * brace + dodge, 3 * dodge - 2)
    return robot._replace(size=USUAL_SIZE).sp + 2 * best + second + defence


@lru_cache(maxsize=256)
def bulk_dice(robot: Robot) -> int:
    """What every attack on it gains, and every roll to catch its dodge."""
    return divided_up(max(0, bulk_of(robot) - FREE_BULK), BULK_A_DIE) if robot.kind is Kind.ROBOT else 0
