"""The contracts along the route: their aims, foes, danger and pay."""

from itertools import cycle
from typing import NamedTuple

from attrs import evolve

from game.campaign.names import BOSS_NAMES, FOE_NAMES
from game.campaign.route import Route, Stop, linked
from game.campaign.rules import DANGERS
from game.campaign.thrash.foes import collector_comes, enemy_comes, foe, warship
from game.campaign.thrash.party import RULES, Party, stock
from game.campaign.thrash.places import PLACES
from game.engine.aim import AimKind
from game.engine.rng import Rng

DUEL, AMBUSH, HOLD, CROSS, GUARD = AimKind.DUEL, AimKind.AMBUSH, AimKind.HOLD, AimKind.CROSS, AimKind.GUARD
BOSS = AimKind.BOSS
LANDS = ("rivers", "hills", "desert", "ruins", "swamp")
# The ground that an aim is named for.
AIMS_LAND = {HOLD: "hills", CROSS: "canyons"}
THEMES = (*LANDS, "canyons", *PLACES)
# The aims of each battle but the boss's, and how many of them are on offer.
COLUMNS = (
    ((DUEL, AMBUSH), 2),
    ((DUEL, HOLD, CROSS), 3),
    ((GUARD, AMBUSH, HOLD), 3),
    ((DUEL, CROSS, GUARD), 3),
    ((AMBUSH, HOLD, DUEL), 3),
    ((DUEL, GUARD, CROSS), 3),
)
BATTLES = len(COLUMNS) + 1
# Each foe's rank in battle 1 at low danger. It gains 1 a battle, 1 a tier and 2 for each step of danger.
# The boss's escort gains only by the tier.
RANKS = {DUEL: (3,), AMBUSH: (-1, -2, -3), HOLD: (0, -1), CROSS: (0, -1, -2), GUARD: (0, -1), BOSS: (5,)}
# One of them would read as a word of the salvage.
_NAMES = [name for name in FOE_NAMES if name != "Scrap"]


class Client(NamedTuple):
    """`xp` is the share of a contract's worth that comes as XP. The rest comes as cash."""

    name: str
    xp: float


CLIENTS = {
    "traders": Client("the traders", 0.25),
    "farmers": Client("the farmers", 0.45),
    "rangers": Client("the rangers", 0.65),
}
# The source's benchmark.
CASH_AN_XP = 1000
PLACE_BONUS = 10


class Pay(NamedTuple):
    xp: int
    cash: int


def pay_of(stop: Stop) -> Pay:
    """A stop's `prize` is its danger, and its `name` is its client."""
    worth = 10 + stop.depth + 6 * DANGERS.index(stop.prize) + PLACE_BONUS * (stop.theme in PLACES)
    xp = round(worth * CLIENTS[stop.name].xp)
    return Pay(xp, (worth - xp) * CASH_AN_XP)


def danger_of(party: Party, stop: Stop) -> int:
    """From 0. The pilot's own troubles add to it, and pay nothing."""
    troubles = enemy_comes(party, stop) + collector_comes(party, stop)
    return min(len(DANGERS) - 1, DANGERS.index(stop.prize) + troubles)


def route(seed: int, tier: int) -> Route:
    """Contracts side by side differ in aim, danger and client."""
    rng, columns = Rng(seed, "route"), []
    for aims, width in COLUMNS:
        choices = (aims, DANGERS[:width], list(CLIENTS), LANDS)
        terms = zip(*(cycle(rng.shuffled(choice)) for choice in choices), range(width), strict=False)
        columns.append(
            [
                Stop(aim=aim, prize=risk, name=who, theme=AIMS_LAND.get(aim, land))
                for aim, risk, who, land, _ in terms
            ]
        )
    for theme, place in PLACES.items():
        column = columns[place.battle - 1]
        lane = rng.pick([lane for lane, stop in enumerate(column) if stop.aim not in AIMS_LAND])
        column[lane] = evolve(column[lane], theme=theme)
    columns.append([Stop(aim=BOSS, prize=DANGERS[-1], name="rangers", theme="desert")])
    return tuple(
        tuple(_with_foes(stop, tier, Rng(seed, "stop", stop.depth, stop.lane)) for stop in row)
        for row in linked(columns, rng)
    )


def _with_foes(stop: Stop, tier: int, rng: Rng) -> Stop:
    steps = 0 if stop.is_boss else stop.depth - 1 + 2 * DANGERS.index(stop.prize)
    line_up = zip(rng.shuffled(_NAMES), rng.shuffled([*stock().values()]), RANKS[stop.aim], strict=False)
    foes = [foe(name, design, rank + steps + tier - 1) for name, design, rank in line_up]
    if stop.is_boss:
        foes.insert(0, warship(rng.pick(BOSS_NAMES), tier))
    player = "easy" if stop.depth + tier <= 3 else "normal"
    rules = (*RULES, PLACES[stop.theme].rule) if stop.theme in PLACES else RULES
    return evolve(stop, foes=tuple(foes), player=player, rules=rules)
