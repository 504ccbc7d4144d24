"""Seeded random changes to a design, made from its rulebook's form, that leave it legal."""

from collections.abc import Iterator, Sequence
from typing import Any

from attrs import frozen

from game.engine.data import Data
from game.engine.design import Workshop
from game.engine.form import Field, Flag, Form, Group, Groups, Number, Word, Words
from game.engine.rng import Rng

# A change may need others to pay for it, so this many are made before giving up on it.
MOST_REPAIRS = 12
# Changes tried, to spend what is left of the budget.
TOP_UPS = 25

Table = dict[str, Any]


def _places(form: Form, table: Table) -> Iterator[tuple[Field, Table]]:
    """Each key that could change, with its table. A group that is not there yet is put in, empty."""
    given = Data(table)
    for field in (field for field in form if field.when(given)):
        if isinstance(field, Group) and (field.fresh is None or field.key in table):
            yield from _places(field.fields, table.setdefault(field.key, {}))
        elif isinstance(field, Groups):
            for inner in table.get(field.key, ()):
                yield from _places(field.fields, inner)
        if (
            isinstance(field, Number | Flag | Word | Words | Groups)
            or getattr(field, "fresh", None) is not None
        ):
            yield field, table


def _stepped(field: Number, now: int | None, rng: Rng) -> int | None:
    values = list(field.only or range(field.least, field.most + 1, field.step))
    if now not in values or (field.absent and not rng.below(8)):
        return rng.pick(values[:12]) if now is None or not field.absent else None
    place = values.index(now) + rng.pick((-2, -1, -1, 1, 1, 2))
    return values[min(max(0, place), len(values) - 1)]


def _other(field: Field, now: Any, rng: Rng) -> Any:
    """None takes the key out."""
    match field:
        case Number():
            return _stepped(field, now, rng)
        case Flag():
            return None if now else True
        case Word():
            return now if field.required else rng.pick(list(field.words))
        case Words():
            word = rng.pick(list(field.words))
            return [other for other in now or () if other != word] + [word] * (word not in (now or ()))
        case Groups():
            items = rng.shuffled(list(now or ()))
            added = Data(rng.pick([*items, *field.fresh.values()])).thawed()
            return rng.pick((items[1:], [*items, added])) or None
    assert isinstance(field, Group) and field.fresh is not None
    return field.fresh.thawed() if now is None else None


def _tidied(form: Form, table: Table) -> Table:
    """Without empty tables, defaults, or keys that no longer suit their table."""
    given, tidy = Data(table), {}
    for field in (field for field in form if field.key in table and field.when(given)):
        value = table[field.key]
        if isinstance(field, Group):
            value = _tidied(field.fields, value)
            if not value and field.fresh is None:
                continue
        elif isinstance(field, Groups):
            value = [_tidied(field.fields, inner) for inner in value]
        if field.required or value != getattr(field, "default", None):
            tidy[field.key] = value
    return tidy


@frozen
class Changer:
    """Keys in `fixed` are never changed."""

    workshop: Workshop
    rules: tuple[str, ...]
    fixed: Sequence[str] = ()

    def _once(self, design: Data, rng: Rng) -> Data:
        form, table = self.workshop.shown_form(self.rules), design.thawed()
        places = [(field, inner) for field, inner in _places(form, table) if field.key not in self.fixed]
        # What it has already is likelier to matter than one of the many things that it lacks.
        field, inner = rng.pick(places + 3 * [place for place in places if place[0].key in place[1]])
        value = _other(field, inner.get(field.key, getattr(field, "default", None)), rng)
        inner[field.key] = value
        if value is None:
            del inner[field.key]
        return Data(_tidied(form, table))

    def _over(self, design: Data) -> tuple[int, int]:
        """How far from legal it is."""
        price = self.workshop.appraise(design, self.rules)
        return len(price.problems), max(0, price.cost - price.budget)

    def changed(self, design: Data, rng: Rng) -> Data:
        """One change, and any that it takes to be legal again."""
        tried = self._once(design, rng)
        over = self._over(tried)
        for _ in range(MOST_REPAIRS):
            if over[0] and (now := self._over(repaired := self._once(tried, rng))) < over:
                tried, over = repaired, now
        return design if over[0] else tried

    def topped_up(self, design: Data, rng: Rng) -> Data:
        price = self.workshop.appraise(design, self.rules)
        for _ in range(TOP_UPS):
            if price.cost < price.budget:
                dearer = self.workshop.appraise(tried := self._once(design, rng), self.rules)
                if dearer.legal and dearer.cost > price.cost:
                    design, price = tried, dearer
        return design

    def varied(self, design: Data, changes: int, rng: Rng) -> Data:
        for _ in range(changes):
            design = self.changed(design, rng)
        return self.topped_up(design, rng)
