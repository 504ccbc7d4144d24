"""What a position is worth to a side, in HP, once a round's damage has landed."""

from math import fsum, sqrt

from game.ai.bolly.aims.stakes import NAMED, WIN, is_named
from game.ai.bolly.effects import effects_stake
from game.ai.bolly.optional.on_foot import breaking_in
from game.ai.bolly.weights import Weights
from game.engine.aim import AimKind
from game.rules.bolly.state import State, Unit
from game.rules.bolly.steps.ending import houses_standing
from game.rules.bolly.wild.critters import TRICK_DAMAGE, Trick
from game.rules.bolly.wild.harm import kind_of
from game.rules.bolly.wild.marks import arriving

HOUSE, ARRIVAL = 5.0, 2.0
# For being there at all, and for each HP.
MECHA, MECHA_HP = 3.0, 0.7
CRITTER, CRITTER_HP = 1.8, 0.45
BOSS, BOSS_HP = 8.0, 1.0
# A mecha's last HP count for more than its first.
LAST_HP = 2.5
# What a nest adds for each HP, and more if the aim is to smash it.
NEST_HP, WANTED_NEST_HP = 0.2, 1.2
# A pilot on an enemy's back, and a part that acts once a battle and has yet to.
RIDER, UNSPENT = 3.0, 0.7
# The part of its worth that a critter keeps in the last round, when it has no more blows to come.
AT_THE_END = 0.2
_WEIGHTS = Weights()


def is_wanted_nest(state: State, unit: Unit) -> bool:
    aim = state.setup.aim
    return kind_of(unit).hatches and aim is not None and aim.kind is AimKind.NESTS


def _still_to_come(state: State) -> float:
    aim = state.setup.aim
    return AT_THE_END if aim and aim.timed and aim.rounds_left(state.round) == 1 else 1.0


def unit_worth(state: State, unit: Unit) -> float:
    kind = kind_of(unit)
    if kind.boss:
        mines = sum(mine.target == unit.letter for mine in state.mines)
        return BOSS + BOSS_HP * (unit.hp - 0.8 * TRICK_DAMAGE * mines)
    if not unit.critter:
        worth = MECHA + MECHA_HP * unit.hp + LAST_HP * sqrt(unit.hp) - UNSPENT * len(unit.spent)
        worth += RIDER * breaking_in(state, unit)
    else:
        worth = (CRITTER + CRITTER_HP * unit.hp) * _still_to_come(state)
    if kind.hatches:
        worth += unit.hp * (WANTED_NEST_HP if is_wanted_nest(state, unit) else NEST_HP)
        if any(kind_of(boss).trick is Trick.NESTS and boss.side == unit.side for boss in state.active()):
            # The trick pays only at the last blow, so the earlier ones are paid for here.
            worth += 0.9 * BOSS_HP * TRICK_DAMAGE * unit.hp / unit.full_hp
    worth *= NAMED if is_named(state, unit) else 1
    return worth * effects_stake(state, unit, _WEIGHTS) if state.mines else worth


def house_worth(state: State, side: int) -> float:
    """Houses are the first side's, unless an aim makes them another's."""
    aim = state.setup.aim
    if not state.setup.enemies(side, aim.side if aim else 1):
        return HOUSE
    return -HOUSE if aim and aim.kind is AimKind.HOUSES else 0.0


def _settled(state: State) -> float:
    """To the aim's side: `WIN` if the battle is won, and as much against if it is lost."""
    aim = state.setup.aim
    if aim is None:
        return 0.0
    if aim.kind is AimKind.HOUSES:
        return -WIN * (houses_standing(state) < aim.houses)
    if aim.kind is AimKind.NESTS:
        return WIN * (not any(kind_of(unit).hatches for unit in state.active()))
    if aim.unit and not state.unit(aim.unit).active:
        return WIN if aim.kind is AimKind.BOSS else -WIN
    return 0.0


def position_worth(state: State, side: int) -> float:
    setup = state.setup

    def sign(other: int) -> int:
        return -1 if setup.enemies(side, other) else 1

    units = fsum(sign(unit.side) * unit_worth(state, unit) for unit in state.active())
    coming = fsum(sign(unit.side) * ARRIVAL for unit in arriving(state) if not state.unit_at(unit.at))
    coming *= _still_to_come(state)
    aim = sign(setup.aim.side) * _settled(state) if setup.aim else 0.0
    return units + coming + aim + house_worth(state, side) * houses_standing(state)
