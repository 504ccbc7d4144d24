"""wild: the map's features act. `State.board` leaves them out unless this is on."""

from game.hexes.features import WILD
from game.rules.bolly.optional.base import OptionalRule


class Wild(OptionalRule):
    name = WILD
