"""A menu between battles, such as a shop: its offers in a list, and beside them what there is to know."""

from collections.abc import Mapping
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from game.campaign.rules import BACK, Camp, CampOffer
from game.campaign.run import Run
from game.ui.bindings import Bindings, bind
from game.ui.campaign.pictures import doubled, draw_centred, picture_of
from game.ui.campaign.run_screen import RunScreen
from game.ui.draw.canvas import Canvas
from game.ui.draw.colours import YELLOW, Colour
from game.ui.menu import Item
from game.ui.widgets.lists import MenuList
from game.ui.widgets.live import Words
from game.ui.widgets.picture import Picture
from game.ui.widgets.scrolling import Scroller


class ShopScreen(RunScreen[CampOffer]):
    """The cursor starts on the offer called `word`, if there is one."""

    BINDINGS: ClassVar[Bindings] = [bind("left", "read(-4)", "read"), bind("right", "read(4)", "read")]

    def __init__(self, run: Run, camp: Camp, word: str = "") -> None:
        super().__init__(run)
        self._camp = camp
        self._back = next((offer for offer in camp.offers if offer.word == BACK), None)
        items = [Item(self.told(offer.label), partial(self.dismiss, offer)) for offer in camp.offers]
        first = next((at for at, offer in enumerate(camp.offers) if offer.word == word), 0)
        self._menu = MenuList(items, first, look_first=True)
        self._notes = Scroller(Words("\n".join(map(self.told, camp.notes))), can_focus=False)

    @property
    def _offer(self) -> CampOffer:
        return self._camp.offers[self._menu.highlighted or 0]

    def body(self) -> ComposeResult:
        yield self.top_line(self._camp.place)
        with Vertical(id="page"):
            yield Words(self.told(self._camp.question), id="question")
            with Horizontal():
                yield Vertical(self._menu, id="offers")
                with Vertical(classes="beside"):
                    about = Words(lambda: self.told(self._offer.about))
                    yield Horizontal(Picture(self._draw_offer), about, id="offer")
                    yield self._notes
        yield self.crew_panel()

    def _draw_offer(self, canvas: Canvas) -> None:
        picture = picture_of(self._offer, self.skin)
        draw_centred(canvas, [doubled(picture), picture])

    def on_resize(self) -> None:
        # The latest news is at the end, which is known only once the notes are laid out.
        self.call_after_refresh(self._notes.scroll_end)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "read" or self._notes.max_scroll_y > 0

    def action_read(self, lines: int) -> None:
        self._notes.scroll_relative(y=lines, immediate=True)

    def action_close(self) -> None:
        self.dismiss(self._back)

    def wheel(self, by: int) -> None:
        if not self._menu.max_scroll_y:
            self._menu.highlighted = (self._menu.highlighted or 0) + by

    def prompt(self) -> tuple[str, Colour]:
        return "Choose with ↑ ↓, then press Enter.", YELLOW

    def key_words(self) -> Mapping[str, str]:
        return {"enter": "this one", "escape": "back" if self._back else "leave"}
