"""Whether a seat or a card wins Bolly's duels."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from attrs import evolve

from benchmarks.bench import Bench
from benchmarks.figure import Rows, Target, row
from benchmarks.instruments.boards import shipped_boards
from benchmarks.scores import points_of, score
from game.ai.results import ArenaResult, Outcome
from game.engine.match import Match
from game.engine.scenario import Scenario, muster
from game.engine.setup import Side
from game.hexes.board import Board
from game.hexes.features import WILD
from game.mapfiles.generator import USUAL_SIZE, generate
from game.play.seats import play_out
from game.rules import rulebook_named

DUELS, DUELS_A_MAP, GENERATED = 300, 800, 100
RULEBOOK = rulebook_named("bolly")
FAIR = Target(0.45, under=0.55)


def _duel(board: Board, seed: int, number: int) -> Outcome:
    """As side 1 sees it. The second of each pair swaps the hands."""
    scenario = Scenario(board, (Side("normal"),) * 2, rules=(WILD,) if board.features else ())
    setup = muster(scenario, RULEBOOK, seed + number // 2)
    hands = [unit.cards for unit in setup.units][:: -1 if number % 2 else 1]
    units = tuple(evolve(unit, cards=hand) for unit, hand in zip(setup.units, hands, strict=True))
    end = play_out(match := Match(RULEBOOK, evolve(setup, units=units), seed + number))
    edge = Counter(hands[0].values())
    edge.subtract(hands[1].values())
    return Outcome(points_of(1, end), end.why, match.round, (), dict(edge))


def _duels(bench: Bench, boards: Sequence[Board], numbers: range) -> list[Outcome]:
    return bench.play(partial(_duel, boards[n // 2 % len(boards)], bench.seed, n) for n in numbers)


def measure(bench: Bench) -> Rows:
    """`normal` duels itself, then swaps hands. A card scores in the duels where only one side holds it. For a
    head start, give a new player one of the best."""
    count = bench.size(DUELS)
    boards = [generate(*USUAL_SIZE, bench.seed + number) for number in bench.numbers(GENERATED)]
    shipped = _duels(bench, list(shipped_boards(wild=True).values()), range(count))
    generated = _duels(bench, boards, range(count, 2 * count))
    yield row("Side 1", score("shipped maps", shipped, FAIR), score("generated maps", generated, FAIR))
    result = ArenaResult((*shipped, *generated))
    for kind, deck in RULEBOOK.decks.items():
        cards = (score(card, result.of_card(card).outcomes) for card in deck)
        yield row(f"{kind.capitalize()}s", *sorted(cards, key=lambda figure: -figure.value))


def each_map(bench: Bench) -> Rows:
    """each map's fairness (45-55%)"""
    for name, board in shipped_boards(wild=True).items():
        yield row(name, score("side 1", _duels(bench, [board], bench.numbers(DUELS_A_MAP)), FAIR))
