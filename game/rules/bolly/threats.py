"""What a unit could still attack this round, wherever it goes and however it turns."""

from collections.abc import Iterable

from attrs import evolve

from game.hexes.coords import Hex
from game.rules.bolly.attacks import aim, attacks_of, unready
from game.rules.bolly.cards import Attack
from game.rules.bolly.movement import TURNS, routes
from game.rules.bolly.odds import Odds
from game.rules.bolly.optional.on_foot import free_steps
from game.rules.bolly.state import State, Status, Step, Stride, Unit
from game.rules.bolly.steps.moving import still_to_move

BEFORE_THE_FIGHT = (Step.INITIATIVE, Step.PICK, Step.MOVE, Step.REACT)
# Nothing moves and shoots further than this.
_FARTHEST_THREAT = 12


def may_react(state: State, unit: Unit) -> bool:
    """Whether its free turn is still to come, after the choice that is being made."""
    return state.step is not Step.REACT or unit.letter in state.order[state.done + 1 :]


def next_round(state: State) -> State:
    """The start of the next round, if nothing came of this round's fight."""
    units = tuple(evolve(unit, stride=unit.fresh_stride()) for unit in state.units)
    return evolve(state, units=units, round=state.round + 1, step=Step.INITIATIVE, order=(), done=0)


def with_reacts(stride: Stride) -> list[Stride]:
    return [stride._replace(facing=stride.facing.turned(way)) for way in (0, *TURNS.values())]


def firing_places(state: State, unit: Unit) -> list[Stride]:
    """If every roll went its way, and all who have yet to move got out of its path."""
    waiting = {other.letter for other in still_to_move(state)}
    if unit.letter not in waiting:
        return with_reacts(unit.stride) if may_react(state, unit) else [unit.stride]
    waiting.update(state.order[-1:] if state.step is Step.MOVE else ())
    units = (
        evolve(other, status=Status.ABOARD) if other.letter in waiting else other for other in state.units
    )
    cleared = evolve(state, units=tuple(units))
    if unit.on_foot:
        return [unit.stride._replace(at=at) for at in (unit.at, *free_steps(cleared, unit.at))]
    ends = (
        Stride(route.end.at, route.end.facing, 0, travelled=route.end.travelled)
        for route in routes(cleared, unit)
    )
    return list(dict.fromkeys(stride for end in ends for stride in with_reacts(end)))


def best_odds(state: State, unit: Unit, attack: Attack, places: Iterable[Stride], at: Hex) -> Odds | None:
    """Of one attack on a hex, from the best of some places."""
    if unready(unit, attack, state.round):
        return None
    found = (aim(state, attack, place, at) for place in places if place.at != at)
    return max(
        (odds for odds in found if isinstance(odds, Odds)),
        key=lambda odds: (odds.expected, odds.chance),
        default=None,
    )


def danger(state: State, side: int, hexes: Iterable[Hex] | None = None) -> dict[Hex, float]:
    """The hexes that a side's enemies could hit next, each with the worst damage to expect there."""
    if hexes is None:
        hexes = dict.fromkeys(at for unit in state.active() for at in unit.at.within(_FARTHEST_THREAT))
    state = state if state.step in BEFORE_THE_FIGHT else next_round(state)
    found: dict[Hex, float] = {}
    wanted = [at for at in hexes if state.board.has_footing(at)]
    for enemy in (unit for unit in state.active() if state.setup.enemies(side, unit.side)):
        attacks = attacks_of(state, enemy)
        farthest = max(attack.farthest for attack in attacks)
        from_hex: dict[Hex, list[Stride]] = {}
        for place in firing_places(state, enemy):
            from_hex.setdefault(place.at, []).append(place)
        reach = farthest + max(map(enemy.at.distance, from_hex))
        for at in (at for at in wanted if at.distance(enemy.at) <= reach):
            apart = [(at.distance(start), places) for start, places in from_hex.items()]
            for attack in attacks:
                near = (
                    stride
                    for far, places in apart
                    if attack.nearest <= far <= attack.farthest
                    for stride in places
                )
                if odds := best_odds(state, enemy, attack, near, at):
                    found[at] = max(found.get(at, 0.0), odds.expected)
    return found
