"""What the critters will mark next round, and how much of it the mecha could stop from where they stand."""

from collections.abc import Mapping
from functools import lru_cache
from math import fsum
from typing import NamedTuple

from attrs import evolve

from game.ai.bolly.aims.stakes import is_named
from game.ai.bolly.wild.forecast import is_stranded
from game.ai.bolly.wild.memo import RoundMemo
from game.ai.bolly.wild.worth import house_worth
from game.engine.aim import AimKind
from game.hexes.board import Board
from game.hexes.coords import Facing, Hex
from game.hexes.features import Feature
from game.hexes.paths import Costs, walking_distances
from game.hexes.terrain import Terrain
from game.rules.bolly.attacks import attacks_of, unready
from game.rules.bolly.cards import Attack, Instant
from game.rules.bolly.movement import jump_of
from game.rules.bolly.odds import odds_at
from game.rules.bolly.state import State, Status, Unit
from game.rules.bolly.wild.harm import kind_of
from game.rules.bolly.wild.marks import arriving, marks_of
from game.rules.bolly.wild.parts import DECOY, PARTS
from game.rules.bolly.wild.upkeep import critters_go

# What next round's losses count for, against this round's.
NEXT_ROUND = 0.5
# For each round after that: a critter, and each of its HP.
LATER, LATER_HP = 0.25, 0.1
# The MP of a walk to a critter, and the most that the ground is taken to add to it.
GOING = Costs(level=1, terrain=((Terrain.WATER, 1), (Terrain.MUD, 2), (Terrain.SAND, 2)))
MOST_DETOUR = 3
# In HP: a critter that nobody attacks, whatever it marks; and each point of damage to a stranded friend.
LEFT_ALONE, STRANDED_HP = 1.0, 2.0
# How often a push, a spin or a swap saves what was marked, and what a wound is worth beside a kill.
DISPLACES, WOUNDS = 0.85, 0.3
# A boss marks so much that to move it often saves little.
STOPS_A_BOSS = 0.6


class Threat(NamedTuple):
    """A critter where it will stand, and the worth of what it will mark."""

    letter: str
    at: Hex
    harm: float


_THREATS = RoundMemo[list[Threat]]()


def threats_after(before: State, state: State, side: int) -> list[Threat]:
    """From the end of a round. A boss comes for the mecha, but the rest take little notice of them.

    The ground is as it was `before` the attacks, or to lose a house would look like one worry less.
    """
    aim = state.setup.aim
    if aim and aim.timed and aim.rounds_left(state.round) == 1:
        return []
    small, bosses, mecha = list[Unit](), list[Unit](), list[Unit]()
    for unit in state.active():
        (mecha if not unit.critter else bosses if kind_of(unit).boss else small).append(unit)
    small += [unit for unit in arriving(state) if not state.unit_at(unit.at)]
    lures = [unit for unit in mecha if is_named(state, unit) or DECOY in unit.parts]
    threats = _threats_among(before, state, side, [*small, *lures])
    return threats + _threats_among(before, state, side, [*bosses, *mecha]) if bosses else threats


def _threats_among(before: State, state: State, side: int, units: list[Unit]) -> list[Threat]:
    """As if there were no other units, so that many positions share one answer."""
    places = tuple((u.letter, u.side, u.at, kind_of(u).boss and (u.angry, u.hp)) for u in units)
    known = _THREATS.known(state, side)
    if (key := (places, before.ground)) not in known:
        letters = {unit.letter for unit in units}
        alone = (u if u.letter in letters else evolve(u, status=Status.DESTROYED) for u in state.units)
        after = critters_go(evolve(state, units=tuple(alone), ground=before.ground), [])
        foes = (unit for unit in after.active() if unit.critter and state.setup.enemies(side, unit.side))
        known[key] = [Threat(foe.letter, foe.at, _harm(after, foe, side)) for foe in foes]
    return known[key]


def _harm(state: State, critter: Unit, side: int) -> float:
    harm = LEFT_ALONE
    for at, _, damage in marks_of(state, critter):
        if state.board.feature_at(at) is Feature.HOUSE:
            harm += max(0.0, house_worth(state, side))
        elif (struck := state.unit_at(at)) and is_named(state, struck):
            harm += STRANDED_HP * damage
    return harm


@lru_cache(maxsize=1024)
def _chance_from(distance: int, attacks: tuple[Attack, ...], parts: tuple[str, ...], hp: int) -> float:
    """Of stopping a critter, if the mecha can get that near."""
    best = 0.0
    for attack in (attack for attack in attacks if distance <= attack.farthest):
        odds = odds_at(attack, max(distance, attack.nearest))
        stops = fsum(1.0 if points >= hp else WOUNDS * points / hp for points in odds.damage) / len(
            odds.damage
        )
        pushes = any(PARTS[part].pushes and PARTS[part].works_with(attack) for part in parts)
        if pushes or attack.effect in (Instant.SPIN, Instant.SWAP):
            stops += (1 - stops) * DISPLACES
        best = max(best, odds.chance * stops)
    return best


@lru_cache(maxsize=2048)
def _gaps(board: Board, at: Hex, facing: Facing | None, goal: Hex, mp: int, jump: int) -> tuple[int, int]:
    """How near one move comes to a hex: if all goes well, and if it comes up a step short."""
    distance, way = at.distance(goal), at.facing_towards(goal)
    turns = 1 if facing is None else facing.turns_to(way)
    bend = distance > 2 and at.ahead(way, distance - 1).distance(goal) > 1
    detour = min(MOST_DETOUR, max(0, walking_distances(board, [goal], GOING)[at] - distance))
    steps = mp - turns - bend - detour
    return max(1, distance - max(jump, steps + 1)), max(1, distance - max(jump, steps))


class Reach:
    """A rough guess at what one mecha can do next round. It takes no account of other units."""

    def __init__(self, before: State, state: State, unit: Unit) -> None:
        self._board = before.board
        self._state, self._parts, self._jump = state, unit.parts, jump_of(unit)
        self._attacks = tuple(a for a in attacks_of(state, unit) if not unready(unit, a, state.round + 1))
        self._mp = 0 if is_named(state, unit) and is_stranded(state, unit) else unit.full_mp

    def chance_to_stop(self, threat: Threat, at: Hex, facing: Facing | None) -> float:
        near, far = _gaps(self._board, at, facing, threat.at, self._mp, self._jump)
        critter = self._state.unit(threat.letter)
        chance = fsum(_chance_from(gap, self._attacks, self._parts, critter.hp) for gap in (near, far)) / 2
        return chance * STOPS_A_BOSS if kind_of(critter).boss else chance


def _rounds_after_next(state: State) -> float:
    aim = state.setup.aim
    if aim and aim.kind in (AimKind.CROSS, AimKind.STEAL, AimKind.BOSS):
        return 1.0
    return min(2, aim.rounds_left(state.round) - 2) if aim and aim.timed else 2


def next_round_loss(before: State, state: State, side: int, facings: Mapping[str, Facing]) -> float:
    """The mecha take a threat each, the surest first. `facings` has those that are settled."""
    if not (threats := threats_after(before, state, side)):
        return 0.0
    chances = []
    for unit in state.active():
        if unit.is_mecha and not state.setup.enemies(side, unit.side):
            reach, facing = Reach(before, state, unit), facings.get(unit.letter)
            chances.append([reach.chance_to_stop(threat, unit.at, facing) for threat in threats])
    left = [threat.harm for threat in threats]
    while chances:
        _, mecha, number = max(
            (chance * left[number], mecha, number)
            for mecha, row in enumerate(chances)
            for number, chance in enumerate(row)
        )
        left[number] *= 1 - chances.pop(mecha)[number]
    foes = (state.unit(threat.letter) for threat in threats)
    later = fsum(LATER + LATER_HP * foe.hp for foe in foes if not kind_of(foe).boss)
    return NEXT_ROUND * fsum(left) + later * _rounds_after_next(state)
