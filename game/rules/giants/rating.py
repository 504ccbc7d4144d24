"""A robot's rating: a formula for its build at the usual size, scaled by its size."""

from collections.abc import Sequence
from math import log, sqrt

from game.engine.data import Data
from game.engine.design import FAIR
from game.engine.rating import Formula, Terms, rating_of
from game.rules.giants.action_table import ACTION_RULES, ATTACKS
from game.rules.giants.fair import bulk_dice, bulk_of
from game.rules.giants.form import kind_of
from game.rules.giants.robot import PERSON, USUAL_SIZE, Kind, Module, Robot, Stat, robot_of
from game.rules.giants.state import Action

USUAL = Formula(
    {
        "sp": 1.15,
        "close": 0.973,
        "far": 0.286,
        "taken": -0.191,
        "chase": 0.445,
        "dodge": 0.423,
        "bulk": 1.174,
        "steps": -0.165,
        "repair": -0.066,
    },
    -11.799,
)
WHEN_FAIR = Formula(
    {
        "sp": 2.016,
        "close": 1.92,
        "far": 0.243,
        "taken": -1.473,
        "chase": 0.098,
        "dodge": 0.522,
        "bulk": 0.818,
        "bulk-dice": -2.635,
        "steps": 0.083,
        "repair": 0.756,
    },
    -11.809,
)
# Of the stock, in dice; and about how many turns a duel's fighting lasts.
USUAL_ATTACK, USUAL_BRACE, TURNS = 6.8, 4.4, 6
A_PERSON = 8
# Less than 1, since small robots that combine have more actions than one that was built big.
SIZE_POWER = 0.88


def _loss(attack: float, brace: float) -> float:
    """About the mean of the greater of the unblocked hits and the sixes."""
    through, sixes = (attack - brace) / 2, attack / 6
    return (through + sixes + sqrt((through - sixes) ** 2 + (attack + brace) / 6)) / 2


def _attack_dice(robot: Robot) -> dict[Action, int]:
    specs = ((action, ACTION_RULES[action]) for action in ATTACKS)
    return {
        action: robot.usual_dice(spec.stat) + spec.bonus
        for action, spec in specs
        if spec.stat and spec.module in (None, *robot.modules)
    }


class GiantsRater:
    steepness = 9.0
    # Teams of equal sums win anything from a third to all of their games, by how well they combine.
    adds_up = False

    def terms(self, design: Data, rules: Sequence[str]) -> Terms:
        robot = robot_of(design)._replace(size=USUAL_SIZE)
        harm = {action: _loss(dice, USUAL_BRACE) for action, dice in _attack_dice(robot).items()}
        shot = harm[Action.SHOOT]

        def lasting(action: Action, otherwise: float) -> float:
            """It falls back on something free when the EP runs out."""
            share = min(1, robot.ep / ACTION_RULES[action].ep / TURNS)
            return max(otherwise, share * harm.get(action, 0) + (1 - share) * otherwise)

        close = lasting(Action.PLASMA_CANNON, max(harm[Action.PUNCH], shot))
        far = max(lasting(Action.PLASMA_CANNON, shot), lasting(Action.ROCKET_PUNCH, shot))
        bulk = bulk_dice(robot) * (FAIR in rules)
        dodges = min(1, robot.ep / TURNS)
        return {
            "sp": log(robot.sp),
            "close": log(close),
            "far": log(far),
            "taken": log(_loss(USUAL_ATTACK + bulk, robot.usual_dice(Stat.TOUGHNESS))),
            "chase": log(max(1, robot.stats.speed)) * log(close / far),
            "dodge": dodges * max(0, robot.usual_dice(Stat.SPEED) - bulk) ** 2 / 25,
            "bulk": bulk_of(robot) / 10,
            "bulk-dice": log(1 + bulk / USUAL_ATTACK),
            "steps": min(robot.stats.speed, 4),
            "repair": (Module.REPAIR_KIT in robot.modules) * robot.stats.energy / 5,
        }

    def rate(self, design: Data | None, extras: Data, rules: Sequence[str]) -> int:
        if design is None:
            return A_PERSON * (kind_of(extras) is Kind.PERSON)
        size = SIZE_POWER * self.steepness * log(max(1, robot_of(design).size) / USUAL_SIZE)
        return rating_of(
            (WHEN_FAIR if FAIR in rules else USUAL).log_odds(self.terms(design, rules)) + size, self.steepness
        )

    def health(self, design: Data | None, extras: Data) -> int:
        return (robot_of(design) if design else PERSON).sp
