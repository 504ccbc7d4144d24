"""The way through a rulebook's lessons: the words before, the battle, and what comes after."""

from __future__ import annotations

from functools import partial

from game.engine.rng import new_seed
from game.storage.lessons import Lesson, shipped_lessons
from game.storage.progress import recall, remember
from game.ui.battle_flow import set_up, to_lobby
from game.ui.game_app import GameApp
from game.ui.learn.checking import begin, nudge, verdict
from game.ui.learn.tutor import Tutor
from game.ui.menu import Item
from game.ui.screens.base import GameScreen
from game.ui.screens.battle import BattleScreen
from game.ui.screens.dialogs import AskMenu, ask_menu

_PUZZLE_DICE = "The dice are against you, so find a sure way."


class Course:
    """`home` is the list that every lesson is left for."""

    def __init__(self, game: GameApp, rulebook: str, home: GameScreen) -> None:
        self._game, self._rulebook, self._home = game, rulebook, home
        self.lessons, self.passed = shipped_lessons(rulebook), recall("passed")
        self.latest: Lesson | None = None

    def next_to_do(self) -> int:
        """The index of the first that is not passed, from the one last played."""
        last = self.lessons.index(self.latest) if self.latest else 0
        to_do = (
            at for at, lesson in enumerate(self.lessons) if at >= last and lesson.name not in self.passed
        )
        return next(to_do, last)

    def _of_its_kind(self, lesson: Lesson) -> list[Lesson]:
        return [other for other in self.lessons if other.puzzle == lesson.puzzle]

    def title(self, lesson: Lesson) -> str:
        kind, number = "Puzzle" if lesson.puzzle else "Lesson", self._of_its_kind(lesson).index(lesson) + 1
        return self._game.skin.say(f"{kind} {number}: {lesson.scenario.title}")

    def about(self, lesson: Lesson) -> str:
        return self._game.skin.say(f"{lesson.scenario.about} {_PUZZLE_DICE * lesson.puzzle}".strip())

    def start(self, lesson: Lesson) -> None:
        self._play(lesson)
        go = Item("Let's go!", lambda: None, "Press Enter to start.")
        self._game.push_screen(AskMenu(self.title(lesson), [go], self.about(lesson)).add_class("briefing"))

    def _play(self, lesson: Lesson, showing: bool = False) -> None:
        game, self.latest = self._game, lesson
        tutor = Tutor(lesson, game.skin, partial(self._hint, lesson), showing)
        over = partial(self._over, lesson, showing)
        again = Item("Start again", partial(self._play, lesson), "Put everything back.")
        close = Item("Quit", game.exit, "Close the game. Your ticks are kept.")
        self._leave()
        game.push_screen(
            BattleScreen(
                begin(lesson, new_seed()),
                None,
                game.skin,
                game.pace,
                over,
                hooks=tutor,
                leaving=[*self._show_item(lesson), again, self._list_item(), close],
            )
        )

    def _leave(self) -> None:
        self._game.back_to(self._home)

    def _list_item(self) -> Item:
        return Item("All the lessons", self._leave, "Back to the list of lessons and puzzles.")

    def _show_item(self, lesson: Lesson) -> list[Item]:
        show = Item("Show me how", partial(self._play, lesson, True), "Watch one way to do it, then try it.")
        return [show] if lesson.answer else []

    def _hint(self, lesson: Lesson) -> None:
        items = [Item("OK", lambda: None, "Press Enter."), *self._show_item(lesson)]
        ask_menu(self._game, "Hint", items, self._game.skin.say(lesson.nudge))

    def _onward(self, lesson: Lesson) -> list[Item]:
        """A whole duel leads to a real game, and so does the last lesson."""
        battle, kind = self._real_game(lesson), self._of_its_kind(lesson)
        if later := kind[kind.index(lesson) + 1 :]:
            label = "Next puzzle" if lesson.puzzle else "Next lesson"
            onward = Item(label, partial(self.start, later[0]), self.title(later[0]))
            return [battle, onward] if "win" in lesson.must and not lesson.rounds else [onward]
        puzzle = next(
            (other for other in self.lessons if other.puzzle and other.name not in self.passed), None
        )
        if puzzle is None or lesson.puzzle:
            return [battle]
        return [battle, Item("Try the puzzles", partial(self.start, puzzle), self.title(puzzle))]

    def _real_game(self, lesson: Lesson) -> Item:
        """Critters are met in the adventure."""
        game, ready = self._game, "You are ready. Press Enter!"
        if any(unit.critter for unit in lesson.scenario.units):
            return Item("Go on an adventure", self._adventure, ready)
        return Item(game.skin.say("Play a real battle"), partial(set_up, game, 1, self._rulebook), ready)

    def _adventure(self) -> None:
        from game.ui.campaign.start import show_campaign

        to_lobby(self._game)
        show_campaign(self._game, self._rulebook)

    def _over(self, lesson: Lesson, shown: bool, battle: BattleScreen) -> None:
        again = Item("Try again", partial(self._play, lesson), "Press Enter for another go.")
        news = None
        if shown:
            title, words, items = "That's one way", "Now you try it!", [again]
        elif verdict(lesson, battle.match):
            self.passed.add(lesson.name)
            words, news = lesson.praise, remember("passed", lesson.name)
            title, items = "Well done!", [*self._onward(lesson), again._replace(label="Do it again")]
        else:
            title, words = "Not quite", nudge(lesson, battle.match)
            items = [again, *self._show_item(lesson), *self._onward(lesson)[:1]]
        ask_menu(self._game, title, [*items, self._list_item()], self._game.skin.say(words))
        self._game.tell("About your progress", [news] if news else [])
