"""The small changes that can be made to a design, one at a time."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import Any, NamedTuple

from game.campaign.rules import Line
from game.engine.data import Data
from game.rules.thrash.build.assemble import machine_of
from game.rules.thrash.build.form import WEAPONS
from game.rules.thrash.build.options import EXTRA_POINTS, MODES, SOLD_BY, STATS, TRAITS, ZERO_G, label
from game.rules.thrash.build.shown_form import trait_about
from game.rules.thrash.build.spec import Spec
from game.rules.thrash.build.trait_groups import GROUPS


class Row(Enum):
    """Of the source's price tables."""

    STAT = auto()
    ADVANTAGE = auto()
    WEAPON = auto()
    HEALTH_OR_EP = auto()
    HARDPOINTS = auto()
    PILOT = auto()


class Change(NamedTuple):
    """`amount` is what its row is priced by: a level now, points, or for a weapon its place in the design."""

    word: str
    label: Line
    about: str
    design: Data
    row: Row
    amount: int
    icon: str = "improve"


_FRAME = {
    "health": ("It lasts longer.", Row.HEALTH_OR_EP, "heart"),
    "armour": ("Soaks up damage.", Row.ADVANTAGE, "plates"),
    "ep": ("Energy, for boosters and beams.", Row.HEALTH_OR_EP, "bolt"),
}
# Each key of a weapon: which way is better, its name, and what that does.
_WEAPON = {
    "dice": (1, "dice", "One more die of damage."),
    "damage": (1, "damage", "1 more damage."),
    "accuracy": (1, "aim", "It hits 1 time in 10 more often."),
    "ap": (-1, "AP", "It takes 1 action point less."),
}
_USEFUL_LEVELS = {"psi_shield": 0, "passengers": 1}


def _with(table: Data, **keys: Any) -> Data:
    return Data({**table, **keys})


def _inside(design: Data, table: str, **keys: Any) -> Data:
    return _with(design, **{table: _with(design.get(table, Data()), **keys)})


def _in_every_frame(design: Data, key: str, by: int) -> Data:
    def changed(form: Data) -> Data:
        return _inside(form, "frame", **{key: form.get("frame", {}).get(key, 0) + by})

    forms = [changed(form) for form in design.get("forms", ())]
    return _with(changed(design), forms=forms) if forms else changed(design)


def with_weapon(design: Data, weapon: Data) -> Data:
    """On a hardpoint."""
    mounted = {key: value for key, value in weapon.items() if key not in ("hands", "thrown")}
    return _with(design, weapons=(*design.get("weapons", ()), mounted | {"mount": "hardpoint"}))


def _weapons(design: Data, by: int) -> Iterator[Change]:
    weapons = design.get("weapons", ())
    for place, (weapon, keys) in enumerate(zip(weapons, Spec(design).weapons, strict=True)):
        before, after, name = weapons[:place], weapons[place + 1 :], {"weapon": keys["name"]}
        for key in ("dice" if keys["kind"] == "gun" else "damage", "accuracy", "ap"):
            better, noun, about = _WEAPON[key]
            now = keys[key] + better * by
            changed = _with(design, weapons=(*before, _with(weapon, **{key: now}), *after))
            shown = f"to {now}d{keys['die']}" if key == "dice" else f"{better * by:+} {noun}"
            words = Line(f"{{weapon}} {shown}", name)
            yield Change(f"{key} {place}", words, about, changed, Row.WEAPON, place, "bolt")
        if by < 0:
            without = _with(design, weapons=(*before, *after))
            yield Change(f"drop {place}", Line("No {weapon}", name), "", without, Row.WEAPON, place)
    for kind, fresh in WEAPONS.fresh.items() if by > 0 else ():
        armed = with_weapon(design, fresh)
        yield Change(kind, Line(f"A new {kind}"), "It takes a hardpoint.", armed, Row.WEAPON, len(weapons))


def _hardpoints(design: Data) -> Iterator[Change]:
    """The frame of a mecha that changes form is fixed."""
    for key, part in EXTRA_POINTS.items() if not design.get("forms") else ():
        about = f"Room for 2 more weapons. It has {machine_of(design).hardpoints} hardpoints in all."
        changed = _in_every_frame(design, key, 1)
        yield Change(key, Line(f"Hardpoints: {part}"), about, changed, Row.HARDPOINTS, 1, "part")


def body_changes(design: Data, by: int = 1) -> Iterator[Change]:
    """To its stats, its pilot, its frame and its weapons: a step up, or with -1 down. Some are not legal."""
    spec = Spec(design)
    for stat, about in STATS.items():
        now, changed = (
            getattr(spec.final, stat),
            _inside(design, "stats", **{stat: design["stats"][stat] + by}),
        )
        yield Change(stat, Line(f"{label(stat)} {now} to {now + by}"), about, changed, Row.STAT, now)
    style, about = spec.pilot["style"], "Your pilot hits more, is hit less, and has 1 more action point."
    changed = _inside(design, "pilot", style=style + by)
    yield Change("style", Line(f"Style {style} to {style + by}"), about, changed, Row.PILOT, style, "star")
    yield from _weapons(design, by)
    for key, (about, row, icon) in _FRAME.items():
        step = SOLD_BY[key] * by
        if spec.frame[key] + step >= 0:
            changed, amount = _in_every_frame(design, key, step), 1 if row is Row.ADVANTAGE else step
            yield Change(key, Line(f"{label(key)} {step:+}"), about, changed, row, amount, icon)
    if by > 0 and (level := spec.pilot["zero_g"] + 1) <= ZERO_G.most:
        changed, words = _inside(design, "pilot", zero_g=level), Line(f"Zero-g {level}")
        yield Change("zero_g", words, ZERO_G.about, changed, Row.PILOT, ZERO_G.points, "star")
    if by > 0:
        yield from _hardpoints(design)


def gadget_changes(design: Data, by: int = 1) -> Iterator[Change]:
    """To its advantages, and the places that its booster works in."""
    spec = Spec(design)
    for key in (key for keys in GROUPS.values() for key in keys):
        option, level = TRAITS[key], spec.traits[key] + by
        if option.points > 0 and 0 <= level <= _USEFUL_LEVELS.get(key, level):
            name = f"No {label(key).lower()}" if not level else label(key) + f" {level}" * (level > 1)
            changed = _inside(design, "traits", **{key: level})
            about = trait_about(key, book=True) + " A wreck no longer ends your run." * (key == "eject")
            yield Change(key, Line(name), about, changed, Row.ADVANTAGE, option.points, "part")
    modes = spec.booster["modes"] if spec.booster else ()
    for mode, option in MODES.items():
        if by > 0 and mode not in modes:
            changed, words = _inside(design, "booster", modes=(*modes, mode)), Line(f"Booster: {mode}")
            yield Change(mode, words, option.about, changed, Row.ADVANTAGE, option.points, "bolt")
