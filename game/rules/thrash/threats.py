"""What the enemy could do on its next turn, by asking "what if I stood there?"."""

from collections.abc import Iterator
from itertools import combinations, combinations_with_replacement
from typing import NamedTuple

from game.engine.threats import Threat, harm_of, hexes_to_compare, kept_for_state
from game.hexes.coords import Hex
from game.rules.thrash.attacks import (
    MOST_ATTACKS,
    MOST_FAIR_ATTACKS,
    attack_cost,
    gun_range,
    reaching,
    ways,
    weapon_cost,
)
from game.rules.thrash.movement import (
    after_height,
    after_route,
    height_cost,
    pace_at,
    reach,
    route_of,
    teleports,
)
from game.rules.thrash.moves import CLIMB, DIVE, Cost, Refusal
from game.rules.thrash.odds import at_its_surest, odds
from game.rules.thrash.state import Kit, State, Unit
from game.rules.thrash.upkeep import after_boost, boosts, refreshed


class _Strike(NamedTuple):
    """`ap_left` is what the attacker has once it is in place, and `ap` what the attack costs."""

    loss: float
    ap: int
    ap_left: int
    standing: bool


def _farthest(state: State, unit: Unit, index: int) -> int:
    """No attack with the weapon goes further."""
    weapon = unit.machine.weapons[index]
    most = gun_range(weapon, unit.height(state.board)) if weapon.is_gun else weapon.range
    return max(most, unit.machine.stats.strength * bool(weapon.thrown))


def in_range(state: State, unit: Unit, index: int, target: Unit) -> frozenset[Hex]:
    """The hexes on which one of a unit's weapons would reach the target."""
    near = (at for at in unit.at.within(_farthest(state, unit, index)) if at in state.board and at != unit.at)
    return frozenset(
        at
        for at in near
        for attack in ways(unit, target, index)
        if not isinstance(reaching(state, unit, target._replace(at=at), attack), Refusal)
    )


def _ends(state: State, unit: Unit) -> Iterator[Unit]:
    jumps = (route_of(state, unit, move) for move in teleports(state, unit))
    return (after_route(unit, route) for route in (*reach(state, unit).values(), *jumps))


def _heights(unit: Unit) -> Iterator[Unit]:
    """As it is, and after each climb or dive that it could make before it moves."""
    yield unit
    for move in (CLIMB, DIVE):
        other = unit
        while isinstance(height_cost(other, move), Cost):
            yield (other := after_height(other, move))


@kept_for_state
def _stances(state: State, letter: str) -> list[list[tuple[Unit, int]]]:
    """For each weapon, everywhere that it could be used from, with its range there. The cheapest is first."""
    fresh = refreshed(state.unit(letter))
    best: dict[tuple[Hex, bool, int], Unit] = {}
    starts = (start for boost in boosts(fresh) for start in _heights(after_boost(fresh, boost)))
    ends = (end for start in starts for end in _ends(state, start))
    for end in sorted(ends, key=lambda end: (end.turn.moved, -end.ap)):
        best.setdefault((end.at, end.flying, end.altitude), end)
    return [
        [
            (end, _farthest(state, end, index))
            for end in best.values()
            if isinstance(weapon_cost(end, index), Cost)
        ]
        for index in range(len(fresh.machine.weapons))
    ]


def _strike(state: State, enemy: Unit, index: int, victim: Unit) -> _Strike | None:
    """With one weapon, from the cheapest place that will do."""
    for unit, most in _stances(state, enemy.letter)[index]:
        for attack in ways(unit, victim, index) if 0 < unit.at.distance(victim.at) <= most else ():
            if isinstance(cost := attack_cost(state, unit, victim, attack), Cost):
                loss = odds(state, unit, victim, at_its_surest(state, unit, victim, attack)).expected
                return _Strike(loss, cost.ap, unit.ap, not unit.turn.moved)
    return None


def _most_for(ap: int, strikes: list[_Strike]) -> float:
    """With each attack as often as the AP allows."""
    best = [0.0]
    for spent in range(1, ap + 1):
        ways = (best[spent - max(1, it.ap)] + it.loss for it in strikes if max(1, it.ap) <= spent)
        best.append(max(ways, default=0.0))
    return best[-1]


def _best_turn(strikes: list[_Strike], kit: Kit) -> float:
    if kit.book and not kit.fair:
        budgets = {strike.ap_left for strike in strikes}
        return max((_most_for(ap, [it for it in strikes if it.ap_left >= ap]) for ap in budgets), default=0.0)
    runs, most = (
        (combinations_with_replacement, MOST_FAIR_ATTACKS) if kit.book else (combinations, MOST_ATTACKS)
    )
    turns = (turn for count in range(1, most + 1) for turn in runs(strikes, count))
    return max(
        (
            sum(strike.loss for strike in turn)
            for turn in turns
            if sum(strike.ap for strike in turn) <= min(strike.ap_left for strike in turn)
        ),
        default=0.0,
    )


def threats_on(state: State, unit: Unit, at: Hex) -> list[Threat]:
    """In health, if the unit ended its turn on a hex and did not react. The worst is first."""
    acting = state.whose_turn()
    pace = pace_at(unit, at) if acting and acting.letter == unit.letter else unit.pace
    victim, found = unit._replace(at=at, pace=pace), []
    for enemy in state.enemies_of(unit):
        each = (_strike(state, enemy, index, victim) for index in range(len(enemy.machine.weapons)))
        if strikes := [strike for strike in each if strike]:
            standing = _best_turn([strike for strike in strikes if strike.standing], enemy.kit)
            found.append(Threat(enemy.letter, standing, _best_turn(strikes, enemy.kit)))
    return sorted(found, key=lambda threat: -threat.worst)


def harm_by_hex(state: State, letter: str) -> dict[Hex, float]:
    """The health that a unit can expect to lose on each hex that it could go to."""
    unit = state.unit(letter)
    ends = (end.at for end in _ends(state, unit)) if unit == state.whose_turn() else ()
    return {at: harm_of(threats_on(state, unit, at)) for at in hexes_to_compare(state.board, unit.at, ends)}


def danger(state: State, side: int) -> dict[Hex, float]:
    """The most health that one enemy should cost the side's acting unit, or else its first, on each hex."""
    ours = [
        unit for unit in (state.whose_turn(), *state.active()) if unit and unit.active and unit.side == side
    ]
    return {
        at: threat.worst
        for victim in ours[:1]
        for at in filter(state.board.has_footing, state.board.hexes())
        for threat in threats_on(state, victim, at)[:1]
    }
