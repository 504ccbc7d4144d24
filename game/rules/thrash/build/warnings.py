"""What is legal in a design, but surely not what was meant."""

from collections.abc import Iterator

from game.engine.data import Data
from game.rules.thrash.attacks import TAILGUNNER_SAVES
from game.rules.thrash.build.assemble import machine_of
from game.rules.thrash.build.rating import overload_of
from game.rules.thrash.machine import Machine


def warnings_of(design: Data, rules: tuple[str, ...]) -> Iterator[str]:
    machine = machine_of(design)
    if overload := overload_of(design, rules):
        yield f"Overload: it is too strong for a fair fight, so every hit takes {overload}% more health."
    if machine.parts and not machine.merged:
        yield f"It takes the field as {len(machine.parts)} mecha, which its cost does not count."
    yield from _too_slow(machine)


def _too_slow(machine: Machine) -> Iterator[str]:
    for weapon in machine.weapons:
        ap = weapon.ap - TAILGUNNER_SAVES * bool(weapon.is_gun and machine.traits.tailgunner)
        if weapon.mount and ap > machine.ap:
            yield f"{weapon.name} can never be used: it takes {ap} AP, and a turn has {machine.ap}. Add Move."
