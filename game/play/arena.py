"""AI against AI. The same seed gives the same result on any machine and with any number of jobs."""

import time
from collections import Counter
from collections.abc import Mapping
from functools import partial
from itertools import islice

from attrs import evolve

from game.ai.registry import players_of
from game.ai.results import DRAW, LOSS, WIN, ArenaResult, Outcome
from game.bad_input import BadInput, safe_line, suggest
from game.engine.data import Data
from game.engine.match import Match
from game.engine.rng import Rng
from game.engine.rulebook import Choice, Over, Roll
from game.engine.scenario import Scenario, muster
from game.engine.setup import HUMAN
from game.engine.teams import camps
from game.hexes.board import Board
from game.hexes.coords import Hex
from game.hexes.paths import load_pathfinder
from game.play.bots import Bot, BotSeat
from game.play.loop import DICE, Answers, Play, run_blocking
from game.play.parallel import Progress, in_parallel, no_progress
from game.play.seats import ComputerSeat, seats_for
from game.rules import rulebook_named

# Where designs are tried, if their rulebook needs a map.
TRIAL_GROUND = Board.flat(11, 9, (Hex(2, 5), Hex(10, 5)))

# Each is the name of an AI, or a bot.
Players = tuple[str | Bot, str | Bot]


class _TimedComputer(ComputerSeat):
    """Adds the length of each whole decision to `times`, in ms."""

    def __init__(self, match: Match, player: str, times: list[float]) -> None:
        super().__init__(match, player)
        self._times = times

    async def answer(self, play: Play, ask: Choice | Roll) -> Answers:
        decisions, began = self.autopilot.decisions, time.perf_counter()
        answers = await super().answer(play, ask)
        if self.autopilot.decisions > decisions:
            self._times.append(1000 * (time.perf_counter() - began))
        return answers


def check_player(rulebook: str, name: str) -> None:
    if name not in (known := players_of(rulebook)):
        raise BadInput(f'There is no computer player called "{safe_line(name, 40)}". {suggest(name, known)}')


def run_arena(
    scenario: Scenario,
    players: Players,
    games: int,
    seed: int,
    jobs: int | None = 1,
    progress: Progress = no_progress,
) -> ArenaResult:
    """Plays `games` games, and reports on them for the first of `players`."""
    for name in players:
        if isinstance(name, str):
            check_player(scenario.rulebook, name)
    if games < 1:
        raise BadInput("The arena needs at least 1 game.")
    play = partial(play_game, scenario, players, seed)
    return ArenaResult(tuple(in_parallel(play, range(games), _jobs_for(players, jobs), progress)))


def _jobs_for(players: Players, jobs: int | None) -> int | None:
    """A bot is one process, which plays game after game."""
    return jobs if all(isinstance(player, str) for player in players) else 1


def try_design(
    rulebook: str,
    design: Data,
    stock: Mapping[str, Data],
    games: int,
    progress: Progress = no_progress,
    *,
    rules: tuple[str, ...] = (),
    board: Board = TRIAL_GROUND,
    players: Players = ("normal", "normal"),
    seed: int = 1,
    jobs: int | None = 1,
) -> dict[str, ArenaResult]:
    """How a design fares in `games` duels against each of `stock`. The first of `players` has the design."""
    duels = [(name, number) for name in stock for number in range(games)]
    play = partial(_duel, Scenario(board, rulebook=rulebook, rules=rules), design, stock, players, seed)
    outcomes = iter(in_parallel(play, duels, _jobs_for(players, jobs), progress))
    return {name: ArenaResult(tuple(islice(outcomes, games))) for name in stock}


def _duel(
    scenario: Scenario,
    design: Data,
    stock: Mapping[str, Data],
    players: Players,
    seed: int,
    duel: tuple[str, int],
) -> Outcome:
    """The design changes seats with the first player, whose outcome it is."""
    name, number = duel
    designs = (stock[name], design) if _player_of(scenario, 1, number) else (design, stock[name])
    own_seed = Rng(seed, "rival", name).below(2**53)
    return play_game(evolve(scenario, designs=designs), players, own_seed, number)


def match_for(scenario: Scenario, players: Players, seed: int, number: int) -> Match:
    """Games 0 and 1 share their cards and places and swap seats, as do 2 and 3, and so on."""
    names = [player if isinstance(player, str) else HUMAN for player in players]
    sides = tuple(
        evolve(side, player=names[_player_of(scenario, position, number)])
        for position, side in enumerate(scenario.sides, 1)
    )
    rulebook = rulebook_named(scenario.rulebook)
    setup = muster(evolve(scenario, sides=sides), rulebook, Rng(seed, "pair", number // 2).below(2**53))
    return Match(rulebook, setup, Rng(seed, "game", number).below(2**53))


def _player_of(scenario: Scenario, side: int, number: int) -> int:
    """Which of the two players has a side in a game. They take every other team, or side with no team."""
    camp = next(index for index, camp in enumerate(camps(scenario.sides)) if side in camp)
    return (camp + number) % 2


def play_game(scenario: Scenario, players: Players, seed: int, number: int) -> Outcome:
    if rulebook_named(scenario.rulebook).needs_map:
        # Loading a library is no part of the first decision.
        load_pathfinder()
    match = match_for(scenario, players, seed, number)
    play, bots = Play(match, seats_for(match)), []
    times: list[float] = []
    for place, player in enumerate(players):
        sides = [side for side in play.seats if side != DICE and _player_of(scenario, side, number) == place]
        if isinstance(player, Bot):
            bots.append(seat := BotSeat(player, match, sides, [] if place else times))
            play.watchers.append(seat.watch)
            play.seats |= dict.fromkeys(sides, seat)
        elif not place:
            play.seats |= {side: _TimedComputer(match, player, times) for side in sides}
    run_blocking(play.run())
    for seat in bots:
        seat.tell_the_end()
    assert isinstance(match.ask, Over)
    winners = {_player_of(scenario, side, number) for side in match.ask.winners}
    if match.gave_up:
        # Even if it had other sides that were still standing.
        winners = {1 - _player_of(scenario, match.gave_up, number)}
    points = WIN if winners == {0} else LOSS if winners == {1} else DRAW
    edge: Counter[str] = Counter()
    for unit in match.setup.units:
        edge.update(dict.fromkeys(unit.cards.values(), -1 if _player_of(scenario, unit.side, number) else 1))
    return Outcome(points, match.ask.why, match.round, tuple(times), dict(edge))
