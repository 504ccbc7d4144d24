"""What a battle is for, when it is not only to be the last one standing."""

from enum import StrEnum

from attrs import frozen

from game.hexes.coords import Hex


class AimKind(StrEnum):
    DUEL = "duel"
    # Still be standing when round `rounds` ends.
    AMBUSH = "ambush"
    # Have more units than the enemy on `hexes` when round `rounds` ends.
    HOLD = "hold"
    # End a round with a unit on one of `hexes`, by round `rounds`.
    CROSS = "cross"
    # `unit` is a friend, who must still be standing when round `rounds` ends.
    GUARD = "guard"
    # Start on foot, take a mecha, and end a round in it on one of `hexes`, by round `rounds`.
    STEAL = "steal"
    # `unit` is a foe, and beating it is enough.
    BOSS = "boss"


@frozen
class Aim:
    """It is `side`'s to reach and its enemies' to spoil. Beating every enemy wins too."""

    kind: AimKind
    side: int = 1
    hexes: tuple[Hex, ...] = ()
    unit: str | None = None
    rounds: int = 0
