"""Switching the optional rules on and off."""

from collections.abc import Sequence
from functools import partial

from game.rules import rulebook_named
from game.ui.draw.canvas import Canvas
from game.ui.draw.colours import DIM, GOOD, NIGHT, PANEL, TEXT
from game.ui.registry import presenter_for
from game.ui.screens.battle_plan import BattlePlan
from game.ui.screens.form import Field, Form, next_of
from game.ui.skin import Skin

_LEAST_ROOM, _VALUE_WIDE = 3, 16


def preset_field(draft: BattlePlan, skin: Skin) -> Field:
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


def _settings(draft: BattlePlan) -> dict[str, list[str]]:
    """Each setting's `setting=value` switches. A plain switch is a setting by itself."""
    settings: dict[str, list[str]] = {}
    for rule in rulebook_named(draft.scenario.rulebook).optional_rules:
        settings.setdefault(rule.partition("=")[0], []).append(rule)
    return settings


def _turn(draft: BattlePlan, optional_rules: Sequence[str], by: int) -> None:
    now = next((other for other in optional_rules if other in draft.scenario.rules), None)
    if rule := next_of([None, *optional_rules], now, by) or now:
        _flip(draft, rule)


def _flip(draft: BattlePlan, rule: str, by: int = 1) -> None:
    """Switching one of a setting's values on switches the others off."""
    rivals = set(_settings(draft)[rule.partition("=")[0]]) - {rule}
    on = (set(draft.scenario.rules) ^ {rule}) - rivals
    draft.set(
        rules=tuple(name for name in rulebook_named(draft.scenario.rulebook).optional_rules if name in on)
    )


def draw_optional_rules(
    canvas: Canvas, x: int, width: int, skin: Skin, draft: BattlePlan, lit: Sequence[str] = ()
) -> None:
    """Each optional rule and its sentence. A click switches it.

    If they don't all fit, only those that are `lit` are shown, or else those that are on.
    """
    rulebook, y = draft.scenario.rulebook, 0
    optional_rules = rulebook_named(rulebook).optional_rules
    if _LEAST_ROOM * len(optional_rules) > canvas.height:
        optional_rules = tuple(lit or draft.scenario.rules)
        if not optional_rules:
            canvas.write(x, 0, "No extra rules are on.", DIM)
    room = max(1, canvas.height // max(1, len(optional_rules)))
    for rule in optional_rules:
        face, on = presenter_for(rulebook, skin).optional_rule(rule), rule in draft.scenario.rules
        canvas.write(x, y, " ON  " if on else " off ", NIGHT if on else DIM, GOOD if on else PANEL, on)
        canvas.write(x + 6, y, face.name, bold=True)
        end = canvas.paragraph(x, y + 1, width, face.text, TEXT if on else DIM, room - 1)
        canvas.button(x, y, width, end - y, partial(_flip, draft, rule))
        y = min(end + 1, y + room)


class RulesForm(Form):
    def __init__(self, draft: BattlePlan) -> None:
        super().__init__()
        self._draft, self.rulebook = draft, draft.scenario.rulebook

    def caption(self) -> str:
        return "Extra rules"

    def fields(self) -> list[Field]:
        now, fields = self._draft.scenario, [preset_field(self._draft, self.skin)]
        for rule, values in _settings(self._draft).items():
            if values != [rule]:
                value = next((value.partition("=")[2] for value in values if value in now.rules), "usual")
                change = partial(_turn, self._draft, values)
                label = self.skin.say(rule.replace("-", " ").capitalize())
                fields.append(Field(label, value.capitalize(), "Press ← or → to change it.", change))
                continue
            name, on = presenter_for(now.rulebook, self.skin).optional_rule(rule).name, rule in now.rules
            about = f"Press ← or → to switch it {'off' if on else 'on'}."
            fields.append(Field(name, "On" if on else "Off", about, partial(_flip, self._draft, rule)))
        return fields

    def draw_beside(self, canvas: Canvas, x: int, width: int) -> None:
        lit = list(_settings(self._draft).values())[self._row - 1] if self._row > 0 else ()
        draw_optional_rules(canvas, x, width, self.skin, self._draft, lit)
