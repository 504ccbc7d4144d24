"""A run as a person plays it. Every step is saved, and the last one enters the hall of fame."""

from datetime import date

from game.campaign.rules import Medal
from game.campaign.run import Run, RunPhase
from game.campaign.words import counted
from game.engine.match import Match
from game.storage import book, fame
from game.storage.runs import RunAutosave, RunFolder


class RunSession:
    """A front end shows `run.stage`, takes a step, and then shows `take_news()`.

    On the route or in camp, it gives `step` the result of `run.go`, `run.take` or `run.rebuilt`. For a
    battle, it plays the match of `battle()` to its end, and calls `finish_battle`.
    """

    def __init__(self, folder: RunFolder, run: Run, match: Match | None = None) -> None:
        """`match` is a battle that was saved part-way."""
        self.folder, self.run = folder, run
        # Once the run is over: its place in the hall of fame, and a tier that it unlocked.
        self.honours: list[str] = []
        self._battle = RunAutosave(folder, run, match) if match else None
        # A fault in saving is told once, until a save has worked again.
        self._faults: set[str] = set()
        self._news: list[str] = []
        self._medals_told = len(run.campaign.finds(run.party).medals)

    @classmethod
    def start(cls, folder: RunFolder, run: Run) -> "RunSession":
        """A new run. The one that was in the folder is set aside."""
        session = cls(folder, run)
        session._note(folder.start(run))
        return session

    @property
    def safe(self) -> bool:
        """Whether all that has been played is on disk."""
        return self._battle.safe if self._battle else self.folder.holds(self.run)

    def step(self, run: Run) -> None:
        self.run, self._battle = run, None
        self._note(book.enter(run))
        # The hall first: if the game stops in between, the run ends again and is not entered twice.
        if run.over:
            self._enter_hall_of_fame()
        self._note(self.folder.save(run))
        if self.safe:
            self._faults.clear()

    def battle(self) -> RunAutosave:
        """The battle at this stop is its `match`."""
        self._battle = self._battle or RunAutosave(self.folder, self.run, self.run.battle())
        return self._battle

    def finish_battle(self, match: Match) -> None:
        """It counts once, though a player may go back to see the board and come to the result again."""
        if self._battle and self._battle.match is match:
            self.step(self.run.after(match))

    def after_battle(self) -> tuple[str, str]:
        """What comes next: a label for the way on, and a sentence about it."""
        run = self.run
        if run.stage is RunPhase.BATTLE:
            left = counted(run.chances, "more chance")
            return "Try again", f"Have a second chance! After this you have {left}."
        if run.over:
            return "See your story", "The run is over. See your story and your score."
        if not run.story[-1].won:
            return "Go on", "There is no prize this time, but the run goes on. Press Enter."
        label = "Get your prize" if run.camp and not run.camp.place else "Go on"
        return label, f"That is {counted(run.wins, 'battle')} won. Press Enter!"

    def take_medals(self) -> list[Medal]:
        """Those that the player has still to be shown."""
        won = self.run.campaign.finds(self.run.party).medals
        new, self._medals_told = won[self._medals_told :], len(won)
        return [medal for medal in self.run.campaign.book.medals if medal.word in new]

    def take_news(self) -> list[str]:
        """What the player has still to be told about saving."""
        news, self._news = self._news, []
        return news

    def _note(self, fault: str | None) -> None:
        if fault and fault not in self._faults:
            self._faults.add(fault)
            self._news.append(fault)

    def _enter_hall_of_fame(self) -> None:
        run = self.run
        before = fame.unlocked(run.rulebook)
        self._note(fame.record(run, date.today()))
        marks = [entry.mark for entry in fame.hall(run.rulebook)]
        if run.score and (mark := fame.mark_of(run)) in marks:
            self.honours.append(f"You are number {marks.index(mark) + 1} in the hall of fame!")
        if (tier := fame.unlocked(run.rulebook)) > before:
            self.honours.append(f"You have unlocked tier {tier}!")
