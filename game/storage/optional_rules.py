"""The optional rules of a scenario: `rules = [...]`, and a key of its own for each setting."""

from collections.abc import Iterable, Sequence

from game.engine.rulebook import Rulebook
from game.hexes.features import WILD
from game.mapfiles.loaded import LoadedMap
from game.rules import rulebook_named
from game.storage.values import Given, meaning, whole_number


def settings_of(optional_rules: Sequence[str]) -> dict[str, list[str]]:
    """The values of each setting, from the rules that are named `setting=value`."""
    settings: dict[str, list[str]] = {}
    for setting, _, value in (rule.partition("=") for rule in optional_rules):
        if value:
            settings.setdefault(setting, []).append(value)
    return settings


def rule_keys(rulebook: Rulebook) -> list[str]:
    return ["rules", *_setting_names(rulebook)]


def read_rules(table: Given) -> tuple[str, ...]:
    """In the rulebook's order. `--rules` overrides the settings that it names, or all if it is `none`."""
    keys, rulebook = dict(table.items()), rulebook_named(table.rulebook)
    rules, known = keys.pop("rules", table.part([])), rulebook.optional_rules
    listed = rules.listed(f'["{known[0]}"]' if known else "[]")
    named = [_rule(rule, rulebook) for rule in listed if not meaning(rule.text(), ["none"])]
    chosen = {setting: _setting(setting, given, rulebook) for setting, given in keys.items()}
    if rules.is_option:
        overridden = [rule.partition("=")[0] for rule in named] or _setting_names(rulebook)
        chosen = {setting: rule for setting, rule in chosen.items() if setting not in overridden}
    for rule in named:
        if (other := chosen.setdefault(rule.partition("=")[0], rule)) != rule:
            raise rules.refused(f"{other} and {rule} can't both be on. Keep one.")
    return in_order(rulebook, chosen.values())


def rules_in(listed: Given, rulebook: str) -> tuple[str, ...]:
    """From a list alone."""
    return read_rules(Given({"rules": listed}, rulebook=rulebook))


def is_rule(rulebook: Rulebook, rule: str) -> bool:
    """Spelt just as the game spells it."""
    number = whole_number(rule.partition("=")[2])
    return rule in rulebook.optional_rules or any(
        number is not None and setting.least <= number <= setting.most and rule == setting.rule(number)
        for setting in rulebook.number_settings
    )


def in_order(rulebook: Rulebook, rules: Iterable[str]) -> tuple[str, ...]:
    """Of two values for a setting, the later holds. A number that is the usual one is left out."""
    on = {rule.partition("=")[0]: rule for rule in rules}.values()
    return (
        *(rule for rule in rulebook.optional_rules if rule in on),
        *(each.rule(each.value(on)) for each in rulebook.number_settings if each.value(on) != each.usual),
    )


def switched(rulebook: Rulebook, rules: Sequence[str], rule: str) -> tuple[str, ...]:
    """With one rule off if it was on, and else on."""
    return in_order(
        rulebook, [other for other in rules if other != rule] if rule in rules else [*rules, rule]
    )


def rules_for_map(rulebook: Rulebook, rules: Sequence[str], loaded: LoadedMap) -> tuple[str, ...]:
    """The same rules, with `wild` on just if the map wants it."""
    return in_order(rulebook, [*(rule for rule in rules if rule != WILD), *[WILD] * loaded.wants_wild])


def _setting_names(rulebook: Rulebook) -> list[str]:
    return [*settings_of(rulebook.optional_rules), *(setting.name for setting in rulebook.number_settings)]


def _rule(rule: Given, rulebook: Rulebook) -> str:
    typed, _, value = rule.text().partition("=")
    known = rulebook.optional_rules
    if not meaning(rule.text(), known) and (setting := meaning(typed, _setting_names(rulebook))):
        return _setting(setting, rule.part(value, f", {setting}"), rulebook)
    examples = (setting.rule(setting.usual) for setting in rulebook.number_settings)
    return rule.word([*known, *examples], "optional rule")


def _setting(name: str, given: Given, rulebook: Rulebook) -> str:
    for setting in rulebook.number_settings:
        if setting.name == name:
            return setting.rule(given.number(setting.least, setting.most))
    values = settings_of(rulebook.optional_rules)[name]
    return f"{name}={(given.part('off') if given.value is False else given).choice(values, 'setting')}"
