"""The start of a turn: what comes back, the rolls for flaws, the cloak and the booster."""

from game.engine.phases import Phase
from game.engine.rulebook import PASS, Choice, Dice, Move, Roll
from game.rules.thrash import events
from game.rules.thrash.attacks import paid
from game.rules.thrash.combining import places, split
from game.rules.thrash.events import Log
from game.rules.thrash.heights import note_fall
from game.rules.thrash.hiding import INTELLIGENCE, uncloak, vanish
from game.rules.thrash.losses import hurt_pilot
from game.rules.thrash.moves import BOOSTS, CLOAK, D10, Purpose
from game.rules.thrash.state import Boost, State, Step, Unit
from game.rules.thrash.steps.acting import pick_up
from game.rules.thrash.upkeep import CLOAK_COST, after_boost, boosts, refreshed

D4 = 4
PARALYSIS_UP_TO = 3
REFILL_EP = 1
# By the book, bad sensors hold on d10 + style + intelligence of this + their level.
SENSORS_HOLD = 15
# The revision of the rulings from which a mecha that is shut down can do nothing at all.
POWERLESS_FROM = 3


class Begin(Phase[State]):
    def move_on(self, state: State, log: Log) -> State:
        was, unit = state.actor, refreshed(state.actor)
        letter, main = unit.letter, unit.kit.forms[0]
        log.append(events.TurnBegan(letter, unit.ap))
        news = (
            (was.down, events.GotUp(letter)),
            (unit.health > was.health, events.Repaired(letter, unit.health - was.health)),
            (unit.ep > was.ep, events.Recharged(letter, unit.ep - was.ep)),
            (unit.turn.raging, events.Enraged(letter)),
        )
        log += [event for happened, event in news if happened]
        if main.parts and not main.merged:
            log.append(events.Drained(letter, min(1, unit.ep)))
            unit = unit._replace(ep=max(0, unit.ep - 1))
            if not unit.ep and places(state, unit):
                return split(state, uncloak(unit, log), log).on_to(Step.END)
        due = unit.barrier_due is not None and unit.barrier_due <= state.round
        if due and unit.can_spend(REFILL_EP) and not unit.powerless:
            log.append(events.BarrierRefilled(letter))
            unit = unit._replace(barrier=main.barrier_health, barrier_due=None, ep=unit.ep - REFILL_EP)
        return state.with_unit(pick_up(unit, log), step=Step.SHUTDOWN)


class Flaw(Phase[State]):
    """A d10 that fails on a low face."""

    purpose: Purpose
    then: Step

    def fails_up_to(self, state: State, unit: Unit) -> int:
        """0 if there is no roll."""
        raise NotImplementedError

    def failed(self, state: State, unit: Unit) -> State:
        raise NotImplementedError

    def asks(self, state: State) -> Roll | None:
        unit = state.actor
        worst = self.fails_up_to(state, unit)
        return Roll(unit.side, unit.letter, self.purpose.value, 1, worst + 1, D10) if worst else None

    def rolled(self, state: State, dice: Dice, log: Log) -> State:
        failed = dice[0] <= self.fails_up_to(state, state.actor)
        log.append(events.Checked(state.actor.letter, self.purpose, dice[0], failed))
        state = state.on_to(self.then)
        return self.failed(state, state.actor) if failed else state

    def move_on(self, state: State, log: Log) -> State:
        return state.on_to(self.then)


class Shutdown(Flaw):
    purpose, then = Purpose.SHUTDOWN, Step.OVERHEAT

    def fails_up_to(self, state: State, unit: Unit) -> int:
        return int(bool(unit.machine.traits.shutdown) and state.round > 1 and not unit.shut_down)

    def failed(self, state: State, unit: Unit) -> State:
        return state.on_to(Step.SHUTDOWN_TURNS)


class ShutdownTurns(Phase[State]):
    def asks(self, state: State) -> Roll:
        return Roll(state.actor.side, state.actor.letter, Purpose.SHUTDOWN_TURNS.value, sides=D4)

    def rolled(self, state: State, dice: Dice, log: Log) -> State:
        unit = uncloak(state.actor, log)
        note_fall(unit, log)
        powerless = state.setup.revision >= POWERLESS_FROM
        unit = unit.grounded()._replace(ap=0, shut_down=dice[0], powerless=powerless, barrier_round=None)
        return state.with_unit(unit, step=Step.OVERHEAT)


class Overheat(Flaw):
    purpose, then = Purpose.OVERHEAT, Step.BURN

    def fails_up_to(self, state: State, unit: Unit) -> int:
        return int(bool(unit.machine.traits.overheating) and state.round > 1 and not unit.hot)

    def failed(self, state: State, unit: Unit) -> State:
        return state.with_unit(unit._replace(hot=True))


class Burn(Phase[State]):
    def asks(self, state: State) -> Roll | None:
        unit = state.actor
        if not unit.pilot or not (unit.hot or unit.machine.leaks):
            return None
        return Roll(unit.side, unit.letter, (Purpose.BURN if unit.hot else Purpose.LEAK).value, sides=D4)

    def rolled(self, state: State, dice: Dice, log: Log) -> State:
        return self.move_on(hurt_pilot(state, state.actor, dice[0], log), log)

    def move_on(self, state: State, log: Log) -> State:
        unit = state.actor
        if unit.active and unit.shut_down:
            log.append(events.ShutDown(unit.letter, unit.shut_down))
        return state.on_to(Step.SENSORS if unit.active and not unit.shut_down else Step.END)


class Sensors(Flaw):
    purpose, then = Purpose.SENSORS, Step.PARALYSIS

    def fails_up_to(self, state: State, unit: Unit) -> int:
        machine, level = unit.machine, unit.machine.traits.bad_sensors
        if not (level and machine.book):
            return level
        return min(max(1, SENSORS_HOLD + level - machine.pilot.style - INTELLIGENCE - 1), D10 - 1)

    def failed(self, state: State, unit: Unit) -> State:
        return state.with_unit(
            unit._replace(sensors_down=True) if unit.kit.book else unit.in_turn(blind=True)
        )


class Paralysis(Flaw):
    purpose, then = Purpose.PARALYSIS, Step.CLOAK

    def fails_up_to(self, state: State, unit: Unit) -> int:
        return PARALYSIS_UP_TO * unit.machine.pilot.paralysis

    def failed(self, state: State, unit: Unit) -> State:
        return state.with_unit(unit._replace(ap=unit.ap // 2).in_turn(paralysed=True))


class Cloak(Phase[State]):
    def asks(self, state: State) -> Choice | None:
        unit = state.actor
        if unit.machine.traits.cloak and unit.can_spend(CLOAK_COST.ep):
            return Choice(unit.side, unit.letter, Step.CLOAK.value, (CLOAK, PASS))
        return None

    def chosen(self, state: State, move: Move, log: Log) -> State:
        if move != CLOAK:
            return self.move_on(state, log)
        unit = state.actor
        log.append(events.Cloaked(unit.letter))
        if unit.kit.book and not unit.cloaked:
            unit = vanish(state, unit, log)
        return state.with_unit(paid(unit, CLOAK_COST)._replace(cloaked=True), step=Step.BOOSTER)

    def move_on(self, state: State, log: Log) -> State:
        return state.with_unit(uncloak(state.actor, log), step=Step.BOOSTER)


class Booster(Phase[State]):
    def asks(self, state: State) -> Choice | None:
        unit = state.actor
        options = tuple(BOOSTS[boost] for boost in boosts(unit))
        return Choice(unit.side, unit.letter, Step.BOOSTER.value, options) if len(options) > 1 else None

    def chosen(self, state: State, move: Move, log: Log) -> State:
        was = state.actor
        unit = after_boost(was, Boost(move.word))
        if unit != was:
            log.append(events.Boosted(unit.letter, unit.boost, was.ep - unit.ep, was.ap - unit.ap))
        if not unit.flying:
            note_fall(was, log)
        return state.with_unit(unit, step=Step.ACTION)

    def move_on(self, state: State, log: Log) -> State:
        return self.chosen(state, BOOSTS[Boost.OFF], log)
