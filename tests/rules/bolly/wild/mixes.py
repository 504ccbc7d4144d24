"""Random wild battles: any features, critters, bosses, parts and optional rules together."""

from game.engine.match import Match
from game.engine.rng import Rng
from game.engine.setup import MOST_PARTS, Placed, Setup, Side
from game.hexes.board import Board
from game.hexes.coords import FACINGS
from game.hexes.features import Feature
from game.hexes.terrain import Terrain
from game.rules import rulebook_named
from game.rules.bolly.wild.critters import CRITTERS
from game.rules.bolly.wild.parts import PARTS

BOLLY = rulebook_named("bolly")


def wild_mix(seed, players=("human", "human", "human")):
    """Side 1 has mecha and side 2 critters. Sometimes side 2 has a mecha too, or there is a third side."""
    rng, hexes = Rng(seed, "wild mix"), list(Board.flat(8, 7).hexes())
    terrain = tuple(rng.pick([Terrain.OPEN] * 12 + list(Terrain)) for _ in hexes)
    board = Board(8, 7, terrain, tuple(rng.pick([0] * 9 + [1, 1, 2]) for _ in hexes))
    spots = rng.shuffled(list(filter(board.has_footing, hexes)))
    board = board.with_features({spots.pop(): rng.pick(list(Feature)) for _ in range(12)})

    def mecha(side):
        cards = {kind: rng.pick(deck) for kind, deck in BOLLY.decks.items()}
        parts = tuple(rng.shuffled(list(PARTS))[: rng.below(MOST_PARTS + 1)])
        improved = tuple(part for part in parts[::2] if PARTS[part].improves)
        return Placed(
            side, spots.pop(), rng.pick(FACINGS), cards, hp=6 + rng.below(12), parts=parts, improved=improved
        )

    def critter(arrives):
        return Placed(
            2, spots.pop(), rng.pick(FACINGS), {}, critter=rng.pick(list(CRITTERS)), arrives=arrives
        )

    units = [
        mecha(1),
        mecha(1),
        *map(critter, (1, 1, 1, 1, 2, 3, 3)),
        *map(mecha, rng.pick([(), (), (2,), (3,)])),
    ]
    rules = tuple(rule for rule in BOLLY.optional_rules if rng.below(8) < (7 if rule == "wild" else 2))
    sides = tuple(map(Side, players[: max(unit.side for unit in units)]))
    return Match(BOLLY, Setup("bolly", board, sides, tuple(units), rules), seed)
