"""The way from each screen of a run to the next. The run is saved at every step."""

from __future__ import annotations

from datetime import date
from typing import Any

from textual.screen import Screen

from game.campaign.run import Run, RunPhase
from game.campaign.words import counted
from game.engine.data import Data
from game.engine.match import Match
from game.storage import fame
from game.storage.runs import RunAutosave, RunFolder
from game.ui.campaign.camp import CampScreen
from game.ui.campaign.ending import EndingScreen
from game.ui.campaign.route import RouteScreen
from game.ui.campaign.shop import ShopScreen
from game.ui.game_app import GameApp
from game.ui.menu import Item
from game.ui.screens.battle import BattleScreen
from game.ui.screens.end import EndScreen


class RunBattle(BattleScreen):
    def retry_item(self) -> list[Item]:
        """In a run, what is done is done."""
        return []


class Journey:
    """Each screen of the run is shown over `home`."""

    def __init__(self, game: GameApp, home: Screen[Any], folder: RunFolder, run: Run) -> None:
        self._game, self._home, self._folder, self.run = game, home, folder, run
        self._honours: list[str] = []
        # What went wrong with saving: all of it, and what is still to be told.
        self._faults: set[str] = set()
        self._news: list[str] = []
        # The offer last taken at each place, so that it can be taken again at once.
        self._cursors: dict[str, str] = {}

    def start(self) -> None:
        self._note(self._folder.start(self.run))
        self.show()

    def step(self, run: Run) -> None:
        self._keep(run)
        self.show()

    def show(self, match: Match | None = None) -> None:
        """`match` is a battle that was saved part-way."""
        game, run = self._game, self.run
        game.back_to(self._home)
        game.autosave = None
        if run.stage is RunPhase.ROUTE:
            game.push_screen(RouteScreen(run, lambda lane: self.step(run.go(lane))))
        elif run.stage is RunPhase.CAMP:
            assert run.camp
            if place := run.camp.place:
                game.push_screen(ShopScreen(run, self._take, self._cursors.get(place, "")))
            else:
                game.push_screen(CampScreen(run, self._take))
        elif run.stage is RunPhase.BATTLE:
            self._fight(match or run.battle())
        else:
            game.push_screen(EndingScreen(run, self._honours))
        self._tell()

    def _take(self, word: str) -> None:
        run, camp = self.run, self.run.camp
        assert camp
        self._cursors = {camp.place: word}
        if refit := next(offer.refit for offer in camp.offers if offer.word == word):
            from game.ui.workshop.screen import WorkshopScreen

            def done(design: Data) -> None:
                self.step(run.rebuilt(design))

            self._game.push_screen(WorkshopScreen(run.rulebook, refit.design, refit.budget, done=done))
        else:
            self.step(run.take(word))

    def _keep(self, run: Run) -> None:
        self.run = run
        # The hall first: if the game stops in between, the run ends again and is not entered twice.
        if run.over:
            self._enter_the_hall()
        self._note(self._folder.save(run))
        if self._folder.holds(run):
            self._faults.clear()

    def _note(self, fault: str | None) -> None:
        if fault and fault not in self._faults:
            self._faults.add(fault)
            self._news.append(fault)

    def _tell(self) -> None:
        news, self._news = self._news, []
        self._game.tell("About saving", news)

    def _enter_the_hall(self) -> None:
        run = self.run
        before = fame.unlocked(run.rulebook)
        self._note(fame.record(run, date.today()))
        marks = [entry.mark for entry in fame.hall(run.rulebook)]
        if run.score and (mark := fame.mark_of(run)) in marks:
            self._honours.append(f"You are number {marks.index(mark) + 1} in the hall of fame!")
        if (tier := fame.unlocked(run.rulebook)) > before:
            self._honours.append(f"You have unlocked tier {tier}!")

    def _fight(self, match: Match) -> None:
        game, before = self._game, self.run

        def over(battle: BattleScreen) -> None:
            # A player can go back to see the board, and come here again.
            if self.run is before:
                self._keep(before.after(match))
            items = [
                self._onward(),
                Item("Title screen", game.to_title, "Stop for now. Your run is kept."),
            ]
            game.push_screen(EndScreen(match, items[: 1 if self.run.over else 2]))
            self._tell()

        game.autosave = RunAutosave(self._folder, before, match)
        game.push_screen(RunBattle(match, game.autosave, game.skin, game.pace, over))

    def _onward(self) -> Item:
        run = self.run
        if run.stage is RunPhase.BATTLE:
            left = counted(run.chances, "more chance")
            return Item("Try again", self.show, f"Have a second chance! After this you have {left}.")
        if run.over:
            return Item("See your story", self.show, "The run is over. See your story and your score.")
        label = "Get your prize" if run.stage is RunPhase.CAMP else "Go on"
        return Item(label, self.show, f"That is {run.wins} of {len(run.route)} won. Press Enter!")
