"""What each unit is drawn from."""

from game.rules.risus.state import Unit
from game.ui.draw.scene import Build


def build_of(unit: Unit) -> Build:
    return Build()
