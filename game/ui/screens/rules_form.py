"""Switching the optional rules on and off."""

from functools import partial

from game.rules import rulebook_named
from game.ui.battle.table import table_for
from game.ui.draw.canvas import Canvas
from game.ui.draw.colours import DIM, GOOD, NIGHT, PANEL, TEXT
from game.ui.screens.draft import Draft
from game.ui.screens.form import Field, Form, next_of
from game.ui.skin import Skin


def preset_field(draft: Draft, skin: Skin) -> Field:
    presets = rulebook_named(draft.scenario.rulebook).presets
    rules = draft.scenario.rules
    now = next((name for name, preset in presets.items() if set(preset) == set(rules)), None)
    return Field(
        "Rules",
        skin.say(now or (f"Only {rules[0]}" if len(rules) == 1 else f"{len(rules)} extra rules")),
        skin.say(f"Extra rules come in sets: {', '.join(presets)}."),
        lambda by: draft.set(rules=presets[next_of(list(presets), now, by)]),
    )


def _flip(draft: Draft, switch: str, by: int = 1) -> None:
    on = set(draft.scenario.rules) ^ {switch}
    draft.set(rules=tuple(name for name in rulebook_named(draft.scenario.rulebook).switches if name in on))


def draw_switches(canvas: Canvas, x: int, width: int, skin: Skin, draft: Draft) -> None:
    """Each optional rule and its sentence. A click switches it."""
    rulebook, y = draft.scenario.rulebook, 0
    switches = rulebook_named(rulebook).switches
    room = canvas.height // max(1, len(switches))
    for switch in switches:
        face, on = table_for(rulebook, skin).switch(switch), switch in draft.scenario.rules
        canvas.write(x, y, " ON  " if on else " off ", NIGHT if on else DIM, GOOD if on else PANEL, on)
        canvas.write(x + 6, y, face.name, bold=True)
        end = canvas.paragraph(x, y + 1, width, face.text, TEXT if on else DIM, room - 1)
        canvas.button(x, y, width, end - y, partial(_flip, draft, switch))
        y = min(end + 1, y + room)


class RulesForm(Form):
    def __init__(self, draft: Draft) -> None:
        super().__init__()
        self._draft = draft

    def caption(self) -> str:
        return "Extra rules"

    def fields(self) -> list[Field]:
        now, fields = self._draft.scenario, [preset_field(self._draft, self.skin)]
        for switch in rulebook_named(now.rulebook).switches:
            name, on = table_for(now.rulebook, self.skin).switch(switch).name, switch in now.rules
            about = f"Press ← or → to switch it {'off' if on else 'on'}."
            fields.append(Field(name, "On" if on else "Off", about, partial(_flip, self._draft, switch)))
        return fields

    def draw_beside(self, canvas: Canvas, x: int, width: int) -> None:
        draw_switches(canvas, x, width, self.skin, self._draft)
