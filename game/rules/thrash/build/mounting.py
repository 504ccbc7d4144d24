"""What a form has room to carry."""

from typing import NamedTuple

from game.rules.thrash.build.spec import Spec


class Load(NamedTuple):
    """`left_out` has what each weapon that does not fit is short of, by its place in the file."""

    shield: bool
    left_out: dict[int, str]


def load_of(spec: Spec) -> Load:
    """The shield goes on first, and then each weapon in turn that there is still room for."""
    shield = bool(spec.traits["shield"] and spec.arms)
    hands, hardpoints, left_out = spec.arms - shield, spec.hardpoints - shield, {}
    for number, weapon in enumerate(spec.weapons):
        if weapon["mount"] in ("hand", "arm"):
            if weapon["hands"] > hands:
                left_out[number] = "hands"
            else:
                hands -= weapon["hands"]
        elif weapon["mount"] == "hardpoint":
            if weapon["kind"] == "melee" and not spec.arms:
                left_out[number] = "arms"
            elif hardpoints <= 0 and not spec.is_warship:
                left_out[number] = "hardpoints"
            else:
                hardpoints -= 1
    return Load(shield, left_out)
