"""What the critters will mark next round, and how much of it the mecha could stop from where they stand."""

from collections.abc import Hashable, Mapping
from functools import lru_cache
from math import fsum
from typing import NamedTuple

from attrs import evolve

from game.ai.bolly.aims.stakes import is_named
from game.ai.bolly.wild.forecast import is_stranded
from game.ai.bolly.wild.worth import house_worth
from game.engine.setup import Setup
from game.hexes.coords import Facing, Hex
from game.hexes.features import Feature
from game.rules.bolly.attacks import attacks_of, unready
from game.rules.bolly.cards import Attack, Instant
from game.rules.bolly.movement import jump_of
from game.rules.bolly.odds import odds_at
from game.rules.bolly.state import State, Status, Unit
from game.rules.bolly.wild.harm import kind_of
from game.rules.bolly.wild.marks import arriving, marks_of
from game.rules.bolly.wild.parts import PARTS
from game.rules.bolly.wild.upkeep import critters_go

# What next round's losses count for, against this round's.
NEXT_ROUND = 0.7
# In HP: a critter that nobody attacks, whatever it marks; and each point of damage to a stranded friend.
LEFT_ALONE, STRANDED_HP = 1.0, 2.0
# How often a push, a spin or a swap saves what was marked, and what a wound is worth beside a kill.
DISPLACES, WOUNDS = 0.85, 0.3


class Threat(NamedTuple):
    """A critter where it will stand, and the worth of what it will mark."""

    letter: str
    at: Hex
    harm: float


@lru_cache(maxsize=2)
def _known_threats(setup: Setup, round: int, side: int) -> dict[Hashable, list[Threat]]:
    return {}


def threats_after(before: State, state: State, side: int) -> list[Threat]:
    """From the end of a round. It leaves out mecha that can step aside, and bosses, who follow them.

    The ground is as it was `before` the attacks, or to lose a house would look like one worry less.
    """
    aim = state.setup.aim
    if aim and aim.timed and aim.rounds_left(state.round) == 1:
        return []
    kept = [
        unit
        for unit in state.active()
        if (unit.critter and not kind_of(unit).boss) or (is_named(state, unit) and not unit.critter)
    ]
    kept += [unit for unit in arriving(state) if not state.unit_at(unit.at)]
    known = _known_threats(state.setup, state.round, side)
    key = tuple((unit.letter, unit.side, unit.at) for unit in kept), before.ground
    if key not in known:
        letters = {unit.letter for unit in kept}
        units = (u if u.letter in letters else evolve(u, status=Status.DESTROYED) for u in state.units)
        after = critters_go(evolve(state, units=tuple(units), ground=before.ground), [])
        foes = (unit for unit in after.active() if unit.critter and state.setup.enemies(side, unit.side))
        known[key] = [Threat(foe.letter, foe.at, _harm(after, foe, side)) for foe in foes]
    return known[key]


def _harm(state: State, critter: Unit, side: int) -> float:
    harm = LEFT_ALONE
    for at, _, damage in marks_of(state, critter):
        if state.board.feature_at(at) is Feature.HOUSE:
            harm += max(0.0, house_worth(state, side))
        elif (struck := state.unit_at(at)) and not struck.critter:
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


class Reach:
    """A rough guess at what one mecha can do next round. It knows nothing of the ground in between."""

    def __init__(self, state: State, unit: Unit) -> None:
        self._state, self._parts, self._jump = state, unit.parts, jump_of(unit)
        self._attacks = tuple(a for a in attacks_of(state, unit) if not unready(unit, a, state.round + 1))
        self._mp = 0 if is_named(state, unit) and is_stranded(state, unit) else unit.full_mp

    def chance_to_stop(self, threat: Threat, at: Hex, facing: Facing | None) -> float:
        turns = 1 if facing is None else facing.turns_to(at.facing_towards(threat.at))
        distance, hp = at.distance(threat.at), self._state.unit(threat.letter).hp
        # As often as not, a bend or something in the way costs another MP.
        near, far = (max(1, distance - max(self._jump, self._mp - turns - lost)) for lost in (0, 1))
        return (
            _chance_from(near, self._attacks, self._parts, hp)
            + _chance_from(far, self._attacks, self._parts, hp)
        ) / 2


def next_round_loss(before: State, state: State, side: int, facings: Mapping[str, Facing]) -> float:
    """The mecha take a threat each, the surest first. `facings` has those that are settled."""
    if not (threats := threats_after(before, state, side)):
        return 0.0
    chances = []
    for unit in state.active():
        if unit.is_mecha and not state.setup.enemies(side, unit.side):
            reach, facing = Reach(state, unit), facings.get(unit.letter)
            chances.append([reach.chance_to_stop(threat, unit.at, facing) for threat in threats])
    left = [threat.harm for threat in threats]
    while chances:
        _, mecha, number = max(
            (chance * left[number], mecha, number)
            for mecha, row in enumerate(chances)
            for number, chance in enumerate(row)
        )
        left[number] *= 1 - chances.pop(mecha)[number]
    return NEXT_ROUND * fsum(left)
