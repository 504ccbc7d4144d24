"""A mecha's rating, and the overload that `fair` gives one that rates too high for its points.

Battles under `fair` depend on these sums, and so do their saves. A new fit needs a new revision of the rules.
"""

from collections.abc import Sequence
from functools import lru_cache
from math import log
from statistics import fmean

from attrs import evolve

from game.engine.data import Data
from game.engine.design import FAIR
from game.engine.rating import HIGHEST_RATING, USUAL_RATING, Formula, Terms, rating_of
from game.rules.thrash.build.assemble import machine_of
from game.rules.thrash.build.bill import bill_of, total
from game.rules.thrash.build.bounds import POINTS, USUAL
from game.rules.thrash.build.form import USUAL_RANGE
from game.rules.thrash.build.partners import PARTNERS
from game.rules.thrash.build.sparring import can_attack, duel
from game.rules.thrash.build.spec import Spec
from game.rules.thrash.machine import Machine
from game.rules.thrash.rule_names import BOOK, medium_of

FORMULA = Formula({"attack": 2.05, "staying": 1.9, "ap": 1.5, "range": 0.25, "overload": -2.55}, -3.46)
STEEPNESS = 4.5
# The per cent that a rating may be over what its points should buy, with no overload.
LEEWAY = 10
MOST_OVERLOAD = 9999
# The key by which a scenario sets a unit's overload itself.
OVERLOAD = "overload"
_ENOUGH_AP = 16
_NO_EXTRAS = Data()


def _measured(form: Machine, pod: Machine | None, rules: tuple[str, ...]) -> dict[str, float]:
    def under_the_rules(machine: Machine) -> Machine:
        return evolve(machine, book=BOOK in rules, fair=FAIR in rules, medium=medium_of(rules))

    form, attack, staying = under_the_rules(form), [], []
    for partner in map(under_the_rules, PARTNERS):
        to_win, to_lose = duel(form, partner)
        if pod and can_attack(pod):
            # The turns that the pod lasts count for as much as it can do in them.
            second = duel(under_the_rules(pod), partner)
            to_lose += second.to_lose * to_win / second.to_win
        attack.append(-log(to_win))
        staying.append(log(to_lose))
    weapons = [it for it in form.weapons if it.mount and not it.stowed]
    main = max(weapons or form.weapons, key=lambda weapon: weapon.mean_roll)
    return {
        "attack": fmean(attack),
        "staying": fmean(staying),
        # For moving as well as fighting, and for the first shot.
        "ap": log(min(max(1, form.ap), _ENOUGH_AP)),
        "range": log(min(max(1, main.range), USUAL.range[1]) / USUAL_RANGE) if main.is_gun else 0.0,
        "overload": 0.0,
    }


@lru_cache(maxsize=512)
def _terms(design: Data, rules: tuple[str, ...]) -> Terms | None:
    """Of its best form, with no overload. None if it can't attack in any."""
    main = machine_of(design)
    forms = [form for form in (main, *main.forms) if can_attack(form)]
    if not forms and main.pod and can_attack(main.pod):
        return _measured(main.pod, None, rules)
    measured = (_measured(form, main.pod, rules) for form in forms)
    return max(measured, key=FORMULA.log_odds, default=None)


def _rating(design: Data, rules: Sequence[str], overload: int = 0) -> int:
    """In one piece."""
    try:
        terms = _terms(design, tuple(rules))
    except OverflowError:
        # A file may hold numbers too big for any sums.
        return HIGHEST_RATING
    if not terms:
        return 0
    return rating_of(FORMULA.log_odds({**terms, "overload": log(1 + overload / 100)}), STEEPNESS)


def due_rating(design: Data, rules: Sequence[str]) -> int:
    """What its points should buy. More than the usual, given or spent, raise it in proportion."""
    spec = Spec(design, rules=rules)
    return USUAL_RATING * max(POINTS.usual, spec.budget, total(bill_of(spec))) // POINTS.usual


def overload_of(design: Data, rules: Sequence[str], extras: Data = _NO_EXTRAS) -> int:
    """The per cent more health that every hit takes off it."""
    if FAIR not in rules:
        return 0
    if OVERLOAD in extras:
        return int(extras[OVERLOAD])
    percent = 100 * _rating(design, rules) // due_rating(design, rules)
    # A rating goes with about the root of health, so it takes the square to undo it.
    return min(MOST_OVERLOAD, percent**2 // 100 - 100) if percent > 100 + LEEWAY else 0


class ThrashRater:
    steepness = STEEPNESS
    adds_up = True

    def terms(self, design: Data, rules: Sequence[str]) -> Terms:
        terms = _terms(design, tuple(rules)) or dict.fromkeys(FORMULA.weights, 0.0)
        return {**terms, "overload": log(1 + overload_of(design, rules) / 100)}

    def rate(self, design: Data | None, extras: Data, rules: Sequence[str]) -> int:
        """A gestalt is worth its parts together, or itself in one piece if that is more."""
        if not design:
            return 0
        parts = sum(self.rate(part, _NO_EXTRAS, rules) for part in design.get("parts", ()))
        return min(HIGHEST_RATING, max(parts, _rating(design, rules, overload_of(design, rules, extras))))

    def health(self, design: Data | None, extras: Data) -> int:
        return machine_of(design).health if design else 0
