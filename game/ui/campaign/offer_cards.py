"""Picture cards side by side, to choose one from."""

from collections.abc import Sequence
from functools import partial
from typing import ClassVar, NamedTuple, cast

from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content

from game.engine.rng import Rng
from game.ui.bindings import Bindings, bind
from game.ui.campaign.pictures import draw_centred
from game.ui.draw.canvas import Action, Canvas, Sprite, wrap
from game.ui.draw.colours import GOOD, NIGHT, PANEL, RAISED, YELLOW, Colour, mix
from game.ui.draw.look import look_now
from game.ui.game_app import GameApp
from game.ui.widgets.live import Acted, Live, Words, marked, styled
from game.ui.widgets.picture import Picture
from game.ui.widgets.touch import finger_high

MOST_SHOWN = 3
_WIDEST = 38
# A card's border and padding.
_EDGES = 3
_TWINKLE_SECONDS = 0.5


class OfferCard(NamedTuple):
    """The first of its `pictures` that fits is shown."""

    pictures: Sequence[Sprite]
    label: str
    about: Content
    action: Action
    shines: bool = False
    dim: bool = False


def faded(sprite: Sprite) -> Sprite:
    """With few colours it would vanish, so it stays as it is."""
    if look_now().outlined:
        return sprite
    return [[pixel and mix(pixel, PANEL, 0.7) for pixel in row] for row in sprite]


def _sparkle(canvas: Canvas, paper: Colour, twinkle: int) -> None:
    """Only where the picture leaves the paper bare."""
    scatter = Rng(twinkle)
    for number in range(canvas.width * canvas.height // 9):
        x, y = scatter.below(canvas.width), scatter.below(canvas.height)
        if canvas.rows[y][x][:3:2] == (" ", paper):
            canvas.write(x, y, "★+·"[number % 3], YELLOW, bold=True)


class OfferCards(Horizontal, Live, can_focus=True):
    """One click lights a card and two choose it. Those that don't fit scroll sideways."""

    BINDINGS: ClassVar[Bindings] = [
        bind("left", "move(-1)", "choose"),
        bind("right", "move(1)", "choose"),
        bind("up", "move(-1)"),
        bind("down", "move(1)"),
        bind("enter", "choose", "this one"),
    ]

    def __init__(self, cards: Sequence[OfferCard], lit: int = 0) -> None:
        super().__init__()
        self._cards = cards
        self.index = self._first = self._twinkle = 0
        self.action_move(lit)
        self._slots = [self._slot(place) for place in range(min(len(cards), MOST_SHOWN))]

    def _slot(self, place: int) -> Vertical:
        def card() -> OfferCard:
            return self._cards[self._first + place]

        def draw(canvas: Canvas) -> None:
            paper = RAISED if self._first + place == self.index else PANEL
            draw_centred(canvas, map(faded, card().pictures) if card().dim else card().pictures, paper)
            if card().shines:
                _sparkle(canvas, paper, self._twinkle + place)

        label = Words(lambda: card().label, classes="label")
        about = Words(lambda: card().about, classes="about")
        return Vertical(Picture(draw), label, about, classes="card")

    def _arrow(self, sign: str, place: int) -> Words:
        """To the card just out of view, if there is one."""
        arrow = marked(styled(sign, NIGHT, YELLOW), str(place))
        return Words(
            lambda: finger_high(self, arrow) if 0 <= self._first + place < len(self._cards) else "",
            classes="arrow",
        )

    def compose(self) -> ComposeResult:
        yield self._arrow("◄", -1)
        yield from self._slots
        yield self._arrow("►", MOST_SHOWN)

    def on_mount(self) -> None:
        if cast(GameApp, self.app).pace and any(card.shines for card in self._cards):
            self.set_interval(_TWINKLE_SECONDS, self._shine)

    def _shine(self) -> None:
        self._twinkle += 1
        for picture in self.query(Picture):
            picture.redraw()

    def on_resize(self) -> None:
        """The words get the rows that the longest need, and the pictures get the rest."""
        width = min(_WIDEST, (self.size.width - 2) // len(self._slots))
        rows = max(
            sum(len(wrap(line, width - _EDGES)) for line in card.about.plain.split("\n"))
            for card in self._cards
        )
        for slot in self._slots:
            slot.styles.width, slot.query_one(".about").styles.height = width, rows

    def redraw(self) -> None:
        for index, slot in enumerate(self._slots, self._first):
            slot.set_class(index == self.index, "lit")
            slot.set_class(self._cards[index].dim, "dim")
            slot.border_title = (
                styled(" ★ Improved ★ ", NIGHT, GOOD, True) if self._cards[index].shines else None
            )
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
