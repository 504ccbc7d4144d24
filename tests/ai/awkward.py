"""Seeded battles on awkward ground, in which every side but the computer's only passes."""

from game.ai.autopilot import Autopilot
from game.engine.match import Match
from game.engine.rng import Rng
from game.engine.rulebook import PASS, Over, Roll
from game.engine.scenario import Recruit, Scenario, muster
from game.engine.setup import Side
from game.hexes.board import Board
from game.hexes.coords import Hex
from game.hexes.paths import walking_distances
from game.hexes.terrain import Terrain
from game.rules import rulebook_named
from game.storage.designs import stock_designs

COLUMNS, ROWS = 11, 7
WALL = range(5, 8)
# Each ground, and the longest walk over it that leaves time to fight before a rulebook's last round.
GROUNDS = (
    ([Terrain.OPEN] * 6 + [Terrain.WALL, Terrain.GORGE], 16),
    ([Terrain.SAND], 6),
    ([Terrain.WATER], 9),
    ([Terrain.OPEN] * 3 + [Terrain.WATER, Terrain.MUD, Terrain.SAND, Terrain.WALL], 10),
    ([Terrain.OPEN], 16),
)
# The passers are worn, so that getting to them settles it, and no battle is lost for lack of ammunition.
PASSERS_HP = {"thrash": 35, "giants": 5}


def awkward_battle(rulebook, player, seed, rules=()):
    """Side 1 is the computer's, west of a thick wall with two gates, and side 2 is east of it.

    In two battles of three, an idle team-mate stands in the nearer gate.
    """
    rng = Rng(seed, "awkward")
    ground, longest = GROUNDS[seed % len(GROUNDS)]
    hexes = list(Board.flat(COLUMNS, ROWS).hexes())
    while True:
        gates = rng.shuffled(range(1, ROWS + 1))[:2]
        terrain = (
            Terrain.WALL if at.column in WALL and at.row not in gates else rng.pick(ground) for at in hexes
        )
        levels = (rng.pick((0,) * 6 + (1, 2)) * (Terrain.GORGE in ground) for _ in hexes)
        board = Board(COLUMNS, ROWS, tuple(terrain), tuple(levels))
        free = rng.shuffled([at for at in hexes if board.has_footing(at)])
        ours = [at for at in free if at.column < WALL[0]][: 1 + rng.below(3)]
        theirs = [at for at in free if at.column > WALL[-1]][: 1 + rng.below(2)]
        mates = [Hex(rng.pick(WALL), min(gates, key=lambda row: abs(row - ours[0].row)))][: seed % 3]
        walks = [walking_distances(board, [at], blocked=mates) for at in theirs]
        if all(map(board.has_footing, mates)) and all(
            it[at] <= longest for it in walks for at in ours + theirs
        ):
            break
    units = (
        *(Recruit(1, at) for at in ours),
        *(Recruit(2, at, hp=PASSERS_HP.get(rulebook)) for at in theirs),
        *(Recruit(3, at) for at in mates),
    )
    sides = (Side(player, team=1), Side(team=2), *(Side(team=1) for _ in mates))
    return match_of(rulebook, board, sides, units, seed, rules)


def match_of(name, board, sides, units, seed, rules=()):
    rulebook = rulebook_named(name)
    stock = tuple(stock_designs(name).values()) if rulebook.workshop else ()
    return Match(
        rulebook, muster(Scenario(board, sides, name, rules, units=units, stock=stock), rulebook, seed), seed
    )


def play_against_passers(match, rounds=60):
    autopilot = Autopilot(match)
    while not isinstance(ask := match.ask, Over) and match.round <= rounds:
        if isinstance(ask, Roll):
            match.answer(match.seeded_dice())
        elif ask.side not in match.setup.humans:
            match.answer(autopilot.move())
        else:
            match.answer(PASS if PASS in ask.options else ask.options[0])
    return match
