"""A close-up of a big moment, as a short animation."""

from collections.abc import Iterator

from attrs import evolve

from game.engine.match import Match
from game.ui.battle.moment_picture import MomentPicture
from game.ui.battle.moments import Moment, moment_to_show
from game.ui.battle.presenter import Presenter
from game.ui.battle.view import View
from game.ui.skin import Skin

_READY, _STEP, _HELD = 0.2, 0.07, 0.9
_FLIGHT_STEPS, _BLAST_STEPS = 6, 4


def pictures_of(skin: Skin, moment: Moment) -> Iterator[tuple[MomentPicture, float]]:
    """With the seconds to hold each."""
    for step in range(_FLIGHT_STEPS):
        yield MomentPicture(skin, moment, step / _FLIGHT_STEPS, 0), _STEP if step else _READY
    for step in range(_BLAST_STEPS):
        yield MomentPicture(skin, moment, 1, step / _BLAST_STEPS), _STEP
    yield MomentPicture(skin, moment), _HELD


def close_up_frames(match: Match, presenter: Presenter) -> Iterator[tuple[View, float]]:
    """Of the latest turn, if it was a big moment. They last two seconds at most."""
    # With no map, the whole battle is a close-up.
    if match.rulebook.needs_map and (moment := moment_to_show(match, presenter)):
        phase = presenter.view(match.turns[-1].before).phase
        view = evolve(presenter.view(match.state), round=moment.round, phase=phase, side=moment.unit.side)
        for picture, seconds in pictures_of(presenter.skin, moment):
            yield evolve(view, prompt=moment.sentence, close_up=picture), seconds
