"""The aims, foes, places and prizes along the route."""

from collections.abc import Sequence
from itertools import cycle
from typing import Any

from attrs import evolve

from game.campaign.designs import shipped
from game.campaign.names import BOSS_NAMES, FOE_NAMES
from game.campaign.route import MOST_LANES, Route, Stop, linked
from game.campaign.rules import Briefing, Line, Member
from game.engine.aim import AimKind
from game.engine.data import Data
from game.engine.rng import Rng
from game.engine.scenario import Recruit
from game.rules.risus.design import WORKSHOP
from game.rules.risus.form import SQUADS
from game.rules.risus.optional import PLACES

FOES_SIDE = 2
BATTLES = 10
OPEN = "plains"
THEMES = (OPEN, *PLACES)
# The battles that have no resupply before them.
NO_RESUPPLY = (5, 8)
PLACES_FROM, RISKY_FROM = 3, 6
PRIZE_COINS = 3
PRIZES = {
    "coins": f"{PRIZE_COINS} more coins",
    "gear": "A piece of gear",
    "mate": f"A team-mate, or {PRIZE_COINS} coins if you have one",
}
# The line-ups that each battle may have. A foe is its kind, and its piloting or its rank.
LINE_UPS = (
    ("mecha 1", "tank 1"),
    ("mecha 2", "infantry 2"),
    ("mecha 2", "monster 2"),
    ("tank 2, infantry 1", "squad 2"),
    ("mecha 2", "tank 2, infantry 1"),
    ("mecha 2, mecha 2", "monster 3"),
    ("mecha 3, infantry 2", "squad 3"),
    ("mecha 2, tank 2", "monster 3"),
    ("mecha 3, mecha 3", "squad 3, tank 2"),
    ("boss 5, mecha 3",),
)
_FOE_DESIGNS = {"tank": "tin-tank", "monster": "mud-dragon", "boss": "iron-emperor"}
_EXTRAS = {"tank": {"kind": "vehicle"}, "monster": {"kind": "monster"}, "squad": {"squad": "small"}}
# For each tier, the first battles in which the foes play as `normal` and as `hard`.
_SHARPER = ((5, BATTLES + 1), (3, BATTLES), (1, 7))


def route(seed: int, tier: int) -> Route:
    """Stops side by side differ in aim, ground and prize, as far as there are enough to go round."""
    rng, columns = Rng(seed, "route"), []
    widths = [2, *(2 + rng.below(MOST_LANES - 1) for _ in range(BATTLES - 2)), 1]
    for width, kinds in zip(widths, _aims(), strict=True):
        aims, places = cycle(rng.shuffled(kinds)), cycle(rng.shuffled(THEMES))
        prizes = cycle(rng.shuffled(list(PRIZES)))
        columns.append([Stop(aim=next(aims), theme=next(places), prize=next(prizes)) for _ in range(width)])
    return tuple(
        tuple(furnish(stop, tier, Rng(seed, "stop", stop.depth, stop.lane)) for stop in row)
        for row in linked(columns, rng)
    )


def _aims() -> Sequence[Sequence[AimKind]]:
    duel, ambush, guard = AimKind.DUEL, AimKind.AMBUSH, AimKind.GUARD
    return [
        [duel],
        [duel],
        [duel],
        [duel, ambush],
        [duel],
        [duel, guard],
        *[[duel, ambush, guard]] * 3,
        [AimKind.BOSS],
    ]


def _foe(name: str, kind: str, rank: int, rng: Rng) -> Recruit:
    if kind == "infantry":
        return Recruit(FOES_SIDE, name=name, extras=Data({"infantry": rank}))
    design = (
        shipped("risus", "guests")[_FOE_DESIGNS[kind]]
        if kind in _FOE_DESIGNS
        else rng.pick([*shipped("risus").values()])
    )
    extras: dict[str, Any] = {"piloting": rank, **_EXTRAS.get(kind, {})}
    if kind in _FOE_DESIGNS:
        extras["budget"] = WORKSHOP.appraise(design).cost
    return Recruit(FOES_SIDE, name=name, design=design, extras=Data(extras))


def furnish(stop: Stop, tier: int, rng: Rng) -> Stop:
    """Tier 2 gives the first foe one more die from battle 4, and tier 3 gives it to them all."""
    choices = LINE_UPS[stop.depth - 1]
    line_up = [foe.split() for foe in rng.pick(choices).split(",")]
    if stop.aim is AimKind.AMBUSH:
        line_up.append(["mecha", "2"])
    names = rng.shuffled(FOE_NAMES)
    if stop.aim is AimKind.BOSS:
        names[0] = rng.pick(BOSS_NAMES)
    foes = tuple(
        _foe(name, kind, int(rank) + (stop.depth >= 4 and tier >= (3 if number else 2)), rng)
        for number, (name, (kind, rank)) in enumerate(zip(names, line_up, strict=False))
    )
    theme = stop.theme if stop.depth >= PLACES_FROM and stop.onward else OPEN
    rules = [f"place={theme}"] * (theme in PLACES) + ["risky-eject"] * (stop.depth >= RISKY_FROM)
    player = ("easy", "normal", "hard")[sum(stop.depth >= first for first in _SHARPER[tier - 1])]
    return evolve(stop, theme=theme, foes=foes, player=player, rules=tuple(rules))


def _member(foe: Recruit) -> Member:
    if foe.design is None:
        rank = foe.extras["infantry"]
        return Member(foe.name, rank, rank, Line(f"Infantry, rank {rank}"), foe)
    armor = foe.design["armor"] + SQUADS.get(foe.extras.get("squad", ""), 0)
    text = f"{{design}}{' squad' * ('squad' in foe.extras)}, pilot {foe.extras['piloting']}"
    return Member(foe.name, armor, armor, Line(text, {"design": foe.design["name"]}), foe)


def penalty(design: Data, stop: Stop) -> int:
    return int(PLACES.get(stop.theme, 0) - design.get("protection", {}).get(stop.theme, 0))


def briefing(design: Data, stop: Stop) -> Briefing:
    ground = stop.theme.capitalize()
    if lost := penalty(design, stop):
        ground += f". With no protection, your pilot is {lost} down"
    news = {
        "No repairs and no shop before this battle.": stop.depth in NO_RESUPPLY,
        "No repairs and no shop after this battle.": stop.depth + 1 in NO_RESUPPLY,
        "From now on, pilots must roll to get out safely.": stop.depth == RISKY_FROM,
    }
    prize = Line(PRIZES[stop.prize] if stop.onward else "You win the run!")
    lines = tuple(Line(text) for text, true in news.items() if true)
    return Briefing(Line(ground), tuple(map(_member, stop.foes)), prize, lines)
