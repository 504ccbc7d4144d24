"""How far each number in a design may go: under the usual rules, and under `book`."""

from typing import NamedTuple

from game.engine.number_settings import NumberSetting
from game.rules.thrash.build.options import Option

POINTS = NumberSetting("points", "What a mecha may cost to build.", usual=60, least=10, most=10_000, step=5)
# Twice a mecha's height.
GESTALT_SIZE = 10
Span = tuple[int, int]


class Bounds(NamedTuple):
    """A gun's AP may be `gun_ap` either side of its die. `levels` tops each trait that is sold by level."""

    armour: int
    health: int
    size: Span
    gestalt_size: Span
    speed: Span
    style: Span
    levels: int | None
    weapons: int
    forms: int
    parts: int
    dice: int
    gun_ap: int
    range: Span
    beam_damage: int
    melee_ap: Span
    melee_accuracy: Span
    melee_damage: Span
    melee_move: Span
    reach: Span

    def top_level(self, option: Option) -> int:
        return self.levels if self.levels and option.open_ended else option.most

    def gun_aps(self, die: int) -> Span:
        return max(1, die - self.gun_ap), die + self.gun_ap


USUAL = Bounds(
    armour=12,
    health=20,
    size=(-2, 5),
    gestalt_size=(5, GESTALT_SIZE),
    speed=(-2, 4),
    style=(2, 6),
    levels=None,
    weapons=4,
    forms=2,
    parts=5,
    dice=4,
    gun_ap=2,
    range=(3, 12),
    beam_damage=2,
    melee_ap=(3, 7),
    melee_accuracy=(-4, 4),
    melee_damage=(-2, 4),
    melee_move=(-1, 1),
    reach=(1, 2),
)
# The source has none of these. They keep the odds quick to count, and a menu short enough to read.
BY_THE_BOOK = Bounds(
    armour=1000,
    health=1000,
    size=(-9, 100),
    gestalt_size=(-9, 100),
    speed=(-100, 100),
    style=(0, 100),
    levels=100,
    weapons=20,
    forms=6,
    parts=10,
    dice=50,
    gun_ap=100,
    range=(1, 100),
    beam_damage=100,
    melee_ap=(1, 100),
    melee_accuracy=(-100, 100),
    melee_damage=(-100, 100),
    melee_move=(-100, 100),
    reach=(1, 100),
)
