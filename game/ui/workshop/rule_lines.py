"""The lines that choose which rules a design is built under."""

from collections.abc import Callable, Iterator
from functools import partial

from game.engine.number_settings import NumberSetting
from game.rules import rulebook_named
from game.storage.optional_rules import in_order, switched
from game.ui.workshop.parts import Line
from game.ui.workshop.state import DesignState

AskNumber = Callable[[NumberSetting, Callable[[str], object]], None]


def rule_lines(state: DesignState, ask_number: AskNumber) -> Iterator[Line]:
    rulebook, rules = rulebook_named(state.rulebook), state.rules

    def flip(rule: str, by: int = 1) -> None:
        state.use_rules(switched(rulebook, rules, rule))

    def add(rule: str) -> None:
        state.use_rules(in_order(rulebook, [*rules, rule]))

    def step(setting: NumberSetting, by: int) -> None:
        add(setting.rule(setting.stepped(rules, by)))

    for switch in state.workshop.switches:
        change, value = partial(flip, switch.key), "Yes" if switch.key in rules else "No"
        yield Line(("rules", switch.key), switch.label, value, switch.about, change, change, "switch")
    for setting in rulebook.number_settings:
        yield Line(
            ("rules", setting.name),
            setting.name.capitalize(),
            str(setting.value(rules)),
            f"{setting.about} It is usually {setting.usual}. Press Enter to type a number.",
            partial(step, setting),
            partial(ask_number, setting, add),
            "type",
        )
