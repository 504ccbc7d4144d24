"""The pictures in Bolly's rule book. The rules themselves say which hexes are lit, and what is on them."""

from collections.abc import Iterable, Mapping

from attrs import evolve

from game.engine.setup import Placed, Setup, Side
from game.hexes.board import Board
from game.hexes.coords import Facing, Hex
from game.hexes.features import Feature
from game.hexes.terrain import Terrain
from game.rules.bolly.cards import WEAPONS
from game.rules.bolly.movement import reach, routes
from game.rules.bolly.odds import Odds
from game.rules.bolly.rulebook import RULEBOOK
from game.rules.bolly.state import State
from game.ui.bolly.marks import aims
from game.ui.bolly.position import piece
from game.ui.bolly.words import roll_needed
from game.ui.draw.colours import WHITE
from game.ui.draw.scene import Mark, Scene
from game.ui.draw.zoom import MEDIUM
from game.ui.learn.figures import board_figure, sprite_figure
from game.ui.page import Figure
from game.ui.skin import Skin

_CARDS = {"weapon": "cannon", "special": "super-dodge"}


def _alone(board: Board, at: Hex, facing: Facing) -> State:
    """Unit A. Its enemy is out of the picture."""
    units = Placed(1, at, facing, _CARDS), Placed(2, Hex(board.columns + 9, 1), Facing.N, _CARDS)
    return RULEBOOK.start(Setup(RULEBOOK.name, board, (Side(), Side()), units))


def _figure(skin: Skin, state: State, marks: Mapping[Hex, Mark], in_range: Iterable[Hex] = ()) -> Figure:
    scene = Scene((piece(state, state.unit("A")),), marks, in_range=frozenset(in_range))
    return board_figure(skin, state.board, scene)


def _costs(state: State) -> dict[Hex, Mark]:
    costs: dict[Hex, int] = {}
    for (at, _), route in reach(state, state.unit("A")).items():
        costs.setdefault(at, route.cost)
    return {at: Mark(label=str(cost), paper=WHITE) for at, cost in costs.items() if cost}


def round_figures(skin: Skin) -> dict[str, Figure]:
    state = _alone(Board.flat(5, 4), Hex(3, 4), Facing.N)
    rolls = {
        at: Mark(label=roll_needed(odds, skin.say("hit")))
        for at, odds in aims(state, WEAPONS[_CARDS["weapon"]], state.unit("A").stride).items()
        if isinstance(odds, Odds)
    }
    return {
        skin.say("Move"): _figure(skin, state, _costs(state)),
        skin.say("Fight"): _figure(skin, state, rolls, in_range=rolls),
    }


def card_figures(skin: Skin, names: Iterable[str]) -> dict[str, Figure]:
    looks = (skin.cards[name] for name in names)
    return {look.name: sprite_figure(skin.sprite(look.picture)) for look in looks if look.picture}


def ground_figures(skin: Skin, names: Mapping[Terrain, str], hills: str) -> dict[str, Figure]:
    boards = {name: Board(1, 1, (kind,), (0,)) for kind, name in names.items()}
    boards[hills] = Board(1, 1, (Terrain.OPEN,), (1,))
    figures = {name: board_figure(skin, board, Scene(), MEDIUM) for name, board in boards.items()}
    return figures | {name: _leap(skin, kind) for kind, name in names.items() if kind.ground.leapable}


def feature_figures(skin: Skin) -> dict[str, Figure]:
    def board(feature: Feature) -> Board:
        under = Terrain.WATER if feature is Feature.BRIDGE else Terrain.OPEN
        return Board(1, 1, (under,), (0,)).with_features({Hex(1, 1): feature})

    return {skin.cards[kind].name: board_figure(skin, board(kind), Scene(), MEDIUM) for kind in Feature}


def _leap(skin: Skin, over: Terrain) -> Figure:
    flat = Board.flat(6, 3)
    ground = tuple(over if at.column == 5 else Terrain.OPEN for at in flat.hexes())
    state = _alone(evolve(flat, terrain=ground), Hex(1, 1), Facing.SE)
    route = max(routes(state, state.unit("A")), key=lambda route: route.end.at.column)
    marks = {
        stride.at: Mark(label=str(route.strides[0].mp - stride.mp), paper=WHITE)
        for stride in route.strides[1:]
    }
    return _figure(skin, state, marks)
