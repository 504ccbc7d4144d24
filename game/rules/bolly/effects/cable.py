"""cable: it drags a mecha one hex nearer each round, until a 6 breaks it. A mecha has one cable to fire."""

from collections.abc import Iterator

from attrs import evolve, frozen

from game.engine.rulebook import Dice, Roll
from game.hexes.coords import Hex
from game.hexes.terrain import Terrain
from game.rules.bolly.cards import SAVE_NEEDS, Lasting
from game.rules.bolly.effects.base import LastingRule
from game.rules.bolly.events import AttackEvent, Log, Moved, UnitEvent
from game.rules.bolly.state import Cable, Declaration, State, Step, Unit
from game.rules.bolly.wild.events import Pushed
from game.rules.bolly.wild.harm import kind_of


@frozen
class CableTied(AttackEvent):
    pass


@frozen
class Dragged(Moved):
    by: str
    face: int


@frozen
class CableHeld(UnitEvent):
    by: str
    face: int


@frozen
class CableBroke(UnitEvent):
    by: str
    face: int


@frozen
class CableDropped(UnitEvent):
    by: str


def _dragged_to(state: State, cable: Cable) -> Hex | None:
    at, winch = state.unit(cable.target).at, state.unit(cable.unit).at
    return next((to for to in state.free_steps(at) if to.distance(winch) < at.distance(winch)), None)


def reel_in_critters(state: State, log: Log) -> State:
    """The part of the cables' step that takes no dice."""
    rule = CableRule()
    if not any(state.unit(cable.target).critter for cable in state.cables):
        return state
    state = state.on_to(rule.step)
    while state.done < len(state.cables):
        state = state.next_one() if rule.asks(state) else rule.move_on(state, log)
    return state


class CableRule(LastingRule):
    step = Step.CABLES

    def attach(self, state: State, hit: Declaration, log: Log) -> State:
        if state.unit(hit.target).on_foot:
            return state
        log.append(CableTied(hit.unit, hit.card, hit.target))
        others = (cable for cable in state.cables if cable.unit != hit.unit)
        return evolve(state, cables=(*others, Cable(hit.unit, hit.target)))

    def is_on(self, state: State, unit: Unit) -> bool:
        return any(cable.target == unit.letter for cable in state.cables)

    def asks(self, state: State) -> Roll | None:
        if state.done == len(state.cables):
            return None
        unit = state.unit(state.cables[state.done].target)
        return None if unit.critter else Roll(unit.side, unit.letter, Lasting.CABLE.value, needs=SAVE_NEEDS)

    def rolled(self, state: State, dice: Dice, log: Log) -> State:
        cable, face = state.cables[state.done], dice[0]
        if face >= SAVE_NEEDS:
            log.append(CableBroke(cable.target, cable.unit, face))
            return evolve(state, cables=state.cables[: state.done] + state.cables[state.done + 1 :])
        unit, to = state.unit(cable.target), _dragged_to(state, cable)
        if to is None:
            log.append(CableHeld(cable.target, cable.unit, face))
            return state.next_one()
        log.append(Dragged(cable.target, to, unit.facing, cable.unit, face))
        return state.with_unit(unit.moved(at=to)).next_one()

    def move_on(self, state: State, log: Log) -> State:
        """A critter rolls no dice: it is dragged once, and then bites through."""
        if state.done == len(state.cables):
            return state.next_step()
        cable = state.cables[state.done]
        critter = state.unit(cable.target)
        # The cable must not undo the shot that tied it.
        wet = state.board.terrain_at(critter.at) is Terrain.WATER
        stays = wet or critter.wounds >= critter.hp or kind_of(critter).boss
        if not stays and (to := _dragged_to(state, cable)):
            log.append(Pushed(cable.target, to, critter.facing, cable.unit))
            state = state.with_unit(critter.moved(at=to))
        log.append(CableDropped(cable.target, cable.unit))
        return evolve(state, cables=state.cables[: state.done] + state.cables[state.done + 1 :])

    def release(self, state: State, letter: str, log: Log) -> State:
        dropped = [cable for cable in state.cables if letter in (cable.unit, cable.target)]
        log.extend(CableDropped(cable.target, cable.unit) for cable in dropped)
        return evolve(state, cables=tuple(cable for cable in state.cables if cable not in dropped))

    def faults(self, state: State) -> Iterator[str]:
        mecha = {unit.letter for unit in state.active() if not unit.on_foot}
        if any(not {cable.unit, cable.target} <= mecha for cable in state.cables):
            yield "a cable must join two active mecha"

    def describe(self, state: State, unit: Unit) -> dict[str, object]:
        return {"cable": next((cable.target for cable in state.cables if cable.unit == unit.letter), None)}
