"""The end of a run's battle, with what it did to the run; and a medal that has just been won."""

from collections.abc import Sequence
from typing import ClassVar

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content

from game.campaign.rules import Medal
from game.campaign.run import Run
from game.engine.match import Match
from game.ui.battle.talk import last_word
from game.ui.bindings import Bindings, bind
from game.ui.campaign.pictures import doubled, draw_centred, icon
from game.ui.campaign.stocks import stock_words
from game.ui.campaign.words import told
from game.ui.draw.canvas import Canvas
from game.ui.draw.colours import GOOD, PANEL, YELLOW, Colour
from game.ui.menu import Item
from game.ui.screens.dialogs import Dialog
from game.ui.screens.end import EndScreen
from game.ui.widgets.confetti import ConfettiPicture
from game.ui.widgets.live import Words, styled


class BattleResult(EndScreen):
    """`run` is as the battle left it."""

    def __init__(self, run: Run, match: Match, items: Sequence[Item]) -> None:
        super().__init__(match, items)
        self._run = run

    def body(self) -> ComposeResult:
        run, skin = self._run, self.skin
        lines, talk = (
            [told(line, skin, run.rulebook) for line in run.story[-1].lines],
            last_word(self.match, skin),
        )
        # A rival's own words are under their face already.
        news = " ".join(line for line in lines if not (talk and line == talk.quoted))
        stocks = Content("\n").join(stock_words(stock, skin) for stock in run.campaign.stocks(run.party))
        for widget in super().body():
            yield Vertical(widget, Words(stocks), id="way-on") if widget is self.menu else widget
            if widget.id == "reason" and news:
                yield Words(news, id="aftermath")


class MedalDialog(Dialog[None]):
    """All that one step won."""

    BINDINGS: ClassVar[Bindings] = [bind("enter", "close", "go on")]

    def __init__(self, medals: Sequence[Medal], rulebook: str) -> None:
        super().__init__()
        self._medals, self._rulebook = medals, rulebook

    def body(self) -> ComposeResult:
        with Vertical(id="box") as box:
            count = len(self._medals)
            box.border_title = "A NEW MEDAL!" if count == 1 else f"{count} NEW MEDALS!"
            yield ConfettiPicture(self._draw_medals)
            yield Words(Content("\n").join(map(self._words, self._medals)))

    def _words(self, medal: Medal) -> Content:
        name, about, opens = (
            line and told(line, self.skin, self._rulebook) for line in (medal.name, medal.about, medal.opens)
        )
        words = styled(f"★ {name}", YELLOW, bold=True) + f"  {about}"
        return words + styled(f"\nFor your next run: {opens}.", GOOD) if opens else words

    def _draw_medals(self, canvas: Canvas) -> None:
        row = [[*pixels] * len(self._medals) for pixels in icon(self.skin, "medal")]
        draw_centred(canvas, [doubled(row), row, icon(self.skin, "medal")], PANEL)

    def on_click(self) -> None:
        self.act(self.close)

    def prompt(self) -> tuple[str, Colour]:
        return "Well done! It is in your book. Press Enter.", YELLOW
