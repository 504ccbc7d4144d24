"""The settings: each takes effect, and is kept, as soon as it is changed."""

from functools import partial
from typing import Any

from attrs import evolve

from game.storage.settings import CHOICES
from game.ui.draw.canvas import Canvas
from game.ui.draw.colours import DIM, Colour
from game.ui.draw.sample import draw_sample
from game.ui.keys import Key
from game.ui.screens.form import Form
from game.ui.screens.key_settings import KeysScreen
from game.ui.skin import skin_names
from game.ui.terminal import found_by
from game.ui.widgets.fields import FormField, next_of

# Each setting's label, what it is for, and the words for its values.
_WORDS = {
    "speed": ("Speed", "How fast moves and dice are shown.", {"none": "No waiting"}),
    "close_ups": ("Close-ups", "A big picture of each big moment in a battle.", {}),
    "questions": (
        "Questions",
        "Whether a battle stops to ask about choices that hardly matter.",
        {"few": "Only big ones", "all": "Ask them all"},
    ),
    "zoom": ("Zoom", "How big the hexes are when a game starts.", {"auto": "Fit the window"}),
    "look": (
        "Colours",
        "If the colours look wrong, try fewer.",
        {"full": "All colours", "256": "256 colours", "16": "16 colours", "none": "No colour"},
    ),
    "letters": (
        "Pictures",
        "If you see odd signs or empty boxes, try another.",
        {"unicode": "Blocks", "basic": "Simple blocks", "ascii": "Letters only"},
    ),
}


def setting_words(name: str, value: str) -> str:
    return _WORDS[name][2].get(value, "Automatic" if value == "auto" else value.capitalize())


class SettingsScreen(Form):
    def on_mount(self) -> None:
        self.game.settings_news = None

    def caption(self) -> str:
        return "Settings"

    def _set(self, **changes: Any) -> None:
        self.game.change_settings(evolve(self.game.settings, **changes))

    def _step(self, name: str, by: int) -> None:
        options = skin_names() if name == "skin" else CHOICES[name]
        self._set(**{name: next_of(options, getattr(self.game.settings, name), by)})

    def _field(self, name: str) -> FormField:
        label, about, _ = _WORDS[name]
        shown = setting_words(name, getattr(self.game.settings, name))
        return FormField(label, shown, about, partial(self._step, name))

    def fields(self) -> list[FormField]:
        settings, edit = self.game.settings, Key("e", "edit", lambda: self.app.push_screen(KeysScreen()))
        about = "New pictures, names and words. The rules stay the same."
        return [
            FormField("Skin", settings.skin.capitalize(), about, partial(self._step, "skin")),
            *map(self._field, _WORDS),
            FormField(
                "Keys", "Your own" if settings.keys else "Usual", "Press Enter to change keys.", None, edit
            ),
        ]

    def footnote(self) -> tuple[str, Colour]:
        if not (field := self.field_list.field) or field.value != "Automatic":
            return "", DIM
        found = found_by(self.game)
        colours, pictures = _WORDS["look"][2][found.colours], _WORDS["letters"][2][found.letters]
        return f"Here, automatic means {colours.lower()}, with {pictures.lower()}.", DIM

    def draw_beside(self, canvas: Canvas) -> None:
        draw_sample(canvas, (0, 2, canvas.width, canvas.height - 3), self.skin, self.game.settings.zoom)
