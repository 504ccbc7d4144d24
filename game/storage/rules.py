"""The optional rules of a scenario: `rules = [...]`, and a key of its own for each setting."""

from collections.abc import Mapping, Sequence

from game.storage.values import Given, meaning


def settings_of(optional_rules: Sequence[str]) -> dict[str, list[str]]:
    """The values of each setting, from the switches that are named `setting=value`."""
    settings: dict[str, list[str]] = {}
    for setting, _, value in (switch.partition("=") for switch in optional_rules):
        if value:
            settings.setdefault(setting, []).append(value)
    return settings


def read_rules(keys: Mapping[str, Given], optional_rules: Sequence[str]) -> tuple[str, ...]:
    """In the rulebook's order. `--rules` overrides the settings that it names, or all if it is `none`."""
    settings, rules = settings_of(optional_rules), keys.get("rules")
    listed = rules.items(f'["{optional_rules[0]}"]' if optional_rules else "[]") if rules else []
    named = [_switch(rule, optional_rules) for rule in listed if not meaning(rule.text(), ["none"])]
    chosen: dict[str, str] = {}
    for setting in filter(keys.__contains__, settings):
        switch = _set(setting, keys[setting], settings[setting])
        overridden = not named or any(rule.partition("=")[0] == setting for rule in named)
        if not (rules and rules.is_option and overridden):
            chosen[setting] = switch
    for switch in named:
        other = chosen.setdefault(switch.partition("=")[0], switch)
        if rules and other != switch:
            raise rules.refused(f"{other} and {switch} can't both be on. Keep one.")
    return tuple(switch for switch in optional_rules if switch in chosen.values())


def _switch(rule: Given, optional_rules: Sequence[str]) -> str:
    typed, _, value = rule.text().partition("=")
    settings = settings_of(optional_rules)
    if not meaning(rule.text(), optional_rules) and (setting := meaning(typed, settings)):
        return _set(setting, Given(value, f"{rule.place}, {setting}"), settings[setting])
    return rule.word(optional_rules, "optional rule")


def _set(setting: str, given: Given, values: Sequence[str]) -> str:
    typed = "off" if given.value is False else given.value
    return f"{setting}={Given(typed, given.place).choice(values, 'setting')}"
