"""A JSON file of lists, in which a damaged entry costs no other: the hall of fame, and the tallies."""

import os
from contextlib import suppress
from pathlib import Path
from typing import Any

from game.bad_input import BadInput
from game.storage.converter import from_json
from game.storage.stored_json import Format, NewerVersion


def read_lists(path: Path, file_format: Format, **kinds: type) -> tuple[dict[str, list[Any]], bool]:
    """Each key's entries that can be read, and whether that is all of the file. Raises `NewerVersion`."""
    lists: dict[str, list[Any]] = {key: [] for key in kinds}
    if not os.path.exists(path):  # noqa: PTH110 (never raises)
        return lists, True
    try:
        data = file_format.read(path)
    except NewerVersion:
        raise
    except BadInput:
        return lists, False
    for key, kind in kinds.items():
        listed = data.get(key)
        for entry in listed if isinstance(listed, list) else ():
            with suppress(BadInput):
                lists[key].append(from_json(entry, kind))
    lengths = {key: len(listed) if isinstance(listed, list) else None for key, listed in data.items()}
    return lists, lengths == {key: len(entries) for key, entries in lists.items()}
