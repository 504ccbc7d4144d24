"""Whole runs in each rulebook that has them."""

from collections.abc import Iterable
from functools import partial
from statistics import fmean, median

from attrs import evolve

from benchmarks.bench import Bench
from benchmarks.figure import Figure, Row, Rows, Target, checks, lead, row, share
from benchmarks.instruments.top_line import TOP_LINE, by_enter_alone
from benchmarks.scores import ROUGHLY_EVEN
from benchmarks.sections.critters import against_the_yardsticks, hard_against_normal
from game.campaign.rules import PLAYERS_SIDE
from game.campaign.run import Run, RunPhase
from game.engine.data import Data
from game.engine.setup import Setup
from game.play.run_figures import RunRecord, figures_of
from game.play.simulate import numbered_run, record_run, step, steps_of

RUNS, MANY_RUNS = 40, 240
HARDLY_EVER = Target(under=0.02)
# Between one tier and the next, and between `normal` and `hard`.
CLEAR_LEAD = 0.1
# Everything on one volley of missiles.
SALVO = Data(
    {
        "name": "Volley",
        "armor": 3,
        "shield": 2,
        "weapons": [{"name": "Rockets", "dice": 5, "ammo": 6, "tags": ["missile"]}],
    }
)


def _records(bench: Bench, rulebook: str, player: str, runs: int = RUNS, tier: int = 1) -> list[RunRecord]:
    return bench.play(partial(record_run, rulebook, player, bench.seed, tier, n) for n in bench.numbers(runs))


def _won(records: Iterable[RunRecord], target: Target | None = None) -> Figure:
    return share("won", (record.won for record in records), target)


def _critter_battles(seed: int, number: int) -> list[tuple[Setup, int]]:
    """Those of `normal`'s run with no rival in them, made to go on however many houses are lost."""
    battles = []
    for _, match in steps_of(numbered_run("bolly", seed, 1, number), "normal"):
        if match and (aim := (setup := match.setup).aim):
            foes = (unit for unit in setup.units if setup.enemies(PLAYERS_SIDE, unit.side))
            if all(foe.critter for foe in foes):
                battles.append((evolve(setup, aim=evolve(aim, houses=0)), match.seed))
    return battles


def _variety(records: list[RunRecord]) -> Row:
    figures = figures_of(records)
    idlest = min(figures["parts"], key=lambda part: figures["parts"][part]["acted"])
    acted = (n < record.acted[idlest] for record in records for n in range(record.carried[idlest]))
    return checks(
        Figure("a battle's median rounds", figures["rounds"]["median"], "", Target(at_most=6)),
        Figure("a battle's rounds, 95th percentile", figures["rounds"]["p95"], "", Target(at_most=10)),
        Figure("a boss's rounds, 95th percentile", figures["boss_rounds"]["p95"], "", Target(at_most=12)),
        share("forks whose stops differ", (fork for record in records for fork in record.forks), Target(0.9)),
        share(f"battles in which the idlest part, {idlest}, acts", acted, Target(0.4)),
    )


def adventure(bench: Bench) -> Rows:
    """Whole runs, with each mecha in turn. The second table divides `normal`'s losses to critters by another
    player's, in the same random villages. The dodger is `rush` keeping off marks and lava."""
    records = _records(bench, "bolly", "normal")
    yield row("`random`", _won(_records(bench, "bolly", "random"), HARDLY_EVER))
    yield row("`rush`", _won(_records(bench, "bolly", "rush"), Target(under=0.2)))
    yield row("`normal`", _won(records, Target(0.45, 0.7)))
    yield _variety(records)
    yield from against_the_yardsticks(bench)


def hard_among_critters(bench: Bench) -> Rows:
    """`hard`'s losses in the battles of runs (≤70% of `normal`'s)"""
    runs = bench.play(partial(_critter_battles, bench.seed, number) for number in bench.numbers(RUNS))
    yield from hard_against_normal(bench, [battle for battles in runs for battle in battles])


def _on_tier(bench: Bench, tier: int, easier: Figure) -> Figure:
    return _won(_records(bench, "bolly", "normal", 2 * RUNS, tier), Target(at_most=easier.value - CLEAR_LEAD))


def long_adventure(bench: Bench) -> Rows:
    """each mecha's wins (within 15 points of their mean), each tier (10 below the last) and
    `hard` (10 above `normal`)"""
    records = _records(bench, "bolly", "normal", MANY_RUNS)
    yield row("`normal`", normal := _won(records))
    starters = {it.starter: [other for other in records if other.starter == it.starter] for it in records}
    mean = fmean(_won(own).value for own in starters.values())
    for starter, own in starters.items():
        yield row(starter, _won(own, Target(mean - 0.15, mean + 0.15)))
    yield row("tier 2", second := _on_tier(bench, 2, normal))
    yield row("tier 3", _on_tier(bench, 3, second))
    yield row("`hard`", _won(_records(bench, "bolly", "hard", 2 * RUNS), Target(normal.value + CLEAR_LEAD)))


def _risus_run(player: str, design: Data | None, seed: int, number: int) -> Run:
    run = numbered_run("risus", seed, 1, number)
    if design:
        run = step(run, player).rebuilt(design)
    if player == TOP_LINE:
        return by_enter_alone(run)
    while not run.over:
        run = step(run, player)
    return run


def _risus_runs(bench: Bench, player: str, design: Data | None = None) -> list[Run]:
    return bench.play(partial(_risus_run, player, design, bench.seed, n) for n in bench.numbers(RUNS))


def _runs_won(runs: list[Run], target: Target | None = None) -> Figure:
    return share("won", (run.stage is RunPhase.WON for run in runs), target)


def other_campaigns(bench: Bench) -> Rows:
    """Whole runs. The salvo design spends everything on one volley."""
    normal = _risus_runs(bench, "normal")
    yield row("Risus, `normal`", _runs_won(normal, ROUGHLY_EVEN))
    if winners := [run.party for run in normal if run.stage is RunPhase.WON]:
        yield checks(
            Figure(
                "coins left by Risus's median winner",
                median(it.coins for it in winners),
                "",
                Target(at_most=4),
            ),
            Figure(
                "points left by Risus's median winner",
                median(it.spare_points for it in winners),
                "",
                Target(at_most=10),
            ),
        )
    yield row("Risus, salvo", _runs_won(_risus_runs(bench, "normal", SALVO), Target(at_most=0.65)))
    yield row("Risus, `random`", _runs_won(_risus_runs(bench, "random"), HARDLY_EVER))
    yield row("Thrash, `normal`", _won(_records(bench, "thrash", "normal"), ROUGHLY_EVEN))


def long_campaigns(bench: Bench) -> Rows:
    """`hard` in Risus's run (20 points above Enter alone) and `random` in Thrash's (<2%)"""
    hard, enter = (_runs_won(_risus_runs(bench, player)) for player in ("hard", TOP_LINE))
    yield row("Risus, `hard`", hard, lead("lead over Enter alone", hard, enter, Target(0.2)))
    yield row("Thrash, `random`", _won(_records(bench, "thrash", "random", 100), HARDLY_EVER))
