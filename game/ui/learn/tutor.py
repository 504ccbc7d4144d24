"""Watches over a lesson on the battle screen."""

from attrs import evolve

from game.engine.match import Match
from game.engine.rulebook import Answer, Choice, Roll
from game.storage.lessons import Lesson
from game.ui.battle.hooks import BattleHooks
from game.ui.battle.view import View
from game.ui.draw.canvas import Action
from game.ui.draw.colours import YELLOW
from game.ui.draw.scene import Mark, Scene
from game.ui.learn.checking import LEARNER, bad_luck, fixed_answer, verdict
from game.ui.skin import Skin

_FLAG = Mark(YELLOW, 0.75, "GOAL", YELLOW)


def flagged(scene: Scene, lesson: Lesson) -> Scene:
    return evolve(scene, marks={**scene.marks, lesson.flag: _FLAG}) if lesson.flag else scene


class Tutor(BattleHooks):
    """With `showing`, it plays the lesson's own answer."""

    may_leave = False

    def __init__(self, lesson: Lesson, skin: Skin, hint: Action, showing: bool = False) -> None:
        self._lesson, self._skin, self._showing = lesson, skin, showing
        # The coach plays to win a whole game, which is no help with any other goal.
        self.coached = lesson.rounds is None
        self.hint = None if self.coached else hint

    def goal(self, match: Match) -> str:
        return self._skin.say(f"{'Watch' if self._showing else 'Goal'}: {self._lesson.goal}")

    def always_asks(self, step: str) -> bool:
        """A puzzle's answer may lie in any step, and nothing may be planned for one that is skipped."""
        lesson = self._lesson
        return lesson.puzzle or step in lesson.says or step in lesson.skip

    def answer(self, match: Match) -> Answer | None:
        lesson, ask = self._lesson, match.ask
        if fixed := fixed_answer(lesson, match):
            return fixed
        if isinstance(ask, Roll):
            return bad_luck(ask) if lesson.puzzle else None
        if self._showing and isinstance(ask, Choice) and ask.side == LEARNER:
            asked = (turn.ask for turn in match.turns if isinstance(turn.ask, Choice))
            made = sum(choice.side == LEARNER and choice.step not in lesson.skip for choice in asked)
            return ask.parse(lesson.answer[made])
        return None

    def finished(self, match: Match) -> bool:
        return verdict(self._lesson, match) is not None

    def added_to(self, view: View, match: Match, deciding: bool) -> View:
        lesson = self._lesson
        view = evolve(view, scene=flagged(view.scene, lesson))
        if "declare" in lesson.skip:
            view = evolve(view, notes=tuple(note for note in view.notes if not note.of_attacks))
        if deciding and isinstance(match.ask, Choice) and not view.advice:
            view = evolve(view, advice=self._skin.say(lesson.says.get(match.ask.step, "")))
        # The round after the last is never played.
        return evolve(view, round=min(view.round, lesson.rounds or view.round))
