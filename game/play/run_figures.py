"""What is counted in simulated runs, and the figures that `campaign --simulate` prints."""

from collections import Counter
from collections.abc import Iterable, Sequence
from math import ceil
from statistics import median
from typing import TypedDict

from attrs import Factory, define

from game.campaign.route import Stop
from game.campaign.rules import PLAYERS_SIDE
from game.campaign.run import Run, RunPhase
from game.engine.match import Match
from game.hexes.coords import letters
from game.rules.bolly.wild.events import PartActed


@define
class RunRecord:
    starter: str
    won: bool = False
    rounds: list[int] = Factory(list)
    boss_rounds: list[int] = Factory(list)
    # For each fork, whether its stops all differed.
    forks: list[bool] = Factory(list)
    stops: Counter[str] = Factory(Counter)
    critters: Counter[str] = Factory(Counter)
    bosses: Counter[str] = Factory(Counter)
    # For each part: times that it was fitted, battles that it was carried into, and those in which it acted.
    taken: Counter[str] = Factory(Counter)
    carried: Counter[str] = Factory(Counter)
    acted: Counter[str] = Factory(Counter)
    _held: Counter[str] = Factory(Counter)
    _depth: int = 0

    def add(self, run: Run, match: Match | None) -> None:
        """Each state of the run in turn, with the battle that led to it."""
        self.won = run.stage is RunPhase.WON
        if len(choices := run.choices) > 1:
            self.forks.append(len({stop.sign for stop in choices}) == len(choices))
        if len(run.path) > self._depth:
            self._depth += 1
            self.stops["boss" if run.stop.is_boss else run.stop.kind.value] += 1
        held = Counter(part for member in run.campaign.crew(run.party) for part in member.recruit.parts)
        self.taken += held - self._held
        self._held = held
        if match:
            self._add_battle(run.stop, match)

    def _add_battle(self, stop: Stop, match: Match) -> None:
        (self.boss_rounds if stop.is_boss else self.rounds).append(match.round)
        foes = stop.foes
        if stop.is_boss:
            self.bosses[foes[0].critter or foes[0].name] += 1
        self.critters.update(
            foe.critter for foe in foes[stop.is_boss :] if foe.critter and foe.arrives <= match.round
        )
        events = (event for turn in match.turns for event in turn.events)
        acted = {(event.unit, event.part) for event in events if isinstance(event, PartActed)}
        for number, unit in enumerate(match.setup.units, 1):
            if not match.setup.enemies(PLAYERS_SIDE, unit.side):
                self.carried.update(unit.parts)
                self.acted.update(part for part in unit.parts if (letters(number), part) in acted)


class Spread(TypedDict):
    median: float
    p95: int


class PartFigures(TypedDict):
    taken: int
    acted: float


class StarterFigures(TypedDict):
    runs: int
    won: int


class RunFigures(TypedDict):
    runs: int
    won: int
    rounds: Spread
    boss_rounds: Spread
    stops: dict[str, int]
    critters: dict[str, int]
    bosses: dict[str, int]
    parts: dict[str, PartFigures]
    starters: dict[str, StarterFigures]
    real_choices: float


def _spread(lists: Iterable[list[int]]) -> Spread:
    rounds = sorted(count for counts in lists for count in counts) or [0]
    return Spread(median=median(rounds), p95=rounds[ceil(0.95 * len(rounds)) - 1])


def _summed(counters: Iterable[Counter[str]]) -> dict[str, int]:
    return dict(sorted(sum(counters, Counter()).items()))


def figures_of(records: Sequence[RunRecord]) -> RunFigures:
    """A part that was never carried into a battle is left out."""
    taken, acted = _summed(run.taken for run in records), _summed(run.acted for run in records)
    started = Counter(run.starter for run in records if run.starter)
    forks = [differed for run in records for differed in run.forks]
    return RunFigures(
        runs=len(records),
        won=sum(run.won for run in records),
        rounds=_spread(run.rounds for run in records),
        boss_rounds=_spread(run.boss_rounds for run in records),
        stops=_summed(run.stops for run in records),
        critters=_summed(run.critters for run in records),
        bosses=_summed(run.bosses for run in records),
        parts={
            part: PartFigures(taken=taken[part], acted=round(acted.get(part, 0) / battles, 3))
            for part, battles in _summed(run.carried for run in records).items()
        },
        starters={
            name: StarterFigures(runs=runs, won=sum(run.won for run in records if run.starter == name))
            for name, runs in started.items()
        },
        real_choices=round(sum(forks) / max(1, len(forks)), 3),
    )
