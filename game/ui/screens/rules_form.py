"""Switching the optional rules on and off."""

from collections.abc import Callable, Sequence
from functools import partial

from textual.app import ComposeResult
from textual.content import Content

from game.engine.number_settings import NumberSetting
from game.hexes.features import WILD
from game.rules import rulebook_named
from game.storage.optional_rules import in_order, switched
from game.ui.draw.canvas import wrap
from game.ui.draw.colours import DIM, GOOD, NIGHT, PANEL, TEXT, YELLOW
from game.ui.game_app import GameApp
from game.ui.keys import Key
from game.ui.registry import presenter_for
from game.ui.screens.form import Form
from game.ui.screens.rule_questions import ask_number
from game.ui.screens.scenario_builder import ScenarioBuilder
from game.ui.skin import Skin
from game.ui.widgets.fields import FormField, next_of
from game.ui.widgets.lists import RowList
from game.ui.widgets.live import styled

_VALUE_WIDE = 16
# The cells that the form, the margins and a scroll bar take.
_BESIDE_FORM = 47


def preset_field(builder: ScenarioBuilder, skin: Skin) -> FormField:
    presets = rulebook_named(builder.scenario.rulebook).presets
    # Whether features act goes with the map, and a number or a starting rule has its own field.
    listed = set(builder.rulebook.optional_rules) - set(builder.rulebook.starting_rules)
    rules = [rule for rule in builder.scenario.rules if rule != WILD and rule in listed]
    kept = tuple(rule for rule in builder.scenario.rules if rule not in rules)
    now = next((name for name, preset in presets.items() if set(preset) == set(rules)), None)
    others = f"Only {rules[0].replace('=', ' ')}" if len(rules) == 1 else f"{len(rules)} extra rules"
    return FormField(
        "Rules",
        skin.say(now or ("1 extra rule" if len(others) > _VALUE_WIDE else others)),
        skin.say(f"Extra rules come in sets: {', '.join(presets)}."),
        lambda by: builder.set(rules=presets[next_of(list(presets), now, by)] + kept),
    )


def _settings(builder: ScenarioBuilder) -> dict[str, list[str]]:
    """Each setting's `setting=value` switches. A plain switch is a setting by itself."""
    settings: dict[str, list[str]] = {}
    for rule in rulebook_named(builder.scenario.rulebook).optional_rules:
        settings.setdefault(rule.partition("=")[0], []).append(rule)
    return settings


def _turn(builder: ScenarioBuilder, optional_rules: Sequence[str], by: int) -> None:
    now = next((other for other in optional_rules if other in builder.scenario.rules), None)
    if rule := next_of([None, *optional_rules], now, by) or now:
        _flip(builder, rule)


def _flip(builder: ScenarioBuilder, rule: str, by: int = 1) -> None:
    builder.set(rules=switched(builder.rulebook, builder.scenario.rules, rule))


def switch_field(builder: ScenarioBuilder, rule: str, skin: Skin) -> FormField:
    face, on = (
        presenter_for(builder.scenario.rulebook, skin).optional_rule(rule),
        rule in builder.scenario.rules,
    )
    about = f"Press ← or → to switch it {'off' if on else 'on'}."
    return FormField(face.name, "On" if on else "Off", about, partial(_flip, builder, rule))


def number_field(builder: ScenarioBuilder, setting: NumberSetting, skin: Skin, game: GameApp) -> FormField:
    rules = builder.scenario.rules

    def add(rule: str) -> None:
        builder.set(rules=in_order(builder.rulebook, [*rules, rule]))

    return FormField(
        setting.name.capitalize(),
        str(setting.value(rules)),
        skin.say(f"{setting.about} It is usually {setting.usual}. Press T to type it."),
        lambda by: add(setting.rule(setting.stepped(rules, by))),
        Key("t", "type", partial(ask_number, game, setting, add)),
    )


class RuleList(RowList[str], can_focus=False):
    """Each optional rule and its sentence. A click switches it."""

    def __init__(self, builder: ScenarioBuilder, skin: Callable[[], Skin]) -> None:
        super().__init__(lambda: list(builder.rulebook.optional_rules))
        self._builder, self._skin = builder, skin

    def redraw(self) -> None:
        super().redraw()
        self.highlighted = None

    def _sentences(self, rule: str) -> list[str]:
        face = presenter_for(self._builder.scenario.rulebook, self._skin()).optional_rule(rule)
        return [face.name, *wrap(face.text, self.app.size.width - _BESIDE_FORM)]

    def lines_in(self, row: str) -> int:
        return len(self._sentences(row)) + 1

    def words(self, row: str, lit: bool, width: int) -> Content:
        (name, *text), on = self._sentences(row), row in self._builder.scenario.rules
        switch = styled(" ON  ", NIGHT, GOOD, True) if on else styled(" off ", DIM, PANEL)
        return (
            switch
            + styled(f" {name}\n", YELLOW if lit else TEXT, bold=True)
            + styled("\n".join(text), TEXT if on else DIM)
        )

    def choose(self, row: str) -> None:
        _flip(self._builder, row)


class RulesForm(Form):
    def __init__(self, builder: ScenarioBuilder) -> None:
        super().__init__()
        self._builder, self.rulebook = builder, builder.scenario.rulebook
        self._rules = RuleList(builder, lambda: self.skin)

    def caption(self) -> str:
        return "Extra rules"

    def fields(self) -> list[FormField]:
        now, fields = self._builder.scenario, [preset_field(self._builder, self.skin)]
        for rule, values in _settings(self._builder).items():
            if values != [rule]:
                value = next((value.partition("=")[2] for value in values if value in now.rules), "usual")
                change = partial(_turn, self._builder, values)
                label = self.skin.say(rule.replace("-", " ").capitalize())
                fields.append(FormField(label, value.capitalize(), "Press ← or → to change it.", change))
                continue
            fields.append(switch_field(self._builder, rule, self.skin))
        return fields

    def beside(self) -> ComposeResult:
        yield self._rules

    def redraw(self) -> None:
        super().redraw()
        # The button and the presets come before the rules' own fields.
        if (index := (self.field_list.highlighted or 0) - 2) >= 0 and self._rules.rows:
            values = list(_settings(self._builder).values())[index]
            on = next((rule for rule in values if rule in self._builder.scenario.rules), values[0])
            self._rules.highlighted = list(self._rules.rows).index(on)
