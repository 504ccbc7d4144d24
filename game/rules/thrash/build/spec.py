"""A design in one of its forms, with the defaults filled in. It may be far from legal."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any

from game.engine.data import Data
from game.engine.form import Form
from game.rules.thrash.build import form
from game.rules.thrash.build.bounds import BY_THE_BOOK, POINTS, USUAL
from game.rules.thrash.build.options import EXTRA_POINTS, KINDS, LEGS
from game.rules.thrash.machine import Stats
from game.rules.thrash.rule_names import BOOK

Keys = dict[str, Any]


def filled(fields: Form, table: Data | None) -> Keys:
    """Every key that suits the table."""
    table = table or Data()
    given = dict(table)
    return {
        field.key: given.get(field.key, getattr(field, "default", None))
        for field in fields
        if field.when(table)
    }


def _weapon(table: Data) -> Keys:
    keys = filled(form.WEAPONS.fields, table)
    keys["name"] = keys["name"] or "Weapon"
    if keys["kind"] == "gun":
        return {"damage": 0, "hands": 1, "ap": table.get("ap", keys["die"])} | keys
    return keys


class Spec:
    """`shape` is one of the design's `forms`, or else the main form is meant."""

    def __init__(self, design: Data, shape: Data | None = None, rules: Sequence[str] = ()) -> None:
        self.rules, self.book = tuple(rules), BOOK in rules
        self.bounds = BY_THE_BOOK if self.book else USUAL
        self.design, self.form_name = design, (shape["name"] or "Other form") if shape else ""
        body = shape or design
        self.top = filled(form.DESIGN, design)
        self.kind = KINDS[self.top["kind"]]
        self.pilot = filled(form.PILOT.fields, design.get("pilot"))
        self.pilot["zero_g"] = self.pilot["zero_g"] or 0
        self.traits: dict[str, int] = filled(form.TRAITS.fields, design.get("traits"))
        self.weapons = [_weapon(table) for table in design.get("weapons", ())]
        self.frame = filled(form.FRAME.fields, body.get("frame"))
        self.sized = "size" in body.get("frame", ())
        self.booster = filled(form.BOOSTER.fields, body["booster"]) if "booster" in body else None
        self.legs = LEGS[self.frame["legs"]]
        self.arms: int = self.frame["arms"]
        self.size: int = self.frame["size"] if self.kind.size is None else self.kind.size
        self.parts: tuple[Data, ...] = design.get("parts", ())
        self.is_gestalt = bool(self.parts) and not self.top["merged"]
        self.is_robot, self.is_warship = self.top["kind"] == "robot", self.top["kind"] == "warship"
        self.bought = Stats(**design["stats"])
        self.base = Stats(*(stat + self.kind.wearer for stat in self.bought))

    def forms(self) -> Iterator["Spec"]:
        """This one, and then the design's others."""
        yield self
        for shape in self.design.get("forms", ()):
            yield Spec(self.design, shape, self.rules)

    @cached_property
    def final(self) -> Stats:
        stats = Stats(*(value + self.frame[stat] for stat, value in self.base._asdict().items()))
        return stats._replace(move=stats.move + self.legs.move)

    @property
    def derived(self) -> dict[str, int]:
        base, frame, crew = self.base, self.frame, self.traits["crew"]
        return {
            "health": (6 if self.traits["poor_armour"] else 10) * base.stamina + frame["health"],
            "ep": 5 * base.power + frame["ep"],
            "stability": base.stamina + base.move + 20 + self.legs.stability + frame["stability"],
            "ap": 3 * (crew + 2) if crew else base.move + self.pilot["style"],
        }

    @property
    def hardpoints(self) -> int:
        bought: int = sum(self.frame[key] for key in EXTRA_POINTS)
        return 2 + self.legs.hardpoints + 2 * self.arms + 2 * bought

    @property
    def bulk(self) -> int:
        """How many mecha a warship is as big as."""
        length, height, width = (int(self.top[side]) for side in form.SIDES)
        base: int = self.top["base_height"]
        return length * height * width // base**3 if base else 0

    @property
    def usual_budget(self) -> int:
        if self.is_warship:
            return self.kind.budget * self.bulk
        if not self.is_gestalt:
            return self.kind.budget
        return sum(
            Spec(part, rules=self.rules).usual_budget if self.book else POINTS.usual for part in self.parts
        )

    @property
    def budget(self) -> int:
        """`points` is a mecha's. Every other budget keeps in proportion."""
        return self.usual_budget * POINTS.value(self.rules) // POINTS.usual

    def has_no_ammo(self, gun: Keys) -> bool:
        """A built-in beam always fires on energy, but for a robot's."""
        return bool(gun["beam"]) and gun["mount"] == "built-in" and not self.is_robot
