"""Which skin to wear."""

from game.bad_input import BadInput
from game.engine.setup import Side
from game.ui.skin import Skin, load_skin


def usual_skin(name: str) -> tuple[Skin, list[str]]:
    """The skin in the settings. One that no longer loads must not keep a child from the game."""
    try:
        return load_skin(name), []
    except BadInput as problem:
        return load_skin(), [str(problem)]


def in_colour(skin: Skin, colour: int | None) -> Skin:
    return skin.dressed([Side(colour=colour)])
