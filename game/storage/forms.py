"""Reading keys and values by a rulebook's `Form`."""

from collections.abc import Callable, Collection, Mapping
from typing import Any

from attrs import frozen

from game.bad_input import safe_line
from game.engine.data import Data
from game.engine.form import Designs, Field, Flag, Form, Group, Groups, Number, Word, Words
from game.storage.values import Given, meaning, read_name, whole_number

_FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
# A number may be this many times the most that the workshop offers, before dice would take too long to roll.
_SLACK = 100


def keys_of(form: Form) -> list[str]:
    return list(dict.fromkeys(field.key for field in form))


@frozen
class FormReader:
    """`design` reads a design that another names. If `bounded`, numbers far beyond the form's are refused."""

    design: Callable[[Given], Data]
    bounded: bool = False

    def table(self, given: Given, form: Form, outer: Collection[str] = ()) -> Data:
        """`outer` has the keys of the table that holds this one."""
        known = keys_of(form)
        for key in given.value if isinstance(given.value, dict) else ():
            # TOML puts whatever follows a heading under that heading.
            if meaning(key, outer) and not meaning(key, known):
                raise given.refused(
                    f'"{safe_line(key)}" does not go here. Move it above the first [heading].'
                )
        return self.fields(given, given.table(known), form)

    def fields(self, table: Given, keys: Mapping[str, Given], form: Form) -> Data:
        """Those of `keys` that are in the form."""
        data = Data(
            {field.key: self._value(keys[field.key], field, form) for field in form if field.key in keys}
        )
        for field in form:
            if field.required and field.key not in data and field.when(data):
                raise table.refused(f'it has no "{field.key}". Add a line such as {_example(field)}.')
        return data

    def _value(self, given: Given, field: Field, form: Form) -> Any:
        match field:
            case Number():
                return self._number(given, field)
            case Flag():
                if word := meaning(str(given.value)[:20], _FLAGS):
                    return _FLAGS[word]
                raise given.not_a("true or false")
            case Word():
                return given.choice(field.words, "choice")
            case Words():
                example = f'["{next(iter(field.words))}"]'
                return [each.choice(field.words, "choice") for each in given.items(example)]
            case Group():
                return self.table(given, field.fields, keys_of(form))
            case Groups():
                tables = [given.value] if isinstance(given.value, dict) else given.value
                if not isinstance(tables, list):
                    raise given.refused(f"start each with a [[{field.key}]] line, in double brackets.")
                return [
                    self.table(Given(table, f"{given.place} {number}"), field.fields, keys_of(form))
                    for number, table in enumerate(tables, 1)
                ]
            case Designs(many=True):
                return [self.design(each) for each in given.items('["first", "second"]')]
            case Designs():
                return self.design(given)
        return read_name(given)

    def _number(self, given: Given, field: Number) -> int:
        number = whole_number(given.value)
        too_low = number is not None and field.floor is not None and number < field.floor
        too_far = self.bounded and abs(number or 0) > _SLACK * max(field.most, -field.least, 1)
        if number is None or too_low or too_far:
            raise given.not_a(f"a whole number, such as one from {field.least} to {field.most}")
        return number


def _example(field: Field) -> str:
    match field:
        case Number():
            return f"{field.key} = {field.least}"
        case Flag():
            return f"{field.key} = true"
        case Word():
            return f'{field.key} = "{next(iter(field.words))}"'
        case Words():
            return f'{field.key} = ["{next(iter(field.words))}"]'
        case Group():
            return f"[{field.key}]"
        case Groups():
            return f"[[{field.key}]]"
    return f'{field.key} = "Rusty"'
