"""A close-up of a big moment, as a short animation."""

from collections.abc import Iterator

from attrs import evolve

from game.engine.match import Match
from game.ui.battle.feats import FeatKind
from game.ui.battle.moment_picture import MomentPicture
from game.ui.battle.moments import Moment, moment_to_show, opening_moments
from game.ui.battle.presenter import Presenter
from game.ui.battle.view import View
from game.ui.skin import Skin

_READY, _STEP, _HELD = 0.2, 0.07, 0.9
# Long enough to read a boss's trick.
_READING = 3.0
_FLIGHT_STEPS, _BLAST_STEPS = 6, 4


def pictures_of(skin: Skin, moment: Moment) -> Iterator[tuple[MomentPicture, float]]:
    """With the seconds to hold each."""
    for step in range(_FLIGHT_STEPS):
        yield MomentPicture(skin, moment, step / _FLIGHT_STEPS, 0), _STEP if step else _READY
    for step in range(_BLAST_STEPS):
        yield MomentPicture(skin, moment, 1, step / _BLAST_STEPS), _STEP
    yield MomentPicture(skin, moment), _READING if moment.kind is FeatKind.WILD_ENTRANCE else _HELD


def close_up_frames(match: Match, presenter: Presenter) -> Iterator[tuple[View, float]]:
    """Of the latest turn, if it was a big moment. They last two seconds at most, but for a boss's trick."""
    # With no map, the whole battle is a close-up.
    if match.rulebook.needs_map and (moment := moment_to_show(match, presenter)):
        phase = presenter.view(match.turns[-1].before).phase
        yield from _frames(
            presenter.skin.placed(match.setup), evolve(presenter.view(match.state), phase=phase), moment
        )


def opening_frames(match: Match, presenter: Presenter) -> Iterator[tuple[View, float]]:
    """The entrance of each critter boss, in a battle that has yet to begin."""
    for moment in opening_moments(match, presenter):
        view = presenter.view(match.state)
        # The board first, so that a scenario's briefing opens over that.
        yield view, _READY
        yield from _frames(presenter.skin, view, moment)


def _frames(skin: Skin, view: View, moment: Moment) -> Iterator[tuple[View, float]]:
    view = evolve(view, round=moment.round, side=moment.side, prompt=moment.sentence)
    for picture, seconds in pictures_of(skin, moment):
        yield evolve(view, close_up=picture), seconds
