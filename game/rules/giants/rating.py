"""A robot's rating: a formula for its build at the usual size, times its size."""

from collections.abc import Sequence
from math import log, sqrt

from game.engine.data import Data
from game.engine.design import FAIR
from game.engine.rating import Formula, Terms, rating_of
from game.rules.giants.action_table import ACTION_RULES, ATTACKS
from game.rules.giants.fair import bulk_dice, usual_dice
from game.rules.giants.form import kind_of
from game.rules.giants.robot import PERSON, USUAL_SIZE, Kind, Module, Robot, Stat, robot_of
from game.rules.giants.state import Action

FORMULA = Formula({"sp": 4.1, "close": 2.387, "far": 0.418, "taken": -0.861, "chase": 0.525, "dodge": 0.795, "repair": 0.314, "bulk": -3.0}, -11.913)
# Of the stock, in dice; and about how many turns a duel's fighting lasts.
USUAL_ATTACK, USUAL_BRACE, TURNS = 6.8, 4.4, 6
A_PERSON = 8


def _loss(attack: float, brace: float) -> float:
    """About the mean of the greater of the unblocked hits and the sixes."""
    through, sixes = (attack - brace) / 2, attack / 6
    return (through + sixes + sqrt((through - sixes) ** 2 + (attack + brace) / 6)) / 2


def _attack_dice(robot: Robot) -> dict[Action, int]:
    specs = ((action, ACTION_RULES[action]) for action in ATTACKS)
    return {
        action: usual_dice(robot, spec.stat) + spec.bonus
        for action, spec in specs
        if spec.stat and spec.module in (None, *robot.modules)
    }


class GiantsRater:
    steepness = 4.0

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
            "taken": log(_loss(USUAL_ATTACK + bulk, usual_dice(robot, Stat.TOUGHNESS))),
            "chase": log(max(1, robot.stats.speed)) * log(close / far),
            "dodge": dodges * max(0, usual_dice(robot, Stat.SPEED) - bulk) ** 2 / 25,
            "bulk": log(1 + bulk / USUAL_ATTACK),
            "repair": (Module.REPAIR_KIT in robot.modules) * robot.stats.energy / 5,
        }

    def rate(self, design: Data | None, extras: Data, rules: Sequence[str]) -> int:
        if design is None:
            return A_PERSON * (kind_of(extras) is Kind.PERSON)
        size = self.steepness * log(max(1, robot_of(design).size) / USUAL_SIZE)
        return rating_of(FORMULA.log_odds(self.terms(design, rules)) + size, self.steepness)

    def health(self, design: Data | None, extras: Data) -> int:
        return (robot_of(design) if design else PERSON).sp
