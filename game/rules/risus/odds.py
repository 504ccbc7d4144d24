"""The odds of any option, from the pools and harms that settle it.

They are exact while the sums fit in `MOST_WORK`, and estimated beyond that.

Others' choices are taken to go against the actor: foes resist, and targets use their guards. Help from the
attacker's gear is counted only where it is chosen. At `aid`, the best item left is taken to help the damage.
"""

from collections.abc import Iterable
from functools import lru_cache

from attrs import evolve, frozen

from game.engine.rulebook import Move
from game.rules.risus import moves
from game.rules.risus.actions import ATTACKS, WILD, attack_of, chase_of, in_the_way
from game.rules.risus.chances import at_least, beats
from game.rules.risus.estimates import estimate
from game.rules.risus.fates import Shot, fates
from game.rules.risus.harm import boosting_items, shoots_alone
from game.rules.risus.moves import Purpose, Use
from game.rules.risus.pools import Pool, damage_pools, hit_pools, weapon_of
from game.rules.risus.state import State, Step, Task, Unit

# For all the options of one choice, as `fates` counts it.
MOST_WORK = 250_000


@frozen
class Forecast:
    """What an attack may do to one unit. `hit` is for its first shot, and the rest for all its shots."""

    target: str
    hit: float
    # The armor dice that it can expect to knock off, and the chance of at least one.
    damage: float
    hurt: float
    out: float
    # The chances that it is left in the fight newly stunned, or with less piloting.
    stun: float
    blind: float
    # The shield dice that it can expect to wear away.
    shield: float
    # All but `hit`, which is always exact.
    estimated: bool = False


@frozen
class Outlook:
    """Empty for an option that leaves nothing to the dice."""

    enemies: tuple[Forecast, ...] = ()
    # Friends caught in a blast.
    friends: tuple[Forecast, ...] = ()
    # The chance that a shot misses and hits a friend.
    stray: float = 0.0
    # The chance that the close-in or disengage in question works.
    success: float | None = None

    @property
    def damage(self) -> float:
        """Expected, over all the enemies that it is aimed at."""
        return sum(forecast.damage for forecast in self.enemies)

    @property
    def estimated(self) -> bool:
        return any(forecast.estimated for forecast in self.enemies)


def shot_of(state: State, attack: Task) -> Shot:
    unit = state.unit(attack.unit)
    hit = () if attack.step is Step.BOOST else hit_pools(unit, attack)
    # Without its ammo, one shot's odds serve for the next.
    return Shot(state.rules, evolve(weapon_of(unit, attack), ammo=None), hit, damage_pools(unit, attack))


def work_for(state: State, attacker: str) -> int:
    """The share of `MOST_WORK` that each of a unit's weapons has for each unit that it might hit."""
    unit = state.unit(attacker)
    weapons = len(unit.weapons) + sum(item.drone or shoots_alone(state.rules, item) for item in unit.gear)
    return MOST_WORK // max(1, weapons * (len(state.units) - 1))


@lru_cache(maxsize=8192)
def forecast(shot: Shot, target: Unit, work: int, shots: int = 1) -> Forecast:
    hit, exact = shot.chance_to_hit(target), fates(shot, target, shots, work)
    if exact is None:
        lost, *others = estimate(shot, target, shots, work)
        mean = sum(dice * chance for dice, chance in lost.items())
        hurts = sum(chance for dice, chance in lost.items() if dice)
        out, stun, blind, shield = others
        return Forecast(target.letter, hit, mean, hurts, out, stun, blind, shield, estimated=True)
    damage = hurt = out = stun = blind = shield = 0.0
    for (unit, dice), chance in exact.items():
        damage += chance * dice
        hurt += chance * (dice > 0)
        out += chance * (not unit.active)
        stun += chance * (unit.active and unit.stunned and not target.stunned)
        blind += chance * (unit.active and unit.piloting < target.piloting)
        shield += chance * (target.shield - unit.shield)
    return Forecast(target.letter, hit, damage, hurt, out, stun, blind, shield)


def _stray_shares(state: State, attack: Task, shot: Shot) -> list[tuple[list[str], float]]:
    """The friends, and then the other enemies, that a miss may hit: each group with its chance."""
    friends, others = in_the_way(state, attack) if shot.hit else ([], [])
    if not friends:
        return []
    miss = 1 - shot.chance_to_hit(state.unit(attack.targets[0]))
    wild = miss * (1 - at_least((Pool(Purpose.WILD, 1),), WILD + 1)) if others else 0.0
    return [(friends, miss - wild), (others, wild)]


def strays(state: State, attack: Task) -> dict[str, float]:
    """The chance that one shot misses, and hits each of these instead."""
    shares = _stray_shares(state, attack, shot_of(state, attack))
    return {letter: share / len(group) for group, share in shares for letter in group}


def attack_outlook(state: State, attack: Task, shots: int = 1) -> Outlook:
    shot, work, side = shot_of(state, attack), work_for(state, attack.unit), state.unit(attack.unit).side
    enemies: list[Forecast] = []
    friends: list[Forecast] = []
    for target in map(state.unit, attack.targets):
        among = enemies if state.setup.enemies(side, target.side) else friends
        among.append(forecast(shot, target, work, shots))
    stray = next((share for _, share in _stray_shares(state, attack, shot)), 0.0)
    return Outlook(tuple(enemies), tuple(friends), stray)


def chase_chance(state: State, unit: Unit, resisting: tuple[str, ...]) -> float:
    foes = ((Pool(Purpose.RESIST, state.unit(foe).thrusters),) for foe in resisting)
    return beats((Pool(Purpose.CLOSE_IN, unit.thrusters),), *foes) if resisting else 1.0


def action_outlook(state: State, unit: Unit, move: Move) -> Outlook:
    """For one of `actions(state, unit)`, whether or not it is that unit's turn."""
    if isinstance(move, Use) and move.word in ATTACKS:
        return attack_outlook(state, attack_of(state, unit, move), move.shots)
    if move.word == moves.CLOSE_IN or move == moves.DISENGAGE:
        return Outlook(success=chase_chance(state, unit, chase_of(state, unit, move).targets))
    return Outlook()


def outlooks(state: State, options: Iterable[Move]) -> dict[Move, Outlook]:
    """For options of the choice that is being asked. Blasts that catch the same units share one."""
    shared: dict[tuple[Task, int], Outlook] = {}
    found: dict[Move, Outlook] = {}
    for move in options:
        if isinstance(move, Use) and move.word in ATTACKS:
            key = attack_of(state, state.unit(state.task.unit), move), move.shots
            found[move] = shared[key] = shared.get(key) or attack_outlook(state, *key)
        else:
            found[move] = outlook(state, move)
    return found


def outlook(state: State, move: Move) -> Outlook:
    """For an option of the choice that is being asked. At `resist`, `success` is still the actor's chance."""
    task = state.task
    unit = state.unit(task.unit)
    match task.step:
        case Step.ACTION:
            return action_outlook(state, unit, move)
        case Step.SPREAD:
            more = (move.target,) if move.target else ()
            return attack_outlook(state, evolve(task, targets=task.targets + more))
        case Step.AID:
            aided = evolve(task, aid=move.index if isinstance(move, Use) else None)
            left = boosting_items(state.rules, unit, aided)
            best = max(left, key=lambda index: unit.gear[index].dice, default=None)
            return attack_outlook(state, evolve(aided, boost=best))
        case Step.BOOST:
            return attack_outlook(state, evolve(task, boost=move.index if isinstance(move, Use) else None))
        case Step.RESIST:
            foes = task.resisting + (task.targets if move == moves.RESIST else task.targets[1:])
            return Outlook(success=chase_chance(state, unit, foes))
    return Outlook()
