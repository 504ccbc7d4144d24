"""A close-up of a big moment."""

from collections.abc import Iterator

from game.engine.match import Match
from game.ui.battle.presenter import Presenter
from game.ui.battle.view import View


def close_up_frames(match: Match, presenter: Presenter) -> Iterator[tuple[View, float]]:
    """Of the latest turn, if it was a big moment. They last two seconds at most."""
    yield from ()
