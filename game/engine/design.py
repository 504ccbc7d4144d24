"""What a rulebook says about units that are built from parts. A design is `Data` with a `name`."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, Protocol

from attrs import evolve, frozen

from game.engine.data import Data
from game.engine.form import Flag, Form
from game.engine.rating import USUAL_RATING, Rater, expected_score

# The optional rule, in each rulebook that has designs, under which none is far ahead of the stock.
FAIR = "fair"
# A design that should score this against the stock gets a warning.
LOPSIDED = 0.8


class Charge(NamedTuple):
    """A line of the bill."""

    what: str
    points: int


@frozen
class Appraisal:
    """Each problem is a sentence that says what would be right.

    A warning leaves it legal. `cure` has the optional rules to add that would make it legal, if any would.
    """

    cost: int
    budget: int
    bill: tuple[Charge, ...]
    derived: Mapping[str, Any]
    problems: tuple[str, ...]
    warnings: tuple[str, ...] = ()
    cure: tuple[str, ...] = ()
    # Only `rated` fills it in.
    rating: int = 0

    @property
    def legal(self) -> bool:
        return not self.problems


class Workshop(Protocol):
    # The keys of a design file, but for `rulebook`.
    form: Form
    # What a scenario may say of a unit besides its design, such as its pilot's skill. It is `Placed.extras`.
    extras: Form
    # A legal design to start from.
    fresh: Data
    # The optional rules that a player may switch while building, each under the rule's own name.
    switches: tuple[Flag, ...]
    rater: Rater

    def shown_form(self, rules: Sequence[str]) -> Form:
        """The same keys as `form`, with the order, ranges and words that suit these rules."""

    def appraise(self, design: Data, rules: Sequence[str] = (), budget: int | None = None) -> Appraisal:
        """Any design that fits `form`, however wrong. With no budget, the rulebook's usual one."""

    def needs_design(self, extras: Data) -> bool:
        """False for a unit that its extras describe in full, such as people on foot."""

    def unfit(self, design: Data | None, extras: Data, rules: Sequence[str]) -> Sequence[str]:
        """Why a unit can't take part in a battle. Empty if it can."""

    def league(self, design: Data, rules: Sequence[str] = ()) -> str:
        """Its kind, such as `robots`, if that kind fights only its own. Empty for an ordinary design."""

    def summary(self, design: Data) -> Sequence[str]:
        """A few short lines, for choosing among designs."""


def rated(
    workshop: Workshop, design: Data, rules: Sequence[str] = (), budget: int | None = None
) -> Appraisal:
    """Its appraisal, with its rating and any warning that follows from that."""
    price, rating = workshop.appraise(design, rules, budget), workshop.rater.rate(design, Data(), rules)
    warnings = []
    if not rating:
        warnings.append("It can do no damage, so it can never beat anyone. Give it an attack that hurts.")
    elif expected_score(rating, USUAL_RATING, workshop.rater.steepness) >= LOPSIDED:
        times = f"{rating / USUAL_RATING:.{0 if rating >= 10 * USUAL_RATING else 1}f}"
        warnings.append(f"It is a match for {times} ready-made designs, so a duel with one is not even.")
    return evolve(price, rating=rating, warnings=(*price.warnings, *warnings))
