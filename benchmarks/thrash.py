"""Thrash, mirrored: 400 duels with rush, 60 with a simple bot and 60 on terrain; a draw is half"""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from statistics import median

from benchmarks.arena_games import GAMES, LONGEST_MEDIAN_DUEL, SEED, Row, other_maps, score
from benchmarks.figure import Figure
from game.ai.autopilot import Autopilot
from game.ai.results import DRAW, LOSS, WIN, ArenaResult, Outcome
from game.ai.thrash.distances import steps_to
from game.engine.rulebook import PASS, Choice, Move, Over, Roll
from game.engine.scenario import Scenario
from game.play.arena import match_for, run_arena
from game.play.parallel import in_parallel
from game.rules.thrash.state import State, Step
from game.storage.designs import stock_designs
from game.storage.maps import DEFAULT_MAP, load_map

TARGETS = {"normal": 0.65, "hard": 0.75}
BOT_GAMES, GAMES_A_MAP = 60, 10
CLEARLY = 0.70


def forward_and_fire(state: State, choice: Choice) -> Move:
    """Anyone's first bot: the first attack on offer, or else a step nearer. It never reacts."""
    if state.step is Step.REACT:
        return PASS
    if state.step is not Step.ACTION:
        # A mecha with no legs has to fly.
        return choice.options[0 if state.actor.machine.legs.walks else -1]
    if attack := next((move for move in choice.options if move.target), None):
        return attack
    unit = state.actor
    far = steps_to(state, unit, [foe.at for foe in state.enemies_of(unit)])
    nearer = {move: far(move.at) for move in choice.options if move.at and far(move.at) < far(unit.at)}
    return min(nearer, key=nearer.__getitem__, default=PASS)


def duel_with_bot(scenario: Scenario, player: str, number: int) -> Outcome:
    match, side = match_for(scenario, (player, player), SEED, number), 1 + number % 2
    autopilot = Autopilot(match)
    while not isinstance(ask := match.ask, Over):
        if isinstance(ask, Roll):
            match.answer(match.seeded_dice())
        elif ask.side == side:
            match.answer(autopilot.move())
        else:
            assert isinstance(match.state, State)
            match.answer(forward_and_fire(match.state, ask))
    points = DRAW if len(ask.winners) != 1 else WIN if side in ask.winners else LOSS
    return Outcome(points, ask.why, match.round, ())


def _mirrored(map_name: str) -> Scenario:
    stock = tuple(stock_designs("thrash").values())
    return Scenario(load_map(map_name).board, rulebook="thrash", stock=stock, mirrored=True)


def _against_rush(player: str) -> Iterator[Figure]:
    scenario, players = _mirrored(DEFAULT_MAP), (player, "rush")
    result = run_arena(scenario, players, GAMES, SEED, None)
    yield score(Row(*players, 1, TARGETS[player]), "mirrored", result)
    rounds = median(outcome.rounds for outcome in result.outcomes)
    yield Figure("  median rounds", rounds, "{:g}", at_most=LONGEST_MEDIAN_DUEL)
    by_design = defaultdict(list)
    for number, outcome in enumerate(result.outcomes):
        design = match_for(scenario, players, SEED, number).setup.units[0].design
        assert design
        by_design[design["name"]].append(outcome)
    for name, outcomes in sorted(by_design.items()):
        each = ArenaResult(tuple(outcomes))
        yield Figure(f"  as {name}, {len(outcomes)} duels", each.score, "{:.0%}", note=f"+-{each.margin:.0%}")


def _elsewhere(player: str) -> Iterator[Figure]:
    outcomes = in_parallel(partial(duel_with_bot, _mirrored(DEFAULT_MAP), player), range(BOT_GAMES))
    yield score(Row(player, "forward-and-fire", 1, CLEARLY), "mirrored", ArenaResult(tuple(outcomes)))
    outcomes = []
    for number, name in enumerate(other_maps(), 1):
        outcomes += run_arena(_mirrored(name), (player, "rush"), GAMES_A_MAP, SEED + number, None).outcomes
    yield score(Row(player, "rush", 1), "on the other maps", ArenaResult(tuple(outcomes)))


def measure() -> Iterator[Figure]:
    for part in (_against_rush, _elsewhere):
        for player in TARGETS:
            yield from part(player)
