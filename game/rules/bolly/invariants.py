"""Whether a position that was read from a file is one that the rules can go on from."""

from collections.abc import Iterator

from game.engine.setup import MOST_HP
from game.hexes.coords import letters, parse_hex
from game.rules.bolly.attacks import attack_named, attacks_known
from game.rules.bolly.cards import MP, SPECIALS, WEAPONS
from game.rules.bolly.effects.lasting import LASTING_RULES
from game.rules.bolly.optional.on_foot import COCKPIT, GRAB, PILOT_HP, OnFoot
from game.rules.bolly.optional.one_pilot import OnePilot
from game.rules.bolly.state import State, Status, Step, Unit
from game.rules.bolly.steps.closeness import nearest_enemies
from game.rules.bolly.steps.ending import QUIET_ROUNDS
from game.rules.bolly.wild.critters import broods, critter_lettered
from game.rules.bolly.wild.parts import PARTS

_STEPS = list(Step)


def faults(state: State) -> Iterator[str]:
    """Only the first can be relied on: each check takes those before it for granted."""
    if len(state.units) < len(state.setup.units):
        yield "a unit is missing"
    if OnFoot.name not in state.setup.rules and any(unit.pilot_at for unit in state.setup.units):
        yield f"a pilot can start on foot only with the {OnFoot.name} rule"
    for number, unit in enumerate(state.units, 1):
        if unit.letter != letters(number):
            yield f"unit {number} must have the letter {letters(number)}"
        if unit.on_foot != (number > len(state.setup.units) + len(list(broods(state.setup)))):
            yield "the pilots on foot must come after all the mecha"
        if unit.critter != critter_lettered(state.setup, letters(number)):
            yield f"unit {number} is not the critter that the setup says"
    if any(change.at not in state.setup.board for change in state.ground):
        yield "a change to the ground is off the map"
    for unit in state.units:
        yield from (f"unit {unit.letter} {fault}" for fault in _unit_faults(state, unit))
    standing = [unit for unit in state.units if unit.on_board and not unit.riding]
    if len(state.taken()) < len(standing):
        yield "two units are on one hex"
    if state.round < 1 or not 0 <= state.quiet < QUIET_ROUNDS + (state.step is Step.OVER):
        yield "the round or the count of quiet rounds is out of range"
    if any(
        state.is_hero(unit) and unit.side != placed.side
        for unit, placed in zip(state.units, state.setup.units, strict=False)
    ):
        yield "the hero can't change sides"
    for rule in LASTING_RULES.values():
        yield from rule.faults(state)
    yield from _round_faults(state)
    yield from _pilot_faults(state)


def _unit_faults(state: State, unit: Unit) -> Iterator[str]:
    if not 1 <= unit.side <= len(state.setup.sides):
        yield "is on no side"
    if (
        (unit.weapon or unit.special)
        if not unit.is_mecha
        else (unit.weapon not in WEAPONS or unit.special not in SPECIALS)
    ):
        yield "has a card that the game doesn't know"
    if not set(unit.parts) <= PARTS.keys():
        yield "has a part that the game doesn't know"
    if len(set(unit.improved).intersection(unit.parts)) < len(unit.improved):
        yield "must have each of its improved parts, and list it once"
    if not {unit.hurt_by, unit.nest} <= {None, *(other.letter for other in state.units)}:
        yield "names a unit that is not there"
    # A barrel may since have been left where a critter is due, or where a unit was.
    if not (state.board.has_footing(unit.at) or (not unit.on_board and state.board.feature_at(unit.at))):
        yield "is on a hex where nobody can stand"
    if not (unit.status is not Status.DESTROYED) <= unit.hp <= unit.full_hp <= MOST_HP or unit.wounds < 0:
        yield "has HP out of range"
    # Loose limits: the position may have been reached under rules that allowed more than today's.
    if not 0 <= unit.stride.mp <= 2 * MP or not 0 <= unit.stride.travelled <= 4 * MP:
        yield "has MP out of range"
    if not 0 <= unit.uses < 10:
        yield "has its special's uses out of range"
    rules = state.setup.rules
    if (unit.on_foot and OnFoot.name not in rules) or (unit.remote and OnePilot.name not in rules):
        yield "needs an optional rule that is off"
    if unit.status is (Status.INACTIVE if unit.on_foot else Status.ABOARD) or (unit.on_foot and unit.remote):
        yield "is neither a mecha nor a pilot"
    mounts = [
        other.letter for other in state.units if other.on_board and not other.on_foot and other.at == unit.at
    ]
    if unit.riding is not None and not (unit.on_foot and unit.riding in mounts):
        yield "must be a pilot, on the same hex as the mecha that it rides"


def _round_faults(state: State) -> Iterator[str]:
    active = {unit.letter for unit in state.active()}
    step, known = _STEPS.index(state.step), {unit.letter for unit in state.units}
    rolling = {unit.side for unit in state.active() if not unit.critter}
    barrels = {declaration.target for declaration in state.declared if parse_hex(declaration.target)}
    before_thefts = step <= _STEPS.index(Step.PHYSICAL)
    if before_thefts and (nearest_enemies(state) is None or state.changed_hands):
        yield "the round can't go on: no enemies are left, or a theft came too early"
    if state.step is not Step.INITIATIVE and not rolling <= set(state.side_order):
        yield "a side is missing from the order of play"
    if len(set(state.order)) < len(state.order) or not set(state.order) <= known:
        yield "the order of play must name each unit once"
    if state.step is Step.MOVE and not active.intersection(state.order[-1:]):
        yield "the unit that is moving is not there"
    if state.step is not Step.MOVE and (state.leaving or state.wading):
        yield "a terrain roll is owed outside the move step"
    if state.done < 0 or (state.declared and step < _STEPS.index(Step.DECLARE)):
        yield "the steps of the round are out of order"
    for declaration in state.declared:
        if not {declaration.unit, declaration.target} <= (
            active | barrels if before_thefts else known | barrels
        ):
            yield "an attack names a unit that is not there"
        if declaration.card not in {
            attack.name for attack in attacks_known(state, state.unit(declaration.unit))
        }:
            yield f"unit {declaration.unit} has no such attack"


def _pilot_faults(state: State) -> Iterator[str]:
    if OnePilot.name in state.setup.rules:
        for side in {unit.side for unit in state.active() if not unit.critter}:
            if sum(unit.side == side and not (unit.remote or unit.critter) for unit in state.active()) != 1:
                yield f"side {side} must have exactly one pilot"
    for pilot in (unit for unit in state.units if unit.on_foot):
        if pilot.full_hp != PILOT_HP or pilot.uses:
            yield f"pilot {pilot.letter} must have {PILOT_HP} HP and no cards"
        took_a_cockpit = pilot.status is Status.ABOARD and pilot.letter in state.changed_hands
        if not (pilot.active or took_a_cockpit) and (pilot.riding or pilot.wounds):
            yield f"pilot {pilot.letter} is not on the board, so can't ride or be wounded"
    if (state.leaving or state.wading) and state.unit(state.order[-1]).on_foot:
        yield "a pilot takes no terrain roll"
    for declaration in state.declared:
        unit, target = state.unit(declaration.unit), state.unit(declaration.target)
        if unit.on_foot != (declaration.card in (GRAB.name, COCKPIT.name)):
            yield f"unit {declaration.unit} has no such attack"
        if target.on_foot and not any(attack_named(state, unit, declaration.card).damage):
            yield f"unit {declaration.unit} can make that attack only on a mecha"
        if (
            declaration.card == COCKPIT.name
            and unit.riding != declaration.target
            and state.step is not Step.OVER
        ):
            yield f"pilot {declaration.unit} must ride the mecha whose cockpit it tries"
