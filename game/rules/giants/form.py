"""The keys of a robot's design file, and what a scenario may add."""

from attrs import evolve

from game.engine.data import Data
from game.engine.form import Form, Group, Number, Text, Word, Words
from game.rules.giants.robot import MOST_CREW, PILOT_STATS, USUAL_SIZE, USUAL_STAT, Kind, Module, Stat

SMALLEST, LARGEST, TRUE_LARGEST = 2, 100, 5120
BEST_ROBOT_STAT, ROBOT_POINTS = 5, 18
BEST_PILOT_STAT, PILOT_POINTS = 4, 12

MODULES = {
    Module.LINK: "It can combine with friends.",
    Module.PLATING: "3 more SP, which is health.",
    Module.BATTERY: "3 more EP, which is energy.",
    Module.JETS: "It can jump 2 hexes, over anything.",
    Module.ROCKET_PUNCH: "A punch that reaches 3 hexes, for 1 EP.",
    Module.REPAIR_KIT: "Mends itself or a friend, for 2 EP.",
    Module.PLASMA_CANNON: "A big shot that reaches 4 hexes, for 1 EP.",
    Module.SHOCKWAVE: "Hits every enemy within 2 hexes, for 2 EP.",
}
_USES = {
    Stat.ENERGY: ("repairs", "Each point gives 2 EP, for dodges and big attacks."),
    Stat.POWER: ("punches", ""),
    Stat.SCANNER: ("shots", "Each point adds a hex of range."),
    Stat.DESIGN: ("special moves", "Each point buys a point of modules."),
    Stat.TOUGHNESS: ("bracing", "Each point gives more SP, which is health."),
    Stat.SPEED: ("dodging", "Each point is a step."),
}


def _stat(key: str, about: str, most: int) -> Number:
    return Number(key, key.capitalize(), about.strip(), least=1, most=most, default=USUAL_STAT, floor=1)


DESIGN: Form = (
    Text("name", "Name", "Give it any name that you like.", required=True),
    Number(
        "size",
        "Size",
        "Twice the size of your enemy is twice the dice. It costs no points.",
        least=SMALLEST,
        most=LARGEST,
        default=USUAL_SIZE,
        floor=1,
        ceiling=TRUE_LARGEST,
    ),
    Words(
        "modules",
        "Modules",
        "Each point of the robot's design buys a point of these.",
        words={module.value: f"{about} Costs {module.points}." for module, about in MODULES.items()},
    ),
    Group(
        "stats",
        "Robot",
        f"Share out up to {ROBOT_POINTS} points.",
        fields=tuple(
            _stat(stat.value, f"Dice for {use}. {more}", BEST_ROBOT_STAT)
            for stat, (use, more) in _USES.items()
        ),
    ),
    Group(
        "pilot",
        "Pilot",
        f"Share out up to {PILOT_POINTS} points.",
        fields=tuple(
            _stat(PILOT_STATS[stat], f"Helps with {use}.", BEST_PILOT_STAT)
            for stat, (use, _) in _USES.items()
        ),
    ),
)

_TRUE_SIZES = (*range(SMALLEST, LARGEST + 1), 160, 320, 640, 1280, 2560, TRUE_LARGEST)
TRUE_DESIGN: Form = tuple(
    evolve(field, most=TRUE_LARGEST, only=_TRUE_SIZES) if isinstance(field, Number) else field
    for field in DESIGN
)

EXTRAS: Form = (
    Word(
        "kind",
        "Kind",
        words={
            Kind.ROBOT.value: "It has a design.",
            Kind.PERSON.value: "Size 1. It moves, punches and braces.",
            Kind.POD.value: "Its side must dig it out and open it.",
        },
        default=Kind.ROBOT.value,
    ),
    Number("pilots", "Pilots", least=1, most=MOST_CREW, floor=1, absent="all that it needs"),
)

FRESH = Data(
    {
        "name": "My Robot",
        "modules": ["link", "plating"],
        "stats": {"energy": 3, "power": 3, "scanner": 3, "design": 2, "toughness": 3, "speed": 3},
    }
)


def kind_of(extras: Data) -> Kind:
    return Kind(extras.get("kind", Kind.ROBOT))
