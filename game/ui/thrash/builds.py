"""What each unit is drawn from."""

import re
from functools import lru_cache

from game.engine.data import Data
from game.engine.scenario import Recruit
from game.rules.thrash.build.assemble import machine_of
from game.rules.thrash.machine import Driver, Machine, Weapon
from game.rules.thrash.state import Unit
from game.ui.draw.scene import Build

_LEGS = {
    "reverse": "bird-legs",
    "quad": "four-legs",
    "spider": "spider-legs",
    "wheeled": "wheels",
    "tracked": "treads",
    "hover": "hover",
    "none": "no-legs",
}
# The rules don't tell a shell from a missile, so the weapon's name does.
_MISSILE = re.compile(r"missile|rocket|torpedo|mortar", re.I)
_SHORT_RANGE, _LONG_RANGE = 4, 10
_THICK_ARMOUR, _HUGE_SIZE = 6, 2


def build_of(unit: Unit) -> Build:
    return Build("person") if unit.driver is Driver.WEARER else _build(unit.machine)


def recruit_build(recruit: Recruit) -> Build:
    return _build(machine_of(recruit.design or Data()))


def shape_of(weapon: Weapon) -> str:
    """The Bolly weapon that it is most like."""
    if not weapon.is_gun:
        return (
            "harpoon" if weapon.entangle or weapon.thrown else "hatchet" if weapon.mount else "rocket-fists"
        )
    if _MISSILE.search(weapon.name):
        return "missiles"
    if weapon.kind == "blast" or weapon.range <= _SHORT_RANGE:
        return "blunderbuss"
    return "missiles" if weapon.range >= _LONG_RANGE and not weapon.uses_ep else "cannon"


@lru_cache(maxsize=256)
def _build(machine: Machine) -> Build:
    traits, legs = machine.traits, machine.legs.name
    frame = (
        "jet" if machine.is_warship else "mecha" if machine.arms else "tank" if machine.legs.walks else "jet"
    )
    carried = (weapon for weapon in machine.weapons if (weapon.mount or weapon.is_gun) and not weapon.stowed)
    gear = {
        "shield": traits.shield,
        "wings": machine.flies,
        "jump-jets": machine.booster and not machine.flies,
        "plating": machine.armour >= _THICK_ARMOUR,
        "extra-arms": machine.arms > 2,
        "spikes": machine.size >= _HUGE_SIZE,
        "radar": traits.sensors or traits.ecm or traits.eccm,
        "repair-kit": traits.nanotech,
        "super-dodge": traits.agile or traits.teleport,
        "cloak": traits.cloak,
        "barrier": traits.barrier,
    }
    pieces = [piece for piece, has in gear.items() if has]
    if frame == "mecha" and legs in _LEGS:
        pieces.append(_LEGS[legs])
    elif frame == "tank" and legs != "tracked":
        pieces.append(_LEGS.get(legs, "bird-legs"))
    return Build(frame, tuple(map(shape_of, carried)), tuple(pieces))
