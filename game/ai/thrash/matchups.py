"""The turns that one mecha could take against another, and their odds. Turn after turn shares them."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from attrs import field, frozen

from game.ai.thrash.damage import MOST_RESERVE, Defences, best_defences, defences, expected
from game.ai.thrash.knapsack import MOST_PLANNED, Run, Weighed, best_runs
from game.hexes.coords import Facing
from game.rules.thrash.attacks import MOST_ATTACKS, after_attack, gun_range, reaching, weapon_cost
from game.rules.thrash.movement import HEXES_A_PACE, MOST_PACE, step_ap, steps_left
from game.rules.thrash.moves import Cost
from game.rules.thrash.odds import at_its_surest, jamming, odds
from game.rules.thrash.state import Attack, Boost, State, Unit
from game.rules.thrash.upkeep import after_boost, boosts, refreshed


class WeaponSet(NamedTuple):
    """A weapon for each attack, and the AP and the steps that are left."""

    weapons: tuple[int, ...]
    ap: int
    steps: int


# A weapon, whether it fires at point-blank range, and whether its wielder had to move first.
Strike = tuple[int, bool, bool]
Strikes = tuple[Strike, ...]


class Reply(NamedTuple):
    """An attacker's turn: its attacks, how far off it ends, and its pace and AP then."""

    strikes: Strikes
    distance: int
    detour: int
    pace: int
    ap: int


class Choices(NamedTuple):
    """An attacker's turns from one place, and those with no step. Those of one `kind` do the same harm."""

    moving: tuple[Reply, ...]
    staying: tuple[Reply, ...]
    kind: int


def ready(unit: Unit) -> Unit:
    """As it will start its next turn, with its booster on if that helps it along."""
    unit = refreshed(unit)
    wanted = (Boost.SKIM, Boost.FLY) if unit.machine.legs.walks else (Boost.FLY,)
    free = [
        boost for boost, cost in boosts(unit).items() if boost in wanted and (not cost.ap or len(wanted) == 1)
    ]
    return after_boost(unit, free[-1] if free else Boost.OFF)


def _after(unit: Unit, weapons: Run, jumps: Mapping[int, int]) -> Unit | None:
    """None if it can't use them all. `jumps` has the extra AP for any weapon."""
    for index in weapons:
        cost = weapon_cost(unit, index)
        if not isinstance(cost, Cost) or (ap := cost.ap + jumps.get(index, 0)) > unit.ap:
            return None
        unit = after_attack(unit, Attack(index, ""), cost._replace(ap=ap))
    return unit


def _runs(unit: Unit, damages: Sequence[float]) -> list[Run]:
    """By the book: the hardest for each number of AP, from each range, with and without melee."""
    weapons = unit.machine.weapons

    def weigh(run: Run) -> Weighed | None:
        after = _after(unit, run, {})
        return after and Weighed(unit.ap - after.ap, sum(damages[index] for index in run))

    def using(least_range: int, only_guns: bool) -> list[Run]:
        fit = [n for n, it in enumerate(weapons) if it.range >= least_range and it.is_gun >= only_guns]
        return best_runs(lambda run: (tuple(sorted((*run, index))) for index in fit), weigh)

    kinds = sorted({(weapon.range, weapon.is_gun) for weapon in weapons if not weapon.stowed})
    return list(dict.fromkeys(run for kind in kinds for run in using(*kind)))


class Matchup:
    """The attacker is taken to come straight at its target, and to fight it on level ground.

    Not foreseen: a teleport, a change of form, a climb before a shot, or an attack followed by a run.
    Entangling, jamming and harm to a pilot count for nothing.
    """

    def __init__(self, state: State, attacker: Unit, target: Unit) -> None:
        self._state, self._attacker, self._target = state, attacker, target._replace(ap=MOST_RESERVE)
        self._attacks = [Attack(index, target.letter) for index in range(len(attacker.shots))]
        jumps = [reaching(state, attacker, target, attack) for attack in self._attacks]
        usable = {index: jump for index, jump in enumerate(jumps) if isinstance(jump, int)}
        if attacker.kit.book:
            runs = _runs(attacker, [odds(state, attacker, target, it).expected for it in self._attacks])
        else:
            runs = [*combinations(usable, 1), *combinations(usable, 2)]
        afters = ((run, _after(attacker, run, usable)) for run in runs)
        self._weapon_sets = [WeaponSet(run, after.ap, steps_left(after)) for run, after in afters if after]
        self._height = attacker.height(state.board) - self._target.height(state.board)
        self._steps = steps_left(attacker)
        self._choices: dict[tuple[int, int, int, int], Choices] = {}
        self._kinds: dict[object, int] = {}
        self._defences: dict[tuple[Strike, int], Defences] = {}
        self._hardest: dict[tuple[int, int, int], list[int]] = {}
        self._damages: dict[tuple[Strikes, int, int], float] = {}
        self._met: dict[tuple[Strikes, int, int], Defences] = {}

    def choices(self, distance: int, detour: int, above: int, climb: int) -> Choices:
        """With nothing in reach, it walks as near as it can. Melee takes `climb` more steps."""
        # One level or less adds nothing to a gun's range.
        if (key := (distance, detour, max(1, above + self._height), climb)) not in self._choices:
            moving = tuple(self._attacking(*key, stays=False)) or (
                self._walking(distance, detour, self._steps),
            )
            staying = tuple(self._attacking(*key, stays=True))
            strikes = tuple(tuple(reply.strikes for reply in each) for each in (moving, staying))
            self._choices[key] = Choices(moving, staying, self._kinds.setdefault(strikes, len(self._kinds)))
        return self._choices[key]

    def likely(self, choices: Choices, pace: int, ap: int) -> tuple[Reply, ...]:
        """Its hardest turn, and the hardest from where it stands if that is another and half as heavy."""
        if (key := (choices.kind, pace, ap)) not in self._hardest:
            self._hardest[key] = [
                self._hardest_of(each, pace, ap) for each in (choices.moving, choices.staying)
            ]
        moving, staying = self._hardest[key]
        keen = choices.moving[moving]
        lazy = choices.staying[staying] if choices.staying else keen
        return (keen, lazy) if lazy != keen and 2 * self._weight(lazy) >= self._weight(keen) else (keen,)

    def _hardest_of(self, replies: Sequence[Reply], pace: int, ap: int) -> int:
        return max(range(len(replies)), key=lambda n: self.damage(replies[n].strikes, pace, ap), default=0)

    def _weight(self, reply: Reply) -> float:
        """The damage that its attacks roll."""
        return sum(self._attacker.machine.weapons[index].mean_roll for index, _, _ in reply.strikes)

    def _walking(
        self, distance: int, detour: int, steps: int, strikes: Strikes = (), spent: int = 0
    ) -> Reply:
        nearer = max(0, min(steps - detour, distance - 1))
        ap = self._attacker.ap - spent - step_ap(self._attacker, min(steps, nearer + detour))
        pace = min(MOST_PACE, nearer // HEXES_A_PACE)
        return Reply(strikes, distance - nearer, max(0, detour - steps), pace, min(ap, MOST_RESERVE))

    def _attacking(self, distance: int, detour: int, above: int, climb: int, stays: bool) -> Iterator[Reply]:
        unit = self._attacker
        ranges = [gun_range(each, above) if each.is_gun else each.range for each in unit.machine.weapons]
        for used, left, most in self._weapon_sets:
            short = max(0, distance - min(ranges[weapon] for weapon in used))
            extra = detour if short else 0
            if climb and not all(unit.machine.weapons[weapon].is_gun for weapon in used):
                extra += climb
            if (steps := short + extra) <= (0 if stays else most):
                close = distance == 1 and (stays or not most or bool(unit.machine.traits.slow_lock))
                strikes = tuple((weapon, close, distance > ranges[weapon]) for weapon in used)
                yield self._walking(distance, extra, steps, strikes, unit.ap - left)

    def met(self, strikes: Strikes, pace: int, ap: int) -> Defences:
        """As a target with this pace and AP would best meet them."""
        if (key := (strikes, pace, ap)) not in self._met:
            self._met[key] = best_defences(tuple(self._ways_to_meet(strike, pace) for strike in strikes), ap)
        return self._met[key]

    def damage(self, strikes: Strikes, pace: int, ap: int) -> float:
        if (key := (strikes, pace, ap)) not in self._damages:
            self._damages[key] = expected(self.met(*key))
        return self._damages[key]

    def _ways_to_meet(self, strike: Strike, pace: int) -> Defences:
        if (key := (strike, pace)) not in self._defences:
            index, point_blank, moved = strike
            unit, target = self._attacker.in_turn(moved=moved), self._target._replace(pace=pace)
            if point_blank:
                target = target._replace(at=unit.at.ahead(Facing.N))
            attack = at_its_surest(self._state, unit, target, self._attacks[index])
            self._defences[key] = defences(self._state, unit, target, attack)
        return self._defences[key]


@frozen
class _Pair:
    """Pairs with the same key share a matchup."""

    key: object
    state: State = field(eq=False)
    attacker: Unit = field(eq=False)
    target: Unit = field(eq=False)


@lru_cache(maxsize=512)
def remembered(pair: _Pair) -> Matchup:
    return Matchup(pair.state, pair.attacker, pair.target)


def matchup_of(state: State, attacker: Unit, target: Unit) -> Matchup:
    """The key must hold all that the odds and costs depend on."""
    near, most = ready(attacker)._replace(at=target.at), MOST_ATTACKS
    if near.kit.book:
        # Heights and hiding are for the caller to count, and a barrier will have to be raised again.
        near, target = (unit._replace(altitude=0, traces=(), barrier_round=None) for unit in (near, target))
        most = MOST_PLANNED
    loaded = tuple(shots and min(shots, most if near.kit.book else 1) for shots in near.shots)
    lost = tuple(dropped.weapon for dropped in near.dropped)
    key = (
        (
            near.machine,
            near.ap,
            min(near.ep, most + 1),
            near.boost,
            loaded,
            near.jammed,
            lost,
            near.held is None,
        ),
        (near.turn.raging, near.driver, jamming(state, near)),
        (target.machine, target.flying, target.down, target.cloaked, target.shield, target.barrier),
        (target.can_spend(1), target.powerless),
    )
    return remembered(_Pair(key, state, near, target))
