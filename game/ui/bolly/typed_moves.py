"""Moving by words: the places worth going to, and typed orders such as `go C4 north` and `forward 2 left`."""

import re
from collections.abc import Iterable

from game.ai.bolly.approach import Approach
from game.engine.rulebook import PASS, Move, NotAllowed, Plan
from game.hexes.coords import Facing, Hex
from game.rules.bolly.attacks import open_attacks
from game.rules.bolly.movement import (
    BACK,
    HOP,
    LEFT,
    RIGHT,
    Obstacle,
    Route,
    go_ahead,
    routes,
    steps_for,
)
from game.rules.bolly.state import State, Stride, Unit
from game.rules.bolly.wild.preview import after_route
from game.ui.bolly.aiming import charge_from, steps_from
from game.ui.bolly.forecast import after_turn
from game.ui.bolly.position import nearest_enemy
from game.ui.bolly.spoken_wild import harms_on
from game.ui.bolly.words import COMPASS
from game.ui.plain.console import folded

_SHOTS_OFFERED = 3
_STEPS = {"f": None, "forward": None, "leap": None, "l": LEFT, "left": LEFT, "r": RIGHT, "right": RIGHT}
_STEPS |= {move.word: move for move in (BACK, HOP)}
_NEEDS = {
    BACK: "It takes the part for that, and a free hex behind you.",
    HOP: "It takes the part for that, a move point, and something in the way with a free hex beyond.",
}
_FACINGS = {name: way for way in Facing for name in (way.name.lower(), COMPASS[way].replace("-", ""))}


def whole(route: Route) -> Plan:
    return (*route.moves, PASS)


def _resting(state: State, unit: Unit, route: Route) -> Stride:
    """After any slide."""
    return (
        route.end
        if route.end.skid is None
        else after_route(state, unit.letter, route).state.unit(unit.letter).stride
    )


def _promise(state: State, unit: Unit, stride: Stride) -> tuple[bool, float]:
    """Whether anything can be attacked from there, and the most damage to expect."""
    found = [odds.expected for _, _, odds in open_attacks(state, unit, stride)]
    return bool(found), max(found, default=0)


def ranked(state: State, unit: Unit) -> list[Route]:
    """Every route, those with the fewest rolls first. Then the best placed to attack, then the cheapest."""

    def order(route: Route) -> tuple[float, ...]:
        end = route.end
        towards = end.at.facing_towards(nearest_enemy(state, unit, end.at).at)
        can, damage = _promise(state, unit, _resting(state, unit, route))
        charge = charge_from(state, unit, end)
        return (
            len(route.risks),
            -can,
            -damage,
            -charge,
            end.facing.turns_to(towards),
            route.jumps,
            route.cost,
        )

    return sorted(routes(state, unit), key=order)


def worth_offering(state: State, unit: Unit) -> list[Route]:
    """The best few hexes to attack from, then the nearest to the enemy and the farthest.

    The way to the flags comes first, if there are any. Hexes that would hurt are the last choice.
    """
    now = unit.at, unit.stride.facing
    moving = [route for route in ranked(state, unit) if (route.end.at, route.end.facing) != now]
    shots: dict[Hex, Route] = {}
    ends = {route: _resting(state, unit, route) for route in moving}
    promise = {route: _promise(state, unit, ends[route]) for route in moving}
    harmful = {
        at for at in {end.at for end in ends.values()} if state.setup.wild and harms_on(state, unit, at)
    }
    for route in sorted(
        moving, key=lambda route: (ends[route].at in harmful, -promise[route][1] / (1 + len(route.risks)))
    ):
        if promise[route][0] and len(shots) < _SHOTS_OFFERED:
            shots.setdefault(route.end.at, route)
    enemy = nearest_enemy(state, unit, unit.at).at
    if away := [route for route in moving if route.end.at != unit.at] or moving:
        nearest = min(away, key=steps_from(state, enemy))
        farthest = max(away, key=lambda route: route.end.at.distance(enemy) - len(route.risks))
        shots.setdefault(nearest.end.at, nearest)
        shots.setdefault(farthest.end.at, farthest)
    if (aim := state.setup.aim) and aim.flagged and moving:
        to_flags = Approach(
            state, unit, [at for at in aim.hexes if at not in state.taken(but=unit)] or aim.hexes
        )
        best = min(moving, key=lambda route: to_flags.way_to_go(route.end.at, route.end.facing))
        shots.pop(best.end.at, None)
        return [best, *shots.values()]
    return list(shots.values())


def best_aim_first(state: State, unit: Unit, turns: Iterable[Move]) -> list[Move]:
    """Where nothing is gained by turning, not turning comes first."""
    towards = unit.at.facing_towards(nearest_enemy(state, unit, unit.at).at)

    def aim(move: Move) -> tuple[float, ...]:
        end = after_turn(unit, move).stride
        can, damage = _promise(state, unit, end)
        return -can, -damage, 0 if can else end.facing.turns_to(towards), move != PASS

    return sorted(turns, key=aim)


def split_facing(typed: str) -> tuple[str, Facing | None]:
    """`c4 facing north east` is `c4` and north-east."""
    *rest, last = re.sub(r"\b(north|south) (east|west)$", r"\1\2", folded(typed)).split() or [""]
    if last in _FACINGS and rest:
        return " ".join(word for word in rest if word not in ("facing", "face")), _FACINGS[last]
    return " ".join([*rest, last]), None


def typed_steps(state: State, unit: Unit, typed: str) -> Route | Obstacle | None:
    """`f f left` or `forward 2, turn left`; or what stops it. None if it is something else."""
    asked: list[Move | None] = []
    for word in folded(typed).split():
        if word in _STEPS:
            asked.append(_STEPS[word])
        elif asked and re.fullmatch("[1-9]", word):
            asked += asked[-1:] * (int(word) - 1)
        elif word not in ("turn", "go", "then", "and"):
            return None
    route = Route((), (unit.stride,))
    for move in asked:
        offered = dict(steps_for(state, unit, route.end))
        if not (route.end.mp or move in offered):
            return Obstacle.NO_MP
        if move and move not in offered:
            raise NotAllowed(
                f"You can't {'go back' if move == BACK else move.word} from {route.end.at}. {_NEEDS[move]}"
            )
        step = (move, offered[move]) if move else go_ahead(state.board, state.taken(but=unit), route.end)
        if isinstance(step, Obstacle):
            return step
        route = route.then(state.board_for(unit), *step)
    return route if asked else None
