"""A schema is an attrs class with a field for each key of a file. `Key` says what the type alone can't."""

from collections.abc import Callable, Collection
from functools import cache
from typing import TYPE_CHECKING, Annotated, Any, NamedTuple, TypeVar

import attrs

from game.hexes.coords import Facing, Hex
from game.rules import rulebook_named
from game.storage.values import Given

if TYPE_CHECKING:
    from game.engine.rulebook import Rulebook

Item = TypeVar("Item")
Schema = TypeVar("Schema", bound=attrs.AttrsInstance)
MOST_ROUNDS = 99
_EXAMPLES: dict[object, str] = {int: "1", bool: "true", Hex: '"C4"', Facing: '"NE"'}


class Key(NamedTuple):
    """As in `mecha: Annotated[int, Key(number(1, 12))] = 1`. A field with no default must be given."""

    # In a file that the game wrote, this only checks the value.
    read: Callable[[Given], object] | None = None
    # A value to suggest when the key is missing.
    example: str = ""
    # Whether a rulebook has this key.
    when: "Callable[[Rulebook], object] | None" = None
    # For a field that is made of several keys, which the rulebook names. `read` gets a table of them.
    gathers: "Callable[[Rulebook], Collection[str]] | None" = None


Name = Annotated[str, Key(Given.name)]
Sentence = Annotated[str, Key(Given.sentence)]


def number(least: int, most: int) -> Callable[[Given], int]:
    return lambda given: given.number(least, most)


def each(read: Callable[[Given], Item], example: str) -> Callable[[Given], tuple[Item, ...]]:
    return lambda given: tuple(map(read, given.listed(example)))


@cache
def keys_of(schema: Any) -> dict[str, Key]:
    return {field.name: getattr(field.type, "__metadata__", [Key()])[0] for field in attrs.fields(schema)}


def key_names(schema: type, rulebook: str) -> list[str]:
    """What may be typed."""
    book = rulebook_named(rulebook)
    keys = ((name, key) for name, key in keys_of(schema).items() if not key.when or key.when(book))
    return [typed for name, key in keys for typed in (key.gathers(book) if key.gathers else [name])]


def field_values(table: Given, schema: type) -> dict[str, Given]:
    """What a table gives for each field."""
    values = table.table(key_names(schema, table.rulebook))
    for name, key in keys_of(schema).items():
        if key.gathers:
            gathered = key.gathers(rulebook_named(table.rulebook))
            values[name] = table.part({typed: values.pop(typed) for typed in gathered if typed in values})
        elif name not in values and attrs.fields_dict(schema)[name].default is attrs.NOTHING:
            example = key.example or _EXAMPLES.get(attrs.fields_dict(schema)[name].type, '"some words"')
            raise table.lacks(name, f"{name} = {example}")
    return values


def copy_as(kind: type[Schema], source: object, **changes: object) -> Schema:
    """With each field that `source` has too, so that a new key needs no line to pass it on."""
    shared = {name: getattr(source, name) for name in attrs.fields_dict(kind) if hasattr(source, name)}
    return kind(**shared | changes)
