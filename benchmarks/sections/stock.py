"""The players and the stock designs of the rulebooks that have designs."""

from collections import defaultdict
from functools import partial
from itertools import combinations

from benchmarks.bench import Bench
from benchmarks.figure import Figure, Rows, Target, checks, row, share
from benchmarks.scores import ROUGHLY_EVEN, score
from game.engine.scenario import Scenario
from game.hexes.board import Board
from game.play.arena import TRIAL_GROUND, try_design
from game.storage.designs import stock_designs

GAMES, DUELS_A_PAIRING = 100, 40
HARD_AGAINST = {"rush": Target(0.6), "random": Target(0.9)}


def mirrored(rulebook: str, mecha: int = 1, board: Board = TRIAL_GROUND) -> Scenario:
    stock = tuple(stock_designs(rulebook).values())
    return Scenario(board, rulebook=rulebook, mecha=mecha, stock=stock, mirrored=True)


def _hard(bench: Bench, rulebook: str, *rivals: str) -> Rows:
    title = rulebook.capitalize()
    for rival in rivals:
        target = HARD_AGAINST[rival]
        duels, teams = (bench.arena([mirrored(rulebook, mecha)], "hard", rival, GAMES) for mecha in (1, 3))
        yield row(f"{title}, v `{rival}`", score("duels", duels, target), score("3v3", teams, target))
        slowest = max(ms for outcome in duels + teams for ms in outcome.decision_ms)
        yield checks(Figure(f"slowest decision in {title}, v `{rival}`", slowest, "ms", Target(under=500)))


def measure(bench: Bench) -> Rows:
    """`hard`'s score, with the same stock designs on both sides. A duel often leaves little choice."""
    yield from _hard(bench, "risus", "rush")
    yield from _hard(bench, "giants", "rush", "random")


def _win_rates(bench: Bench, rulebook: str, player: str, target: Target | None) -> Rows:
    stock, points = stock_designs(rulebook), defaultdict[str, list[float]](list)
    pairings = list(combinations(stock, 2))
    duels = partial(try_design, rulebook, games=bench.size(DUELS_A_PAIRING), players=(player, player))
    results = bench.play(
        partial(duels, stock[one], {other: stock[other]}, seed=bench.seed + number)
        for number, (one, other) in enumerate(pairings)
    )
    for (one, other), result in zip(pairings, results, strict=True):
        points[one] += [outcome.points for outcome in result[other].outcomes]
        points[other] += [1 - outcome.points for outcome in result[other].outcomes]
    yield row(rulebook.capitalize(), *(share(name, each, target) for name, each in points.items()))


def win_rates(bench: Bench) -> Rows:
    """each stock design against the others (35-65% in Thrash)"""
    yield from _win_rates(bench, "risus", "normal", None)
    yield from _win_rates(bench, "giants", "rush", None)
    yield from _win_rates(bench, "thrash", "normal", ROUGHLY_EVEN)


def long_hard(bench: Bench) -> Rows:
    """`hard` v `random` in Risus and Thrash (≥90%), and v `rush` in Thrash's 3v3 (≥60%)"""
    yield from _hard(bench, "risus", "random")
    yield from _hard(bench, "thrash", "rush", "random")
