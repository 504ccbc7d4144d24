"""What would follow from a plan, by the same code that plays it. The screens and the AI ask this."""

from collections.abc import Mapping
from typing import NamedTuple

from attrs import evolve

from game.engine.rulebook import Event
from game.rules.bolly.attacks import attack_named
from game.rules.bolly.effects.cable import reel_in_critters
from game.rules.bolly.events import Log
from game.rules.bolly.movement import Route
from game.rules.bolly.state import Declaration, State, Step
from game.rules.bolly.steps.ending import land_damage
from game.rules.bolly.steps.fighting import Fight
from game.rules.bolly.wild.moves import end_move, step_to
from game.rules.bolly.wild.strike import strike

_FIGHTS = ((Step.PHYSICAL, Fight(physical=True)), (Step.SHOOTING, Fight(physical=False)))


class Preview(NamedTuple):
    state: State
    events: tuple[Event, ...]


def after_route(state: State, letter: str, route: Route) -> Preview:
    """If its terrain rolls go well: the landing, the slide, the crate."""
    log: Log = []
    state = end_move(step_to(state, state.unit(letter), route.end, route.jumps, log), letter, log)
    return Preview(state.with_unit(state.unit(letter).moved(mp=0, skid=None)), tuple(log))


def after_attacks(
    state: State,
    declared: tuple[Declaration, ...],
    hit: int = 6,
    damage: int = 1,
    faces: Mapping[str, tuple[int, int]] | None = None,
) -> Preview:
    """If these were the round's attacks, and the dice to hit and for damage showed these faces.

    `faces` gives some attackers, by letter, two faces of their own.
    """
    log: Log = []
    state = evolve(state, declared=declared)
    kinds = {attack_named(state, state.unit(one.unit), one.card).physical for one in declared}
    for step, fight in _FIGHTS:
        state = state.on_to(step) if fight.physical in kinds else state
        while state.step is step:
            if roll := fight.asks(state):
                to_hit, for_damage = (faces or {}).get(roll.unit or "", (hit, damage))
                state = fight.rolled(state, (for_damage if roll.needs is None else to_hit,), log)
            else:
                state = fight.move_on(state, log)
    return Preview(state, tuple(log))


def after_strikes(state: State) -> Preview:
    """The marks strike, cables drag critters, and all damage lands. No die is rolled, and none moves on."""
    log: Log = []
    return Preview(land_damage(reel_in_critters(strike(state, log), log), log)[0], tuple(log))
