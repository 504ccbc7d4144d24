"""AI against AI. The same seed gives the same result on any machine and with any number of jobs."""

import time
from collections import Counter
from collections.abc import Callable, Mapping
from contextlib import closing
from functools import partial

from attrs import evolve

from game.ai.autopilot import Autopilot
from game.ai.parallel import in_parallel
from game.ai.registry import players_of
from game.ai.results import DRAW, LOSS, WIN, ArenaResult, Outcome
from game.bad_input import BadInput, safe_line, suggest
from game.engine.data import Data
from game.engine.match import Match
from game.engine.rng import Rng
from game.engine.rulebook import Over, Roll
from game.engine.scenario import Scenario, muster
from game.engine.teams import camps
from game.hexes.board import Board
from game.hexes.coords import Hex
from game.hexes.paths import load_pathfinder
from game.rules import rulebook_named

# Where designs are tried, if their rulebook needs a map.
TRIAL_GROUND = Board.flat(11, 9, (Hex(2, 5), Hex(10, 5)))


def run_arena(
    scenario: Scenario,
    players: tuple[str, str],
    games: int,
    seed: int,
    jobs: int | None = 1,
    progress: Callable[[int], object] = lambda played: None,
) -> ArenaResult:
    """Plays `games` games, and reports on them for the first of `players`.

    `progress` is told how many have been played, after each one. It can stop the rest by raising.
    """
    known = players_of(scenario.rulebook)
    for name in players:
        if name not in known:
            raise BadInput(
                f'There is no computer player called "{safe_line(name, 40)}". {suggest(name, known)}'
            )
    if games < 1:
        raise BadInput("The arena needs at least 1 game.")
    outcomes = []
    with closing(in_parallel(partial(play_game, scenario, players, seed), range(games), jobs)) as played:
        for outcome in played:
            outcomes.append(outcome)
            progress(len(outcomes))
    return ArenaResult(tuple(outcomes))


def try_design(
    rulebook: str,
    design: Data,
    stock: Mapping[str, Data],
    games: int,
    progress: Callable[[int], object] = lambda played: None,
    *,
    rules: tuple[str, ...] = (),
    board: Board = TRIAL_GROUND,
    player: str = "normal",
    seed: int = 1,
    jobs: int | None = 1,
) -> dict[str, ArenaResult]:
    """How a design fares in `games` duels against each of `stock`, with the same AI on both sides.

    `progress` is told how many have been played in all, after each one. It can stop the rest by raising.
    """
    duels = [(name, number) for name in stock for number in range(games)]
    play = partial(_duel, Scenario(board, rulebook=rulebook, rules=rules), design, stock, player, seed)
    outcomes: dict[str, list[Outcome]] = {name: [] for name in stock}
    with closing(in_parallel(play, duels, jobs)) as played:
        for count, ((name, _), outcome) in enumerate(zip(duels, played, strict=True), 1):
            outcomes[name].append(outcome)
            progress(count)
    return {name: ArenaResult(tuple(each)) for name, each in outcomes.items()}


def _duel(
    scenario: Scenario, design: Data, stock: Mapping[str, Data], player: str, seed: int, duel: tuple[str, int]
) -> Outcome:
    """The design changes seats with the first player, whose outcome it is."""
    name, number = duel
    designs = (stock[name], design) if _seat(scenario, 1, number) else (design, stock[name])
    own_seed = Rng(seed, "rival", name).below(2**53)
    return play_game(evolve(scenario, designs=designs), (player, player), own_seed, number)


def play_out(match: Match) -> Over:
    """A match in which every side is the computer's."""
    autopilot = Autopilot(match)
    while not isinstance(match.ask, Over):
        match.answer(autopilot.move() if autopilot.to_play() else match.seeded_dice())
    return match.ask


def match_for(scenario: Scenario, players: tuple[str, str], seed: int, number: int) -> Match:
    """Games 0 and 1 share their cards and places and swap seats, as do 2 and 3, and so on."""
    sides = tuple(
        evolve(side, player=players[_seat(scenario, position, number)])
        for position, side in enumerate(scenario.sides, 1)
    )
    rulebook = rulebook_named(scenario.rulebook)
    setup = muster(evolve(scenario, sides=sides), rulebook, Rng(seed, "pair", number // 2).below(2**53))
    return Match(rulebook, setup, Rng(seed, "game", number).below(2**53))


def _seat(scenario: Scenario, side: int, number: int) -> int:
    """Which of the two players has a side in a game. They take every other team, or side with no team."""
    camp = next(index for index, camp in enumerate(camps(scenario.sides)) if side in camp)
    return (camp + number) % 2


def play_game(scenario: Scenario, players: tuple[str, str], seed: int, number: int) -> Outcome:
    if rulebook_named(scenario.rulebook).needs_map:
        # Loading a library is no part of the first decision.
        load_pathfinder()
    match = match_for(scenario, players, seed, number)
    autopilot, times = Autopilot(match), []
    while not isinstance(ask := match.ask, Over):
        if isinstance(ask, Roll):
            match.answer(match.seeded_dice())
            continue
        decisions, began = autopilot.decisions, time.perf_counter()
        move = autopilot.move()
        if autopilot.decisions > decisions and _seat(scenario, ask.side, number) == 0:
            times.append(1000 * (time.perf_counter() - began))
        match.answer(move)
    seats = {_seat(scenario, side, number) for side in ask.winners}
    points = WIN if seats == {0} else LOSS if seats == {1} else DRAW
    edge: Counter[str] = Counter()
    for unit in match.setup.units:
        edge.update(dict.fromkeys(unit.cards.values(), -1 if _seat(scenario, unit.side, number) else 1))
    return Outcome(points, ask.why, match.round, tuple(times), dict(edge))
