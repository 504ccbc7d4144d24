"""A mecha's rating."""

from collections.abc import Sequence
from math import log

from game.engine.data import Data
from game.engine.rating import Formula, Terms, rating_of
from game.rules.thrash.build.assemble import machine_of

FORMULA = Formula({"health": 2.5}, -2.5 * log(85))


class ThrashRater:
    steepness = 5.0

    def terms(self, design: Data, rules: Sequence[str]) -> Terms:
        return {"health": log(max(1, machine_of(design).health))}

    def rate(self, design: Data | None, extras: Data, rules: Sequence[str]) -> int:
        return rating_of(FORMULA.log_odds(self.terms(design, rules)), self.steepness) if design else 0

    def health(self, design: Data | None, extras: Data) -> int:
        return machine_of(design).health if design else 0
