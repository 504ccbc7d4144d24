"""The optional rules of a scenario: `rules = [...]`, and a key of its own for each setting."""

from collections.abc import Sequence

from game.engine.rulebook import Rulebook
from game.hexes.features import WILD
from game.mapfiles.loaded import LoadedMap
from game.rules import rulebook_named
from game.storage.values import Given, meaning


def settings_of(optional_rules: Sequence[str]) -> dict[str, list[str]]:
    """The values of each setting, from the rules that are named `setting=value`."""
    settings: dict[str, list[str]] = {}
    for setting, _, value in (rule.partition("=") for rule in optional_rules):
        if value:
            settings.setdefault(setting, []).append(value)
    return settings


def rule_keys(rulebook: Rulebook) -> list[str]:
    return ["rules", *settings_of(rulebook.optional_rules)]


def read_rules(table: Given) -> tuple[str, ...]:
    """In the rulebook's order. `--rules` overrides the settings that it names, or all if it is `none`."""
    keys, known = dict(table.items()), rulebook_named(table.rulebook).optional_rules
    settings, rules = settings_of(known), keys.pop("rules", table.part([]))
    listed = rules.listed(f'["{known[0]}"]' if known else "[]")
    named = [_rule(rule, known) for rule in listed if not meaning(rule.text(), ["none"])]
    chosen = {setting: _setting(setting, given, settings[setting]) for setting, given in keys.items()}
    if rules.is_option:
        overridden = [rule.partition("=")[0] for rule in named] or settings
        chosen = {setting: rule for setting, rule in chosen.items() if setting not in overridden}
    for rule in named:
        if (other := chosen.setdefault(rule.partition("=")[0], rule)) != rule:
            raise rules.refused(f"{other} and {rule} can't both be on. Keep one.")
    return tuple(rule for rule in known if rule in chosen.values())


def rules_in(listed: Given, rulebook: str) -> tuple[str, ...]:
    """From a list alone."""
    return read_rules(Given({"rules": listed}, rulebook=rulebook))


def rules_for_map(rulebook: Rulebook, rules: Sequence[str], loaded: LoadedMap) -> tuple[str, ...]:
    """The same rules, with `wild` on just if the map wants it."""
    return tuple(
        rule for rule in rulebook.optional_rules if (loaded.wants_wild if rule == WILD else rule in rules)
    )


def _rule(rule: Given, known: Sequence[str]) -> str:
    typed, _, value = rule.text().partition("=")
    settings = settings_of(known)
    if not meaning(rule.text(), known) and (setting := meaning(typed, settings)):
        return _setting(setting, rule.part(value, f", {setting}"), settings[setting])
    return rule.word(known, "optional rule")


def _setting(setting: str, given: Given, values: Sequence[str]) -> str:
    return f"{setting}={(given.part('off') if given.value is False else given).choice(values, 'setting')}"
