"""Bolly's round, step by step."""

from collections.abc import Iterator, Mapping

from attrs import evolve

from game.engine.design import Workshop
from game.engine.phases import Phased
from game.engine.rulebook import Event, UnitSummary
from game.engine.setup import Placed, Setup
from game.hexes.coords import letters, number_of
from game.rules.bolly.cards import HP, SPECIALS, WEAPONS
from game.rules.bolly.details import card_figures, details
from game.rules.bolly.effects.lasting import LASTING_RULES
from game.rules.bolly.events import Attacked, Wounded
from game.rules.bolly.invariants import faults
from game.rules.bolly.optional import NAMES, PRESETS, rules_in_play
from game.rules.bolly.state import State, Step, Stride, Unit
from game.rules.bolly.steps import RoundStep
from game.rules.bolly.steps.closeness import nearest_enemies, shortest_walk
from game.rules.bolly.steps.declaring import Declare, Dodge
from game.rules.bolly.steps.ending import Damage, TheEnd
from game.rules.bolly.steps.fighting import Fight
from game.rules.bolly.steps.initiative import Initiative
from game.rules.bolly.steps.moving import Moving, Pick, React
from game.rules.bolly.wild.critters import CRITTERS
from game.rules.bolly.wild.harm import kind_of
from game.rules.bolly.wild.marks import arriving, marks
from game.rules.bolly.wild.parts import PARTS
from game.rules.bolly.wild.strike import Strike
from game.rules.bolly.wild.upkeep import build_critter, start_critters

ROUND: dict[Step, RoundStep] = {
    Step.INITIATIVE: Initiative(),
    Step.PICK: Pick(),
    Step.MOVE: Moving(),
    Step.REACT: React(),
    Step.DECLARE: Declare(),
    Step.DODGE: Dodge(),
    Step.PHYSICAL: Fight(physical=True),
    Step.SHOOTING: Fight(physical=False),
    Step.STRIKE: Strike(),
    **{rule.step: rule for rule in LASTING_RULES.values()},
    Step.DAMAGE: Damage(),
    Step.OVER: TheEnd(),
}


def build(letter: str, placed: Placed, extra_hp: int) -> Unit:
    if placed.critter:
        return build_critter(letter, placed, extra_hp)
    special = SPECIALS[placed.cards["special"]]
    unit = Unit(
        letter,
        placed.side,
        Stride(placed.at, placed.facing, 0),
        *placed.health(HP + special.hp, extra_hp),
        placed.cards["weapon"],
        special.name,
        special.uses,
        parts=placed.parts,
        improved=placed.improved,
    )
    return evolve(unit, stride=unit.fresh_stride())


class Bolly(Phased[State]):
    name = "bolly"
    decks: Mapping[str, tuple[str, ...]] = {"weapon": tuple(WEAPONS), "special": tuple(SPECIALS)}
    optional_rules: tuple[str, ...] = NAMES
    starting_rules: tuple[str, ...] = ()
    presets: Mapping[str, tuple[str, ...]] = PRESETS
    parts: tuple[str, ...] = tuple(PARTS)
    critters: tuple[str, ...] = tuple(CRITTERS)
    needs_map = True
    largest_die = 6
    workshop: Workshop | None = None
    details = staticmethod(details)
    describe_cards = staticmethod(card_figures)

    def __init__(self) -> None:
        super().__init__(lambda state: ROUND[state.step])

    def start(self, setup: Setup) -> State:
        units = tuple(
            build(letters(number), placed, setup.side(placed.side).extra_hp)
            for number, placed in enumerate(setup.units, 1)
        )
        state = State(setup, units, closest=0)
        state = start_critters(state) if setup.wild else state
        for rule in rules_in_play(state):
            state = rule.start(state)
        state = evolve(state, closest=nearest_enemies(state) or 0, closest_walk=shortest_walk(state))
        # Against critters alone, there is nobody to roll initiative with.
        return self.run_on(state, []) if setup.wild else state

    def round(self, state: State) -> int:
        return state.round

    def fault(self, state: State) -> str | None:
        return next(faults(state), None)

    def damage(self, before: State, events: tuple[Event, ...]) -> Iterator[tuple[int, int, float]]:
        for event in events:
            if isinstance(event, Attacked):
                yield before.unit(event.unit).side, 0, event.expected
            elif isinstance(event, Wounded):
                yield before.unit(event.unit).side, event.amount, 0

    def units(self, state: State) -> list[UnitSummary]:
        return [
            UnitSummary(
                unit.letter, unit.side, unit.active, unit.at, unit.on_foot, nest=kind_of(unit).hatches
            )
            for unit in state.units
            if unit.listed
        ]

    def houses(self, state: State) -> int:
        return state.board.houses

    def describe_ground(self, state: State) -> dict[str, object]:
        ground: dict[str, object] = {
            "marks": [
                {"at": list(at), "by": by, "damage": damage}
                for at, by, damage in marks(state)
                if state.step is not Step.OVER
            ]
        }
        if state.setup.wild:
            ground["arrivals"] = [{"at": list(unit.at), "critter": unit.critter} for unit in arriving(state)]
            ground["features"] = [
                {"at": list(at), "feature": kind.value} for at, kind in state.board.features
            ]
        return ground

    def describe(self, state: State) -> dict[str, dict[str, object]]:
        return {
            unit.letter: {
                "side": unit.side,
                "at": list(unit.at),
                "facing": None if unit.on_foot else unit.facing.name,
                "hp": unit.hp,
                "mp": unit.stride.mp,
                "weapon": unit.weapon or None,
                "special": unit.special or None,
                "status": unit.status.value,
                "name": ""
                if unit.on_foot or unit.nest
                else state.setup.units[number_of(unit.letter) - 1].name,
                "uses": unit.uses,
                "reloading": state.round < unit.ready_in,
                "wounds": unit.wounds,
                **{
                    key: value
                    for rule in LASTING_RULES.values()
                    for key, value in rule.describe(state, unit).items()
                },
                "remote": unit.remote and unit.active,
                "on_foot": unit.on_foot,
                "riding": unit.riding,
                "parts": list(unit.parts),
                "improved": list(unit.improved),
                "critter": unit.critter or None,
            }
            for unit in state.units
            if unit.listed
        }


RULEBOOK = Bolly()
