"""A unit's turn: its stance ends, its close-in locks, and it takes one action."""

from attrs import evolve

from game.engine.rulebook import PASS
from game.hexes.coords import number_of
from game.rules.risus import moves
from game.rules.risus.actions import ATTACKS, actions, attack_of, chase_of, stands_still
from game.rules.risus.events import Healed, Locked, Passed, StanceEnded, StanceTaken, TurnBegan, TurnLost
from game.rules.risus.moves import Use
from game.rules.risus.state import Stance, Step, Task
from game.rules.risus.steps.attacking import aim
from game.rules.risus.work import Work


def begin_turn(work: Work) -> None:
    unit, locks = work.actor, work.state.locks
    work.say(TurnBegan(unit.letter))
    if unit.stance:
        work.say(StanceEnded(unit.letter, unit.stance))
    if unit.closing and unit.closing not in work.state.locked_with(unit.letter):
        one, other = sorted((unit.letter, unit.closing), key=number_of)
        locks = (*locks, (one, other))
        work.say(Locked(unit.letter, unit.closing))
    if unit.stunned:
        work.say(TurnLost(unit.letter))
    else:
        work.then(Task(Step.ACTION, unit.letter))
    work.then(Task(Step.END, unit.letter))
    gear = tuple(evolve(item, in_use=False) for item in unit.gear)
    posed = unit.posed and not unit.stunned
    ready = evolve(unit, stance=None, posed=posed, stunned=False, standing=False, closing=None, gear=gear)
    work.put(ready, locks=locks)


def act(work: Work) -> None:
    unit = work.actor
    move = work.choose(unit, actions(work.state, unit))
    stance = {moves.EVADE: Stance.EVASIVE, moves.DEFEND: Stance.DEFENSIVE}.get(move)
    unit = evolve(
        unit, stance=stance, posed=stance is not None, standing=stands_still(work.state.rules, move)
    )
    work.put(unit)
    if stance:
        work.say(StanceTaken(unit.letter, stance))
    elif move == PASS:
        work.say(Passed(unit.letter))
    elif isinstance(move, Use) and move.part:
        work.put(unit.drained(move.index).changed(move.part, 1))
        work.say(Healed(unit.letter, unit.gear[move.index].label, move.part, work.actor.rank(move.part)))
    else:
        work.state = evolve(work.state, last_fought=work.state.round)
        if isinstance(move, Use) and move.word in ATTACKS:
            aim(work, attack_of(work.state, unit, move), move.shots)
        else:
            work.then(chase_of(work.state, unit, move))
