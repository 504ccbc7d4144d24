"""Thrash's answers to the shared workshop, design files and set-up."""

from collections.abc import Iterator, Sequence

from attrs import evolve

from game.engine.data import Data
from game.engine.design import FAIR, Appraisal
from game.engine.form import Flag, Form, Number
from game.engine.rating import Rater
from game.rules.thrash.build.appraisal import appraisal_of, cure_for
from game.rules.thrash.build.assemble import machine_of
from game.rules.thrash.build.form import DESIGN, FRESH
from game.rules.thrash.build.rating import OVERLOAD, ThrashRater
from game.rules.thrash.build.shown_form import shown_form
from game.rules.thrash.build.warnings import warnings_of
from game.rules.thrash.machine import Machine, Weapon
from game.rules.thrash.rule_names import BOOK

FAIR_ABOUT = "Wide attacks catch a slippery mecha. One that is too strong for its points is hurt more."


class ThrashWorkshop:
    form: Form = DESIGN
    extras: Form = (
        Number(
            OVERLOAD,
            "Overload",
            "Under fair, the per cent more that hits take.",
            least=0,
            most=200,
            step=10,
            absent="by its rating",
        ),
    )
    fresh: Data = FRESH
    rater: Rater = ThrashRater()
    switches: tuple[Flag, ...] = (
        Flag(
            BOOK, "By the book", "The sourcebook's own rules: far fewer limits, and more parts that matter."
        ),
        Flag(FAIR, "Fair fights", FAIR_ABOUT),
    )

    def shown_form(self, rules: Sequence[str]) -> Form:
        return shown_form(BOOK in rules)

    def appraise(self, design: Data, rules: Sequence[str] = (), budget: int | None = None) -> Appraisal:
        found = appraisal_of(design, budget, tuple(rules))
        found = evolve(found, warnings=(*found.warnings, *warnings_of(design, tuple(rules))))
        return (
            found if found.legal or budget is not None else evolve(found, cure=cure_for(design, tuple(rules)))
        )

    def needs_design(self, extras: Data) -> bool:
        return True

    def unfit(self, design: Data | None, extras: Data, rules: Sequence[str]) -> Sequence[str]:
        return appraisal_of(design, None, tuple(rules)).problems if design else ["Give it a design."]

    def league(self, design: Data, rules: Sequence[str] = ()) -> str:
        return "robots" if machine_of(design).kind == "robot" and BOOK not in rules else ""

    def summary(self, design: Data) -> Sequence[str]:
        return list(_summary(machine_of(design)))


def _summary(machine: Machine) -> Iterator[str]:
    ways = [way for way, can in (("flies", machine.flies), ("skims", machine.skims)) if can]
    yield f"Health {machine.health}, armour {machine.armour}"
    yield ", ".join([f"{machine.allowance} steps", f"{machine.ap} AP", *ways])
    yield from (weapon_in_brief(weapon) for weapon in machine.weapons if weapon.mount or weapon.is_gun)
    if machine.forms:
        yield f"Turns into: {', '.join(other.form for other in machine.forms)}"
    if machine.parts:
        yield f"Made of: {', '.join(part.name for part in machine.parts)}"
    if machine.pod:
        yield f"Pod: {machine.pod.name}"


def weapon_in_brief(weapon: Weapon) -> str:
    return (
        f"{weapon.name} {weapon.roll}"
        + f", range {weapon.range}" * weapon.is_gun
        + ", stowed" * weapon.stowed
    )


WORKSHOP = ThrashWorkshop()
