"""Thrash's round, step by step."""

from collections.abc import Collection, Iterator, Mapping, Sequence

from game.engine.design import FAIR, Workshop
from game.engine.number_settings import NumberSetting
from game.engine.phases import Phase, Phased, once_a_battle
from game.engine.rulebook import Event, UnitSummary
from game.hexes.coords import Hex
from game.rules.thrash import hiding
from game.rules.thrash.build.bounds import POINTS
from game.rules.thrash.build.workshop import WORKSHOP
from game.rules.thrash.details import details
from game.rules.thrash.events import Hit, Hurt, Missed
from game.rules.thrash.invariants import faults
from game.rules.thrash.odds import defence, odds_now
from game.rules.thrash.roster import deploy
from game.rules.thrash.rule_names import BOOK, COVER, LAND, SEA, SPACE
from game.rules.thrash.state import State, Status, Step, Unit
from game.rules.thrash.steps import acting, attacking, looking, rounds, starting

ROUND: dict[Step, Phase[State]] = {
    Step.INITIATIVE: rounds.Initiative(),
    Step.BEGIN: starting.Begin(),
    Step.SHUTDOWN: starting.Shutdown(),
    Step.SHUTDOWN_TURNS: starting.ShutdownTurns(),
    Step.OVERHEAT: starting.Overheat(),
    Step.BURN: starting.Burn(),
    Step.SENSORS: starting.Sensors(),
    Step.PARALYSIS: starting.Paralysis(),
    Step.CLOAK: starting.Cloak(),
    Step.BOOSTER: starting.Booster(),
    Step.ACTION: acting.Action(),
    Step.STICKY: acting.LeaveRoll(),
    Step.WATER: acting.EnterRoll(),
    Step.HOLD: acting.Holding(),
    Step.STRUGGLE: acting.Struggle(),
    Step.REACT: attacking.React(),
    Step.HIT: attacking.ToHit(),
    Step.DAMAGE: attacking.Damage(),
    Step.SOAK: attacking.Soak(),
    Step.LOOK: looking.Look(),
    Step.END: rounds.EndOfTurn(),
    Step.OVER: rounds.TheEnd(),
}


class Thrash(Phased[State]):
    name = "thrash"
    decks: Mapping[str, tuple[str, ...]] = {}
    optional_rules: tuple[str, ...] = (COVER, BOOK, FAIR, LAND, SEA, SPACE)
    starting_rules: tuple[str, ...] = (FAIR,)
    presets: Mapping[str, tuple[str, ...]] = {
        "First game": (),
        "With cover": (COVER,),
        "By the book": (COVER, BOOK),
    }
    parts: tuple[str, ...] = ()
    critters: tuple[str, ...] = ()
    needs_map = True
    number_settings: tuple[NumberSetting, ...] = (POINTS,)
    largest_die = 20
    workshop: Workshop | None = WORKSHOP
    details = staticmethod(details)
    start = staticmethod(once_a_battle(deploy))

    def __init__(self) -> None:
        super().__init__(lambda state: ROUND[state.step])

    def seen_by(self, state: State, sides: Collection[int]) -> State:
        return hiding.seen_by(state, sides)

    def told_to(self, before: State, events: Sequence[Event], sides: Collection[int]) -> Sequence[Event]:
        return hiding.told_to(before, events, sides)

    def round(self, state: State) -> int:
        return state.round

    def fault(self, state: State) -> str | None:
        if fault := next(faults(state, self.start(state.setup)), None):
            return fault
        return None if ROUND[state.step].asks(state) else "nothing is being asked"

    def damage(self, before: State, events: tuple[Event, ...]) -> Iterator[tuple[int, int, float]]:
        for event in events:
            if isinstance(event, Hit | Missed):
                yield before.unit(event.unit).side, 0, odds_now(before).expected
            elif isinstance(event, Hurt):
                yield before.unit(event.by).side, event.amount, 0

    def units(self, state: State) -> list[UnitSummary]:
        return [
            UnitSummary(unit.letter, unit.side, not unit.out, _known_hex(unit), part_of=unit.part_of)
            for unit in state.units
            if unit.status is not Status.WAITING
        ]

    def describe(self, state: State) -> dict[str, dict[str, object]]:
        return {
            unit.letter: _described(state, unit) for unit in state.units if unit.status is not Status.WAITING
        }


def _known_hex(unit: Unit) -> Hex | None:
    return None if unit.status is Status.UNSEEN else unit.at


def _by_the_book(state: State, unit: Unit) -> dict[str, object]:
    return {
        "height": unit.height(state.board),
        "altitude": unit.altitude,
        "unseen_by": [{"side": trace.side, "last_seen": list(trace.at)} for trace in unit.traces],
        "driver": unit.driver.value,
        "dazed": unit.dazed,
        "ejected": unit.ejected,
        "barrier_up": state.barrier_is_up(unit),
        "sensors_down": unit.sensors_down,
    }


def _described(state: State, unit: Unit) -> dict[str, object]:
    machine, dropped = unit.machine, {dropped.weapon: list(dropped.at) for dropped in unit.dropped}
    return {
        "side": unit.side,
        "at": list(at) if (at := _known_hex(unit)) else None,
        "hp": unit.health,
        "status": "destroyed" if unit.out else "active",
        "fate": unit.status.value if unit.out else None,
        "name": state.name_of(unit),
        "full_hp": unit.full_health,
        "ap": unit.ap,
        "ep": unit.ep,
        "armour": machine.armour,
        "shock": unit.shock,
        "stability": machine.stability,
        "defence": sum(defence(None, unit).values()),
        "pace": unit.pace,
        "down": unit.down,
        "booster": unit.boost.value,
        "shield": unit.shield,
        "barrier": unit.barrier,
        "pilot": unit.pilot,
        "form": unit.form,
        "cloaked": unit.cloaked,
        "hot": unit.hot,
        "shut_down": unit.shut_down,
        "held_by": unit.held and unit.held.by,
        "part_of": unit.part_of,
        "pod_of": unit.pod_of,
        "weapons": [
            {
                "name": weapon.name,
                "shots": shots,
                "jammed": index == unit.jammed,
                "dropped": dropped.get(index),
            }
            for index, (weapon, shots) in enumerate(zip(machine.weapons, unit.shots, strict=True))
            if not weapon.stowed
        ],
        **(_by_the_book(state, unit) if machine.book else {}),
    }


RULEBOOK = Thrash()
