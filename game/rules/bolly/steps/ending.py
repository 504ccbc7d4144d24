"""Damage lands all at once. Then someone has won, or it is a draw, or another round begins."""

from attrs import evolve

from game.engine.rulebook import Over
from game.engine.teams import camps_left
from game.engine.verdict import HERO_LOST, HOUSES_LOST
from game.hexes.features import WILD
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
        if _ended_early(state):
            return state.on_to(Step.OVER)
        if not state.setup.wild:
            return _next_round(state, eventful, log)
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


def aim_spoiled(state: State) -> str | None:
    """Why the aim's side has lost, whatever else it has done."""
    if not (aim := state.setup.aim):
        return None
    if aim.hero and not state.unit(aim.hero).active:
        return HERO_LOST
    return HOUSES_LOST if WILD in state.setup.rules and state.board.houses < aim.houses else None


def _ended_early(state: State) -> Over | None:
    setup = state.setup
    if setup.aim and (why := aim_spoiled(state)):
        sides = range(1, len(setup.sides) + 1)
        return Over(tuple(side for side in sides if setup.enemies(side, setup.aim.side)), why)
    if setup.wild and all(unit.critter for unit in state.active()):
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
        if over := _ended_early(state):
            return over
        if state.quiet == QUIET_ROUNDS:
            return Over((), "stalemate")
        left = camps_left(state.setup.sides, state.sides_left())
        return Over(left[0], "last-standing") if left else Over((), "nobody-left")
