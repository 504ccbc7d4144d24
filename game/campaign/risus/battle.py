"""Taking the crew into a battle."""

from typing import Any

from attrs import asdict

from game.campaign.names import CREW_NAMES
from game.campaign.risus.designs import shipped
from game.campaign.risus.party import Mecha, Party, Wear
from game.campaign.risus.words import item_kind
from game.campaign.route import Stop
from game.campaign.run import PLAYERS_SIDE
from game.engine.aim import Aim, AimKind
from game.engine.data import Data
from game.engine.luck import Luck
from game.engine.setup import NO_BOARD, NOWHERE, Placed, Setup, Side
from game.hexes.coords import Facing, letters
from game.rules.risus.state import Item

ROUNDS = {AimKind.AMBUSH: 4, AimKind.GUARD: 4}
FRIENDS_PILOTING = 3


def newcomer(crew: tuple[Mecha, ...], piloting: int, luck: Luck) -> Mecha:
    name = luck.pick([name for name in CREW_NAMES if name not in (it.name for it in crew)])
    return Mecha(name, luck.pick([*shipped().values()]), piloting)


def fielded(party: Party) -> list[int]:
    """Places in the crew. A fallen mecha sits out."""
    return [index for index, it in enumerate(party.crew) if it.armor > 0]


def _item(item: Item) -> dict[str, Any]:
    keys = {
        "name": item_kind(item),
        "guards": item.guards and item.guards.value,
        "acts_as": [kind.value for kind in item.acts_as],
        "one_use": item.one_use,
        "drone": item.drone,
    }
    given = {key: value for key, value in keys.items() if value}
    return {"kind": item.kind.value, "rank": item.rank, "dice": item.dice, **given}


def _extras(party: Party, index: int) -> Data:
    extras: dict[str, Any] = {"piloting": party.piloting(index)}
    if not index:
        extras |= {"budget": party.budget, "flight_kit": party.kits > 0, "gear": [*map(_item, party.packed)]}
    if (wear := party.crew[index].wear) != Wear():
        weapons = [{"dice": dice, "ammo": ammo} for dice, ammo in wear.weapons]
        extras["lost"] = {**asdict(wear), "weapons": weapons}
    return Data(extras)


def _placed(side: int, name: str, design: Data | None, extras: Data) -> Placed:
    return Placed(side, NOWHERE, Facing.N, {}, name, design=design, extras=extras)


def setup(party: Party, stop: Stop, seed: int) -> Setup:
    """The crew comes first, then any friend to guard, then the foes."""
    ours = [
        _placed(PLAYERS_SIDE, party.crew[index].name, party.crew[index].design, _extras(party, index))
        for index in fielded(party)
    ]
    if stop.aim is AimKind.GUARD:
        friend = newcomer(party.crew, FRIENDS_PILOTING, Luck(seed, "guest"))
        ours.append(_placed(PLAYERS_SIDE, friend.name, friend.design, Data({"piloting": friend.piloting})))
    theirs = [_placed(foe.side, foe.name, foe.design, foe.extras) for foe in stop.foes]
    named = {AimKind.GUARD: letters(len(ours)), AimKind.BOSS: letters(len(ours) + 1)}.get(stop.aim)
    aim = Aim(stop.aim, PLAYERS_SIDE, (), named, ROUNDS.get(stop.aim, 0))
    return Setup("risus", NO_BOARD, (Side(), Side(stop.player)), (*ours, *theirs), stop.rules, aim)
