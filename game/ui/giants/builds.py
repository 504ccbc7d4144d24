"""What each unit is drawn from."""

from game.engine.data import Data
from game.engine.scenario import Recruit
from game.rules.giants.robot import Kind, Module, Robot, robot_of
from game.rules.giants.state import Unit
from game.ui.draw.scene import Build

_FRAMES = {Kind.ROBOT: "mecha", Kind.PERSON: "person", Kind.POD: "pod"}
_WEAPONS = {
    Module.PLASMA_CANNON: "cannon",
    Module.SHOCKWAVE: "blunderbuss",
    Module.ROCKET_PUNCH: "rocket-fists",
}
_GEAR = {
    Module.JETS: "jump-jets",
    Module.PLATING: "plating",
    Module.BATTERY: "battery",
    Module.REPAIR_KIT: "repair-kit",
    Module.LINK: "link",
}
# From these, a stat or a size shows in the picture.
_HIGH_STAT, _HUGE_SIZE = 5, 20


def build_of(unit: Unit) -> Build:
    return _build(unit.robot)


def recruit_build(recruit: Recruit) -> Build:
    return _build(robot_of(recruit.design or Data()))


def _build(robot: Robot) -> Build:
    weapons = tuple(shape for module, shape in _WEAPONS.items() if module in robot.modules)
    gear = {
        **{piece: module in robot.modules for module, piece in _GEAR.items()},
        "spikes": robot.size >= _HUGE_SIZE,
        "radar": robot.stats.scanner >= _HIGH_STAT,
        "big-boots": robot.stats.speed >= _HIGH_STAT,
    }
    return Build(_FRAMES[robot.kind], weapons, tuple(piece for piece, has in gear.items() if has))
