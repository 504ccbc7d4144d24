"""A side's team and handicap, in words."""

from collections.abc import Iterable

from game.bad_input import either
from game.engine.setup import Setup, Side
from game.ui.draw.canvas import clip
from game.ui.skin import Skin


def side_names(skin: Skin, setup: Setup, sides: Iterable[int]) -> str:
    return either((clip(skin.side_name(setup, side), 12) for side in sides), "and")


def handicap(skin: Skin, side: Side) -> list[str]:
    mecha = skin.say("mecha") if abs(side.extra_mecha) == 1 else skin.words.get("mechas", skin.say("mecha"))
    extras = ((side.extra_hp, "HP"), (side.extra_mecha, mecha))
    return [f"{extra:+} {what}" for extra, what in extras if extra]


def standing(skin: Skin, setup: Setup, number: int) -> str:
    """Empty for a side with no ally and no handicap."""
    side, words = setup.side(number), []
    if allies := setup.allies(number):
        words.append(f"On team {side.team} with {side_names(skin, setup, allies)}.")
    if extras := handicap(skin, side):
        words.append(f"To make it fair: {', '.join(extras)}.")
    return " ".join(words)
