"""Damage lands all at once. Then someone has won, or it is a draw, or another round begins."""

from attrs import evolve

from game.engine.aim import AimKind
from game.engine.rulebook import Over
from game.engine.teams import camps_left
from game.engine.verdict import HOUSES_LOST
from game.hexes.features import Feature
from game.rules.bolly.effects.lasting import LASTING_RULES
from game.rules.bolly.events import Hurt, Log, QuietRound
from game.rules.bolly.losses import destroy
from game.rules.bolly.optional import rules_in_play
from game.rules.bolly.state import State, Step
from game.rules.bolly.steps import RoundStep
from game.rules.bolly.steps.closeness import nearest_enemies, shortest_walk
from game.rules.bolly.wild.damage import after_loss, ground_bites
from game.rules.bolly.wild.upkeep import critters_go, lay_eggs

QUIET_ROUNDS = 12


class Damage(RoundStep):
    def move_on(self, state: State, log: Log) -> State:
        before, (state, eventful) = state, land_damage(state, log)
        for rule in rules_in_play(state):
            state = rule.after_damage(before, state, log)
        if not state.setup.wild:
            return _next_round(state, eventful, log)
        if _lost_to_the_wild(state):
            return state.on_to(Step.OVER)
        state = _next_round(critters_go(state, log), eventful, log)
        return state if state.step is Step.OVER else lay_eggs(state)


def land_damage(state: State, log: Log) -> tuple[State, bool]:
    """And whether anything happened in the round. What bursts as it goes wounds others, and so on."""
    eventful, wild = bool(state.changed_hands or state.fallen), state.setup.wild
    for letter in state.fallen:
        state = after_loss(state, state.unit(letter), log, fell=True)
    state = ground_bites(state, log) if wild else state
    while True:
        lost, fallen = [], len(state.fallen)
        for unit in state.units:
            hp = max(0, unit.hp - unit.wounds)
            if unit.wounds:
                eventful = True
                log.append(Hurt(unit.letter, unit.wounds, hp))
                state = state.with_unit(evolve(unit, hp=hp, wounds=0))
            by_effect = any(rule.destroys(state, unit, log) for rule in LASTING_RULES.values())
            if by_effect or (unit.wounds and not hp):
                state, eventful = destroy(state, unit.letter, log), True
                lost.append(unit)
        for unit in lost if wild else ():
            state = after_loss(state, unit, log)
        for letter in state.fallen[fallen:]:
            state = after_loss(state, state.unit(letter), log, fell=True)
        if not any(unit.wounds for unit in state.units):
            return state, eventful


def houses_standing(state: State) -> int:
    return sum(feature is Feature.HOUSE for _, feature in state.board.features)


def _lost_to_the_wild(state: State) -> Over | None:
    setup, aim = state.setup, state.setup.aim
    if aim and aim.kind is AimKind.HOUSES and houses_standing(state) < aim.houses:
        sides = range(1, len(setup.sides) + 1)
        return Over(tuple(side for side in sides if setup.enemies(side, aim.side)), HOUSES_LOST)
    if all(unit.critter for unit in state.active()):
        # Tame critters don't fight on alone.
        wild = {placed.side for placed in setup.units if placed.critter}.intersection(state.sides_left())
        left = camps_left(setup.sides, wild)
        return Over(left[0], "last-standing") if len(left) == 1 else Over((), "nobody-left")
    return None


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
        if state.setup.wild and (over := _lost_to_the_wild(state)):
            return over
        if state.quiet == QUIET_ROUNDS:
            return Over((), "stalemate")
        left = camps_left(state.setup.sides, state.sides_left())
        return Over(left[0], "last-standing") if left else Over((), "nobody-left")
