"""Turning the engine's frozen classes into readable JSON values, and strictly back."""

from collections.abc import Callable
from enum import StrEnum
from functools import cache
from typing import Any, TypeVar

import attrs
import cattrs
from cattrs.cols import is_namedtuple, namedtuple_dict_structure_factory, namedtuple_dict_unstructure_factory
from cattrs.errors import ForbiddenExtraKeysError
from cattrs.gen import make_dict_unstructure_fn, override

from game.bad_input import BadInput, either, safe_line
from game.engine.data import Data
from game.engine.setup import Setup
from game.hexes.coords import Facing, Hex, parse_hex

Kind = TypeVar("Kind")
_LARGEST = 10**9


class _Wanted(Exception):
    """What a value should have been."""


def _exactly(kind: type, wanted: str) -> Callable[[Any, Any], Any]:
    def check(value: Any, _: Any) -> Any:
        if kind is not type(value) or (isinstance(value, int) and abs(value) > _LARGEST):
            raise _Wanted(wanted)
        return safe_line(value, 1000) if isinstance(value, str) and not value.isprintable() else value

    return check


def _word(value: Any, words: type[StrEnum]) -> StrEnum:
    if value not in list(words):
        raise _Wanted(either(words))
    return words(value)


def _hex(value: Any, _: Any) -> Hex:
    if not isinstance(value, str) or (at := parse_hex(value)) is None:
        raise _Wanted('a hex, such as "C4"')
    return at


def _facing(value: Any, _: Any) -> Facing:
    if not isinstance(value, str) or value not in Facing.__members__:
        raise _Wanted(either(Facing.__members__))
    return Facing[value]


def _data(value: Any, _: Any) -> Data:
    if not isinstance(value, dict):
        raise _Wanted("keys and values, in curly brackets")
    return Data(value)


def _has_setup(kind: Any) -> bool:
    return attrs.has(kind) and any(field.type is Setup for field in attrs.fields(kind))


@cache
def _converter() -> cattrs.Converter:
    converter = cattrs.Converter(forbid_extra_keys=True, unstruct_collection_overrides={tuple: list})
    converter.register_unstructure_hook_factory(
        is_namedtuple, lambda kind: namedtuple_dict_unstructure_factory(kind, converter)
    )
    converter.register_structure_hook_factory(
        is_namedtuple, lambda kind: namedtuple_dict_structure_factory(kind, converter, True, True)
    )
    readers: dict[type, Callable[[Any, Any], Any]] = {
        int: _exactly(int, "a whole number"),
        str: _exactly(str, "text in quotes"),
        bool: _exactly(bool, "true or false"),
        StrEnum: _word,
        Hex: _hex,
        Facing: _facing,
        Data: _data,
    }
    for kind, read in readers.items():
        converter.register_structure_hook(kind, read)
    converter.register_unstructure_hook(Hex, str)
    converter.register_unstructure_hook(Data, Data.thawed)
    converter.register_unstructure_hook(Facing, lambda facing: facing.name)
    # A state refers to its setup, which is stored once, apart.
    converter.register_structure_hook(Setup, lambda setup, _: setup)
    converter.register_unstructure_hook_factory(
        _has_setup, lambda kind: make_dict_unstructure_fn(kind, converter, setup=override(omit=True))
    )
    return converter


def to_json(value: object) -> Any:
    return _converter().unstructure(value)


def _explain(fault: BaseException, kind: type | None) -> str:
    if isinstance(fault, _Wanted):
        return f"it must be {fault}"
    if isinstance(fault, ForbiddenExtraKeysError):
        return f'there is no key "{safe_line(str(min(fault.extra_fields, key=str)), 40)}"'
    return "it is missing" if isinstance(fault, KeyError) else "it is the wrong kind of value"


def from_json(data: object, kind: type[Kind], place: str = "") -> Kind:
    """Raises `BadInput` with the first key that is wrong."""
    try:
        return _converter().structure(data, kind)
    except (cattrs.BaseValidationError, TypeError, AttributeError) as fault:
        why, _, where = cattrs.transform_error(fault, place, _explain)[0].rpartition(" @ ")
        raise BadInput(f'"{safe_line(where.lstrip("."), 80)}": {why}') from None


def agrees(stored: object, now: object) -> bool:
    """Keys that have been added since `stored` was written don't count."""
    if isinstance(stored, dict) and isinstance(now, dict):
        return all(key in now and agrees(value, now[key]) for key, value in stored.items())
    if isinstance(stored, list) and isinstance(now, list | tuple):
        return len(stored) == len(now) and all(map(agrees, stored, now))
    return stored == now
