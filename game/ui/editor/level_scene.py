"""A level as the board shows it: its starts, units and flags, and the critters' first marks."""

from attrs import asdict, evolve

from game.engine.scenario import Recruit
from game.engine.setup import Placed, Setup
from game.hexes.coords import Facing, letters
from game.mapfiles.hexmap.cells import start_name
from game.rules.bolly.rulebook import RULEBOOK, build
from game.rules.bolly.state import State
from game.rules.bolly.wild.marks import marks
from game.rules.bolly.wild.upkeep import start_critters
from game.storage.levels import Level
from game.ui.draw.canvas import Canvas
from game.ui.draw.colours import WHITE, YELLOW
from game.ui.draw.minimap import draw_minimap
from game.ui.draw.scene import Body, Build, Mark, Piece, Scene, StrikeMark, Tag, Token
from game.ui.skin import Skin


def build_for(unit: Recruit) -> Build:
    """A card that is left to the dice is not drawn."""
    if unit.critter:
        return Build(unit.critter)
    weapon, special = (tuple(filter(None, [unit.cards.get(deck)])) for deck in ("weapon", "special"))
    return Build("mecha", weapon, special + unit.parts)


def first_marks(level: Level) -> tuple[StrikeMark, ...]:
    """They don't depend on the cards, nor on there being anybody to fight yet."""
    if not any(unit.critter for unit in level.units):
        return ()
    scenario, cards = level.scenario(), {deck: names[0] for deck, names in RULEBOOK.decks.items()}
    placed = tuple(
        Placed(**asdict(unit if unit.critter else evolve(unit, cards=cards), recurse=False))
        for unit in level.units
    )
    setup = Setup(scenario.rulebook, level.board, scenario.sides, placed, scenario.rules, scenario.aim)
    units = tuple(build(letters(number), unit, 0) for number, unit in enumerate(placed, 1))
    state = start_critters(State(setup, units, closest=0))
    return tuple(StrikeMark(at, by, state.unit(by).at, damage) for at, by, damage in marks(state))


def scene_of(skin: Skin, level: Level) -> Scene:
    """Starts go by their letters, as in a map file and in the warnings."""
    starts = {}
    for side, at in enumerate(level.board.starts):
        colour = skin.sides[side].main if side < len(skin.sides) else WHITE
        starts[at] = Mark(colour, 0.6, start_name(side).center(3), colour)
    pieces, tags, target = [], {}, level.target_unit()
    for number, unit in enumerate(level.units, 1):
        assert unit.at
        mood = "ghost" if unit.arrives > 1 else "inactive" if unit.pilot_at else "solid"
        token = Token(unit.side, letters(number), unit.facing or Facing.N, mood, build=build_for(unit))
        pieces.append(Piece(token, unit.at))
        if unit.arrives > 1:
            tags[unit.at] = Tag(f"R{unit.arrives}", WHITE)
        elif unit is target:
            tags[unit.at] = Tag("AIM", YELLOW)
    for number, (at, unit) in enumerate(level.pilots.items(), len(level.units) + 1):
        pieces.append(Piece(Token(unit.side, letters(number), None, body=Body.PILOT), at))
    return Scene(tuple(pieces), starts, tags=tags, strikes=first_marks(level), flags=level.flags)


def draw_level(canvas: Canvas, skin: Skin, level: Level) -> None:
    """A small picture, with a spot for each unit."""
    spots = [(unit.at, unit.side) for unit in level.units if unit.at]
    draw_minimap(canvas, (0, 0, canvas.width, canvas.height), skin, level.board, spots)
