"""Distances, directions and the ground, in words and as a small picture."""

from collections import Counter
from collections.abc import Iterable, Iterator
from math import atan2, degrees, sqrt

from game.bad_input import either
from game.campaign.words import counted
from game.hexes.board import Board
from game.hexes.coords import Facing, Hex, letters
from game.hexes.features import Feature
from game.hexes.terrain import Terrain
from game.rules import DEFAULT_RULEBOOK
from game.ui.draw.scene import Scene
from game.ui.skin import Skin

_POINTS = ("north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west")
# So much of a big map is told or drawn at once.
_COLUMNS, _ROWS = 15, 13
_PICTURE_WIDE = 77


def _bearing(start: Hex, to: Hex) -> float:
    """Degrees clockwise from north."""
    return round(degrees(atan2(sqrt(3) * (to.column - start.column), start.half_row - to.half_row)), 6)


def way_to(start: Hex, to: Hex) -> str:
    """`3 hexes north-east`."""
    if start == to:
        return "right here"
    return f"{counted(start.distance(to), 'hex', 'hexes')} {_POINTS[round(_bearing(start, to) / 45) % 8]}"


def seen_from(start: Hex, facing: Facing, to: Hex) -> str:
    """`ahead and to the left`."""
    angle = (_bearing(start, to) - 60 * facing + 180) % 360 - 180
    hand = "right" if angle > 0 else "left"
    if start.in_arc(facing, to):
        return f"ahead and to the {hand}" if angle else "straight ahead"
    return f"to the {hand}" if abs(angle) < 120 else "behind" if abs(angle) > 150 else f"behind on the {hand}"


def runs(hexes: Iterable[Hex]) -> str:
    """`C2 to C5 and D4`."""
    found: list[list[Hex]] = []
    for at in sorted(hexes):
        if found and found[-1][-1] == Hex(at.column, at.row - 1):
            found[-1].append(at)
        else:
            found.append([at])
    return either((f"{run[0]} to {run[-1]}" if run[1:] else str(run[0]) for run in found), "and")


def _window(board: Board, centre: Hex, columns: int = _COLUMNS) -> tuple[range, range]:
    def about(middle: int, most: int, whole: int) -> range:
        first = max(1, min(middle - most // 2, whole - most + 1))
        return range(first, min(whole + 1, first + most))

    return about(centre.column, columns, board.columns), about(centre.row, _ROWS, board.rows)


def _features(skin: Skin, board: Board) -> dict[Feature, str]:
    """The name of each kind that the map has."""
    return {feature: skin.playing(DEFAULT_RULEBOOK).cards[feature].name for _, feature in board.features}


def ground(skin: Skin, board: Board, centre: Hex) -> Iterator[str]:
    yield skin.say("{name}: columns A to {last} go from west to east, and rows 1 to {rows} go south.").format(
        name=board.name or "The map", last=letters(board.columns), rows=board.rows
    )
    columns, rows = _window(board, centre)
    near = [Hex(column, row) for column in columns for row in rows]
    if len(near) < board.columns * board.rows:
        yield f'This is the part from {near[0]} to {near[-1]}. For another, add a hex, as in "map A1".'
    kinds = {
        skin.terrain[kind].name.capitalize(): [at for at in near if board.terrain_at(at) is kind]
        for kind in Terrain
        if kind is not Terrain.OPEN
    }
    for feature, name in _features(skin, board).items():
        kinds[name] = [at for at in near if board.feature_at(at) is feature]
    for level in sorted({board.level_at(at) for at in near} - {0}):
        kinds[f"Level {level}"] = [at for at in near if board.level_at(at) == level]
    for name, hexes in kinds.items():
        if hexes:
            nearest = min(hexes, key=centre.distance)
            yield f"{name}: {runs(hexes)}. The nearest to {centre} is {nearest}, {way_to(centre, nearest)}."
    yield f"{'The rest' if any(kinds.values()) else 'It'} is all {skin.terrain[Terrain.OPEN].name}."


def picture(skin: Skin, board: Board, scene: Scene, centre: Hex) -> Iterator[str]:
    wide = 7 if scene.strikes else 5
    columns, rows = _window(board, centre, _PICTURE_WIDE // wide)
    units = {
        at: f"{token.letter}:{'' if token.facing is None else token.facing.name.lower()}"
        + "?" * (token.mood == "unseen")
        for token, at, *_ in reversed(scene.pieces)
    }
    units = {piece.at: f"({piece.token.letter})" for piece in scene.arrivals} | units
    features, damage = _features(skin, board), Counter[Hex]()
    for strike in scene.strikes:
        damage[strike.at] += strike.damage
    flag = ">" if Feature.LAVA in features else "!"

    def label(at: Hex) -> str:
        sign = feature.sign if (feature := board.feature_at(at)) else board.ground_at(at).symbol
        text = units.get(at) or f"{sign}{board.level_at(at) or ''}"
        return text + f"-{damage[at]}" * (at in damage) + flag * (at in scene.flags)

    yield "    " + "".join(f"{letters(column):{wide}}" for column in columns)
    for row in rows:
        for high in (1, 0):
            cells = (label(Hex(column, row)) if column % 2 == high else "" for column in columns)
            yield f"{row if high else '':<4}" + "".join(f"{cell:{wide}}" for cell in cells)
    yield "  ".join(f"{kind.ground.symbol} {skin.terrain[kind].name}" for kind in Terrain)
    if features:
        yield "  ".join(f"{feature.sign} {name.lower()}" for feature, name in features.items())
    yield "A number is a level. A:ne is A, facing north-east. North is up." + f" {flag} is a flag." * bool(
        scene.flags
    )
    if any(piece.token.mood == "unseen" for piece in scene.pieces):
        yield "A letter with ? is where that one was last seen."
    if damage or scene.arrivals:
        yield skin.say("-2 is a mark that will take 2 HP. (C) is where C will arrive.")
