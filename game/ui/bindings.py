"""Textual bindings that the player's own keys can take over."""

from textual.binding import Binding, BindingType

Bindings = list[BindingType]


def bind(key: str, action: str, does: str = "", spare: bool = False) -> Binding:
    """With nothing in `does` it is unlisted. A `spare` key is left off the bar when there is no room.

    The usual key is its id in the keymap. With priority it runs at once, so a burst of keys stays in order.
    """
    return Binding(key, action, does, show=not spare, priority=True, id=key)


BACK = bind("escape", "close", "back")
HELP = bind("question_mark", "help", "help")
