"""`fair`: the more of a robot is built for a slugging match, the easier it is to hit."""

from functools import lru_cache

from game.rules.giants.robot import USUAL_SIZE, Kind, Module, Robot, Stat, divided_up

FREE_BULK, BULK_A_DIE = 73, 2
# Each die of a dodge beyond this counts double: such a robot has no need to brace.
GOOD_DODGE = 6


def bulk_of(robot: Robot) -> int:
    """Each part counts for about what it is worth in duels. Size does not count."""
    energy, power, scanner, design, toughness, speed = map(robot.usual_dice, Stat)
    plasma, repair = (
        design * (Module.PLASMA_CANNON in robot.modules),
        energy * (Module.REPAIR_KIT in robot.modules),
    )
    twice = robot._replace(size=USUAL_SIZE).sp + max(power, scanner, plasma) + power + toughness
    thrice = speed + max(0, speed - GOOD_DODGE)
    return scanner + plasma + repair + robot.ep // 2 + 2 * twice + 3 * thrice


@lru_cache(maxsize=256)
def bulk_dice(robot: Robot) -> int:
    """What every attack on it gains, and every roll to catch its dodge."""
    return divided_up(max(0, bulk_of(robot) - FREE_BULK), BULK_A_DIE) if robot.kind is Kind.ROBOT else 0
