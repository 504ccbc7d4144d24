"""What one unit could do to another in its next turn, by how far apart they stand."""

from collections.abc import Iterator
from itertools import combinations
from statistics import fmean
from typing import NamedTuple

from game.ai.thrash.damage import MOST_RESERVE, Defences, Harm, best_defences, defences, expected, harm_of
from game.hexes.coords import Facing, Hex
from game.hexes.sight import blockers
from game.rules.thrash.attacks import after_attack, gun_range, reaching, weapon_cost
from game.rules.thrash.movement import HEXES_A_PACE, MOST_PACE, step_ap, steps_left
from game.rules.thrash.moves import Cost
from game.rules.thrash.odds import jamming, shock_to_fall
from game.rules.thrash.state import COVER, Attack, Boost, State, Unit
from game.rules.thrash.upkeep import after_boost, boosts, refreshed

Gap = tuple[int, int, int, int, int]


class WeaponSet(NamedTuple):
    """One or two weapons, and the AP and the steps that are left."""

    weapons: tuple[int, ...]
    ap: int
    steps: int


class Reply(NamedTuple):
    """An attacker's turn: its attacks as they are met, how far off it ends, and its pace and AP then."""

    met: Defences
    distance: int
    detour: int
    pace: int
    ap: int


def ready(unit: Unit) -> Unit:
    """As it will start its next turn, with its booster on if that helps it along."""
    unit = refreshed(unit)
    wanted = (Boost.SKIM, Boost.FLY) if unit.machine.legs.walks else (Boost.FLY,)
    free = [
        boost for boost, cost in boosts(unit).items() if boost in wanted and (not cost.ap or len(wanted) == 1)
    ]
    return after_boost(unit, free[-1] if free else Boost.OFF)


def _weapon_sets(unit: Unit, jumps: tuple[int | None, ...]) -> tuple[WeaponSet, ...]:
    """`jumps` has the extra AP for each weapon, or None if it can't be used."""
    found = []
    usable = [index for index, jump in enumerate(jumps) if jump is not None]
    for weapons in (*combinations(usable, 1), *combinations(usable, 2)):
        after = unit
        for index in weapons:
            cost = weapon_cost(after, index)
            if not isinstance(cost, Cost) or (ap := cost.ap + (jumps[index] or 0)) > after.ap:
                break
            after = after_attack(after, Attack(index, ""), cost._replace(ap=ap))
        else:
            found.append(WeaponSet(weapons, after.ap, steps_left(after)))
    return tuple(found)


def _bare(met: Defences) -> float:
    """The damage that the attacks roll, before anything is done about it."""
    blows = (defence.odds.blow for defence in met)
    return sum(blow.dice * (blow.die + 1) / 2 + blow.bonus for blow in blows)


class _Matchup:
    """The attacker is taken to come straight at its target, and to fight it on level ground."""

    def __init__(self, state: State, attacker: Unit, target: Unit) -> None:
        self._state, self._attacker, self._target = state, attacker, target._replace(ap=MOST_RESERVE)
        self._attacks = [Attack(index, target.letter) for index in range(len(attacker.shots))]
        jumps = [reaching(state, attacker, target, attack) for attack in self._attacks]
        self._weapon_sets = _weapon_sets(
            attacker, tuple(jump if isinstance(jump, int) else None for jump in jumps)
        )
        self._defences: dict[tuple[int, int, bool, bool], Defences] = {}
        self._turns: dict[Gap, list[Reply]] = {}
        self._replies: dict[Gap, tuple[Reply, ...]] = {}

    def turns(self, gap: Gap) -> list[Reply]:
        """Hardest first. With nothing in reach, it walks as near as it can."""
        if gap not in self._turns:
            found = sorted(self._attacking(*gap, stays=False), key=lambda reply: -expected(reply.met))
            self._turns[gap] = found or [self._walking(gap[0], gap[1], steps_left(self._attacker))]
        return self._turns[gap]

    def replies(self, gap: Gap) -> tuple[Reply, ...]:
        """Its hardest turn, and the hardest from where it stands if that is another and nearly as good."""
        if gap not in self._replies:
            keen = self.turns(gap)[0]
            lazy = max(self._attacking(*gap, stays=True), key=lambda reply: expected(reply.met), default=keen)
            tempting = lazy != keen and _bare(lazy.met) >= _bare(keen.met) / 2
            self._replies[gap] = (keen, lazy) if tempting else (keen,)
        return self._replies[gap]

    def _walking(self, distance: int, detour: int, steps: int, met: Defences = (), spent: int = 0) -> Reply:
        nearer = max(0, min(steps - detour, distance - 1))
        ap = self._attacker.ap - spent - step_ap(self._attacker, min(steps, nearer + detour))
        pace = min(MOST_PACE, nearer // HEXES_A_PACE)
        return Reply(met, distance - nearer, max(0, detour - steps), pace, min(ap, MOST_RESERVE))

    def _attacking(
        self, distance: int, detour: int, above: int, pace: int, ap: int, stays: bool
    ) -> Iterator[Reply]:
        board, unit = self._state.board, self._attacker
        above += unit.height(board) - self._target.height(board)
        ranges = [gun_range(each, above) if each.is_gun else each.range for each in unit.machine.weapons]
        for used, left, most in self._weapon_sets:
            short = max(0, distance - min(ranges[weapon] for weapon in used))
            if (steps := short + detour if short else 0) <= (0 if stays else most):
                close = distance == 1 and (stays or not most or bool(unit.machine.traits.slow_lock))
                attacks = tuple(self._met(weapon, pace, close, distance > ranges[weapon]) for weapon in used)
                yield self._walking(
                    distance, detour * bool(steps), steps, best_defences(attacks, ap), unit.ap - left
                )

    def _met(self, index: int, pace: int, point_blank: bool, moved: bool) -> Defences:
        if (key := (index, pace, point_blank, moved)) not in self._defences:
            unit, target = self._attacker.in_turn(moved=moved), self._target._replace(pace=pace)
            if point_blank:
                target = target._replace(at=unit.at.ahead(Facing.N))
            self._defences[key] = defences(self._state, unit, target, self._attacks[index])
        return self._defences[key]


_MATCHUPS: dict[object, _Matchup] = {}
_MOST_MATCHUPS = 512


def _matchup(state: State, attacker: Unit, target: Unit) -> _Matchup:
    """Turn after turn shares one. The key must hold all that the odds and costs depend on."""
    near = ready(attacker)._replace(at=target.at)
    loaded, lost = tuple(map(bool, near.shots)), tuple(dropped.weapon for dropped in near.dropped)
    key = (
        (near.machine, near.ap, min(near.ep, 3), near.boost, loaded, near.jammed, lost, near.held is None),
        (near.turn.raging, jamming(state, near)),
        (target.machine, target.flying, target.down, target.cloaked, target.shield, target.barrier),
        target.can_spend(1),
    )
    if (found := _MATCHUPS.get(key)) is None:
        if len(_MATCHUPS) >= _MOST_MATCHUPS:
            _MATCHUPS.clear()
        found = _MATCHUPS[key] = _Matchup(state, near, target)
    return found


class Threat:
    def __init__(self, state: State, attacker: Unit, target: Unit) -> None:
        self._matchup = _matchup(state, attacker, target)
        self._health, self._to_fall = target.health, shock_to_fall(target)
        self._found: dict[Gap, Harm] = {}

    def harm(self, distance: int, detour: int = 0, above: int = 0, pace: int = 0, ap: int = 0) -> Harm:
        """`above` is the attacker's level less the target's; `pace` and `ap` are the target's."""
        if (gap := (distance, detour, above, pace, min(ap, MOST_RESERVE))) not in self._found:
            harms = [
                harm_of(reply.met, self._health, self._to_fall) if reply.met else Harm()
                for reply in self._matchup.replies(gap)
            ]
            self._found[gap] = harms[0] if len(harms) == 1 else Harm(*map(fmean, zip(*harms, strict=True)))
        return self._found[gap]

    def replies(self, distance: int, detour: int = 0, above: int = 0, pace: int = 0) -> tuple[Reply, ...]:
        """The turns that it is expected to take, each as likely as the other. The hardest is first."""
        return self._matchup.replies((distance, detour, above, pace, 0))

    def turns(self, distance: int, detour: int, above: int, pace: int, ap: int) -> list[Reply]:
        """One for each set of weapons that it could use."""
        return self._matchup.turns((distance, detour, above, pace, min(ap, MOST_RESERVE)))


def hidden(state: State, one: Hex, other: Hex, top: int) -> bool:
    return COVER in state.setup.rules and bool(blockers(state.board, one, other, top))


def firepower(state: State, unit: Unit, foe: Unit) -> float:
    """The health that it can expect to take off a fresh enemy in a turn, once it is there."""
    fresh = foe._replace(health=foe.full_health, shock=0, down=False, pace=0)
    return Threat(state, unit._replace(down=False, jammed=None, shut_down=0), fresh).harm(0).damage
