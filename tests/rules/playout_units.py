"""Random units that are fit to fight, made from any rulebook's forms."""

from game.engine.data import Data
from game.engine.form import Flag, Group, Groups, Number, Text, Word, Words
from game.engine.scenario import Recruit
from tests.rules.thrash.designs import random_design

CHANGES = 30


def random_value(field, rng, stock):
    """Low numbers and short lists are the likeliest, or little would be legal."""
    match field:
        case Number():
            steps = range(field.least, field.most + 1, field.step)
            return min(rng.pick(steps) for _ in range(3))
        case Flag():
            return bool(rng.below(2))
        case Text():
            return f"Part {rng.below(100)}"
        case Word():
            return rng.pick(list(field.words))
        case Words():
            return rng.shuffled(list(field.words))[: rng.below(3)]
        case Group():
            return random_table(field.fields, rng, stock)
        case Groups():
            return [random_table(field.fields, rng, stock) for _ in range(1 + rng.below(2))]
    return rng.shuffled(stock)[:2] if field.many else rng.pick(stock)


def random_table(form, rng, stock):
    return {it.key: random_value(it, rng, stock) for it in form if it.required or rng.below(2)}


def random_recruit(side, workshop, stock, rules, rng, with_extras=True):
    """A stock design, after each of some random changes to it and its extras that leaves it fit."""
    design, extras = rng.pick([it for it in stock if not workshop.unfit(it, Data(), rules)]), Data()

    def changed(table, form):
        field = rng.pick(form)
        return Data({**table, field.key: random_value(field, rng, stock)})

    for _ in range(CHANGES):
        if with_extras and workshop.extras and not rng.below(4):
            new = design, changed(extras, workshop.extras)
        else:
            new = changed(design, workshop.form), extras
        if not workshop.unfit(new[0] if workshop.needs_design(new[1]) else None, new[1], rules):
            design, extras = new
    return Recruit(side, design=design if workshop.needs_design(extras) else None, extras=extras)


def random_giants(workshop, sides, stock, rules, rng):
    """Half are stock, so that some can combine, and a side's first is always a robot."""
    found = []
    for number, side in enumerate(sides):
        if side in sides[:number] and not rng.below(6):
            found.append(Recruit(side, extras=Data({"kind": rng.pick(("person", "person", "pod"))})))
        elif rng.below(2):
            found.append(Recruit(side, design=rng.pick(stock)))
        else:
            found.append(random_recruit(side, workshop, stock, rules, rng, with_extras=False))
    return tuple(found)


def random_recruits(rulebook, sides, stock, rules, rng):
    """One for each of `sides`. Thrash has too many options for blind changes to reach them all."""
    if rulebook.name == "giants":
        return random_giants(rulebook.workshop, sides, stock, rules, rng)
    if rulebook.name == "thrash":
        kind = "robot" if rng.below(8) == 0 else None
        return tuple(Recruit(side, design=random_design(rng, kind)) for side in sides)
    return tuple(random_recruit(side, rulebook.workshop, stock, rules, rng) for side in sides)
