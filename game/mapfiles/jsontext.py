"""Parsing JSON that somebody else wrote, within the limits on nesting and memory."""

import json
import re
from typing import Any

from game.bad_input import BadInput
from game.mapfiles.textfile import DEEPEST

# Each list or object costs far more memory than its two brackets.
_MOST_CONTAINERS = 400_000
_MOST_VALUES = 1_500_000
_STRING = re.compile(r'"[^"\\]*+(?:\\.[^"\\]*+)*+"?', re.S)


def parse_json(text: str) -> Any:
    """Raises `BadInput` with the line, for the caller to add the file's name to."""
    if (
        text.count("[") + text.count("{") > _MOST_CONTAINERS
        or text.count(",") + text.count('"') > 2 * _MOST_VALUES
    ):
        raise BadInput("it holds too many values to be read")
    depth = 0
    for bracket in re.findall(r"[\[\]{}]", _STRING.sub("", text)):
        depth += 1 if bracket in "[{" else -1
        if depth > DEEPEST:
            raise BadInput(f"its brackets are nested deeper than {DEEPEST}")
    try:
        return json.loads(text)
    except json.JSONDecodeError as fault:
        cut = "it is cut short" if depth > 0 and not text.rstrip().endswith("\n}") else "it is not valid JSON"
        raise BadInput(f"line {fault.lineno}: {cut} ({fault.msg.removesuffix(' at')})") from None
    except ValueError:
        raise BadInput("a number in it is too long") from None
