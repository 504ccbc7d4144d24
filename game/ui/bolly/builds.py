"""What each unit is drawn from."""

from game.engine.scenario import Recruit
from game.rules.bolly.state import Unit
from game.ui.draw.portrait import ANGRY
from game.ui.draw.scene import Build


def build_of(unit: Unit) -> Build:
    if unit.critter:
        return Build(unit.critter, gear=(ANGRY,) * unit.angry)
    return Build("person") if unit.on_foot else Build("mecha", (unit.weapon,), (unit.special, *unit.parts))


def recruit_build(recruit: Recruit) -> Build:
    if recruit.critter:
        return Build(recruit.critter)
    return Build("mecha", (recruit.cards["weapon"],), (recruit.cards["special"], *recruit.parts))
