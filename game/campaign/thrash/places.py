"""Contracts under water and in space, and what a mecha needs for them."""

from typing import NamedTuple

from game.campaign.thrash.changes import Change, gadget_changes
from game.engine.data import Data
from game.rules.thrash.build.spec import Spec
from game.rules.thrash.rule_names import SEA, SPACE


class Place(NamedTuple):
    """`mode` is the booster's, and `land` is what its map is generated as."""

    rule: str
    where: str
    mode: str
    land: str
    battle: int
    tip: str


PLACES = {
    "sea": Place(SEA, "under water", "water", "hills", 3, "Walking is slow there."),
    "space": Place(SPACE, "in space", "space", "ruins", 5, "Zero-g training helps you aim."),
}


def fitting_out(design: Data, theme: str) -> list[Change]:
    """What it lacks for a contract there. Each change is made on top of the one before."""
    if theme not in PLACES:
        return []
    spec, mode, changes = Spec(design), PLACES[theme].mode, list[Change]()
    has = {"sealed": spec.traits["sealed"], mode: spec.booster and mode in spec.booster["modes"]}
    for word in (word for word, fitted in has.items() if not fitted):
        changes.append(next(change for change in gadget_changes(design) if change.word == word))
        design = changes[-1].design
    return changes


def fitted_out(design: Data, theme: str) -> Data:
    changes = fitting_out(design, theme)
    return changes[-1].design if changes else design


def needs(theme: str) -> str:
    return f"sealing and a {PLACES[theme].mode} booster"
