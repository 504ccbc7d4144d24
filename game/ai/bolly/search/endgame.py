"""The last two mecha: the chance to win from every layout, with any HP, dodges, reloads and mines left.

A table's axes are the layout, my life and the enemy's. Life is HP with any dodges on top, as they go first.
"""

from functools import lru_cache
from itertools import product
from math import prod
from typing import NamedTuple, assert_never

import numpy as np
from attrs import evolve

from game.ai.bolly.effects import EFFECT_WORTH, Model, model_of
from game.ai.bolly.search import open_ground
from game.ai.bolly.search.open_ground import Array, EnemyModel, Speed
from game.ai.bolly.weights import HardWeights
from game.engine.details import chance_of
from game.rules.bolly.attacks import attacks_of, unready
from game.rules.bolly.cards import SAVE_NEEDS, WEAPONS, Attack
from game.rules.bolly.effects.mine import shortest_fuse
from game.rules.bolly.odds import odds_at
from game.rules.bolly.optional.charge import CHARGE
from game.rules.bolly.state import State, Unit

# Rounds that are searched. After them, the chance to win is guessed from the life that is left.
ROUNDS = 5
# More HP than this, from a handicap, would make the search slow.
MOST_LIFE = 12
# The most entries that are filled in for each layout. No duel without a handicap needs more.
MOST_WORK = 2000
ME, FOE = 1, 2

# Whether each has its weapon loaded.
Loads = tuple[bool, bool]


class Fighter(NamedTuple):
    attacks: tuple[Attack, ...]
    speed: Speed
    hp: int
    dodges: int
    # Rounds to the end of the first mine on it, this one included, or 0.
    fuse: int = 0

    @property
    def loads(self) -> tuple[bool, ...]:
        return (True, False) if any(attack.reload for attack in self.attacks) else (True,)

    def able(self, distance: int, loaded: bool) -> list[Attack]:
        return [
            attack
            for attack in self.attacks
            if attack.nearest <= distance <= attack.farthest
            if loaded or not attack.reload
        ]


def life_of(unit: Unit) -> int:
    return unit.hp + unit.uses * unit.kit.dodges


def _fighter(state: State, unit: Unit) -> Fighter:
    """Full HP, where it can be, so that one search serves for the whole duel."""
    attacks = tuple(
        attack
        for attack in attacks_of(state, unit)
        if attack is not CHARGE and (unit.uses or not attack.limited)
    )
    hp = unit.hp if life_of(unit) > unit.hp else max(unit.hp, min(unit.full_hp, MOST_LIFE))
    dodges = unit.kit.uses if life_of(unit) > unit.hp else 0
    return Fighter(attacks, Speed.of(unit), hp, dodges, shortest_fuse(state, unit))


def _work(me: Fighter, foe: Fighter) -> int:
    """Each way that the mines may stand adds a round to the search."""
    rounds = ROUNDS - 1
    for burnt in range(1, max(me.fuse, foe.fuse)):
        rounds += prod(1 + (fighter.fuse > burnt) for fighter in (me, foe)) - 1
    return rounds * prod((fighter.hp + fighter.dodges + 1) * len(fighter.loads) for fighter in (me, foe))


def _appeal(attack: Attack | None, distance: int, target: Fighter) -> float:
    """To a keen enemy."""
    if attack is None or (target.fuse and model_of(attack) is Model.MINES):
        return 0.0
    flat = EFFECT_WORTH[attack.effect].flat_worth
    return odds_at(attack, distance).expected if flat is None else flat


def _keenest(unit: Fighter, target: Fighter, distance: int, loaded: bool) -> Attack | None:
    return max(
        unit.able(distance, loaded), key=lambda attack: _appeal(attack, distance, target), default=None
    )


def _along(values: Array, axis: int) -> Array:
    return values[:, None] if axis == ME else values


def _struck(table: Array, axis: int, target: Fighter, attack: Attack, chance: float, mine: float) -> Array:
    """The table before an attack on the life along one axis, from the table after it."""
    lives = np.arange(table.shape[axis])
    model = model_of(attack)
    assert model is not Model.NONE
    match model:
        case Model.STEALS:
            hit = np.full_like(table, axis == FOE)
        case Model.MINES:
            hit = table + (0.0 if target.fuse else mine) * (table.take([0], axis) - table)
        case Model.DAMAGE_ONLY | Model.SPINS:
            hit = np.zeros_like(table)
            for damage in dict.fromkeys(attack.damage):
                share = attack.damage.count(damage) / len(attack.damage)
                hit += share * table.take(np.maximum(0, lives - damage), axis)
        case _:
            assert_never(model)
    struck: Array = chance * hit + (1 - chance) * table
    if target.dodges:
        struck = np.where(_along(lives > target.hp, axis), table.take(lives - 1, axis), struck)
    return struck


def _spins(attack: Attack | None, distance: int) -> list[tuple[bool, float, float]]:
    """The ways that an attack can go: whether it spins, the chance of that, and then its chance to hit."""
    chance = odds_at(attack, distance).chance if attack else 0.0
    if model_of(attack) is Model.SPINS:
        return [outcome for outcome in ((True, chance, 1.0), (False, 1 - chance, 0.0)) if outcome[1]]
    return [(False, 1.0, chance)]


class _Round:
    """One round, given the tables for the start of the next."""

    def __init__(self, me: Fighter, foe: Fighter, after: dict[Loads, Array], weights: HardWeights) -> None:
        self.me, self.foe, self.after, self._weights = me, foe, after, weights

    def traded(self, rows: Array, distance: int, mine: Attack | None, theirs: Attack | None) -> Array:
        """Over every roll of the dice. A spin calls off a shot."""
        ways = []
        for (spins, odds, hits), (spun, their_odds, they_hit) in product(
            _spins(mine, distance), _spins(theirs, distance)
        ):
            ours = mine if mine and (mine.physical or not spun) else None
            back = theirs if theirs and (theirs.physical or not spins) else None
            ends = open_ground.SPUN_THEM[rows] if spins else rows
            loads = not (ours and ours.reload), not (back and back.reload)
            table = self.after[loads].take(open_ground.SPUN[ends] if spun else ends, axis=0)
            blows = [(ours, FOE, self.foe, hits), (back, ME, self.me, they_hit)]
            # A theft wins whatever else happens.
            for attack, axis, target, chance in blows[:: -1 if model_of(ours) is Model.STEALS else 1]:
                if attack:
                    table = _struck(table, axis, target, attack, chance, self._weights.mine_wins)
            ways.append(odds * their_odds * table)
        return sum(ways[1:], ways[0])

    def fought(self, loads: Loads) -> Array:
        table = self.after[True, True].copy()
        for distance, faces, faced, rows in _GROUPS:
            mine = self.me.able(distance, loads[0]) if faces else []
            theirs = _keenest(self.foe, self.me, distance, loads[1]) if faced else None
            if mine or theirs:
                options: list[Attack | None] = [*mine] or [None]
                table[rows] = np.maximum.reduce(
                    [self.traded(rows, distance, option, theirs) for option in options]
                )
        return table

    def before(self) -> dict[Loads, Array]:
        tables = {}
        for loads in self.after:
            enemy = _enemy(self.foe, self.me, loads[1], self._weights.keen)
            first, second = enemy.before_moving(self.fought(loads), self.me.speed)
            tables[loads] = _settled((first + second) / 2)
        return tables


_GROUPS = [
    (
        far,
        faces,
        faced,
        np.flatnonzero(
            (far == open_ground.DISTANCE)
            & (faces == open_ground.IN_ARC)
            & (faced == open_ground.IN_THEIR_ARC)
        ),
    )
    for far in range(1, 1 + max(weapon.farthest for weapon in WEAPONS.values()))
    for faces, faced in ((True, True), (True, False), (False, True))
]


@lru_cache(maxsize=8)
def _enemy(foe: Fighter, me: Fighter, loaded: bool, keen: float) -> EnemyModel:
    blows = [_appeal(_keenest(foe, me, far, loaded), far, me) for far in range(open_ground.RADIUS)]
    return EnemyModel(open_ground.by_distance(blows) * open_ground.IN_THEIR_ARC, foe.speed, keen)


def _settled(table: Array) -> Array:
    table[:, 0, :], table[:, :, 0], table[:, 0, 0] = 0.0, 1.0, 0.5
    return table


@lru_cache(maxsize=12)
def _search(me: Fighter, foe: Fighter, weights: HardWeights) -> _Round:
    if me.fuse or foe.fuse:
        return _Round(me, foe, _after_mines(me, foe, weights), weights)
    mine, theirs = (np.arange(fighter.hp + fighter.dodges + 1, dtype=np.float32) for fighter in (me, foe))
    share = (mine * mine)[:, None] / np.maximum(1, (mine * mine)[:, None] + theirs * theirs)
    guess = _settled(np.tile(weights.unsettled * share, (len(open_ground.LAYOUTS), 1, 1)))
    tables = dict.fromkeys(product(me.loads, foe.loads), guess)
    for _ in range(ROUNDS - 1):
        tables = _Round(me, foe, tables, weights).before()
    return _Round(me, foe, tables, weights)


def _after_mines(me: Fighter, foe: Fighter, weights: HardWeights) -> dict[Loads, Array]:
    """Each mine is shaken off, or burns down, or goes off."""
    shaken = chance_of(SAVE_NEEDS)
    ends = (
        [(0, shaken), (fighter.fuse, 1 - shaken)] if fighter.fuse else [(0, 1.0)] for fighter in (me, foe)
    )
    found: dict[Loads, Array] = {}
    for (mine, chance), (theirs, their_chance) in product(*ends):
        pair = me._replace(fuse=max(0, mine - 1)), foe._replace(fuse=max(0, theirs - 1))
        for loads, table in _next_round(*pair, weights).items():
            for axis, fuse in ((ME, mine), (FOE, theirs)):
                table = table.take([0] * table.shape[axis], axis) if fuse == 1 else table
            found[loads] = found.get(loads, 0.0) + chance * their_chance * table
    return found


@lru_cache(maxsize=8)
def _next_round(me: Fighter, foe: Fighter, weights: HardWeights) -> dict[Loads, Array]:
    searched = _search(me, foe, weights)
    return searched.before() if me.fuse or foe.fuse else searched.after


@lru_cache(maxsize=4)
def _fought(searched: _Round, loads: Loads) -> Array:
    return searched.fought(loads)


class Endgame:
    """A unit's chances to win, by layout, as the two now stand."""

    def __init__(self, state: State, unit: Unit, enemy: Unit, weights: HardWeights) -> None:
        # These play no part in the search, and a change in them should not start it again.
        weights = evolve(weights, approach=0.0, retreat=0.0)
        self._round = _search(_fighter(state, unit), _fighter(state, enemy), weights)
        self._lives = slice(None), life_of(unit), life_of(enemy)
        mine, theirs = (not unready(other, WEAPONS[other.weapon], state.round) for other in (unit, enemy))
        self._loads = mine, theirs
        self._layout = open_ground.layouts([unit.stride], [enemy.stride])[0][0]

    @staticmethod
    def is_on(state: State) -> bool:
        """Against the clock, winning is not only a matter of outlasting the other."""
        units, aim = list(state.active()), state.setup.aim
        if aim and aim.timed:
            return False
        if len(units) != 2 or any(unit.on_foot or life_of(unit) > MOST_LIFE for unit in units):
            return False
        if _work(*(_fighter(state, unit) for unit in units)) > MOST_WORK:
            return False
        return all(model_of(attack) is not Model.NONE for unit in units for attack in attacks_of(state, unit))

    def fighting(self) -> Array:
        return _fought(self._round, self._loads)[self._lives].astype(float)

    def unseen(self) -> Array:
        """If neither can attack this round."""
        return self._round.after[True, True][self._lives].astype(float)

    def attacking(self, attack: Attack | None) -> float:
        """With this attack, from where the two stand."""
        (layout,), searched = self._layout, self._round
        far = int(open_ground.DISTANCE[layout])
        theirs = (
            _keenest(searched.foe, searched.me, far, self._loads[1])
            if open_ground.IN_THEIR_ARC[layout]
            else None
        )
        return float(searched.traded(self._layout, far, attack, theirs)[self._lives][0])
