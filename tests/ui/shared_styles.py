"""Every app parses the same style sheets again. Those of one process can share the result."""

from textual.css.stylesheet import Stylesheet

_parse_rules, _parsed = Stylesheet._parse_rules, {}


def _parse_once(sheet, *args, **kwargs):
    key = (args, *kwargs.items(), *sheet._variables.items())
    if key not in _parsed:
        _parsed[key] = _parse_rules(sheet, *args, **kwargs)
    return _parsed[key]


def share_styles():
    Stylesheet._parse_rules = _parse_once
