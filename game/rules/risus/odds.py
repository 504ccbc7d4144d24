"""The exact odds of any option, from the pools and harms that settle it.

Others' choices are taken to go against the actor: foes resist, and targets use their guards. Help from the
attacker's gear is counted only at the `boost` step, where it is chosen.
"""

from functools import lru_cache

from attrs import evolve, frozen

from game.engine.rulebook import Move
from game.rules.risus import moves
from game.rules.risus.actions import ATTACKS, WILD, attack_of, chase_of, in_the_way
from game.rules.risus.chances import at_least, beats
from game.rules.risus.fates import Shot, fates
from game.rules.risus.moves import Purpose, Use
from game.rules.risus.pools import Pool, damage_pools, hit_pools, weapon_of
from game.rules.risus.state import State, Step, Task, Unit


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


@frozen
class Outlook:
    """Empty for an option that leaves nothing to the dice."""

    enemies: tuple[Forecast, ...] = ()
    # Friends caught in a blast.
    friends: tuple[Forecast, ...] = ()
    # Those that a miss may hit, for the first shot alone.
    strays: tuple[Forecast, ...] = ()
    # The chance that a shot misses and hits a friend.
    stray: float = 0.0
    # The chance that the close-in or disengage in question works.
    success: float | None = None

    @property
    def damage(self) -> float:
        """Expected, over all the enemies that it is aimed at."""
        return sum(forecast.damage for forecast in self.enemies)


def shot_of(state: State, attack: Task) -> Shot:
    unit = state.unit(attack.unit)
    hit = () if attack.step is Step.BOOST else hit_pools(unit, attack)
    # Without its ammo, one shot's odds serve for the next.
    return Shot(state.rules, evolve(weapon_of(unit, attack), ammo=None), hit, damage_pools(unit, attack))


@lru_cache(maxsize=8192)
def forecast(shot: Shot, target: Unit, shots: int = 1, share: float = 1.0) -> Forecast:
    """`share` is the chance that the shot comes this way at all."""
    damage = hurt = out = stun = blind = shield = 0.0
    for (unit, lost), chance in fates(shot, target, shots).items():
        damage += chance * lost
        hurt += chance * (lost > 0)
        out += chance * (not unit.active)
        stun += chance * (unit.active and unit.stunned and not target.stunned)
        blind += chance * (unit.active and unit.piloting < target.piloting)
        shield += chance * (target.shield - unit.shield)
    figures = (shot.chance_to_hit(target), damage, hurt, out, stun, blind, shield)
    return Forecast(target.letter, *(share * figure for figure in figures))


def attack_outlook(state: State, attack: Task, shots: int = 1) -> Outlook:
    shot = shot_of(state, attack)
    all_of = [forecast(shot, state.unit(target), shots) for target in attack.targets]
    enemies = tuple(it for it in all_of if state.are_enemies(attack.unit, it.target))
    outlook = Outlook(enemies, tuple(it for it in all_of if it not in enemies))
    friends, others = in_the_way(state, attack) if shot.hit else ([], [])
    if not friends:
        return outlook
    miss = 1 - all_of[0].hit
    wild = miss * (1 - at_least((Pool(Purpose.WILD, 1),), WILD + 1)) if others else 0.0
    strays = tuple(
        forecast(shot._replace(hit=()), state.unit(letter), 1, share / len(group))
        for group, share in ((friends, miss - wild), (others, wild))
        for letter in group
    )
    return evolve(outlook, strays=strays, stray=miss - wild)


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
        case Step.BOOST:
            return attack_outlook(state, evolve(task, boost=move.index if isinstance(move, Use) else None))
        case Step.RESIST:
            foes = task.resisting + (task.targets if move == moves.RESIST else task.targets[1:])
            return Outlook(success=chase_chance(state, unit, foes))
    return Outlook()
