"""What parts do when an attack hits. Like pushes, it takes hold once all of the step's attacks are rolled."""

from collections.abc import Sequence

from game.hexes.coords import HALF_TURN, Hex
from game.hexes.features import Feature
from game.rules.bolly.attacks import aim
from game.rules.bolly.cards import WEAPONS, Attack
from game.rules.bolly.effects.spin import spin
from game.rules.bolly.events import Log
from game.rules.bolly.odds import Odds, Refusal
from game.rules.bolly.state import Declaration, State, Unit
from game.rules.bolly.wild.aiming import beside_a_house, bonuses
from game.rules.bolly.wild.events import Cause, PartActed
from game.rules.bolly.wild.harm import announcing, is_barrel, wound
from game.rules.bolly.wild.parts import (
    BARREL_LAYER,
    FIRE_SHELLS,
    KICKBACK,
    PARTS,
    QUICK_LOADER,
    RICOCHET,
    TURRET,
    WELLIES,
    WHIRL_FISTS,
    WINCH,
)
from game.rules.bolly.wild.pushes import away, damage_feature, push
from game.rules.bolly.wild.strike import leave

RICOCHET_DAMAGE = 1
# How far a ricochet and whirl fists reach from the target.
RICOCHET_REACH, WHIRL_REACH = 3, 2
# However they were fitted: a barrel is there for a push to set off, and lava is left where a push has ended.
_ORDER = (BARREL_LAYER, *PARTS)


def announce(state: State, unit: Unit, attack: Attack, target: Unit, log: Log) -> None:
    """The parts that make an attack possible, or better."""

    def odds_without(left_out: str) -> Odds | Refusal:
        parts = tuple(part for part in unit.working_parts if part != left_out)
        return aim(state, attack, unit.stride, target.at, parts)

    offered = (part.name for part in bonuses(state, unit.parts, attack, unit.stride, target.at))
    used = [part for part in offered if odds_without(part) != odds_without("")]
    if usual := WEAPONS.get(attack.name):
        used += [TURRET] * (not unit.at.in_arc(unit.facing, target.at))
        used += [QUICK_LOADER] * bool(usual.reload or unit.at.distance(target.at) < usual.nearest)
    log.extend(PartActed(unit.letter, part) for part in unit.parts if part in (*used, attack.name))


def after_hits(state: State, hits: Sequence[tuple[Attack, Declaration]], log: Log) -> State:
    """In the order declared. Each goes the way that it would have as the attacks were made."""
    before = state
    for attack, hit in hits:
        unit, target = before.unit(hit.unit), before.unit(hit.target)
        if is_barrel(target):
            state = damage_feature(state, target.at, unit.letter, log)
        for part in sorted(unit.parts, key=_ORDER.index):
            if PARTS[part].works_with(attack) and not is_barrel(target):
                with announcing(unit, part, log):
                    state = _part_acts(state, part, unit, target, hit, log)
    return state


def _part_acts(state: State, part: str, unit: Unit, target: Unit, hit: Declaration, log: Log) -> State:
    """`unit` and `target` are as they were when the attack was made."""
    way, times = away(unit.at, target.at), unit.times(part)
    if part == RICOCHET and (near := _foes_near(state, unit, target, RICOCHET_REACH)):
        weakest = min(near, key=lambda foe: (foe.hp <= foe.wounds, foe.hp - foe.wounds))
        return wound(state, weakest.letter, RICOCHET_DAMAGE * times, Cause.PART, unit.letter, log)
    if part == WHIRL_FISTS and (near := _foes_near(state, unit, target, WHIRL_REACH)):
        return spin(state, [Declaration(unit.letter, hit.card, foe.letter) for foe in near], log)
    if part == WELLIES and state.unit(target.letter).on_board:
        return spin(state, [hit], log)
    if part == BARREL_LAYER and _has_room_for_a_barrel(state, behind := target.at.ahead(way)):
        return leave(state, behind, Feature.BARREL, unit.letter, log)
    if part == FIRE_SHELLS:
        return leave(state, state.unit(target.letter).at, Feature.LAVA, unit.letter, log)
    for _ in range(times):
        if PARTS[part].pushes:
            state = push(state, target.letter, way, unit.letter, log)
        elif part == WINCH and unit.at.distance(state.unit(target.letter).at) > 1:
            state = push(state, target.letter, way.turned(HALF_TURN), unit.letter, log)
        elif part == KICKBACK and state.can_step(at := state.unit(unit.letter).at, at.ahead(way, -1)):
            state = push(state, unit.letter, way.turned(HALF_TURN), unit.letter, log)
    return state


def _foes_near(state: State, unit: Unit, target: Unit, reach: int) -> list[Unit]:
    others = (foe for foe in state.enemies_of(unit) if foe.letter != target.letter and not foe.riding)
    return [foe for foe in others if foe.at.distance(target.at) <= reach]


def _has_room_for_a_barrel(state: State, at: Hex) -> bool:
    """One beside a house or on a flag would do its owner more harm than good."""
    flags = state.setup.aim.hexes if state.setup.aim else ()
    return not (state.unit_at(at) or at in flags or beside_a_house(state, at))
