"""What the ground does in the damage step, and what follows when a unit is destroyed."""

from game.hexes.features import Feature
from game.hexes.terrain import Terrain
from game.rules.bolly.events import Log
from game.rules.bolly.state import State, Unit
from game.rules.bolly.wild.critters import TRICK_DAMAGE, Trick
from game.rules.bolly.wild.events import Cause
from game.rules.bolly.wild.harm import acts, announcing, kind_of, mend, wound
from game.rules.bolly.wild.parts import BIG_BANG, FIREPROOF, SCRAP_EATER
from game.rules.bolly.wild.pushes import BLAST, explode
from game.rules.bolly.wild.strike import leave

LAVA_DAMAGE = 1


def ground_bites(state: State, log: Log) -> State:
    board = state.board
    for unit in (unit for unit in state.units if unit.on_board and not unit.riding):
        if board.feature_at(unit.at) is Feature.LAVA:
            if times := acts(unit, FIREPROOF, log):
                state = mend(state, unit.letter, LAVA_DAMAGE * times, log)
            else:
                state = wound(state, unit.letter, LAVA_DAMAGE, Cause.LAVA, None, log)
        if kind_of(unit).trick is Trick.WATER and board.terrain_at(unit.at) is Terrain.WATER:
            state = wound(state, unit.letter, TRICK_DAMAGE, Cause.TRICK, None, log)
    return state


def after_loss(state: State, lost: Unit, log: Log, fell: bool = False) -> State:
    """One that `fell` into a gorge bursts where it hurts nobody."""
    by = state.unit(lost.hurt_by) if lost.hurt_by else None
    victor = by if by and state.setup.enemies(by.side, lost.side) else None
    if not fell:
        bangs = int(kind_of(lost).bursts)
        if victor and victor.times(BIG_BANG) > bangs:
            bangs = acts(victor, BIG_BANG, log)
        state = explode(state, lost.at, lost.hurt_by, log, BLAST * bangs) if bangs else state
    if victor and FIREPROOF in victor.parts and not fell:
        with announcing(victor, FIREPROOF, log):
            state = leave(state, lost.at, Feature.LAVA, victor.letter, log)
    if victor and SCRAP_EATER in victor.parts:
        state = _eat_scrap(state, state.unit(victor.letter), log)
    for boss in state.active() if kind_of(lost).hatches else ():
        if kind_of(boss).trick is Trick.NESTS and boss.side == lost.side:
            state = wound(state, boss.letter, TRICK_DAMAGE, Cause.TRICK, lost.hurt_by, log)
    return state


def _eat_scrap(state: State, eater: Unit, log: Log) -> State:
    """It mends itself, or if it is whole, the weakest of its side's mecha that is not."""
    hurt = [
        unit
        for unit in state.active()
        if unit.side == eater.side and unit.is_mecha and unit.hp < unit.full_hp
    ]
    if not (eater.active and hurt):
        return state
    patient = eater if eater in hurt else min(hurt, key=lambda unit: unit.hp)
    return mend(state, patient.letter, acts(eater, SCRAP_EATER, log), log)
