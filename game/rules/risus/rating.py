"""A mecha's rating."""

from collections.abc import Sequence
from math import log

from game.engine.data import Data
from game.engine.rating import Formula, Terms, rating_of

FORMULA = Formula({"armor": 2.0, "dice": 2.0}, -2 * log(3) - 2 * log(4))


class RisusRater:
    steepness = 3.0

    def terms(self, design: Data, rules: Sequence[str]) -> Terms:
        dice = max((weapon["dice"] for weapon in design.get("weapons", ())), default=1)
        return {"armor": log(max(1, design["armor"])), "dice": log(max(1, dice))}

    def rate(self, design: Data | None, extras: Data, rules: Sequence[str]) -> int:
        return rating_of(FORMULA.log_odds(self.terms(design, rules)), self.steepness) if design else 0

    def health(self, design: Data | None, extras: Data) -> int:
        return int(design["armor"] if design else extras.get("armor", extras["infantry"]))
