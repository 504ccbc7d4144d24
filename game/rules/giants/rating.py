"""A robot's rating."""

from collections.abc import Sequence
from math import log

from game.engine.data import Data
from game.engine.rating import Formula, Terms, rating_of
from game.rules.giants.robot import PERSON, Robot, robot_of

FORMULA = Formula({"sp": 1.0, "size": 2.0}, -log(10) - 2 * log(5))


class GiantsRater:
    steepness = 4.0

    def terms(self, design: Data, rules: Sequence[str]) -> Terms:
        robot: Robot = robot_of(design)
        return {"sp": log(robot.sp), "size": log(robot.size)}

    def rate(self, design: Data | None, extras: Data, rules: Sequence[str]) -> int:
        return rating_of(FORMULA.log_odds(self.terms(design, rules)), self.steepness) if design else 0

    def health(self, design: Data | None, extras: Data) -> int:
        return (robot_of(design) if design else PERSON).sp
