"""Taking values out of a parsed Tiled file, where any of them may be missing or of the wrong kind."""

from typing import Any

from game.bad_input import BadInput, safe_line

Fields = dict[str, Any]

SAVE_AGAIN = "Open it in Tiled and save it again."
# The four bits above these say how the tile's picture is flipped.
GID_BITS = 0x0FFFFFFF
_BIGGEST = 1e15


def quoted(value: object) -> str:
    return f'"{safe_line(str(value), 40)}"'


def text(fields: Fields, key: str) -> str:
    value = fields.get(key)
    return str(value).strip() if isinstance(value, str | int | float) else ""


def parts(fields: Fields, key: str) -> list[Fields]:
    found = fields.get(key) or []
    if not isinstance(found, list) or not all(isinstance(each, dict) for each in found):
        raise BadInput(f"the list of {key} is damaged. {SAVE_AGAIN}")
    return found


def intact_parts(fields: Fields, key: str) -> list[Fields]:
    """For a list that the map can do without: a damaged part counts as an empty one."""
    found = fields.get(key)
    return [each if isinstance(each, dict) else {} for each in found] if isinstance(found, list) else []


def as_number(value: object) -> float | None:
    """XML gives every number as text. One too big for sums is cut down to a size that is still refused."""
    if isinstance(value, bool) or not isinstance(value, str | int | float):
        return None
    try:
        found = float(str(value))
    except ValueError:
        return None
    return max(-_BIGGEST, min(found, _BIGGEST)) if found == found else None


def as_index(value: object) -> int | None:
    """A whole number from 0 up."""
    found = as_number(value)
    return int(found) if found is not None and found >= 0 and found.is_integer() else None


def number(fields: Fields, key: str, place: str, default: float | None = None) -> float:
    value = fields.get(key, default)
    if value is None:
        raise BadInput(f"{place} has no {key}. {SAVE_AGAIN}")
    if (found := as_number(value)) is None:
        raise BadInput(f"{place} has {quoted(value)} for its {key}. Use a number.")
    return found


def whole(fields: Fields, key: str, place: str, default: int | None = None) -> int:
    found = number(fields, key, place, default)
    if not found.is_integer():
        raise BadInput(f"{place} has {quoted(fields[key])} for its {key}. Use a whole number.")
    return int(found)
