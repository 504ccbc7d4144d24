"""What each player loses in critter battles."""

import time
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from attrs import evolve

from benchmarks.bench import Bench, evenly
from benchmarks.figure import Figure, Rows, Target, checks, ratio, row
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
from game.rules.bolly.events import Hurt
from game.rules.bolly.rulebook import RULEBOOK
from game.rules.bolly.state import State, Step
from game.rules.bolly.wild.critters import CRITTERS
from game.rules.bolly.wild.marks import marks
from game.rules.bolly.wild.parts import PARTS
from game.rules.bolly.wild.preview import after_route

BATTLES = 100
COLUMNS, ROWS, ROUNDS, HOUSES = 9, 8, 5, 6
# The round that each critter comes in.
WAVES = (1, 1, 1, 2, 3, 4)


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
    hp_lost: int
    houses_lost: int
    # Each decision's, in ms of CPU time.
    times: list[float]


def _play(player: Player[State], setup: Setup, seed: int) -> Played:
    load_pathfinder()
    # A setup of its own, or it would be timed with another player's memory of a round.
    match, times = Match(RULEBOOK, evolve(setup), seed), []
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
    return Played(hp_lost, setup.board.houses - match.state.board.houses, times)


def _play_as(name: str, setup: Setup, seed: int) -> Played:
    return _play(dodger if name == "dodger" else PLAYERS[name], setup, seed)


def _losses(own: Sequence[Played], other: Sequence[Played], most: float) -> list[Figure]:
    (hp, houses, _), (other_hp, other_houses, _) = zip(*own, strict=True), zip(*other, strict=True)
    target = Target(at_most=most)
    return [ratio("HP lost", hp, other_hp, target), ratio("houses lost", houses, other_houses, target)]


def _by_turns(
    bench: Bench, players: Sequence[str], battles: Sequence[tuple[Setup, int]]
) -> list[list[Played]]:
    """So that a busy machine slows all alike."""
    played = bench.play(partial(_play_as, player, *battle) for battle in battles for player in players)
    return [played[place :: len(players)] for place in range(len(players))]


def against_the_yardsticks(bench: Bench) -> Rows:
    battles = [
        (critter_battle(bench.seed + number), bench.seed + number) for number in bench.numbers(BATTLES)
    ]
    normal, rushing, dodging = _by_turns(bench, ("normal", "rush", "dodger"), battles)
    yield row("`normal` / `rush`", *_losses(normal, rushing, 0.5))
    yield row("`normal` / dodger", *_losses(normal, dodging, 0.75))


def hard_against_normal(bench: Bench, battles: Sequence[tuple[Setup, int]]) -> Rows:
    normal, hard = _by_turns(bench, ("normal", "hard"), evenly(battles, bench.size(BATTLES)))
    yield row("`hard` / `normal`", *_losses(hard, normal, 0.7))
    thought = [[sum(game.times) for game in games] for games in (hard, normal)]
    slowest = max(ms for game in (*normal, *hard) for ms in game.times)
    yield checks(
        ratio("`hard`'s thinking time / `normal`'s", thought[0], thought[1], Target(at_most=3)),
        Figure("slowest decision among critters", slowest, "ms", Target(at_most=300)),
    )
