"""The rulebook's odds for a design that is still in the workshop."""

from collections.abc import Iterator
from functools import lru_cache

from game.engine.data import Data
from game.engine.setup import Placed, Setup, Side
from game.hexes.coords import Facing, Hex
from game.play.arena import TRIAL_GROUND
from game.rules.thrash.attacks import after_attack, weapon_cost
from game.rules.thrash.build.bounds import BY_THE_BOOK
from game.rules.thrash.build.form import FRESH
from game.rules.thrash.build.options import DICE
from game.rules.thrash.moves import Cost
from game.rules.thrash.odds import defence, odds
from game.rules.thrash.roster import deploy
from game.rules.thrash.state import Attack, State, Unit
from game.ui.workshop.prospects import Prospect, Prospects

# A warship may have the AP for thousands.
_MOST_COUNTED = 999


@lru_cache(maxsize=16)
def prospects_of(design: Data, rules: tuple[str, ...]) -> Prospects:
    """Each weapon, used as often as a turn allows on the workshop's first design, which does not react."""
    whole = Data({key: value for key, value in design.items() if key not in ("parts", "pod")})
    units = (
        Placed(1, Hex(1, 1), Facing.S, {}, design=whole),
        Placed(2, Hex(1, 3), Facing.N, {}, design=FRESH),
    )
    state = deploy(Setup("thrash", TRIAL_GROUND, (Side(), Side()), units, rules))
    unit, target = state.units
    machine, hard = target.machine, sum(defence(unit, target).values())
    about = f"Against a typical mecha: defence {hard}, armour {machine.armour}, health {machine.health}."
    return Prospects(about, tuple(_prospects(state, unit, target)))


def _prospects(state: State, unit: Unit, target: Unit) -> Iterator[Prospect]:
    for index, weapon in enumerate(unit.machine.weapons):
        # A file may ask for more dice than can be counted.
        countable = 0 < weapon.dice <= BY_THE_BOOK.dice and weapon.die in (4, *DICE)
        if countable and (weapon.mount or not weapon.stowed):
            attack = Attack(index, target.letter)
            aimed_at = target._replace(at=Hex(1, 2)) if weapon.range == 1 else target
            found, attacks = odds(state, unit, aimed_at, attack), _attacks(unit, attack)
            place = ("weapons", index) if weapon.mount else ()
            yield Prospect(place, weapon.name, found.chance, attacks, attacks * found.expected)


def _attacks(unit: Unit, attack: Attack) -> int:
    for made in range(_MOST_COUNTED):
        if not isinstance(cost := weapon_cost(unit, attack.weapon), Cost):
            return made
        unit = after_attack(unit, attack, cost)
    return _MOST_COUNTED
