"""The end screen's big picture: units standing in a row, perhaps with a cup."""

from collections.abc import Sequence

from game.engine.match import Match
from game.engine.rulebook import Over, Position
from game.hexes.terrain import Terrain
from game.ui.battle.moment_picture import PORTRAIT_ROWS, figure_of
from game.ui.battle.moments import Fighter, fighters_in
from game.ui.battle.outcome import Outcome, outcome_of
from game.ui.draw.canvas import Canvas, Sprite, clip
from game.ui.draw.colours import NIGHT
from game.ui.draw.portrait import PORTRAIT_WIDE, damage_of
from game.ui.draw.scenery import Scenery, enlarged, mirrored
from game.ui.registry import presenter_for
from game.ui.skin import Skin

# Winners show their dents, but nobody is on fire.
_MOST_DAMAGE = 0.5
# Neighbours stand this far apart at least, in pixels, with their weapons overlapping.
_SHOULDERS = 25


def line_up(match: Match, skin: Skin) -> list[Fighter]:
    """The winners who are left. After a loss, the people's own units, and after a draw, one of each side."""
    assert isinstance(match.ask, Over)
    presenter, outcome = presenter_for(match.setup.rulebook, skin), outcome_of(match)
    start = match.turns[0].before if match.turns else match.state

    def standing(state: Position, sides: Sequence[int]) -> list[Fighter]:
        active = {unit.letter for unit in match.rulebook.units(state) if unit.active and unit.side in sides}
        return [fighter for letter, fighter in fighters_in(presenter, state).items() if letter in active]

    if outcome is Outcome.WIN:
        return standing(match.state, match.ask.winners) or standing(start, match.ask.winners)
    if outcome is Outcome.LOSS:
        return standing(start, match.setup.humans)
    return [first for side in range(len(match.setup.sides)) for first in standing(start, [side + 1])[:1]]


def draw_podium(canvas: Canvas, skin: Skin, fighters: Sequence[Fighter], outcome: Outcome) -> None:
    """As many as fit, as large as fits. They face the middle."""
    scale, won = max(1, (canvas.height - 1) // PORTRAIT_ROWS), outcome is Outcome.WIN
    scale = max(1, min(scale, canvas.width // max(2 * PORTRAIT_WIDE, _SHOULDERS * len(fighters))))
    shown = fighters[: canvas.width // (_SHOULDERS * scale)]
    ground = max(1, (canvas.height - PORTRAIT_ROWS * scale) // 3)
    scenery = Scenery(skin, canvas.width, canvas.height, ground, Terrain.OPEN, "day" if won else "dusk")
    room, middle = min(canvas.width // max(1, len(shown)), 46 * scale), canvas.width // 2
    places = [middle + room * (2 * number + 1 - len(shown)) // 2 for number in range(len(shown))]

    def stand(x: int, sprite: Sprite) -> None:
        scenery.put(x - len(sprite[0]) // 2, scenery.floor - len(sprite), sprite)

    if won and len(shown) < 3:
        cup = enlarged(skin.sprite(skin.art("close_ups")["trophy"]), scale)
        stand(min(middle + 24 * scale * (len(shown) == 1), canvas.width - 1 - len(cup[0]) // 2), cup)
    for x, fighter in zip(places, shown, strict=True):
        figure = figure_of(skin, fighter, scale, min(_MOST_DAMAGE, damage_of(*fighter.health[:2])))
        stand(x, mirrored(figure) if x > middle else figure)
    scenery.paint_on(canvas, 0)
    for x, fighter in zip(places, shown, strict=True):
        name = f" {clip(fighter.name, room - 3)} "
        canvas.centre(x, canvas.height - ground, name, NIGHT, skin.side(fighter.side).main, True)
