"""Damage lands all at once. Then someone has won, or it is a draw, or another round begins."""

from attrs import evolve

from game.engine.rulebook import Over
from game.engine.teams import camps_left
from game.rules.bolly.events import Hurt, Log, MineExploded, QuietRound
from game.rules.bolly.losses import destroy
from game.rules.bolly.optional import rules_in_play
from game.rules.bolly.state import State, Step
from game.rules.bolly.steps import RoundStep
from game.rules.bolly.steps.closeness import nearest_enemies, shortest_walk

QUIET_ROUNDS = 12


class Damage(RoundStep):
    def move_on(self, state: State, log: Log) -> State:
        blown_up = {mine.target for mine in state.mines if mine.due <= state.round}
        eventful = bool(blown_up or state.changed_hands)
        before = state
        for unit in state.units:
            hp = max(0, unit.hp - unit.wounds)
            if unit.wounds:
                eventful = True
                log.append(Hurt(unit.letter, unit.wounds, hp))
                state = state.with_unit(evolve(unit, hp=hp, wounds=0))
            if unit.letter in blown_up:
                log.append(MineExploded(unit.letter))
            if unit.letter in blown_up or (unit.wounds and not hp):
                state = destroy(state, unit.letter, log)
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
    units = tuple(evolve(unit, stride=unit.fresh_stride()) for unit in state.units)
    lasting = State(state.setup, units, closest, quiet, state.round + 1, closest_walk=walk)
    return evolve(lasting, mines=state.mines, cables=state.cables)


class TheEnd(RoundStep):
    def asks(self, state: State) -> Over:
        if state.quiet == QUIET_ROUNDS:
            return Over((), "stalemate")
        left = camps_left(state.setup.sides, state.sides_left())
        return Over(left[0], "last-standing") if left else Over((), "nobody-left")
