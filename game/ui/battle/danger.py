"""Danger on the board: each hex that a unit could go to, graded against the others."""

from collections.abc import Mapping
from math import ceil

from attrs import evolve

from game.hexes.coords import Hex
from game.ui.draw.colours import BAD, GOOD
from game.ui.draw.scene import Mark, Scene, Tag

SAFEST = 0
_MARKS = (
    Mark("#b4ffc8", 0.5, "OK", GOOD),
    Mark("#ffb627", 0.5, "!"),
    Mark("#ff6a1f", 0.58, "!!"),
    Mark("#d0102e", 0.72, "!!!"),
)
_WORST = len(_MARKS) - 1
# A difference under this share of the greatest harm is not worth a step.
_SLIGHT = 0.05


def grades(harms: Mapping[Hex, float]) -> dict[Hex, int]:
    """From `SAFEST` up to 3 for the most harm. Where every hex would hurt alike, each is 1."""
    least, most = min(harms.values()), max(harms.values())
    # Beside a hex that nobody could hit, no other counts as safest.
    safest = least + _SLIGHT * most if least else 0
    if 0 < most <= safest:
        return dict.fromkeys(harms, 1)
    return {
        at: SAFEST if harm <= safest else min(_WORST, ceil(_WORST * (harm - least) / (most - least)))
        for at, harm in harms.items()
    }


def legend(harms: Mapping[Hex, float]) -> str:
    if not any(harms.values()):
        return "They are all OK: nobody could hit you on any of these hexes."
    if SAFEST not in grades(harms).values():
        return "No hiding place: an enemy could hit you just as hard on each hex with a ! on it."
    if min(harms.values()):
        return "An enemy could hit you on any of these hexes. OK is safest, and !!! is worst."
    return "A hex marked OK is safe. An enemy could hit you on a hex with ! on it, and !!! is the worst."


def with_danger(scene: Scene, harms: Mapping[Hex, float]) -> Scene:
    """A plan's own numbers stay. The unit and its ghost hide their hexes, so their grades are tags.

    Until a hex is picked or pointed at, the view shows the nearest of the safest.
    """
    marks, graded = dict(scene.marks), grades(harms)
    for at, grade in graded.items():
        under, mark = marks.get(at, Mark()), _MARKS[grade]
        marks[at] = mark._replace(label=under.label, paper=under.paper) if under.paper else mark
    hidden = {piece.at for piece in scene.pieces if piece.token.mood in ("acting", "ghost")} & graded.keys()
    tags = {at: Tag(_MARKS[graded[at]].label, BAD if graded[at] else GOOD) for at in hidden}
    focus = scene.focus
    choosing = scene.brackets or any(piece.token.mood == "ghost" for piece in scene.pieces)
    if focus and not choosing and (safest := [at for at in graded if graded[at] == SAFEST]):
        focus = (*focus, min(safest, key=focus[-1].distance))
    return evolve(scene, marks=marks, tags={**scene.tags, **tags}, focus=focus)
