"""Each weapon's reach and line of sight, for the board."""

from functools import partial

from attrs import evolve

from game.hexes.coords import Hex
from game.rules.thrash.attacks import reaching, ways
from game.rules.thrash.hiding import ANALYSIS
from game.rules.thrash.moves import Refusal
from game.rules.thrash.odds import odds
from game.rules.thrash.rule_names import COVER
from game.rules.thrash.state import Attack, State, Unit
from game.rules.thrash.threats import in_range
from game.ui.battle.menu_input import MenuOption, Preview, percent
from game.ui.battle.view import Note, Working
from game.ui.draw.canvas import clip
from game.ui.draw.colours import DIM, RANGE
from game.ui.skin import Skin
from game.ui.thrash.position import weapon_name
from game.ui.thrash.sums import working_of

_IN_THE_WAY = (Refusal.WALL_IN_THE_WAY, Refusal.HILL_IN_THE_WAY)
_NAME_WIDE = 16
NO_ANALYSIS = f"To see more, your side needs sensors {ANALYSIS}."


def carried(unit: Unit) -> list[int]:
    """The weapons that it has in this form, the longest in range first."""
    weapons = sorted(enumerate(unit.machine.weapons), key=lambda each: -each[1].range)
    return [index for index, weapon in weapons if not weapon.stowed]


def weapon_facts(unit: Unit, index: int) -> str:
    weapon = unit.machine.weapons[index]
    return f"{weapon.ap} AP, range {weapon.range}, {weapon.roll}."


def _reach(state: State, unit: Unit, index: int) -> tuple[frozenset[Hex], frozenset[Hex]]:
    """The hexes that it reaches, and those that only cover keeps it from. An empty one has a walker on it."""
    sides = range(1, len(state.setup.sides) + 1)
    walker = unit.grounded()._replace(
        traces=(), side=next(side for side in sides if state.setup.enemies(unit.side, side))
    )
    enemies = {enemy.at: enemy for enemy in state.enemies_of(unit)}
    reached, covered = {unit.at}, set()
    bare = evolve(
        state, setup=evolve(state.setup, rules=tuple(rule for rule in state.setup.rules if rule != COVER))
    )
    for at in {*in_range(bare, unit, index, walker), *enemies}:
        target = enemies.get(at) or walker._replace(at=at)
        found = [reaching(state, unit, target, attack) for attack in ways(unit, target, index)]
        if not all(isinstance(each, Refusal) for each in found):
            reached.add(at)
        elif any(each in _IN_THE_WAY for each in found) and state.board.has_footing(at):
            covered.add(at)
    return frozenset(reached), frozenset(covered)


def _legend(skin: Skin, unit: Unit, index: int, covered: bool) -> Working:
    name = clip(weapon_name(skin, unit.machine.weapons[index]), _NAME_WIDE)
    lines = [Note(skin.say("{name} from {at} reaches inside the pink line.", name=name, at=unit.at), RANGE)]
    lines += [Note(skin.say("A dark hex with × is near enough, but behind cover."), DIM)] * covered
    return Working(tuple(lines))


def range_preview(skin: Skin, state: State, unit: Unit, index: int, meant: Attack | None = None) -> Preview:
    """With the chance on each enemy in reach, whether or not the unit can pay just now.

    The sums are those of the attack that is `meant`, or else of the likeliest.
    """
    reached, covered = _reach(state, unit, index)
    within: dict[Hex, tuple[float, Attack]] = {}
    for enemy in state.enemies_of(unit):
        each = [meant._replace(target=enemy.letter)] if meant else ways(unit, enemy, index)
        if attack := next(
            (way for way in each if not isinstance(reaching(state, unit, enemy, way), Refusal)), None
        ):
            within[enemy.at] = odds(state, unit, enemy, attack).chance, attack
    if shown := meant or (within and max(within.values())[1]):
        working = working_of(skin, state, unit, state.unit(shown.target), shown)
    else:
        working = _legend(skin, unit, index, bool(covered))
    chances = {at: percent(chance) for at, (chance, _) in within.items()}
    return Preview(reached, chances, covered=covered, working=working)


def weapon_ranges(skin: Skin, state: State, unit: Unit, known: bool = True) -> list[MenuOption]:
    """The unit may be a copy, on another hex. Unless its insides are `known`, range is all that shows."""
    state = state.with_unit(unit)

    def preview(index: int) -> Preview:
        whole = range_preview(skin, state, unit, index)
        if known:
            return whole
        legend = _legend(skin, unit, index, bool(whole.covered))
        return whole._replace(chances=dict.fromkeys(whole.chances, "?"), working=legend)

    return [
        MenuOption(
            (),
            weapon_name(skin, unit.machine.weapons[index]),
            f"range {unit.machine.weapons[index].range}",
            weapon_facts(unit, index) if known else skin.say(NO_ANALYSIS),
            preview=partial(preview, index),
        )
        for index in carried(unit)
    ]
