"""What a position is worth to a side, in HP, once a round's damage has landed."""

from math import fsum, sqrt

from game.ai.bolly.aims.stakes import NAMED, is_named, scores_on_flag
from game.ai.bolly.effects import effects_stake
from game.ai.bolly.optional.on_foot import breaking_in
from game.ai.bolly.weights import Weights
from game.engine.aim import Aim, AimKind
from game.engine.rulebook import Over
from game.engine.verdict import OUT_OF_TIME, verdict
from game.rules.bolly.effects.mine import shortest_fuse
from game.rules.bolly.rulebook import RULEBOOK
from game.rules.bolly.state import State, Unit
from game.rules.bolly.steps.ending import aim_spoiled
from game.rules.bolly.wild.critters import TRICK_DAMAGE, Trick
from game.rules.bolly.wild.harm import kind_of
from game.rules.bolly.wild.marks import arriving
from game.rules.bolly.wild.upkeep import critters_go

# A house is worth about four HP of a healthy mecha, and the aim four houses.
HOUSE, ARRIVAL = 5.0, 2.0
# Meeting or missing the aim; and losing the hero or too many houses, which ends a run.
AIM, SPOILED = 20.0, 80.0
# For being there at all, and for each HP.
MECHA, MECHA_HP = 3.0, 0.7
CRITTER, CRITTER_HP = 1.8, 0.45
BOSS, BOSS_HP = 8.0, 1.0
# A mecha's last HP count for more than its first.
LAST_HP = 2.5
# What a hero loses by being down to its last HP, and a side by having no house to spare.
FRAIL_HERO, LAST_HOUSES = 9.0, 6.0
# Ending a battle early that it only had to last through.
CLEARED = 6.0
# The part of its worth that a critter keeps for each strike that it has left before a mine ends it.
MINED = 0.25
# What a nest adds for each HP, and more if the aim is to smash it.
NEST_HP, WANTED_NEST_HP = 0.2, 1.2
# A pilot on an enemy's back, and a part that acts once a battle and has yet to.
RIDER, UNSPENT = 3.0, 0.7
# The part of its worth that a critter keeps in the last round, when it has no more blows to come.
AT_THE_END = 0.2
_WEIGHTS = Weights()
_WON_BY_LASTING = (AimKind.HOUSES, AimKind.GUARD, AimKind.AMBUSH)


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
        worth += FRAIL_HERO * (1 - 1 / unit.hp) * state.is_hero(unit)
    else:
        worth = (CRITTER + CRITTER_HP * unit.hp) * _still_to_come(state)
    if kind.hatches:
        worth += unit.hp * (WANTED_NEST_HP if is_wanted_nest(state, unit) else NEST_HP)
        if any(kind_of(boss).trick is Trick.NESTS and boss.side == unit.side for boss in state.active()):
            # The trick pays only at the last blow, so the earlier ones are paid for here.
            worth += 0.9 * BOSS_HP * TRICK_DAMAGE * unit.hp / unit.full_hp
    worth *= NAMED if is_named(state, unit) else 1
    return worth * _left_by_mines(state, unit) if state.mines else worth


def _left_by_mines(state: State, unit: Unit) -> float:
    """A critter can't shake one off, but the battle may be over first."""
    if not unit.critter:
        return effects_stake(state, unit, _WEIGHTS)
    aim, fuse = state.setup.aim, shortest_fuse(state, unit)
    if not fuse or (aim and aim.timed and fuse > aim.rounds_left(state.round)):
        return 1.0
    return MINED * (1 if is_wanted_nest(state, unit) else fuse - 1)


def house_worth(state: State, side: int) -> float:
    aim = state.setup.aim
    if state.keeps_houses(side):
        return HOUSE
    return -HOUSE if aim and aim.kind is AimKind.HOUSES else 0.0


def _verdict(state: State, aim: Aim) -> Over | None:
    """A hold is judged once the critters have moved. That is slow to play, so only if it may matter."""
    if aim.kind is AimKind.HOLD and aim.rounds_left(state.round) == 1:
        units = [*state.active(), *arriving(state)]
        theirs = [unit for unit in units if state.setup.enemies(unit.side, aim.side)]
        ours = sum(unit.at in aim.hexes for unit in state.active() if unit not in theirs)
        if 0 < ours <= min(len(theirs), len(aim.hexes) - ours):
            state = critters_go(state, [])
    return verdict(state.setup, RULEBOOK.units(state), state.round)


def _can_still_steal(state: State, aim: Aim) -> bool:
    if any(scores_on_flag(state, unit) for unit in state.active() if not unit.critter):
        return True
    pilots = any(unit.on_foot and unit.side == aim.side for unit in state.active())
    mecha = (unit for unit in state.units if unit.is_mecha and unit.on_board)
    return pilots and any(not unit.active or unit.side != aim.side for unit in mecha)


def _aim_worth(state: State, aim: Aim) -> float:
    """To the aim's side."""
    if aim_spoiled(state):
        return -SPOILED
    worth = -LAST_HOUSES / max(1, 1 + state.board.houses - aim.houses) if aim.houses else 0.0
    if aim.kind is AimKind.STEAL and not _can_still_steal(state, aim):
        return worth - AIM
    if not any(state.setup.enemies(unit.side, aim.side) for unit in (*state.active(), *_coming(state))):
        return worth + (AIM if aim.kind not in _WON_BY_LASTING else CLEARED * _still_to_come(state))
    if aim.kind is AimKind.HOUSES or not (over := _verdict(state, aim)):
        return worth
    if aim.side in over.winners:
        return worth + AIM * (aim.kind not in _WON_BY_LASTING)
    return worth - AIM * (over.why != OUT_OF_TIME)


def _coming(state: State) -> list[Unit]:
    return [unit for unit in arriving(state) if not state.unit_at(unit.at)]


def position_worth(state: State, side: int) -> float:
    setup = state.setup

    def sign(other: int) -> int:
        return -1 if setup.enemies(side, other) else 1

    units = fsum(sign(unit.side) * unit_worth(state, unit) for unit in state.active())
    coming = fsum(sign(unit.side) * ARRIVAL for unit in _coming(state)) * _still_to_come(state)
    aim = sign(setup.aim.side) * _aim_worth(state, setup.aim) if setup.aim else 0.0
    return units + coming + aim + house_worth(state, side) * state.board.houses
