"""The keys of a design, and their defaults."""

from collections.abc import Callable, Mapping

from attrs import evolve

from game.engine.data import Data
from game.engine.form import Designs, Flag, Form, Group, Groups, Number, Text, Word, Words
from game.rules.thrash.build import options
from game.rules.thrash.build.options import Option, label

USUAL_RANGE, USUAL_SHOTS, USUAL_MELEE_AP = 6, 15, 5
SIDES = ("length", "height", "width")
# Only the points limit these, so a save must hold any number of them.
_UNBOUNDED = (
    *options.STATS,
    *options.EXTRA_POINTS,
    *SIDES,
    "base_height",
    "stability",
    "ep",
    "shots",
    "thrift",
)
_ANY = 10**9
_FRAME_STAT = "Adds to the stat past the 30 in all, but gives no health, EP, stability or AP. Costs 1 each."
When = Callable[[Data], bool]


def priced(about: str, points: int, each: str = "") -> str:
    if not points:
        return about
    return f"{about} {'Costs' if points > 0 else 'Gives back'} {abs(points)}{each}."


def _words(choices: Mapping[str, Option]) -> dict[str, str]:
    return {word: priced(option.about, option.points) for word, option in choices.items()}


def _number(
    key: str,
    about: str,
    least: int,
    most: int,
    default: int = 0,
    step: int = 1,
    when: When = lambda table: True,
) -> Number:
    floor = None if least < 0 else 0
    return Number(
        key,
        label(key),
        about,
        least=least,
        most=most,
        default=default,
        step=step,
        floor=floor,
        when=when,
        ceiling=_ANY * (key in _UNBOUNDED),
    )


def _level(key: str, option: Option, least: int = 0) -> Number:
    return _number(
        key, priced(option.about, option.points, " a level" * (option.most > 1)), least, option.most
    )


def _flag(key: str, option: Option) -> Flag:
    return Flag(key, label(key), priced(option.about, option.points))


def _extra(field: Number) -> Number:
    """A frame's `health` of 0 must not read as no health at all."""
    return evolve(field, label=f"Extra {field.label if field.label.isupper() else field.key}")


def _sold(key: str, about: str, most: int) -> Number:
    step = options.SOLD_BY[key]
    return _number(key, f"{about} Costs 1 for {step}.", 0, most, step=step)


def _gun(weapon: Data) -> bool:
    return weapon.get("kind") == "gun"


def _melee(weapon: Data) -> bool:
    return weapon.get("kind") == "melee"


def _gun_ap(die: int) -> Number:
    about = "The action points that a shot takes. Each one less costs 2."
    return _number(
        "ap", about, die - 2, die + 2, die, when=lambda design: _gun(design) and design.get("die") == die
    )


# The tops are a gestalt's. The appraisal names the top for the design in hand.
STATS = Group(
    "stats",
    "Stats",
    "What the machine is good at. Each costs 1. Most machines may have 30 in all.",
    required=True,
    fields=tuple(
        Number(stat, label(stat), f"{about} Costs 1.", required=True, least=0, most=17, ceiling=_ANY)
        for stat, about in options.STATS.items()
    ),
)
PILOT = Group(
    "pilot",
    "Pilot",
    "Who drives it.",
    fields=(
        _number(
            "style", "Each level adds 1 to hit, to defence and to action points (AP), and costs 4.", 2, 6, 4
        ),
        *(_flag(key, option) for key, option in options.PILOT.items()),
        Number(
            "zero_g",
            "Zero-g",
            priced(options.ZERO_G.about, options.ZERO_G.points, " a level"),
            least=1,
            most=options.ZERO_G.most,
        ),
    ),
)
FRAME = Group(
    "frame",
    "Frame",
    "Its legs, arms, armour and size.",
    fields=(
        Word(
            "legs",
            "Legs",
            words={name: priced(legs.about, legs.points) for name, legs in options.LEGS.items()},
            default="humanoid",
        ),
        _number("arms", "Each has a hand and 2 hardpoints. Four cost 3. None gives back 3.", 0, 4, 2, 2),
        _sold("armour", "Every 4 take 1 off each hit, or 2 if you block.", 18),
        _extra(_sold("health", "On top of the 10 for each Stamina.", 30)),
        _extra(_sold("stability", "Lost health adds to shock. Past its stability, it falls over.", 20)),
        _extra(_sold("ep", "Energy, on top of the 5 for each Power.", 50)),
        _number(
            "size",
            "Each level is +1 to be hit and -1 to hit. It gives back 1, but not to a gestalt.",
            -2,
            10,
        ),
        Word("generator", "Generator", words=_words(options.GENERATORS), default="finite"),
        *(_extra(_number(stat, _FRAME_STAT, 0, 16)) for stat in options.STATS),
        *(
            _number(key, f"2 more hardpoints on the {part}, to hold weapons. Costs 1 each.", 0, 12)
            for key, part in options.EXTRA_POINTS.items()
        ),
    ),
)
BOOSTER = Group(
    "booster",
    "Booster",
    "Jets, for flying or for skimming the ground. They use energy.",
    fields=(
        Words("modes", "Modes", "Where it works.", words=_words(options.MODES), default=("air",)),
        _flag("ground", options.BOOSTER["ground"]),
        _level("speed", options.BOOSTER["speed"], -2),
        _level("thrift", options.BOOSTER["thrift"]),
        _flag("runway", options.BOOSTER["runway"]),
    ),
    fresh=Data(),
)
TRAITS = Group(
    "traits",
    "Traits",
    "Good points cost points. Bad points give back up to 8.",
    fields=tuple(_level(key, option) for key, option in options.TRAITS.items()),
)
# A key is here more than once if its range or its default depends on the weapon.
WEAPONS = Groups(
    "weapons",
    "Weapons",
    "Up to 4. Without any, it can still punch, kick and ram.",
    fields=(
        Text("name", "Name", "What the battle's menu calls it.", required=True),
        Word("kind", "Kind", required=True, words={"gun": "It shoots.", "melee": "It hits up close."}),
        Word("mount", "Mount", words=_words(options.MOUNTS), default="hand"),
        _number(
            "dice",
            "How many damage dice: up to 4, or a gestalt's 6. Each extra one costs 2.",
            1,
            6,
            1,
            when=_gun,
        ),
        Number(
            "die",
            "Die",
            "The sides on each damage die. Each size up costs 1, and takes 2 more AP to fire.",
            required=True,
            least=6,
            most=12,
            step=2,
            when=_gun,
        ),
        *map(_gun_ap, options.DICE),
        _number(
            "ap",
            "The action points that a blow takes. Each one less costs 1.",
            3,
            8,
            USUAL_MELEE_AP,
            when=_melee,
        ),
        _number("accuracy", "Added to the roll to hit. Costs 1 each.", -4, 4),
        _number(
            "range",
            "How many hexes it shoots. At the next hex it is -2 to hit. Costs 1 each.",
            3,
            12,
            USUAL_RANGE,
            when=_gun,
        ),
        _number("shots", "Its ammo. Costs 1 for 5.", 5, 50, USUAL_SHOTS, 5, when=_gun),
        Flag("beam", "Beam", "+3 damage. With no shots left, it fires on energy. Costs 3.", when=_gun),
        _number("damage", "Added to the damage. Costs 1 each.", -2, 4, when=_melee),
        Number(
            "damage",
            "Damage",
            "Added to the beam's +3. Costs 1 each.",
            least=0,
            most=2,
            default=0,
            floor=None,
            when=lambda design: _gun(design) and bool(design.get("beam")),
        ),
        _number("reach", "How many hexes away it can hit. Costs 1 each.", 1, 2, 1, when=_melee),
        _number("move", "Added to your steps each turn. Costs 1 each.", -1, 1, when=_melee),
        _number(
            "hands",
            "Every 6 points in a melee weapon cost 2 more. Each extra hand takes off one such 2, or else 1.",
            1,
            4,
            1,
            when=_melee,
        ),
        Word("edge", "Edge", words=options.EDGES, default="plain", when=_melee),
        Flag(
            "entangle", "Entangle", "Whoever it hits can't move until they break free. Costs 1.", when=_melee
        ),
        _number("thrown", "At 1 you must fetch it. At 2 it comes back. Costs 1 each.", 0, 2, when=_melee),
    ),
    fresh={
        "gun": Data({"name": "Blaster", "kind": "gun", "dice": 3, "die": 6}),
        "melee weapon": Data({"name": "Sword", "kind": "melee", "accuracy": 1, "damage": 2}),
    },
)


def _metres(key: str, about: str, step: int) -> Number:
    return _number(key, about, 0, 100 * step, step=step, when=lambda design: design.get("kind") == "warship")


DESIGN: Form = (
    Text("name", "Name", "Give it any name that you like.", required=True),
    STATS,
    FRAME,
    WEAPONS,
    BOOSTER,
    TRAITS,
    PILOT,
    Groups(
        "forms",
        "Forms",
        "Up to 2 other shapes to change into, each with its own frame and booster. Each costs 2.",
        fields=(Text("name", "Name", required=True), FRAME, BOOSTER),
        fresh={"form": Data({"name": "Jet", "frame": {"legs": "none", "arms": 0}, "booster": {}})},
    ),
    Designs("pod", "Pod", "A design of up to 20 points that fights on when this one is out. Costs 2."),
    Designs(
        "parts",
        "Parts",
        "2 to 5 designs that take the field, and can merge into this one: a gestalt. It has 60 a part.",
        many=True,
    ),
    Flag(
        "merged",
        "Merged",
        "It starts in one piece, with the usual points, and can split into its parts.",
        when=lambda design: bool(design.get("parts")),
    ),
    Word(
        "change",
        "Change",
        words=_words(options.CHANGES),
        default="normal",
        when=lambda design: bool(design.get("forms") or design.get("parts")),
    ),
    Word("kind", "Kind", words={name: kind.about for name, kind in options.KINDS.items()}, default="mecha"),
    *(_metres(side, "In metres. A bigger ship has more points.", 50) for side in SIDES),
    _metres("base_height", "How tall an ordinary mecha is, in metres.", 1),
)

FRESH = Data(
    {
        "name": "My Mecha",
        "stats": {"strength": 6, "stamina": 7, "power": 2, "move": 7, "response": 6},
        "frame": {"armour": 4},
        "weapons": list(WEAPONS.fresh.values()),
    }
)
