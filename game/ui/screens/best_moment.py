"""A battle's best moment, shown again at full size."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import ClassVar

from textual.app import ComposeResult

from game.ui.battle.close_up import pictures_of
from game.ui.battle.moment_picture import MomentPicture
from game.ui.battle.moments import Moment
from game.ui.bindings import Bindings, bind
from game.ui.draw.canvas import Canvas
from game.ui.draw.colours import YELLOW, Colour
from game.ui.screens.base import GameScreen
from game.ui.skin import Skin
from game.ui.widgets.live import Words
from game.ui.widgets.picture import Picture


class BestMomentScreen(GameScreen):
    BINDINGS: ClassVar[Bindings] = [bind("enter", "play", "again")]

    def __init__(self, moment: Moment, skin: Skin) -> None:
        """`skin` has the colours that the sides wore."""
        super().__init__()
        self._shown = MomentPicture(skin, moment)
        self._picture = Picture(self._draw)

    def body(self) -> ComposeResult:
        yield self._picture
        yield Words(self._shown.moment.sentence, id="sentence")

    def on_mount(self) -> None:
        self.action_play()

    def action_play(self) -> None:
        if self.game.pace:
            work: Callable[[], Awaitable[None]] = self._play
            self.run_worker(work, exclusive=True)

    async def _play(self) -> None:
        for picture, seconds in pictures_of(self._shown.skin, self._shown.moment):
            self._shown = picture
            self._picture.redraw()
            await asyncio.sleep(seconds * self.game.pace)

    def _draw(self, canvas: Canvas) -> None:
        self._shown.draw(canvas, canvas.height)

    def prompt(self) -> tuple[str, Colour]:
        return f"It happened in round {self._shown.moment.round}.", YELLOW
