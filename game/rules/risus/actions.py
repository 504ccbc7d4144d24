"""What a unit may do on its turn, and whom an attack is rolled against."""

from collections.abc import Iterator, Sequence

from attrs import evolve

from game.engine.design import FAIR
from game.engine.rulebook import PASS, Move
from game.rules.risus import moves
from game.rules.risus.harm import shoots_alone
from game.rules.risus.moves import Use
from game.rules.risus.pools import weapon_of
from game.rules.risus.state import AREA, MISSILE, GearKind, Part, State, Step, Task, Unit, Weapon

SALVO_CAP = 2
AREA_CAP = 3
BLAST_DICE = 5
# With `wild-shots`, a miss finds another enemy on this or less.
WILD = 3
# In a choice with more options than this, only some sizes of salvo are listed and weighed.
LONG_LIST = 500
ROUND_SALVOS = (1, 2, 3, 5, 10, 25)
ATTACKS = (moves.SHOOT, moves.STRIKE, moves.DRONE)


def actions(state: State, unit: Unit) -> tuple[Move, ...]:
    locked, enemies = state.locked_with(unit.letter), [enemy.letter for enemy in state.enemies_of(unit)]
    options: list[Move] = []
    for index, weapon in enumerate(unit.weapons):
        if not weapon.ranged:
            options += (Use(word=moves.STRIKE, target=foe, index=index) for foe in locked)
        elif weapon.loaded and not locked:
            options += _shots(state, unit, index, enemies)
    for index, item in enumerate(unit.gear):
        if shoots_alone(state.rules, item) and not locked:
            options += (Use(word=moves.DRONE, target=foe, index=index) for foe in enemies)
    if unit.thrusters or "walk-in" in state.rules:
        options += [moves.DISENGAGE] if locked else [Move(moves.CLOSE_IN, foe) for foe in enemies]
    if not unit.posed:
        options += [moves.EVADE] * bool(unit.thrusters) + [moves.DEFEND] * bool(unit.shield)
    return (*options, *_mends(unit), PASS)


def shortlist(unit: Unit, options: Sequence[Move]) -> Sequence[Move]:
    """All of them, or in a long list only the salvos of a round size and those that fire every missile."""
    if len(options) <= LONG_LIST:
        return options
    return [
        option
        for option in options
        if not isinstance(option, Use)
        or option.shots in ROUND_SALVOS
        or option.shots == unit.weapons[option.index].ammo
    ]


def _shots(state: State, unit: Unit, index: int, enemies: list[str]) -> Iterator[Move]:
    weapon = unit.weapons[index]
    if AREA in weapon.tags:
        enemies = in_the_open(state, unit)
        if 1 < len(enemies) <= most_targets(state):
            yield Use(word=moves.SHOOT, index=index)
    most = (weapon.ammo or 1) if MISSILE in weapon.tags else 1
    for foe in enemies:
        for shots in range(min(most, SALVO_CAP) if "salvo-cap" in state.rules else most):
            yield Use(word=moves.SHOOT, target=foe, index=index, shots=shots + 1)


def _mends(unit: Unit) -> Iterator[Move]:
    for index, item in enumerate(unit.gear):
        if item.works_as(GearKind.HEALING):
            # Infantry's rank is mended as its armor.
            for part in (Part.ARMOR,) if unit.unarmored else Part:
                if unit.rank(part) < unit.full_rank(part):
                    yield Use(word=moves.HEAL, index=index, part=part)


def most_targets(state: State) -> int:
    return AREA_CAP if "area-cap" in state.rules else len(state.units)


def in_the_open(state: State, unit: Unit) -> list[str]:
    return [foe.letter for foe in state.enemies_of(unit) if not state.locked_with(foe.letter)]


def more_targets(state: State, attack: Task) -> list[str]:
    """Those that an area weapon may attack as well."""
    unit = state.unit(attack.unit)
    if AREA not in weapon_of(unit, attack).tags or len(attack.targets) >= most_targets(state):
        return []
    return [foe for foe in in_the_open(state, unit) if foe not in attack.targets]


def is_hurried(rules: Sequence[str], shots: int) -> bool:
    return shots > 1 and FAIR in rules


def stands_still(rules: Sequence[str], move: Move) -> bool:
    """A drone counts too: it never runs out, so its owner could keep away for ever."""
    return move.word in (moves.SHOOT, moves.DRONE) and FAIR in rules


def attack_of(state: State, unit: Unit, move: Use) -> Task:
    """One shot or blow of a `shoot`, `strike` or `drone` move."""
    targets = (move.target,) if move.target else tuple(in_the_open(state, unit))
    if move.word == moves.DRONE:
        attack = Task(Step.HIT, unit.letter, targets, drone=move.index)
    else:
        hurried = is_hurried(state.rules, move.shots)
        attack = Task(Step.HIT, unit.letter, targets, weapon=move.index, hurried=hurried)
    if _blasts(state, weapon_of(unit, attack)) and (melee := state.melee_of(targets[0])):
        return evolve(attack, targets=melee, blast=True)
    return attack


def _blasts(state: State, weapon: Weapon) -> bool:
    return "blast" in state.rules and weapon.ranged and (MISSILE in weapon.tags or weapon.dice >= BLAST_DICE)


def in_the_way(state: State, attack: Task) -> tuple[list[str], list[str]]:
    """The friends that a miss may hit, and the other enemies that `wild-shots` may send it to instead."""
    if attack.blast or not weapon_of(state.unit(attack.unit), attack).ranged:
        return [], []
    others = [letter for letter in state.melee_of(attack.targets[0]) if letter != attack.targets[0]]
    friends = [other for other in others if not state.are_enemies(attack.unit, other)]
    wild = friends and "wild-shots" in state.rules
    return friends, [other for other in others if wild and other not in friends]


def chase_of(state: State, unit: Unit, move: Move) -> Task:
    """A `close-in` or `disengage` move, with those who get to say whether they resist."""
    if move.target:
        held = state.locked_with(move.target) or state.unit(move.target).standing
        foes: tuple[str, ...] = () if held else (move.target,)
    else:
        foes = state.locked_with(unit.letter)
    # An empty pool can't stop anyone who has thrusters, so its owner isn't asked.
    asked = tuple(foe for foe in foes if state.unit(foe).thrusters or not unit.thrusters)
    return Task(Step.RESIST if asked else Step.CHASE, unit.letter, asked, quarry=move.target)
