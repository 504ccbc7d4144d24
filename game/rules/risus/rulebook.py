"""Risus, task by task."""

from collections.abc import Callable, Iterator, Mapping

from attrs import evolve

from game.engine.design import FAIR, Workshop
from game.engine.phases import PlainRulebook
from game.engine.rulebook import Answer, Ask, Event, Move, UnitSummary
from game.engine.setup import Setup
from game.hexes.coords import letters
from game.rules.risus.actions import is_hurried
from game.rules.risus.building import build, keys_of
from game.rules.risus.design import WORKSHOP
from game.rules.risus.details import details
from game.rules.risus.events import Attacked, GearLost, Lost
from game.rules.risus.invariants import faults
from game.rules.risus.odds import attack_outlook
from game.rules.risus.optional import EARLY_END, HANDY_GEAR, NAMES, PRESETS
from game.rules.risus.pools import pilot_dice
from game.rules.risus.state import Part, State, Step, Task
from game.rules.risus.steps import attacking, chasing, losing, rounds, turns
from game.rules.risus.work import Asking, Work

STEPS: dict[Step, Callable[[Work], None]] = {
    Step.INITIATIVE: rounds.initiative,
    Step.BEGIN: turns.begin_turn,
    Step.ACTION: turns.act,
    Step.RESIST: chasing.resist,
    Step.CHASE: chasing.chase,
    Step.SPREAD: attacking.spread,
    Step.AID: attacking.aid,
    Step.HIT: attacking.hit,
    Step.BOOST: attacking.boost,
    Step.DAMAGE: attacking.damage,
    Step.SOAK: attacking.soak,
    Step.LOSE: losing.lose,
    Step.GUARD: losing.guard,
    Step.STUN: losing.stun,
    Step.STRUCTURE: losing.structure,
    Step.EJECT: losing.eject,
    Step.END: rounds.end_turn,
    Step.OVER: rounds.over,
}


def _settle(state: State, log: list[Event], move: Move | None = None) -> tuple[State, Ask]:
    """Works through the tasks until one has something to ask."""
    while True:
        work = Work(state, log, move)
        try:
            STEPS[state.step](work)
        except Asking as asking:
            return state, asking.ask
        state, move = work.finished(), None


class Risus(PlainRulebook[State]):
    name = "risus"
    decks: Mapping[str, tuple[str, ...]] = {}
    optional_rules: tuple[str, ...] = NAMES
    starting_rules: tuple[str, ...] = (FAIR, HANDY_GEAR, EARLY_END)
    presets: Mapping[str, tuple[str, ...]] = PRESETS
    parts: tuple[str, ...] = ()
    critters: tuple[str, ...] = ()
    needs_map = False
    largest_die = 6
    workshop: Workshop | None = WORKSHOP
    details = staticmethod(details)

    def __init__(self) -> None:
        # The latest position and its question, which is wanted several times over.
        self._asked: tuple[State, Ask] | None = None

    def start(self, setup: Setup) -> State:
        units = (
            build(letters(number), placed, setup.rules, setup.side(placed.side).extra_hp)
            for number, placed in enumerate(setup.units, 1)
        )
        return State(setup, tuple(units))

    def asks(self, state: State) -> Ask:
        asked = self._asked
        return asked[1] if asked and asked[0] is state else _settle(state, [])[1]

    def answer(self, state: State, answer: Answer) -> tuple[State, tuple[Event, ...]]:
        self.asks(state).check(answer)
        log: list[Event] = []
        if isinstance(answer, Move):
            asked = _settle(state, log, answer)
        else:
            asked = _settle(evolve(state, rolls=(*state.rolls, answer)), log)
        self._asked = asked
        return asked[0], tuple(log)

    def round(self, state: State) -> int:
        return state.round

    def fault(self, state: State) -> str | None:
        if fault := next(faults(state, self.start(state.setup)), None):
            return fault
        return None if _settle(state, [])[0] is state else "nothing is being asked"

    def damage(self, before: State, events: tuple[Event, ...]) -> Iterator[tuple[int, int, float]]:
        for event in events:
            if isinstance(event, Attacked):
                weapon, drone = (None, event.index) if event.drone else (event.index, None)
                attack = Task(Step.HIT, event.unit, event.targets, weapon, drone, blast=event.blast)
                attack = evolve(attack, hurried=is_hurried(before.rules, event.shots))
                yield before.unit(event.unit).side, 0, attack_outlook(before, attack, event.shots).damage
            elif (
                isinstance(event, Lost | GearLost)
                and event.part is Part.ARMOR
                and before.are_enemies(event.by, event.unit)
            ):
                yield before.unit(event.by).side, 1, 0

    def units(self, state: State) -> list[UnitSummary]:
        return state.summaries()

    def describe(self, state: State) -> dict[str, dict[str, object]]:
        return {
            unit.letter: {
                "side": unit.side,
                "hp": unit.armor,
                "status": "active" if unit.active else "destroyed",
                "name": unit.name,
                "kind": unit.kind.value,
                "squad": unit.squad or None,
                "full_hp": unit.full.armor,
                **{part.value: unit.rank(part) for part in Part},
                "handling": unit.handling,
                "gunnery": unit.gunnery,
                "pilot_dice": pilot_dice(unit),
                "weapons": [
                    {
                        "name": weapon.name,
                        "dice": weapon.dice,
                        "ranged": weapon.ranged,
                        "ammo": weapon.ammo,
                        "tags": [*weapon.tags],
                    }
                    for weapon in unit.weapons
                ],
                "gear": [keys_of(item).thawed() for item in unit.gear],
                "stance": unit.stance and unit.stance.value,
                "stunned": unit.stunned,
                "locked": list(state.locked_with(unit.letter)),
                "closing": unit.closing,
                "ejected": unit.ejected,
            }
            for unit in state.units
        }


RULEBOOK = Risus()
