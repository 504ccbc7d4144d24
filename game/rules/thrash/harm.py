"""From the damage dice to health lost. The steps call these, and the odds count them."""

from collections import defaultdict
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from game.engine.chances import sums
from game.rules.thrash.moves import D10
from game.rules.thrash.state import Reaction


class Guarded(NamedTuple):
    """What a shield or barrier loses, and the damage that goes on: None if the attack ends there."""

    lost: int
    through: int | None


class Blow(NamedTuple):
    """An attack that has hit, and what stands in its way."""

    dice: int
    die: int
    bonus: int
    aimed: bool
    # Stamina + armour.
    toughness: int
    reaction: Reaction = Reaction.NONE
    # The health of a raised shield or barrier, and what a barrier takes off the damage.
    guard: int = 0
    eases: int = 0
    # By the book, nothing gets past either.
    stops_all: bool = False
    # Under `fair`, it scales what is not soaked, and what a shield or barrier takes.
    percent: int = 100

    def damage(self, rolled: int) -> int:
        damage = max(0, rolled + self.bonus)
        return damage * 3 // 2 if self.aimed else damage

    def _felt(self, damage: int) -> int:
        return (damage * self.percent + 50) // 100

    def guarded(self, rolled: int) -> Guarded:
        damage = self._felt(self.damage(rolled))
        if self.reaction is Reaction.SHIELD:
            lost, through = (damage + 1) // 2, damage - 2 * self.guard
        elif self.reaction is Reaction.BARRIER:
            lost = max(1, damage - self.eases)
            through = lost - self.guard
        else:
            return Guarded(0, self.damage(rolled))
        # What goes on is scaled again after the soak.
        through = through * 100 // self.percent
        return Guarded(min(lost, self.guard), through if through > 0 and not self.stops_all else None)

    def soak(self, face: int) -> int:
        return (face + self.toughness) // (2 if self.reaction is Reaction.BLOCK else 4)

    def loss(self, rolled: int, soak: int) -> int:
        through = self.guarded(rolled).through
        return 0 if through is None else self._felt(max(1, through - soak))


@lru_cache(maxsize=128)
def totals(dice: int, die: int) -> Mapping[int, float]:
    return sums([range(1, die + 1)] * dice)


@lru_cache(maxsize=4096)
def losses(blow: Blow, critical: bool) -> Mapping[int, float]:
    """The chance of each loss of health."""
    soaks = [0] if critical else [blow.soak(face) for face in range(1, D10 + 1)]
    found: dict[int, float] = defaultdict(float)
    for soak in sorted(set(soaks)):
        share = soaks.count(soak) / len(soaks)
        for rolled, chance in totals(blow.dice, blow.die).items():
            found[blow.loss(rolled, soak)] += chance * share
    return dict(found)


@lru_cache(maxsize=4096)
def mean_loss(blow: Blow, critical: bool) -> float:
    return sum(loss * chance for loss, chance in losses(blow, critical).items())
