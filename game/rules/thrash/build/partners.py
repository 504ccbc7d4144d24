"""The four kinds of mecha that a design is rated against. They are much like the stock, but never change."""

from typing import Any

from game.engine.data import Data
from game.rules.thrash.build.assemble import machine_of
from game.rules.thrash.machine import Machine, Stats


def _gun(die: int, ap: int, accuracy: int, reach: int, **more: Any) -> dict[str, Any]:
    keys = {"kind": "gun", "mount": "hardpoint", "dice": 4, "die": die, "ap": ap, "accuracy": accuracy}
    return keys | {"range": reach, "shots": 10} | more


def _partner(stats: Stats, *weapons: dict[str, Any], **tables: dict[str, Any]) -> Machine:
    return machine_of(Data({"name": "Partner", "stats": stats._asdict(), "weapons": list(weapons), **tables}))


_SNIPER = _partner(
    Stats(1, 7, 1, 8, 7),
    _gun(10, 8, 3, 9),
    _gun(6, 4, 1, 5, dice=3),
    frame={"armour": 6, "health": 20},
    pilot={"style": 5},
)
_TANK = _partner(
    Stats(1, 10, 1, 8, 8), _gun(8, 6, 3, 7), _gun(6, 4, 1, 6), frame={"armour": 12, "health": 10, "size": 2}
)
_SKIRMISHER = _partner(
    Stats(1, 6, 1, 8, 6),
    _gun(6, 4, 1, 6, beam=True, shots=5),
    _gun(6, 4, 1, 6, beam=True, shots=5),
    frame={"health": 10, "size": -1},
    traits={"agile": 1},
)
_BRAWLER = _partner(
    Stats(7, 9, 2, 7, 6),
    {"kind": "melee", "ap": 4, "accuracy": 2, "damage": 1, "edge": "vibro"},
    frame={"armour": 6},
    booster={"ground": True},
    traits={"knuckles": 2, "shield": 1},
)
PARTNERS = (_SNIPER, _TANK, _SKIRMISHER, _BRAWLER)
