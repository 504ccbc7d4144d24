"""Keys and values from a file, frozen, so that they can be part of a setup."""

from collections.abc import Iterator, Mapping
from typing import Any


class Data(Mapping[str, Any]):
    """Tables within it are `Data` too, and lists are tuples."""

    def __init__(self, values: Mapping[str, Any] | None = None) -> None:
        self._values = {key: _frozen(value) for key, value in (values or {}).items()}

    def __getitem__(self, key: str) -> Any:
        return self._values[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def __len__(self) -> int:
        return len(self._values)

    def __hash__(self) -> int:
        return hash(frozenset(self._values.items()))

    def __repr__(self) -> str:
        return f"Data({self._values!r})"

    def thawed(self) -> dict[str, Any]:
        """As dicts and lists, to change or to write."""
        return {key: _thawed(value) for key, value in self._values.items()}


def _frozen(value: Any) -> Any:
    if isinstance(value, list | tuple):
        return tuple(map(_frozen, value))
    return Data(value) if isinstance(value, Mapping) and not isinstance(value, Data) else value


def _thawed(value: Any) -> Any:
    if isinstance(value, tuple):
        return [_thawed(each) for each in value]
    return value.thawed() if isinstance(value, Data) else value
