"""A battle of a run: in its land's colours, with what is at stake always in view."""

from collections.abc import Callable, Mapping

from textual.app import ComposeResult
from textual.content import Content
from textual.geometry import Size

from game.campaign.run import Run
from game.campaign.words import counted
from game.storage.runs import RunAutosave
from game.ui.campaign.stocks import stock_words
from game.ui.campaign.words import told
from game.ui.draw.colours import BAD, DIM, GOOD, NIGHT, TEXT
from game.ui.menu import Item
from game.ui.screens.battle import BattleScreen
from game.ui.skin import Skin
from game.ui.widgets.live import FittedLines, spread, styled


class RunBattle(BattleScreen):
    """`run` is as it was when the battle began."""

    def __init__(
        self, run: Run, save: RunAutosave, skin: Skin, pace: float, over: Callable[[BattleScreen], object]
    ) -> None:
        self._run, match = run, save.match
        super().__init__(match, save, skin.in_land(run.stop.theme), pace, over)
        self._bonus, self._judged = run.campaign.bonus(run.stop, match), len(match.turns)
        self.extra_rows = int(bool(self._bonus or match.setup.board.houses))

    @property
    def skin(self) -> Skin:
        return super().skin.in_land(self._run.stop.theme)

    def body(self) -> ComposeResult:
        if self.extra_rows:
            yield FittedLines(self._standing, id="run-standing")
        yield from super().body()

    def _standing(self, size: Size) -> list[Content]:
        houses = Content(" ") + self._houses_words()
        bonus = self._bonus_words().truncate(max(0, size.width - houses.cell_length - 2), ellipsis=True)
        return [spread(houses, bonus + " ", size.width)]

    def _houses_words(self) -> Content:
        if not (houses := self._run.houses_left(self.match, self.controller.shown)):
            return Content()
        if houses.amount == 1:
            cost = "uses a second chance" if self._run.chances else "ends the run"
            return styled(self.skin.say(f" LAST HOUSE! Losing it {cost}. "), NIGHT, BAD, True)
        return stock_words(houses, self.skin)

    def _bonus_words(self) -> Content:
        # Judging it reads the whole battle, and must not give away what has yet to be shown.
        if not self.busy and self._judged != len(self.match.turns):
            self._bonus, self._judged = (
                self._run.campaign.bonus(self._run.stop, self.match),
                len(self.match.turns),
            )
        if not (bonus := self._bonus):
            return Content()
        goal = told(bonus.goal, self.skin, self._run.rulebook)
        if bonus.failed:
            return styled(f"Missed × {goal}", DIM)
        return styled(f"Bonus {'✓' if bonus.met else '□'} {goal}", GOOD if bonus.met else TEXT)

    def bookmark(self) -> Mapping[str, str]:
        return {"run": self._run.rulebook}

    def cost_of_giving_up(self) -> str:
        run = self._run
        if run.stop.onward and run.campaign.goes_on(run.party, run.stop, self.match):
            stakes = run.campaign.briefing(run.party, run.stop).stakes
            return told(stakes, self.skin, run.rulebook) if stakes else super().cost_of_giving_up()
        if run.chances:
            return (
                f"If you give up, it uses a second chance. You have {counted(run.chances, 'second chance')}."
            )
        return "If you give up, the run is over."

    def retry_item(self) -> list[Item]:
        """In a run, what is done is done."""
        return []
