"""Where the enemy could attack on its next turn, by asking "what if I stood there?"."""

from collections.abc import Iterator

from game.hexes.coords import Hex
from game.rules.thrash.attacks import attack_cost, gun_range, ways, weapon_cost
from game.rules.thrash.movement import after_route, reach, route_of, teleports
from game.rules.thrash.moves import Cost
from game.rules.thrash.odds import odds
from game.rules.thrash.state import State, Unit
from game.rules.thrash.upkeep import after_boost, boosts, refreshed


def _stances(state: State, enemy: Unit) -> Iterator[Unit]:
    """Everywhere that it could get to."""
    fresh = refreshed(enemy)
    for unit in (after_boost(fresh, boost) for boost in boosts(fresh)):
        jumps = (route_of(state, unit, move) for move in teleports(state, unit))
        yield from (after_route(unit, route) for route in (*reach(state, unit).values(), *jumps))


def _threats(state: State, enemy: Unit, victim: Unit) -> Iterator[tuple[Hex, float]]:
    board, stances = state.board, list(_stances(state, enemy))
    for index, weapon in enumerate(enemy.machine.weapons):
        hit: set[Hex] = set()
        for unit in (unit for unit in stances if isinstance(weapon_cost(unit, index), Cost)):
            most = gun_range(weapon, unit.height(board)) if weapon.is_gun else weapon.range
            most = max(most, unit.machine.stats.strength * bool(weapon.thrown))
            for at in unit.at.within(most):
                if at in hit or at == unit.at or not board.has_footing(at):
                    continue
                target = victim._replace(at=at)
                for attack in ways(unit, target, index):
                    if isinstance(attack_cost(state, unit, target, attack), Cost):
                        hit.add(at)
                        yield at, odds(state, unit, target, attack).expected


def danger(state: State, side: int) -> dict[Hex, float]:
    """The most health that one attack on each hex should cost the side's acting unit, or else its first."""
    ours = [
        unit for unit in (state.whose_turn(), *state.active()) if unit and unit.active and unit.side == side
    ]
    found: dict[Hex, float] = {}
    for victim in ours[:1]:
        for enemy in state.enemies_of(victim):
            for at, loss in _threats(state, enemy, victim):
                found[at] = max(found.get(at, 0), loss)
    return found
