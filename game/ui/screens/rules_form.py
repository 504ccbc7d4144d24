"""Switching the optional rules on and off."""

from collections.abc import Callable, Sequence
from functools import partial

from textual.app import ComposeResult
from textual.content import Content

from game.rules import rulebook_named
from game.ui.draw.canvas import wrap
from game.ui.draw.colours import DIM, GOOD, NIGHT, PANEL, TEXT, YELLOW
from game.ui.registry import presenter_for
from game.ui.screens.battle_plan import BattlePlan
from game.ui.screens.form import Form
from game.ui.skin import Skin
from game.ui.widgets.fields import FormField, next_of
from game.ui.widgets.lists import RowList
from game.ui.widgets.live import styled

_VALUE_WIDE = 16
# The cells that the form, the margins and a scroll bar take.
_BESIDE_FORM = 47


def preset_field(draft: BattlePlan, skin: Skin) -> FormField:
    presets = rulebook_named(draft.scenario.rulebook).presets
    rules = draft.scenario.rules
    now = next((name for name, preset in presets.items() if set(preset) == set(rules)), None)
    others = f"Only {rules[0].replace('=', ' ')}" if len(rules) == 1 else f"{len(rules)} extra rules"
    return FormField(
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


class RuleList(RowList[str], can_focus=False):
    """Each optional rule and its sentence. A click switches it."""

    def __init__(self, draft: BattlePlan, skin: Callable[[], Skin]) -> None:
        super().__init__(lambda: list(draft.rulebook.optional_rules))
        self._draft, self._skin = draft, skin

    def redraw(self) -> None:
        super().redraw()
        self.highlighted = None

    def _sentences(self, rule: str) -> list[str]:
        face = presenter_for(self._draft.scenario.rulebook, self._skin()).optional_rule(rule)
        return [face.name, *wrap(face.text, self.app.size.width - _BESIDE_FORM)]

    def lines_in(self, row: str) -> int:
        return len(self._sentences(row)) + 1

    def words(self, row: str, lit: bool, width: int) -> Content:
        (name, *text), on = self._sentences(row), row in self._draft.scenario.rules
        switch = styled(" ON  ", NIGHT, GOOD, True) if on else styled(" off ", DIM, PANEL)
        return (
            switch
            + styled(f" {name}\n", YELLOW if lit else TEXT, bold=True)
            + styled("\n".join(text), TEXT if on else DIM)
        )

    def choose(self, row: str) -> None:
        _flip(self._draft, row)


class RulesForm(Form):
    def __init__(self, draft: BattlePlan) -> None:
        super().__init__()
        self._draft, self.rulebook = draft, draft.scenario.rulebook
        self._rules = RuleList(draft, lambda: self.skin)

    def caption(self) -> str:
        return "Extra rules"

    def fields(self) -> list[FormField]:
        now, fields = self._draft.scenario, [preset_field(self._draft, self.skin)]
        for rule, values in _settings(self._draft).items():
            if values != [rule]:
                value = next((value.partition("=")[2] for value in values if value in now.rules), "usual")
                change = partial(_turn, self._draft, values)
                label = self.skin.say(rule.replace("-", " ").capitalize())
                fields.append(FormField(label, value.capitalize(), "Press ← or → to change it.", change))
                continue
            name, on = presenter_for(now.rulebook, self.skin).optional_rule(rule).name, rule in now.rules
            about = f"Press ← or → to switch it {'off' if on else 'on'}."
            fields.append(FormField(name, "On" if on else "Off", about, partial(_flip, self._draft, rule)))
        return fields

    def beside(self) -> ComposeResult:
        yield self._rules

    def redraw(self) -> None:
        super().redraw()
        # The button and the presets come before the rules' own fields.
        if (index := (self.field_list.highlighted or 0) - 2) >= 0 and self._rules.rows:
            values = list(_settings(self._draft).values())[index]
            on = next((rule for rule in values if rule in self._draft.scenario.rules), values[0])
            self._rules.highlighted = list(self._rules.rows).index(on)
