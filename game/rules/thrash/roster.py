"""The units that a setup brings, with their parts and pods, and how much of them is left."""

from collections.abc import Collection, Sequence
from fractions import Fraction

from game.engine.data import Data
from game.engine.design import FAIR
from game.engine.setup import Setup
from game.hexes.coords import Hex, letters
from game.rules.thrash.build.rating import overload_of
from game.rules.thrash.build.workshop import WORKSHOP
from game.rules.thrash.combining import places, split
from game.rules.thrash.machine import Driver
from game.rules.thrash.rule_names import BOOK, medium_of
from game.rules.thrash.state import Kit, State, Status, Unit


def kit_for(design: Data, rules: Sequence[str], overload: int = 0) -> Kit:
    return Kit(design, BOOK in rules, medium_of(rules), FAIR in rules, overload)


def _built(number: int, side: int, kit: Kit, at: Hex, extra_health: int) -> Unit:
    machine = kit.forms[0]
    health = max(1, machine.health + extra_health)
    return Unit(
        letters(number),
        side,
        kit,
        at,
        health=health,
        full_health=health,
        ep=machine.ep,
        ap=machine.ap,
        shots=tuple(weapon.shots for weapon in machine.weapons),
        shield=machine.shield_health,
        barrier=machine.barrier_health,
        pilot=machine.pilot.health,
    )


def deploy(setup: Setup) -> State:
    units: list[Unit] = []
    for number, placed in enumerate(setup.units, 1):
        extra = setup.side(placed.side).extra_hp
        design = placed.design or WORKSHOP.fresh
        kit = kit_for(design, setup.rules, overload_of(design, setup.rules, placed.extras))
        unit = _built(number, placed.side, kit, placed.at, extra)
        health, full = (max(1, hp + extra) if hp else unit.health for hp in (placed.hp, placed.full_hp))
        units.append(unit._replace(health=health, full_health=max(health, full)))
    for unit in units:
        design, extra = unit.kit.design, setup.side(unit.side).extra_hp
        for part in design.get("parts", ()):
            kit = kit_for(part, setup.rules, overload_of(part, setup.rules))
            built = _built(len(units) + 1, unit.side, kit, unit.at, extra)
            units.append(built._replace(status=Status.WAITING, part_of=unit.letter))
        if design.get("pod"):
            # A pod is counted in its mecha's rating, so it shares the overload.
            kit = kit_for(design["pod"], setup.rules, unit.kit.overload)
            built = _built(len(units) + 1, unit.side, kit, unit.at, 0)
            units.append(built._replace(status=Status.WAITING, pod_of=unit.letter))
    state = State(setup, tuple(units))
    # A gestalt takes the field as its parts.
    for unit in units[: len(setup.units)]:
        if unit.machine.parts and not unit.machine.merged and places(state, unit):
            state = split(state, unit, [])
            for part in state.parts_of(unit):
                state = state.with_unit(part._replace(ap=part.machine.ap))
    return state


def share_left(state: State, sides: Collection[int]) -> Fraction:
    """Of the health that these sides started with. Merging and splitting don't change it; pods count 0.

    So do the wearer of a broken suit, and a unit that is in hiding.
    """
    left, started = Fraction(0), Fraction(0)
    for unit, placed in zip(state.units, state.setup.units, strict=False):
        if unit.side not in sides:
            continue
        parts = state.parts_of(unit)
        pieces = parts if unit.status is Status.WAITING else [unit]
        full = sum(
            other.full_health for other in (parts if parts and not unit.kit.forms[0].merged else [unit])
        )
        health = sum(
            piece.health for piece in pieces if piece.driver is not Driver.WEARER and not piece.traces
        )
        left += Fraction(full * health, sum(unit.full_health for unit in pieces))
        began = max(1, placed.hp + state.setup.side(unit.side).extra_hp) if placed.hp else unit.full_health
        started += Fraction(full * began, unit.full_health)
    return left / started if started else left
