"""Reading a design, whose schema is its rulebook's `Form`, and the designs within it."""

from pathlib import Path
from typing import Any

from attrs import evolve

from game.bad_input import BadInput, errors_in
from game.engine.data import Data
from game.engine.form import Designs, Field, Flag, Form, Group, Groups, Number, Word, Words
from game.engine.rulebook import Rulebook
from game.rules import rulebook_named
from game.storage import sandbox
from game.storage.design_files import design_file, rulebook_of, workshop_of
from game.storage.folders import resolved
from game.storage.tomlfile import read_toml
from game.storage.values import Given, whole_number

_DEEPEST = 8
_MOST_INSIDE = 100
# A number may be this many times the most that the workshop offers, before dice would take too long to roll.
_SLACK = 100


def extra_keys(rulebook: Rulebook) -> list[str]:
    return [field.key for field in rulebook.workshop.extras] if rulebook.workshop else []


def most_stored(field: Number) -> int:
    return max(field.ceiling, _SLACK * max(field.most, -field.least, 1))


class DesignReader:
    """A `stored` design is held whole, as in a save. It may name no file, and have no huge number."""

    def __init__(self, stored: bool = False) -> None:
        self._stored, self._inside = stored, 0

    def file(self, path: Path, rulebook: str, files: tuple[Path | None, ...] = ()) -> Data:
        sandbox.check(path)
        if resolved(path) in map(resolved, filter(None, files)):
            raise BadInput(f"{path} would be a part of itself. Name another design.")
        return self.whole(Given(read_toml(path), str(path), rulebook, (*files, path)))

    def whole(self, table: Given) -> Data:
        if (other := rulebook_of(table)) not in (None, table.rulebook):
            raise table.refused(f"this design is for {other}. Use one for {table.rulebook}.")
        return self._table(table, workshop_of(table.rulebook).form, "rulebook")

    def extras(self, table: Given) -> Data:
        workshop = rulebook_named(table.rulebook).workshop
        return self._table(table, workshop.extras if workshop else ())

    def design(self, given: Given) -> Data:
        """One that a file or an option names, or spells out as a table."""
        self._inside += 1
        if len(given.files) > _DEEPEST or (self._inside > _MOST_INSIDE and not self._stored):
            raise given.refused(
                f"there are too many designs inside each other. The most is {_MOST_INSIDE}, {_DEEPEST} deep."
            )
        if isinstance(given.value, dict) or self._stored:
            return self.whole(evolve(given, files=(*given.files, None), outer=()))
        name = given.text("the name of a design, or its file, in quotes")
        with errors_in(given.place):
            return self.file(design_file(name, given.rulebook, given.file), given.rulebook, given.files)

    def _table(self, table: Given, form: Form, *others: str) -> Data:
        keys = table.table(dict.fromkeys([*others, *(field.key for field in form)]))
        data = Data({field.key: self._value(keys[field.key], field) for field in form if field.key in keys})
        for field in form:
            if field.required and field.key not in data and field.when(data):
                raise table.lacks(field.key, _example(field))
        return data

    def _value(self, given: Given, field: Field) -> Any:
        match field:
            case Number():
                return self._number(given, field)
            case Flag():
                return given.flag()
            case Word():
                return given.choice(field.words)
            case Words():
                return [word.choice(field.words) for word in given.listed(f'["{next(iter(field.words))}"]')]
            case Group():
                return self._table(given, field.fields)
            case Groups():
                tables = evolve(given, value=[given.value]) if isinstance(given.value, dict) else given
                if not isinstance(tables.value, list):
                    raise given.refused(f"start each with a [[{field.key}]] line, in double brackets.")
                return [self._table(table, field.fields) for table in tables]
            case Designs(many=True):
                return list(map(self.design, given.listed('["first", "second"]')))
            case Designs():
                return self.design(given)
        return given.name()

    def _number(self, given: Given, field: Number) -> int:
        number = whole_number(given.value)
        too_low = number is not None and field.floor is not None and number < field.floor
        too_far = self._stored and abs(number or 0) > most_stored(field)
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
