"""The JSON files that say what they are: saves, runs and the hall of fame."""

import json
import re
from collections.abc import Callable
from functools import reduce
from pathlib import Path
from typing import Any, NamedTuple

from game.bad_input import BadInput, errors_in
from game.mapfiles.jsontext import parse_json
from game.mapfiles.textfile import read_text
from game.storage.values import Given

UNCHANGED = "The file has not been changed."


class NewerVersion(BadInput):
    """Nothing is wrong with the file, so it stays where it is."""


class Format(NamedTuple):
    """`noun` is what to call such a file, and `cure` ends each refusal of a damaged one."""

    name: str
    version: int
    noun: str
    cure: str = ""
    # For each version before this one, from 1: what makes its keys those of the next.
    migrations: tuple[Callable[[dict[str, Any]], dict[str, Any]], ...] = ()

    def read(self, path: Path) -> dict[str, Any]:
        """Every key but "format" and "version"."""
        text = read_text(path)
        with errors_in(path, self.cure):
            if not text.strip():
                raise BadInput(f"the {self.noun} is empty")
            data = parse_json(text)
        if not isinstance(data, dict) or data.pop("format", None) != self.name:
            raise BadInput(f'{path}: this is not a {self.noun}. One has "format": "{self.name}" at the top.')
        if type(version := data.pop("version", None)) is int and version > self.version:
            raise NewerVersion(
                f"{path}: this was saved by a newer version of hexmecha. "
                f"Update hexmecha to open it. {UNCHANGED}"
            )
        if type(version) is not int or version < self.version - len(self.migrations):
            raise BadInput(f'{path}: "version": it must be {self.version}. {self.cure}')
        return reduce(lambda keys, migrate: migrate(keys), self.migrations[version - 1 :], data)

    def text(self, data: dict[str, Any], **made: str) -> str:
        """`made` has the values that are JSON already."""
        data = {"format": self.name, "version": self.version, **data}
        lines = (f' "{key}": {made.get(key) or readable(value)}' for key, value in data.items())
        return "{\n" + ",\n".join(lines) + "\n}\n"


def read_seed(seed: Given) -> int:
    """It is stored as text, since JSON readers round big numbers."""
    if not isinstance(seed.value, str) or not re.fullmatch("-?[0-9]{1,4000}", seed.value):
        raise seed.refused("it must be a whole number, in quotes")
    return int(seed.value)


def readable(value: object, depth: int = 2) -> str:
    """JSON with a line for each key, unit and row of the map."""
    pad = " " * depth
    if isinstance(value, dict) and value and (depth < 3 or "terrain" in value):
        lines = (f"{pad}{json.dumps(key)}: {readable(item, depth + 1)}" for key, item in value.items())
        return "{\n" + ",\n".join(lines) + f"\n{pad[1:]}}}"
    if isinstance(value, list) and value and (isinstance(value[0], dict) or depth > 3):
        return (
            "[\n" + ",\n".join(pad + json.dumps(item, ensure_ascii=False) for item in value) + f"\n{pad[1:]}]"
        )
    return json.dumps(value, ensure_ascii=False)
