"""The keys that work now, each of which can be clicked.

Textual's `Footer` mounts a widget for each key whenever they change, which takes longer than a key may.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial

from textual import events
from textual.content import Content

from game.ui.draw.colours import YELLOW
from game.ui.keymap import usual_keys
from game.ui.keys import Key, grouped, key_named
from game.ui.widgets.live import Acted, Words, marked, styled

# What some keys do, whether they are spare, and each one's name and label.
_Group = tuple[str, bool, tuple[tuple[str, str], ...]]
# In a tight bar, a description of this length keeps only its first word. Then keys go, except these.
_LONG, _ALWAYS = 8, ("escape", "question_mark")


@lru_cache(maxsize=64)
def _fitted(every: tuple[_Group, ...], room: int) -> Content:
    groups = list(every)

    def width(gap: int) -> int:
        return (
            1
            - gap
            + sum(sum(len(label) + 1 for _, label in keys) + len(does) + gap for does, _, keys in groups)
        )

    while width(2) > room and (spares := [group for group in groups if group[1]]):
        groups.remove(spares[-1])
    if width(1) > room:
        groups = [
            (does.split()[0] if len(does) >= _LONG else does, spare, keys) for does, spare, keys in groups
        ]
    while width(1) > room and (others := [group for group in groups if group[2][0][0] not in _ALWAYS]):
        groups.remove(others[-1])
    gap, parts = next((gap for gap in (3, 2) if width(gap) <= room), 1), [Content(" ")]
    for does, _, keys in groups:
        between = "/" if any(len(label) > 1 for _, label in keys) else " "
        for name, label in keys:
            parts.append(
                marked(styled(label + (" " if name == keys[-1][0] else between), YELLOW, bold=True), name)
            )
        parts += [marked(Content(does), keys[-1][0]), Content(" " * gap)]
    return Content().join(parts)


class KeyBar(Words):
    def __init__(self, keys: Callable[[], Sequence[Key]]) -> None:
        super().__init__(self._bar)
        self._keys = keys

    def _bar(self) -> Content:
        with usual_keys(self.screen.AUTO_FOCUS == "Input"):
            groups = tuple(
                (group[0].does, group[0].spare, tuple((key.name, key.label) for key in group))
                for group in grouped(self._keys())
            )
        return _fitted(groups, self.app.size.width)

    def on_click(self, event: events.Click) -> None:
        self.post_message(Acted(partial(self._press, event.style.meta.get("part", ""))))

    def _press(self, name: str) -> object:
        """An earlier click or key may have taken this one away while it waited its turn."""
        return (key := key_named(self._keys(), name)) and key.action()
