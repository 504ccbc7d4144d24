"""A design with all its sums done: what a battle is fought with. `build.assemble.machine_of` makes one."""

from enum import StrEnum
from typing import NamedTuple

from attrs import frozen

PERSONS_HEALTH = 10


class Medium(StrEnum):
    """What a battle is fought in. A booster needs the mode of the same name."""

    AIR = "air"
    WATER = "water"
    SPACE = "space"


class Driver(StrEnum):
    PILOT = "pilot"
    PASSENGER = "passenger"
    AUTOPILOT = "autopilot"
    # Of a broken suit.
    WEARER = "wearer"


def dice_of(dice: int, die: int, bonus: int) -> str:
    return f"{dice}d{die}{bonus:+}" if bonus else f"{dice}d{die}"


class Stats(NamedTuple):
    strength: int
    stamina: int
    power: int
    move: int
    response: int


@frozen
class Legs:
    name: str
    about: str
    points: int = 0
    move: int = 0
    stability: int = 0
    hardpoints: int = 2
    kicks: bool = False
    walks: bool = True
    # Whether a level up or down costs nothing extra.
    climbs: bool = False
    # Whether it rolls nothing for mud and sand; for water.
    grips: bool = False
    floats: bool = False


@frozen
class Booster:
    # Of "air", "water" and "space".
    modes: tuple[str, ...]
    ground: bool
    speed: int
    thrift: int
    runway: bool


@frozen(kw_only=True)
class Weapon:
    """A bought weapon or a manoeuvre. Its damage is `dice` d `die` + `bonus`.

    `bonus` has Strength, a beam's 3, knuckles and feet in it. `ap`, `accuracy`, `dice` and `bonus` have the
    edge in them. `accuracy` leaves out the traits (agile, bad aim) and all that depends on the battle.
    """

    name: str
    # "gun", "melee", "punch", "kick", "ram" or "blast".
    kind: str
    ap: int
    dice: int
    die: int
    bonus: int = 0
    accuracy: int = 0
    # A gun's range, or a melee weapon's reach.
    range: int = 1
    # "hand", "arm", "hardpoint" or "built-in"; "" for a manoeuvre or the blast.
    mount: str = ""
    hands: int = 0
    # None if it needs none. With `uses_ep`, it fires for 1 EP once they are gone, or if it has 0.
    shots: int | None = None
    uses_ep: bool = False
    edge: str = "plain"
    # A melee weapon's own `damage` and `move` keys.
    damage: int = 0
    move: int = 0
    entangle: bool = False
    thrown: int = 0
    # This form has nowhere to mount it, or no limb for it, so it can't be used.
    stowed: bool = False

    @property
    def is_gun(self) -> bool:
        """Everything else is melee."""
        return self.kind in ("gun", "blast")

    @property
    def mean_roll(self) -> float:
        return self.dice * (self.die + 1) / 2 + self.bonus

    @property
    def roll(self) -> str:
        return dice_of(self.dice, self.die, self.bonus)

    @property
    def can_jam(self) -> bool:
        return self.mount in ("hand", "hardpoint") and not self.stowed


@frozen(kw_only=True)
class Traits:
    """The level of each trait that acts in battle. In a form that stows the shield, `shield` is 0."""

    agile: int = 0
    shield: int = 0
    nanotech: int = 0
    bad_aim: int = 0
    slow_lock: int = 0
    ecm: int = 0
    eccm: int = 0
    cloak: int = 0
    sensors: int = 0
    barrier: int = 0
    tailgunner: int = 0
    teleport: int = 0
    teleport_instant: int = 0
    teleport_aerial: int = 0
    weak_points: int = 0
    bad_sensors: int = 0
    overheating: int = 0
    shutdown: int = 0
    autopilot: int = 0
    passengers: int = 0
    eject: int = 0
    hydraulics: int = 0
    parachute: int = 0
    silent: int = 0
    sound_damping: int = 0
    sealed: int = 0


@frozen(kw_only=True)
class Pilot:
    # As it counts in battle: 0 for a crew.
    style: int
    # None if there is nobody to hurt: a robot, or a remote pilot.
    health: int | None
    link: bool = False
    remote: bool = False
    paralysis: bool = False
    zero_g: int = 0


@frozen(kw_only=True, cache_hash=True)
class Machine:
    """One form of a design. `stats` are final; `health`, `ep`, `stability` and `ap` are derived."""

    name: str
    # "mecha", "robot", "suit" or "warship".
    kind: str
    stats: Stats
    health: int
    ep: int
    stability: int
    ap: int
    armour: int
    size: int
    arms: int
    legs: Legs
    hardpoints: int
    # "finite", "rechargeable" or "cycling".
    generator: str
    # Steps a turn on foot: Move and the `move` of the melee weapons that it holds, at least 1.
    allowance: int
    booster: Booster | None
    # Bought weapons in file order, then blast, punch, kick, ram. Every form has the same, in the same places.
    weapons: tuple[Weapon, ...]
    traits: Traits
    # The same in every form, stowed or not.
    shield_health: int
    barrier_health: int
    pilot: Pilot
    # False for a robot, whose booster costs no EP.
    boosts_on_ep: bool = True
    # The name of this form: "" for the main one.
    form: str = ""
    # The other forms. Only the main form has them.
    forms: tuple["Machine", ...] = ()
    # "normal", "fast" or "slow".
    change: str = "normal"
    parts: tuple["Machine", ...] = ()
    merged: bool = False
    pod: "Machine | None" = None
    # Of the battle that it is in.
    book: bool = False
    medium: Medium = Medium.AIR
    fair: bool = False
    # Under `fair`, it loses this many per cent more health to every hit.
    overload: int = 0

    @property
    def longest_range(self) -> int:
        return max(weapon.range for weapon in self.weapons if not weapon.stowed)

    @property
    def flies(self) -> bool:
        return self.booster is not None and self.medium in self.booster.modes

    @property
    def skims(self) -> bool:
        in_its_medium = self.flies or (self.medium is Medium.AIR and not self.book)
        return self.booster is not None and self.booster.ground and in_its_medium

    @property
    def swims(self) -> bool:
        return self.booster is not None and self.medium is Medium.AIR and "water" in self.booster.modes

    @property
    def is_warship(self) -> bool:
        return self.kind == "warship"

    @property
    def leaks(self) -> bool:
        return self.medium is not Medium.AIR and not self.traits.sealed and self.pilot.health is not None
