"""charge: the way to a stance matters, and so does who could run at whom."""

from collections.abc import Iterable

from game.ai.bolly.attack_worth import Threat, harm_from, worth_of
from game.ai.bolly.options import Blow
from game.ai.bolly.weights import Weights
from game.hexes.coords import Facing, Hex
from game.rules.bolly.movement import Route, routes
from game.rules.bolly.odds import odds_at
from game.rules.bolly.optional.charge import CHARGE, RECOIL, Charge, charge_damage
from game.rules.bolly.state import State, Stride, Unit


def momentum(state: State, stride: Stride) -> int:
    """The damage of a charge at the end of a stride, or 0 if there are no charges."""
    return charge_damage(stride) if Charge.name in state.setup.rules else 0


def ways(state: State, unit: Unit, stride: Stride | None = None) -> Iterable[Route]:
    """The cheapest route to each stance, and to each strength of charge from it. Cheapest first."""
    best: dict[tuple[Hex, Facing, int], Route] = {}
    for route in sorted(routes(state, unit, stride), key=lambda route: (route.cost, len(route.risks))):
        best.setdefault((route.end.at, route.end.facing, momentum(state, route.end)), route)
    return best.values()


def recoil_price(state: State, unit: Unit, weights: Weights) -> float:
    return harm_from(state, unit, RECOIL, weights)


def charges(state: State, unit: Unit, target: Unit, weights: Weights) -> dict[int, Threat]:
    """The worth of a charge, by its damage. Empty if the unit can't charge."""
    if Charge.name not in state.setup.rules or unit.on_foot:
        return {}
    odds, price = odds_at(CHARGE, 1), recoil_price(state, unit, weights)
    # A leap gains a hex on its MP.
    blows = {
        damage: Blow(CHARGE, target, odds._replace(damage=(damage,))) for damage in range(1, unit.full_mp + 2)
    }
    return {damage: Threat(worth_of(state, blow, weights) - price) for damage, blow in blows.items()}
