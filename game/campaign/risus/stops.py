"""The aims, foes, places and prizes along the route."""

from collections.abc import Sequence
from itertools import permutations

from attrs import evolve

from game.campaign.names import BOSS_NAMES, FOE_NAMES
from game.campaign.risus import foes
from game.campaign.rivals import RIVALS
from game.campaign.route import MOST_LANES, Route, Stop, StopKind, linked
from game.engine.aim import AimKind
from game.engine.rng import Rng
from game.rules.risus.optional import PLACES
from game.rules.risus.rulebook import RULEBOOK

RULES = tuple(RULEBOOK.starting_rules)
BATTLES = 10
OPEN = "plains"
THEMES = (OPEN, *PLACES)
# The battles that have no resupply before them.
NO_RESUPPLY = (5, 8)
RISKY_FROM = 6
# The battles of each harsh region, and the dice that it takes.
REGIONS = (((3, 4), 1), ((5, 6, 7), 1), ((8, 9), 2))
PRIZES = ("coins", "gear", "points")
# Beating a rival is enough, as with the boss.
_AIMS = (AimKind.DUEL, AimKind.AMBUSH, AimKind.GUARD, AimKind.BOSS)
_RIVALS_FROM = 3
_WIDTHS = (1, 2, *[MOST_LANES] * (BATTLES - 3), 1)
# For each tier, the first battles in which the foes play as `normal` and as `hard`.
_SHARPER = ((4, BATTLES + 1), (3, BATTLES), (1, 7))


def route(seed: int, tier: int) -> Route:
    """Stops side by side differ in aim, foes and prize. No way has the same aim twice running."""
    rng = Rng(seed, "route")
    blank = linked([[Stop()] * width for width in _WIDTHS], rng)
    aims, regions = _aims(blank, (), rng), _regions(rng)
    assert aims
    rivals, rows = iter(rng.shuffled(list(RIVALS))), list[tuple[Stop, ...]]()
    for row, row_aims in zip(blank, aims, strict=True):
        prizes, stops = rng.shuffled(PRIZES), list[Stop]()
        themes = rng.shuffled([OPEN, *[regions.get(row[0].depth, OPEN)] * (len(row) - 1)])
        for stop, aim, prize, theme in zip(row, row_aims, prizes, themes, strict=False):
            stop = evolve(stop, aim=aim, prize=prize, theme=theme)
            if aim is not AimKind.BOSS:
                near = [*stops, *(last for last in (rows[-1] if rows else ()) if stop.lane in last.onward)]
                gangs = rng.shuffled(list(foes.GANGS))
                stop = evolve(stop, name=min(gangs, key=[other.name for other in near].count))
            elif stop.onward:
                stop = evolve(stop, kind=StopKind.RIVAL, name=next(rivals), prize="mate")
            stops.append(_with_foes(stop, tier, Rng(seed, "stop", stop.depth, stop.lane)))
        rows.append(tuple(stops))
    return tuple(rows)


Aims = tuple[tuple[AimKind, ...], ...]


def _aims(blank: Route, chosen: Aims, rng: Rng) -> Aims | None:
    """The rest of the columns after those `chosen`, or None if there is no way to go on from them."""
    if len(chosen) == len(blank):
        return chosen
    row = blank[len(chosen)]
    before = list(zip(blank[len(chosen) - 1], chosen[-1], strict=True)) if chosen else []
    for aims in rng.shuffled(list(permutations(_aims_at(row[0].depth), len(row)))):
        fresh = all(aims[lane] is not aim for stop, aim in before for lane in stop.onward)
        if fresh and (rest := _aims(blank, (*chosen, aims), rng)):
            return rest
    return None


def _aims_at(depth: int) -> Sequence[AimKind]:
    return {1: _AIMS[:1], BATTLES: _AIMS[-1:]}.get(depth, _AIMS if depth >= _RIVALS_FROM else _AIMS[:-1])


def _regions(rng: Rng) -> dict[int, str]:
    left, places = rng.shuffled(list(PLACES)), dict[int, str]()
    for battles, dice in REGIONS:
        left.remove(place := next(place for place in left if PLACES[place] == dice))
        places |= dict.fromkeys(battles, place)
    return places


def _with_foes(stop: Stop, tier: int, rng: Rng) -> Stop:
    """Battle 1's pilots have a die less. From battle 4, tier 2 gives the first one more, and tier 3 all."""
    third, names = min(2, (stop.depth - 1) // 3), rng.shuffled(FOE_NAMES)
    if stop.is_boss:
        names[0], line_up = rng.pick(BOSS_NAMES), foes.BOSS_LINE_UP
    elif stop.kind is StopKind.RIVAL:
        names[0], line_up = RIVALS[stop.name].name, foes.RIVALS_LINE_UPS[third]
    else:
        line_up = foes.GANGS[stop.name].line_ups[third] + f", {foes.JOINER}" * (stop.aim is not AimKind.DUEL)
    recruits = []
    for number, words in enumerate(line_up.split(",")[: foes.MOST_FOES]):
        model, rank = words.split()
        piloting = int(rank) - (stop.depth == 1) + (stop.depth >= 4 and tier >= (3 if number else 2))
        recruits.append(foes.foe(names[number], model, piloting, third, stop.theme, rng))
    rules = [f"place={stop.theme}"] * (stop.theme in PLACES) + ["risky-eject"] * (stop.depth >= RISKY_FROM)
    player = ("easy", "normal", "hard")[sum(stop.depth >= first for first in _SHARPER[tier - 1])]
    return evolve(stop, foes=tuple(recruits), player=player, rules=(*RULES, *rules))
