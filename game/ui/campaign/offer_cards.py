"""Picture cards side by side, to choose one from."""

from collections.abc import Sequence
from functools import partial
from typing import ClassVar, NamedTuple

from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content

from game.ui.bindings import Bindings, bind
from game.ui.campaign.pictures import doubled, draw_centred
from game.ui.draw.canvas import Action, Canvas, Sprite
from game.ui.draw.colours import NIGHT, PANEL, RAISED, YELLOW
from game.ui.widgets.live import Acted, Live, Words, marked, styled
from game.ui.widgets.picture import Picture

MOST_SHOWN = 3


class OfferCard(NamedTuple):
    picture: Sprite
    label: str
    about: Content
    action: Action


class OfferCards(Horizontal, Live, can_focus=True):
    """One click lights a card and two choose it. Those that don't fit scroll sideways."""

    BINDINGS: ClassVar[Bindings] = [
        bind("left", "move(-1)", "choose"),
        bind("right", "move(1)", "choose"),
        bind("up", "move(-1)"),
        bind("down", "move(1)"),
        bind("enter", "choose", "this one"),
    ]

    def __init__(self, cards: Sequence[OfferCard]) -> None:
        super().__init__()
        self._cards = cards
        self.index = self._first = 0
        self._slots = [self._slot(place) for place in range(min(len(cards), MOST_SHOWN))]

    def _slot(self, place: int) -> Vertical:
        def card() -> OfferCard:
            return self._cards[self._first + place]

        def draw(canvas: Canvas) -> None:
            paper = RAISED if self._first + place == self.index else PANEL
            draw_centred(canvas, [doubled(card().picture), card().picture], paper)

        def about() -> Content:
            return card().about if self._first + place == self.index else Content(card().about.plain)

        label = Words(lambda: card().label, classes="label")
        return Vertical(Picture(draw), label, Words(about, classes="about"), classes="card")

    def _arrow(self, sign: str, place: int) -> Words:
        """To the card just out of view, if there is one."""
        arrow = marked(styled(sign, NIGHT, YELLOW), str(place))
        return Words(lambda: arrow if 0 <= self._first + place < len(self._cards) else "", classes="arrow")

    def compose(self) -> ComposeResult:
        yield self._arrow("◄", -1)
        yield from self._slots
        yield self._arrow("►", MOST_SHOWN)

    def redraw(self) -> None:
        for index, slot in enumerate(self._slots, self._first):
            slot.set_class(index == self.index, "lit")
            slot.border_subtitle = (
                styled(" ► This one ", NIGHT, YELLOW, True) if index == self.index else None
            )

    def action_move(self, by: int) -> None:
        self.index = (self.index + by) % len(self._cards)
        self._first = min(self.index, max(self._first, self.index - MOST_SHOWN + 1))

    def action_choose(self) -> None:
        self._cards[self.index].action()

    def on_click(self, event: events.Click) -> None:
        places = (
            at for at, slot in enumerate(self._slots) if slot.region.contains_point(event.screen_offset)
        )
        if (place := event.style.meta.get("part", next(places, None))) is not None:
            self.post_message(Acted(partial(self._click, int(place))))

    def _click(self, place: int) -> None:
        if by := self._first + place - self.index:
            self.action_move(by)
        else:
            self.action_choose()
