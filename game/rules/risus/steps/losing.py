"""Losing dice one at a time, the structure table, and going out."""

from attrs import evolve

from game.engine.rulebook import PASS
from game.rules.risus.events import Destroyed, Ejected, GearLost, Lost, StanceEnded, Stunned, WeaponDamaged
from game.rules.risus.harm import (
    BREAKS_WEAPON,
    GEAR_SAVE,
    STUNS,
    broken_part,
    exposed_items,
    guarding_items,
    with_broken_weapon,
)
from game.rules.risus.moves import GUARD, Purpose, Use
from game.rules.risus.pools import Pool, uncapped
from game.rules.risus.state import Kind, Part, Step
from game.rules.risus.work import Work

EJECT, EJECT_AFTER_CRITICAL = 10, 15


def stun(work: Work) -> None:
    if work.target.active and not work.target.stunned:
        work.put(evolve(work.target, stunned=True))
        work.say(Stunned(work.target.letter))


def structure(work: Work) -> None:
    task, target = work.task, work.target
    if not target.active:
        return
    face = work.roll(work.actor, Pool(Purpose.STRUCTURE, 1))
    if face == STUNS:
        stun(work)
    elif face != BREAKS_WEAPON:
        work.then(evolve(task, step=Step.LOSE, part=broken_part(target, face)))
    elif hurt := with_broken_weapon(
        target, index := work.pick(work.actor, Purpose.WEAPON, len(target.weapons))
    ):
        work.put(hurt)
        work.say(WeaponDamaged(hurt.letter, hurt.weapons[index].name, hurt.weapons[index].dice))
    else:
        work.then(evolve(task, step=Step.LOSE, part=Part.ARMOR))


def lose(work: Work) -> None:
    target, part = work.target, work.task.part
    assert part
    if not target.active or not target.can_lose(part):
        return
    for index in exposed_items(target, part):
        if work.roll(target, Pool(Purpose.GEAR, 1), needs=GEAR_SAVE) >= GEAR_SAVE:
            _off_item(work, index, part)
            return
    work.then(evolve(work.task, step=Step.GUARD))


def guard(work: Work) -> None:
    target, part = work.target, work.task.part
    assert part
    items = [Use(word=GUARD, index=index) for index in guarding_items(target, part)]
    move = work.choose(target, [*items, PASS])
    if isinstance(move, Use):
        _off_item(work, move.index, part)
        return
    hurt = target.changed(part, -1)
    work.put(hurt)
    work.say(Lost(hurt.letter, part, hurt.rank(part), work.task.unit))
    if target.stance and not hurt.stance:
        work.say(StanceEnded(hurt.letter, target.stance))
    if not hurt.active:
        _go_out(work)


def _off_item(work: Work, index: int, part: Part) -> None:
    work.put(work.target.drained(index))
    item = work.target.gear[index]
    work.say(GearLost(work.target.letter, item.label, part, item.dice, work.task.unit))


def _go_out(work: Work) -> None:
    out = evolve(work.target, stance=None, stunned=False, closing=None)
    work.state = work.state.with_fallen(out)
    work.say(Destroyed(out.letter, work.task.unit))
    if out.kind is Kind.MECHA:
        work.then(evolve(work.task, step=Step.EJECT))


def eject(work: Work) -> None:
    unit, safe = work.target, True
    if "risky-eject" in work.state.rules:
        needed = EJECT_AFTER_CRITICAL if work.task.critical else EJECT
        safe = work.roll(unit, Pool(Purpose.EJECT, uncapped(unit))) >= needed
    work.put(evolve(unit, ejected=safe))
    work.say(Ejected(unit.letter, safe))
