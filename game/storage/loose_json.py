"""A small JSON file in which one typo must not cost everything else."""

import json
import os
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any, NamedTuple

from game.bad_input import BadInput, safe_line
from game.mapfiles.jsontext import parse_json
from game.mapfiles.textfile import read_text

_QUOTES = str.maketrans("“”„‘’", '"""\'\'')
_STRING = re.compile(r'"((?:[^"\\\n]|\\.){0,500})"|\'([^\'\n]{0,500})\'')
_WORD = re.compile(r"[\w.-]+")


class LooseJson(NamedTuple):
    """`fault` names the file and the place, if it isn't JSON. `values` then has what could be picked out."""

    values: dict[str, Any]
    text: str = ""
    fault: str = ""

    def line_of(self, key: str) -> int:
        return self.text.count("\n", 0, max(0, self.text.rfind(f'"{key}"'))) + 1


def read_loose_json(path: Path, keys: Iterable[str]) -> LooseJson:
    """Never raises. A missing or empty file has no values, and no fault."""
    try:
        text = read_text(path) if os.path.exists(path) else ""  # noqa: PTH110 (never raises)
    except BadInput as fault:
        return LooseJson({}, fault=str(fault))
    try:
        values = parse_json(text) if text.strip() else {}
        if isinstance(values, dict):
            return LooseJson(values, text)
        raise BadInput("line 1: it must start with {")
    except BadInput as fault:
        straight = text.translate(_QUOTES)
        picked = {key: value for key in keys if (value := _pick(straight, key)) is not None}
        return LooseJson(picked, text, safe_line(f"{path}, {fault}.", 600))


def json_text(version: int, values: dict[str, Any]) -> str:
    """A newer version among the `values` stays."""
    return json.dumps({"version": version, **values}, indent=1) + "\n"


def _pick(text: str, key: str) -> object:
    """What follows the key: a word, or a list or table of words."""
    if not (found := re.search(rf"""(?<![\w/-]){key}(?:["']\s*[:=;]?|\s*[:=])\s*""", text)):
        return None
    rest = text[found.end() :]
    if rest.startswith("["):
        # If its end is missing, it stops at the next key.
        return _strings(re.split(r'\]|"\w+"\s*:', rest, maxsplit=1)[0])
    if rest.startswith("{"):
        words = _strings(rest.partition("}")[0])
        return dict(zip(words[::2], words[1::2], strict=False))
    if (quoted := _STRING.match(rest)) and quoted[0][-2] != ",":
        return _unquoted(quoted)
    word = _WORD.match(rest.lstrip("\"'"))
    return word and {"true": True, "false": False}.get(word[0].lower(), word[0])


def _strings(text: str) -> list[str]:
    return [_unquoted(found) for found in _STRING.finditer(text)]


def _unquoted(found: re.Match[str]) -> str:
    try:
        return str(parse_json(found[0]))
    except BadInput:
        return found[0][1:-1]
