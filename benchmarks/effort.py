"""hard's slowest decision at the limits of each rulebook, in CPU time with no sums remembered"""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import cycle, islice, product
from typing import Any

from attrs import evolve

from benchmarks.figure import Figure
from benchmarks.largest import FIELD, SEED, battle, cases, dealt, positions, started, timed
from benchmarks.speed import wilderness
from game.ai.autopilot import Autopilot
from game.ai.bolly.crowd import MOST_PLANNED
from game.ai.bolly.search.endgame import MOST_LIFE
from game.ai.giants.goals import CROWD
from game.ai.registry import players_of
from game.engine.rng import Rng
from game.engine.rulebook import Choice, Over, Roll
from game.engine.scenario import Recruit, Scenario
from game.engine.setup import MOST_CRITTERS, MOST_MECHA, MOST_PARTS, MOST_SIDES, Side
from game.hexes.board import Board
from game.hexes.features import WILD
from game.hexes.paths import load_pathfinder
from game.hexes.terrain import Terrain
from game.rules import rulebook_named
from game.rules.bolly.cards import HP
from game.rules.bolly.effects.mine import FUSE
from game.rules.bolly.state import Mine
from game.rules.bolly.wild.critters import CRITTERS
from game.rules.bolly.wild.parts import PARTS

SLOWEST_MS = 500
# The rounds that are sampled. Of each kind of decision, the first is timed and then one in so many.
ROUNDS, ONE_IN, MOST_SAMPLES = 2, 17, 24

# Every step takes a roll, and each roll that fails is thought through.
SWAMP = Board(16, 16, (Terrain.WATER, Terrain.SAND, Terrain.WATER, Terrain.MUD) * 64, (0,) * 256)

Positions = Iterable[tuple[Any, Choice]]


def sampled(scenario: Scenario) -> Positions:
    """From a battle that `rush` plays."""
    match, seen = started(scenario), Counter[str]()
    pilot = Autopilot(match, "rush")
    while not isinstance(ask := match.ask, Over) and match.round <= ROUNDS:
        if isinstance(ask, Roll):
            match.answer(match.seeded_dice())
            continue
        decisions, move = pilot.decisions, pilot.move()
        if pilot.decisions > decisions:
            if seen[ask.step] % ONE_IN == 0:
                yield match.state, ask
            seen[ask.step] += 1
        match.answer(move)


def _with_parts(n: int) -> Recruit:
    return Recruit(1, parts=tuple(Rng(SEED, "parts", n).shuffled(list(PARTS))[:MOST_PARTS]))


def _wild(sides: int, each: int, critters: int, bosses: int) -> Scenario:
    """The last side is the critters'."""
    big, small = ([name for name, kind in CRITTERS.items() if kind.boss == boss] for boss in (True, False))
    kinds = [*islice(cycle(big), bosses), *islice(cycle(small), critters - bosses)]
    mecha = battle("bolly", sides - 1, each, _with_parts, WILD)
    swarm = (Recruit(sides, critter=kind) for kind in kinds)
    return evolve(mecha, sides=(Side(),) * sides, units=(*mecha.units, *swarm))


def _last_two() -> Positions:
    """The search is longest when both have to reload, and longer for each HP and each mine."""
    for hp, mined in product((HP, HP + 4, MOST_LIFE), ("", "A", "AB")):
        unit = Recruit(1, cards={"weapon": "blunderbuss", "special": "stickymines"}, hp=hp)
        [(state, choice)] = islice(sampled(Scenario(FIELD, units=(unit, evolve(unit, side=2)))), 1)
        yield evolve(state, mines=tuple(Mine(letter, state.round + FUSE) for letter in mined)), choice


def _battles() -> Iterator[tuple[str, Scenario]]:
    most, optional = (MOST_SIDES, MOST_MECHA), rulebook_named("bolly").optional_rules
    yield "Bolly", battle("bolly", *most, dealt)
    yield "Bolly, optional rules", battle("bolly", *most, dealt, *(r for r in optional if r != WILD))
    # The most that it plans ahead for.
    yield "Bolly, 4 and 10 critters", _wild(2, 4, MOST_PLANNED - 4, 1)
    yield "Bolly, 12 and 40 critters", _wild(2, MOST_MECHA, MOST_CRITTERS, 6)
    yield "Bolly, 60 and 40 critters", _wild(*most, MOST_CRITTERS, 6)
    yield "Thrash", battle("thrash", *most, dealt)
    yield "Giants", battle("giants", *most, dealt)
    # The most for which nothing is left out.
    yield "Giants, 8 a side", battle("giants", 2, CROWD // 2, dealt)


def trials() -> Iterator[tuple[str, str, Positions]]:
    """Each has a name, a rulebook and the positions to time."""
    boards = {"13x13": FIELD, "swamp": SWAMP, "30x30": wilderness(30), "200x200": wilderness(200)}
    for name, scenario in _battles():
        for where, board in boards.items():
            samples = sampled(evolve(scenario, board=board))
            yield f"{name}, {where}", scenario.rulebook, islice(samples, MOST_SAMPLES)
    yield "Bolly, the last two", "bolly", _last_two()
    for case in cases():
        yield case.name, case.scenario.rulebook, positions(case)


def measure() -> Iterator[Figure]:
    load_pathfinder()
    for name, rulebook, samples in trials():
        hard, rng = players_of(rulebook)["hard"], Rng(SEED, "effort")
        times = [timed(hard, state, choice, rng) for state, choice in samples]
        yield Figure(name, max(times), "{:.0f} ms", at_most=SLOWEST_MS, note=f"of {len(times)}")
