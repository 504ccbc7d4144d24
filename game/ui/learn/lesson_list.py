"""The list of lessons and puzzles, with a tick for each one passed."""

from collections.abc import Mapping
from functools import partial

from attrs import evolve
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content

from game.rules import DEFAULT_RULEBOOK, rulebook_named
from game.storage.lessons import Lesson
from game.ui.draw.canvas import Canvas
from game.ui.draw.colours import GOOD, YELLOW, Colour
from game.ui.draw.zoom import SMALL, zooms_now
from game.ui.game_app import GameApp
from game.ui.learn.checking import begin
from game.ui.learn.course import Course
from game.ui.learn.figures import board_figure, stage_figure
from game.ui.learn.tutor import flagged
from game.ui.menu import Item
from game.ui.page import Figure
from game.ui.registry import presenter_for
from game.ui.screens.base import GameScreen
from game.ui.widgets.lists import MenuList
from game.ui.widgets.live import Heading, Words, styled
from game.ui.widgets.picture import Picture

TICK = "✓"
_GOAL_HIGH = 7


class LessonList(GameScreen):
    def __init__(self, game: GameApp, rulebook: str) -> None:
        super().__init__(classes="with-map" if rulebook_named(rulebook).needs_map else "")
        self.course, self._presenter = Course(game, rulebook, self), presenter_for(rulebook, game.skin)
        self.menu = MenuList(self._items, self.course.next_to_do())
        self._picture = Picture(self._draw_preview)
        self._beside = Vertical(self._picture, Words(self._goal), classes="beside")

    @property
    def _lesson(self) -> Lesson:
        return self.course.lessons[self.menu.highlighted or 0]

    def _items(self) -> list[Item]:
        course = self.course
        return [
            Item(
                f"{TICK if lesson.name in course.passed else ' '} {course.title(lesson)}",
                partial(course.start, lesson),
            )
            for lesson in course.lessons
        ]

    def body(self) -> ComposeResult:
        yield Horizontal(Heading("Learn to play"), Words(self._progress, id="progress"), id="top-line")
        yield Horizontal(self.menu, self._beside, id="page")

    def _progress(self) -> str:
        lessons = self.course.lessons
        return f"{sum(lesson.name in self.course.passed for lesson in lessons)} of {len(lessons)} done"

    def _goal(self) -> Content:
        done = f"\n\n{TICK} You have done this one!" if self._lesson.name in self.course.passed else ""
        return styled(self.skin.say(f"Goal: {self._lesson.goal}"), YELLOW) + styled(done, GOOD)

    def _figure(self, width: int, height: int) -> Figure:
        lesson, board = self._lesson, self._lesson.scenario.board
        view = self._presenter.view(begin(lesson, 0).state)
        if view.stage:
            return stage_figure(view.stage, width, height)
        fitting = (
            zoom
            for zoom in zooms_now()[::-1]
            if zoom.cells(board)[0] <= width and zoom.cells(board)[1] <= height
        )
        return board_figure(self.skin, board, flagged(view.scene, lesson), next(fitting, SMALL))

    def _draw_preview(self, canvas: Canvas) -> None:
        figure = self._figure(canvas.width, max(1, self._beside.size.height - _GOAL_HIGH))
        figure.draw(canvas, 0, 0)
        # The goal goes right under it.
        self._picture.styles.height = figure.height

    def on_screen_resume(self) -> None:
        if self.course.latest:
            self.menu.highlighted = self.course.next_to_do()

    def _wheel(self, by: int) -> None:
        """A click starts a lesson, so this is how a mouse looks through a list that has no need to scroll."""
        if not self.menu.max_scroll_y:
            self.menu.highlighted = (self.menu.highlighted or 0) + by

    def on_mouse_scroll_up(self) -> None:
        self.act(partial(self._wheel, -1))

    def on_mouse_scroll_down(self) -> None:
        self.act(partial(self._wheel, 1))

    def prompt(self) -> tuple[str, Colour]:
        return "Press Enter to start. Each one takes a minute or two.", YELLOW

    def key_words(self) -> Mapping[str, str]:
        return {"enter": "start"}


def show_lessons(game: GameApp, rulebook: str = DEFAULT_RULEBOOK) -> None:
    game.push_screen(LessonList(game, rulebook))
    if not game.settings.welcomed:
        game.change_settings(evolve(game.settings, welcomed=True))
