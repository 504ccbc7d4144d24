"""The parts, as data. One whose rule is of its own kind has a constant here, which that rule asks for."""

from enum import Enum, auto

from attrs import frozen

from game.hexes.terrain import Terrain
from game.rules.bolly.cards import NOTHING, WEAPONS, Attack, Instant

BUMPERS, STOMP_JETS, WINCH, WHIRL_FISTS = "bumpers", "stomp-jets", "winch", "whirl-fists"
REVERSE_GEAR, SKATES, POGO, KICKBACK = "reverse-gear", "skates", "pogo", "kickback"
WELLIES = "wellies"
TURRET, RICOCHET, QUICK_LOADER = "turret", "ricochet", "quick-loader"
FIRE_SHELLS, FIREPROOF, BIG_BANG = "fire-shells", "fireproof", "big-bang"
BARREL_LAYER, SHORT_FUSE, ZAP_ARMOUR = "barrel-layer", "short-fuse", "zap-armour"
LUCKY_DIE, DECOY, BUBBLE, SCRAP_EATER = "lucky-die", "decoy", "bubble", "scrap-eater"

# What bumpers add to a bump, and the hexes of a run-up.
BUMPER_DAMAGE, RUN_UP_HEXES = 2, 3
SHOTS = tuple(name for name, weapon in WEAPONS.items() if not weapon.physical)


class When(Enum):
    """When a part's bonus counts."""

    ALWAYS = auto()
    AFTER_A_RUN = auto()
    STANDING_STILL = auto()
    FROM_BEHIND = auto()
    # From higher ground, or from beside a house.
    FROM_A_LOOKOUT = auto()


@frozen
class Part:
    name: str
    family: str
    # The cards that it works with. With none, it works with any.
    cards: tuple[str, ...] = ()
    # What it does for an attack that does damage.
    pushes: bool = False
    when: When = When.ALWAYS
    needs: int = 0
    damage: int = 0
    # What it does for a move.
    mp: int = 0
    jump: int = 0
    ignores: tuple[Terrain, ...] = ()
    # An attack of its own.
    attack: Attack | None = None
    # Whether it can be improved. It then works twice: its figures and its attack's reach are doubled.
    improves: bool = False

    def works_with(self, attack: Attack) -> bool:
        return any(attack.damage) and (not self.cards or attack.name in self.cards)


PARTS = {
    part.name: part
    for part in (
        Part("big-boots", "shove", ("punch", "charge"), pushes=True, improves=True),
        Part("boom-shells", "shove", SHOTS, pushes=True, improves=True),
        Part(BUMPERS, "shove", improves=True),
        Part(STOMP_JETS, "shove", jump=2, improves=True),
        Part(WINCH, "shove", ("harpoon",), improves=True),
        Part(WHIRL_FISTS, "shove", ("rocket-fists",)),
        Part("flippers", "zoom", ignores=(Terrain.WATER,)),
        Part(WELLIES, "zoom", ("punch",), ignores=(Terrain.MUD, Terrain.SAND)),
        Part(REVERSE_GEAR, "zoom"),
        Part(SKATES, "zoom"),
        Part("run-up", "zoom", when=When.AFTER_A_RUN, damage=1, improves=True),
        Part(POGO, "zoom"),
        Part(KICKBACK, "zoom", SHOTS, improves=True),
        Part("turbo", "zoom", mp=1, improves=True),
        Part("scope", "aim", SHOTS, needs=-1, improves=True),
        Part(TURRET, "aim", tuple(WEAPONS)),
        Part(RICOCHET, "aim", improves=True),
        Part("tripod", "aim", when=When.STANDING_STILL, damage=2, improves=True),
        Part("sneak", "aim", when=When.FROM_BEHIND, damage=2, improves=True),
        Part("periscope", "aim", when=When.FROM_A_LOOKOUT, needs=-1, damage=1, improves=True),
        Part(QUICK_LOADER, "aim", ("blunderbuss", "missiles")),
        Part(FIRE_SHELLS, "boom", SHOTS),
        Part(FIREPROOF, "boom", improves=True),
        Part(BIG_BANG, "boom", improves=True),
        Part(BARREL_LAYER, "boom"),
        Part(SHORT_FUSE, "boom", ("stickymines",)),
        Part(ZAP_ARMOUR, "boom", improves=True),
        Part(LUCKY_DIE, "tricks", improves=True),
        Part(
            "master-key",
            "tricks",
            attack=Attack("master-key", True, 1, 1, NOTHING, Instant.TAME, needs=3),
            improves=True,
        ),
        Part(
            "swap-beam",
            "tricks",
            attack=Attack("swap-beam", False, 1, 3, NOTHING, Instant.SWAP, needs=1),
            improves=True,
        ),
        Part(DECOY, "tricks"),
        Part(BUBBLE, "tricks", improves=True),
        Part(SCRAP_EATER, "tricks", improves=True),
    )
}
