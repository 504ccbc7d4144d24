"""The keys that a design may have. Files are read by these, and the workshop is drawn from them."""

from collections.abc import Callable, Mapping
from typing import Any

from attrs import field, frozen

from game.engine.data import Data


@frozen
class Field:
    """A key that is left out stays out of the `Data`: the rulebook applies the default.

    `about` is a short sentence for the workshop, which shows a field only `when` its table suits it.
    It folds away neighbours that have the same `heading` under that.
    """

    key: str
    label: str
    about: str = ""
    required: bool = field(default=False, kw_only=True)
    heading: str = field(default="", kw_only=True)
    when: Callable[[Data], bool] = field(default=lambda table: True, kw_only=True)


@frozen(kw_only=True)
class Number(Field):
    """The workshop steps from `least` to `most`. A file may go further, and the appraisal says why not.

    Below `floor` is an error in the file. With no `default`, `absent` says what leaving it out means.
    A save may hold up to `ceiling`, where a legal design can go far past `most`.
    """

    least: int
    most: int
    step: int = 1
    # If the steps are uneven, the numbers to stop at.
    only: tuple[int, ...] = ()
    default: int | None = None
    absent: str = ""
    floor: int | None = 0
    ceiling: int = 0


@frozen(kw_only=True)
class Flag(Field):
    default: bool = False


@frozen(kw_only=True)
class Text(Field):
    pass


@frozen(kw_only=True)
class Word(Field):
    """One of `words`, each of which has a short sentence about it."""

    words: Mapping[str, str]
    default: str | None = None


@frozen(kw_only=True)
class Words(Field):
    """A list of `words`. One that is there twice is the appraisal's business."""

    words: Mapping[str, str]
    default: tuple[str, ...] = ()


@frozen(kw_only=True)
class Group(Field):
    """A table. One with a `fresh` value is a part that the workshop adds and takes away."""

    fields: tuple[Field, ...]
    fresh: Data | None = None


@frozen(kw_only=True)
class Groups(Field):
    """A list of tables. The workshop offers to add each of `fresh`, by its label."""

    fields: tuple[Field, ...]
    fresh: Mapping[str, Data]


@frozen(kw_only=True)
class Designs(Field):
    """Other designs. A file names them, and the `Data` holds them whole: one, or a tuple if `many`."""

    many: bool = False


Form = tuple[Field, ...]


def with_defaults(form: Form, table: Data, whole: Form | None = None) -> dict[str, Any]:
    """A design as plain data, with the keys that were left out. `whole` is the form of a design within it."""
    whole, filled = whole or form, table.thawed()
    for each in (each for each in form if each.when(table)):
        inner = each.fields if isinstance(each, Group | Groups) else whole
        if (value := table.get(each.key)) is None:
            if (default := getattr(each, "default", None)) is not None:
                filled[each.key] = default
            elif isinstance(each, Group) and each.fresh is None:
                filled[each.key] = with_defaults(inner, Data(), whole)
        elif isinstance(each, Group | Groups | Designs):
            many = isinstance(value, tuple)
            found = [with_defaults(inner, one, whole) for one in (value if many else [value])]
            filled[each.key] = found if many else found[0]
    return filled
