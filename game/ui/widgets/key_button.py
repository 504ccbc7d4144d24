"""A button that does what one of its screen's keys does."""

from collections.abc import Callable
from functools import partial

from textual.binding import Binding
from textual.content import Content

from game.ui.draw.colours import YELLOW
from game.ui.keymap import label_of
from game.ui.widgets.live import Acted, Words, styled


class KeyButton(Words):
    """`look` gives its class in the style sheets just now. With none, its key is picked out in yellow."""

    def __init__(self, binding: Binding, look: Callable[[], str] = str) -> None:
        super().__init__(self._label)
        self.binding, self._look = binding, look

    def _label(self) -> Content:
        key = styled(label_of(self.binding.key), "" if self._look() else YELLOW, bold=True)
        return key + f" {self.binding.description.capitalize()}"

    def redraw(self) -> None:
        if self.classes != set(self._look().split()):
            self.set_classes(self._look())
        super().redraw()

    def on_click(self) -> None:
        self.post_message(Acted(partial(self.app.run_action, self.binding.action, self.screen)))
