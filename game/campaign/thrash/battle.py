"""Taking the mecha into a contract: the map, the flags, and where everyone starts."""

from functools import lru_cache

from attrs import evolve

from game.campaign.names import CREW_NAMES
from game.campaign.route import Stop
from game.campaign.rules import PLAYERS_SIDE
from game.campaign.thrash.foes import foes_of, ranked
from game.campaign.thrash.party import RULES, Party, stock
from game.campaign.thrash.places import PLACES, fitted_out
from game.engine.aim import AimKind
from game.engine.data import Data
from game.engine.rng import Rng
from game.engine.setup import Placed, Setup, Side
from game.hexes.board import Board
from game.hexes.coords import Facing, Hex
from game.hexes.terrain import Terrain
from game.mapfiles.generator import generate
from game.rules.thrash.build.rating import OVERLOAD, overload_of

ROUNDS = {AimKind.AMBUSH: 4, AimKind.HOLD: 5, AimKind.CROSS: 5, AimKind.GUARD: 4}
COLUMNS, LONG_COLUMNS, ROWS = 11, 19, 7
FRIENDS_RANK = 3
_MIDDLE = (ROWS + 1) // 2
# Where the pilot would start, and then each foe. Each takes the nearest open hex.
_STARTS = {
    AimKind.AMBUSH: ((6, _MIDDLE), (11, 1), (1, ROWS), (11, ROWS), (1, 1)),
    AimKind.CROSS: ((1, _MIDDLE), (11, 2), (14, 6), (17, _MIDDLE), (12, ROWS)),
}
_FACING_EACH_OTHER = ((2, _MIDDLE), (10, _MIDDLE), (11, 2), (11, 6), (10, 1))
_WAY_OUT = [Hex(LONG_COLUMNS, _MIDDLE + by) for by in (-1, 0, 1)]


@lru_cache(maxsize=64)
def _board(aim: AimKind, theme: str, seed: int) -> Board:
    land = PLACES[theme].land if theme in PLACES else theme
    board = generate(LONG_COLUMNS if aim is AimKind.CROSS else COLUMNS, ROWS, seed, land)
    if theme in PLACES:
        ponds = (at for at in board.hexes() if board.terrain_at(at) is Terrain.WATER)
        board = board.with_terrain(dict.fromkeys(ponds, Terrain.OPEN))
    return evolve(board, starts=(), notes="")


def _hilltop(board: Board) -> Hex:
    """The highest hex about half-way between the sides."""
    centre = Hex((COLUMNS + 1) // 2, _MIDDLE)
    halfway = (at for at in board.hexes() if abs(at.column - centre.column) <= 1)
    return min(halfway, key=lambda at: (-board.level_at(at), centre.distance(at)))


def setup(party: Party, stop: Stop, seed: int) -> Setup:
    """The pilot's mecha comes first, then any friend to guard, then the foes."""
    board = _board(stop.aim, stop.theme, seed)
    free = [at for at in board.hexes() if board.terrain_at(at) is Terrain.OPEN]

    def near(wanted: tuple[int, int]) -> Hex:
        free.remove(at := min(free, key=Hex(*wanted).distance))
        return at

    def placed(side: int, wanted: tuple[int, int], name: str, design: Data | None) -> Placed:
        design = design and fitted_out(design, stop.theme)
        return Placed(side, near(wanted), Facing.N, {}, name, design=design)

    spots = {AimKind.HOLD: [_hilltop(board)], AimKind.CROSS: _WAY_OUT}
    flags = tuple(map(near, spots.get(stop.aim, ())))
    start, *posts = _STARTS.get(stop.aim, _FACING_EACH_OTHER)
    own = placed(PLAYERS_SIDE, start, party.name, party.design)
    ours = [evolve(own, hp=party.health, full_hp=party.machine.health) if party.damage else own]
    if stop.aim is AimKind.GUARD:
        rng = Rng(seed, "guest")
        design = ranked(rng.pick([*stock().values()]), FRIENDS_RANK + stop.depth)
        ours.append(placed(PLAYERS_SIDE, (1, _MIDDLE), rng.pick(CREW_NAMES), design))
    foes = zip(foes_of(party, stop), posts, strict=False)
    theirs = [placed(foe.side, post, foe.name, foe.design) for foe, post in foes]
    aim = stop.aim_for(PLAYERS_SIDE, len(ours), ROUNDS.get(stop.aim, 0), flags)
    units, rules = (*ours, *theirs), (*stop.rules, *party.added_rules)
    return Setup("thrash", board, (Side(), Side(stop.player)), _with_overloads(party, units), rules, aim)


def _with_overloads(party: Party, units: tuple[Placed, ...]) -> tuple[Placed, ...]:
    """Only what the pilot built can be overloaded. Upgrades are earned, and the foes are set by rank."""
    if not party.fair:
        return units
    own = overload_of(party.built, (*RULES, *party.added_rules))
    return tuple(
        evolve(unit, extras=Data({OVERLOAD: 0 if place else own})) for place, unit in enumerate(units)
    )
