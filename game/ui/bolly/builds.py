"""What each unit is drawn from."""

from game.engine.scenario import Recruit
from game.rules.bolly.state import Unit
from game.ui.draw.scene import Build


def build_of(unit: Unit) -> Build:
    if unit.critter:
        return Build(unit.critter)
    return Build("person") if unit.on_foot else Build("mecha", (unit.weapon,), (unit.special,))


def recruit_build(recruit: Recruit) -> Build:
    return Build("mecha", (recruit.cards["weapon"],), (recruit.cards["special"],))
