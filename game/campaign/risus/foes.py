"""The gangs of foes. Each calls for another build, and grows as the run goes on."""

from typing import Any, NamedTuple

from game.campaign.designs import shipped
from game.engine.data import Data
from game.engine.rng import Rng
from game.engine.scenario import Recruit
from game.rules.risus.design import WORKSHOP
from game.rules.risus.optional import PLACES

FOES_SIDE = 2
STOCK, EMPEROR = "stock", "emperor"


class Gang(NamedTuple):
    """A line-up for each third of the run. A foe in it is its model and its piloting."""

    name: str
    tip: str
    line_ups: tuple[str, str, str]


GANGS = {
    "swarm": Gang(
        "a swarm",
        "Many, but flimsy. Bring lots of shots, or an area weapon.",
        ("wasp 3, wasp 3", "wasp 4, wasp 3, wasp 3", "wasp 4, wasp 4, wasp 4"),
    ),
    "heavy": Gang(
        "a heavy",
        "Thick armor. Bring a gun with many dice, or strike up close.",
        ("rhino 3", "rhino 3, wasp 3", "rhino 4, wasp 3"),
    ),
    "chasers": Gang(
        "chasers",
        "They rush in, and then you can't shoot. Bring a melee weapon.",
        ("hound 3", "hound 3, hound 3", "hound 4, hound 4"),
    ),
    "gunners": Gang(
        "gunners",
        "Big guns, and weak fists. Close in, and they can't shoot.",
        ("cannon 3", "cannon 3, cannon 3", "cannon 4, cannon 3"),
    ),
    "ace": Gang(
        "an ace",
        "A pilot who is hard to hit. Missiles or a dazzler help.",
        ("kite 4", "kite 4, wasp 3", "kite 5, wasp 3"),
    ),
}
RIVALS_LINE_UPS = ("stock 3", "stock 3, cannon 4", "stock 4, hound 4")
BOSS_LINE_UP = "emperor 4, kite 5, kite 5"
# It soon closes in, where blows tell on both sides, and a fast mecha can't keep away from it.
_EMPERORS_SHOTS, _EMPERORS_THRUSTERS = 2, 4
# One more joins an ambush, or an attack on a friend, if there is room.
JOINER, MOST_FOES = "wasp 4", 3


def _model(word: str, third: int) -> tuple[dict[str, Any], str]:
    """Its design and its kind. Its weapons keep up with the armor that a pilot can afford by then."""

    def weapon(name: str, dice: int, ammo: int = 0) -> dict[str, Any]:
        return {"name": name, "dice": dice + third, **({"ammo": ammo} if ammo else {})}

    bumper = {"name": "Bumper", "dice": 1}
    models: dict[str, tuple[dict[str, Any], str]] = {
        "wasp": ({"name": "Tin Wasp", "armor": 1, "weapons": [weapon("Stinger", 2, 4), bumper]}, "vehicle"),
        "rhino": (
            {
                "name": "Iron Rhino",
                "armor": 3 + third // 2,
                "thrusters": 1,
                "weapons": [weapon("Rock Lobber", 3, 2), weapon("Horn", 2)],
            },
            "mecha",
        ),
        "hound": (
            {"name": "Scrap Hound", "armor": 2, "thrusters": 3, "weapons": [weapon("Jaws", 2)]},
            "monster",
        ),
        "cannon": ({"name": "Long Tom", "armor": 2, "weapons": [weapon("Cannon", 3, 5), bumper]}, "vehicle"),
        "kite": (
            {
                "name": "Red Kite",
                "armor": 1,
                "handling": 5,
                "thrusters": 2,
                "weapons": [weapon("Darts", 2, 3), weapon("Talons", 2)],
            },
            "mecha",
        ),
    }
    return models[word]


def at_home(design: Data, place: str, **extras: object) -> tuple[Data, Data]:
    """A local's design, which has the protection for its place, and its extras."""
    design = Data({**design, "protection": {place: PLACES[place]}}) if place in PLACES else design
    return design, Data({**extras, "budget": WORKSHOP.appraise(design).cost})


def foe(name: str, model: str, piloting: int, third: int, place: str, rng: Rng) -> Recruit:
    if model == STOCK:
        keys, kind = dict(rng.pick([*shipped("risus").values()])), "mecha"
    elif model == EMPEROR:
        keys, kind = shipped("risus", "guests")["iron-emperor"].thawed(), "mecha"
        keys["weapons"][0]["ammo"], keys["thrusters"] = _EMPERORS_SHOTS, _EMPERORS_THRUSTERS
    else:
        keys, kind = _model(model, third)
    design, extras = at_home(Data(keys), place, piloting=piloting, kind=kind)
    return Recruit(FOES_SIDE, name=name, design=design, extras=extras)
