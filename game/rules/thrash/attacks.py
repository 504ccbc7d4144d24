"""Which attacks and reactions can be made, and what they cost. Units may be changed copies of the state's."""

from collections.abc import Iterator

from game.hexes.sight import blockers, has_wall
from game.rules.thrash.cockpit import FIGHTING_AUTOPILOT
from game.rules.thrash.machine import Driver, Weapon
from game.rules.thrash.moves import Cost, Refusal
from game.rules.thrash.odds import may_go_wide
from game.rules.thrash.rule_names import COVER
from game.rules.thrash.state import Attack, Reaction, State, Unit

# By the book AP is the only limit, but for `fair`'s.
MOST_ATTACKS, MOST_FAIR_ATTACKS = 2, 3
JUMP_GAP, TOO_HIGH, JUMP_AP = 2, 4, 2
# The levels that one walker can jump to strike another.
BOOK_JUMP = 1
TAILGUNNER_SAVES = 2
REACTION_COSTS = {
    Reaction.DODGE: Cost(3),
    Reaction.BLOCK: Cost(2),
    Reaction.SHIELD: Cost(2),
    Reaction.BARRIER: Cost(ep=1),
    Reaction.NONE: Cost(),
}


def afforded(unit: Unit, cost: Cost) -> Cost | Refusal:
    if cost.ap > unit.ap:
        return Refusal.NO_AP
    return cost if unit.can_spend(cost.ep) else Refusal.NO_EP


def paid(unit: Unit, cost: Cost) -> Unit:
    return unit._replace(ap=unit.ap - cost.ap, ep=unit.ep - cost.ep)


def gun_range(weapon: Weapon, above: int) -> int:
    """From this much higher than its target."""
    return weapon.range + weapon.range * max(0, above - 1) // 4


def weapon_cost(unit: Unit, index: int) -> Cost | Refusal:
    """Of using a weapon on anyone, with no jump."""
    machine, turn = unit.machine, unit.turn
    weapon, ap = machine.weapons[index], machine.weapons[index].ap
    if weapon.stowed:
        return Refusal.STOWED
    if machine.book:
        ap = max(1, ap)
        if unit.driver is Driver.AUTOPILOT and machine.traits.autopilot < FIGHTING_AUTOPILOT:
            return Refusal.NO_PILOT
        if machine.fair and len(turn.used) >= MOST_FAIR_ATTACKS:
            return Refusal.THREE_ATTACKS
    elif index in turn.used:
        return Refusal.ONCE_A_TURN
    elif len(turn.used) >= MOST_ATTACKS:
        return Refusal.TWO_ATTACKS
    if index == unit.jammed:
        return Refusal.JAMMED
    if any(dropped.weapon == index for dropped in unit.dropped):
        return Refusal.DROPPED
    if weapon.is_gun and turn.blind:
        return Refusal.BLIND
    if (
        weapon.is_gun
        and machine.traits.tailgunner
        and not any(machine.weapons[index].is_gun for index in turn.used)
    ):
        ap = max(0, ap - TAILGUNNER_SAVES)
    if unit.shots[index]:
        return afforded(unit, Cost(ap, shots=1))
    if weapon.uses_ep:
        return afforded(unit, Cost(ap, ep=1))
    return afforded(unit, Cost(ap)) if unit.shots[index] is None else Refusal.NO_SHOTS


def attack_cost(state: State, unit: Unit, target: Unit, attack: Attack) -> Cost | Refusal:
    cost = weapon_cost(unit, attack.weapon)
    return (
        cost if isinstance(cost, Refusal) else _with_jump(unit, cost, reaching(state, unit, target, attack))
    )


def _with_jump(unit: Unit, cost: Cost, jump: int | Refusal) -> Cost | Refusal:
    if isinstance(jump, Refusal):
        return jump
    return afforded(unit, cost._replace(ap=cost.ap + jump)) if jump else cost


def reaching(state: State, unit: Unit, target: Unit, attack: Attack) -> int | Refusal:
    """The AP that a jump adds, or why the attack can't get to its target from here."""
    board, weapon = state.board, unit.machine.weapons[attack.weapon]
    if not state.setup.enemies(unit.side, target.side):
        return Refusal.A_FRIEND
    if target.traces and target.hidden_from(unit.side):
        return Refusal.UNSEEN
    if (attack.thrown and not weapon.thrown) or (attack.aimed and not target.machine.traits.weak_points):
        return Refusal.NOT_FITTED
    own, theirs = unit.height(board), target.height(board)
    distance, gap = unit.at.distance(target.at), abs(own - theirs)
    if weapon.is_gun:
        most, gap = gun_range(weapon, own - theirs), 0
    elif not attack.thrown:
        most = weapon.range
    elif distance <= weapon.range and gap < (1 if unit.kit.book else JUMP_GAP):
        return Refusal.NO_NEED
    else:
        most, gap = unit.machine.stats.strength, 0
    if distance > most:
        return Refusal.TOO_FAR
    if unit.kit.book and gap > (0 if unit.flying or target.flying else BOOK_JUMP):
        return Refusal.OTHER_HEIGHT
    if gap >= TOO_HIGH:
        return Refusal.TOO_HIGH
    if attack.wide and not may_go_wide(state, unit, target, attack):
        return Refusal.NO_NEED
    if COVER in state.setup.rules and (found := blockers(board, unit.at, target.at, max(own, theirs))):
        return Refusal.WALL_IN_THE_WAY if has_wall(board, found) else Refusal.HILL_IN_THE_WAY
    return JUMP_AP * (gap >= (BOOK_JUMP if unit.kit.book else JUMP_GAP))


def ways(unit: Unit, target: Unit, index: int) -> Iterator[Attack]:
    """With one weapon, in reach or not: plain first, then aimed, wide and thrown if there are such."""
    for thrown in (False, True) if unit.machine.weapons[index].thrown else (False,):
        for aimed in (False, True) if target.machine.traits.weak_points else (False,):
            yield Attack(index, target.letter, aimed, thrown)
        if unit.kit.fair:
            yield Attack(index, target.letter, thrown=thrown, wide=True)


def attacks(state: State, unit: Unit) -> dict[Attack, Cost]:
    """All that it can make now."""
    ready = [(index, weapon_cost(unit, index)) for index in range(len(unit.shots))]
    usable = [(index, cost) for index, cost in ready if isinstance(cost, Cost)]
    return {
        attack: whole
        for target in (state.enemies_of(unit) if usable else ())
        for index, cost in usable
        for attack in ways(unit, target, index)
        if isinstance(whole := _with_jump(unit, cost, reaching(state, unit, target, attack)), Cost)
    }


def after_attack(unit: Unit, attack: Attack, cost: Cost) -> Unit:
    """The attacker, once it has paid."""
    shots = tuple(
        left - cost.shots if left and index == attack.weapon else left
        for index, left in enumerate(unit.shots)
    )
    return paid(unit, cost)._replace(shots=shots).in_turn(used=(*unit.turn.used, attack.weapon), acted=True)


def may_react(state: State, attacker: Unit, target: Unit) -> bool:
    """Not to what it can't see, nor from behind a barrier that is still up."""
    return not state.barrier_is_up(target) and not attacker.hidden_from(target.side)


def reaction_cost(unit: Unit, reaction: Reaction, to: Attack | None = None) -> Cost | Refusal:
    traits = unit.machine.traits
    guards = {Reaction.SHIELD: (traits.shield, unit.shield), Reaction.BARRIER: (traits.barrier, unit.barrier)}
    fitted, health = guards.get(reaction, (1, 1))
    if not fitted or (unit.machine.is_warship and reaction in (Reaction.DODGE, Reaction.BLOCK)):
        return Refusal.NOT_FITTED
    if reaction is Reaction.DODGE and to and to.wide:
        return Refusal.TOO_WIDE
    if unit.powerless and reaction is not Reaction.NONE:
        return Refusal.SHUT_DOWN
    return afforded(unit, REACTION_COSTS[reaction]) if health else Refusal.BROKEN


def reactions(unit: Unit, to: Attack | None = None) -> dict[Reaction, Cost]:
    """All that it can pay for, with doing nothing last."""
    return {
        reaction: cost
        for reaction in REACTION_COSTS
        if isinstance(cost := reaction_cost(unit, reaction, to), Cost)
    }
