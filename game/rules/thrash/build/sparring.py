"""A quick estimate of a duel, from averages. It is what a rating is made of, and decides no attack."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from math import inf, prod, sqrt
from typing import NamedTuple

from game.rules.thrash import odds
from game.rules.thrash.attacks import MOST_FAIR_ATTACKS, REACTION_COSTS, TAILGUNNER_SAVES
from game.rules.thrash.machine import Machine, Weapon
from game.rules.thrash.moves import D10
from game.rules.thrash.state import Reaction
from game.rules.thrash.upkeep import CYCLING

# The turns of attacking in a usual duel, and in one that goes to the last round.
USUAL_TURNS, MOST_TURNS = 10, 20
# The share of its turns in which a weapon is in reach is 1 - this / (its range + a share of the steps).
OUT_OF_REACH, STEP_SHARE = 2.0, 0.5
# The AP that go on moving and on getting up, on average.
AP_ON_THE_WAY = 1
# The share of what a shield or barrier stops that a dodge or block would not have.
GUARD_SHARE = 0.8
# The share of its strength that is left to a mecha with each flaw.
SHUTDOWN, PARALYSIS = 0.72, 0.75
# What overheating takes for each turn of the duel, as the burns add up.
OVERHEATING = 0.02
# The health that a level of nanotech gives back in a duel.
MENDS = 10
# What a leak takes off a pilot in a turn.
A_LEAK = 2.5
# What being unseen is worth by the book, as defence.
UNSEEN = 4
# Only so many of its weapons are thought about.
MOST_WEAPONS = 6
# Added to damage a turn, so that nothing takes for ever.
_A_SCRATCH = 0.1
_DODGE, _BLOCK = REACTION_COSTS[Reaction.DODGE].ap, REACTION_COSTS[Reaction.BLOCK].ap


class _Strike(NamedTuple):
    """The health that it takes on average: if it is not met, if it is dodged, and if it is blocked."""

    weapon: Weapon
    plain: float
    dodged: float
    blocked: float


class _Volley(NamedTuple):
    """A turn's attacks: how often each strike is made."""

    ap: int
    damage: float
    uses: dict[int, int]


class Duel(NamedTuple):
    """The turns that it takes to beat the other mecha, and that it lasts."""

    to_win: float
    to_lose: float


def _through(weapon: Weapon, soak: float, times: float) -> float:
    """A smooth stand-in for the mean of the roll less the soak, which is never under 1."""
    over, variance = times * weapon.mean_roll - soak - 1, weapon.dice * (weapon.die**2 - 1) / 12
    return 1 + (over + sqrt(over * over + variance / 2)) / 2


def _energy(machine: Machine) -> float:
    """For beams and the cloak, once flying is paid for."""
    flight = 0 if machine.legs.walks or not machine.booster else USUAL_TURNS / (machine.booster.thrift + 1)
    back = {"cycling": CYCLING * USUAL_TURNS, "rechargeable": 2 * machine.stats.power}
    return max(0, machine.ep - 1 + back.get(machine.generator, 0) - flight * machine.boosts_on_ep)


def _steps(machine: Machine) -> float:
    """What it can cover in a turn, about."""
    if machine.skims:
        return 2 * machine.allowance
    if machine.flies and machine.booster:
        return max(1, machine.allowance + machine.booster.speed)
    return machine.allowance * machine.legs.walks


def _gap(unit: Machine, target: Machine, weapon: Weapon) -> float:
    """What the d10 must show."""
    own, theirs = unit.traits, target.traits
    cloak = max(0, (UNSEEN if target.book else odds.CLOAK) * min(1, theirs.cloak) - own.sensors)
    defence = odds.BASE_DEFENCE + target.pilot.style + target.pilot.link + min(1, _steps(target) / 16)
    defence += cloak * min(1, _energy(target) / USUAL_TURNS) + max(0, theirs.ecm - own.eccm)
    skill = unit.pilot.style + unit.pilot.link + unit.stats.response + weapon.accuracy - own.bad_aim
    skill += target.size - unit.size + (0 if weapon.is_gun else odds.AGILE * own.agile)
    return defence - skill + own.slow_lock * odds.SLOW_LOCK * (0.4 if weapon.is_gun else 0.8)


def _strike(unit: Machine, target: Machine, weapon: Weapon) -> _Strike:
    gap, toughness = _gap(unit, target, weapon), target.stats.stamina + target.armour + (D10 + 1) / 2
    dodge = 1 + target.stats.response // 2 + odds.AGILE * target.traits.agile

    def loss(needs: float, soak: float, times: float = 1) -> float:
        hits = D10 - min(max(2, needs), D10)
        return (hits * _through(weapon, soak, times) + _through(weapon, 0, times)) / D10

    def best(more: int, soak: float) -> float:
        ways = [loss(gap + more, soak)]
        if weak := target.traits.weak_points:
            ways.append(loss(gap + more + odds.WEAK_POINT - weak, soak, 1.5))
        if unit.fair and gap >= odds.WIDE_FROM:
            ways.append(loss(odds.WIDE_NEEDS, soak) / 2)
        return max(ways)

    reach = weapon.range + STEP_SHARE * _steps(unit)
    share = reach / (reach + OUT_OF_REACH)
    if weapon.is_gun and not unit.book:
        share *= max(0, 1 - unit.traits.bad_sensors / D10)
    plain = best(0, toughness / 4)
    met = (plain, plain) if target.is_warship else (best(dodge, toughness / 4), best(0, toughness / 2))
    return _Strike(weapon, share * plain, share * met[0], share * met[1])


def _uses(unit: Machine, strikes: Sequence[_Strike]) -> Iterator[dict[int, int]]:
    for one, strike in enumerate(strikes):
        most = (unit.ap + TAILGUNNER_SAVES) // max(1, strike.weapon.ap) if unit.book else 1
        most = min(most, MOST_FAIR_ATTACKS) if unit.fair else most
        yield from ({one: times} for times in sorted({1, most // 2, most - 1, most}) if times > 0)
    yield from ({one: 1, other: 1} for one, other in combinations(range(len(strikes)), 2))


class _Attacker:
    """One mecha's attacks on another."""

    def __init__(self, unit: Machine, target: Machine) -> None:
        self._unit = unit
        usable = (it for it in unit.weapons if not it.stowed and it.dice > 0 and self._ap(it, 1) <= unit.ap)
        weapons = sorted(usable, key=lambda it: -it.mean_roll)[:MOST_WEAPONS]
        self._strikes = [_strike(unit, target, weapon) for weapon in weapons]
        volleys = (self._volley(uses) for uses in _uses(unit, self._strikes))
        self._volleys = sorted((it for it in volleys if it.ap <= unit.ap), key=lambda it: -it.damage)
        # The hardest volley, and each that is the hardest for its fewer AP.
        self.choices: list[_Volley] = []
        for volley in self._volleys:
            if not self.choices or volley.ap < self.choices[-1].ap:
                self.choices.append(volley)

    def _ap(self, weapon: Weapon, times: int, first: bool = True) -> int:
        saved = TAILGUNNER_SAVES * bool(first and weapon.is_gun and self._unit.traits.tailgunner)
        return max(0, max(1, weapon.ap) * times - saved)

    def _volley(self, uses: dict[int, int]) -> _Volley:
        ap, first = 0, True
        for number, times in uses.items():
            weapon = self._strikes[number].weapon
            ap, first = ap + self._ap(weapon, times, first), first and not weapon.is_gun
        return _Volley(ap, sum(self._strikes[number].plain * times for number, times in uses.items()), uses)

    def reserve(self, volley: _Volley) -> int:
        return self._unit.ap - volley.ap

    def damage(self, volley: _Volley, reserve: int) -> float:
        """To a target with these AP to react with. Half of the time some of them have gone on moving."""
        return (self._met(volley, reserve) + self._met(volley, reserve - 2 * AP_ON_THE_WAY)) / 2

    def _met(self, volley: _Volley, reserve: int) -> float:
        damage = volley.damage
        for number, times in volley.uses.items():
            _, plain, dodged, blocked = self._strikes[number]
            ways = ((plain - dodged, _DODGE), (plain - blocked, _BLOCK))
            for _ in range(min(times, reserve // _BLOCK)):
                saved, ap = max((way for way in ways if way[1] <= reserve), default=(0, 0))
                damage, reserve = damage - saved, reserve - ap
        return damage

    def lasting(self, volley: _Volley, reserve: int, turns: float) -> float:
        """Its damage a turn over so many, with other weapons as each runs out."""
        weapons = [strike.weapon for strike in self._strikes]
        beams = max(1, sum(weapon.uses_ep for weapon in weapons[:2]))
        energy = max(0, _energy(self._unit) - turns * bool(self._unit.traits.cloak))
        shots = [inf if it.shots is None else it.shots + it.uses_ep * energy / beams for it in weapons]
        total, left = 0.0, turns
        for each in sorted(self._volleys, key=lambda it: it.ap > volley.ap):
            if (spell := min(left, *(shots[number] / times for number, times in each.uses.items()))) > 0:
                total, left = total + spell * self.damage(each, reserve), left - spell
                for number, times in each.uses.items():
                    shots[number] -= spell * times
        return total / turns

    def stopped(self, target: Machine, volley: _Volley) -> float:
        """The health that the target's shield and barrier are worth."""
        first = self._strikes[next(iter(volley.uses))].weapon
        roll = max(1, first.mean_roll)
        kept = _through(first, (target.stats.stamina + target.armour + (D10 + 1) / 2) / 4, 1) / roll
        shield, barrier = (
            2.0 * target.shield_health * bool(target.traits.shield),
            float(target.barrier_health),
        )
        if target.book:
            # The last of either stops a whole blow, and a barrier the rest of the round too.
            shield += roll / 2 * bool(shield)
            barrier += roll * (sum(volley.uses.values()) - 0.5) * bool(barrier)
        return kept * (GUARD_SHARE * shield + 2 * barrier * min(1, _energy(target) / 4))


def can_attack(unit: Machine) -> bool:
    return bool(_Attacker(unit, unit).choices)


def _health(machine: Machine) -> float:
    """A linked pilot feels a third of each hit."""
    pilot = machine.pilot
    return max(1, min(machine.health, 3 * pilot.health if pilot.link and pilot.health else inf))


def _fitness(machine: Machine, turns: float) -> float:
    traits = machine.traits
    flaws = (
        (traits.shutdown, SHUTDOWN),
        (machine.pilot.paralysis, PARALYSIS),
        (traits.overheating and machine.pilot.health, 1 - OVERHEATING * turns),
    )
    return prod(share for has, share in flaws if has)


def duel(unit: Machine, rival: Machine) -> Duel:
    """Both `can_attack`. Each shares its AP between attacking and reacting as well as it can."""
    ours, theirs = _Attacker(unit, rival), _Attacker(rival, unit)

    def edge(own: _Volley, other: _Volley) -> float:
        dealt, taken = ours.damage(own, theirs.reserve(other)), theirs.damage(other, ours.reserve(own))
        return (dealt + _A_SCRATCH) / (taken + _A_SCRATCH)

    edges = [[edge(own, other) for other in theirs.choices] for own in ours.choices]
    own = ours.choices[max(range(len(edges)), key=lambda row: min(edges[row]))]
    other = theirs.choices[min(range(len(edges[0])), key=lambda n: max(row[n] for row in edges))]
    health, rivals = _health(unit) + theirs.stopped(unit, other), _health(rival) + ours.stopped(rival, own)

    def over(turns: float) -> Duel:
        dealt = ours.lasting(own, theirs.reserve(other), turns)
        taken = theirs.lasting(other, ours.reserve(own), turns)
        air = (unit.pilot.health or 0) / A_LEAK if unit.leaks else inf
        lasts = (health + MENDS * unit.traits.nanotech) / (taken + _A_SCRATCH)
        return Duel(rivals / (_fitness(unit, turns) * dealt + _A_SCRATCH), min(air, lasts))

    return over(min(MOST_TURNS, *over(1)))
