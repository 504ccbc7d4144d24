"""side 1's score when normal plays itself, with the two hands swapped in each pair of games"""

import statistics
from collections.abc import Iterator

from attrs import evolve

from benchmarks.figure import Figure
from game.engine.match import Match
from game.engine.scenario import Scenario, muster
from game.engine.setup import Side
from game.hexes.board import Board
from game.hexes.features import WILD
from game.mapfiles.generator import USUAL_SIZE, generate
from game.play.parallel import in_parallel
from game.play.seats import play_out
from game.rules import DEFAULT_RULEBOOK, rulebook_named
from game.storage.maps import known_maps, load_map

PAIRS = 400
GENERATED = 100
SEED = 3_000_000


def _pair(game: tuple[Board, int]) -> float:
    board, seed = game
    rulebook = rulebook_named(DEFAULT_RULEBOOK)
    rules = (WILD,) if board.features else ()
    setup = muster(Scenario(board, (Side("normal"),) * 2, rules=rules), rulebook, seed)
    one, two = setup.units
    swapped = evolve(setup, units=(evolve(one, cards=two.cards), evolve(two, cards=one.cards)))
    ends = [play_out(Match(rulebook, other, 2 * seed + n)) for n, other in enumerate((setup, swapped))]
    return statistics.fmean(float(1 in end.winners) if end.winners else 0.5 for end in ends)


def _figure(name: str, boards: list[Board]) -> Figure:
    games = [(boards[number % len(boards)], SEED + number) for number in range(PAIRS)]
    scores = in_parallel(_pair, games)
    margin = 1.96 * statistics.stdev(scores) / len(scores) ** 0.5
    return Figure(name, statistics.fmean(scores), "{:.1%}", at_least=0.45, under=0.55, note=f"+-{margin:.1%}")


def measure() -> Iterator[Figure]:
    for entry in known_maps():
        if entry.built_in:
            yield _figure(entry.name, [load_map(entry.name).board])
    yield _figure(f"{GENERATED} generated maps", [generate(*USUAL_SIZE, SEED + n) for n in range(GENERATED)])
