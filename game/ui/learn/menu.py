"""The list of lessons and puzzles, with a tick for each one passed."""

from __future__ import annotations

from functools import partial

from attrs import evolve

from game.rules import DEFAULT_RULEBOOK
from game.ui.draw.canvas import Canvas
from game.ui.draw.colours import GOOD, YELLOW, Colour
from game.ui.draw.zoom import SMALL, zooms_now
from game.ui.game_app import GameApp
from game.ui.keys import Key
from game.ui.learn.checking import begin
from game.ui.learn.course import Course
from game.ui.learn.figures import board_figure, stage_figure
from game.ui.learn.tutor import flagged
from game.ui.menu import Item, Menu
from game.ui.registry import presenter_for
from game.ui.screens.base import page
from game.ui.screens.canvas_screen import CanvasScreen, heading

TICK = "√"
_LIST_WIDE, _LIST_BY_A_STAGE = 38, 31
_WORDS_HIGH = 9


class LessonList(CanvasScreen):
    def __init__(self, game: GameApp, rulebook: str) -> None:
        super().__init__()
        self.course, self._presenter = Course(game, rulebook, self), presenter_for(rulebook, game.skin)
        self._list()

    def _list(self) -> None:
        """The highlight is on the first that is still to do, from the one last played."""
        course, lessons = self.course, self.course.lessons
        self.menu = Menu(
            [
                Item(
                    f"{TICK if lesson.name in course.passed else ' '} {course.title(lesson)}",
                    partial(course.start, lesson),
                )
                for lesson in lessons
            ]
        )
        last = lessons.index(course.latest) if course.latest else 0
        to_do = (number for number in range(last, len(lessons)) if lessons[number].name not in course.passed)
        self.menu.index = next(to_do, last)

    def on_screen_resume(self) -> None:
        self._list()
        self.redraw()

    def wheel(self, by: int) -> None:
        self.menu.move(by)

    def draw(self, canvas: Canvas) -> None:
        course, lesson = self.course, self.course.lessons[self.menu.index]
        done = sum(lesson.name in course.passed for lesson in course.lessons)
        heading(canvas, "Learn to play", f"{done} of {len(course.lessons)} done")
        width, height = min(canvas.width, 110), min(canvas.height, 34)
        left, top = page(canvas, width, height)
        view = self._presenter.view(begin(lesson, 0).state)
        listed = _LIST_BY_A_STAGE if view.stage else _LIST_WIDE
        self.menu.draw(canvas, left + 1, top + 2, listed, height - 2)
        x, wide, board = left + listed + 3, width - listed - 4, lesson.scenario.board
        room = wide, height - _WORDS_HIGH
        fitting = (
            zoom
            for zoom in zooms_now()[::-1]
            if all(a <= b for a, b in zip(zoom.cells(board), room, strict=True))
        )
        figure = (
            stage_figure(view.stage, *room)
            if view.stage
            else board_figure(self.skin, board, flagged(view.scene, lesson), next(fitting, SMALL))
        )
        figure.draw(canvas, x, top + 2)
        y = canvas.paragraph(x, top + figure.height + 3, wide, self.skin.say(f"Goal: {lesson.goal}"), YELLOW)
        if lesson.name in course.passed:
            canvas.write(x, y + 1, f"{TICK} You have done this one!", GOOD)

    def prompt(self) -> tuple[str, Colour]:
        return "Press Enter to start. Each one takes a minute or two.", YELLOW

    def keys(self) -> list[Key]:
        return [*self.menu.keys("start"), self.back_key(), self.help_key()]


def show_lessons(game: GameApp, rulebook: str = DEFAULT_RULEBOOK) -> None:
    game.push_screen(LessonList(game, rulebook))
    if not game.settings.welcomed:
        game.change_settings(evolve(game.settings, welcomed=True))
