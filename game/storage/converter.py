"""The one converter between files and attrs classes.

What people type comes as a `Given`, and is read forgivingly. What the game wrote comes as bare JSON values,
and is read strictly. Importing cattrs is slow, so nothing that the title screen needs imports this.
"""

from collections.abc import Callable
from enum import StrEnum
from typing import Any, TypeVar, get_args

import attrs
import cattrs
from cattrs.cols import is_namedtuple, namedtuple_dict_structure_factory, namedtuple_dict_unstructure_factory
from cattrs.errors import ForbiddenExtraKeysError
from cattrs.gen import make_dict_structure_fn, make_dict_unstructure_fn, override

from game.bad_input import BadInput, either, safe_line
from game.engine.data import Data
from game.engine.setup import Setup
from game.hexes.coords import Facing, Hex, parse_hex
from game.storage.schema import field_values
from game.storage.values import Given

Kind = TypeVar("Kind")
Hook = Callable[[Any, Any], Any]
_LARGEST = 10**9
_converter = cattrs.Converter(forbid_extra_keys=True, unstruct_collection_overrides={tuple: list})


def _scalar(kind: type, typed: Callable[[Given], object], wanted: str, stored: Callable[[Any], Any]) -> None:
    """`stored` gives None for a value that won't do."""

    def read(value: Any, _: Any) -> object:
        if isinstance(value, Given):
            return typed(value)
        if (found := stored(value)) is None:
            raise BadInput(f"it must be {wanted}")
        return found

    _converter.register_structure_hook(kind, read)


def _text(value: object) -> str | None:
    return None if type(value) is not str else value if value.isprintable() else safe_line(value, 1000)


def _word(value: Any, words: type[StrEnum]) -> StrEnum:
    if isinstance(value, Given):
        return words(value.choice(list(words)))
    if value not in list(words):
        raise BadInput(f"it must be {either(words)}")
    return words(value)


def _table(schema: type) -> Hook:
    build: Hook = make_dict_structure_fn(schema, _converter)
    return lambda value, _: build(field_values(value, schema) if isinstance(value, Given) else value, schema)


def _keyed(value: Any, annotated: Any) -> Any:
    kind, key = get_args(annotated)
    if key.read and isinstance(value, Given):
        return key.read(value)
    value = _converter.structure(value, kind)
    if key.read and value is not None:
        key.read(Given(value))
    return value


def _has_setup(kind: Any) -> bool:
    return attrs.has(kind) and any(field.type is Setup for field in attrs.fields(kind))


_scalar(str, Given.text, "text in quotes", _text)
_scalar(int, Given.number, "a whole number", lambda n: n if type(n) is int and abs(n) <= _LARGEST else None)
_scalar(bool, Given.flag, "true or false", lambda flag: flag if type(flag) is bool else None)
_scalar(Hex, Given.hex, 'a hex, such as "C4"', lambda at: parse_hex(at) if type(at) is str else None)
_scalar(Facing, Given.facing, either(Facing.__members__), lambda way: Facing.__members__.get(str(way)))
_scalar(
    Data,
    lambda table: Data({key: given.value for key, given in table.items()}),
    "keys and values, in curly brackets",
    lambda table: Data(table) if type(table) is dict else None,
)
_converter.register_structure_hook(StrEnum, _word)
_converter.register_structure_hook_func(lambda kind: hasattr(kind, "__metadata__"), _keyed)
_converter.register_structure_hook_factory(lambda kind: isinstance(kind, type) and attrs.has(kind), _table)
_converter.register_structure_hook_factory(
    is_namedtuple, lambda kind: namedtuple_dict_structure_factory(kind, _converter, True, True)
)
_converter.register_unstructure_hook_factory(
    is_namedtuple, lambda kind: namedtuple_dict_unstructure_factory(kind, _converter)
)
_converter.register_unstructure_hook(Hex, str)
_converter.register_unstructure_hook(Data, Data.thawed)
_converter.register_unstructure_hook(Facing, lambda facing: facing.name)
# A state refers to its setup, which is stored once, apart.
_converter.register_structure_hook(Setup, lambda setup, _: setup)
_converter.register_unstructure_hook_factory(
    _has_setup, lambda kind: make_dict_unstructure_fn(kind, _converter, setup=override(omit=True))
)


def from_typed(table: Given, schema: type[Kind]) -> Kind:
    """Raises `BadInput` for the first key that is wrong."""
    try:
        return _converter.structure(table, schema)
    except cattrs.BaseValidationError as faults:
        first: Exception = faults
        while isinstance(first, ExceptionGroup):
            first = first.exceptions[0]
        raise first from None


def from_json(data: object, kind: type[Kind], place: str = "") -> Kind:
    """Raises `BadInput` for the first key that is wrong."""
    try:
        return _converter.structure(data, kind)
    except (cattrs.BaseValidationError, TypeError, AttributeError) as fault:
        why, _, where = cattrs.transform_error(fault, place, _explain)[0].rpartition(" @ ")
        raise BadInput(f'"{safe_line(where.lstrip("."), 80)}": {why}') from None


def to_json(value: object) -> Any:
    return _converter.unstructure(value)


def _explain(fault: BaseException, kind: type | None) -> str:
    if isinstance(fault, BadInput):
        return str(fault)
    if isinstance(fault, ForbiddenExtraKeysError):
        return f'there is no key "{safe_line(str(min(fault.extra_fields, key=str)), 40)}"'
    return "it is missing" if isinstance(fault, KeyError) else "it is the wrong kind of value"
