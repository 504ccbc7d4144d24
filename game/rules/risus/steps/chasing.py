"""Closing in and disengaging."""

from attrs import evolve

from game.rules.risus.events import ClosedIn, Contested, Disengaged
from game.rules.risus.moves import ALLOW, RESIST, Purpose
from game.rules.risus.pools import Pool, to_beat
from game.rules.risus.state import Step
from game.rules.risus.work import Work


def resist(work: Work) -> None:
    task, foe = work.task, work.target
    resisting = task.resisting + (foe.letter,) * (work.choose(foe, (RESIST, ALLOW)) == RESIST)
    rest = task.targets[1:]
    work.then(evolve(task, step=Step.RESIST if rest else Step.CHASE, targets=rest, resisting=resisting))


def chase(work: Work) -> None:
    state, task, unit = work.state, work.task, work.actor
    won = not task.resisting
    if task.resisting and unit.thrusters:
        purpose = Purpose.CLOSE_IN if task.quarry else Purpose.DISENGAGE
        total = work.roll(unit, Pool(purpose, unit.thrusters))
        foes = map(state.unit, task.resisting)
        rolls = {foe.letter: work.roll(foe, Pool(Purpose.RESIST, foe.thrusters)) for foe in foes}
        best = max(rolls, key=rolls.__getitem__)
        won = total >= to_beat(rolls[best])
        work.say(Contested(unit.letter, best, purpose, total, rolls[best], won))
    if task.quarry:
        work.say(ClosedIn(unit.letter, task.quarry, won))
        work.put(evolve(unit, closing=task.quarry if won else None))
    else:
        work.say(Disengaged(unit.letter, state.locked_with(unit.letter), won))
        if won:
            work.state = evolve(state, locks=state.locks_without(unit.letter))
