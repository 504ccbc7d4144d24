"""A job for each mecha, chosen together: the likeliest sets of jobs are played through the dice."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import product
from math import fsum, prod
from typing import NamedTuple

from attrs import evolve

from game.ai.bolly.wild.forecast import HITS, MISSES, RELOAD_PRICE, Round, Shot, damage_faces
from game.ai.bolly.wild.next_round import next_round_loss
from game.ai.bolly.wild.worth import house_worth
from game.hexes.coords import Facing, Hex
from game.rules.bolly.movement import Route
from game.rules.bolly.state import Declaration, State
from game.rules.bolly.wild.harm import kind_of
from game.rules.bolly.wild.preview import after_route

# The sets of jobs that are kept as each mecha is added.
BEAM = 40
# In HP: how far below the best estimate a set is still tried, and what counts against one for each
# better set that has the same targets.
WORTH_TRYING, SAME_AGAIN = 4.0, 0.7
# Looking ahead makes critters count for more than they do for `normal`. So that it is no readier to trade,
# this is added for each of its own HP, and this part of each house's worth.
DEARER_HP, DEARER_HOUSE = 0.9, 0.6
# And this for each HP of a boss, or it would parry round after round while more critters came.
DEARER_BOSS_HP = 0.7
# A low and a high face of the damage die.
LOW, HIGH = 2, 5

Roll = tuple[tuple[int, int] | None, float]


class Job(NamedTuple):
    """A mecha's move, if it has one left, and its attack."""

    letter: str
    route: Route | None
    at: Hex
    facing: Facing | None
    shot: Shot | None
    # What its place and its attack are worth if it acts alone, and what it is worth to be rid of its target.
    place: float = 0.0
    gain: float = 0.0
    prize: float = 0.0
    # The part of `place` that no preview shows.
    ground: float = 0.0


Jobs = tuple[Job, ...]


def _by_target(jobs: Jobs) -> Iterator[list[Job]]:
    groups: dict[str, list[Job]] = {}
    for job in jobs:
        if job.shot:
            groups.setdefault(job.shot.blow.target.letter, []).append(job)
    return iter(groups.values())


def _estimate(jobs: Jobs) -> float:
    """Two attacks on one target may waste one of them, or do what neither could."""
    total = fsum(job.place for job in jobs)
    for group in _by_target(jobs):
        gains, blows = [job.gain for job in group], [job.shot.blow for job in group if job.shot]
        gain = min(fsum(gains), max(group[0].prize, *gains))
        if len(group) > 1 and fsum(blow.odds.mean_damage for blow in blows) >= blows[0].target.hp:
            gain = max(gain, group[0].prize * prod(blow.odds.chance for blow in blows))
        total += gain
    return total


def _blocks(earlier: Job, later: Job) -> bool:
    if not (earlier.route and later.route):
        return False
    return any(stride.at == earlier.at for stride in later.route.strides)


def _likeliest(shortlists: Sequence[Sequence[Job]]) -> list[Jobs]:
    sets: list[tuple[float, Jobs]] = [(0.0, ())]
    for shortlist in shortlists:
        longer = [
            (*jobs, job) for _, jobs in sets for job in shortlist if not any(_blocks(e, job) for e in jobs)
        ]
        ranked = sorted(((_estimate(jobs), jobs) for jobs in longer), key=lambda pair: -pair[0])
        seen, varied = Counter[tuple[str | None, ...]](), []
        for estimate, jobs in ranked:
            targets = tuple(job.shot and job.shot.blow.target.letter for job in jobs)
            varied.append((estimate - SAME_AGAIN * seen[targets], jobs))
            seen[targets] += 1
        sets = sorted(varied, key=lambda pair: -pair[0])[:BEAM] or sets
    return [jobs for estimate, jobs in sets if estimate >= sets[0][0] - WORTH_TRYING]


def _rolls(shot: Shot, shared: bool) -> list[Roll]:
    """The faces to hit and for damage, or None for a miss, each with its chance."""
    odds, faces = shot.blow.odds, list(damage_faces(shot.blow, exact=False))
    spread = min(odds.damage) < min(max(odds.damage), shot.blow.target.hp)
    if spread and (shared or len(faces) == 1):
        faces = [(LOW, 0.5), (HIGH, 0.5)]
    rolls: list[Roll] = [((HITS, face), odds.chance * chance) for face, chance in faces]
    if shot.lucky:
        return rolls + [((MISSES, face), (1 - odds.chance) * chance) for face, chance in faces]
    return [*rolls, (None, 1 - odds.chance)] if odds.needs > 1 else rolls


class Team:
    """`settled` says whether the jobs' facings are those that the round will end with."""

    def __init__(self, state: State, side: int, settled: bool) -> None:
        self._state, self._side, self._settled = state, side, settled
        self._positions = 0
        self._bosses = [
            u.letter for u in state.active() if kind_of(u).boss and state.setup.enemies(side, u.side)
        ]

    def search(self, shortlists: Sequence[Sequence[Job]], positions: int) -> list[tuple[float, Jobs]]:
        """The sets that there was time for, best first. Jobs are in the order of `shortlists`."""
        scored = []
        for jobs in _likeliest(shortlists):
            scored.append((self._score(jobs), jobs))
            if self._positions >= positions:
                break
        return sorted(scored, key=lambda pair: -pair[0])

    def _in_place(self, jobs: Jobs) -> State:
        state = self._state
        state = evolve(state, order=tuple(dict.fromkeys((*state.order, *(job.letter for job in jobs)))))
        for job in jobs:
            # A landing may have pushed something on to its hex.
            if job.route and (
                job.route.end.at == state.unit(job.letter).at or not state.unit_at(job.route.end.at)
            ):
                state = after_route(state, job.letter, job.route).state
            if job.facing is not None:
                state = state.with_unit(state.unit(job.letter).moved(facing=job.facing))
        return state

    def _score(self, jobs: Jobs) -> float:
        """Each target's dice are varied in turn, while the other targets' fall their likeliest way."""
        state = self._in_place(jobs)
        facings = {job.letter: state.unit(job.letter).facing for job in jobs if self._settled}
        groups = [_ways_to_hit([job.shot for job in group if job.shot]) for group in _by_target(jobs)]
        likeliest = [max(group, key=lambda outcome: outcome[0]) for group in groups]

        def worth(outcomes: Sequence[Hits]) -> float:
            self._positions += 1
            attacks = [attack for _, attacks in outcomes for attack in attacks]
            attacks.sort(key=lambda attack: state.order.index(attack[0].unit))
            worth, after = Round(state, tuple(attacks)).outcome(self._side)
            worth += DEARER_HP * sum(after.unit(job.letter).hp for job in jobs)
            worth += DEARER_HOUSE * house_worth(after, self._side) * after.board.houses
            worth -= DEARER_BOSS_HP * sum(after.unit(letter).hp for letter in self._bosses)
            return worth - next_round_loss(self._state, after, self._side, facings)

        usual = worth(likeliest)
        changes = (
            outcome[0] * (worth([*likeliest[:number], outcome, *likeliest[number + 1 :]]) - usual)
            for number, group in enumerate(groups)
            for outcome in group
            if outcome is not likeliest[number]
        )
        used_up = sum(job.shot.blow.attack.limited for job in jobs if job.shot)
        return usual + fsum(changes) + fsum(job.ground for job in jobs) - RELOAD_PRICE * used_up


# A chance, and the attacks that hit with the faces that they roll.
Hits = tuple[float, list[tuple[Declaration, tuple[int, int]]]]


def _ways_to_hit(shots: Sequence[Shot]) -> list[Hits]:
    """Of the attacks on one target."""
    return [
        (
            prod(chance for _, chance in rolls),
            [(shot.declaration, faces) for shot, (faces, _) in zip(shots, rolls, strict=True) if faces],
        )
        for rolls in product(*(_rolls(shot, len(shots) > 1) for shot in shots))
    ]
