"""The foes of a contract: stock designs made weaker or stronger, the pilot's enemy, and a debt collector."""

from game.campaign.designs import shipped
from game.campaign.route import Stop
from game.campaign.thrash.party import Party, stock
from game.campaign.thrash.traits import DEBT_A_LEVEL, DEBT_DUE, ENEMY_BATTLES, Trait
from game.engine.data import Data
from game.engine.rng import Rng
from game.engine.scenario import Recruit
from game.rules.thrash.build.spec import Spec

FOES_SIDE = 2
COLLECTOR = "Collector"
# The rank at which a foe has the weapons and the pilot of its stock design.
STOCK_RANK = 8
# About the rank of the player's own mecha in the first battle. It gains one with each.
FIRST_PAR = 6
BOSS_STAMINA_A_TIER = 3


def ranked(design: Data, rank: int) -> Data:
    """At any rank it has less health than the stock, so that a battle is short."""
    spec, keys, over = Spec(design), design.thawed(), rank - STOCK_RANK
    keys["stats"]["stamina"] = max(2, min(10, round(spec.bought.stamina * (rank + 3) / 15)))
    armour = min(spec.frame["armour"], max(0, rank) // 2 * 2)
    keys["frame"] = keys.get("frame", {}) | {"health": 0, "armour": armour}
    keys["pilot"] = keys.get("pilot", {}) | {"style": max(2, spec.pilot["style"] + (over + 1) // 2)}
    for weapon, whole in zip(keys["weapons"], spec.weapons, strict=True):
        if whole["kind"] == "gun":
            weapon["dice"] = max(1, whole["dice"] + (over + 2) // 4)
    keys["stats"]["strength"] = max(1, min(10, spec.bought.strength + over))
    return Data(keys)


def foe(name: str, design: Data, rank: int) -> Recruit:
    return Recruit(FOES_SIDE, name=name, design=ranked(design, rank))


def warship(name: str, tier: int) -> Recruit:
    keys = shipped("thrash", "bosses")["landship"].thawed()
    keys["stats"]["stamina"] += BOSS_STAMINA_A_TIER * (tier - 1)
    return Recruit(FOES_SIDE, name=name, design=Data(keys))


def enemy_comes(party: Party, stop: Stop) -> bool:
    return stop.depth in ENEMY_BATTLES[party.traits[Trait.ENEMY]]


def collector_comes(party: Party, stop: Stop) -> bool:
    return party.debt > 0 and stop.depth >= DEBT_DUE


def _own_design(name: str) -> Data:
    return Rng(0, "design", name).pick([*stock().values()])


def foes_of(party: Party, stop: Stop) -> list[Recruit]:
    """The enemy takes the first foe's place, or beside a boss the second. A collector comes as well."""
    foes = list(stop.foes)
    if enemy_comes(party, stop):
        rank = FIRST_PAR + stop.depth + party.traits[Trait.ENEMY] - 2
        foes[stop.is_boss : stop.is_boss + 1] = [foe(party.enemy, _own_design(party.enemy), rank)]
    if collector_comes(party, stop):
        foes.append(foe(COLLECTOR, _own_design(COLLECTOR), 1 + 2 * party.debt // DEBT_A_LEVEL))
    return foes
