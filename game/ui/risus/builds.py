"""What each unit is drawn from."""

import re

from game.engine.scenario import Recruit
from game.engine.setup import NOWHERE, Placed
from game.hexes.coords import Facing
from game.rules.risus.building import build
from game.rules.risus.form import USUAL_HANDLING
from game.rules.risus.state import AREA, MISSILE, STUN, STUN_DAMAGE, GearKind, Kind, Unit, Weapon
from game.ui.draw.scene import Build

_FRAMES = {Kind.MECHA: "mecha", Kind.VEHICLE: "tank", Kind.MONSTER: "monster", Kind.INFANTRY: "person"}
# The rules don't tell a fist from a blade, or a harpoon from a gun, so the weapon's name does.
_FIST = re.compile(r"fist|punch|claw", re.I)
_BODY_BLOW = re.compile(r"stomp|kick|butt\b|bump|bite", re.I)
_ON_A_LINE = re.compile(r"harpoon|whip|hook|spear|lance", re.I)
_THICK_ARMOR, _THICKEST_ARMOR, _STRONG_THRUSTERS = 3, 5, 4


def build_of(unit: Unit) -> Build:
    if unit.kind is Kind.INFANTRY:
        return Build("person", (), ("troop",))
    gear = {
        "shield": unit.shield,
        "wings": unit.full.thrusters >= _STRONG_THRUSTERS,
        "jump-jets": 0 < unit.full.thrusters < _STRONG_THRUSTERS,
        "plating": unit.full.armor >= _THICK_ARMOR,
        "spikes": unit.full.armor >= _THICKEST_ARMOR,
        "radar": (unit.handling or 0) > USUAL_HANDLING,
        "drone": any(item.drone and item.dice for item in unit.gear),
        "repair-kit": any(item.works_as(GearKind.HEALING) for item in unit.gear),
    }
    pieces = tuple(piece for piece, has in gear.items() if has)
    held = (weapon for weapon in unit.weapons if weapon.ranged or not _BODY_BLOW.search(weapon.name))
    return Build(_FRAMES[unit.kind], tuple(map(shape_of, held)), pieces)


def recruit_build(recruit: Recruit) -> Build:
    placed = Placed(recruit.side, NOWHERE, Facing.N, {}, design=recruit.design, extras=recruit.extras)
    return build_of(build("A", placed, ()))


def shape_of(weapon: Weapon) -> str:
    """The Bolly weapon that it is most like."""
    if MISSILE in weapon.tags:
        return "missiles"
    if AREA in weapon.tags:
        return "blunderbuss"
    if {STUN, STUN_DAMAGE} & {*weapon.tags} or _ON_A_LINE.search(weapon.name):
        return "harpoon"
    return "cannon" if weapon.ranged else "rocket-fists" if _FIST.search(weapon.name) else "hatchet"
