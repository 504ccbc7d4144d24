"""Damage lands all at once. Then someone has won, or it is a draw, or another round begins."""

from attrs import evolve

from game.engine.rulebook import Over
from game.engine.teams import camps_left
from game.rules.bolly.effects.lasting import LASTING_RULES
from game.rules.bolly.events import Hurt, Log, QuietRound
from game.rules.bolly.losses import destroy
from game.rules.bolly.optional import rules_in_play
from game.rules.bolly.state import State, Step
from game.rules.bolly.steps import RoundStep
from game.rules.bolly.steps.closeness import nearest_enemies, shortest_walk

QUIET_ROUNDS = 12


class Damage(RoundStep):
    def move_on(self, state: State, log: Log) -> State:
        before, eventful = state, bool(state.changed_hands)
        for unit in state.units:
            hp = max(0, unit.hp - unit.wounds)
            if unit.wounds:
                eventful = True
                log.append(Hurt(unit.letter, unit.wounds, hp))
                state = state.with_unit(evolve(unit, hp=hp, wounds=0))
            by_effect = any(rule.destroys(state, unit, log) for rule in LASTING_RULES.values())
            if by_effect or (unit.wounds and not hp):
                state, eventful = destroy(state, unit.letter, log), True
        for rule in rules_in_play(state):
            state = rule.after_damage(before, state, log)
        return _next_round(state, eventful, log)


def _next_round(state: State, eventful: bool, log: Log) -> State:
    apart = nearest_enemies(state)
    if apart is None:
        return state.on_to(Step.OVER)
    closest, walk = apart, shortest_walk(state)
    if not eventful:
        closest = min(closest, state.closest)
        walk = min(
            (distance for distance in (walk, state.closest_walk) if distance is not None), default=None
        )
    if eventful or (closest, walk) != (state.closest, state.closest_walk):
        quiet = 0
    elif state.setup.timed:
        # The aim's last round ends the battle, so it is never a draw.
        quiet = min(state.quiet + 1, QUIET_ROUNDS - 1)
    else:
        quiet = state.quiet + 1
        log.append(QuietRound(QUIET_ROUNDS - quiet))
    if quiet == QUIET_ROUNDS:
        return evolve(state, quiet=quiet).on_to(Step.OVER)
    return evolve(state.next_round(), closest=closest, closest_walk=walk, quiet=quiet)


class TheEnd(RoundStep):
    def asks(self, state: State) -> Over:
        if state.quiet == QUIET_ROUNDS:
            return Over((), "stalemate")
        left = camps_left(state.setup.sides, state.sides_left())
        return Over(left[0], "last-standing") if left else Over((), "nobody-left")
