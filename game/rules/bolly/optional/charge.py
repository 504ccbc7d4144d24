"""charge: ram the hex straight ahead, for a point of damage a hex moved this round."""

from collections.abc import Sequence

from attrs import evolve, frozen

from game.hexes.coords import Hex
from game.rules.bolly.cards import ONE, Attack
from game.rules.bolly.events import Log, UnitEvent
from game.rules.bolly.odds import Odds, Refusal
from game.rules.bolly.optional.base import OptionalRule
from game.rules.bolly.state import Declaration, State, Stride, Unit

CHARGE = Attack("charge", True, 1, 1, ONE)
RECOIL = 1


@frozen
class Recoiled(UnitEvent):
    """The damage lands at the end of the round, as `Hurt`."""

    amount: int


def charge_damage(stride: Stride) -> int:
    return max(1, stride.travelled)


class Charge(OptionalRule):
    name = "charge"
    attacks = (CHARGE,)

    def attacks_of(self, unit: Unit) -> Sequence[Attack]:
        return () if unit.on_foot else self.attacks

    def aim(self, state: State, attack: Attack, stride: Stride, target: Hex, odds: Odds) -> Odds | Refusal:
        if attack is not CHARGE:
            return odds
        if target != stride.at.ahead(stride.facing):
            return Refusal.NOT_STRAIGHT_AHEAD
        return odds._replace(damage=(charge_damage(stride),) * len(odds.damage))

    def after_hit(self, state: State, hit: Declaration, log: Log) -> State:
        if hit.card != CHARGE.name:
            return state
        unit = state.unit(hit.unit)
        log.append(Recoiled(unit.letter, RECOIL))
        return state.with_unit(evolve(unit, wounds=unit.wounds + RECOIL))
