"""The odds of an attack. The units may be changed copies of the state's, to ask "what if?"."""

from collections import defaultdict
from typing import NamedTuple

from game.rules.thrash.harm import Blow, losses, mean_loss
from game.rules.thrash.machine import Machine, Medium
from game.rules.thrash.moves import D10
from game.rules.thrash.state import Attack, Reaction, State, Unit

BASE_DEFENCE = 11
AGILE = 2
CLOAK = 3
DOWN = 2
POINT_BLANK = 2
SLOW_LOCK = 2
WEAK_POINT = 4
PARALYSED = 6
RAGE = 3
# In space, and what each level of `zero_g` takes off that.
WEIGHTLESS, TRAINING = 4, 2
HYDRAULICS = 4
# What a wide attack needs, whatever the defence. It is on offer once a plain one needs this much.
WIDE_NEEDS, WIDE_FROM = 3, 8

# Named parts of a sum. Those of 0 are left out.
Terms = dict[str, int]


class Odds(NamedTuple):
    """`needs` is the least face of the d10 that hits."""

    needs: int
    blow: Blow

    @property
    def chance(self) -> float:
        return (D10 + 1 - self.needs) / D10

    @property
    def expected(self) -> float:
        """Health lost, misses and criticals counted."""
        return ((D10 - self.needs) * mean_loss(self.blow, False) + mean_loss(self.blow, True)) / D10

    @property
    def mean_damage(self) -> float:
        """Health lost if it hits."""
        return self.expected / self.chance

    def spread(self) -> dict[int, float]:
        """The chance of each loss of health, 0 too."""
        found = defaultdict(float, {0: 1 - self.chance})
        for critical, faces in ((False, D10 - self.needs), (True, 1)):
            for loss, chance in losses(self.blow, critical).items() if faces else ():
                found[loss] += chance * faces / D10
        return dict(found)

    def at_least(self, health: int) -> float:
        return sum(chance for loss, chance in self.spread().items() if loss >= health)


def odds(state: State, unit: Unit, target: Unit, attack: Attack, reaction: Reaction = Reaction.NONE) -> Odds:
    """Whether or not it can be made: `attacks.attack_cost` says that."""
    reaction = Reaction.BARRIER if state.barrier_is_up(target) else reaction
    return Odds(needs(state, unit, target, attack, reaction), blow_of(unit, target, attack, reaction))


def needs(state: State, unit: Unit, target: Unit, attack: Attack, reaction: Reaction = Reaction.NONE) -> int:
    if attack.wide:
        return WIDE_NEEDS
    gap = sum(defence(unit, target, reaction).values()) - sum(accuracy(state, unit, target, attack).values())
    # A 1 always misses and a 10 always hits.
    return min(max(2, gap), D10)


def may_go_wide(state: State, unit: Unit, target: Unit, attack: Attack) -> bool:
    return unit.kit.fair and needs(state, unit, target, attack._replace(wide=False)) >= WIDE_FROM


def at_its_surest(state: State, unit: Unit, target: Unit, attack: Attack) -> Attack:
    """Wide if it may be, as that is then at least as good on average."""
    return attack._replace(aimed=False, wide=True) if may_go_wide(state, unit, target, attack) else attack


def odds_now(state: State, reaction: Reaction | None = None) -> Odds:
    """Of the attack that is under way, with the reaction that was picked or with another."""
    attack = state.attack
    assert attack
    return odds(state, state.actor, state.unit(attack.target), attack, reaction or state.reaction)


def accuracy(state: State, unit: Unit, target: Unit, attack: Attack) -> Terms:
    """All that is added to the d10."""
    machine = unit.machine
    weapon, traits = machine.weapons[attack.weapon], machine.traits
    terms = {
        "style": machine.pilot.style,
        "response": machine.stats.response,
        "weapon": weapon.accuracy,
        "size": target.machine.size - machine.size,
        "point-blank": -POINT_BLANK * (weapon.is_gun and unit.at.distance(target.at) == 1),
        "agile": 0 if weapon.is_gun else AGILE * traits.agile,
        "bad-aim": -traits.bad_aim,
        "slow-lock": -SLOW_LOCK * traits.slow_lock * unit.turn.moved,
        "link": int(machine.pilot.link),
        "paralysed": -PARALYSED * unit.turn.paralysed,
        "ecm": -jamming(state, unit),
        "zero-g": -weightlessness(machine),
        "weak-point": (target.machine.traits.weak_points - WEAK_POINT) * attack.aimed,
    }
    return {name: value for name, value in terms.items() if value}


def weightlessness(machine: Machine) -> int:
    """What space takes off its attacks. It troubles only a person who is aboard."""
    if machine.medium is not Medium.SPACE or machine.pilot.health is None:
        return 0
    return max(0, WEIGHTLESS - TRAINING * machine.pilot.zero_g)


def defence(unit: Unit | None, target: Unit, reaction: Reaction = Reaction.NONE) -> Terms:
    """The total that hits. With no attacker, nobody's sensors count."""
    machine = target.machine
    dodge = 1 + machine.stats.response // 2 + AGILE * machine.traits.agile
    sensors = unit.machine.traits.sensors if unit else 0
    terms = {
        "base": BASE_DEFENCE,
        "style": machine.pilot.style,
        "pace": target.pace,
        "down": -DOWN * target.down,
        "link": int(machine.pilot.link),
        "cloak": max(0, CLOAK * machine.traits.cloak - sensors) * (target.cloaked and not machine.book),
        "dodge": dodge * (reaction is Reaction.DODGE),
    }
    return {name: value for name, value in terms.items() if value}


def jamming(state: State, unit: Unit, hidden_too: bool = False) -> int:
    """The levels of enemy ECM that act on a unit, after its own and its friends' ECCM.

    A hidden jammer spoils only attempts to find it, or every hit chance would say where it was.
    """
    level = 0
    for other in state.units:
        machine = other.machine
        if (
            machine.traits.ecm > level
            and other.active
            and not other.powerless
            and state.setup.enemies(unit.side, other.side)
            and (hidden_too or not other.hidden_from(unit.side))
            and unit.at.distance(other.at) <= 2 * machine.stats.response
        ):
            level = machine.traits.ecm
    if not level or any(
        unit.at.distance(friend.at) <= friend.machine.traits.eccm - level
        for friend in state.friends_of(unit)
        if not friend.powerless
    ):
        return 0
    return max(0, level - unit.machine.traits.eccm)


def blow_of(unit: Unit, target: Unit, attack: Attack, reaction: Reaction = Reaction.NONE) -> Blow:
    weapon, machine = unit.machine.weapons[attack.weapon], target.machine
    bonus, toughness = weapon.bonus + RAGE * unit.turn.raging, machine.stats.stamina + machine.armour
    blow = Blow(weapon.dice, weapon.die, bonus, attack.aimed, toughness, reaction, stops_all=machine.book)
    if machine.overload or attack.wide:
        blow = blow._replace(percent=(100 + machine.overload) // (1 + attack.wide))
    if reaction is Reaction.BARRIER:
        return blow._replace(guard=target.barrier, eases=machine.stats.power // 4)
    return blow._replace(guard=target.shield) if reaction is Reaction.SHIELD else blow


def shock_to_fall(unit: Unit) -> int:
    """The least loss of health that knocks it down. Nothing that a warship survives does."""
    if unit.machine.is_warship:
        return unit.health + 1
    return max(1, unit.machine.stability + 1 - unit.shock)


def pull(machine: Machine) -> int:
    return machine.stats.strength + HYDRAULICS * machine.traits.hydraulics * machine.book


def grip(state: State, unit: Unit) -> int:
    """What the wielder of the weapon that holds a unit adds to its d10."""
    assert unit.held
    machine = state.unit(unit.held.by).machine
    return pull(machine) + machine.weapons[unit.held.weapon].damage


def struggle_needs(state: State, unit: Unit, wielders_face: int) -> int:
    """The least face that breaks free. It may be more than 10."""
    return max(1, wielders_face + grip(state, unit) + 1 - pull(unit.machine))


def struggle_chance(state: State, unit: Unit) -> float:
    faces = range(1, D10 + 1)
    return sum(own >= struggle_needs(state, unit, theirs) for own in faces for theirs in faces) / D10**2
