"""What a battle is for, when it is not only to be the last one standing.

`Match` judges it as each round ends. A rulebook need only call no draw while a `timed` aim is running.

For STEAL, give the mecha that is to be taken a `Placed.pilot_at`, and the side that is to take it. It starts
empty, and that side's pilot starts on foot on that hex. In Bolly this needs the `on-foot` rule:

    Placed(1, at=hangar, facing=Facing.N, cards=cards, pilot_at=start)
"""

from enum import StrEnum

from attrs import frozen

from game.hexes.coords import Hex

MOST_HOUSES = 999


class AimKind(StrEnum):
    DUEL = "duel"
    # Still be standing when round `rounds` ends.
    AMBUSH = "ambush"
    # Have more mecha than the enemy on `hexes` when round `rounds` ends.
    HOLD = "hold"
    # End a round with a unit on one of `hexes`, by round `rounds`.
    CROSS = "cross"
    # `unit` is a friend, who must still be standing when round `rounds` ends.
    GUARD = "guard"
    # Start on foot, take a mecha, and end a round in it on one of `hexes`, by round `rounds`.
    STEAL = "steal"
    # `unit` is a foe, and beating it is enough.
    BOSS = "boss"
    # Keep `houses` houses standing until round `rounds` ends. The rulebook ends it when too few are left.
    HOUSES = "houses"
    # Smash every nest by round `rounds`.
    NESTS = "nests"


@frozen
class Aim:
    """It is `side`'s to reach and its enemies' to spoil. Beating every enemy wins too."""

    kind: AimKind
    side: int = 1
    hexes: tuple[Hex, ...] = ()
    unit: str | None = None
    rounds: int = 0
    # Whatever the kind, the battle is lost once fewer houses than this stand, or once `hero` is destroyed.
    houses: int = 0
    hero: str | None = None

    @property
    def timed(self) -> bool:
        return self.kind not in (AimKind.DUEL, AimKind.BOSS)

    @property
    def flagged(self) -> bool:
        """Whether it is about `hexes`."""
        return self.kind in (AimKind.HOLD, AimKind.CROSS, AimKind.STEAL)

    def rounds_left(self, round: int) -> int:
        """Counting this one."""
        return self.rounds - round + 1
