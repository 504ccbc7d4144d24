"""Taking the crew into a battle."""

from typing import Any

from attrs import evolve

from game.campaign.designs import shipped
from game.campaign.names import CREW_NAMES
from game.campaign.risus.foes import at_home
from game.campaign.risus.party import Mecha, Party
from game.campaign.risus.words import item_kind
from game.campaign.route import Stop
from game.campaign.rules import PLAYERS_SIDE
from game.engine.aim import AimKind
from game.engine.data import Data
from game.engine.rng import Rng
from game.engine.setup import NO_BOARD, NOWHERE, Placed, Setup, Side
from game.hexes.coords import Facing
from game.rules.risus.building import keys_of

ROUNDS = {AimKind.AMBUSH: 4, AimKind.GUARD: 4}
FRIENDS_PILOTING = 3
# Without it, a friend could be lost before the player's first turn.
_FRIENDS_GUARD = {"kind": "defensive", "rank": 2, "name": "Armor guard"}


def newcomer(crew: tuple[Mecha, ...], piloting: int, rng: Rng) -> Mecha:
    name = rng.pick([name for name in CREW_NAMES if name not in (mecha.name for mecha in crew)])
    return Mecha(name, rng.pick([*shipped("risus").values()]), piloting)


def fielded(party: Party) -> list[int]:
    """Places in the crew. A fallen mecha sits out."""
    return [index for index, mecha in enumerate(party.crew) if mecha.armor > 0]


def _extras(party: Party, index: int) -> Data:
    extras: dict[str, Any] = {"piloting": party.piloting(index), "lost": party.crew[index].lost}
    if not index:
        gear = [keys_of(evolve(item, name=item_kind(item))) for item in party.packed]
        extras |= {"budget": party.budget, "flight_kit": party.kits > 0, "gear": gear}
    return Data(extras)


def placed(side: int, name: str, design: Data | None, extras: Data) -> Placed:
    return Placed(side, NOWHERE, Facing.N, {}, name, design=design, extras=extras)


def setup(party: Party, stop: Stop, seed: int) -> Setup:
    """The crew comes first, then any friend to guard, then the foes."""
    ours = [
        placed(PLAYERS_SIDE, party.crew[index].name, party.crew[index].design, _extras(party, index))
        for index in fielded(party)
    ]
    if stop.aim is AimKind.GUARD:
        friend = newcomer(party.crew, FRIENDS_PILOTING, Rng(seed, "guest"))
        ours.append(
            placed(
                PLAYERS_SIDE,
                friend.name,
                *at_home(friend.design, stop.theme, piloting=friend.piloting, gear=[_FRIENDS_GUARD]),
            )
        )
    theirs = [placed(foe.side, foe.name, foe.design, foe.extras) for foe in stop.foes]
    aim = stop.aim_for(PLAYERS_SIDE, len(ours), ROUNDS.get(stop.aim, 0))
    return Setup("risus", NO_BOARD, (Side(), Side(stop.player)), (*ours, *theirs), stop.rules, aim)
