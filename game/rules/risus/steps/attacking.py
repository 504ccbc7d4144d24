"""An attack, from naming its targets to the damage contest."""

from attrs import evolve

from game.engine.rulebook import PASS, Move
from game.rules.risus import moves
from game.rules.risus.actions import WILD, in_the_way, more_targets
from game.rules.risus.events import Attacked, Boosted, Contested, Critical, Strayed
from game.rules.risus.harm import boosting_items, can_harm, harm_of, marks
from game.rules.risus.moves import Purpose, Use
from game.rules.risus.optional import HANDY_GEAR
from game.rules.risus.pools import (
    SIX,
    Pool,
    damage_pools,
    dodge_pools,
    hit_pools,
    soak_pools,
    to_beat,
    weapon_of,
)
from game.rules.risus.state import GearKind, Step, Task
from game.rules.risus.work import Work


def aim(work: Work, attack: Task, shots: int = 1) -> None:
    if more_targets(work.state, attack):
        work.then(evolve(attack, step=Step.SPREAD))
    else:
        _fire(work, attack, shots)


def spread(work: Work) -> None:
    task = work.task
    others = [Move(moves.ALSO, foe) for foe in more_targets(work.state, task)]
    if foe := work.choose(work.actor, [*others, PASS]).target:
        aim(work, evolve(task, targets=(*task.targets, foe)))
    else:
        _fire(work, task, 1)


def _fire(work: Work, attack: Task, shots: int) -> None:
    unit = work.actor
    weapon, drone = weapon_of(unit, attack), attack.drone is not None
    index = attack.drone or attack.weapon or 0
    if weapon.ammo is not None:
        work.put(unit.with_weapon(index, ammo=weapon.ammo - shots))
    work.say(
        Attacked(unit.letter, attack.targets, weapon.name, index, weapon.ranged, shots, drone, attack.blast)
    )
    aided = HANDY_GEAR in work.state.rules and boosting_items(work.state.rules, unit, attack)
    work.then(*[evolve(attack, step=Step.AID if aided else Step.HIT)] * shots)


def _helper(work: Work) -> int | None:
    """The item that the attacker picks to help its next roll."""
    state, task, unit = work.state, work.task, work.actor
    wanted = any(state.are_enemies(unit.letter, foe) and state.unit(foe).active for foe in task.targets)
    items = boosting_items(state.rules, unit, task) if wanted else []
    move = work.choose(unit, [*(Use(word=moves.BOOST, index=index) for index in items), PASS])
    if not isinstance(move, Use):
        return None
    work.say(Boosted(unit.letter, unit.gear[move.index].label))
    return move.index


def _use_up(work: Work, index: int | None) -> None:
    if index is not None:
        unit = work.actor
        gone = unit.gear[index].kind is GearKind.AMMUNITION
        work.put(unit.with_item(index, dice=0) if gone else unit.with_item(index, in_use=True))


def aid(work: Work) -> None:
    work.then(evolve(work.task, step=Step.HIT, aid=_helper(work)))


def hit(work: Work) -> None:
    state, task, unit = work.state, work.task, work.actor
    targets = [target for target in map(state.unit, task.targets) if target.active]
    if not targets:
        return
    total, struck = work.total(unit, hit_pools(unit, task)), []
    for target in targets:
        against = work.total(target, dodge_pools(state.rules, target))
        won = total >= to_beat(against)
        work.say(Contested(unit.letter, target.letter, Purpose.HIT, total, against, won))
        struck += [target.letter] * won
    _use_up(work, task.aid)
    weapon = weapon_of(unit, task)
    if struck := [letter for letter in struck or _stray(work) if can_harm(weapon, state.unit(letter))]:
        work.then(evolve(task, step=Step.BOOST, targets=tuple(struck)))


def _stray(work: Work) -> list[str]:
    unit = work.actor
    friends, enemies = in_the_way(work.state, work.task)
    if not friends:
        return []
    among = enemies if enemies and work.roll(unit, Pool(Purpose.WILD, 1)) <= WILD else friends
    victim = among[work.pick(unit, Purpose.STRAY, len(among))]
    work.say(Strayed(unit.letter, victim))
    return [victim]


def boost(work: Work) -> None:
    work.then(evolve(work.task, step=Step.DAMAGE, boost=_helper(work)))


def damage(work: Work) -> None:
    task, unit = work.task, work.actor
    total = work.total(unit, damage_pools(unit, task))
    _use_up(work, task.boost)
    work.then(*(evolve(task, step=Step.SOAK, targets=(target,), total=total) for target in task.targets))


def soak(work: Work) -> None:
    task, unit, target = work.task, work.actor, work.target
    weapon = weapon_of(unit, task)
    own, shield = (work.roll(target, pool) for pool in soak_pools(work.state.rules, target, weapon))
    grade = sum(task.total >= mark for mark in marks(own + shield))
    purpose = damage_pools(unit, task)[0].purpose
    work.say(Contested(unit.letter, target.letter, purpose, task.total, own + shield, grade > 0))
    harm = harm_of(work.state.rules, weapon, target, grade, shield // SIX)
    if harm.critical:
        work.say(Critical(unit.letter, target.letter))
    hurt = Task(Step.LOSE, unit.letter, task.targets, critical=harm.critical)
    work.then(*(evolve(hurt, part=part) for part in harm.losses))
    if harm.stun:
        work.then(evolve(hurt, step=Step.STUN))
    if harm.structure:
        work.then(evolve(hurt, step=Step.STRUCTURE))
