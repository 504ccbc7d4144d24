"""what each player loses in critter battles, and how long it takes to decide"""

import time
from collections.abc import Iterator, Sequence
from itertools import count, islice
from statistics import fmean
from typing import NamedTuple

from attrs import evolve

from benchmarks.figure import Figure
from game.ai.bolly import PLAYERS
from game.ai.bolly.optional.charge import ways
from game.ai.bolly.rush import best_plan, rush
from game.ai.players import Player
from game.engine.aim import Aim, AimKind
from game.engine.match import Match
from game.engine.rng import Rng
from game.engine.rulebook import PASS, Choice, Over, Plan
from game.engine.setup import Placed, Setup, Side
from game.hexes.board import Board
from game.hexes.coords import Facing, Hex
from game.hexes.features import WILD, Feature
from game.hexes.paths import load_pathfinder
from game.hexes.terrain import Terrain
from game.play.simulate import numbered_run, steps_of
from game.rules.bolly.events import Hurt
from game.rules.bolly.rulebook import RULEBOOK
from game.rules.bolly.state import State, Step
from game.rules.bolly.wild.critters import CRITTERS
from game.rules.bolly.wild.marks import marks
from game.rules.bolly.wild.parts import PARTS
from game.rules.bolly.wild.preview import after_route

# Nothing is tuned on this seed, or on those just after it.
SEED = 2_000_000
BATTLES, RUN_BATTLES = 80, 80
COLUMNS, ROWS, ROUNDS, HOUSES = 9, 8, 5, 6
# The round that each critter comes in.
WAVES = (1, 1, 1, 2, 3, 4)
# A battle is held if so many houses are left.
ENOUGH_HOUSES = 4
SLOWEST_MS = 300


def dodger(state: State, choice: Choice, rng: Rng) -> Plan:
    """The yardstick: `rush`, but it never ends a move on a mark or on lava if it can help it."""
    if choice.unit is None or choice.step != Step.MOVE:
        return rush(state, choice, rng)
    unit = state.unit(choice.unit)
    every, safe = {}, {}
    for way in ways(state, unit):
        after = after_route(state, unit.letter, way).state
        every[way.moves] = end = after.unit(unit.letter).stride
        if state.board.feature_at(end.at) is not Feature.LAVA and all(m.at != end.at for m in marks(after)):
            safe[way.moves] = end
    return (*best_plan(state, unit, safe or every), PASS)


def critter_battle(seed: int) -> Setup:
    """Two mecha defend a village in the south from critters that come from the north."""
    rng, board = Rng(seed, "critter battle"), Board.flat(COLUMNS, ROWS)
    free = rng.shuffled(list(board.hexes()))

    def spot(first_row: int, last_row: int) -> Hex:
        free.remove(at := next(at for at in free if first_row <= at.row <= last_row))
        return at

    ground = (Terrain.GORGE, Terrain.GORGE, Terrain.GORGE, Terrain.WALL, Terrain.WALL, Terrain.WATER)
    board = board.with_terrain({spot(2, 6): kind for kind in ground})
    others = [feature for feature in Feature if feature not in (Feature.HOUSE, Feature.BRIDGE)]
    features = {spot(5, ROWS): Feature.HOUSE for _ in range(HOUSES)}
    board = board.with_features(features | {spot(2, 6): rng.pick(others) for _ in range(5)})
    units = []
    for _ in range(2):
        cards = {kind: rng.pick(deck) for kind, deck in RULEBOOK.decks.items()}
        shove = rng.pick(("big-boots", "boom-shells"))
        other = rng.pick([part for part in PARTS if part != shove])
        units.append(Placed(1, spot(5, 7), Facing.N, cards, parts=(shove, other)))
    small = [name for name, critter in CRITTERS.items() if not critter.boss]
    units += [Placed(2, spot(2, 4), Facing.S, {}, critter=rng.pick(small), arrives=wave) for wave in WAVES]
    aim = Aim(AimKind.HOUSES, rounds=ROUNDS, houses=1)
    return Setup("bolly", board, (Side(), Side()), tuple(units), (WILD,), aim)


class Played(NamedTuple):
    """The match is not kept: with hundreds in memory, collecting garbage would be timed as thinking."""

    hp_lost: int
    houses_lost: int
    held: bool
    # Each decision's, in ms of this process's time.
    times: list[float]


def play(player: Player[State], setup: Setup, seed: int) -> Played:
    match, times = Match(RULEBOOK, setup, seed), []
    plan: Plan = ()
    while not isinstance(ask := match.ask, Over):
        if isinstance(ask, Choice) and not (plan and plan[0] in ask.options):
            began = time.process_time()
            plan = player(match.state, ask, Rng(seed, "player", len(match.turns)))
            times.append(1000 * (time.process_time() - began))
        turn = match.answer(plan[0] if isinstance(ask, Choice) else match.seeded_dice())
        plan = () if turn.ends_plan else plan[1:] if isinstance(ask, Choice) else plan
    hurts = (event for turn in match.turns for event in turn.events if isinstance(event, Hurt))
    hp_lost = sum(hurt.amount for hurt in hurts if match.state.unit(hurt.unit).is_mecha)
    left = match.state.board.houses
    return Played(hp_lost, setup.board.houses - left, 1 in ask.winners and left >= ENOUGH_HOUSES, times)


def spread(player: Player[State], seeds: Sequence[int]) -> list[Played]:
    return [play(player, critter_battle(seed), seed) for seed in seeds]


def has_rival(setup: Setup) -> bool:
    return any(setup.enemies(1, unit.side) and not unit.critter for unit in setup.units)


def battles_of_runs() -> Iterator[tuple[Setup, int]]:
    """Those that `normal` meets, but for rivals'. Each goes on however many houses are lost."""
    for number in count():
        for _, match in steps_of(numbered_run(RULEBOOK.name, SEED, 1, number), "normal"):
            if match and (aim := match.setup.aim) and not has_rival(match.setup):
                yield evolve(match.setup, aim=evolve(aim, houses=0)), match.seed


def hard_against_normal() -> Iterator[Figure]:
    games: dict[str, list[Played]] = {"normal": [], "hard": []}
    # By turns, so that a busy machine slows both alike.
    for setup, seed in islice(battles_of_runs(), RUN_BATTLES):
        for name, played in games.items():
            # A setup of its own, or it would be timed with the other's memory of a round.
            played.append(play(PLAYERS[name], evolve(setup), seed))
    means = {}
    for name, played in games.items():
        means[name] = hp, houses, thought = [
            fmean(column)
            for column in zip(*((g.hp_lost, g.houses_lost, sum(g.times)) for g in played), strict=True)
        ]
        yield Figure(f"{name}: HP lost in a battle of a run", hp, "{:.2f}")
        yield Figure("  houses lost", houses, "{:.2f}")
        yield Figure("  thinking", thought, "{:.0f} ms")
        yield Figure("  slowest decision", max(max(g.times) for g in played), "{:.0f} ms", at_most=SLOWEST_MS)
    hp, houses, thought = (hard / normal for hard, normal in zip(means["hard"], means["normal"], strict=True))
    yield Figure("hard's lost HP, against normal's", hp, "{:.0%}", at_most=0.7)
    yield Figure("  and houses", houses, "{:.0%}", at_most=0.7)
    yield Figure("  and thinking", thought, "{:.0%}", at_most=3)


def against_the_yardsticks() -> Iterator[Figure]:
    seeds = range(SEED, SEED + BATTLES)
    players = {"rush": rush, "dodger": dodger, "normal": PLAYERS["normal"]}
    games = {name: spread(player, seeds) for name, player in players.items()}
    hp = {name: fmean(game.hp_lost for game in played) for name, played in games.items()}
    houses = {name: fmean(game.houses_lost for game in played) for name, played in games.items()}
    for name, played in games.items():
        yield Figure(f"{name}: HP lost a battle", hp[name], "{:.2f}")
        yield Figure("  houses lost", houses[name], "{:.2f}")
        yield Figure("  villages held", fmean(game.held for game in played), "{:.0%}")
    for rival, most in (("rush", 0.5), ("dodger", 0.75)):
        yield Figure(f"normal's lost HP, against {rival}'s", hp["normal"] / hp[rival], "{:.0%}", at_most=most)
        yield Figure("  and houses", houses["normal"] / houses[rival], "{:.0%}", at_most=most)


def measure() -> Iterator[Figure]:
    load_pathfinder()
    yield from against_the_yardsticks()
    yield from hard_against_normal()
