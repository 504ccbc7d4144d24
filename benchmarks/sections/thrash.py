"""Thrash's players and scenarios."""

from functools import partial

from benchmarks.bench import Bench
from benchmarks.figure import Rows, Target, checks, row, share
from benchmarks.instruments.boards import open_ground
from benchmarks.instruments.largest_battles import book_scenarios
from benchmarks.scores import ROUGHLY_EVEN, SHORT_DUEL, median_rounds, points_of, score
from benchmarks.sections.stock import mirrored
from game.ai.autopilot import Autopilot
from game.ai.thrash.distances import steps_to
from game.engine.rulebook import PASS, Choice, Move, Over, Roll
from game.engine.scenario import Scenario
from game.play.arena import match_for, play_game
from game.rules.thrash.state import State, Step

GAMES = 100
AGAINST_RUSH, AGAINST_THE_BOT = {"normal": Target(0.65), "hard": Target(0.75)}, Target(0.7)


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


def _duel_with_bot(scenario: Scenario, player: str, seed: int, number: int) -> float:
    match, side = match_for(scenario, (player, player), seed, number), 1 + number % 2
    autopilot = Autopilot(match)
    while not isinstance(ask := match.ask, Over):
        if isinstance(ask, Roll):
            match.answer(match.seeded_dice())
        elif ask.side == side:
            match.answer(autopilot.move())
        else:
            assert isinstance(match.state, State)
            match.answer(forward_and_fire(match.state, ask))
    return points_of(side, ask)


def measure(bench: Bench) -> Rows:
    """Mirrored duels on `open`. The bot walks up, attacks and never reacts. Skill helps the heavy gunners
    little: criticals decide many of their duels."""
    scenario = mirrored("thrash", board=open_ground())
    for player, target in AGAINST_RUSH.items():
        duels = bench.arena([scenario], player, "rush", GAMES)
        bot = bench.play(
            partial(_duel_with_bot, scenario, player, bench.seed, n) for n in bench.numbers(GAMES)
        )
        yield row(f"`{player}`", score("v `rush`", duels, target), share("v the bot", bot, AGAINST_THE_BOT))
        yield checks(median_rounds(f"`{player}`'s median rounds", duels, SHORT_DUEL))


def by_the_book(bench: Bench) -> Rows:
    """the fairness of Thrash's scenarios by the book (35-65%)"""
    for name, scenario in book_scenarios().items():
        # In the even games, the first player has side 1.
        games = bench.play(
            partial(play_game, scenario, ("normal", "normal"), bench.seed, 2 * n)
            for n in bench.numbers(GAMES)
        )
        yield row(name, score("side 1", games, ROUGHLY_EVEN), median_rounds("median rounds", games))
