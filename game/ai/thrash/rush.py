"""The yardstick: the attack with the most expected damage now, and closing in when there is none.

The workshop's quick test plays it too, so keep it simple and fast.
"""

from game.ai.thrash.distances import can_walk_to, steps_to
from game.ai.thrash.flying import level_with
from game.ai.thrash.hunting import nearest_enemy
from game.engine.rng import Rng
from game.engine.rulebook import PASS, Choice, Move, Plan
from game.hexes.coords import Hex
from game.rules.thrash.attacks import attacks, reaching, reactions, weapon_cost
from game.rules.thrash.moves import (
    BOOSTS,
    CLIMB,
    CLOAK,
    DIVE,
    REACTIONS,
    RECHARGE,
    SEARCH,
    STRUGGLE,
    TELEPORT,
    Cost,
    Refusal,
    move_of,
)
from game.rules.thrash.odds import odds, odds_now
from game.rules.thrash.state import Attack, Boost, State, Step, Turn, Unit

# It keeps this much EP for its guns and its booster.
SPARE_EP = 4


def rush(state: State, choice: Choice, rng: Rng) -> Plan:
    assert choice.unit
    unit = state.unit(choice.unit)
    if state.step is Step.REACT:
        return (softest_reaction(state, unit),)
    if state.step is Step.CLOAK:
        return (CLOAK if unit.ep > SPARE_EP else PASS,)
    if state.step is Step.BOOSTER:
        return (_boost(state, unit, choice),)
    return (_hardest_now(state, unit) or _onward(state, unit, choice),)


def softest_reaction(state: State, unit: Unit) -> Move:
    """Against this attack alone. Doing nothing wins a tie."""
    return REACTIONS[
        min(
            reversed(reactions(unit, state.attack)),
            key=lambda reaction: round(odds_now(state, reaction).expected, 9),
        )
    ]


def _hardest_now(state: State, unit: Unit) -> Move | None:
    def rank(attack: Attack) -> tuple[float, int]:
        target = state.unit(attack.target)
        return round(odds(state, unit, target, attack).expected, 9), -target.health

    best = max(attacks(state, unit), key=rank, default=None)
    return best and move_of(unit.machine, best)


def _target(state: State, unit: Unit) -> tuple[Unit, Attack | None]:
    """The nearest enemy, and the hardest attack that it could make on it in a fresh turn."""
    foe = nearest_enemy(state, unit)
    fresh = unit._replace(ap=unit.machine.ap, turn=Turn(), jammed=None, at=foe.at)
    ready = [Attack(n, foe.letter) for n in range(len(unit.shots)) if isinstance(weapon_cost(fresh, n), Cost)]
    return foe, max(
        ready, key=lambda attack: round(odds(state, fresh, foe, attack).expected, 9), default=None
    )


def _in_reach(state: State, unit: Unit, foe: Unit, attack: Attack | None) -> bool:
    return attack is not None and isinstance(reaching(state, unit, foe, attack), int)


def _boost(state: State, unit: Unit, choice: Choice) -> Move:
    foe, attack = _target(state, unit)
    wanted = [Boost.OFF]
    if not _in_reach(state, unit.grounded(), foe, attack):
        by_foot = can_walk_to(state, unit, [foe.at])
        wanted = [Boost.SKIM, Boost.OFF] if by_foot else [Boost.FLY, Boost.SKIM, Boost.OFF]
    return next(BOOSTS[boost] for boost in wanted if BOOSTS[boost] in choice.options)


def _goals(state: State, unit: Unit, foe: Unit, attack: Attack | None) -> list[Hex]:
    """The enemy's hex. By the book, a walker with a melee weapon needs ground at the enemy's height."""
    if not (unit.kit.book and attack) or unit.flying or unit.machine.weapons[attack.weapon].is_gun:
        return [foe.at]
    return level_with(state.board, foe.at, foe.height(state.board)) or [foe.at]


def _onward(state: State, unit: Unit, choice: Choice) -> Move:
    """Until its hardest attack is in reach. Every move gets it nearer, so it never goes to and fro."""
    foe, attack = _target(state, unit)
    if not foe.active and SEARCH in choice.options:
        return SEARCH
    if not _in_reach(state, unit, foe, attack):
        if STRUGGLE in choice.options:
            return STRUGGLE
        level = DIVE if unit.height(state.board) > foe.height(state.board) else CLIMB
        if attack and reaching(state, unit, foe, attack) is Refusal.OTHER_HEIGHT and level in choice.options:
            return level
        far = steps_to(state, unit, _goals(state, unit, foe, attack))
        now = far(unit.at)
        nearer = {move: move.at for move in choice.options if move.at and far(move.at) < now}

        def rank(move: Move) -> tuple[bool, int, int]:
            at = nearer[move]
            there = len(nearer) > 1 and _in_reach(state, unit._replace(at=at), foe, attack)
            return move.word == TELEPORT, 0 if there else far(at), unit.at.distance(at)

        if nearer:
            return min(nearer, key=rank)
    return RECHARGE if RECHARGE in choice.options else PASS
