"""What a form has room to carry."""

from typing import NamedTuple

from game.rules.thrash.build.plan import Plan


class Load(NamedTuple):
    """`left_out` has what each weapon that does not fit is short of, by its place in the file."""

    shield: bool
    left_out: dict[int, str]


def load_of(plan: Plan) -> Load:
    """The shield goes on first, and then each weapon in turn that there is still room for."""
    shield = bool(plan.traits["shield"] and plan.arms)
    hands, hardpoints, left_out = plan.arms - shield, plan.hardpoints - shield, {}
    for number, weapon in enumerate(plan.weapons):
        if weapon["mount"] in ("hand", "arm"):
            if weapon["hands"] > hands:
                left_out[number] = "hands"
            else:
                hands -= weapon["hands"]
        elif weapon["mount"] == "hardpoint":
            if weapon["kind"] == "melee" and not plan.arms:
                left_out[number] = "arms"
            elif hardpoints <= 0 and not plan.is_warship:
                left_out[number] = "hardpoints"
            else:
                hardpoints -= 1
    return Load(shield, left_out)
