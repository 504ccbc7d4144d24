from functools import cache

from game.engine.data import Data
from game.engine.form import Group, Groups, Word, Words
from game.engine.rng import Rng
from game.rules.thrash.build.workshop import WORKSHOP
from tests.rules.thrash.designs import random_design

NEVER_LEGAL = {"kind=warship", "length", "height", "width", "base_height"}


@cache
def designs():
    return [random_design(Rng(seed), "robot" if seed % 20 == 0 else None) for seed in range(300)]


def on_sale(form, within=""):
    for field in form:
        yield within + field.key
        if isinstance(field, Group | Groups) and field.key != "forms":
            yield from on_sale(field.fields, f"{field.key}.")
        elif isinstance(field, Word | Words):
            yield from (f"{within}{field.key}={word}" for word in field.words)


def bought(table, within=""):
    for key, value in table.items():
        for each in value if isinstance(value, tuple) else (value,):
            if each or isinstance(each, Data):
                yield within + key
            if isinstance(each, Data):
                yield from bought(each, f"{within}{key}.")
            else:
                yield f"{within}{key}={each}"


def test_they_are_legal():
    assert [it for it in designs() if not WORKSHOP.appraise(it).legal] == []


def test_they_cover_every_option():
    assert set(on_sale(WORKSHOP.form)) - {key for it in designs() for key in bought(it)} == NEVER_LEGAL
