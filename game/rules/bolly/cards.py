"""The weapons and specials, as data."""

from enum import StrEnum

from attrs import frozen

HP = 6
MP = 4
# The roll that gets rid of a lasting effect.
SAVE_NEEDS = 6

# Damage for each face of the one d6 that the game needs.
NOTHING = (0, 0, 0, 0, 0, 0)
ONE = (1, 1, 1, 1, 1, 1)
D2 = (1, 1, 1, 2, 2, 2)
D3 = (1, 1, 2, 2, 3, 3)
D6 = (1, 2, 3, 4, 5, 6)


class Instant(StrEnum):
    """An effect that happens once, when all the attacks of its step are rolled. They go in this order."""

    SPIN = "spin"
    THEFT = "theft"
    RIDE = "ride"
    TAME = "tame"
    SWAP = "swap"


class Lasting(StrEnum):
    """An effect that stays on its target from round to round."""

    MINE = "mine"
    CABLE = "cable"


# What a hit does besides damage.
Effect = Instant | Lasting


@frozen(cache_hash=True)
class Attack:
    name: str
    physical: bool
    nearest: int
    farthest: int
    damage: tuple[int, ...]
    effect: Effect | None = None
    # Rounds after firing in which it can't fire.
    reload: int = 0
    # A roll of its own, in place of the roll against the range.
    needs: int | None = None
    # Whether it spends one of its special's uses.
    limited: bool = False
    # Whether it needs no facing.
    all_round: bool = False


@frozen
class Special:
    name: str
    hp: int = 0
    mp: int = 0
    uses: int = 0
    jump: int = 0
    dodges: bool = False
    attack: Attack | None = None


PUNCH = Attack("punch", True, 1, 1, ONE)
NO_SPECIAL = Special("")

# Both decks are in the order that a d6 picks from them.
WEAPONS = {
    weapon.name: weapon
    for weapon in (
        Attack("rocket-fists", True, 1, 3, D2, Instant.SPIN),
        Attack("cannon", False, 1, 6, D2),
        Attack("blunderbuss", False, 1, 3, D6, reload=1),
        Attack("missiles", False, 4, 6, D6),
        Attack("hatchet", True, 1, 1, D6),
        Attack("harpoon", False, 1, 4, D3, Lasting.CABLE),
    )
}
SPECIALS = {
    special.name: special
    for special in (
        Special(
            "stickymines",
            uses=2,
            attack=Attack("stickymines", True, 1, 1, NOTHING, Lasting.MINE, limited=True),
        ),
        Special("more-engine", mp=1),
        Special("jump-jets", jump=2),
        Special("armour", hp=4),
        Special("can-opener", attack=Attack("can-opener", True, 1, 1, NOTHING, Instant.THEFT, needs=6)),
        Special("super-dodge", uses=2, dodges=True),
    )
}
