"""theft: the attacker takes the target over, and leaves its own mecha empty."""

from collections.abc import Sequence

from attrs import evolve, frozen

from game.rules.bolly.events import Log, UnitEvent
from game.rules.bolly.losses import change_hands, go_inactive
from game.rules.bolly.optional import rules_in_play
from game.rules.bolly.state import Declaration, State, Unit
from game.rules.bolly.wild.harm import open_up


@frozen
class Stolen(UnitEvent):
    by: str
    side: int


def steal(state: State, thefts: Sequence[Declaration], log: Log) -> State:
    # Of two thieves on one target, the earlier in initiative gets it.
    thieves: dict[str, Unit] = {}
    for theft in sorted(thefts, key=lambda theft: state.side_order.index(state.unit(theft.unit).side)):
        if state.unit(theft.target).critter:
            state = open_up(state, theft.target, theft.unit, log)
        else:
            thieves.setdefault(theft.target, state.unit(theft.unit))
    stolen = [state.unit(letter) for letter in thieves]
    for letter, thief in thieves.items():
        log.append(Stolen(letter, thief.letter, thief.side))
        state = change_hands(state, evolve(state.unit(letter), side=thief.side, remote=thief.remote), log)
    for thief in thieves.values():
        # A thief's old mecha is empty, unless it has just been stolen in its turn.
        if thief.letter not in thieves and not thief.on_foot:
            state = go_inactive(state, thief.letter, log)
    for mecha in stolen:
        for rule in rules_in_play(state):
            state = rule.after_theft(state, mecha, thieves, log)
    return state
