"""Figures for any rulebook whose units are designs: the players' strength, and the stock's win rates."""

from collections.abc import Iterable, Iterator
from itertools import combinations
from statistics import fmean, median

from benchmarks.arena_games import GAMES, SEED, Row, score
from benchmarks.figure import Figure
from game.engine.scenario import Scenario
from game.hexes.board import Board
from game.play.arena import TRIAL_GROUND, run_arena, try_design
from game.storage.designs import stock_designs

SLOWEST_MS = 500
ROWS = (
    Row("easy", "random", 1),
    Row("easy", "rush", 1),
    Row("normal", "rush", 1),
    Row("normal", "rush", 3),
    Row("hard", "random", 1, 0.90),
    Row("hard", "random", 3, 0.90),
    Row("hard", "rush", 1, 0.60),
    Row("hard", "rush", 3, 0.60),
    Row("hard", "normal", 1),
    Row("hard", "normal", 3),
)


def mirrored_strength(
    rulebook: str, row: Row, under_ms: float | None = None, games: int = GAMES, board: Board = TRIAL_GROUND
) -> Iterator[Figure]:
    """Both sides field the same stock designs. With `under_ms`, the slowest decision is shown too."""
    stock = tuple(stock_designs(rulebook).values())
    scenario = Scenario(board, rulebook=rulebook, mecha=row.mecha, stock=stock, mirrored=True)
    result = run_arena(scenario, (row.player, row.rival), games, SEED, None)
    yield score(row, "mirrored", result)
    if under_ms:
        yield Figure(
            "  slowest decision", result.as_json()["decision_ms"]["max"], "{:.0f} ms", under=under_ms
        )


def strengths(rulebook: str, rows: Iterable[Row], team_games: int = GAMES) -> Iterator[Figure]:
    for row in rows:
        games = GAMES if row.mecha == 1 else team_games
        yield from mirrored_strength(rulebook, row, SLOWEST_MS if row.player == "hard" else None, games)


def stock_win_rates(
    rulebook: str,
    games: int,
    player: str = "normal",
    board: Board = TRIAL_GROUND,
    between: tuple[float | None, float | None] = (None, None),
) -> Iterator[Figure]:
    """Each stock design has `games` duels with each of the others, with `player` on both sides."""
    stock = stock_designs(rulebook)
    scores: dict[str, list[float]] = {name: [] for name in stock}
    rounds: list[int] = []
    for number, (one, other) in enumerate(combinations(stock, 2)):
        rival, seed = {other: stock[other]}, SEED + number
        result = try_design(
            rulebook, stock[one], rival, games, board=board, players=(player, player), seed=seed, jobs=None
        )
        scores[one].append(result[other].score)
        scores[other].append(1 - result[other].score)
        rounds += (outcome.rounds for outcome in result[other].outcomes)
    for name, each in scores.items():
        yield Figure(
            f"{name} v the other stock, as {player}", fmean(each), "{:.1%}", between[0], at_most=between[1]
        )
    yield Figure("  worst pairing", min(map(min, scores.values())), "{:.1%}")
    yield Figure("  median rounds", median(rounds), "{:g}")
