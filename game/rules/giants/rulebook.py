"""Giants' round, step by step."""

from collections.abc import Iterator, Mapping

from game.engine.design import FAIR, Workshop
from game.engine.phases import Phase, Phased, once_a_battle
from game.engine.rulebook import Event, UnitSummary
from game.rules.giants.details import details
from game.rules.giants.events import Hurt, Struck
from game.rules.giants.invariants import faults
from game.rules.giants.odds import attack_odds
from game.rules.giants.robot import CREW_STEPS, CREWS, Kind
from game.rules.giants.roster import deploy
from game.rules.giants.state import COVER, TEAM_PLAY, TRUE_SIZE, State, Step, Unit
from game.rules.giants.steps import acting, combining, holding, jobs, rolling, rounds, winding
from game.rules.giants.workshop import WORKSHOP

ROUND: dict[Step, Phase[State]] = {
    Step.INITIATIVE: rounds.Initiative(),
    Step.PICK: rounds.Pick(),
    Step.HOLD: combining.Hold(),
    Step.PLACE: combining.Place(),
    Step.ACTION: acting.Act(),
    Step.DASH: acting.Dash(),
    Step.STICKY: acting.LeaveRoll(),
    Step.WATER: acting.EnterRoll(),
    Step.PULL: combining.Pull(),
    Step.AGREE: combining.Agree(),
    Step.JOB: jobs.NextJob(),
    Step.LEAD: jobs.Leader(),
    Step.HELP: jobs.Helpers(),
    Step.TARGET: jobs.Target(),
    Step.DEFEND: rolling.Defend(),
    Step.DODGE: rolling.Dodge(),
    Step.CHASE: rolling.Chase(),
    Step.ATTACK: rolling.Attack(),
    Step.BRACE: rolling.Brace(),
    Step.TASK: rolling.Work(),
    Step.FALL: winding.Fall(),
    Step.WIND_UP: winding.WindUp(),
    Step.END: rounds.EndOfTurn(),
    Step.OVER: rounds.TheEnd(),
}
_TEAM_ROUND = ROUND | {Step.HOLD: holding.OwnHold()}


def _phase_of(state: State) -> Phase[State]:
    return (_TEAM_ROUND if state.team_play else ROUND)[state.step]


class Giants(Phased[State]):
    name = "giants"
    decks: Mapping[str, tuple[str, ...]] = {}
    optional_rules: tuple[str, ...] = (
        COVER,
        FAIR,
        TEAM_PLAY,
        TRUE_SIZE,
        *(f"crew={scale}" for scale in CREWS),
        *(f"crew-step={step}" for step in CREW_STEPS),
    )
    starting_rules: tuple[str, ...] = (FAIR, TEAM_PLAY)
    presets: Mapping[str, tuple[str, ...]] = {
        "First game": (),
        "With cover": (COVER,),
        "True size": (COVER, TRUE_SIZE),
    }
    parts: tuple[str, ...] = ()
    critters: tuple[str, ...] = ()
    needs_map = True
    largest_die = 6
    workshop: Workshop | None = WORKSHOP
    details = staticmethod(details)
    start = staticmethod(once_a_battle(deploy))

    def __init__(self) -> None:
        super().__init__(_phase_of)

    def round(self, state: State) -> int:
        return state.round

    def fault(self, state: State) -> str | None:
        if fault := next(faults(state, self.start(state.setup)), None):
            return fault
        return None if _phase_of(state).asks(state) else "nothing is being asked"

    def damage(self, before: State, events: tuple[Event, ...]) -> Iterator[tuple[int, int, float]]:
        # An attack's first roll comes straight after its defence is picked.
        if before.defender and before.step is not Step.BRACE and before.dodge is None and not before.support:
            odds = attack_odds(
                before, before.jobs[0], before.unit(before.defender), before.step is Step.DODGE
            )
            yield before.actor.side, 0, odds.expected
        for event in events:
            if isinstance(event, Hurt):
                yield before.unit(event.by).side, event.amount, 0
            elif isinstance(event, Struck):
                # It rolls nothing, so it is just what was expected.
                yield before.unit(event.by).side, event.amount, event.amount

    def units(self, state: State) -> list[UnitSummary]:
        return [UnitSummary(unit.letter, unit.side, unit.active, unit.at) for unit in state.units]

    def describe(self, state: State) -> dict[str, dict[str, object]]:
        return {unit.letter: _described(state, unit) for unit in state.units}


def _described(state: State, unit: Unit) -> dict[str, object]:
    head, pod = state.head_of(unit), unit.kind is Kind.POD
    return {
        "side": unit.side,
        "at": list(unit.at),
        "hp": unit.sp,
        "status": "active" if unit.active else "inactive" if pod else "destroyed",
        "name": state.name_of(unit),
        "kind": unit.kind.value,
        "pod": unit.status.value if pod else None,
        "full_hp": unit.full_sp,
        "ep": unit.ep,
        "size": unit.robot.size,
        "whole_size": state.size_of(unit),
        "crew": unit.crew,
        "modules": [module.value for module in unit.robot.modules],
        "head": unit.part_of,
        # A part that shares its head's hex.
        "riding": head.letter if head.letter != unit.letter else None,
        "guarding": unit.guarding,
        "assisting": unit.assisting,
        "dents": unit.dents,
        "done": unit.done,
        "lead": head.lead.value,
        "support": head.support.value,
    } | _of_optional_rules(state, unit)


def _of_optional_rules(state: State, unit: Unit) -> dict[str, object]:
    found: dict[str, object] = {}
    if state.team_play:
        found |= {"boss": unit.boss, "blow": unit.blow, "marks": [list(at) for at in unit.marks]}
    if state.true_size:
        found["parked"] = unit.parked and list(unit.parked.at)
    return found


RULEBOOK = Giants()
