"""A part that acts calls out its name, over whatever is shown and told next. It takes no time of its own."""

from game.engine.rulebook import Event
from game.rules.bolly.state import State
from game.rules.bolly.wild.events import PartActed
from game.ui.battle.motion import Frames, with_scene
from game.ui.battle.sentences import Sentence
from game.ui.bolly.words import part_name, sentence
from game.ui.draw.scene import Burst
from game.ui.skin import Skin


class PartCalls:
    def __init__(self, skin: Skin) -> None:
        self._skin = skin
        # The latest part of each unit, and the calls that the log has yet to make.
        self._showing: dict[str, str] = {}
        self._untold: list[str] = []

    def clear(self) -> None:
        self._showing = {}

    def forget(self) -> None:
        self._showing, self._untold = {}, []

    def sentence(self, state: State, event: Event, minor: bool = False) -> Sentence:
        """For any event. Calls go in front of the next sentence that starts a line on the screen."""
        told = sentence(self._skin, state, event)
        if isinstance(event, PartActed):
            self._showing[event.unit] = part_name(self._skin, state.unit(event.unit), event.part)
            if f"{event.kind()}-{event.part}" not in self._skin.events:
                self._untold.append(told.words)
                return Sentence("", False)
        if not (self._untold and told.words) or told.carries_on or minor:
            return told
        calls, self._untold = dict.fromkeys(self._untold), []
        return Sentence(" ".join([*calls, told.words]), False)

    def over(self, frames: Frames) -> Frames:
        return _with_names(frames, dict(self._showing)) if self._showing else frames


def _with_names(frames: Frames, names: dict[str, str]) -> Frames:
    for view, seconds in frames:
        worded = {burst.at for burst in view.scene.bursts if burst.word}
        calls = (
            Burst(piece.at, word=names[piece.token.letter])
            for piece in view.scene.pieces
            if piece.token.letter in names and piece.at not in worded
        )
        yield with_scene(view, bursts=(*calls, *view.scene.bursts)), seconds
