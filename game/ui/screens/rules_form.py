"""Switching the optional rules on and off."""

from collections.abc import Sequence
from functools import partial

from game.rules import rulebook_named
from game.ui.battle.table import table_for
from game.ui.draw.canvas import Canvas
from game.ui.draw.colours import DIM, GOOD, NIGHT, PANEL, TEXT
from game.ui.screens.draft import Draft
from game.ui.screens.form import Field, Form, next_of
from game.ui.skin import Skin

_LEAST_ROOM, _VALUE_WIDE = 3, 16


def preset_field(draft: Draft, skin: Skin) -> Field:
    presets = rulebook_named(draft.scenario.rulebook).presets
    rules = draft.scenario.rules
    now = next((name for name, preset in presets.items() if set(preset) == set(rules)), None)
    others = f"Only {rules[0].replace('=', ' ')}" if len(rules) == 1 else f"{len(rules)} extra rules"
    return Field(
        "Rules",
        skin.say(now or ("1 extra rule" if len(others) > _VALUE_WIDE else others)),
        skin.say(f"Extra rules come in sets: {', '.join(presets)}."),
        lambda by: draft.set(rules=presets[next_of(list(presets), now, by)]),
    )


def _settings(draft: Draft) -> dict[str, list[str]]:
    """Each setting's `setting=value` switches. A plain switch is a setting by itself."""
    settings: dict[str, list[str]] = {}
    for switch in rulebook_named(draft.scenario.rulebook).switches:
        settings.setdefault(switch.partition("=")[0], []).append(switch)
    return settings


def _turn(draft: Draft, switches: Sequence[str], by: int) -> None:
    now = next((it for it in switches if it in draft.scenario.rules), None)
    if switch := next_of([None, *switches], now, by) or now:
        _flip(draft, switch)


def _flip(draft: Draft, switch: str, by: int = 1) -> None:
    """Switching one of a setting's values on switches the others off."""
    rivals = set(_settings(draft)[switch.partition("=")[0]]) - {switch}
    on = (set(draft.scenario.rules) ^ {switch}) - rivals
    draft.set(rules=tuple(name for name in rulebook_named(draft.scenario.rulebook).switches if name in on))


def draw_switches(
    canvas: Canvas, x: int, width: int, skin: Skin, draft: Draft, lit: Sequence[str] = ()
) -> None:
    """Each optional rule and its sentence. A click switches it.

    If they don't all fit, only those that are `lit` are shown, or else those that are on.
    """
    rulebook, y = draft.scenario.rulebook, 0
    switches = rulebook_named(rulebook).switches
    if _LEAST_ROOM * len(switches) > canvas.height:
        switches = tuple(lit or draft.scenario.rules)
        if not switches:
            canvas.write(x, 0, "No extra rules are on.", DIM)
    room = max(1, canvas.height // max(1, len(switches)))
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
        self._draft, self.rulebook = draft, draft.scenario.rulebook

    def caption(self) -> str:
        return "Extra rules"

    def fields(self) -> list[Field]:
        now, fields = self._draft.scenario, [preset_field(self._draft, self.skin)]
        for switch, values in _settings(self._draft).items():
            if values != [switch]:
                value = next((it.partition("=")[2] for it in values if it in now.rules), "usual")
                change = partial(_turn, self._draft, values)
                label = self.skin.say(switch.replace("-", " ").capitalize())
                fields.append(Field(label, value.capitalize(), "Press ← or → to change it.", change))
                continue
            name, on = table_for(now.rulebook, self.skin).switch(switch).name, switch in now.rules
            about = f"Press ← or → to switch it {'off' if on else 'on'}."
            fields.append(Field(name, "On" if on else "Off", about, partial(_flip, self._draft, switch)))
        return fields

    def draw_beside(self, canvas: Canvas, x: int, width: int) -> None:
        lit = list(_settings(self._draft).values())[self._row - 1] if self._row > 0 else ()
        draw_switches(canvas, x, width, self.skin, self._draft, lit)
